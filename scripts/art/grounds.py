"""What everything else lies on: the paper, and the grass of the field."""

import numpy as np
from PIL import Image, ImageDraw

from .field import Field, Rng
from .palette import PAPER

SIDE = 384


def _tiling_noise(rng: Rng, across: float, down: float) -> Field:
    # Filtering in the frequency domain wraps round, so the tile has no seam.
    fy, fx = np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE)[None, :]
    spectrum = np.fft.rfft2(rng.standard_normal((SIDE, SIDE)))
    field = np.fft.irfft2(spectrum * np.exp(-((fx * across) ** 2) - (fy * down) ** 2))
    return np.asarray((field - field.mean()) / field.std())


def _fibres(rng: Rng, count: int, longest: int) -> Field:
    scale = 3
    side = SIDE * scale
    image = Image.new("L", (side, side))
    draw = ImageDraw.Draw(image)
    for _ in range(count):
        turns = rng.normal(rng.normal(0, 0.06), 0.16, rng.integers(4, longest))
        heading = rng.uniform(0, 2 * np.pi) + np.cumsum(turns)
        steps = np.column_stack([np.cos(heading), np.sin(heading)]) * 2 * scale
        path = rng.uniform(0, side, 2) + np.cumsum(steps, axis=0)
        strength = int(rng.integers(70, 255))
        for shift in np.ndindex(3, 3):
            wrapped = path + (np.array(shift) - 1) * side
            draw.line(wrapped.ravel().tolist(), fill=strength, width=2)
    return np.asarray(image.reduce(scale), np.float32) / 255


def paper(rng: Rng) -> Image.Image:
    tone = 0.6 * _tiling_noise(rng, 70, 70) + 0.6 * _tiling_noise(rng, 16, 16)
    tone += 0.7 * _tiling_noise(rng, 14, 1.5) + 1.0 * _tiling_noise(rng, 1.5, 1.5)
    tone += 8 * _fibres(rng, 500, 20) - 11 * _fibres(rng, 170, 14)
    # Whole steps of tone keep the file small; blue moves most, so that fibres look warm.
    rgb = np.array(PAPER) + (tone - tone.mean()).round()[..., None] * np.array([1, 1, 1.3])
    return Image.fromarray(rgb.round().clip(0, 255).astype(np.uint8)).convert("RGBA")
