"""Skin, wood, bronze and brush. Each peaks at 1."""

import numpy as np

from .samples import Rng, Wave, burst, clock, faded, layered, noise, peaking, phase

# A mode is a ratio to the lowest pitch, a level, and a share of the lowest pitch's ring.
Modes = tuple[tuple[float, float, float], ...]

# The upper modes are strong because they are all of a drum that a phone can play.
SKIN: Modes = ((1, 1, 1), (1.5, 0.5, 0.6), (2.02, 0.5, 0.55), (2.9, 0.35, 0.4), (4.1, 0.25, 0.3))
WOOD: Modes = ((1, 1, 1), (1.58, 0.3, 0.5), (2.71, 0.25, 0.4), (4.2, 0.07, 0.25))
BELL: Modes = ((1, 1, 1), (1.004, 0.4, 1), (2, 0.2, 0.6), (2.76, 0.2, 0.35), (5.4, 0.03, 0.15))
GONG: Modes = ((1, 1, 1), (1.007, 0.4, 1), (2, 0.5, 0.8), (2.99, 0.3, 0.6), (4.03, 0.14, 0.5))


def struck(modes: Modes, hertz: float, ring: float, drop: float = 0, settle: float = 0.03) -> Wave:
    """Starts sharp by the share `drop` and sinks to `hertz` over about `settle` seconds."""
    t = clock(ring * 6)
    angle = phase(hertz * (1 + drop * np.exp(-t / settle)))
    out = np.zeros_like(t)
    for ratio, level, share in modes:
        out += level * np.sin(ratio * angle) * np.exp(-t / (ring * share))
    return peaking(faded(out, 0.001, ring))


def drum(rng: Rng, hertz: float, ring: float) -> Wave:
    skin = struck(SKIN, hertz * rng.uniform(0.99, 1.01), ring, drop=0.55, settle=0.022)
    return peaking(layered((0, 1, skin), (0, 0.4, burst(rng, 0.07, 220, 1300))))


def block(rng: Rng, hertz: float, ring: float = 0.018) -> Wave:
    wood = struck(WOOD, hertz, ring)
    return peaking(layered((0, 1, wood), (0, 0.3, burst(rng, 0.012, hertz, hertz * 4))))


def bell(hertz: float, ring: float) -> Wave:
    return struck(BELL, hertz, ring)


def gong(rng: Rng, hertz: float, ring: float) -> Wave:
    t = clock(ring * 6)
    shimmer = np.zeros_like(t)
    for ratio in rng.uniform(2.2, 12, 28):
        # The high modes bloom after the stroke, as they draw on the low ones.
        bloom = (1 - np.exp(-t * 60 / ratio)) * np.exp(-t / (ring * rng.uniform(0.3, 0.7)))
        shimmer += bloom * np.sin(2 * np.pi * hertz * ratio * t + rng.uniform(0, 6)) / ratio
    return peaking(
        layered(
            (0, 1, struck(GONG, hertz, ring, drop=0.025, settle=0.15)),
            (0, 0.4, peaking(shimmer)),
            (0, 0.15, burst(rng, 0.05, 150, 900)),
        )
    )


def whoosh(rng: Rng, seconds: float, first: float, last: float, crest: float = 0.35) -> Wave:
    """Air whose pitch glides from `first` to `last`, loudest at the share `crest` of its length."""
    along = clock(seconds) / seconds
    # Narrow noise carried on a moving tone is a moving band of noise.
    width = min(first, last) * 0.55
    angle = phase(first * (last / first) ** along)
    air = noise(rng, seconds, 1, width) * np.sin(angle)
    air += noise(rng, seconds, 1, width) * np.cos(angle)
    air += 0.4 * noise(rng, seconds, 1, width * 2) * np.sin(2 * angle)
    swell = np.interp(along, (0, crest, 1), (0.3, 1, 0)) ** 2
    return peaking(faded(air * swell, 0.003, 0.003))


def brush(rng: Rng, seconds: float, crest: float = 0.3) -> Wave:
    """Bristles over paper, which catch unevenly."""
    grain = 1 + 0.7 * noise(rng, seconds, 30, 160)
    return peaking(whoosh(rng, seconds, 1700, 2600, crest) * grain)
