"""Overlays for a castle that is falling. Each level includes the ones before it."""

import numpy as np
from PIL import Image

from .brush import outline, stroke
from .castles import HEIGHT, WALL, WALL_FOOT, WIDTH
from .field import Field, Point, arc, step
from .palette import GOLD, INK, MORTAR, STONE, TILE, VERMILION, mix
from .sheet import Sheet

# For each level: cracks as (x, y, heading in degrees, length), holes as (x, y, radius), and
# heaps of rubble as (x, stones).
CRACKS = (
    ((72, 209, 100, 66), (207, 284, 200, 44)),
    ((160, 209, 80, 78), (32, 300, -20, 50)),
    ((116, 209, 85, 36), (60, 250, 85, 70), (182, 262, 100, 58)),
)
HOLES = (((73, 216, 7),), ((171, 242, 16),), ((66, 262, 21), (186, 298, 13), (124, 220, 10)))
HEAPS = (((60, 3),), ((182, 8),), ((46, 13), (152, 4), (204, 5)))
SEED = 11


def cracks(level: int) -> Image.Image:
    # Every level replays the same random numbers, so that old damage stays where it was.
    sheet = Sheet(np.random.default_rng(SEED), WIDTH, HEIGHT, 3)
    wall = sheet.fill(WALL)
    for stage in range(level):
        split = sheet.blank()
        for x, y, heading, length in CRACKS[stage]:
            _crack(sheet, split, (x, y), float(np.radians(heading)), length, 4.6)
        # A pale, freshly broken lip is what shows a black crack on dark stone.
        lip = np.roll(split, (sheet.scale, 2 * sheet.scale), (0, 1))
        sheet.paint(lip * wall * 0.9, mix(MORTAR, TILE, 0.5))
        sheet.paint(split * wall, INK)
        for x, y, radius in HOLES[stage]:
            _hole(sheet, wall, x, y, radius)
        for x, stones in HEAPS[stage]:
            _heap(sheet, x, stones)
    if level == len(CRACKS):
        _fire(sheet, 62, 204, 150, -26)
        _fire(sheet, 176, 204, 190, 24)
    return sheet.picture()


def _crack(
    sheet: Sheet, mask: Field, start: Point, heading: float, length: float, width: float
) -> None:
    rng, path = sheet.rng, [start]
    for i in range(max(int(length / 8), 2)):
        angle, run = heading + (-1) ** i * rng.uniform(0.1, 0.85), rng.uniform(6, 13)
        path.append((path[-1][0] + run * np.cos(angle), path[-1][1] + run * np.sin(angle)))
        if width > 3 and i % 3 == 1:
            _crack(sheet, mask, path[-1], heading + (-1) ** i * 0.95, length * 0.36, width * 0.55)
    stroke(sheet, path, (width, width * 0.7, 0.6), onto=mask)


def _shard(sheet: Sheet, x: float, y: float, radius: float, corners: int) -> list[Point]:
    angles = (np.arange(corners) + sheet.rng.uniform(0, 0.6, corners)) * 2 * np.pi / corners
    reach = radius * sheet.rng.uniform(0.72, 1.2, corners)
    return [
        (x + r * np.cos(a), y + 0.8 * r * np.sin(a)) for a, r in zip(angles, reach, strict=True)
    ]


def _hole(sheet: Sheet, wall: Field, x: float, y: float, radius: float) -> None:
    edge = _shard(sheet, x, y, radius, 11)
    sheet.paint(sheet.fill([(a + 2, b + 3.5) for a, b in edge]) * wall, MORTAR)
    sheet.paint((sheet.fill(edge) + outline(sheet, edge, 1.5)) * wall, INK)


def _heap(sheet: Sheet, x: float, stones: int) -> None:
    rng = sheet.rng
    for height in np.linspace(1, 0, stones) ** 1.6:
        at = x + rng.uniform(-1, 1) * (8 + stones * 1.4) * (1.15 - height)
        stone = _shard(sheet, at, WALL_FOOT + 2 - height * stones * 1.6, rng.uniform(6, 10), 5)
        sheet.paint(sheet.fill(stone), mix(STONE, MORTAR, rng.uniform(0.25, 0.9)))
        sheet.paint(outline(sheet, stone, 1.6), INK)


def _fire(sheet: Sheet, x: float, y: float, rise: float, drift: float) -> None:
    rng, smoke = sheet.rng, sheet.blank()
    for t in np.linspace(0, 1, 22):
        centre = (x + drift * t + 8 * np.sin(t * 8) + rng.normal(0, 2), y - 10 - rise * t * 0.85)
        radius = 7 + 13 * t + rng.uniform(0, 3)
        smoke += sheet.fill(arc(centre, radius, radius, 0, 360)) * 0.3 * (1.12 - t)
    smoke = sheet.blur(sheet.roughen(smoke, 3, 13), 1.6) * (1 + 0.16 * sheet.noise(12))
    sheet.paint(smoke.clip(0, 0.85) * step(0, 14, sheet.y), mix(INK, STONE, 0.45))
    for colour, size in ((mix(VERMILION, GOLD, 0.3), 1.0), (mix(GOLD, TILE, 0.4), 0.55)):
        flames = sheet.blank()
        for offset, tall in ((-8, 24), (0, 40), (8, 28)):
            tongue = [
                (x + offset * size * (0.7 + t) + 3 * np.sin(t * 6 + offset), y - tall * size * t)
                for t in np.linspace(0, 1, 12)
            ]
            stroke(sheet, tongue, (10 * size, 12 * size, 6 * size, 0.5), onto=flames)
        sheet.paint(flames, colour)
