"""The sounds of fighting."""

from .mix import effect
from .percussion import bell, block, drum, struck, whoosh
from .samples import Rng, Wave, band, burst, layered
from .scale import pitch, string_of
from .strings import PIPA, pluck


def din(rng: Rng, wave: Wave, seconds: float) -> Wave:
    """For what sounds several times a second all battle: quiet, dull and nearly dry."""
    return effect(rng, band(wave, 60, 2800), seconds, peak=0.105, wet=0.05)


def blade(rng: Rng) -> Wave:
    hit = layered(
        (0, 0.8, whoosh(rng, 0.07, 1700, 900, crest=0.2)),
        (0.012, 1, burst(rng, 0.11, 250, 1300)),
        (0.012, 0.22, bell(pitch("6'"), 0.025)),
    )
    return din(rng, hit, 0.14)


def arrow(rng: Rng) -> Wave:
    shot = layered(
        (0, 0.45, pluck(rng, PIPA, string_of("3,"), 0.07)),
        (0.01, 0.8, whoosh(rng, 0.17, 1800, 950, crest=0.25)),
    )
    return din(rng, shot, 0.19)


def brush(rng: Rng) -> Wave:
    return 0.6 * din(rng, whoosh(rng, 0.11, 2600, 1500, crest=0.35), 0.13)


def thud(rng: Rng) -> Wave:
    """A fist, or an arrow that lands."""
    hit = layered((0, 1, drum(rng, pitch("3,"), 0.02)), (0, 0.5, burst(rng, 0.05, 300, 1400)))
    return din(rng, hit, 0.11)


def clang(rng: Rng) -> Wave:
    """A blow on a shield."""
    hit = layered((0, 1, block(rng, pitch("5"), 0.02)), (0, 0.5, bell(pitch("2'"), 0.045)))
    return din(rng, hit, 0.18)


def shatter(rng: Rng) -> Wave:
    # Strokes clatter down like dry sticks.
    sticks = [
        (0.04 + 0.04 * turn, 0.5 * 0.75**turn, block(rng, pitch(note), 0.008))
        for turn, note in enumerate(["3'", "6'", "2'", "5'"])
    ]
    splat = layered(
        (0, 1, burst(rng, 0.12, 300, 2200)),
        (0, 0.5, struck(((1, 1, 1),), pitch("6,"), 0.025, drop=0.9, settle=0.015)),
        *sticks,
    )
    return din(rng, splat, 0.26)


def collapse(rng: Rng) -> Wave:
    stones = [(0.1 + 0.13 * turn, 0.7**turn, burst(rng, 0.3, 150, 1100)) for turn in range(7)]
    rumble = layered((0, 1.2, drum(rng, pitch("3,,"), 0.3)), (0, 1, burst(rng, 1.3, 50, 260)))
    return effect(rng, layered((0, 1, rumble), *stones), 1.5, peak=0.3, wet=0.2)


def castle(rng: Rng) -> Wave:
    thud = layered(
        (0, 1, drum(rng, pitch("5,,"), 0.05)),
        (0, 0.4, block(rng, pitch("6,"), 0.025)),
        (0.02, 0.15, burst(rng, 0.18, 350, 1200)),
    )
    return din(rng, thud, 0.23)


def stun(rng: Rng) -> Wave:
    ringing = layered((0, 1, bell(pitch("3''"), 0.16)), (0.085, 0.45, bell(pitch("6''"), 0.12)))
    return effect(rng, ringing, 0.7, peak=0.14, wet=0.2)


def cleave(rng: Rng) -> Wave:
    sweep = layered(
        (0, 0.7, whoosh(rng, 0.26, 450, 1600, crest=0.6)),
        (0.1, 1, whoosh(rng, 0.45, 1400, 300, crest=0.2)),
        (0.05, 0.6, whoosh(rng, 0.45, 300, 130)),
    )
    return effect(rng, sweep, 0.6, peak=0.3, wet=0.2)
