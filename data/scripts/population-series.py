#!/usr/bin/python3
"""The population and the box of the pattern on standard input, for 1,000 generations, as CSV."""

import sys

import gi

gi.require_version("Life", "1")
from gi.repository import Life  # noqa: E402

GENERATIONS = 1000

run = Life.Run(Life.Board.from_text(sys.stdin.read()))
print("generation,population,width,height")
for _ in range(GENERATIONS + 1):
    board = run.dup_board()
    box = board.get_box()
    print(board.get_generation(), board.get_population(), box.width, box.height, sep=",")
    run.advance()
