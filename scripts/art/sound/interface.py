"""The sounds of handling buttons, cards and tiles."""

from .mix import effect
from .percussion import bell, block, brush, drum
from .samples import Rng, Wave, band, burst, layered
from .scale import pitch, string_of
from .strings import ZHENG, pluck


def tap(rng: Rng) -> Wave:
    return effect(rng, block(rng, pitch("5'"), 0.012), 0.09, peak=0.18)


def pick(rng: Rng) -> Wave:
    return effect(rng, brush(rng, 0.17), 0.18, peak=0.14)


def place(rng: Rng) -> Wave:
    tile = layered(
        (0, 1, block(rng, pitch("5"), 0.02)),
        (0, 0.5, drum(rng, pitch("1,"), 0.025)),
        # The far edge lands a moment later.
        (0.028, 0.25, block(rng, pitch("2'"), 0.01)),
    )
    return effect(rng, tile, 0.17, peak=0.28)


def merge(rng: Rng) -> Wave:
    rising = layered(
        (0, 0.8, pluck(rng, ZHENG, string_of("5"), 0.35)),
        (0.1, 1, pluck(rng, ZHENG, string_of("1'"), 0.65)),
    )
    return effect(rng, rising, 0.75, peak=0.28, wet=0.2)


def refuse(rng: Rng) -> Wave:
    knocks = layered(
        (0, 1, block(rng, pitch("1"), 0.02)), (0.11, 0.85, block(rng, pitch("6,"), 0.024))
    )
    return effect(rng, band(knocks, 80, 900), 0.3, peak=0.26)


def coin(rng: Rng) -> Wave:
    chink = layered((0, 0.7, bell(pitch("1''"), 0.04)), (0.06, 1, bell(pitch("5''"), 0.08)))
    return effect(rng, chink, 0.4, peak=0.15)


def reroll(rng: Rng) -> Wave:
    leaves = (
        (0.045 * leaf + rng.uniform(0, 0.008) * bool(leaf), gain, burst(rng, 0.07, 800, 3800))
        for leaf, gain in enumerate((0.6, 0.8, 1, 0.85, 0.7, 0.5))
    )
    squared_up = (0.3, 0.7, burst(rng, 0.08, 250, 1400))
    return effect(rng, layered(*leaves, (0, 0.4, brush(rng, 0.32)), squared_up), 0.42, peak=0.2)
