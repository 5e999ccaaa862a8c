"""The one pentatonic scale (D E F# A B) and the numbered notation that tunes are written in.

A note is a degree (1 2 3 5 6, or 0 for a rest), `'` or `,` for each octave up or down, perhaps an
ornament, and `:beats` unless it lasts half a beat. `|` parts bars of four beats. The ornaments are
`~` vibrato, `/` a press up from the string below, `>` a release down to it and `*` tremolo.
"""

import re
from typing import NamedTuple

D4 = 293.665
DEGREES = "12356"
SEMITONES = (0, 2, 4, 7, 9)
BAR = 4
NOTE = re.compile(r"([012356])([',]*)([~/>*]?)(?::([\d.]+))?")


class Note(NamedTuple):
    beat: float
    beats: float
    string: int
    ornament: str


def hertz(string: int) -> float:
    """Strings are counted up the scale from D4."""
    octave, degree = divmod(string, len(DEGREES))
    return D4 * 2 ** (octave + SEMITONES[degree] / 12)


def string_of(name: str) -> int:
    return DEGREES.index(name[0]) + len(DEGREES) * (name.count("'") - name.count(","))


def pitch(name: str) -> float:
    return hertz(string_of(name))


def read(tune: str) -> list[Note]:
    notes = []
    beat = 0.0
    for number, bar in enumerate(tune.split("|"), start=1):
        for word in bar.split():
            if not (match := NOTE.fullmatch(word)):
                raise ValueError(f"{word} is not a note")
            degree, octaves, ornament, length = match.groups()
            beats = float(length or 0.5)
            if degree != "0":
                notes.append(Note(beat, beats, string_of(degree + octaves), ornament))
            beat += beats
        if beat != number * BAR:
            raise ValueError(f"the bar '{bar.strip()}' does not last {BAR} beats")
    return notes
