#!/usr/bin/env python3
"""Checks life-cli against a folder of pattern files and its expected.tsv.

Each row names a file, its rule, its population at generations 0 and 100, and the size of the box
around its live cells at 100. Where "must" is read-or-refuse, a refusal of the dbLife format by name
is right too.
"""

import argparse
import csv
import json
import subprocess
import sys
from pathlib import Path


class Refused(Exception):
    pass


def info(life_cli: str, path: Path, generations: int) -> dict[str, object]:
    command = [life_cli, "info", str(path), "--json", "-g", str(generations)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode == 1:
        raise Refused(done.stderr.strip().removeprefix(f"life-cli: {path}:"))
    done.check_returncode()
    facts: dict[str, object] = json.loads(done.stdout)
    return facts


def find_fault(life_cli: str, path: Path, row: dict[str, str]) -> str | None:
    try:
        start, end = info(life_cli, path, 0), info(life_cli, path, 100)
    except Refused as refusal:
        allowed = row["must"] == "read-or-refuse" and "dbLife" in str(refusal)
        return None if allowed else f"refused: {refusal}"
    except subprocess.CalledProcessError as failure:
        return f"exit status {failure.returncode}"

    rule, _, grid = row["rule"].partition(":")
    expected = [rule, grid]
    expected += [row[key] for key in ("population_0", "population_100", "width_100", "height_100")]
    found = [start["rule"], start["grid"] or "", start["population"]]
    found += [end["population"], end["width"], end["height"]]
    return None if [str(value) for value in found] == expected else f"{found}, not {expected}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("life_cli")
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()

    with open(arguments.folder / "expected.tsv", encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))

    failed = 0
    for row in rows:
        fault = find_fault(arguments.life_cli, arguments.folder / row["file"], row)
        if fault is not None:
            print(f"{row['file']}: {fault}")
            failed += 1
    print(f"{len(rows) - failed} passed, {failed} failed")
    return 1 if failed or not rows else 0


if __name__ == "__main__":
    sys.exit(main())
