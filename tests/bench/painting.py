"""Painting a frame at every zoom, as timed by bench-paint.c."""

import statistics

from inputs import GollyFile, Input, Soup
from measure import Setup, print_head, print_row, run

BOARDS: list[Input] = [Soup(4096, torus=True), GollyFile("HashLife/metapixel-p216-gun.mc.gz")]


def _time_zooms(setup: Setup, board: Input) -> dict[float, float]:
    """The median milliseconds for each cell size."""
    command = [setup.build / "tests" / "bench" / "bench-paint", board.find(setup.cache)]
    times: dict[float, list[float]] = {}
    for _ in range(setup.runs):
        for line in run(command).splitlines():
            size, milliseconds = map(float, line.split())
            times.setdefault(size, []).append(milliseconds)
    return {size: statistics.median(samples) for size, samples in times.items()}


def _name_zoom(size: float) -> str:
    return f"{size:g}" if size >= 0.75 else f"1/{1 / size:.5g}"


def bench_painting(setup: Setup) -> None:
    if not setup.wants("painting"):
        return

    print_head(
        "Painting a 1920×1080 frame",
        ["Board", "Pixels a cell", "Median zoom", "Slowest zoom"],
    )
    for board in BOARDS:
        times = _time_zooms(setup, board)
        slowest = max(times, key=times.__getitem__)
        print_row([
            str(board),
            f"{len(times)} zooms, {_name_zoom(max(times))} to {_name_zoom(min(times))}",
            f"{statistics.median(times.values()):.1f} ms",
            f"{times[slowest]:.1f} ms, at {_name_zoom(slowest)}",
        ])
