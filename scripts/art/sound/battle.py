"""The battle's music: drums and a pipa ostinato under a tune that comes to rest on B."""

from .mix import loop
from .percussion import block, brush, drum, gong
from .samples import Rng, Wave
from .scale import pitch, string_of
from .strings import PIPA, QIN, ZHENG
from .track import Track

TEMPO = 108

# A bar of sixteenths: D and d the great drum, T and t the small one, k the block.
WALK = "D...k.d.D...k..."
MARCH = "D..dT.d.D.k.T.k."
CHARGE = "D.tdT.d.D.tdT.kk"
FILL = "D..dT.d.D.ttTtTT"
CALL = "D..D..D...k.k..."
REPLY = "T.ttT.t.d.k.kk.."
ROLL = "D...d.d.ddddDdDD"

# Four bars a line: the drums, then the root of each bar.
FORM = (
    ((WALK, WALK, WALK, FILL), "6665"),
    ((MARCH, MARCH, MARCH, MARCH), "6623"),
    ((MARCH, MARCH, MARCH, FILL), "6156"),
    ((CHARGE, CHARGE, CHARGE, FILL), "1523"),
    ((CHARGE, CHARGE, CHARGE, FILL), "1256"),
    ((CALL, REPLY, CALL, ROLL), "0000"),
    ((MARCH, MARCH, MARCH, WALK), "6156"),
)

# A horse's gallop on the root, and the bass under it.
OSTINATO = {
    "6": ("6, 6,:.25 6,:.25 3, 6, 1 6,:.25 6,:.25 5, 3,", "6,,:1.5 6,,:1 3,:1.5"),
    "1": ("1 1:.25 1:.25 5, 1 2 1:.25 1:.25 6, 5,", "1,:1.5 1,:1 5,,:1.5"),
    "2": ("6, 6,:.25 6,:.25 2, 6, 2 6,:.25 6,:.25 5, 2,", "2,:1.5 2,:1 6,,:1.5"),
    "3": ("6, 6,:.25 6,:.25 3, 6, 3, 3,:.25 3,:.25 5, 3,", "3,:1.5 3,:1 3,,:1.5"),
    "5": ("5, 5,:.25 5,:.25 2, 5, 6, 5,:.25 5,:.25 2, 5,", "5,,:1.5 5,,:1 2,:1.5"),
}

MOTIF = "6:1.5 3 6 1' 6:1"
QUESTION = f"{MOTIF} | 5 2 3~:2 0:1 | 2:1.5 3 6 5 2:1 | 3/:3 0:1"
ANSWER = f"{MOTIF} | 2'/:1.5 1' 5~:2 | 2:1 5 6 3 2 5,:1 | 6,~:3 0:1"
RALLY = (
    "1'*:3 6 1' | 2'*:2 5*:2 | 6*:2 2' 1' 6 5 | 3*:3 0:1 | "
    "1'*:3 6 1' | 2'*:2 3'*:1.5 1' | 2':1 6 5 2:1 5:1 | 6*:3 0:1"
)
ECHOES = "0:2 6, 3 6~:1 | 0:4 | 0:2 6, 3 1'~:1 | 0:4"


def stroke(rng: Rng, mark: str) -> tuple[float, Wave]:
    match mark:
        case "D" | "d":
            return (1 if mark == "D" else 0.52), drum(rng, pitch("6,,,"), 0.15)
        case "T" | "t":
            return (0.65 if mark == "T" else 0.36), drum(rng, pitch("3,"), 0.07)
        case _:
            return 0.22, block(rng, pitch("6'"))


def music(rng: Rng) -> Wave:
    track = Track(rng, TEMPO)
    bars = [bar for drums, roots in FORM for bar in zip(drums, roots, strict=True)]
    for bar, (drums, root) in enumerate(bars):
        for sixteenth, mark in enumerate(drums):
            if mark != ".":
                track.put(bar, sixteenth / 4, *stroke(rng, mark))
        if root in OSTINATO:
            gallop, bass = OSTINATO[root]
            track.play(bar, 0.45, PIPA, gallop, hold=0.12)
            track.play(bar, 0.3, QIN, bass, hold=0.15)
        for beat in range(4):
            track.put(bar, beat + 0.47, 0.05, brush(rng, 0.12, crest=0.15))
    track.play(4, 0.8, ZHENG, f"{QUESTION} | {ANSWER}", hold=0.6)
    track.play(12, 0.8, PIPA, RALLY, hold=0.4)
    track.play(20, 0.65, ZHENG, ECHOES, hold=1.4)
    track.play(24, 0.8, ZHENG, ANSWER, hold=0.6)
    track.sweep_into(12, 0.55, string_of("3,"), string_of("1'"), beats=1)
    track.sweep_into(24, 0.55, string_of("2,"), string_of("6"), beats=1)
    for bar in (4, 12, 20):
        track.put(bar, 0, 0.35, gong(rng, pitch("6,"), 0.8))
    return loop(rng, track.mixed(), track.seconds(len(bars)), wet=0.24, room=1.5)
