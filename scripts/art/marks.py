"""White marks of battle and of the interface, which the game tints."""

import numpy as np
from PIL import Image

from .brush import outline, stroke
from .field import Point, Rng, arc, box, step
from .sheet import Sheet


def bar(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 512, 40)
    body = stroke(sheet, [(19, 20), (440, 20)], (34, 32, 32, 32, 32))
    # The tail has a row of its own for each hair, each running dry at its own length.
    ends = 500 + 8 * sheet.noise(4000, 2.2, 2) + 3 * sheet.noise(5, 1.5) - (sheet.y - 19) ** 2 / 9
    tail = stroke(sheet, [(420, 20), (500, 20)], (32, 31, 26)) * step(2, -2, sheet.x - ends)
    gaps = step(0, 0.3, sheet.noise(60, 1.9, 2) - 1.9 + 2.0 * step(370, 490, sheet.x))
    mask = np.maximum(body, tail) * (1 - gaps * step(380, 410, sheet.x))
    return sheet.tinted(sheet.roughen(mask, 0.3, 4) * step(512, 506, sheet.x))


def splash(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 128, 128)
    mask = sheet.roughen(sheet.oval(64, 64, 21), 3, 14)
    rays = int(rng.integers(8, 13))
    for angle in (np.arange(rays) + rng.uniform(0, 0.9, rays)) * 2 * np.pi / rays:
        reach = rng.uniform(24, 46)
        tip, drop = _polar(angle, reach), _polar(angle + 0.03, reach + rng.uniform(8, 13))
        widths = (rng.uniform(13, 21), 11, 3.5, 1.6, rng.uniform(2, 7))
        stroke(sheet, [_polar(angle, 6), tip], widths, onto=mask)
        mask += sheet.oval(*drop, rng.uniform(0.9, 3.2))
    mask = step(0.35, 0.55, sheet.blur(mask, 1.1))
    for _ in range(22):
        spot = _polar(rng.uniform(0, 2 * np.pi), rng.uniform(28, 57))
        mask += sheet.oval(*spot, 0.6 + 3 * rng.random() ** 3)
    return sheet.tinted(sheet.roughen(mask, 0.4, 4))


def _polar(angle: float, radius: float, centre: Point = (64, 64)) -> Point:
    return centre[0] + radius * np.cos(angle), centre[1] + radius * np.sin(angle)


def slash(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 96, 160)
    widths = 0.8 + 22 * np.sin(np.linspace(0, 1, 24) ** 1.2 * np.pi) ** 1.3
    mask = stroke(sheet, arc((6, 80), 73, 75, -85, 85), widths.tolist(), (0.5, 0.42, 0.15, 0, 0))
    stroke(sheet, arc((6, 80), 53, 61, -62, 55), (0.4, 3, 4, 0.4), (0.55, 0.3, 0.3), mask)
    return sheet.tinted(mask)


def arrow(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 96, 20)
    mask = stroke(sheet, [(5, 10), (80, 10)], (2.8, 3.2))
    mask += sheet.fill([(95, 10), (73, 2.5), (78, 10), (73, 17.5)])
    for x in (11, 17, 23):
        for side in (-1, 1):
            stroke(sheet, [(x + 2, 10), (x - 7, 10 + side * 7)], (3.8, 1.4), onto=mask)
    return sheet.tinted(mask)


def flow(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 48, 48, 8)
    triangle = sheet.fill([(24, 2), (47, 44), (1, 44)])
    return sheet.tinted(step(0.4, 0.6, sheet.blur(triangle, 1)))


def disc(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 256, 256)
    radius = sheet.radius(128, 128) + 0.35 * sheet.noise(9)
    # A wash dries darkest at its rim.
    wash = 0.955 + 0.009 * sheet.noise(50, 30, 5) + 0.035 * step(108, 126, radius)
    return sheet.tinted(step(126.6, 125.4, radius) * wash)


def ring(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 192, 192)
    path = [
        _polar(np.radians(115 + 340 * t), 81 + 3 * t + np.sin(t * 9), (96, 96))
        for t in np.linspace(0, 1, 200)
    ]
    mask = stroke(sheet, path, (20, 15, 13, 15, 15, 12, 5), (0, 0, 0.1, 0.25, 0.38, 0.5, 0.62))
    return sheet.tinted(sheet.roughen(mask, 0.35, 4))


def seal(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 192, 192)
    stone = sheet.blur(sheet.fill(box(5, 5, 187, 187)), 4)
    stone = step(0.5, 0.56, stone + 0.07 * sheet.noise(13, octaves=4)) * step(0.1, 0.2, stone)
    border = outline(sheet, box(18, 18, 174, 174), 3.6) * step(-1.7, -1.4, sheet.noise(7))
    rim = step(64, 92, np.maximum(np.abs(sheet.x - 96), np.abs(sheet.y - 96)))
    wear = step(1.9, 2.2, (sheet.noise(3) + 0.6 * sheet.noise(22)) * rim)
    return sheet.tinted(stone * (1 - sheet.roughen(border, 0.5, 5)) * (1 - wear))


def stun(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 96, 48)
    swirl = [
        (47 + (4 + 33 * t) * np.cos(t * 14), 26 + (2 + 16 * t) * np.sin(t * 14))
        for t in np.linspace(0, 1, 160)
    ]
    mask = stroke(sheet, swirl, (2.4, 3.8, 3.2, 4.2, 1))
    for x, y, size in ((11, 14, 10), (84, 12, 9), (87, 39, 6.5)):
        star = sheet.fill(
            [_polar(i * np.pi / 5 + x, size * (0.48 if i % 2 else 1), (x, y)) for i in range(10)]
        )
        mask = mask * step(0.15, 0.05, sheet.blur(star, 1.5)) + star
    return sheet.tinted(mask)
