#!/usr/bin/env python3
"""Times Life against Golly, and prints tables as Markdown. docs/performance.md sums them up.

GOLLY_PATTERNS names Golly's Patterns folder. The first run takes twice as long: it finds the
lengths of the sweeps, and keeps them with about 200 MB of soups in the build folder's bench-inputs.

The exit status is 1 only if a result differs from bgolly's or something cannot be run.
"""

import argparse
import os
import platform
import re
import sys
from pathlib import Path

from binding import bench_binding
from checking import bench_checking
from counting import bench_counting
from families import bench_families
from measure import BenchError, Setup
from painting import bench_painting, bench_playing
from searching import bench_searching
from starting import bench_starting
from stepping import bench_loading, bench_rules, bench_scaling, bench_workloads
from sweeping import bench_sweeps


def parse_arguments() -> Setup:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, metavar="BUILD_DIR", help="a release build")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="for each median (3)")
    parser.add_argument(
        "--only", nargs="+", action="extend", default=[], metavar="TEXT",
        help="the workloads with TEXT in their name or strategy, or the parts: workloads, rules,"
        " families, scaling, painting, playing, loading, starting, checking, counting, searching,"
        " python, sweep, rules-sweep, tables-sweep",
    )
    parser.add_argument(
        "--against", type=Path, metavar="DIR",
        help="also time the two-state workloads and sweep in that earlier build",
    )
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    for build in (arguments.build, arguments.against):
        if build and not (build / "app" / "life-cli").exists():
            parser.error(f"{build} has no app/life-cli")
    return Setup(arguments.build.resolve(), arguments.runs, arguments.only, arguments.against)


def describe_machine() -> str:
    facts = Path("/proc/cpuinfo").read_text()
    model = re.search(r"model name\s*: (.*)", facts)
    vectors = "AVX-512" if " avx512f" in facts else "AVX2" if " avx2" in facts else "baseline"
    cap = os.environ.get("LIFE_INSTRUCTION_SET")
    return (
        f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} processors, "
        f"{vectors} instructions" + (f" (capped at {cap})" if cap else "")
    )


def main() -> int:
    setup = parse_arguments()
    setup.cache.mkdir(exist_ok=True)
    print(f"{describe_machine()}. Runs for each median: {setup.runs}.")
    try:
        for part in (bench_workloads, bench_rules, bench_families, bench_scaling, bench_painting,
                     bench_playing, bench_loading, bench_starting, bench_checking, bench_counting,
                     bench_searching, bench_binding, bench_sweeps):
            part(setup)
    except (BenchError, OSError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
