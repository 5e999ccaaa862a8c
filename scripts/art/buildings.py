"""What people have built, as small as it stands in a landscape."""

import numpy as np

from .field import Point, arc, box, curve, step
from .scene import Scene


def roof(scene: Scene, x: float, eave: float, half: float, rise: float) -> None:
    tip, top = eave - rise * 0.4, eave - rise
    slope = curve([(0.5 * half, top), (0.68 * half, eave - rise * 0.25), (half, tip)])
    side = [*slope, *curve([(half, tip), (0.85 * half, eave), (0.5 * half, eave)])]
    scene.shape([*((x + dx, y) for dx, y in side), *((x - dx, y) for dx, y in side[::-1])], 0.42)


def storeys(
    scene: Scene, x: float, foot: float, half: float, tall: float, count: int, taper: float = 0.8
) -> None:
    for i in range(count):
        reach, floor = half * taper**i, foot - tall * i
        top = floor - tall * 0.6
        scene.shape(box(x - reach, top, x + reach, floor), 0.1, 0.4, 0.7)
        posts = np.linspace(x - reach, x + reach, 6)
        scene.lines([[(at, top), (at, floor)] for at in posts], (2,), 0.42)
        scene.shape(box(posts[2], top, posts[3], floor), 0.42, 0, 0.7)
        roof(scene, x, top, reach * 1.55, tall * 0.44)


def wall(scene: Scene, left: float, right: float, top: float, foot: float) -> None:
    sheet, crest = scene.sheet, list[Point]()
    edges, gap = np.linspace(left, right, int((right - left) / 17), retstep=True)
    for x in edges[:-1]:
        crest += [(x, top), (x, top - 7), (x + gap * 0.6, top - 7), (x + gap * 0.6, top)]
    face = [(left - 8, foot), *crest, (right, top), (right + 8, foot)]
    wash = 0.27 * scene.mist(top - 10, foot + 12)
    scene.shape(face, wash, 0)
    scene.line([(left - 5, foot - 18), *face[1:-1], (right + 5, foot - 18)], (1.3,), 0.44)
    bricks = []
    for y in np.arange(top + 9, foot - 16, 9):
        for x in scene.rng.uniform(left, right - 24, int((right - left) / 55)):
            bricks.append([(x, y), (x + 24, y)])
    scene.lines(bricks, (0.6, 1.4, 0.6), 0.3)
    scene.ink *= 1 - sheet.fill(face) * step(foot - 16, foot, sheet.y)


def gate(scene: Scene, x: float, foot: float, half: float, tall: float) -> None:
    opening = [
        (x - half, foot),
        *arc((x, foot - tall + half), half, half, 180, 360),
        (x + half, foot),
    ]
    scene.shape(opening, 0.52 * scene.mist(foot - tall * 0.7, foot + 4), 0)


def flag(scene: Scene, x: float, foot: float, tall: float) -> None:
    top, fly = foot - tall + 4, 14 + tall * 0.24
    tip = (x + fly, top + fly * scene.rng.uniform(0.2, 0.4))
    upper = curve([(x, top), (x + fly * 0.35, top - 3), (x + fly * 0.6, top + fly * 0.3), tip])
    lower = curve(
        [
            tip,
            (x + fly * 0.6, top + fly * 0.6),
            (x + fly * 0.3, top + fly * 0.45),
            (x, top + fly * 0.62),
        ]
    )
    scene.shape([*upper, *lower], 0.38, 0, 1)
    scene.line([(x, foot), (x, foot - tall)], (2, 1.3), 0.52)


def lantern(scene: Scene, x: float, foot: float, tall: float) -> None:
    top = foot - tall
    scene.line([(x - 13, foot), (x - 13, top + 3), (x, top), (x, top + 7)], (2.2, 1.3), 0.48)
    scene.shape(arc((x, top + 16), 7.5, 9, 0, 360), 0.3, 0.42, 1)
    scene.line([(x, top + 25), (x, top + 33)], (2.4, 0.6), 0.42)


def tent(scene: Scene, x: float, foot: float, half: float, tone: float) -> None:
    eave, top = foot - half * 0.5, foot - half * 1.2
    shade = tone * (0.1 + 0.35 * step(x - half * 0.4, x + half, scene.sheet.x))
    scene.shape(
        [(x - half, foot), (x - half * 0.9, eave), (x + half * 0.9, eave), (x + half, foot)],
        shade,
        tone * 0.8,
    )
    left, right = (
        curve(
            [(x, top), (x + side * half * 0.4, eave - half * 0.25), (x + side * half * 1.05, eave)]
        )
        for side in (-1, 1)
    )
    scene.shape([*left[::-1], *right], shade + tone * 0.15, tone)
    scene.lines(
        [[(x, top - 5), (x, top), (x + share * half, eave)] for share in (-0.35, 0.35)],
        (1.2,),
        tone * 0.8,
    )
    scene.shape([(x - half * 0.24, foot), (x, eave), (x + half * 0.24, foot)], tone * 0.9, 0)


def fence(scene: Scene, left: float, right: float, foot: float, tall: float) -> None:
    rng = scene.rng
    stakes = [
        [(x, foot), (x + rng.normal(0, 1), foot - tall * rng.uniform(0.8, 1.1))]
        for x in np.arange(left, right, 7)
    ]
    scene.lines(stakes, (1, 2.6, 1.2), 0.42)
    scene.line([(left, foot - tall * 0.55), (right, foot - tall * 0.5)], (1.4,), 0.42)


def cottage(scene: Scene, x: float, foot: float, half: float) -> None:
    eave, top = foot - half * 0.62, foot - half * 1.3
    scene.shape(box(x - half, eave, x + half, foot), 0.05, 0.44)
    scene.shape(box(x - half * 0.55, eave + half * 0.16, x - half * 0.2, foot), 0.42, 0)
    scene.shape(arc((x + half * 0.45, foot - half * 0.3), half * 0.16, half * 0.16, 0, 360), 0.26)
    corners = [
        (-1.35, eave + 3),
        (-0.95, eave - half * 0.3),
        (-0.7, top),
        (0, top + 3),
        (0.7, top),
        (0.95, eave - half * 0.3),
        (1.35, eave + 3),
    ]
    scene.shape([(x + share * half, y) for share, y in corners], 0.22, 0.42, 1)
    straws = [
        [
            (x + u * half * 0.75, top + scene.rng.uniform(4, 22)),
            (x + u * half * 1.28, eave + scene.rng.uniform(2, 8)),
        ]
        for u in np.linspace(-1, 1, int(half * 0.6))
    ]
    scene.lines(straws, (0.5, 1.5, 0.7), 0.42, 0.25)


def ship(scene: Scene, x: float, water: float, half: float, tone: float) -> None:
    def placed(*points: Point) -> list[Point]:
        return [(x + dx * half, water - dy * half) for dx, dy in points]

    for mast, tall in ((-0.45, 1.25), (0.2, 1.7)):
        wide = tall * 0.3
        leech = curve(
            placed((mast - wide * 0.5, tall), (mast - wide, tall * 0.7), (mast - wide * 0.8, 0.52))
        )
        scene.shape(
            [*leech, *placed((mast + 0.14, 0.5), (mast + 0.12, tall * 0.88))],
            tone * 0.25,
            tone * 0.8,
        )
        battens = [
            placed((mast - wide * 0.8, y + 0.04), (mast + 0.12, y))
            for y in np.linspace(0.64, tall * 0.76, 4)
        ]
        scene.lines([*battens, placed((mast, 0.2), (mast, tall + 0.12))], (1.4,), tone)
    scene.shape(placed((-0.6, 0.15), (-0.6, 0.4), (0.35, 0.4), (0.35, 0.15)), tone * 0.3, tone)
    scene.lines(
        [placed((at, 0.27), (at, 0.33)) for at in np.linspace(-0.48, 0.24, 6)], (2.6,), tone
    )
    deck = curve(placed((-1, 0.42), (-0.6, 0.18), (0.6, 0.16), (1.05, 0.36)))
    scene.shape([*deck, *placed((0.75, 0), (-0.78, 0))], tone * 0.8, tone)
    scene.lines(
        [placed((at, 0.08), (at - 0.12, -0.1)) for at in np.linspace(-0.5, 0.6, 7)],
        (1.2,),
        tone * 0.8,
    )


def bridge(scene: Scene, x: float, water: float, half: float, rise: float) -> None:
    deck = [
        (x + u * half, water - 16 - rise * np.cos(u * np.pi / 2) ** 1.4)
        for u in np.linspace(-0.99, 0.99, 25)
    ]
    arches = [
        arc((x + at * half, water), wide * half, tall * rise, 180, 360)
        for at, wide, tall in ((-0.5, 0.14, 0.55), (0, 0.25, 0.98), (0.5, 0.14, 0.55))
    ]
    body = scene.sheet.fill([(x - half, water), *deck, (x + half, water)])
    scene.cover(body, 0.02)
    scene.cover(body * (1 - scene.sheet.fill(*arches)), 0.27 * scene.mist(water - rise, water + 40))
    scene.lines([deck, *arches], (2, 3.4, 2), 0.52, 0.2)
    rail = [(at, y - 12) for at, y in deck]
    scene.lines([rail, *([(at, y), (at, y - 16)] for at, y in deck)], (2,), 0.48)
    scene.lines(
        [[(at, water + 5 + (water - y) * 0.35) for at, y in arch] for arch in arches],
        (3,),
        0.15,
        0.45,
    )
