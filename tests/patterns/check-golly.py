#!/usr/bin/env python3
"""Checks life-cli against bgolly, Golly's command-line program.

Every pattern that comes with Golly is either refused as unsupported, or read and run to the cells
that bgolly gets. And bgolly runs the RLE and macrocell that life-cli writes to the same cells,
on finite boards too.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

GENERATIONS = 16
SUFFIXES = {".rle", ".mc", ".gz", ".lif", ".mcl", ".cells"}
RULES = "/usr/share/golly/Rules/"

# bgolly writes a result out cell by cell.
POPULATION_MAX = 2_000_000


class Checker:
    def __init__(self, life_cli: str, scratch: Path) -> None:
        self.life_cli = life_cli
        self.scratch = scratch

    def ours(self, *arguments: str | Path) -> str:
        command = [self.life_cli, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def golly(self, path: Path, generations: int) -> Path:
        result = self.scratch / "golly.rle"
        result.unlink(missing_ok=True)
        for algorithm in ("HashLife" if ".mc" in path.suffixes else "QuickLife", "RuleLoader"):
            command = ["bgolly", "-q", "-q", "-a", algorithm, "-s", RULES, "-m", str(generations)]
            subprocess.run([*command, "-o", str(result), str(path)], capture_output=True)
            if result.exists():
                break
        return result

    def shape(self, path: Path, generations: int) -> str:
        """The live cells as RLE data, which does not depend on where they lie."""
        text = self.ours("run", path, "-g", str(generations), "-f", "rle")
        return "".join(line for line in text.splitlines() if line[0] not in "#x")

    def compare(self, original: Path, given_to_golly: Path, generations: int) -> str | None:
        result = self.golly(given_to_golly, generations)
        if not result.exists():
            return "bgolly did not run it"

        # Without its grid, so that nothing is cut off in reading it.
        result.write_text(re.sub(r"(rule = [^:\s]+):\S+", r"\1", result.read_text()))
        same = self.shape(original, generations) == self.shape(result, 0)
        return None if same else f"differs from bgolly after {generations} generations"

    def check_written(self, path: Path, generations: int) -> str | None:
        for written in (self.scratch / "ours.rle", self.scratch / "ours.mc"):
            self.ours("run", path, "-g", "0", "-o", written)
            fault = self.compare(path, written, generations)
            if fault is not None:
                return f"as {written.suffix}, {fault}"
        return None

    def check_file(self, path: Path) -> tuple[str, str | None]:
        command = [self.life_cli, "info", "--json", str(path)]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode == 1 and "not supported" in done.stderr:
            return "refused", None
        if done.returncode != 0:
            return "failed", done.stderr.strip()
        if json.loads(done.stdout)["population"] > POPULATION_MAX:
            return "too large to compare", None

        generations = 0 if "state 6" in done.stderr else GENERATIONS
        fault = self.compare(path, path, generations) or self.check_written(path, GENERATIONS)
        return ("passed" if fault is None else "failed"), fault

    def make_soups(self) -> Iterator[Path]:
        """Odd and even sizes, with the cells off center, where a wrong placing would show."""
        chance = random.Random(1)
        for width, height in ((9, 8), (16, 33), (70, 70), (131, 65)):
            for edges in ("dead", "wrap", "unbounded"):
                rows = [[int(x > 1 and y < height - 3 and chance.random() < 0.4)
                         for x in range(width)] for y in range(height)]
                matrix = self.scratch / f"soup-{width}x{height}.json"
                matrix.write_text(json.dumps(rows))
                soup = self.scratch / f"soup-{width}x{height}-{edges}.rle"
                self.ours("run", matrix, "-g", "0", "--edges", edges, "-o", soup)
                yield matrix if edges == "dead" else soup


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("life_cli")
    parser.add_argument("folder", type=Path, nargs="?", default=Path("/usr/share/golly/Patterns"))
    arguments = parser.parse_args()

    paths = sorted(path for path in arguments.folder.rglob("*") if path.suffix.lower() in SUFFIXES)
    counts = {"refused": 0, "too large to compare": 0, "passed": 0, "failed": 0}

    def record(path: Path, outcome: str, fault: str | None) -> None:
        counts[outcome] += 1
        if fault is not None:
            print(f"{path}: {fault}", flush=True)

    with tempfile.TemporaryDirectory() as scratch:
        checker = Checker(arguments.life_cli, Path(scratch))
        for soup in checker.make_soups():
            fault = checker.check_written(soup, 50)
            record(soup, "passed" if fault is None else "failed", fault)
        for path in paths:
            record(path, *checker.check_file(path))

    print(", ".join(f"{count} {outcome}" for outcome, count in counts.items()))
    return 1 if counts["failed"] or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
