"""Lays notes out in time."""

from .samples import Rng, Wave, layered
from .scale import BAR, read
from .strings import Instrument, glissando, pluck, tremolo

# Keeps the first stroke clear of the loop's join, where the encoder is least exact.
LEAD = 0.05


class Track:
    def __init__(self, rng: Rng, tempo: float) -> None:
        self.rng = rng
        self.beat = 60 / tempo
        self.parts: list[tuple[float, float, Wave]] = []

    def put(self, bar: int, beat: float, gain: float, wave: Wave) -> None:
        """Counts from 0, and strays a little in time and force as a hand does."""
        start = LEAD + (bar * BAR + beat) * self.beat + self.rng.uniform(-0.004, 0.004)
        self.parts.append((start, gain * self.rng.uniform(0.88, 1), wave))

    def play(self, bar: int, gain: float, instrument: Instrument, tune: str, hold: float) -> None:
        """Each note rings `hold` seconds past its written length."""
        for note in read(tune):
            seconds = note.beats * self.beat
            if note.ornament == "*":
                wave = tremolo(self.rng, instrument, note.string, seconds)
            else:
                wave = pluck(self.rng, instrument, note.string, seconds + hold, note.ornament)
            stress = 1 if note.beat % 1 == 0 or note.beats >= 1 else 0.75
            self.put(bar, note.beat, gain * stress, wave)

    def sweep_into(self, bar: int, gain: float, first: int, last: int, beats: float) -> None:
        self.put(bar, -beats, gain, glissando(self.rng, first, last, beats * self.beat))

    def seconds(self, bars: int) -> float:
        return bars * BAR * self.beat

    def mixed(self) -> Wave:
        return layered(*self.parts)
