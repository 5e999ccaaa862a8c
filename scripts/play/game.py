"""The game in a display of its own, worked with real pointer and key input."""

import json
import math
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from PIL import Image, ImageGrab

UiMap = dict[str, Any]
Size = tuple[int, int]
PATIENCE_S = 60
# The game drops a tap this soon after another, and this near, as half of a double tap.
DOUBLE_TAP_S, DOUBLE_TAP_PIXELS = 0.4, 32


class Game:
    def __init__(self, display: str, folder: Path, pid: int) -> None:
        self.display, self.folder, self.pid = display, folder, pid

    def state(self) -> UiMap:
        path = self.folder / "ui.json"
        return dict(json.loads(path.read_text())) if path.exists() else {}

    def until(self, ready: Callable[[UiMap], object]) -> UiMap:
        deadline = time.monotonic() + PATIENCE_S
        while not ((state := self.state()) and ready(state)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"stuck at {state.get('screen')}, {state.get('menu')}")
            time.sleep(0.01)
        return state

    def frames(self, count: int) -> None:
        start = self.until(lambda _: True)["meter"]["frames"]
        # A resting screen draws again when the pointer moves.
        self.input("mousemove_relative", "1", "0", "mousemove_relative", "--", "-1", "0")
        self.until(lambda state: state["meter"]["frames"] >= start + count)

    def input(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=os.environ | {"DISPLAY": self.display}, check=True)

    def point(self, control: str) -> None:
        x, y, _, _ = self.until(lambda state: control in state["controls"])["controls"][control]
        self.input("mousemove", str(x), str(y))
        self.until(lambda state: state["pointer"] == [x, y])

    def wheel(self) -> None:
        self.input("click", "5")

    def scroll_to(self, control: str) -> None:
        self.point("page")
        _, middle, _, height = self.state()["controls"]["page"]
        while self.state()["controls"][control][1] > middle + height / 2:
            self.wheel()
            self.frames(3)

    def tap(self, *controls: str) -> None:
        for control in controls:
            before = self.state()["pointer"] or [0, 0]
            self.point(control)
            if math.dist(before, self.state()["pointer"]) < DOUBLE_TAP_PIXELS:
                time.sleep(DOUBLE_TAP_S)
            self.input("click", "1")
            self.frames(3)

    def key(self, *keys: str) -> None:
        for key in keys:
            self.input("key", key)
            self.frames(3)

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)


@contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            # Xvfb now and then sleeps through the first signal.
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()


@contextmanager
def launch(
    binary: Path, size: Size, *flags: str | Path, profile: str | None = None
) -> Iterator[Game]:
    """What the game prints is kept in `log.txt`, in a data folder that ends with it."""
    shape = f"{size[0]}x{size[1]}"
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="yizi-")))
        if profile:
            (folder / "profile.ron").write_text(profile)
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{shape}x24", "-noreset"]
        server = stack.enter_context(
            running(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        assert server.stdout
        display = f":{server.stdout.readline().decode().strip()}"
        own = ["--window", shape, "--data-dir", str(folder), "--ui-map", str(folder / "ui.json")]
        process = stack.enter_context(
            running(
                [binary, *own, *flags],
                env=os.environ | {"DISPLAY": display, "XDG_RUNTIME_DIR": str(folder)},
                stderr=stack.enter_context((folder / "log.txt").open("w")),
            )
        )
        game = Game(display, folder, process.pid)
        game.until(lambda state: state["buttons"])
        # With no window manager, nothing else gives the window the keyboard.
        game.input("search", "--class", "yizi", "windowfocus")
        yield game
