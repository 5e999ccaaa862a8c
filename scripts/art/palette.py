"""The game's colours, as sRGB bytes."""

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
PAPER: Colour = (0xF0, 0xE7, 0xD2)
TILE: Colour = (0xFA, 0xF4, 0xE4)
INK: Colour = (0x20, 0x1E, 0x1E)
WASH: Colour = (0x2A, 0x35, 0x34)
STONE: Colour = (0x7C, 0x78, 0x6D)
MORTAR: Colour = (0xC9, 0xC0, 0xAA)
VERMILION: Colour = (0xB5, 0x34, 0x26)
INDIGO: Colour = (0x26, 0x4A, 0x6E)
GOLD: Colour = (0xB2, 0x84, 0x2C)
JADE: Colour = (0x3F, 0x6B, 0x5E)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
