"""Captures every screen at each size in both languages, and checks where its buttons are."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from .fixtures import crowd, profile, replay
from .game import Game, Size, launch

SIZES = ["360x640", "720x1280", "1280x720", "2560x1440"]
CHAPTERS = ["Characters", "Pairs", "Generals", "Board", "Battle", "Career", "Field", "Armies"]
CHAPTERS += ["Expedition", "Skills"]
# Commanderies are numbered in the order of their Chinese names.
CHENGDU = "site-16"
TOUCH_TARGET = 44
Shoot = Callable[[Game, str], None]


def wind(game: Game, times: int) -> None:
    game.tap(*["wind-on"] * times)


def newcomer(game: Game, shoot: Shoot) -> None:
    shoot(game, "home-new")
    game.tap("march", "fight")
    shoot(game, "tutorial")
    game.tap("card-0", "cell-12", "card-1", "cell-7", "card-2", "cell-2", "start", "speed", "speed")
    game.until(lambda state: state["menu"] == "Result")
    time.sleep(1.5)
    shoot(game, "won")
    game.tap("go-train")
    shoot(game, "first-training")


def veteran(game: Game, shoot: Shoot) -> None:
    def visit(name: str, *controls: str, back: int = 1) -> None:
        game.tap(*controls)
        shoot(game, name)
        game.key(*["Escape"] * back)

    shoot(game, "home")
    for screen in ["Training", "Roster", "Rank", "Puzzle"]:
        visit(screen.lower(), f"to-{screen}")
    visit("stamina", "stamina", back=0)
    visit("lesson", "video-stamina")
    visit("settings", "to-Settings", back=0)
    game.tap("export")
    time.sleep(3)
    visit("import", "import", back=0)
    visit("replace", "save-0", back=2)
    visit("recruit", "to-Recruit", back=0)
    game.tap("draw-many")
    time.sleep(2.5)
    visit("recruited", back=2)
    game.tap("to-Codex")
    for chapter in CHAPTERS:
        visit(f"codex-{chapter.lower()}", f"chapter-{chapter}", back=0)
    game.key("Escape")
    visit("forge", "to-Forge", back=0)
    visit("forge-search", "tab-Search", "find-improvements", back=0)
    visit("forge-shelf", "tab-Create", "create-art", "lock-style", "improve-art")
    visit("skirmish", "to-Skirmish", "land-Pass", back=0)
    visit("skirmish-field", "fight", "hold-flag", back=1)
    game.tap("give-up", "give-up-yes")
    game.until(lambda state: state["menu"] == "Result")
    visit("skirmish-result")
    visit("preview", "march", back=0)
    game.tap("fight", "card-0")
    game.point("cell-7")
    visit("placing", back=2)
    visit("pause", back=0)
    visit("give-up", "give-up", back=0)
    game.tap("give-up-yes")
    game.until(lambda state: state["menu"] == "Result")
    game.key("Escape")
    visit("replays", "to-Replays")
    visit("tower", "to-Tower", back=0)
    visit("tactic", "climb", back=0)
    visit("retire", "go-tower", "retire")
    game.tap("climb")
    visit("floor", "tactic-0", back=0)
    visit("aid", "aid")
    visit("no-road", "start", back=0)


def ruler(game: Game, shoot: Shoot) -> None:
    def visit(name: str, *controls: str) -> None:
        game.tap(*controls)
        shoot(game, name)

    def march() -> None:
        while "set-out" not in game.state()["buttons"]:
            time.sleep(0.4)
            game.tap("follow-advice")

    visit("expedition", "to-Expedition")
    visit("map", "begin-expedition")
    for name, control in [("army", "to-Army"), ("officers", "to-Officers"), ("sheet", CHENGDU)]:
        visit(name, control)
        game.key("Escape")
    march()
    shoot(game, "march")
    game.tap("set-out")
    time.sleep(0.4)
    visit("clash", "end-month")
    time.sleep(0.4)
    visit("siege", "lead")
    visit("plots", "plots")
    game.key("Escape", "Escape")
    game.tap("give-up", "give-up-yes")
    game.until(lambda state: state["menu"] == "Result")
    visit("siege-result")
    visit("report", "onward")


def notice(game: Game, shoot: Shoot) -> None:
    shoot(game, "trouble")


def loser(game: Game, shoot: Shoot) -> None:
    reached = -1
    while (tick := game.state()["battle"]["tick"]) > reached:
        reached = tick
        wind(game, 1)
    game.until(lambda state: state["menu"] == "Result")
    time.sleep(0.5)
    shoot(game, "lost")


def melee(game: Game, shoot: Shoot) -> None:
    wind(game, 1)
    time.sleep(2.5)
    shoot(game, f"melee-{game.state()['battle']['soldiers']}")


def misplaced(game: Game, size: Size) -> list[str]:
    state, found = game.state(), []
    for name in state["buttons"]:
        x, y, width, height = state["controls"][name]
        if min(width, height) < TOUCH_TARGET:
            found.append(f"{name} is {width}x{height}")
        # The map pans.
        if name.startswith("site-"):
            continue
        # A page scrolls, so a button may lie below it.
        below = 2 * size[1] if "page" in state["controls"] else 0
        if min(x, size[0] - x) < width / 2 - 1 or min(y, size[1] + below - y) < height / 2 - 1:
            found.append(f"{name} leaves the window")
    return found


def capture(game_binary: Path, replays: list[Path], shape: str, lang: str, out: Path) -> list[str]:
    width, height = map(int, shape.split("x"))
    faults: list[str] = []
    count = 0

    def shoot(game: Game, name: str) -> None:
        nonlocal count
        game.frames(3)
        count += 1
        game.picture().save(out / f"{shape}-{lang}-{count:02}-{name}.png", compress_level=1)
        faults.extend(f"{shape} {name}: {fault}" for fault in misplaced(game, (width, height)))

    tours: list[tuple[Callable[[Game, Shoot], None], str | None, list[str | Path]]] = [
        (newcomer, profile(0, 90), []),
        (veteran, profile(75, 1310, stamina=12), []),
        (ruler, profile(8, 200), []),
        (notice, "not a save", []),
        (notice, "(format: 999)", []),
        (loser, None, ["--replay", replays[0]]),
        (melee, None, ["--replay", replays[1]]),
    ]
    for tour, save, flags in tours:
        with launch(game_binary, (width, height), "--lang", lang, *flags, profile=save) as game:
            time.sleep(1)
            tour(game, shoot)
            log = (game.folder / "log.txt").read_text().splitlines()
            faults.extend(line for line in log if "yizi::" in line or "ICU4X" in line)
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", type=Path, help="the folder that holds yizi and yizi-lab")
    parser.add_argument("out", type=Path)
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument("--langs", nargs="+", default=["zh-CN", "en"])
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    lab, faults = args.binaries / "yizi-lab", []
    with tempfile.TemporaryDirectory() as scratch:
        replays = [
            replay(lab, Path(scratch, "loss"), 30, "worst"),
            crowd(lab, Path(scratch, "crowd"), 1.5, 2000),
        ]
        for shape in args.sizes:
            for lang in args.langs:
                faults += capture(args.binaries / "yizi", replays, shape, lang, args.out)
    print("\n".join(faults) or f"No fault found; now look at {args.out}.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
