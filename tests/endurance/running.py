"""The real program, started and driven from outside. For use under tests/support/headless."""

import json
import random
import re
import subprocess
import time
from pathlib import Path
from typing import Callable

APP_ID = "org.example.Life"
APP_PATH = "/org/example/Life"
PATIENCE_SECONDS = 60
SESSION = Path.home() / ".local/state/org.example.Life/session"


def output_of(*command: object) -> str:
    return subprocess.run([str(part) for part in command], capture_output=True, text=True,
                          timeout=PATIENCE_SECONDS, check=False).stdout


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit(f"Gave up waiting for {what}")
        time.sleep(0.03)


def write_soup(path: Path, side: int, clearing: int, rule: str = "B3/S23") -> None:
    """Half alive on a torus, but for an empty square in the middle."""
    source = random.Random(side)
    left = (side - clearing) // 2
    hole = ((1 << clearing) - 1) << left
    with path.open("w") as rle:
        rle.write(f"x = {side}, y = {side}, rule = {rule}:T{side},{side}\n")
        for y in range(side):
            bits = source.getrandbits(side) & ~(hole if left <= y < left + clearing else 0)
            rle.write(format(bits, f"0{side}b").replace("0", "b").replace("1", "o") + "$\n")
        rle.write("!\n")


def stored_text() -> str:
    return "".join(index.read_text() for index in SESSION.glob("*/windows.ini"))


def fact_of(build: Path, path: Path, key: str) -> int:
    return int(json.loads(output_of(build / "app/life-cli", "info", "--json", path))[key])


class Life:
    """One launch, which has a window on `path` by the time it is made."""

    def __init__(self, build: Path, path: Path, restoring: bool = False) -> None:
        # The cell cursor would follow a pointer over the window.
        output_of("xdotool", "mousemove", 9999, 9999)
        self.process = subprocess.Popen([build / "app/life", *([] if restoring else [path])])
        wait_until(lambda: path.name in self.title(), f"a window on {path.name}")

    def __enter__(self) -> "Life":
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()

    def title(self) -> str:
        if self.process.poll() is not None:
            raise SystemExit(f"Life ended with status {self.process.returncode}")
        return output_of("xdotool", "getactivewindow", "getwindowname")

    def press(self, *keys: str) -> None:
        output_of("xdotool", "key", *keys)

    def seconds_to_answer(self) -> float:
        """Only a main loop that turns can answer this call."""
        began = time.monotonic()
        if not output_of("gdbus", "call", "--session", "--dest", APP_ID, "--object-path", APP_PATH,
                         "--method", "org.gtk.Actions.List"):
            raise SystemExit("Life does not answer")
        return time.monotonic() - began

    def status(self, field: str) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        match = re.search(rf"^{field}:\s*(\d+)", status, re.MULTILINE)
        assert match is not None
        return int(match[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        wait_until(lambda: not output_of("xdotool", "search", "--name", "Life"),
                   "the window to go")
