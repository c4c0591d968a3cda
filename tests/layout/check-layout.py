#!/usr/bin/env python3
"""Checks the shape of the source: who includes and calls whom, and what the formatter has left.

Usage: check-layout.py SOURCE_FOLDER BUILD_FOLDER
"""

import graphlib
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

# A folder may include only itself and those before it.
ORDER = [
    "engine/base", "engine/board", "engine/strategies", "engine/formats", "engine/analysis",
    "engine/search", "engine/library", "engine/api", "engine/collection", "engine/bookmarks",
    "engine/simulation", "engine/editor", "engine/walkthrough", "engine/practice",
    "engine/scripts", "engine/document", "engine/session",
    "ui/paint", "ui/workarounds", "ui/common", "ui/files", "ui/export", "ui/compare", "ui/sidebar",
    "ui/board", "ui/search", "ui/scripts", "ui/tabs", "ui/walkthrough", "ui/practice", "ui/window",
    "app",
]
COLUMNS = 100

Sources = dict[str, str]


def rank(path: str) -> int | None:
    return next((i for i, folder in enumerate(ORDER) if path.startswith(folder + "/")), None)


def find_includes(sources: Sources) -> Iterator[tuple[str, str]]:
    for path, text in sources.items():
        for header in re.findall(r'^#include "(.*)"', text, re.MULTILINE):
            if header in sources and not path.startswith("tests/"):
                yield path, header


def check_order(sources: Sources) -> Iterator[str]:
    for path, header in find_includes(sources):
        own, other = rank(path), rank(header)
        if own is None or other is None:
            yield f"{path} or {header} lies in a folder with no place in the order"
        elif other > own:
            yield f"{path} includes {header}, which comes later"


def describe_cycle(uses: dict[str, set[str]]) -> Iterator[str]:
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        yield "These depend on each other: " + " ← ".join(error.args[1])


def check_folder_cycles(sources: Sources) -> Iterator[str]:
    """Subfolders have no fixed order, but must have some order."""
    uses = defaultdict(set)
    for path, header in find_includes(sources):
        folder, other = PurePosixPath(path).parent, PurePosixPath(header).parent
        if folder != other:
            uses[str(folder)].add(str(other))
    yield from describe_cycle(uses)


def check_file_cycles(root: Path, build: Path) -> Iterator[str]:
    """Headers do not show these, so it goes by the symbols of the compiled files."""
    paths = {
        command["output"]: str((build / command["file"]).resolve().relative_to(root))
        for command in json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
        if re.fullmatch(r"(engine|ui|app)/.*\.o", command["output"])
        and (build / command["file"]).resolve().is_relative_to(root)
    }
    listing = subprocess.check_output(["nm", "-AgP", *paths], cwd=build, text=True)
    symbols = [(paths[file], name, kind)
               for file, name, kind in re.findall(r"^(.*): (\S+) (\w)", listing, re.MULTILINE)]
    homes = {name: path for path, name, kind in symbols if kind != "U"}
    uses = defaultdict(set)
    for path, name, kind in symbols:
        if kind == "U" and homes.get(name, path) != path:
            uses[path].add(homes[name])
    if not uses:
        yield "No file seems to use another"
    yield from describe_cycle(uses)


def check_type_names(sources: Sources) -> Iterator[str]:
    definition = re.compile(r"^(?:\} (\w+);|struct _(\w+)$|typedef [^(;\n]*\(\*(\w+)\))", re.M)
    places = defaultdict(list)
    for path, text in sources.items():
        if not path.startswith("tests/"):
            for names in definition.findall(text):
                places["".join(names)].append(path)
    for name, paths in places.items():
        if len(paths) > 1:
            yield f"{name} is defined in {' and '.join(paths)}"


def check_formatting(sources: Sources) -> Iterator[str]:
    """Where clang-format finds no layout, it leaves long lines. Lay those out by hand."""
    for path, text in sources.items():
        for number, line in enumerate(text.splitlines(), 1):
            if len(line) > COLUMNS:
                yield f"{path}:{number} is longer than {COLUMNS} columns"
        for cut in re.finditer(r'(?<!\\)[A-Za-z]"\n\s*"[a-z]', text):
            number = text.count("\n", 0, cut.start()) + 1
            yield f"{path}:{number} cuts a string inside a word"


def check_antialiasing(sources: Sources) -> Iterator[str]:
    """In this mode, cairo 1.16 writes past a buffer if no two neighbors in a row are alike."""
    for path, text in sources.items():
        if "CAIRO_ANTIALIAS_FAST" in text:
            yield f"{path} asks for fast antialiasing, which corrupts memory"


def check_domain(sources: Sources) -> Iterator[str]:
    """In another program, these would look in that program's translations."""
    for path, text in sources.items():
        if path.startswith("engine/") and re.search(r"glib/gi18n\.h|\bn?gettext \(", text):
            yield f"{path} translates without life-i18n.h"


def main(root: Path, build: Path) -> None:
    sources = {
        str(path.relative_to(root)): path.read_text(encoding="utf-8")
        for folder in ("engine", "ui", "app", "tests")
        for path in sorted((root / folder).rglob("*.[ch]"))
    }
    if not sources:
        sys.exit(f"There are no sources in {root}")

    checks = {
        "order": check_order(sources),
        "folder-cycles": check_folder_cycles(sources),
        "file-cycles": check_file_cycles(root, build),
        "type-names": check_type_names(sources),
        "formatting": check_formatting(sources),
        "domain": check_domain(sources),
        "antialiasing": check_antialiasing(sources),
    }
    print(f"1..{len(checks)}")
    for number, (name, check) in enumerate(checks.items(), 1):
        faults = list(check)
        for fault in faults:
            print(fault, file=sys.stderr)
        print(f"{'not ok' if faults else 'ok'} {number} {name}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
