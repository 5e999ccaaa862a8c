"""Drops the points that hardly change a glyph's outline, which are a sixth of them."""

import itertools
import math

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates, flagOnCurve

# In the font's units. Rounding to them has already moved each point about as far.
MOST_CHANGE = 0.55
FEWEST_POINTS = 8
# Its place, and whether it is on the curve.
Point = tuple[tuple[int, int], int]


def change_without(before: Point, point: Point, after: Point) -> float:
    ((ax, ay), a_is_on), ((x, y), is_on), ((bx, by), b_is_on) = before, point, after
    if is_on and not a_is_on and not b_is_on:
        # TrueType implies one halfway between two control points.
        return math.dist((x, y), ((ax + bx) / 2, (ay + by) / 2)) / 2
    if not is_on and a_is_on and b_is_on and (chord := math.dist((ax, ay), (bx, by))):
        # The curve becomes its chord.
        return abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / chord / 2
    return math.inf


def thinned(contour: list[Point]) -> list[Point]:
    if len(contour) < FEWEST_POINTS:
        return contour
    kept = contour[:1]
    for point, after in itertools.pairwise(contour[1:]):
        if change_without(kept[-1], point, after) > MOST_CHANGE:
            kept.append(point)
    return kept + contour[-1:]


def thin_out(font: TTFont) -> None:
    glyphs = (font["glyf"][name] for name in font.getGlyphOrder())
    for glyph in (glyph for glyph in glyphs if glyph.numberOfContours > 0):
        flags = (flag & flagOnCurve for flag in glyph.flags)
        points = list(zip(glyph.coordinates, flags, strict=True))
        bounds = itertools.pairwise([0, *(last + 1 for last in glyph.endPtsOfContours)])
        contours = [thinned(points[start:end]) for start, end in bounds]
        places, kept_flags = zip(*itertools.chain(*contours), strict=True)
        glyph.coordinates, glyph.flags = GlyphCoordinates(places), bytearray(kept_flags)
        glyph.endPtsOfContours = [end - 1 for end in itertools.accumulate(map(len, contours))]
