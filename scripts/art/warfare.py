"""The outer wall, whole and breached, and the white marks of strikes and orders."""

from itertools import pairwise

import numpy as np
from PIL import Image

from .battleground import finish
from .brush import outline, stroke
from .field import Point, Rng, arc, curve, step, wander
from .palette import INK, MORTAR, STONE, WASH, WHITE, Colour, mix
from .sheet import Sheet

# Lighter than the castles' stone, since soldiers stand in front of it.
LIT, FACE, SHADE = mix(MORTAR, WHITE, 0.25), mix(STONE, MORTAR, 0.45), STONE


def _at(along: float, up: float, back: float = 0) -> Point:
    """A place on the wall, each from 0 to 1: far to near, foot to walk, and face to rear.

    The far end lies to the left and the face leans back, which is what shows the face.
    """
    foot, thick = 9 + 42 * along, 62 - 30 * up
    return foot + 24 * up + back * thick, 78 + 308 * along - 52 * up


def _facet(sheet: Sheet, corners: list[Point], colour: Colour, edge: float) -> None:
    mask = sheet.fill(corners)
    sheet.paint(mask, colour)
    sheet.paint(mask * (0.05 + 0.045 * sheet.noise(12, 18, 2)), INK)
    sheet.paint(outline(sheet, corners, edge) * 0.82, INK)


def _block(sheet: Sheet, far: Point, near: Point, wide: float, tall: float, edge: float) -> None:
    """A stone whose left side stands on the line from `far` to `near`."""
    a, b = (far[0] + tall * 0.2, far[1] - tall), (near[0] + tall * 0.2, near[1] - tall)
    _facet(sheet, [far, near, b, a], FACE, edge)
    _facet(sheet, [near, (near[0] + wide + 3, near[1]), (b[0] + wide, b[1]), b], SHADE, edge)
    _facet(sheet, [a, b, (b[0] + wide, b[1]), (a[0] + wide, a[1])], LIT, edge)


def _site(rng: Rng) -> Sheet:
    sheet = Sheet(rng, 120, 400, 2)
    plan = [_at(0, 0, -0.08), _at(1.015, 0, -0.2), _at(1.015, 0, 0.98), _at(0, 0, 0.9)]
    sheet.paint(0.19 * sheet.blur(sheet.roughen(sheet.fill(plan), 3, 20), 4), WASH)
    return sheet


def rampart(rng: Rng) -> Image.Image:
    sheet = _site(rng)
    _facet(sheet, [_at(0, 1), _at(1, 1), _at(1, 1, 1), _at(0, 1, 1)], MORTAR, 3)
    _facet(sheet, [_at(0, 0), _at(1, 0), _at(1, 1), _at(0, 1)], FACE, 3.2)
    _facet(sheet, [_at(1, 0), _at(1, 0, 1), _at(1, 1, 1), _at(1, 1)], SHADE, 3.2)
    joints, tones = sheet.blank(), sheet.blank()
    for row, (low, high) in enumerate(pairwise(np.linspace(0, 1, 4))):
        stroke(sheet, [_at(0, low), _at(1, low), _at(1, low, 1)], (1.8,), (0.25,), joints)
        for a, b in pairwise((np.arange(13) / 11 - row % 2 / 22).clip(0, 1)):
            brick = [_at(a, low), _at(b, low), _at(b, high), _at(a, high)]
            tones += sheet.fill(brick) * rng.uniform(0, 0.2)
            stroke(sheet, [_at(a, low), _at(a, high)], (2, 1.4), onto=joints)
        for back in (0.5,) if row % 2 else (0.3, 0.7):
            stroke(sheet, [_at(1, low, back), _at(1, high, back)], (1.8,), onto=joints)
    sheet.paint(tones + joints * 0.5, INK)
    for along in np.linspace(0.012, 0.945, 8):
        _block(sheet, _at(along, 1), _at(along + 0.055, 1), 15, 20, 2.3)
    return finish(sheet)


def _stump(sheet: Sheet, x: float, y: float) -> None:
    crest = [(0, 0), (4, 15), (13, 14), (15, 27), (27, 29), (31, 40), (43, 36), (46, 19), (55, 0)]
    _facet(sheet, [(x + dx - 3, y - up - 10) for dx, up in crest], LIT, 1.8)
    _facet(sheet, [(x + dx, y - up) for dx, up in crest], FACE, 2.4)
    joints = stroke(sheet, [(x + 13, y - 14), (x + 48, y - 14)], (1.8,))
    for dx, up in ((18, 0), (38, 0), (28, 14)):
        stroke(sheet, [(x + dx, y - up), (x + dx, y - up - 14)], (1.8,), onto=joints)
    sheet.paint(joints * 0.55, INK)


def ruin(rng: Rng) -> Image.Image:
    sheet = _site(rng)
    for i, along in enumerate(np.linspace(0.02, 0.97, 26)):
        # Stumps at the ends recall the wall; between them it is low enough to walk over.
        if i in (0, 25):
            _stump(sheet, *_at(along + 0.02, 0, 0.05))
            continue
        if i % 5 == 3:
            x, y = _at(along, 0, rng.uniform(0, 0.55))
            _block(sheet, (x - rng.uniform(2, 9), y - 11), (x, y + 3), 21, 9, 1.8)
            continue
        x, y = _at(along, 0, 0.05 + 0.8 * (i * 0.618 % 1))
        size = rng.uniform(8, 14)
        turns = np.arange(5) * 2 * np.pi / 5 + rng.normal(0, 0.2, 5) + rng.uniform(0, 1.2)
        corners = [(x + size * np.cos(a), y + size * 0.75 * np.sin(a)) for a in turns]
        _facet(sheet, corners, LIT if i % 3 else FACE, 1.8)
        sheet.paint(sheet.fill(corners) * 0.3 * step(-1, 1, sheet.y - y + 0.4 * (sheet.x - x)), INK)
    chips = [_at(along, 0, rng.uniform(-0.1, 1)) for along in rng.random(34)]
    grit = sheet.fill(*(arc(chip, rng.uniform(1.5, 3.6), 1.8, 0, 360) for chip in chips))
    sheet.paint(grit * 0.5, INK)
    return finish(sheet)


def thrust(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 384, 64)
    widths, dryness = (34, 38, 31, 23, 15, 8, 0.6), (0.5, 0.2, 0.3, 0.36, 0.3, 0.15, 0)
    mask = stroke(sheet, [(22, 32), (380, 32)], widths, dryness)
    for side, start, end in ((-1, 40, 250), (1, 76, 300)):
        path = [(start, 32 + side * 25), (end, 32 + side * 15)]
        stroke(sheet, path, (0.6, 3.6, 2, 0.4), (0.3, 0.45), mask)
    return sheet.tinted(sheet.roughen(mask, 0.3, 5) * step(1, 16, sheet.x))


def fan(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 256, 256, 3)
    radius = sheet.radius(0, 128)
    angle = np.degrees(np.abs(np.arctan2(sheet.y - 128, sheet.x)))
    # Streaks round the pivot join the arcs into one sweep.
    streaks = np.interp(radius, np.arange(300), wander(rng, 300, 5, 2))
    mask = (0.22 + 0.1 * streaks) * step(0, 150, radius) * step(226, 196, radius)
    mask *= step(2, -16, angle + 3 * streaks - np.interp(radius, (90, 240), (46, 30)))
    swell = np.sin(np.linspace(0, 1, 24) ** 1.25 * np.pi) ** 1.2
    arcs = ((232, 40, -32, 32), (194, 20, -38, 24), (160, 26, -26, 40), (112, 17, -44, 26))
    for reach, width, start, end in (*arcs, (70, 10, -26, 44)):
        # Bowed more than a circle round the pivot, as a blade's path looks.
        chord = arc((0, 128), reach, reach, start, end)
        path = [(x - (y - 128) ** 2 / reach / 4, y) for x, y in chord]
        mark = stroke(sheet, path, (0.6 + width * swell).tolist(), (0.6, 0.5, 0.36, 0.15, 0))
        mask = np.maximum(mask, mark * (0.4 + 0.6 * reach / 232))
    return sheet.tinted(sheet.roughen(mask, 0.3, 5))


def burst(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 128, 128)
    mask = sheet.oval(64, 64, 11)
    for i in range(14):
        angle = i * np.pi / 7 + rng.normal(0, 0.07)
        dx, dy = np.cos(angle), np.sin(angle)
        # The ink flies farthest the way the blow went.
        reach = (rng.uniform(26, 34) if i % 2 else rng.uniform(48, 53)) + 8 * dx
        ray = [(64 + 4 * dx, 64 + 4 * dy), (64 + reach * dx, 64 + reach * dy)]
        stroke(sheet, ray, (13 - i % 2 * 4, 7, 3.4, 0.5), (0, 0.1, 0.35), mask)
        if i % 2:
            drop = [(64 + (reach + gap) * dx, 64 + (reach + gap) * dy) for gap in (7, 16)]
            stroke(sheet, drop, (0.6, rng.uniform(3, 5.5)), onto=mask)
    return sheet.tinted(sheet.roughen(mask, 0.4, 5))


def pennant(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 64, 96)
    top = curve([(32, 13), (42, 9), (52, 16), (63, 13)])
    bottom = curve([(62, 48), (51, 49), (42, 43), (32, 47)])
    cloth = sheet.fill([*top, (51, 30), *bottom]) * (0.93 + 0.07 * np.cos((sheet.x - 36) / 3.4))
    pole = stroke(sheet, [(32, 93), (32, 10)], (4.6, 3.6, 3.6))
    stroke(sheet, [(32, 11), (32, 1.5)], (3, 6, 0.6), onto=pole)
    stroke(sheet, [(22, 93), (42, 93)], (0.6, 3.6, 0.6), onto=pole)
    return sheet.tinted(sheet.roughen(np.maximum(cloth, pole), 0.25, 5))
