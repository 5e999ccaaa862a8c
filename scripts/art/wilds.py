"""Backdrops of open country. Each keeps its motif in the middle, for portrait."""

from PIL import Image

from .buildings import bridge, cottage, fence, flag, tent
from .field import Rng, step
from .palette import INDIGO, JADE, WASH, mix
from .scene import CRAGS, DOWNS, FAR, MIDDLE, NEAR, Scene
from .terrain import bamboo, bank, pines, willow


def xinye(rng: Rng) -> Image.Image:
    scene = Scene(rng)
    scene.range(DOWNS, 255, FAR, 5, 180, 180)
    scene.ridge(DOWNS, 305, MIDDLE, [(120, 135, 140), (1420, 125, 140)])
    for x, tall in ((430, 170), (620, 215), (930, 205), (1120, 160)):
        bamboo(scene, x, 285, tall, 5, 0.25)
    bank(scene, [(260, 312), (480, 276), (770, 284), (1060, 274), (1280, 312)], MIDDLE)
    cottage(scene, 858, 280, 44)
    cottage(scene, 742, 286, 70)
    for x, tall, count in ((530, 240, 6), (1020, 215, 5), (300, 140, 3), (1250, 130, 3)):
        bamboo(scene, x, 300, tall, count, 0.48)
    fence(scene, 590, 690, 302, 22)
    fence(scene, 810, 975, 302, 22)
    scene.tint[:] = 1
    return scene.picture(mix(WASH, JADE, 0.35))


def changban(rng: Rng) -> Image.Image:
    scene = Scene(rng)
    scene.range(DOWNS, 228, FAR, 5, 165, 190)
    scene.ridge(
        DOWNS, 292, MIDDLE, [(60, 170, 170), (290, 115, 130), (1260, 110, 130), (1480, 160, 160)]
    )
    bridge(scene, 768, 272, 215, 72)
    bank(scene, [(200, 310), (380, 262), (560, 248), (610, 280), (650, 312)], NEAR)
    bank(scene, [(890, 312), (930, 280), (980, 248), (1160, 264), (1340, 310)], NEAR)
    scene.water(690, 850, 278, 306, 8)
    for x, tall in ((485, 135), (385, 90), (1065, 120)):
        willow(scene, x, 264, tall)
    return scene.picture()


def qishan(rng: Rng) -> Image.Image:
    """Snow is paper left bare under a washed sky."""
    scene = Scene(rng)
    sheet = scene.sheet
    scene.cover(step(0, 110, sheet.y + 8 * sheet.noise(200, 60)) * scene.mist(170, 290), 0.12)
    far = [(110, 190, 140), (400, 200, 130), (730, 255, 170), (1050, 195, 130), (1400, 215, 150)]
    near = [(240, 115, 140), (530, 110, 110), (1010, 100, 120), (1290, 120, 140)]
    for foot, tone, summits in ((292, 0.42, far), (320, NEAR, near)):
        rock = Scene(rng)
        rock.ridge(CRAGS, foot, tone, summits)
        body = step(0.004, 0.04, rock.ink)
        # Only the darkest strokes show through the snow.
        scene.cover(body, rock.ink * (0.06 + 0.7 * step(0.4 * tone, 1.1 * tone, rock.ink)))
    for x, half in ((705, 26), (835, 28), (768, 38)):
        tent(scene, x, 294, half, 0.44)
    flag(scene, 805, 270, 70)
    pines(
        scene,
        [
            (x, 298 + rng.normal(0, 3))
            for x in (140, 165, 400, 590, 615, 640, 900, 926, 1150, 1400, 1425)
        ],
        42,
    )
    flakes = [[(x, y), (x - 1, y + 1)] for x, y in rng.uniform((4, 20), (1532, 260), (380, 2))]
    snow = Scene(rng)
    snow.lines(flakes, (4.6,), 1)
    scene.ink *= 1 - snow.ink.clip(0, 1)
    scene.tint[:] = 1
    return scene.picture(mix(WASH, INDIGO, 0.4))
