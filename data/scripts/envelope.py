#!/usr/bin/python3
"""Every cell that the pattern on standard input has alive, until it has settled and repeated.

What never settles runs for 1,000 generations.
"""

import sys

import gi

gi.require_version("Life", "1")
from gi.repository import Life  # noqa: E402

envelope = Life.Board.from_text(sys.stdin.read())
identity = envelope.identify(10_000)
generations = 1000
if identity.get_kind() != Life.Kind.UNKNOWN:
    generations = identity.get_generation() - envelope.get_generation() + identity.get_period()

run = Life.Run(envelope)
for _ in range(generations):
    run.advance()
    envelope = envelope.overlay(run.dup_board())
print(envelope)
