"""The campaign's map. The game draws towns, roads and names over it."""

import csv
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from . import geography, mountain
from .brush import stroke
from .field import Field, Point, Rng, curve, sample, step, wander
from .palette import GOLD, INDIGO, INK, JADE, PAPER, WASH, mix
from .sheet import Sheet

TABLE = Path(__file__).parents[2] / "numeric" / "commanderies.csv"
# Pixels to a map unit.
ZOOM = 1.5
# Thin indigo turns grey on the yellow paper, so the water's is bluer.
SEA = (0x24, 0x62, 0x9C)
PEAKS = mountain.Form(1.7, 0.13, 0, 0)


def realm(rng: Rng) -> Image.Image:
    sheet = Sheet(rng, 1500, 1350, 2)
    inset = np.minimum(
        np.minimum(sheet.x, sheet.width - sheet.x), np.minimum(sheet.y, sheet.height - sheet.y)
    )
    fade = step(6, 75, inset + 7 * sheet.noise(90)) * step(0, 16, inset)
    away = _from_towns(sheet)
    quiet = fade * (0.1 + 0.9 * step(28, 44, away))
    mottle = 1 + 0.16 * sheet.noise(70, 40, 4)

    shore = [*_trace(rng, geography.COAST, 2.2), (1600, 1400)]
    sea = sheet.fill(shore)
    lakes = sheet.fill(*(_lake(rng, *lake) for lake in geography.LAKES))
    yellow = _rivers(sheet, [(geography.YELLOW_RIVER, 8.5)]) * (1 - sea)
    water = np.maximum(np.maximum(sea, lakes), _rivers(sheet, geography.RIVERS) * (1 - yellow))
    dry = 1 - np.maximum(water, yellow)

    hills = _ranges(sheet) * quiet * step(0.3, 0.02, sheet.blur(1 - dry, 4))
    trunks, crowns = _woods(sheet, dry * (away > 40) * (hills < 0.05))
    loess = step(560, 150, sheet.y) * step(1150, 600, sheet.x)
    sheet.paint(0.08 * loess * mottle * dry * fade, GOLD)
    sheet.paint(0.3 * sheet.blur(crowns, 14) * dry * quiet, JADE)
    sheet.paint(0.5 * sheet.blur(hills, 6) * dry * quiet, JADE)
    sheet.paint(0.8 * hills, mix(WASH, JADE, 0.25))
    sheet.paint(0.52 * crowns * quiet, JADE)
    sheet.paint(0.62 * trunks * quiet, WASH)

    hush = fade * (0.55 + 0.45 * step(20, 42, away))
    depth = 0.12 + 0.2 * (1 - sheet.blur(water, 14))
    sheet.paint(water * depth * mottle * hush, SEA)
    sheet.paint(0.42 * yellow * mottle * hush, GOLD)
    banks = step(0.97, 0.6, sheet.blur(dry, 0.8)) * step(0.03, 0.4, sheet.blur(dry, 0.8))
    sheet.paint(banks * np.clip(0.3 + 0.12 * sheet.noise(30), 0, 1) * hush, mix(WASH, INDIGO, 0.4))
    coast = stroke(sheet, shore[:-1], (1.6, 3, 1.4, 3.2, 2) * 6, (0.3,))
    sheet.paint(0.5 * coast * hush, WASH)
    sheet.paint(0.42 * _waves(sheet, sea) * fade, INDIGO)
    _wall(sheet, quiet * step(0.6, 0.95, sheet.blur(dry, 3)))
    return _flatten(sheet.picture())


def _from_towns(sheet: Sheet) -> Field:
    """The distance to the nearest commandery, in map units."""
    lines = TABLE.read_text(encoding="utf-8-sig").splitlines()
    away = sheet.blank() + np.inf
    for row in csv.DictReader(line for line in lines if not line.startswith("#")):
        np.minimum(away, sheet.radius(float(row["x"]) * ZOOM, float(row["y"]) * ZOOM), out=away)
    return away / ZOOM


def _spaced(path: Sequence[Point], gap: float) -> Field:
    """Pixels about `gap` apart along a path in map units."""
    points = np.array(curve(path)) * ZOOM
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    stops = np.linspace(0, run[-1], int(run[-1] / gap) + 2)
    return np.stack([np.interp(stops, run, points[:, axis]) for axis in (0, 1)], axis=1)


def _trace(rng: Rng, path: Sequence[Point], meander: float) -> list[Point]:
    points = _spaced(path, 2)
    points += meander * np.stack([wander(rng, len(points), 14, 2) for _ in "xy"], axis=1)
    return [(x, y) for x, y in points.tolist()]


def _lake(rng: Rng, x: float, y: float, rx: float, ry: float) -> list[Point]:
    turns = np.linspace(0, 2 * np.pi, 9)
    return _trace(rng, [(x + rx * np.cos(a), y + ry * np.sin(a)) for a in turns], 1.8)


def _rivers(sheet: Sheet, rivers: Sequence[tuple[list[Point], float]]) -> Field:
    mask = sheet.blank()
    for path, width in rivers:
        widths = [share * width * ZOOM for share in (0.08, 0.5, 0.7, 0.8, 0.9, 1.05)]
        stroke(sheet, _trace(sheet.rng, path, 1.5), widths, onto=mask)
    return mask


def _ranges(sheet: Sheet) -> Field:
    rng, ink, peaks = sheet.rng, sheet.blank(), []
    for path, height in geography.RANGES:
        for x, y in _spaced(path, height * 0.75):
            # A pale summit behind, the main one, and a foothill in front.
            for back, size, tone in ((12, 0.85, 0.3), (0, 1, 0.72), (-9, 0.55, 0.8)):
                tall = height * ZOOM * size * rng.uniform(0.7, 1.15)
                at = x + rng.normal(0, height * (0.35 if back else 0.1))
                foot = y - back + rng.normal(0, 3)
                peaks.append(mountain.Mountain(at, foot, tall, tall * rng.uniform(0.4, 0.55), tone))
    for peak in sorted(peaks, key=lambda peak: peak.foot):
        mountain.paint(sheet, ink, peak, PEAKS, peak.tone > 0.5)
    return ink


def _woods(sheet: Sheet, room: Field) -> tuple[Field, Field]:
    rng, trunks, crowns = sheet.rng, sheet.blank(), sheet.blank()
    roots: list[Point] = []
    for centre in geography.WOODS:
        for x, y in rng.normal(np.array(centre) * ZOOM, (17, 10), (14, 2)):
            crowded = any(np.hypot(x - u, y - v) < 11 for u, v in roots)
            if crowded or not sample(room, x * sheet.scale, (y - 6) * sheet.scale):
                continue
            roots.append((x, y))
            tall = rng.uniform(13, 20)
            if rng.random() < 0.4:
                mountain.pine(sheet, trunks, x, y, tall)
                continue
            stroke(sheet, [(x, y), (x + rng.normal(0, 1), y - tall * 0.6)], (1.6, 0.7), onto=trunks)
            for u, v in rng.normal((x, y - tall * 0.7), (3, 2.4), (11, 2)):
                stroke(sheet, [(u - 2, v), (u + 2, v)], (1.4, 3, 1.2), onto=crowns)
    return trunks, crowns


def _waves(sheet: Sheet, sea: Field) -> Field:
    rng, mask, offing = sheet.rng, sheet.blank(), sheet.blur(sea, 14)
    for row, level in enumerate(range(120, sheet.height, 36)):
        for column in range(row % 2 * 38, sheet.width, 76):
            x, y = rng.normal((column, level), (9, 4))
            if sample(offing, x * sheet.scale, y * sheet.scale) < 0.96 or rng.random() < 0.15:
                continue
            for i in range(3):
                reach, top = rng.uniform(23, 28) - 6 * i, y + 4.5 * i
                crest = [(-1, 3), (-0.5, 2), (0, -8), (0.45, 1), (1, 2)]
                path = curve([(x + u * reach, top + v) for u, v in crest])
                stroke(sheet, path, (0.3, 1.2, 1.9 - 0.3 * i, 0.3), onto=mask)
    return mask * sea


def _wall(sheet: Sheet, strength: Field) -> None:
    lines, faces = sheet.blank(), []
    stops = _spaced(geography.WALL, 9).tolist()
    for i, ((x, y), (u, v)) in enumerate(pairwise(stops)):
        tower = i % 11 == 4
        top, (p, q) = (17, (u + 1, y)) if tower else (9, ((x + u) / 2, (y + v) / 2))
        edge = [(x, y - 6), (x, y - top), (p, q - top), (p, q - 6), (u, v - 6)]
        faces.append([(x, y), *edge, (u, v)])
        for side in pairwise(edge):
            stroke(sheet, side, (1.2,), onto=lines)
        stroke(sheet, [(x, y), (u, v)], (1.5,), onto=lines)
        if tower:
            eaves = curve([(x - 4, y - 18), (x, y - 17), (x + 5, y - 22), (p, y - 17)])
            stroke(sheet, [*eaves, (p + 4, y - 18)], (0.8, 2.4, 3.6, 2.4, 0.8), onto=lines)
    sheet.paint(0.3 * sheet.fill(*faces) * strength, mix(GOLD, INK, 0.35))
    sheet.paint(0.55 * lines * strength, INK)


def _flatten(picture: Image.Image) -> Image.Image:
    """Few levels keep the file small, and the paper's grain hides the steps."""
    pixels = np.array(picture, np.float32)
    alpha = pixels[..., 3]
    alpha = np.where(alpha < 48, np.round(alpha / 3) * 3, np.round(alpha / 12) * 12).clip(0, 255)
    pixels[alpha == 0, :3] = mix(WASH, PAPER, 0.2)
    colours = Image.fromarray(pixels[..., :3].astype(np.uint8)).quantize(
        14, Image.Quantize.MAXCOVERAGE, kmeans=3
    )
    return Image.fromarray(np.dstack([np.array(colours.convert("RGB")), alpha.astype(np.uint8)]))
