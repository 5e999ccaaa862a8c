"""A backdrop in the making, painted from far to near: each shape hides what is behind it."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from . import landscapes
from .brush import stroke
from .field import Field, Point, Rng, curve, step
from .mountain import Form
from .palette import WASH, Colour, mix
from .sheet import Sheet

FAR, MIDDLE, NEAR = 0.17, 0.34, 0.52
CRAGS, DOWNS, SPIRES = Form(1.5, 0.12, 1, 2), Form(1.9, 0.06, 1, 3), Form(2.3, 0.07, 1, 3)


class Scene:
    def __init__(self, rng: Rng) -> None:
        self.rng, self.sheet = rng, Sheet(rng, 1536, 320, 2)
        self.ink = self.sheet.blank()
        # How far the ink leans to the colour given to `picture`.
        self.tint = self.sheet.blank()
        self._mottle = 1 + 0.13 * self.sheet.noise(24, 16, 4)
        self._drift = self.sheet.noise(120, 26)

    def ridge(
        self, form: Form, foot: float, tone: float, summits: Sequence[landscapes.Summit]
    ) -> None:
        landscapes.ridge(self.sheet, self.ink, form, foot, tone, summits)

    def range(
        self, form: Form, foot: float, tone: float, count: int, height: float, half: float
    ) -> None:
        self.ridge(form, foot, tone, landscapes.row(self.rng, count, height, half))

    def cover(self, mask: Field, tone: float | Field, tint: float = 0) -> None:
        self.ink += (tone * self._mottle - self.ink) * mask
        self.tint += (tint - self.tint) * mask

    def shape(
        self, corners: Sequence[Point], tone: float | Field, edge: float = 0.5, tint: float = 0
    ) -> None:
        self.cover(self.sheet.fill(corners), tone, tint)
        if edge:
            self.line([*corners, corners[0]], (1.5, 1.1, 1.6, 1.1), edge)

    def line(
        self, path: Sequence[Point], widths: Sequence[float], tone: float, dry: float = 0
    ) -> None:
        self.lines([path], widths, tone, dry)

    def lines(
        self, paths: Sequence[Sequence[Point]], widths: Sequence[float], tone: float, dry: float = 0
    ) -> None:
        mask = self.sheet.blank()
        for path in paths:
            stroke(self.sheet, path, widths, (dry,), mask)
        np.maximum(self.ink, mask * tone * self._mottle, out=self.ink)

    def mist(self, top: float, bottom: float) -> Field:
        """1 above `top` and 0 below `bottom`, with a drifting edge."""
        return step(bottom, top, self.sheet.y + 0.12 * (bottom - top) * self._drift)

    def cloud(self, x: float, y: float, rx: float, ry: float) -> None:
        """Clouds are paper left bare."""
        reach = np.hypot((self.sheet.x - x) / rx, (self.sheet.y - y) / ry + 0.25 * self._drift)
        self.ink *= step(0.4, 1.15, reach)

    def water(self, left: float, right: float, top: float, bottom: float, count: int) -> None:
        ripples = []
        for y in np.linspace(top, bottom, count):
            x, reach = self.rng.uniform(left, right), self.rng.uniform(22, 70)
            ripples.append(curve([(x - reach, y), (x, y + self.rng.normal(0, 2)), (x + reach, y)]))
        self.lines(ripples, (0.4, 2.2, 0.4), 0.24, 0.3)

    def picture(self, colour: Colour = WASH) -> Image.Image:
        # Fences and hulls end abruptly, so they need a longer fade than hills do.
        ink = self.sheet.roughen(self.ink, 0.3, 9) * step(335, 262, self.sheet.y)
        pixels = np.array(landscapes.finish(self.sheet, ink))
        # Few levels keep the file small, and the paper's grain hides the steps.
        pixels[..., 3] = np.minimum(np.round(pixels[..., 3] / 6) * 6, 252)
        shades = np.array([mix(WASH, colour, share / 7) for share in range(8)], np.uint8)
        tint = self.tint[:: self.sheet.scale, :: self.sheet.scale]
        pixels[..., :3] = shades[np.round(tint.clip(0, 1) * 7).astype(np.intp)]
        return Image.fromarray(pixels)
