"""Paints one mountain the way a landscape painter does: wash, folds, contour, moss and trees."""

from dataclasses import dataclass

import numpy as np

from .brush import stroke
from .field import Field, noise, sample, step, wander
from .sheet import Sheet


@dataclass(frozen=True)
class Form:
    """A kind of country."""

    # The flank is exp(-distance ** roundness): 1 is a spike, 2 a bell, 4 a tower.
    roundness: float
    # How far crags break the skyline, as a share of the height.
    crags: float
    # Lower shoulders painted in front of each summit.
    shoulders: int
    # Trees to a hundred pixels of near ridge.
    trees: float


@dataclass(frozen=True)
class Mountain:
    x: float
    foot: float
    height: float
    half_width: float
    tone: float


def paint(sheet: Sheet, ink: Field, peak: Mountain, form: Form, detailed: bool) -> None:
    """Adds the mountain to `ink`, hiding what is behind it. Far ones are a bare wash."""
    rng, scale = sheet.rng, sheet.scale
    left, right = (int((peak.x + side * 2.6 * peak.half_width) * scale) for side in (-1, 1))
    columns = slice(max(left, 0), max(right, 0))
    rows = slice(max(int((peak.foot - peak.height * 1.4) * scale), 0), int(peak.foot * scale))
    x, y = sheet.x[:, columns], sheet.y[rows]
    if x.size < 8:
        return
    shape = (y.size, x.size)
    skyline = _skyline(sheet, x[0], peak, form)
    depth = y - skyline + 0.6 * noise(rng, shape, 7 * scale, 7 * scale)
    inside = step(-0.5, 0.5 if detailed else 1.5, depth)
    cloud = noise(rng, shape, 110 * scale, 30 * scale)
    rise = (peak.foot - y) / peak.height
    mist = step(0, 0.62, rise * (1 + 0.17 * cloud))

    wash = 0.36 + 0.42 * np.exp(-np.abs(depth) / (0.2 * peak.height))
    wash *= 1 + 0.13 * noise(rng, shape, 26 * scale, 34 * scale, 4)
    if detailed:
        wash += _folds(sheet, x, y, peak) * step(-2, 8, depth)
        pressure = np.clip(1.3 + 0.8 * wander(rng, x.size, 30 * scale), 0.2, 3)
        thickness = pressure * np.hypot(1, np.gradient(skyline) * scale).clip(1, 5)
        wash += 0.5 * step(1.2, 0.5, depth / thickness)
    wash *= 1 + 0.035 * noise(rng, shape, 2 * scale, 2 * scale, 1)
    hidden = inside * step(0, 0.3, rise)
    ink[rows, columns] = ink[rows, columns] * (1 - hidden) + wash * inside * mist * peak.tone
    if detailed:
        _plant(sheet, ink, x[0], skyline, peak, form)


def _skyline(sheet: Sheet, x: Field, peak: Mountain, form: Form) -> Field:
    rng, period = sheet.rng, peak.half_width * sheet.scale
    u = (x - peak.x) / peak.half_width + 0.1 * wander(rng, x.size, period * 0.6, 3)
    u *= 1 + rng.uniform(-0.2, 0.2) * np.sign(u)
    body = 0.8 * np.exp(-(np.abs(u * 1.15) ** form.roundness)) + 0.2 * np.exp(-((u / 1.5) ** 2))
    crags = 0.6 - np.abs(wander(rng, x.size, period * 0.55, 4))
    ends = step(2.6, 1.6, np.abs(x - peak.x) / peak.half_width)
    return np.asarray(peak.foot - peak.height * body * (1 + form.crags * crags) * ends)


def _folds(sheet: Sheet, x: Field, y: Field, peak: Mountain) -> Field:
    """Gullies that fan out from the summit, each hard on one side and washed out on the other."""
    rng, scale, shape = sheet.rng, sheet.scale, (y.size, x.size)
    down = (y - peak.foot) / peak.height + 1
    sway = noise(rng, shape, 45 * scale, 26 * scale, 4)
    fan = (x - peak.x + 2.0 * sway) / peak.half_width / (0.3 + 0.8 * np.clip(down, 0, 1))
    phase = np.abs(fan * 1.7 + rng.uniform(-0.3, 0.3)) + 0.16 * np.sin(fan * 4 + rng.uniform(0, 6))
    gullies = np.exp(-4 * (phase % 1)) * step(
        -0.7, 0.9, noise(rng, shape, 50 * scale, 45 * scale, 2)
    )
    fibres = sample(noise(rng, (128, 1024), 9, 30), 512 + 110 * fan, 20 + 100 * down)
    # Broken into short dry touches; unbroken, they would look like wood grain.
    fibres = fibres * step(-0.5, 0.9, noise(rng, shape, 12 * scale, 16 * scale, 4))
    shade = 0.12 * np.tanh(3 * fan)
    return np.asarray(0.5 * gullies + 0.22 * step(0.4, 1.3, fibres) + shade - 0.1)


def _plant(sheet: Sheet, ink: Field, x: Field, skyline: Field, peak: Mountain, form: Form) -> None:
    rng = sheet.rng
    ledges = np.flatnonzero(
        (skyline < peak.foot - 0.5 * peak.height) & (np.abs(np.gradient(skyline, x)) < 1.1)
    )
    if ledges.size == 0:
        return
    marks = sheet.blank()
    for spot in rng.choice(ledges, 2 + ledges.size // (22 * sheet.scale)):
        for _ in range(rng.integers(2, 5)):
            at = float(x[spot]) + rng.normal(0, 4)
            top = float(np.interp(at, x, skyline)) + rng.exponential(3)
            stroke(sheet, [(at - 1, top), (at + 1.3, top)], (rng.uniform(1.2, 2.8), 1), onto=marks)
    groves = rng.poisson(form.trees * ledges.size / sheet.scale / 250) if peak.tone > 0.45 else 0
    for spot in rng.choice(ledges, groves):
        for i in range(rng.integers(2, 4)):
            at = float(x[spot]) + i * rng.uniform(4, 7)
            root = float(np.interp(at, x, skyline)) + 2
            pine(sheet, marks, at, root, rng.uniform(9, 16) * (sheet.height / 320) ** 0.6)
    np.maximum(ink, marks * min(peak.tone * 1.35, 0.85), out=ink)


def pine(sheet: Sheet, marks: Field, x: float, root: float, tall: float) -> None:
    lean = sheet.rng.normal(0, 0.08) * tall
    stroke(sheet, [(x, root), (x + lean, root - tall)], (1.4, 0.6), onto=marks)
    for t in np.linspace(0.38, 0.92, int(tall / 3.6) + 1):
        at, y = x + lean * t, root - tall * t
        reach = tall * (1.1 - t) * sheet.rng.uniform(0.32, 0.5)
        bough = [(at - reach, y + 1.2), (at, y - 0.4), (at + reach, y + 1)]
        stroke(sheet, bough, (0.5, 1.9, 0.5), onto=marks)
