"""Measures the client: start-up, rest, the cost of a crowd, and memory over many battles."""

import argparse
import re
import tempfile
import time
from pathlib import Path

from .fixtures import crowd, profile
from .game import Game, launch

# Small, so that software rendering takes the least of the two cores from what is timed.
SIZE = (360, 640)
REST_S = 10
# Each crowd, with the soldiers in each of the enemy's waves that make it.
CROWDS = {200: None, 2000: 50}


def resident_mb(game: Game) -> float:
    found = re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{game.pid}/status").read_text())
    return int(found[1]) / 1000 if found else 0


def start_and_rest(binary: Path) -> None:
    began = time.monotonic()
    with launch(binary, SIZE, profile=profile(75, 1310)) as game:
        x, y, width, _ = game.state()["controls"]["march"]
        # Until the main button's red is on the screen.
        while True:
            red, green, _ = game.picture().crop((x - width // 2 + 14, y, x, y + 1)).tobytes()[:3]
            if red > 2 * green + 40:
                break
        print(f"home screen: {time.monotonic() - began:.2f} s, the display's start included")
        time.sleep(3)
        before = game.state()["meter"]["frames"]
        time.sleep(REST_S)
        print(f"at rest: {game.state()['meter']['frames'] - before} frames in {REST_S} s")


def crowd_cost(binary: Path, battle: Path, size: int) -> None:
    with launch(binary, SIZE, "--replay", battle) as game:
        game.until(lambda state: state["battle"]["soldiers"] >= size)
        states = []
        for _ in range(20):
            states.append(game.state())
            time.sleep(0.25)
        spent = {key: end - states[0]["meter"][key] for key, end in states[-1]["meter"].items()}
        own, layout = (1000 * spent[key] / spent["frames"] for key in ["own_s", "layout_s"])
        soldiers = sum(state["battle"]["soldiers"] for state in states) / len(states)
        print(
            f"{soldiers:.0f} soldiers: our systems {own:.2f} ms a frame, Bevy's layout "
            f"{layout:.2f} ms, {spent['frames'] / 5:.0f} frames a second"
        )


def practise(game: Game, is_first: bool) -> None:
    """Plays stage 1 with a road, and gives up once a soldier is on the field."""
    game.tap("fight", "card-0", "cell-12", "card-1", "cell-7", "card-2", "cell-2", "start")
    if is_first:
        game.tap("speed", "speed")
    game.until(lambda state: state["battle"]["soldiers"] > 0)
    game.tap("menu", "give-up", "give-up-yes")
    game.until(lambda state: state["menu"] == "Result")


def many_battles(binary: Path, battles: int) -> None:
    with launch(binary, SIZE, profile=profile(1, 25)) as game:
        game.tap("to-Journey", "stage-1")
        for battle in range(1, battles + 1):
            practise(game, battle == 1)
            if battle in (10, battles // 2, battles):
                time.sleep(4)
                game.frames(3)
                entities = game.state()["entities"]
                print(f"after {battle} battles: {resident_mb(game):.0f} MB, {entities} entities")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", type=Path, help="the folder that holds yizi and yizi-lab")
    parser.add_argument("--battles", type=int, default=100)
    args = parser.parse_args()
    binary = args.binaries / "yizi"
    start_and_rest(binary)
    for size, wave in CROWDS.items():
        with tempfile.TemporaryDirectory() as scratch:
            battle = crowd(args.binaries / "yizi-lab", Path(scratch), 0.4, 100_000, wave)
            crowd_cost(binary, battle, size)
    many_battles(binary, args.battles)


if __name__ == "__main__":
    main()
