"""Backdrops of walls, camps and towers. Each keeps its motif in the middle, for portrait."""

import numpy as np
from PIL import Image

from .buildings import fence, flag, gate, lantern, ship, storeys, tent, wall
from .field import Rng, arc, box, curve, step
from .mountain import Form
from .palette import GOLD, INDIGO, VERMILION, WASH, mix
from .scene import CRAGS, DOWNS, FAR, MIDDLE, NEAR, SPIRES, Scene
from .terrain import bank, bare_tree, cliff

# Kept dull, since bright red marks the player's side.
RUST = mix(WASH, VERMILION, 0.4)


def hulao(rng: Rng) -> Image.Image:
    scene = Scene(rng)
    scene.range(CRAGS, 262, FAR, 7, 215, 120)
    scene.ridge(
        CRAGS, 300, MIDDLE, [(90, 200, 130), (290, 230, 110), (1260, 215, 120), (1470, 190, 120)]
    )
    wall(scene, 540, 1000, 216, 310)
    storeys(scene, 768, 192, 58, 54, 2)
    wall(scene, 678, 858, 194, 312)
    gate(scene, 768, 308, 27, 80)
    for x in (640, 886):
        flag(scene, x, 210, 62)
    scene.ridge(Form(2.2, 0.1, 1, 3), 318, 0.47, [(500, 262, 92), (1040, 240, 92)])
    scene.ridge(CRAGS, 318, NEAR, [(190, 110, 110), (1340, 120, 110)])
    return scene.picture(RUST)


def xuzhou(rng: Rng) -> Image.Image:
    scene = Scene(rng)
    scene.range(DOWNS, 240, FAR, 5, 160, 190)
    for x, half, count in ((560, 26, 2), (622, 30, 1), (905, 30, 1), (975, 18, 3)):
        storeys(scene, x, 226, half, 32, count)
    scene.ink *= 1 - 0.3 * step(420, 300, np.abs(scene.sheet.x - 768))
    wall(scene, 200, 1340, 234, 304)
    for x, half, count in ((440, 30, 1), (768, 72, 2), (1096, 30, 1)):
        storeys(scene, x, 216, half, 46, count)
        wall(scene, x - half * 1.5, x + half * 1.5, 218, 308)
    for x, half, tall in ((710, 12, 48), (768, 19, 64), (826, 12, 48)):
        gate(scene, x, 304, half, tall)
    scene.ridge(DOWNS, 318, 0.46, [(150, 130, 130), (1390, 135, 130)])
    return scene.picture(RUST)


def guandu(rng: Rng) -> Image.Image:
    scene = Scene(rng)
    scene.range(DOWNS, 232, FAR, 5, 135, 190)
    scene.ridge(DOWNS, 300, MIDDLE, [(110, 120, 150), (1440, 130, 150)])
    for x in (330, 410, 535, 660, 880, 1000, 1130, 1210):
        tent(scene, x, 240 + rng.normal(0, 3), 27, 0.28)
    for x, tall in ((365, 100), (545, 135), (675, 175), (858, 185), (985, 130), (1165, 105)):
        flag(scene, x, 280, tall)
    legs = [[(440 + side * 24, 285), (440 + side * 14, 160)] for side in (-1, 1)]
    braces = [
        [(440 - side * 17, y - 38), (440 + side * 20, y)] for side in (-1, 1) for y in (204, 246)
    ]
    scene.lines([*legs, *braces], (2.6, 2), 0.44)
    storeys(scene, 440, 162, 20, 38, 1)
    for x, half in ((605, 48), (930, 48), (1070, 42), (768, 74)):
        tent(scene, x, 284, half, NEAR)
    fence(scene, 270, 680, 302, 24)
    fence(scene, 860, 1270, 302, 24)
    return scene.picture(RUST)


def fancheng(rng: Rng) -> Image.Image:
    """The city under the flood of the Han river, in rain."""
    scene = Scene(rng)
    scene.range(DOWNS, 225, FAR, 6, 125, 150)
    scene.ridge(DOWNS, 262, MIDDLE, [(140, 100, 120), (1400, 110, 120)])
    rain = [[(x, y), (x - 16, y + 44)] for x, y in rng.uniform((30, 30), (1530, 170), (130, 2))]
    scene.lines(rain, (0.4, 1.5, 0.5), 0.16)
    wall(scene, 500, 860, 222, 275)
    storeys(scene, 670, 206, 46, 46, 2)
    wall(scene, 600, 740, 208, 280)
    gate(scene, 670, 280, 20, 52)
    ship(scene, 975, 252, 58, 0.48)
    ship(scene, 385, 246, 38, 0.36)
    sheet = scene.sheet
    for i, y in enumerate((258, 275, 292)):
        phase = sheet.x / (24 + 3 * i) + i * 2 + 0.4 * sheet.noise(110, 400, 2)
        depth = sheet.y - y + 15 * (1 - np.abs(np.sin(phase))) ** 1.3
        swell = step(-1.6, 0.8, sheet.noise(170, 400, 1)) * step(900, 350, np.abs(sheet.x - 768))
        wash = 0.22 * step(26, 0, depth) + 0.24 * step(3, 1, depth)
        scene.cover(step(-0.5, 0.5, depth), wash * swell, 1)
    return scene.picture(mix(WASH, INDIGO, 0.5))


def wuzhang(rng: Rng) -> Image.Image:
    """Zhuge Liang's seven lamps on the plateau, under the falling star."""
    scene = Scene(rng)
    scene.range(CRAGS, 262, FAR, 7, 135, 140)
    cliff(scene, [(-60, 305), (-30, 222), (230, 226), (262, 254), (330, 305)], 305, MIDDLE, 0.5)
    cliff(scene, [(1200, 305), (1290, 228), (1560, 216), (1590, 305)], 305, MIDDLE, 0.5)
    plateau = [
        (330, 320),
        (400, 262),
        (440, 256),
        (466, 214),
        (770, 210),
        (1066, 214),
        (1095, 252),
        (1140, 260),
        (1210, 320),
    ]
    cliff(scene, plateau, 320, 0.44, 0.6)
    tent(scene, 640, 212, 54, NEAR)
    flag(scene, 560, 214, 115)
    for i, tall in enumerate((44, 50, 42, 36, 24, 28, 44)):
        x = 735 + 34 * i
        lantern(scene, x, 214, tall + 20)
    bare_tree(scene, 1020, 216, 95)
    bare_tree(scene, 150, 228, 60)
    scene.line(curve([(640, 28), (750, 42), (850, 84)]), (0.4, 2, 5), 0.22, 0.3)
    star = [
        (856 + r * np.cos(i * np.pi / 4), 87 + r * np.sin(i * np.pi / 4))
        for i, r in enumerate((15, 4.5) * 4)
    ]
    scene.shape(star, 0.55, 0, 1)
    return scene.picture(mix(WASH, GOLD, 0.55))


def tower(rng: Rng) -> Image.Image:
    scene = Scene(rng)
    scene.ridge(
        SPIRES,
        262,
        FAR,
        [(x, rng.uniform(130, 200), 62) for x in (70, 250, 420, 570, 980, 1130, 1310, 1480)],
    )
    scene.ridge(
        SPIRES, 305, MIDDLE, [(160, 170, 75), (470, 150, 70), (1070, 140, 72), (1380, 180, 78)]
    )
    scene.shape(box(706, 284, 830, 300), 0.24, 0.4)
    storeys(scene, 768, 284, 50, 35, 7, 0.88)
    scene.lines(
        [
            [(768, 40), (768, 8)],
            *([(762 + i, 33 - 6 * i), (774 - i, 33 - 6 * i)] for i in range(3)),
        ],
        (2.6, 2),
        0.55,
    )
    bank(scene, [(590, 318), (690, 292), (850, 292), (950, 318)], MIDDLE)
    for x, y in ((300, 235), (700, 306), (880, 300), (1220, 228)):
        scene.cloud(x, y, 210, 24)
    for x, y, size in (
        (668, 222, 1.15),
        (872, 160, 1.0),
        (650, 98, 0.75),
        (950, 262, 0.95),
        (500, 262, 0.8),
        (250, 120, 0.7),
        (1270, 110, 0.7),
    ):
        _scroll_cloud(scene, x, y, size)
    return scene.picture(RUST)


def _scroll_cloud(scene: Scene, x: float, y: float, size: float) -> None:
    sheet, lobes = scene.sheet, ((-42, 15), (-14, 26), (20, 20), (46, 12))
    puffs = [
        arc((x + dx * size, y - r * size * 0.3), r * size * 1.2, r * size * 0.85, 0, 360)
        for dx, r in lobes
    ]
    body = sheet.fill(*puffs, arc((x, y + 3 * size), 100 * size, 7 * size, 0, 360))
    rim = 0.2 * (1 - sheet.blur(body, 6)) + 0.7 * (1 - sheet.blur(body, 1.3))
    scene.cover(body, (0.02 + rim) * step(y + 16 * size, y - 6 * size, sheet.y))
    turns = np.linspace(0, 1, 40)
    curls = [
        [
            (
                x + size * (dx + r * 0.85 * t * np.cos(8 * t)),
                y - size * r * (0.35 + 0.6 * t * np.sin(8 * t)),
            )
            for t in turns
        ]
        for dx, r in lobes[1:3]
    ]
    scene.lines(curls, (1.8, 1.6, 0.5), 0.28)
