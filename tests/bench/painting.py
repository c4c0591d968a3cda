"""Painting a frame at every zoom, and play in the window, as timed by the two C programs here.

Painting goes into an image in memory, and leaves out what GTK does to show that. Play is timed
under Xvfb with the cairo renderer, and a frame counts if it shows a new generation.
"""

import statistics
from pathlib import Path

from inputs import GollyFile, Input, Soup
from measure import Command, Setup, print_head, print_row, run

BOARDS: list[Input] = [Soup(4096, "torus"), GollyFile("HashLife/metapixel-p216-gun.mc.gz")]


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


def _measure_window(setup: Setup, task: str | Path, n_figures: int) -> list[float]:
    headless = Path(__file__).parents[1] / "support" / "headless"
    command: Command = ["env", f"GSETTINGS_SCHEMA_DIR={setup.build}/data", headless,
                        setup.build / "tests" / "bench" / "bench-window", task]
    runs = [run(command).splitlines()[-1].split()[-n_figures:] for _ in range(setup.runs)]
    return [statistics.median(map(float, column)) for column in zip(*runs)]


def bench_playing(setup: Setup) -> None:
    if not setup.wants("playing"):
        return

    glider = setup.cache / "glider.rle"
    glider.write_text("bo$2bo$3o!\n")
    soup = Soup(1024, "torus")
    print_head("Playing at 60 gen/s in a 1920×1080 window",
               ["Board", "Generations a second", "Frames a second", "Space to pause"])
    for name, path in [("Glider, followed", glider), (str(soup), soup.find(setup.cache))]:
        speed, frames, pause = _measure_window(setup, path, 3)
        print_row([name, f"{speed:.0f}", f"{frames:.0f}", f"{pause:.0f} ms"])

    print_head("Rotating a lifted selection", ["Board", "The turn", "Longest wait of the window"])
    print_row(["24,000² soup", *(f"{ms:.0f} ms" for ms in _measure_window(setup, "--rotate", 2))])
