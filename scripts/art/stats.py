"""White icons for stats and for what a soldier carries, which the game tints."""

import numpy as np
from PIL import Image

from .brush import outline, stroke
from .field import Field, Point, Rng, arc, box, curve
from .sheet import Sheet


def _finished(sheet: Sheet, mask: Field) -> Image.Image:
    return sheet.tinted(sheet.roughen(mask, 0.2, 4))


def sword(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    mask = sheet.fill([(62, 2), (58, 19), (28, 46), (18, 36), (45, 6)])
    stroke(sheet, [(11, 32), (32, 53)], (8, 8), onto=mask)
    stroke(sheet, [(22, 42), (7, 57)], (8, 10), onto=mask)
    return _finished(sheet, mask)


def bow(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    mask = stroke(sheet, arc((16, 32), 22, 28, -90, 90), (5, 9, 5))
    stroke(sheet, [(16, 4), (16, 60)], (3.5,), onto=mask)
    stroke(sheet, [(4, 32), (52, 32)], (6,), onto=mask)
    return _finished(sheet, mask + sheet.fill([(64, 32), (46, 21), (46, 43)]))


def shield(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    half = curve([(57, 11), (58, 36), (48, 52), (32, 62)])
    return _finished(sheet, sheet.fill([(32, 2), *half, *[(64 - x, y) for x, y in half[::-1]]]))


def horse(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    mane = curve([(8, 61), (6, 34), (14, 15), (29, 9)])
    head: list[Point] = [(33, 1), (39, 11), (47, 17), (62, 36), (54, 45), (37, 35), (38, 46)]
    return _finished(sheet, sheet.fill([*mane, *head, (48, 61)]) - sheet.oval(39, 21, 3))


def heart(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    turns = np.linspace(0, 2 * np.pi, 80)
    xs = 32 + 29 * np.sin(turns) ** 3
    ys = 27 - 1.9 * np.cos(np.outer(turns, (1, 2, 3, 4))) @ (13, -5, -2, -1)
    return _finished(sheet, sheet.fill(list(zip(xs, ys, strict=True))))


def men(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    return _finished(sheet, sheet.oval(32, 16, 13) + sheet.fill(arc((32, 61), 26, 28, 180, 360)))


def grain(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    mask = stroke(sheet, [(32, 62), (32, 20)], (5, 4))
    stroke(sheet, [(32, 20), (32, 2)], (4, 12, 3), onto=mask)
    for y in (28, 42, 56):
        for side in (-1, 1):
            stroke(sheet, [(32 + side * 3, y), (32 + side * 21, y - 14)], (4, 12, 3), onto=mask)
    return _finished(sheet, mask)


def wall(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    merlons = [box(left, 8, left + 14, 24) for left in (4, 25, 46)]
    gate = sheet.fill([(22, 60), *arc((32, 46), 10, 10, 180, 360), (42, 60)])
    return _finished(sheet, sheet.fill(box(4, 21, 60, 58), *merlons) * (1 - gate))


def drop(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    return _finished(sheet, sheet.fill([(32, 2), *arc((32, 42), 19, 19, -30, 210)]))


def flame(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 96)
    right = curve([(38, 2), (34, 26), (56, 48), (60, 78), (46, 92), (32, 93)])
    left = curve([(32, 93), (16, 92), (3, 76), (6, 56), (13, 40)])
    shape = [*right, *left, *curve([(13, 40), (19, 52), (16, 24), (38, 2)])]
    return sheet.tinted(sheet.roughen(outline(sheet, shape[::9], 1, sheet.fill(shape)), 0.8, 8))
