"""Synthesises the game's sounds."""

import argparse
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from . import battle, combat, fanfares, interface, menu, ogg
from .samples import Rng, Wave

SOUNDS: dict[str, Callable[[Rng], Wave]] = {
    "music-menu": menu.music,
    "music-battle": battle.music,
    "tap": interface.tap,
    "pick": interface.pick,
    "place": interface.place,
    "merge": interface.merge,
    "refuse": interface.refuse,
    "coin": interface.coin,
    "reroll": interface.reroll,
    "blade": combat.blade,
    "arrow": combat.arrow,
    "brush": combat.brush,
    "thud": combat.thud,
    "clang": combat.clang,
    "shatter": combat.shatter,
    "collapse": combat.collapse,
    "castle": combat.castle,
    "stun": combat.stun,
    "cleave": combat.cleave,
    "start": fanfares.start,
    "seal": fanfares.seal,
    "general": fanfares.general,
    "win": fanfares.win,
    "lose": fanfares.lose,
    "promote": fanfares.promote,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("names", nargs="*", help="the sounds to make; all by default")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in SOUNDS]:
        parser.error(f"no sound named {', '.join(unknown)}; there are {', '.join(SOUNDS)}")
    args.out.mkdir(parents=True, exist_ok=True)
    for name in args.names or SOUNDS:
        # Seeding by name lets one sound change without disturbing the others.
        seed = zlib.crc32(name.encode())
        path = args.out / f"{name}.ogg"
        path.write_bytes(ogg.encode(SOUNDS[name](np.random.default_rng(seed)), serial=seed))
        print(f"{path}: {path.stat().st_size} bytes")


if __name__ == "__main__":
    main()
