"""Icons, drawn boldly enough to be read at the size of a line of text."""

from PIL import Image

from .brush import outline, stroke
from .field import Point, Rng, arc, box, curve, step
from .palette import GOLD, INK, JADE, TILE, mix
from .sheet import Sheet


def points(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 96, 96)
    # Clear gaps, rather than lines, keep the three bricks apart at 14 pixels.
    for left, top in ((3, 53), (53, 53), (28, 12)):
        corners = box(left, top, left + 40, top + 31)
        brick = sheet.fill(corners)
        sheet.paint(brick, JADE)
        sheet.paint(brick * (0.05 + 0.05 * sheet.noise(12, 5)), TILE)
        shine = stroke(sheet, [(left + 7, top + 7.5), (left + 32, top + 7)], (4.5, 2.5))
        sheet.paint(shine, mix(JADE, TILE, 0.42))
        sheet.paint(outline(sheet, corners, 3.6), mix(JADE, INK, 0.65))
    return sheet.picture(tremor=0.35)


def coin(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 96, 96)
    hole, dark, light = box(36, 36, 60, 60), mix(GOLD, INK, 0.45), mix(GOLD, TILE, 0.4)
    metal = sheet.oval(48, 48, 44) - sheet.fill(hole)
    sheet.paint(metal, GOLD)
    sheet.paint(metal * (0.05 * sheet.noise(10) + 0.55 * step(100, 20, sheet.x + sheet.y)), light)
    sheet.paint(stroke(sheet, arc((48, 48), 35.5, 35.5, 0, 360), (1.6, 2.4, 1.6)) * 0.6, dark)
    sheet.paint(stroke(sheet, arc((48, 48), 40, 40, 175, 285), (1, 3.4, 1)), light)
    # Four dashes stand for the inscription, which no icon is large enough to show.
    for x, y, dx, dy in ((48, 24, 5, 0), (48, 72, 5, 0), (24, 48, 0, 5), (72, 48, 0, 5)):
        sheet.paint(stroke(sheet, [(x - dx, y - dy), (x + dx, y + dy)], (4.4, 3)) * 0.6, dark)
    sheet.paint(outline(sheet, hole, 3), dark)
    sheet.paint(stroke(sheet, arc((48, 48), 44, 44, -90, 270), (2.8, 4, 3.6, 2.4, 2.8)), dark)
    return sheet.picture(tremor=0.25)


def basket(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 96, 96)
    body: list[Point] = [(17, 24), (79, 24), (69, 86), (27, 86)]
    weave = sheet.blank()
    for x in range(-36, 96, 21):
        stroke(sheet, [(x, 24), (x + 54, 86)], (4.6,), onto=weave)
        stroke(sheet, [(96 - x, 24), (42 - x, 86)], (4.6,), onto=weave)
    mask = outline(sheet, body, 6.5, weave * sheet.fill(body))
    stroke(sheet, curve([(11, 23), (48, 25), (86, 22)]), (12, 10, 9), onto=mask)
    stroke(sheet, arc((48, 22), 16, 14, 180, 360), (6, 5, 6), onto=mask)
    return sheet.tinted(mask)


def pause(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    mask = sheet.blank()
    for x in (21, 43):
        path = curve([(x - 1.5, 13), (x + 1, 18), (x, 52)])
        stroke(sheet, path, (12, 12.5, 10.5, 11, 9), onto=mask)
    return sheet.tinted(sheet.roughen(mask, 0.3, 4))


def play(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    corners: list[Point] = [(18, 11), (53, 32), (18, 53)]
    return sheet.tinted(sheet.roughen(outline(sheet, corners, 6, sheet.fill(corners)), 0.3, 4))


def undo(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    path = curve([(18, 22), (42, 19), (56, 32), (50, 52), (19, 54)])
    mask = stroke(sheet, path, (8, 9, 9, 8, 3), (0, 0, 0, 0.2, 0.45))
    head: list[Point] = [(7, 23), (24, 8), (25, 35)]
    return sheet.tinted(sheet.roughen(outline(sheet, head, 3, mask + sheet.fill(head)), 0.3, 4))


def lock(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 64)
    body = box(14, 31, 50, 55)
    mask = outline(sheet, body, 6, sheet.fill(body))
    stroke(sheet, [(21, 30), *arc((32, 19), 11, 11, 180, 360), (43, 30)], (7, 5.5, 6.5), onto=mask)
    keyhole = stroke(sheet, [(32, 41), (32, 50)], (3.4, 4), onto=sheet.oval(32, 40, 4.4))
    return sheet.tinted(sheet.roughen(mask * (1 - keyhole), 0.3, 4))
