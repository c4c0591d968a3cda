"""Timing whole processes, and printing tables."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


class BenchError(Exception):
    """The benchmark cannot go on, or its results cannot be trusted."""


@dataclass(frozen=True)
class Setup:
    build: Path
    runs: int
    only: list[str]
    earlier: Path | None  # another build, to compare with

    @property
    def cache(self) -> Path:
        return self.build / "bench-inputs"

    def wants(self, *names: str) -> bool:
        return not self.only or any(
            text.lower() in name.lower() for text in self.only for name in names
        )


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    output: str


def run(command: Command) -> str:
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C.UTF-8"}
    )
    if done.returncode != 0:
        raise BenchError(f"{' '.join(map(str, command))} failed: {done.stderr.strip()}")
    return done.stdout


def succeeds_within(command: Command, seconds: float) -> bool:
    try:
        return subprocess.run(command, capture_output=True, timeout=seconds).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def time_once(command: Command) -> Cost:
    # A direct child would inherit Python's own peak, so GNU time stands in between.
    with tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        output = run(["time", "--format=%M", f"--output={report.name}", *command])
        seconds = time.perf_counter() - start
        return Cost(seconds, int(report.read()) * 1024 / 1e6, output)


def time_in_turn(commands: Sequence[Command], runs: int) -> list[Cost]:
    """The median time and the highest peak of each. Taking turns spreads the noise evenly."""
    rounds = [[time_once(command) for command in commands] for _ in range(runs)]
    return [_summarize(costs) for costs in zip(*rounds)]


def _summarize(costs: Sequence[Cost]) -> Cost:
    return Cost(
        statistics.median(cost.seconds for cost in costs),
        max(cost.megabytes for cost in costs),
        costs[-1].output,
    )


def print_head(title: str, columns: Sequence[str]) -> None:
    print(f"\n### {title}\n")
    print_row(columns)
    print_row("---" for _ in columns)


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
