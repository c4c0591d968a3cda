"""Soup and placement searches, from the start of the process.

apgsearch 4.2, on one core with AVX2, runs 4,800 soups in the time that bgolly takes for 8,192
generations of breeder.lif. So that time, taken in turn with ours, stands in for apgsearch.
"""

import os

from inputs import GollyFile
from measure import Command, Setup, print_head, print_row, time_in_turn

PEER_SOUPS = 4800
N_SOUPS = 2 * PEER_SOUPS
GUN = (
    "#CXRLE Pos=0,0\nx = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
    "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!\n"
)
EATER = "#CXRLE Pos=40,26\nx = 4, y = 4\n2o$obo$2bo$2b2o!\n"


def bench_searching(setup: Setup) -> None:
    if not setup.wants("searching"):
        return

    cli = setup.build / "app" / "life-cli"
    gun, eater = setup.cache / "gun.rle", setup.cache / "eater.rle"
    gun.write_text(GUN)
    eater.write_text(EATER)

    def search(n_soups: int, threads: int) -> Command:
        processors = ",".join(map(str, sorted(os.sched_getaffinity(0))[:threads]))
        return ["taskset", "-c", processors, cli, "search", "--seed", "life",
                "--soups", str(n_soups), "--threads", str(threads)]

    breeder = GollyFile("Life/Breeders/breeder.lif").find(setup.cache)
    runs = [(N_SOUPS, 1), (N_SOUPS, 2), (10 * N_SOUPS, 1), (10 * N_SOUPS, 2)]
    peer, placing, *costs = time_in_turn(
        [["bgolly", "-q", "-q", "-m", "8192", breeder], [cli, "place", gun, eater],
         *(search(*run) for run in runs)],
        setup.runs,
    )

    print_head("Searching", ["Soups", "Threads", "A second", "Times apgsearch", "Peak MB"])
    for (n_soups, threads), cost in zip(runs, costs):
        rate = n_soups / cost.seconds
        print_row([f"{n_soups:,}", str(threads), f"{rate:,.0f}",
                   f"{rate * peer.seconds / PEER_SOUPS:.1f}×", f"{cost.megabytes:.0f}"])
    print(f"\nThe 1,352 placements of an eater by a Gosper gun's stream: {placing.seconds:.2f} s")
