"""Backdrops of sheer cliffs. Each keeps its motif in the middle, for portrait."""

import numpy as np
from PIL import Image

from .buildings import ship, storeys
from .field import Rng, curve
from .palette import VERMILION, WASH, mix
from .scene import DOWNS, FAR, MIDDLE, NEAR, SPIRES, Scene
from .terrain import cliff, pines


def red_cliffs(rng: Rng) -> Image.Image:
    scene = Scene(rng)
    scene.range(DOWNS, 228, FAR, 6, 115, 140)
    cliff(
        scene,
        [(-70, 280), (-20, 130), (120, 108), (200, 134), (300, 100), (380, 280)],
        280,
        0.3,
        0.7,
    )
    cliff(
        scene,
        [(1220, 268), (1290, 172), (1370, 160), (1410, 128), (1560, 120), (1600, 268)],
        268,
        0.32,
        0.7,
    )
    cliff(
        scene,
        [(560, 272), (590, 100), (690, 112), (712, 160), (740, 175), (770, 272)],
        272,
        0.34,
        1,
    )
    cliff(
        scene,
        [
            (230, 305),
            (300, 170),
            (360, 140),
            (400, 72),
            (510, 46),
            (612, 56),
            (604, 120),
            (630, 180),
            (622, 230),
            (660, 305),
        ],
        305,
        0.48,
        1,
    )
    pines(scene, [(490, 54), (506, 50), (580, 56), (665, 111), (1440, 129)], 22)
    scene.water(560, 1400, 250, 304, 26)
    for x in (900, 1040, 1150):
        ship(scene, x, 240, 34, 0.28)
    for x, half in ((700, 58), (850, 68), (1005, 58)):
        ship(scene, x, 286, half, NEAR)
    chains = [curve([(x, 266), (x + 14, 282), (x + 30, 263)]) for x in (756, 918)]
    scene.lines(chains, (2,), NEAR)
    return scene.picture(mix(WASH, VERMILION, 0.42))


def xichuan(rng: Rng) -> Image.Image:
    """The plank road into Shu."""
    scene = Scene(rng)
    scene.range(SPIRES, 270, FAR, 10, 240, 70)
    scene.ridge(
        SPIRES, 310, MIDDLE, [(90, 220, 85), (290, 180, 80), (1270, 200, 80), (1460, 230, 85)]
    )
    cliff(
        scene,
        [
            (390, 320),
            (440, 190),
            (470, 96),
            (540, 40),
            (640, 26),
            (706, 56),
            (722, 170),
            (700, 320),
        ],
        325,
        0.33,
    )
    cliff(
        scene,
        [
            (850, 320),
            (836, 170),
            (858, 50),
            (930, 22),
            (1020, 48),
            (1080, 120),
            (1110, 210),
            (1170, 320),
        ],
        325,
        0.33,
    )
    xs = np.arange(410, 1090, 10)
    ys = np.interp(
        xs, (410, 520, 600, 715, 780, 845, 930, 1090), (246, 222, 180, 166, 174, 160, 128, 122)
    )
    road = list(zip(xs.tolist(), ys.tolist(), strict=True))
    # Mist behind the road keeps it from being lost among the rock's strokes.
    halo = scene.sheet.fill(
        [*((x, y - 20) for x, y in road), *((x, y + 14) for x, y in road[::-1])]
    )
    scene.ink *= 1 - 0.7 * scene.sheet.blur(halo, 7)
    scene.line(road, (5,), 0.55, 0.15)
    scene.lines(
        [[(x, y - 14) for x, y in road], *([(x, y), (x, y - 17)] for x, y in road[::2])],
        (1.8,),
        0.5,
    )
    props = [[(x - 12, y + 4), (x, y + 32), (x + 8, y)] for x, y in road[2::4] if not 715 < x < 850]
    scene.lines(props, (2.6, 1.8, 2.6), 0.48)
    storeys(scene, 985, 123, 22, 40, 1)
    pines(scene, [(560, 40), (578, 36), (690, 52), (900, 34), (915, 30)], 21)
    scene.ridge(SPIRES, 320, NEAR, [(330, 100, 70), (1200, 110, 70)])
    return scene.picture()


def yiling(rng: Rng) -> Image.Image:
    """The Yangtze leaving its gorges."""
    scene = Scene(rng)
    scene.range(SPIRES, 225, 0.13, 9, 165, 85)
    for gap, top, foot, tone in ((16, 100, 232, 0.2), (80, 62, 268, 0.32), (200, 34, 318, 0.46)):
        for side in (-1, 1):
            face = [
                (0, foot),
                (22, foot - 50),
                (30, top + 70),
                (58, top + 48),
                (70, top + 10),
                (140, top),
                (210, top + 34),
                (270, top + 40),
                (330, foot - 110),
                (460, foot),
            ]
            skyline = [
                (768 + side * (gap + dx + rng.normal(0, 7)), y + rng.normal(0, 7)) for dx, y in face
            ]
            cliff(scene, skyline, foot, tone)
    scene.ridge(
        SPIRES, 316, 0.42, [(50, 210, 100), (220, 140, 85), (1330, 150, 85), (1500, 220, 100)]
    )
    current = [
        curve(
            [
                (768 + lane * 8, 226),
                (745 + lane * 30, 246),
                (800 + lane * 58, 270),
                (750 + lane * 95, 306),
            ]
        )
        for lane in np.linspace(-1.6, 1.6, 5)
    ]
    scene.lines(current, (1, 4, 7, 2), 0.09, 0.4)
    scene.water(640, 900, 244, 300, 12)
    ship(scene, 790, 240, 22, 0.34)
    ship(scene, 725, 286, 42, NEAR)
    return scene.picture()
