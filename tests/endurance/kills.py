#!/usr/bin/env python3
"""Draws, kills Life with SIGKILL at a random moment, and sees what comes back at the next launch.

Usage: headless kills.py BUILD_DIR KILLS SIDE
"""

import random
import shutil
import sys
import time
from pathlib import Path

from running import SESSION, Life, fact_of, stored_text, wait_until, write_soup

PROMISED_SECONDS = 5
CLEARING = 500
ZOOMS_TO_SEE_CELLS = 14


def draw_until_killed(life: Life, seconds: float) -> list[float]:
    """Gives the age at the kill of each cell drawn, oldest first."""
    drawn: list[float] = []
    life.press(*["plus"] * ZOOMS_TO_SEE_CELLS)
    end = time.monotonic() + seconds
    while time.monotonic() < end and len(drawn) < CLEARING // 2 - 9:
        life.press("Right", "Return")
        drawn.append(time.monotonic())
        time.sleep(0.03)
    killed = time.monotonic()
    life.kill()
    return [killed - moment for moment in drawn]


def saved_population(life: Life, build: Path, path: Path) -> int:
    before = path.stat().st_ino

    def save() -> bool:
        # A key that comes before the window is ready for it is lost.
        life.press("ctrl+s")
        time.sleep(0.5)
        return path.stat().st_ino != before

    wait_until(save, "the save")
    return fact_of(build, path, "population")


def longest_loss_in_a_kill(build: Path, soup: Path, seconds: float) -> float:
    path = Path(shutil.copy(soup, Path.home() / "drawing.rle"))
    state = SESSION.parent
    shutil.rmtree(state, ignore_errors=True)

    with Life(build, path) as life:
        wait_until(lambda: path.name in stored_text(), "the first store")
        ages = draw_until_killed(life, seconds)
    with Life(build, path, restoring=True) as life:
        kept = saved_population(life, build, path) - fact_of(build, soup, "population")

    if not 0 <= kept <= len(ages) or len(list(state.iterdir())) > 1:
        raise SystemExit(f"A kill damaged the session: {kept} of {len(ages)} cells came back")
    return max(ages[kept:], default=0)


def main(build: Path, kills: int, side: int) -> None:
    soup = Path.home() / "soup.rle"
    write_soup(soup, side, CLEARING)

    # The first lives long enough to break the promise, however few kills there are.
    lives = [PROMISED_SECONDS + 1, *(random.uniform(0, PROMISED_SECONDS) for _ in range(kills - 1))]
    loss = max(longest_loss_in_a_kill(build, soup, seconds) for seconds in lives)

    print(f"{kills} kills on {side}×{side}: the oldest cell lost was {loss:.1f} s old")
    if loss > PROMISED_SECONDS:
        raise SystemExit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
