"""Puts a dry sound in a room and brings it to its level."""

import numpy as np

from .samples import Rng, Wave, band, clock, count, faded, noise, padded_size, peaking

MUSIC_RMS = 10 ** (-24 / 20)
# Under 0.5 by enough for the encoder's overshoot.
MUSIC_CEILING = 0.46


def reverberant(rng: Rng, wave: Wave, wet: float, seconds: float) -> Wave:
    """Adds a tail that falls 60 dB in `seconds`, and its treble sooner."""
    t = clock(seconds)
    room = noise(rng, seconds, 180, 1500) * np.exp(-6.9 * t / seconds)
    room += 0.7 * noise(rng, seconds, 1500, 4500) * np.exp(-13 * t / seconds)
    room = faded(room, 0.025, seconds / 10)
    # Scaled by its energy, so that `wet` means the same in a room of any size.
    room *= 0.4 * wet / np.sqrt(np.sum(room**2))
    room[0] = 1
    length = len(wave) + len(room)
    size = padded_size(length)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size), size)[:length]


def effect(rng: Rng, wave: Wave, seconds: float, peak: float, wet: float = 0.12) -> Wave:
    out = band(reverberant(rng, wave, wet, min(1.5, seconds)), 45, 8000)[: count(seconds)]
    out = faded(out, 0.001, seconds * 0.3)
    # Cutting and fading leave an offset, which is taken out without lifting the ends.
    window = np.hanning(len(out))
    return peaking(out - window * out.sum() / window.sum(), peak)


def loop(rng: Rng, wave: Wave, seconds: float, wet: float, room: float) -> Wave:
    """Wraps whatever rings past `seconds` round to the start, so that the join cannot be heard."""
    ringing = band(reverberant(rng, wave, wet, room), 45, 9000)
    length = count(seconds)
    out = np.pad(ringing, (0, -len(ringing) % length)).reshape(-1, length).sum(axis=0)
    out *= MUSIC_RMS / np.sqrt(np.mean(out**2))
    # Rounds off the few highest peaks and leaves the rest alone.
    return np.asarray(out / (1 + (out / MUSIC_CEILING) ** 4) ** 0.25)
