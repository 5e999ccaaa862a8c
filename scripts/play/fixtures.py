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


def campaign(*edits: tuple[str, str]) -> str:
    """A save whose army stands before Yelang in the first month, with these substitutions."""
    text = Path("tests/fixtures/profile-expedition-v1.ron").read_text(encoding="utf-8")
    for pattern, new in edits:
        text = re.sub(pattern, new, text)
    return text


def garrison(name: str, men: int) -> tuple[str, str]:
    return rf'("{name}".*?tempers: )\(.*?\)', rf"\1(0, {men}, 0)"


def threatened() -> str:
    return campaign(
        (r"month: 0,\s+stage: Battles", "month: 3, stage: Orders"),
        (r"armies: .*", "armies: [],"),
        garrison("长安", 30000),
        garrison("汉中", 500),
        # With Wu for an ally, Wei has no one else to attack.
        (r"allied_until: \(0, 0, 0, 0\)", "allied_until: (0, 0, 9, 0)"),
    )


def near_victory() -> str:
    return campaign(
        (r"owner: [12]", "owner: 0"),
        (r"(power: 3, capital: )true", r"\1false"),
        (r'("Yelang".*?capital: )false', r"\1true"),
        garrison("夜郎", 100),
    )


def near_defeat() -> str:
    return campaign(
        ("power: 0, from: 12, to: 7", "power: 3, from: 7, to: 16"), garrison("成都", 100)
    )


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


def crowd(
    lab: Path, folder: Path, wave_every_s: float, castle_factor: int, wave: int | None = None
) -> Path:
    """Stage 76, with both sides sending waves far more often, and the enemy's of that size."""
    often = f"every: {wave_every_s}"
    return replay(
        lab,
        folder,
        76,
        "median",
        {
            "battle.ron": [(r"every: 9\.0", often), (r"first: 9\.0", f"first: {wave_every_s}")],
            "difficulty.csv": [(r"^(76,.*),\d+$", rf"\1,{castle_factor}")],
            "ai.csv": [(r"^(76,\d),[\d.]+", rf"\1,{wave}")] if wave else [],
            "ranked.ron": [(r"time_limit: 300", "time_limit: 30")],
            "tower.ron": [(r"time_limit: 180", "time_limit: 30")],
            "trials.ron": [(r"time_limit: 90", "time_limit: 30")],
            "skirmish.ron": [(r"time_limit: 240", "time_limit: 30")],
            "siege.ron": [(r"days: 30", "days: 3")],
        },
    )
