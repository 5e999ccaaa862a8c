"""Measures the browser's build: its download, its speed, and memory over many battles."""

import argparse
import gzip
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser

from .browser import PHONE, Tab, chromium, device
from .fixtures import crowd, profile, replay
from .host import Host, compressed, hosting
from .measure import practise

# Enough for the browser to have optimised the hot code by the median one.
TURNS = 21
TIMED = """(text) => {
  const began = performance.now();
  return [yiziReplayHashes(text).length, (performance.now() - began) / 1000];
}"""


def first_battle_files(browser: Browser, host: Host) -> set[Path]:
    """All that is served until the first battle has begun, where what may follow never comes."""
    host.served.clear()
    # The service worker would fetch the whole site, for playing offline.
    host.dropped = ("worker.js", "brush.ttf", "music-menu.ogg", "music-battle.ogg")
    with device(browser, host.address, PHONE) as phone:
        tab = Tab(phone.new_page()).open(f"{host.address}?ui-map")
        tab.tap("march", "fight", "card-0", "cell-12", "card-1", "cell-7", "card-2", "cell-2")
        tab.tap("start")
        tab.until(lambda state: state["battle"]["tick"] > 0)
    host.dropped = ()
    return set(host.served)


def download(browser: Browser, host: Host) -> None:
    everything = {file for file in host.site.rglob("*.*") if file.parent.name != "licences"}
    for name, files in [("first battle", first_battle_files(browser, host)), ("all", everything)]:
        with_brotli = sum(len(compressed(file)) for file in files)
        with_gzip = sum(len(gzip.compress(file.read_bytes())) for file in files)
        print(f"{name}: {with_brotli / 1e6:.2f} MB with Brotli, {with_gzip / 1e6:.2f} with gzip")


def speed(tab: Tab, lab: Path, name: str, battle: Path) -> None:
    """Both read the replay, and play it with a hash at every tick. The lab's start is taken off."""

    def lab_seconds(*arguments: str | Path) -> float:
        began = time.perf_counter()
        subprocess.run([lab, *arguments], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - began

    here, native = [], []
    for _ in range(TURNS):
        ticks, seconds = tab.page.evaluate(TIMED, battle.read_text(encoding="utf-8"))
        here.append(ticks / seconds)
        native.append(ticks / (lab_seconds("replay", battle) - lab_seconds("--version")))
    rates = statistics.median(here), statistics.median(native)
    print(f"{name}: {rates[0]:.0f} ticks/s, {rates[1]:.0f} native, {rates[0] / rates[1]:.2f} of it")


def private_megabytes(browser: Browser) -> float:
    """Of the page's process. The graphics are in another."""
    info = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [Path(f"/proc/{each['id']}/status") for each in info if each["type"] == "renderer"]
    sizes = re.findall(r"RssAnon:\s+(\d+) kB", "".join(page.read_text() for page in pages))
    return max(map(int, sizes)) * 1024 / 1e6


def memory(browser: Browser, tab: Tab, battles: int) -> None:
    devtools = tab.page.context.new_cdp_session(tab.page)
    tab.tap("to-Journey", "stage-1")
    for battle in range(1, battles + 1):
        practise(tab, battle == 1)
        if battle in (battles // 4, battles // 2, battles):
            devtools.send("HeapProfiler.collectGarbage")
            own = tab.page.evaluate("yiziMemory.buffer.byteLength") / 1e6
            whole = private_megabytes(browser)
            print(f"after {battle} battles: {whole:.0f} MB, of which the program has {own:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=Path, help="the folder that holds web/ and release/")
    parser.add_argument("--battles", type=int, default=20)
    args = parser.parse_args()
    lab = args.target / "release/yizi-lab"
    with chromium() as browser, hosting(args.target / "web") as host:
        download(browser, host)
        with device(browser, host.address, PHONE) as phone, tempfile.TemporaryDirectory() as folder:
            tab = Tab(phone.new_page()).open(f"{host.address}?ui-map")
            time.sleep(5)
            speed(tab, lab, "usual", replay(lab, Path(folder, "usual"), 52, "worst"))
            speed(tab, lab, "crowded", crowd(lab, Path(folder, "crowd"), 0.4, 100_000))
        with device(browser, host.address, PHONE, profile=profile(1, 25)) as phone:
            memory(browser, Tab(phone.new_page()).open(f"{host.address}?ui-map"), args.battles)


if __name__ == "__main__":
    main()
