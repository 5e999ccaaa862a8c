"""The menus' music: a zheng over a qin, in four phrases that come to rest on D."""

from .mix import loop
from .percussion import bell, block, brush, gong
from .samples import Rng, Wave
from .scale import pitch, string_of
from .strings import QIN, ZHENG
from .track import Track

TEMPO = 60
BARS = 16

MOTIF = "6, 2 3/:1 5~:2"
QUESTION = f"{MOTIF} | 3 2 6,:1 2~:2 | 6, 2 3/:1 6~:1.5 5 | 3~:3 0:1"
ANSWER = f"{MOTIF} | 6 5 2:1 3>:1.5 1 | 6,:1 5, 6, 2/:1.5 6, | 1~:3 0:1"
TURN = "1'~:1.5 6 2'/:2 | 1' 6 3:1 5~:2 | 6*:2 1' 6 5 2 | 3~:3 0:1"
CLOSE = f"{MOTIF} | 3 2 6,:1 2>:2 | 5,:1 6, 3 2~:1.5 6, | 1~:2 0:2"

# The qin moves where the tune holds still, and echoes the motif at the end of a phrase.
BASS = (
    "1,:2.5 5, 1:1 | 2,:3 6,:1 | 1,:2 5,:2 | 6,,:1.5 3, 5, 6,/:1.5",
    "1,:2.5 5, 1:1 | 6,,:2.5 3,:1.5 | 5,,:2 2,:2 | 1,:1.5 5,~:2.5",
    "6,,:1 3,:1.5 6, 3:1 | 1,:2.5 5, 2:1 | 2,:1 6,:1 2:2 | 6,,:1.5 3, 5, 6,/:1.5",
    "1,:2.5 5, 1:1 | 2,:3 6,,:1 | 5,,:2 2,:2 | 1,:1.5 5,,~:2.5",
)


def music(rng: Rng) -> Wave:
    track = Track(rng, TEMPO)
    for index, (tune, bass) in enumerate(zip((QUESTION, ANSWER, TURN, CLOSE), BASS, strict=True)):
        track.play(index * 4, 1 if tune == TURN else 0.85, ZHENG, tune, hold=1.3)
        track.play(index * 4, 0.5, QIN, bass, hold=1.2)
    track.sweep_into(8, 0.6, string_of("5,"), string_of("1'"), beats=0.75)
    track.sweep_into(12, 0.35, string_of("3'"), string_of("6,"), beats=0.75)
    track.put(8, 0, 0.18, gong(rng, pitch("6,,"), 1.2))
    for bar, beat, name in ((7, 2, "1''"), (15, 2, "5'"), (15, 2.5, "1''")):
        track.put(bar, beat, 0.13, bell(pitch(name), 0.6))
    for bar in (1, 4, 9, 13):
        track.put(bar, 3, 0.11, block(rng, pitch("5")))
        track.put(bar, 3.5, 0.07, block(rng, pitch("2'")))
    for bar in (3, 11, 15):
        track.put(bar, 2.8, 0.04, brush(rng, 1.1, crest=0.55))
    return loop(rng, track.mixed(), track.seconds(BARS), wet=0.4, room=2.6)
