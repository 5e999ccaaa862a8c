"""The two gate towers. They share one stone base, so that one set of cracks fits both."""

from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .brush import outline, stroke
from .field import Point, Rng, arc, box, curve, step
from .palette import GOLD, INDIGO, INK, MORTAR, STONE, TILE, VERMILION, Colour, mix
from .sheet import Sheet

WIDTH, HEIGHT, MIDDLE = 240, 340, 120
WALL_TOP, WALL_FOOT, COURSE = 208, 322, 19
WALL: list[Point] = [(42, WALL_TOP), (198, WALL_TOP), (212, WALL_FOOT), (28, WALL_FOOT)]


def ours(rng: Rng, face: Path) -> Image.Image:
    """Swept, upturned eaves."""
    sheet = Sheet(rng, WIDTH, HEIGHT, 3)
    _flag(sheet, face, "汉", VERMILION, 1)
    _hall(sheet, 160, 208, 60, 5, VERMILION)
    _hall(sheet, 100, 138, 40, 3, VERMILION)
    for top, eave, neck, reach in ((132, 164, 44, 108), (74, 104, 24, 80)):
        tip = (reach, eave - 22)
        slope = curve([(neck, top), (neck + 14, eave - 12), (reach - 12, eave - 10), tip])
        edge = curve([tip, (reach - 10, eave - 2), (reach - 44, eave), (0, eave)])
        _roof(sheet, slope, edge, VERMILION)
    ridge = curve([(90, 63), (94, 75), (120, 75), (146, 75), (150, 63)])
    sheet.paint(stroke(sheet, ridge, (2, 6, 6, 6, 2)), INK)
    for x in (MIDDLE - 86, MIDDLE + 86):
        sheet.paint(stroke(sheet, [(x, 160), (x, 191)], (1.4,)), INK)
        sheet.paint(sheet.oval(x, 177, 7.6, 8.6), INK)
        sheet.paint(sheet.oval(x, 177, 6.4, 7.2), VERMILION)
    _base(sheet, VERMILION)
    return sheet.picture(tremor=0.4)


def theirs(rng: Rng, face: Path) -> Image.Image:
    """Straight, heavy eaves under a horned gable."""
    sheet = Sheet(rng, WIDTH, HEIGHT, 3)
    _flag(sheet, face, "魏", INDIGO, -1)
    _hall(sheet, 160, 208, 64, 6, INDIGO)
    _hall(sheet, 104, 142, 44, 4, INDIGO)
    _roof(sheet, [(48, 138), (100, 160)], [(100, 160), (97, 167), (0, 167)], INDIGO)
    _roof(sheet, [(1, 62), (72, 103)], [(72, 103), (69, 110), (0, 110)], INDIGO)
    gable: list[Point] = [(120, 77), (154, 99), (86, 99)]
    sheet.paint(sheet.fill(gable), mix(INDIGO, TILE, 0.12))
    sheet.paint(outline(sheet, gable, 1.5) + sheet.oval(120, 90, 3.2), MORTAR)
    for side in (-1, 1):
        for reach, y in ((98, 161), (70, 104)):
            x = MIDDLE + side * reach
            sheet.paint(stroke(sheet, [(x - side * 3, y), (x + side * 2, y - 15)], (7, 1)), INK)
    _base(sheet, INDIGO)
    return sheet.picture(tremor=0.4)


def _flag(sheet: Sheet, face: Path, character: str, colour: Colour, side: int) -> None:
    top = curve([(0, 9), (20, 3), (46, 13), (78, 7)])
    bottom = curve([(76, 55), (46, 60), (20, 51), (0, 56)])
    edge = [(MIDDLE + side * x, y) for x, y in [*top, (64, 32), *bottom]]
    cloth = sheet.fill(edge)
    sheet.paint(cloth, colour)
    sheet.paint(cloth * 0.11 * (1 + np.sin((sheet.x - MIDDLE) * side / 8.5 + 2)), INK)
    sheet.paint(stroke(sheet, edge, (1.6, 1, 1.8, 1.2)), mix(colour, INK, 0.65))
    glyph = Image.new("L", sheet.shape[::-1])
    font = ImageFont.truetype(face, 43 * sheet.scale, layout_engine=ImageFont.Layout.BASIC)
    left, upper, right, lower = font.getbbox(character)
    x, y = (MIDDLE + side * 32) * sheet.scale, 31.5 * sheet.scale
    at = (x - (left + right) / 2, y - (upper + lower) / 2)
    ImageDraw.Draw(glyph).text(at, character, fill=255, font=font)
    sheet.paint(np.asarray(glyph, np.float32) / 255, TILE)
    sheet.paint(stroke(sheet, [(MIDDLE, 76), (MIDDLE, 4)], (4.2, 3)), INK)


def _hall(sheet: Sheet, top: float, floor: float, half: float, bays: int, colour: Colour) -> None:
    corners = box(MIDDLE - half, top, MIDDLE + half, floor)
    wall, lattice = sheet.fill(corners), sheet.blank()
    posts = np.linspace(MIDDLE - half + 3, MIDDLE + half - 3, bays + 1)
    upper, sill = top + 13, top + 29
    windows = [box(a + 5, upper, b - 5, sill) for a, b in pairwise(posts)]
    for (a, b), window in zip(pairwise(posts), windows, strict=True):
        outline(sheet, window, 1.1, lattice)
        stroke(sheet, [((a + b) / 2, upper), ((a + b) / 2, sill)], (1,), onto=lattice)
        stroke(sheet, [(a + 5, upper + 6), (b - 5, upper + 6)], (1,), onto=lattice)
    sheet.paint(wall, colour)
    sheet.paint(wall * (0.06 + 0.05 * sheet.noise(3, 18)), TILE)
    sheet.paint(sheet.fill(*windows), TILE)
    sheet.paint(lattice, mix(colour, INK, 0.45))
    sheet.paint(wall * 0.5 * step(top + 15, top, sheet.y), INK)
    sheet.paint(outline(sheet, corners, 2.2), INK)


def _roof(sheet: Sheet, slope: list[Point], edge: list[Point], trim: Colour) -> None:
    """`slope` runs from ridge to tip and `edge` back to the middle, as offsets to the right."""

    def mirrored(half: list[Point]) -> list[Point]:
        return [(MIDDLE + x, y) for x, y in half] + [(MIDDLE - x, y) for x, y in half[::-1]]

    shape, (neck, top), (reach, _), eave = mirrored(slope + edge), slope[0], edge[0], edge[-1][1]
    roof, tiles = sheet.fill(shape), sheet.blank()
    for t in np.linspace(-1, 1, int(reach / 4.4)):
        run = [(neck, top), (neck * 0.6 + reach * 0.4, eave - 12), (reach, eave)]
        path = curve([(MIDDLE + t * x, y) for x, y in run])
        stroke(sheet, path, (0.8, 2), (0.5, 0.2, 0.1), tiles)
    sheet.paint(roof, mix(INK, STONE, 0.12))
    sheet.paint(roof * (tiles * 0.36 + 0.05 + 0.04 * sheet.noise(14)), MORTAR)
    sheet.paint(stroke(sheet, [(x, y - 3) for x, y in mirrored(edge)], (3,)) * roof, trim)
    sheet.paint(stroke(sheet, [*shape, shape[0]], (3.4, 2.2, 3.2, 3.2, 2.2, 3.4)), INK)


def _base(sheet: Sheet, colour: Colour) -> None:
    rng = sheet.rng
    sheet.paint(0.42 * sheet.blur(sheet.oval(MIDDLE, WALL_FOOT + 1, 109, 9), 3), INK)
    merlons = [box(x, WALL_TOP - 13, x + 17, WALL_TOP) for x in np.linspace(42, 181, 6)]
    wall, joints, tones = sheet.fill(WALL, *merlons), sheet.blank(), sheet.blank()
    for row, y in enumerate(range(WALL_TOP, WALL_FOOT, COURSE)):
        stroke(sheet, [(28, y), (212, y + rng.normal(0, 0.7))], (1.8, 1.2, 1.8), (0.25,), joints)
        for a, b in pairwise(np.arange(8 - row % 2 * 16, 250, 32) + rng.normal(0, 2, 1)):
            tones += sheet.fill(box(a, y, b - 0.4, y + COURSE - 0.4)) * rng.uniform(0, 0.22)
            stroke(sheet, [(a, y + 1), (a + rng.normal(0, 0.6), y + COURSE)], (1.8, 1), onto=joints)
    sheet.paint(wall, STONE)
    sheet.paint(wall * (0.1 + 0.09 * sheet.noise(16, octaves=4)), MORTAR)
    weather = 0.05 * sheet.noise(5, 30) + 0.24 * step(130, 215, sheet.x)
    sheet.paint(wall * (tones + weather + 0.2 * step(280, WALL_FOOT, sheet.y)), INK)
    sheet.paint(wall * joints * 0.62, INK)
    contour = outline(sheet, WALL, 3.2)
    for merlon in merlons:
        outline(sheet, merlon, 2, contour)
    _gate(sheet, colour)
    sheet.paint(contour, INK)
    ground = [(10, WALL_FOOT + 1), (230, WALL_FOOT + 1)]
    sheet.paint(stroke(sheet, ground, (0.6, 4, 3.5, 4, 0.6), (0.3, 0, 0, 0.1, 0.5)), INK)


def _gate(sheet: Sheet, colour: Colour) -> None:
    def arch(radius: float) -> list[Point]:
        top = arc((MIDDLE, 278), radius, radius, 180, 360)
        return [(MIDDLE - radius, WALL_FOOT), *top, (MIDDLE + radius, WALL_FOOT)]

    sheet.paint(sheet.fill(arch(34)), mix(STONE, MORTAR, 0.5))
    joints = stroke(sheet, arch(34), (1.8,))
    for inner, outer in zip(arch(26)[1::9], arch(34)[1::9], strict=True):
        stroke(sheet, [inner, outer], (1.3,), onto=joints)
    sheet.paint(joints * 0.85, INK)
    sheet.paint(sheet.fill(arch(27)), INK)
    doors = sheet.fill(arch(23)) * step(0.6, 1.2, np.abs(sheet.x - MIDDLE))
    sheet.paint(doors * (0.2 + 0.7 * step(252, 296, sheet.y)), colour)
    studs = [arc((x, y), 1.5, 1.5, 0, 360) for x in (105, 113, 127, 135) for y in (284, 297, 310)]
    sheet.paint(sheet.fill(*studs), mix(GOLD, TILE, 0.3))
