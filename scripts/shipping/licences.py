"""Gathers the licences of the standard library and of every crate linked in for a target."""

import argparse
import json
import re
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

Crate = dict[str, Any]

NOTICE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_LINKED = {"benches", "examples", "tests"}
RULE = "=" * 79


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked(target: str) -> list[Crate]:
    # Only `tree` resolves features as a build does; only `metadata` knows where a crate lies.
    edges = "--edges=normal,no-proc-macro"
    features = ("--no-default-features", "--features=client")
    tree = output(
        "cargo", "tree", "--locked", *features, f"--target={target}", edges, "--prefix=none"
    )
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = output(
        "cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={target}"
    )
    crates = json.loads(metadata)["packages"]
    return [c for c in crates if c["source"] and (c["name"], f"v{c['version']}") in used]


def own_texts(crate: Crate) -> list[Path]:
    root = Path(crate["manifest_path"]).parent
    found = {root / crate["license_file"]} if crate["license_file"] else set()
    for path in root.rglob("*"):
        parts = path.relative_to(root).parts
        named = any(NOTICE.match(part) for part in parts)
        if named and parts[0] not in NOT_LINKED and path.is_file() and path.suffix != ".rs":
            found.add(path)
    return sorted(found)


def standard_texts(crate: Crate, rust_docs: Path) -> list[Path]:
    """For a crate that names its licence and ships no copy of it."""
    names = re.findall(r"[\w.-]+", crate["license"] or "")
    found = [path for name in names if (path := rust_docs / f"licenses/{name}.txt").is_file()]
    # CC0 asks for no notice.
    if not found and names != ["CC0-1.0"]:
        raise SystemExit(f"{crate['name']} has no text for its licence ({crate['license']})")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="a Rust target, such as aarch64-linux-android")
    parser.add_argument("out", type=Path, help="the folder to write to")
    args = parser.parse_args()
    rust_docs = Path(output("rustc", "--print", "sysroot").strip()) / "share/doc/rust"
    if not (library := rust_docs / "COPYRIGHT-library.html").is_file():
        raise SystemExit(f"{library} is missing; a toolchain from rustup has it")
    shutil.copyfile(library, args.out / "rust-standard-library.html")

    sections = ["The Rust crates in this program, and then their licences."]
    users: dict[str, list[str]] = defaultdict(list)
    for crate in linked(args.target):
        name = f"{crate['name']} {crate['version']}"
        authors = "".join(f"\n  {author}" for author in crate["authors"])
        source = f"https://crates.io/crates/{crate['name']}/{crate['version']}"
        sections.append(f"{name}: {crate['license'] or 'see below'}\n  Source: {source}{authors}")
        for path in own_texts(crate) or standard_texts(crate, rust_docs):
            text = path.read_text(encoding="utf-8", errors="replace").strip("\n")
            users[text].append(f"{name} ({path.name})")
    sections += ["\n".join([RULE, *names, RULE, text]) for text, names in users.items()]
    (args.out / "rust-crates.txt").write_text("\n\n".join(sections) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
