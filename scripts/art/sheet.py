"""A supersampled sheet to paint masks on. Coordinates are pixels of the finished picture."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from .field import Field, Point, Rng, arc, noise, sample
from .palette import WHITE, Colour


class Sheet:
    def __init__(self, rng: Rng, width: int, height: int, scale: int = 4) -> None:
        self.rng, self.width, self.height, self.scale = rng, width, height, scale
        self.shape = (height * scale, width * scale)
        self.x: Field = (np.arange(width * scale, dtype=np.float32)[None, :] + 0.5) / scale
        self.y: Field = (np.arange(height * scale, dtype=np.float32)[:, None] + 0.5) / scale
        self._premultiplied = np.zeros((4, *self.shape), np.float32)

    def blank(self) -> Field:
        return np.zeros(self.shape, np.float32)

    def noise(self, across: float, down: float | None = None, octaves: int = 3) -> Field:
        down = down or across
        return noise(self.rng, self.shape, across * self.scale, down * self.scale, octaves)

    def radius(self, x: float, y: float) -> Field:
        return np.asarray(np.hypot(self.x - x, self.y - y))

    def fill(self, *outlines: Sequence[Point]) -> Field:
        image = Image.new("L", self.shape[::-1])
        draw = ImageDraw.Draw(image)
        for outline in outlines:
            draw.polygon([(x * self.scale, y * self.scale) for x, y in outline], fill=1)
        return np.array(image, np.float32)

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Field:
        return self.fill(arc((x, y), rx, ry or rx, 0, 360))

    def blur(self, mask: Field, radius: float) -> Field:
        image = Image.fromarray((np.clip(mask, 0, 1) * 255).astype(np.uint8))
        blurred = image.filter(ImageFilter.GaussianBlur(radius * self.scale))
        return np.asarray(blurred, np.float32) / 255

    def roughen(self, mask: Field, by: float, period: float = 6) -> Field:
        """Shakes a mask's edges, as paper does to wet ink."""
        x, y = self.x + by * self.noise(period), self.y + by * self.noise(period)
        return sample(mask, x * self.scale, y * self.scale)

    def paint(self, mask: Field, colour: Colour) -> None:
        cover = np.clip(mask, 0, 1).astype(np.float32)
        for channel, value in zip(self._premultiplied, (*colour, 255), strict=True):
            channel += (value - channel) * cover

    def picture(self, tremor: float = 0) -> Image.Image:
        """What was painted, with every edge shaken alike by `tremor` pixels."""
        x = (self.x + tremor * self.noise(7)) * self.scale
        y = (self.y + tremor * self.noise(7)) * self.scale
        small = np.dstack([self._shrink(sample(c, x, y)) for c in self._premultiplied])
        return _image(_bleed(small), small[..., 3])

    def tinted(self, mask: Field, colour: Colour = WHITE) -> Image.Image:
        """One colour everywhere, with the mask as its alpha."""
        alpha = self._shrink(np.clip(mask, 0, 1)) * 255
        return _image(np.full((*alpha.shape, 3), colour, np.float32), alpha)

    def _shrink(self, field: Field) -> Field:
        return np.asarray(Image.fromarray(field.astype(np.float32)).reduce(self.scale))


def _bleed(premultiplied: Field) -> Field:
    """Straight colour, spread under the clear pixels so that filtering finds no black there."""
    alpha = premultiplied[..., 3:]
    known = alpha >= 0.5
    colour = premultiplied[..., :3] * 255 / np.maximum(alpha, 0.5) * known
    for _ in range(8):
        padded = np.pad(np.dstack([colour, known]), ((1, 1), (1, 1), (0, 0)))
        near = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
        colour = np.where(known, colour, near[..., :3] / np.maximum(near[..., 3:], 1))
        known = known | (near[..., 3:] > 0)
    return np.where(known, colour, colour[known[..., 0]].mean(axis=0))


def _image(colour: Field, alpha: Field) -> Image.Image:
    return Image.fromarray(np.dstack([colour, alpha]).round().clip(0, 255).astype(np.uint8))
