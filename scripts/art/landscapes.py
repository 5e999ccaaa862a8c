"""Composes mountains into backdrops. Each keeps a whole scene in its middle, for portrait."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from .brush import stroke
from .field import Field, Rng, curve, step
from .mountain import Form, Mountain, paint
from .palette import WASH
from .sheet import Sheet

# A summit's x, height and half width.
Summit = tuple[float, float, float]


def ridge(
    sheet: Sheet, ink: Field, form: Form, foot: float, tone: float, summits: Sequence[Summit]
) -> None:
    rng, detailed = sheet.rng, tone > 0.2
    for x, height, half in sorted(summits, key=lambda summit: -summit[1]):
        paint(sheet, ink, Mountain(x, foot, height, half, tone), form, detailed)
        side = rng.choice((-1, 1))
        for i in range(form.shoulders if detailed else 1):
            side = -side
            at = x + side * half * rng.uniform(0.55, 0.95)
            tall = height * rng.uniform(0.68, 0.8) * 0.8**i
            shoulder = Mountain(at, foot + 3 * i, tall, half * rng.uniform(0.55, 0.75), tone)
            paint(sheet, ink, shoulder, form, detailed)


def row(rng: Rng, count: int, height: float, half: float) -> list[Summit]:
    return [
        (
            (i + rng.uniform(0.2, 0.8)) * 1536 / count,
            height * rng.uniform(0.68, 1),
            half * rng.uniform(0.8, 1.2),
        )
        for i in range(count)
    ]


def finish(sheet: Sheet, ink: Field) -> Image.Image:
    # The game blends in linear light, where thin ink shows far paler than its alpha suggests.
    alpha = 1 - (1 - np.clip(ink, 0, 1)) ** 1.6
    alpha *= step(sheet.height - 1, sheet.height - 30, sheet.y)
    return sheet.tinted(alpha, WASH)


def rolling(rng: Rng) -> Image.Image:
    sheet, form = Sheet(rng, 1536, 320, 2), Form(1.9, 0.06, 1, 2.5)
    ink = sheet.blank()
    ridge(sheet, ink, form, 250, 0.19, row(rng, 5, 205, 170))
    ridge(sheet, ink, form, 285, 0.35, row(rng, 6, 165, 135))
    ridge(sheet, ink, form, 316, 0.55, row(rng, 5, 115, 125))
    return finish(sheet, ink)


def karst(rng: Rng) -> Image.Image:
    sheet, form = Sheet(rng, 1536, 320, 2), Form(3.0, 0.05, 2, 2.5)
    ink = sheet.blank()
    ridge(sheet, ink, form, 262, 0.17, row(rng, 12, 230, 44))
    ridge(sheet, ink, form, 292, 0.34, row(rng, 8, 225, 46))
    ridge(sheet, ink, form, 314, 0.54, row(rng, 7, 140, 42))
    return finish(sheet, ink)


def mountain_pass(rng: Rng) -> Image.Image:
    sheet, form = Sheet(rng, 1536, 320, 2), Form(1.25, 0.13, 2, 0.8)
    ink = sheet.blank()
    ridge(sheet, ink, form, 262, 0.18, row(rng, 8, 238, 110))
    middle = [(90, 220, 120), (310, 200, 100), (545, 265, 120), (1000, 255, 125), (1330, 235, 130)]
    ridge(sheet, ink, form, 296, 0.36, middle)
    near = [(190, 140, 100), (440, 160, 100), (660, 85, 70), (900, 95, 70), (1140, 160, 105)]
    ridge(sheet, ink, form, 314, 0.56, [*near, (1460, 140, 100)])
    return finish(sheet, ink)


def river(rng: Rng) -> Image.Image:
    sheet, form = Sheet(rng, 1536, 320, 2), Form(1.7, 0.12, 1, 7)
    ink, ripples, boats = sheet.blank(), sheet.blank(), sheet.blank()
    ridge(sheet, ink, form, 205, 0.19, row(rng, 6, 110, 130))
    # Placed rather than scattered, to leave open water for the boats.
    near: list[Summit] = [(150, 48, 70), (550, 58, 72), (990, 46, 66), (1290, 55, 70)]
    for foot, tone, islands in ((232, 0.36, row(rng, 5, 70, 72)), (282, 0.56, near)):
        ridge(sheet, ink, form, foot, tone, islands)
        for x, _, half in islands:
            for i in range(4):
                at, y, reach = x + rng.normal(0, 22), foot - 11 + i * 6, half * (1.5 - 0.3 * i)
                path = [(at - reach, y), (at, y + rng.normal(0, 1.5)), (at + reach, y)]
                stroke(sheet, curve(path), (0.4, 3 - 0.5 * i, 0.4), (0.35,), ripples)
    for x, y in ((745, 270), (800, 258), (1470, 268), (345, 266)):
        stroke(sheet, curve([(x - 13, y - 3), (x, y + 2), (x + 14, y - 4)]), (1, 4, 1), onto=boats)
        stroke(sheet, [(x + 2, y), (x + 2, y - 25)], (1.1, 0.8), onto=boats)
        sail = [(x + 2, y - 24), *curve([(x - 5, y - 21), (x - 11, y - 12), (x - 9, y - 5)])]
        boats += 0.45 * sheet.fill([*sail, (x + 2, y - 5)])
    return finish(sheet, np.maximum(ink + 0.2 * ripples, 0.65 * boats.clip(0, 1)))


def peaks(rng: Rng) -> Image.Image:
    sheet, form = Sheet(rng, 1280, 800, 2), Form(2.3, 0.05, 3, 3.5)
    ink = sheet.blank()
    far = [(90, 400, 100), (290, 330, 80), (470, 520, 95), (640, 330, 55), (820, 380, 85)]
    ridge(sheet, ink, form, 570, 0.16, [*far, (1010, 480, 95), (1220, 380, 90)])
    middle = [(190, 440, 95), (570, 350, 80), (880, 370, 85), (1130, 420, 90)]
    ridge(sheet, ink, form, 690, 0.34, middle)
    near = [(30, 300, 95), (370, 250, 90), (700, 135, 80), (975, 230, 90), (1260, 270, 85)]
    ridge(sheet, ink, form, 790, 0.58, near)
    for x, y, span in ((690, 170, 8), (716, 152, 7), (668, 192, 6), (738, 166, 5)):
        birds = sheet.blank()
        for side in (-1, 1):
            wing = [
                (x, y),
                (x + side * span * 0.4, y - span * 0.6),
                (x + side * span, y - 3 - side),
            ]
            stroke(sheet, curve(wing), (1.8, 1.4, 0.4), onto=birds)
        ink += 0.6 * birds
    return finish(sheet, ink)


def rock(rng: Rng) -> Image.Image:
    sheet, form = Sheet(rng, 160, 160), Form(2.8, 0.08, 0, 0)
    ink = sheet.blank()
    for x, foot, height, half in ((80, 150, 132, 46), (40, 154, 88, 29), (120, 158, 78, 29)):
        paint(sheet, ink, Mountain(x, foot, height, half, 0.27), form, detailed=True)
    return finish(sheet, ink * step(80, 66, np.abs(sheet.x - 80)))
