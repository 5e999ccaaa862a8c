"""Ground and what grows on it: cliffs, banks, bamboo and trees."""

from collections.abc import Sequence

import numpy as np

from .field import Point, curve, step
from .mountain import pine
from .scene import Scene


def cliff(
    scene: Scene, skyline: Sequence[Point], foot: float, tone: float, tint: float = 0
) -> None:
    """A rock face in axe-cut strokes. The skyline starts and ends at the foot."""
    sheet = scene.sheet
    body = sheet.roughen(sheet.roughen(sheet.fill(skyline), 3.5, 34), 0.8, 8)
    joints = sheet.x / 34 + 0.75 * sheet.noise(60, 130, 2) + 0.06 * sheet.noise(30, 12)
    cuts = np.exp(-2.6 * (joints * 0.9 % 1)) * step(-0.9, 0.8, sheet.noise(50, 45, 2))
    rim = 0.75 * (1 - sheet.blur(body, 14)) + 1.5 * (1 - sheet.blur(body, 1.3))
    top = min(y for _, y in skyline)
    wash = (0.28 + 0.6 * cuts + rim) * scene.mist(foot - 0.5 * (foot - top), foot)
    scene.cover(body * step(foot, foot - 30, sheet.y), tone * wash, tint)


def bank(scene: Scene, skyline: Sequence[Point], tone: float) -> None:
    """Low ground, washed out downwards and at both ends."""
    sheet, (xs, ys) = scene.sheet, np.array(curve(skyline)).T
    left, right = xs[0], xs[-1]
    depth = sheet.y - np.interp(sheet.x, xs, ys) + sheet.noise(26)
    ends = step(left, left + 30, sheet.x) * step(right, right - 30, sheet.x)
    wash = 0.6 * step(38, -6, depth) + 0.5 * step(2.6, 1, depth)
    scene.cover(step(-0.5, 0.5, depth) * ends, tone * wash)


def pines(scene: Scene, roots: Sequence[Point], tall: float) -> None:
    marks = scene.sheet.blank()
    for x, y in roots:
        pine(scene.sheet, marks, x, y, tall * scene.rng.uniform(0.75, 1.2))
    np.maximum(scene.ink, 0.58 * marks, out=scene.ink)


def bamboo(scene: Scene, x: float, foot: float, tall: float, count: int, tone: float) -> None:
    rng, joints, leaves = scene.rng, [], []
    for place in np.linspace(-1, 1, count):
        root, height = x + place * count * 7 + rng.normal(0, 4), tall * rng.uniform(0.7, 1)
        lean = place * 26 + rng.normal(6, 10)
        nodes = [(root + lean * t * t, foot - height * t) for t in np.linspace(0, 1, 8)]
        joints += [[(nodes[i][0], nodes[i][1] - 4), nodes[i + 1]] for i in range(7)]
        for at, y in nodes[4:]:
            side = rng.choice((-1, 1))
            at, y = at + side * rng.uniform(0, 9), y + rng.normal(0, 4)
            for angle in np.linspace(-0.2, 1.4, 4) + rng.normal(0, 0.2, 4):
                reach = rng.uniform(17, 29)
                leaves.append(
                    [(at, y), (at + side * reach * np.cos(angle), y + reach * np.sin(angle))]
                )
    scene.lines(joints, (3.4, 2.3, 2.3, 3.2), tone * 0.85)
    scene.lines(leaves, (0.6, 4, 3, 0.4), tone)


def willow(scene: Scene, x: float, foot: float, tall: float) -> None:
    rng, fork, fronds = scene.rng, (x + 4, foot - tall * 0.55), []
    for spread in np.linspace(-0.5, 0.5, 20) * tall:
        top = foot - tall * rng.uniform(0.8, 1.15) + abs(spread) * 0.35
        tip = (x + spread + 5, foot - tall * rng.uniform(0.15, 0.45))
        fronds.append(curve([fork, (x + spread * 0.35, top), (x + spread, top + 6), tip]))
    scene.lines(fronds, (0.8, 1.2, 2, 0.5), 0.32, 0.25)
    scene.line(
        curve([(x - 4, foot), (x + 7, foot - tall * 0.25), (x - 3, fork[1] + 9), fork]),
        (8, 5, 3),
        0.52,
        0.25,
    )


def bare_tree(scene: Scene, x: float, foot: float, tall: float) -> None:
    rng, tips = scene.rng, [(x, foot, 0.0)]
    for level in range(5):
        reach, limbs, grown = tall * 0.33 * 0.74**level, [], []
        for at, y, heading in tips:
            for turn in (-0.5, 0.5) if level else (0,):
                angle = heading + turn + rng.normal(0, 0.2)
                end = (at + reach * np.sin(angle), y - reach * np.cos(angle))
                knee = ((at + end[0]) / 2 + rng.normal(0, 2), (y + end[1]) / 2)
                limbs.append([(at, y), knee, end])
                grown.append((*end, angle * 0.85))
        scene.lines(limbs, (5.5 * 0.66**level, 4 * 0.66**level), 0.52)
        tips = grown
