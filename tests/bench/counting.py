"""Time for a census, from the start of the process.

The soups are seeded and half alive.
"""

import random
import statistics

from inputs import Soup
from measure import Setup, print_head, print_row, run, time_in_turn, time_once

N_SOUPS = 500
SIDE = 16
SETTLED_GENERATIONS = 100_000


def bench_counting(setup: Setup) -> None:
    if not setup.wants("counting"):
        return

    cli = setup.build / "app" / "life-cli"
    path = setup.cache / "census.rle"
    seeded = random.Random(1)
    seconds = []
    for _ in range(N_SOUPS):
        rows = ("".join(seeded.choice("bo") for _ in range(SIDE)) for _ in range(SIDE))
        path.write_text(f"x = {SIDE}, y = {SIDE}\n{'$'.join(rows)}!\n")
        seconds.append(time_once([cli, "census", path]).seconds)

    soup = Soup(1024, "unbounded").find(setup.cache)
    run([cli, "run", soup, "-g", str(SETTLED_GENERATIONS), "-o", path])
    [settled] = time_in_turn([[cli, "census", path]], setup.runs)

    print_head("Taking a census", ["Board", "Time"])
    mean = 1000 * statistics.mean(seconds)
    print_row([f"{SIDE}² soup, mean of {N_SOUPS}, until it has settled", f"{mean:.0f} ms"])
    print_row([f"1024² soup at generation {SETTLED_GENERATIONS:,}", f"{settled.seconds:.2f} s"])
