"""Encodes Ogg Vorbis, with the same bytes for the same sound."""

import io
import zlib

import soundfile  # type: ignore[import-untyped]

from .samples import RATE, Wave

# Short sounds cost little, and hard compression smears their attacks and lifts their peaks.
LONG = 10 * RATE
LONG_COMPRESSION = 0.6
SHORT_COMPRESSION = 0.2
PAGE_HEADER = 27
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def encode(wave: Wave, serial: int) -> bytes:
    compression = LONG_COMPRESSION if len(wave) > LONG else SHORT_COMPRESSION
    out = io.BytesIO()
    with soundfile.SoundFile(
        out, "w", RATE, 1, format="OGG", subtype="VORBIS", compression_level=compression
    ) as file:
        # One long write can overflow the encoder's stack.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    return renumber(out.getvalue(), serial)


def renumber(stream: bytes, serial: int) -> bytes:
    """Replaces the encoder's random serial number, which would change every file on every run."""
    pages = bytearray(stream)
    start = 0
    while start < len(pages):
        table = start + PAGE_HEADER
        body = table + pages[table - 1]
        end = body + sum(pages[table:body])
        pages[start + 14 : start + 18] = serial.to_bytes(4, "little")
        pages[start + 22 : start + 26] = bytes(4)
        pages[start + 22 : start + 26] = checksum(bytes(pages[start:end]))
        start = end
    return bytes(pages)


def checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and no inversions."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)
