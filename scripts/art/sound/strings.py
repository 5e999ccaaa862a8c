"""Plucked strings, summed from partials so that they stay in tune and can be bent."""

from typing import NamedTuple

import numpy as np

from .samples import Rng, Wave, burst, clock, count, faded, layered, peaking, phase
from .scale import D4, hertz

HIGHEST_PARTIAL = 7000
STIFFNESS = 6e-5
# The soundboard's resonances: hertz, width in octaves, gain.
BODY = ((190, 0.35, 0.5), (430, 0.3, 0.7), (980, 0.35, 0.5), (2100, 0.4, 0.3))


class Instrument(NamedTuple):
    ring: float  # Seconds for D4 to fall to 1/e.
    point: float  # Where the string is plucked, as a share of its length.
    bright: float  # Hertz above which partials are weak.
    nail: float  # The level of the pick's click.


ZHENG = Instrument(ring=1.0, point=0.14, bright=2600, nail=0.07)
QIN = Instrument(ring=1.2, point=0.21, bright=900, nail=0.03)
PIPA = Instrument(ring=0.26, point=0.11, bright=2300, nail=0.12)


def bend(string: int, ornament: str, t: Wave) -> Wave:
    """The left hand's change to the pitch, as a ratio."""
    below = hertz(string - 1) / hertz(string)

    def eased(start: float, end: float) -> Wave:
        return np.asarray(np.sin(np.clip((t - start) / (end - start), 0, 1) * np.pi / 2) ** 2)

    match ornament:
        case "~":
            return np.asarray(1 + 0.012 * eased(0.15, 0.6) * np.sin(2 * np.pi * 5.2 * t))
        case "/":
            return below + (1 - below) * eased(0.04, 0.2)
        case ">":
            return 1 + (below - 1) * eased(0.4, 0.75)
        case _:
            return np.ones_like(t)


def pluck(
    rng: Rng, instrument: Instrument, string: int, seconds: float, ornament: str = ""
) -> Wave:
    t = clock(seconds)
    root = hertz(string)
    # A string starts a little sharp, being stretched by its own swing.
    angle = phase(root * bend(string, ornament, t) * (1 + 0.003 * np.exp(-t / 0.05)))
    point = instrument.point * rng.uniform(0.9, 1.1)
    out = np.zeros_like(t)
    for n in range(1, min(24, int(HIGHEST_PARTIAL / root)) + 1):
        f = root * n
        body = 1 + sum(gain * np.exp(-((np.log2(f / at) / wide) ** 2)) for at, wide, gain in BODY)
        level = body * np.sin(np.pi * n * point) / n**1.25 / (1 + (f / instrument.bright) ** 2)
        ring = instrument.ring * (D4 / root) ** 0.35 / (1 + 0.16 * (n - 1) + (f / 2400) ** 2)
        live = slice(count(ring * 8))
        # The string swings in two planes: one dies quickly, the other sings on and beats.
        beating = 1 + 0.15 * np.cos(2 * np.pi * rng.uniform(0.5, 1.6) * t[live])
        dying = np.exp(-t[live] / (0.2 * ring)) + beating * np.exp(-t[live] / ring)
        partial = n * np.sqrt(1 + STIFFNESS * n * n) * angle[live] + rng.uniform(0, 2 * np.pi)
        out[live] += level * dying * np.sin(partial)
    return layered(
        (0, 1, peaking(faded(out, 0.003, seconds * 0.35))),
        (0, instrument.nail, burst(rng, 0.015, 1200, 4000)),
        (0, 0.08, burst(rng, 0.06, 140, 480)),
    )


def tremolo(rng: Rng, instrument: Instrument, string: int, seconds: float) -> Wave:
    """One note held by rolling the fingers over it."""
    gap = 0.07
    strokes = max(2, round(seconds / gap) - 1)
    parts = []
    for index in range(strokes):
        swell = 0.42 + 0.2 * np.sin(np.pi * index / strokes) if index else 0.9
        # Each finger stops the note before it, so only the last rings out.
        length = 0.6 if index == strokes - 1 else gap * 1.5
        start = index * gap + rng.uniform(0, 0.006)
        parts.append((start, swell * rng.uniform(0.8, 1), pluck(rng, instrument, string, length)))
    return layered(*parts)


def glissando(rng: Rng, first: int, last: int, seconds: float) -> Wave:
    """A finger drawn across the zheng, stopping short of `last` for the next note to land on."""
    strings = range(first, last, 1 if last > first else -1)
    shares = np.arange(len(strings)) / len(strings)
    return peaking(
        layered(
            *(
                (seconds * share**0.9, 0.5 + 0.5 * share, pluck(rng, ZHENG, string, 1.1))
                for share, string in zip(shares, strings, strict=True)
            )
        )
    )
