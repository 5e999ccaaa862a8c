"""Arrays of ink: noise, thresholds and curves."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.floating[Any]]
Point = tuple[float, float]
Rng = np.random.Generator


def step(low: float, high: float, value: Field) -> Field:
    """Eases from 0 at `low` to 1 at `high`, which may be the smaller."""
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def noise(rng: Rng, shape: tuple[int, ...], across: float, down: float, octaves: int = 3) -> Field:
    """Noise of about unit deviation whose largest features are `across` by `down` samples."""
    height, width = shape
    total = np.zeros(shape, np.float32)
    for octave in range(octaves):
        columns, rows = width * 2**octave / across, height * 2**octave / down
        grid = rng.standard_normal((int(rows) + 4, int(columns) + 4), np.float32)
        box = (1, 1, 1 + columns, 1 + rows)
        layer = Image.fromarray(grid).resize((width, height), Image.Resampling.BICUBIC, box)
        total += np.asarray(layer) * 0.55**octave
    return total


def wander(rng: Rng, count: int, period: float, octaves: int = 3) -> Field:
    """Noise along a line."""
    return noise(rng, (1, count), period, 100, octaves).ravel()


def sample(field: Field, x: Field, y: Field) -> Field:
    """Reads the nearest samples; supersampling hides the steps."""
    rows = np.clip(y, 0, field.shape[0] - 1).astype(np.intp)
    columns = np.clip(x, 0, field.shape[1] - 1).astype(np.intp)
    return np.asarray(field[rows, columns])


def curve(points: Sequence[Point]) -> list[Point]:
    """Rounds a polyline's corners (Chaikin), keeping its ends."""
    path = np.array(points, float)
    for _ in range(4):
        a, b = path[:-1], path[1:]
        cuts = np.stack([0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b], axis=1).reshape(-1, 2)
        path = np.vstack([path[:1], cuts, path[-1:]])
    return [(x, y) for x, y in path.tolist()]


def arc(centre: Point, rx: float, ry: float, start: float, end: float) -> list[Point]:
    """Angles are in degrees, clockwise from the right."""
    angles = np.radians(np.linspace(start, end, 64))
    return [(centre[0] + rx * np.cos(a), centre[1] + ry * np.sin(a)) for a in angles]


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
