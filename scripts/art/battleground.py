"""What soldiers march through: woods, a ford and a brink. All pale, so that they stay legible."""

from itertools import pairwise

import numpy as np
from PIL import Image

from .brush import stroke
from .field import Field, Point, Rng, arc, curve, step, wander
from .palette import INDIGO, MORTAR, PAPER, STONE, TILE, WASH, Colour, mix
from .sheet import Sheet

LEAF: Colour = (0x2C, 0x6B, 0x45)
DARK_LEAF = mix(LEAF, WASH, 0.75)
RIVER: Colour = (0x3A, 0x6C, 0x98)


def finish(sheet: Sheet, across: float = 3, down: float = 3) -> Image.Image:
    """Fades out over the given margins. Few levels keep the file small."""
    pixels = np.array(sheet.picture(tremor=0.35), np.float32)
    for axis, margin in ((0, down), (1, across)):
        places = np.arange(pixels.shape[axis], dtype=np.float32)
        fade = step(0, margin, np.minimum(places, places[::-1]))
        pixels[..., 3] *= np.expand_dims(fade, 1 - axis)
    levels = np.array([4, 4, 4, 3])
    return Image.fromarray(((pixels / levels).round() * levels).clip(0, 255).astype(np.uint8))


def _plot(rng: Rng) -> Sheet:
    sheet = Sheet(rng, 128, 160)
    sheet.paint(0.2 * sheet.blur(sheet.oval(64, 152, 32, 4), 2.2), DARK_LEAF)
    return sheet


def _trunk(sheet: Sheet, path: list[Point], widths: tuple[float, ...]) -> None:
    sheet.paint(stroke(sheet, curve(path), widths) * 0.75, mix(STONE, PAPER, 0.2))
    sheet.paint(stroke(sheet, curve(path), widths, (0.42, 0.4, 0.1)) * 0.62, WASH)


def _foliage(sheet: Sheet, mass: Field, shade: Field) -> None:
    # A veil of paper first, or overlapping trees would pile up into a blot.
    sheet.paint(mass * 0.7, PAPER)
    sheet.paint(mass * (0.17 + 0.24 * shade + 0.04 * sheet.noise(12)), mix(LEAF, WASH, 0.25))


def pine(rng: Rng) -> Image.Image:
    sheet = _plot(rng)
    _trunk(sheet, [(64, 151), (69, 124), (49, 92), (76, 58), (63, 24)], (13, 9, 8, 6, 3))
    boughs = ((58, 96, 95, 22), (61, 78, 31, 24), (68, 56, 92, 24), (68, 46, 41, 20))
    for root, y, x, _ in boughs:
        _trunk(sheet, [(root, y + 7), ((root + x) / 2, y - 3), (x, y + 2)], (5, 2))
    for _, y, x, half in (*boughs, (0, 27, 67, 23)):
        mass, needles = sheet.blank(), sheet.blank()
        for u in (-0.75, -0.25, 0.25, 0.75):
            hub = (x + u * half, y - 7 * (1 - abs(u)) + rng.normal(2, 1))
            mass += sheet.oval(hub[0], hub[1] - 4, 13, 8)
            for tip in arc(hub, 14, 12, 172, 368)[::9]:
                stroke(sheet, [hub, tip], (2, 1.5, 0.4), onto=needles)
        _foliage(sheet, sheet.blur(mass, 1.8), step(y - 16, y, sheet.y))
        sheet.paint(needles * 0.6, DARK_LEAF)
    return finish(sheet)


def leafy(rng: Rng) -> Image.Image:
    sheet = _plot(rng)
    _trunk(sheet, [(61, 151), (64, 126), (54, 104), (40, 78)], (11, 7, 6, 3))
    _trunk(sheet, [(70, 151), (69, 128), (80, 108), (88, 80)], (7, 5, 3))
    _trunk(sheet, [(60, 118), (67, 92), (63, 56)], (5, 3))
    for x, y, r in ((62, 38, 27), (88, 60, 24), (38, 63, 25), (96, 92, 20), (32, 95, 19)):
        mass = sheet.blur(sheet.roughen(sheet.oval(x, y, r, r * 0.76), 2.4, 11), 1.3)
        _foliage(sheet, mass, step(y - r, y + r, sheet.y))
        for tone, drop in ((0.26, -0.1), (0.58, 0.22)):
            dabs = sheet.blank()
            for angle in np.arange(r) * 2.4:
                reach = r * np.sqrt(rng.random())
                at, level = x + reach * np.cos(angle), y + r * drop + reach * np.sin(angle) * 0.6
                tip = (at + (at - x) / r * 5 + rng.normal(0, 1.5), level + 6)
                stroke(sheet, [(at, level), tip], (2.4, 5, 1), onto=dabs)
            sheet.paint(dabs * tone, DARK_LEAF)
    return finish(sheet)


def bamboo(rng: Rng) -> Image.Image:
    sheet = _plot(rng)
    haze = sheet.blur(sheet.roughen(sheet.oval(64, 62, 40, 42), 5, 20), 6)
    _foliage(sheet, haze * 0.7, sheet.blank())
    culms = ((58, -12, 132, 0.36), (76, 19, 104, 0.4), (52, -19, 102, 0.62), (67, 7, 138, 0.68))
    for root, lean, tall, tone in culms:
        nodes = [(root + lean * t**1.7, 154 - tall * t) for t in np.linspace(0, 1, 7)]
        stems, leaves = sheet.blank(), sheet.blank()
        for i, ((x, y), top) in enumerate(pairwise(nodes)):
            width = 5 - 0.5 * i
            stroke(sheet, [(x, y - width - 1), top], (width, width * 0.7, width), onto=stems)
        for i, (x, y) in enumerate(nodes[4:]):
            side = np.sign(lean) * (-1) ** i
            for angle in np.linspace(-0.25, 1.15, 3) + rng.normal(0, 0.13, 3):
                dx, dy, reach = side * np.cos(angle), np.sin(angle), rng.uniform(23, 31)
                blade = [(x + 4 * dx, y + 4 * dy), (x + reach * dx, y + reach * dy)]
                stroke(sheet, blade, (1, 6, 4.5, 0.4), onto=leaves)
        sheet.paint(np.maximum(stems, leaves) * tone, mix(LEAF, WASH, tone * 1.1))
    return finish(sheet)


def water(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 320, 320, 3)
    ys = np.linspace(0, 320, 160)
    # Spits of shore lie level and the stream widens towards us, as on ground seen obliquely.
    bend, half = 160 + 17 * np.sin(ys / 44 + 0.6), 98 + ys * 0.07
    left, right = (bend + side * half + 7 * wander(rng, 160, 17, 2) for side in (-1, 1))
    inside = np.minimum(
        sheet.x - np.interp(sheet.y, ys, left), np.interp(sheet.y, ys, right) - sheet.x
    )
    wash = 0.2 + 0.13 * step(36, 0, inside) + 0.04 * sheet.noise(110, 15, 2)
    sheet.paint(step(-14, 0, inside) * step(2, -2, inside) * 0.16, STONE)
    sheet.paint(step(-2, 3, inside) * wash, RIVER)
    for bank in (left, right):
        shore = list(zip(bank, ys, strict=True))
        for start in range(4, 150, 31):
            line = stroke(sheet, shore[start : start + 27], (0.6, 3.8, 2, 3, 0.5), (0.1, 0.4))
            sheet.paint(line * 0.5, WASH)
    ripples, glints, span = sheet.blank(), sheet.blank(), np.linspace(-1, 1, 24)
    for i, y in enumerate(np.linspace(26, 298, 15)):
        x, reach = 102 + i * 0.618 % 1 * 116, rng.uniform(22, 36) + y / 30
        for mask, drop, share in ((ripples, 0, 1), (glints, -5, 0.9), (ripples, 7, 0.45)):
            wave = [(x + u * reach * share, y + drop + 2 * np.sin(u * 6 * share)) for u in span]
            stroke(sheet, wave, (0.4, 3.2 * share + 0.6, 2.4, 0.4), onto=mask)
    sheet.paint(glints * 0.55, TILE)
    sheet.paint(ripples * 0.42, INDIGO)
    for x, y, r in ((222, 78, 11), (92, 176, 14), (114, 184, 8), (196, 252, 15), (173, 260, 8)):
        sheet.paint(stroke(sheet, arc((x, y), r * 1.7, r * 0.5, -10, 190), (0.4, 3, 0.4)), TILE)
        crown = [(x + u * r, y - r * rng.uniform(0.4, 1.2)) for u in (-0.7, 0, 0.7)]
        top = curve([(x - r * 1.2, y), *crown, (x + r * 1.2, y)])
        sheet.paint(sheet.fill(top), MORTAR)
        sheet.paint(sheet.fill(top) * 0.45 * step(-r, r, sheet.x - x + sheet.y - y + 4), WASH)
        sheet.paint(stroke(sheet, [*top, top[0]], (1.5, 2.8, 2, 2.6, 0.6)) * 0.7, WASH)
    reeds = sheet.blank()
    for x, i in ((left[46], 46), (right[80], 80), (left[136], 136), (right[142], 142)):
        for lean in np.linspace(-0.6, 0.9, 5):
            root, y, tall = x + lean * 9, ys[i], rng.uniform(28, 46) * (1 - 0.3 * abs(lean))
            blade = [(root, y), (root + lean * 3, y - tall * 0.7), (root + lean * 17, y - tall)]
            stroke(sheet, curve(blade), (2.4, 2, 3, 0.4), onto=reeds)
    sheet.paint(reeds * 0.7, DARK_LEAF)
    return finish(sheet, 6, 36)


def ledge(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 640, 96, 3)
    xs = np.linspace(0, 640, 31) + rng.uniform(-9, 9, 31)
    ys = 15 + 5 * (-1) ** np.arange(31) * rng.random(31) + 4 * np.sin(xs / 37) * np.cos(xs / 90)
    brink = list(zip(xs, ys, strict=True))
    depth = sheet.y - np.interp(sheet.x, xs, ys)
    # The face ends at a ragged edge, because a smooth fade looks out of focus.
    crags = 7 * sheet.noise(34, 90, 2)
    below = step(-0.5, 0.5, depth) * step(76, 72, sheet.y + crags)
    sheet.paint(below * 0.22, STONE)
    sheet.paint(below * (0.04 + 0.6 * step(10, 58, depth + 9 * sheet.noise(14, 90))), WASH)
    for x, y in brink[1:-1]:
        # An axe cut is the side of the brush dragged down: firm at the top, then running dry.
        tall, wide = rng.uniform(28, 76), rng.uniform(9, 24)
        lean, knee = rng.normal(-9, 9), y + tall * rng.uniform(0.2, 0.5)
        crack = [(x, y), (x + lean * 0.2, knee), (x + lean, knee + 7), (x + lean * 1.3, y + tall)]
        facet = [(at + wide * 0.45, level) for at, level in crack]
        cut = stroke(sheet, facet, (wide, wide * 0.8, 2), (0.25, 0.42, 0.6))
        sheet.paint(cut * below * rng.uniform(0.1, 0.55), WASH)
        if rng.random() < 0.7:
            sheet.paint(stroke(sheet, crack, (3.6, 2, 2.6, 0.4), (0, 0.4)) * below * 0.7, WASH)
    for i in range(0, 30, 5):
        (x, y), run = brink[i], brink[i + 1 : i + 6]
        line = stroke(sheet, [(x + 9, y - 2), *run], (3, 8, 4.5, 7, 2), (0.2, 0, 0.1, 0.42))
        sheet.paint(line * 0.88, WASH)
    return finish(sheet, 80, 3)
