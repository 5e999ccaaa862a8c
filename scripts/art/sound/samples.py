"""Arrays of sound: tones, noise, envelopes and filters. Times are in seconds, pitches in hertz."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating[Any]]
Rng = np.random.Generator

RATE = 32_000


def count(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(count(seconds)) / RATE


def phase(hertz: Wave) -> Wave:
    """The angle of a tone whose pitch moves."""
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def peaking(wave: Wave, peak: float = 1) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    out = wave.copy()
    head, tail = count(rise), count(fall)
    out[:head] *= np.sin(np.linspace(0, np.pi / 2, head)) ** 2
    out[len(out) - tail :] *= np.cos(np.linspace(0, np.pi / 2, tail)) ** 2
    return out


def padded_size(length: int) -> int:
    """A size at which the FFT is quick."""
    return 1 << length.bit_length()


def filtered(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    """Scales each frequency by `gain`, padded so that the end does not leak into the start."""
    size = padded_size(len(wave) + count(0.05))
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(wave, size) * gain(hertz), size)[: len(wave)]


def band(wave: Wave, low: float, high: float) -> Wave:
    return filtered(wave, lambda f: 1 / np.sqrt((1 + (low / f) ** 6) * (1 + (f / high) ** 6)))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    return peaking(band(rng.standard_normal(count(seconds)), low, high))


def burst(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """The noise of one thing striking another."""
    dying = np.exp(-5 * clock(seconds) / seconds)
    return peaking(faded(noise(rng, seconds, low, high) * dying, 0.0008, seconds / 4))


def layered(*parts: tuple[float, float, Wave]) -> Wave:
    """Sums `(start, gain, wave)` parts."""
    out = np.zeros(max(count(start) + len(wave) for start, _, wave in parts))
    for start, gain, wave in parts:
        out[count(start) : count(start) + len(wave)] += gain * wave
    return out
