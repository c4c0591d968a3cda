#!/usr/bin/env python3
"""Plays a 4096² soup at full speed, and watches memory, how fast Life answers, and its rest after.

Usage: headless long_play.py BUILD_DIR SECONDS
"""

import statistics
import sys
import time
from pathlib import Path

from running import SESSION, Life, fact_of, write_soup

HISTORY_BUDGET_MIB = 256
STRATEGY_ALLOWANCE_MIB = 64


def stored_generation(build: Path) -> int:
    return max(fact_of(build, board, "generation") for board in SESSION.glob("*/*.mc"))


def main(build: Path, seconds: float) -> None:
    path = Path.home() / "soup.rle"
    # Under this rule it never settles, so history has to keep thinning itself.
    write_soup(path, 4096, 0, "B34/S34")
    with Life(build, path) as life:
        time.sleep(3)
        before = life.status("VmRSS") // 1024
        life.press(*["ctrl+Up"] * 12, "ctrl+Down", "space")

        answers = []
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            answers.append(life.seconds_to_answer())
            time.sleep(0.5)
        peak = life.status("VmHWM") // 1024

        life.press("space")
        time.sleep(5)
        wakeups = -life.status("voluntary_ctxt_switches")
        time.sleep(3)
        wakeups += life.status("voluntary_ctxt_switches")

    generation = stored_generation(build)
    print(f"{seconds:.0f} s of play, to generation {generation}: "
          f"{before} MiB before, {peak} MiB at the peak; answered in "
          f"{statistics.median(answers) * 1000:.0f} ms (median), {max(answers) * 1000:.0f} ms at "
          f"worst; {wakeups} wakeups in 3 s once paused")
    allowed = before + HISTORY_BUDGET_MIB + STRATEGY_ALLOWANCE_MIB
    if generation == 0 or peak > allowed or wakeups > 0:
        raise SystemExit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
