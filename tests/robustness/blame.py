#!/usr/bin/env python3
"""Tells Life's warnings from the toolkit's, by their backtraces. Run it to check its examples."""

import doctest
import re
import sys
from pathlib import Path
from typing import NamedTuple

PROGRAM, GTK = "life", "libgtk-4"


class Frame(NamedTuple):
    file: str  # the program or library, by its name up to the first dot
    address: int
    function: str = ""


class Message(NamedTuple):
    text: str
    frames: list[Frame]  # the innermost first


def is_lifes(frames: list[Frame]) -> bool:
    """Whether Life has a frame below main(), apart from those that GTK only went through.

    GTK goes through Life's containers as it walks the tree of widgets. It has done so where the
    very call that entered Life is found again further in, on another widget. Without a backtrace,
    nothing clears Life.

    >>> warn, main = Frame("libglib-2", 1), Frame(PROGRAM, 2, "main")
    >>> walk, emit, life = Frame(GTK, 3), Frame("libgobject-2", 4), Frame(PROGRAM, 5)
    >>> is_lifes([warn, walk, emit, main]), is_lifes([warn, walk, life, life, walk, main])
    (False, False)
    >>> is_lifes([warn, life, walk, main]), is_lifes([warn, life, walk, life, walk, main])
    (True, True)
    >>> is_lifes([warn, emit, life, emit, main]), is_lifes([warn, life, main]), is_lifes([])
    (True, True, True)
    """
    further_in: set[Frame] = set()
    in_life = False
    for frame in frames:
        if frame.file == PROGRAM:
            in_life |= frame.function != "main"
        elif in_life and not (frame.file == GTK and frame in further_in):
            return True
        else:
            in_life = False
            further_in.add(frame)
    return in_life or not frames


def read_map(pid: int) -> dict[range, str]:
    """The names of a process's files, by their addresses."""
    lines = Path(f"/proc/{pid}/maps").read_text()
    return {range(int(start, 16), int(end, 16)): name for start, end, name
            in re.findall(r"^(\w+)-(\w+) .*/([^/.\n]+)[^/\n]*$", lines, re.MULTILINE)}


def read_warnings(log: str, files: dict[range, str]) -> list[Message]:
    r"""From what gdb prints with backtraces.gdb: each message follows its backtrace.

    >>> log = "#0  0x10 in  () at x\n#1  0x20 in main () at y\n\n** WARNING **: 1:2: Oh\n"
    >>> [(text, *map(tuple, frames)) for text, frames in read_warnings(log, {range(17): "x"})]
    [('Oh', ('x', 16, ''), ('', 32, 'main'))]
    """
    messages: list[Message] = []
    frames: list[Frame] = []
    for line in log.splitlines():
        if frame := re.match(r"#(\d+) +0x(\w+) in (\S*)", line):
            address = int(frame[2], 16)
            file = next((name for span, name in files.items() if address in span), "")
            frames = [*(frames if frame[1] != "0" else []), Frame(file, address, frame[3])]
        elif warning := re.search(r"(?:WARNING|CRITICAL) \*\*: (?:[\d:.]+: )?(.*)", line):
            messages.append(Message(warning[1], frames))
            frames = []
    return messages


if __name__ == "__main__":
    sys.exit(doctest.testmod().failed > 0)
