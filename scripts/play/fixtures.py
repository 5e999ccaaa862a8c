"""Profiles and replays to start from."""

import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

GENERALS = (
    "ZhaoYun: (stars: 2, shards: 30, brought: true), GuanYu: (stars: 1, shards: 0, brought: false)"
)


def profile(wins: int, score: int, stamina: int = 30) -> str:
    level = max(wins, 1)
    return f"""(
        format: 1, gold: {wins**3}, tokens: {wins // 5}, score: {score}, best_score: {score},
        total_wins: {wins}, levels: ({level}, {level}, {level}, {level}),
        stamina: (points: {stamina}, since: None),
        roster: (generals: {{{GENERALS if wins > 50 else ""}}},
            pity: 4, draws: (seed: 3, rolls: 0)),
        day: (date: None, videos: {{}}),
        videos: (issued: 0, open: {{}}, doubling: None, wait_ms: 0),
        battles: (seed: 5, rolls: 0), pending: None,
    )"""


def replay(
    lab: Path,
    folder: Path,
    stage: int,
    which: str,
    edits: dict[str, list[tuple[str, str | Callable[[re.Match[str]], str]]]] | None = None,
) -> Path:
    """The model player's best, median or worst run, on tables with these substitutions."""
    tables = shutil.copytree("numeric", folder / "numeric")
    for name, changes in (edits or {}).items():
        text = (tables / name).read_text()
        for pattern, new in changes:
            text = re.sub(pattern, new, text, flags=re.MULTILINE)
        (tables / name).write_text(text)
    sim = ["sim", "--stages", str(stage), "--runs", "9", "--replays", str(folder)]
    subprocess.run([lab, "--numeric", tables, *sim], check=True, stdout=subprocess.DEVNULL)
    return next(folder.glob(f"*{which}*.ron"))


def crowd(lab: Path, folder: Path, wave_every_s: float, castle_factor: int) -> Path:
    """Stage 76, with both sides sending waves far more often."""
    often = f"every: {wave_every_s}"
    return replay(
        lab,
        folder,
        76,
        "median",
        {
            "battle.ron": [(r"every: 9\.0", often), (r"first: 9\.0", f"first: {wave_every_s}")],
            "difficulty.csv": [(r"^(76,.*),\d+$", rf"\1,{castle_factor}")],
            "ranked.ron": [(r"time_limit: 300", "time_limit: 30")],
            "tower.ron": [(r"time_limit: 180", "time_limit: 30")],
            "trials.ron": [(r"time_limit: 90", "time_limit: 30")],
        },
    )
