"""Brush strokes: a path, the pressure along it, and how dry the hairs run."""

from collections.abc import Sequence

import numpy as np

from .field import Field, Point, noise, sample, step, wander
from .sheet import Sheet


def stroke(
    sheet: Sheet,
    path: Sequence[Point],
    widths: Sequence[float],
    dryness: Sequence[float] = (0,),
    onto: Field | None = None,
) -> Field:
    """Widths and dryness (0 solid, 1 gone) are spread evenly along the path.

    The stroke is added to the mask `onto`, or to a new one, which is returned.
    """
    mask = sheet.blank() if onto is None else onto
    points = np.array(path, float) * sheet.scale
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    count = max(int(run[-1]), 4)
    t = np.linspace(0, 1, count)
    xs, ys = (np.interp(t * run[-1], run, points[:, axis]) for axis in (0, 1))
    radii = np.interp(t, np.linspace(0, 1, len(widths)), widths) * sheet.scale / 2
    radii += np.minimum(radii * 0.1, 0.3 * sheet.scale) * wander(sheet.rng, count, 14 * sheet.scale)
    dry = np.interp(t, np.linspace(0, 1, len(dryness)), dryness)
    headings = np.arctan2(np.gradient(ys), np.gradient(xs))
    # One row for each step and one column for each hair, so that streaks follow the path.
    hair_width = min(40.0, 64 * 1.7 * sheet.scale / (2 * radii.max()))
    hairs = noise(sheet.rng, (count, 64), hair_width, 60 * sheet.scale, 2)
    hairs += 0.35 * noise(sheet.rng, (count, 64), hair_width, 3 * sheet.scale, 1)
    for i, (x, y, radius) in enumerate(zip(xs, ys, radii, strict=True)):
        rows = slice(max(int(y - radius), 0), max(int(y + radius) + 2, 0))
        columns = slice(max(int(x - radius), 0), max(int(x + radius) + 2, 0))
        dx, dy = sheet.x[:, columns] * sheet.scale - x, sheet.y[rows] * sheet.scale - y
        dab = np.clip(radius + 0.5 - np.hypot(dx, dy), 0, 1)
        if dry[i] > 0:
            across = (dy * np.cos(headings[i]) - dx * np.sin(headings[i])) / max(radius, 0.5)
            along = dx * np.cos(headings[i]) + dy * np.sin(headings[i])
            wet = sample(hairs, 32 + 31 * across, i + along) - 0.8 * across**2
            dab *= step(-0.2, 0.2, wet + 2.6 - 4.8 * dry[i])
        mask[rows, columns] = np.maximum(mask[rows, columns], dab)
    return mask


def outline(
    sheet: Sheet, corners: Sequence[Point], width: float, onto: Field | None = None
) -> Field:
    """Inks a polygon a side at a time, pressing at the start of each."""
    mask = sheet.blank() if onto is None else onto
    for side in zip(corners, [*corners[1:], corners[0]], strict=True):
        stroke(sheet, side, (width * 1.2, width * 0.85, width), onto=mask)
    return mask
