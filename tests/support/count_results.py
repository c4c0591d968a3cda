"""Counts the test cases in Meson's testlog.json, where a GLib test program has many.

It also names the slowest programs.
"""

import json
import re
import sys

N_SLOWEST = 5


def main(path: str) -> None:
    passed = failed = skipped = 0
    seconds: dict[str, float] = {}
    with open(path, encoding="utf-8") as log:
        for line in log:
            program = json.loads(line)
            seconds[program["name"].split()[-1]] = program["duration"]
            cases = re.findall(r"^ok \d+ .*$", program["stdout"], re.MULTILINE)
            passed += sum("# SKIP" not in case for case in cases)
            skipped += sum("# SKIP" in case for case in cases)
            if program["result"] == "OK":
                passed += not cases
            elif program["result"] == "SKIP":
                skipped += not cases
            else:
                failed += 1
    slowest = sorted(seconds, key=seconds.__getitem__, reverse=True)[:N_SLOWEST]
    print("Slowest: " + ", ".join(f"{name} {seconds[name]:.0f} s" for name in slowest))
    if skipped:
        print(f"{skipped} skipped")
    print(f"{passed} passed, {failed} failed")


if __name__ == "__main__":
    main(sys.argv[1])
