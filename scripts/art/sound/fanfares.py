"""The sounds of great moments, from one drum to a short phrase."""

from .mix import effect
from .percussion import bell, block, drum, gong
from .samples import Rng, Wave, burst, layered
from .scale import pitch, string_of
from .strings import PIPA, QIN, ZHENG, Instrument, glissando, pluck, tremolo

# Under 0.35 by enough for the encoder's overshoot.
PEAK = 0.32


def chord(rng: Rng, instrument: Instrument, names: str, seconds: float) -> Wave:
    """Strummed from the first string to the last, which is left quivering."""
    *under, top = map(string_of, names.split())
    return layered(
        *((0.018 * i, 0.45, pluck(rng, instrument, s, seconds)) for i, s in enumerate(under)),
        (0.018 * len(under), 1, pluck(rng, instrument, top, seconds, "~")),
    )


def start(rng: Rng) -> Wave:
    strokes = ((0, 0.7), (0.17, 0.4), (0.3, 0.45), (0.4, 0.5), (0.48, 0.55), (0.55, 0.65))
    roll = layered(
        *((at, gain, drum(rng, pitch("6,,"), 0.07)) for at, gain in strokes),
        (0.7, 1, drum(rng, pitch("6,,,"), 0.2)),
        (0.7, 0.6, drum(rng, pitch("3,"), 0.1)),
    )
    return effect(rng, roll, 1.5, PEAK, wet=0.25)


def seal(rng: Rng) -> Wave:
    stamp = layered(
        (0, 0.6, block(rng, pitch("1"), 0.025)),
        (0, 0.3, burst(rng, 0.05, 600, 2500)),
        (0.008, 1, drum(rng, pitch("1,,"), 0.15)),
    )
    return effect(rng, stamp, 0.7, PEAK, wet=0.25)


def general(rng: Rng) -> Wave:
    entrance = layered(
        (0, 0.9, drum(rng, pitch("6,,"), 0.1)),
        (0.03, 0.7, glissando(rng, string_of("6,"), string_of("6'"), 0.37)),
        (0.4, 1, drum(rng, pitch("6,,,"), 0.22)),
        (0.4, 0.9, gong(rng, pitch("6,"), 0.6)),
        (0.4, 0.6, chord(rng, ZHENG, "6 3' 6'", 1.7)),
    )
    return effect(rng, entrance, 2.2, PEAK, wet=0.3)


def win(rng: Rng) -> Wave:
    """The menus' motif, quickened and carried up to the high D."""
    notes = ((0, "6,"), (0.14, "2"), (0.28, "3"), (0.42, "5"), (0.7, "3"), (0.84, "6"))
    phrase = layered(
        *((at, 0.8, pluck(rng, ZHENG, string_of(name), 0.55)) for at, name in notes),
        (0, 0.6, drum(rng, pitch("5,,"), 0.1)),
        (0.84, 0.5, drum(rng, pitch("5,,"), 0.08)),
        (1.12, 0.7, drum(rng, pitch("1,,"), 0.2)),
        (1.12, 0.4, gong(rng, pitch("1"), 0.6)),
        (1.1, 1, chord(rng, ZHENG, "1, 1 5 1'", 1.8)),
    )
    return effect(rng, phrase, 2.9, PEAK, wet=0.3)


def lose(rng: Rng) -> Wave:
    phrase = layered(
        (0, 0.8, pluck(rng, ZHENG, string_of("3"), 0.7)),
        (0.35, 0.75, pluck(rng, ZHENG, string_of("2"), 1.0, ">")),
        (1.25, 0.8, chord(rng, QIN, "6,, 3, 6,", 1.7)),
        (1.25, 0.45, drum(rng, pitch("6,,,"), 0.22)),
    )
    return effect(rng, phrase, 2.9, peak=0.28, wet=0.35)


def promote(rng: Rng) -> Wave:
    phrase = layered(
        (0, 0.5, drum(rng, pitch("1,"), 0.08)),
        (0, 0.8, glissando(rng, string_of("5,"), string_of("5"), 0.25)),
        (0.25, 0.9, tremolo(rng, PIPA, string_of("5"), 0.3)),
        (0.53, 0.7, pluck(rng, ZHENG, string_of("2'"), 0.3)),
        (0.68, 0.9, chord(rng, ZHENG, "1 1' 5'", 1.3)),
        (0.7, 0.5, drum(rng, pitch("1,,"), 0.14)),
        (0.72, 0.3, bell(pitch("1''"), 0.35)),
    )
    return effect(rng, phrase, 2.0, PEAK, wet=0.3)
