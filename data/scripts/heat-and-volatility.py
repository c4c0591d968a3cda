#!/usr/bin/python3
"""The heat, temperature and volatility of the oscillator or spaceship on standard input."""

import sys

import gi

gi.require_version("Life", "1")
from gi.repository import Life  # noqa: E402

board = Life.Board.from_text(sys.stdin.read())
if str(board.get_rule()).endswith("History"):
    board = board.with_rule(str(board.get_rule()).removesuffix("History"))
identity = board.identify(10_000)
if identity.get_kind() not in (Life.Kind.OSCILLATOR, Life.Kind.SPACESHIP):
    sys.exit(f"Select an oscillator or a spaceship. This is:\n{identity}")

period = identity.get_period()
board = board.advance(identity.get_generation() - board.get_generation())
phases = []
for _ in range(period + 1):
    phases.append(set(board.items()))
    board = board.advance()

heat = sum(len({c[:2] for c in a ^ b}) for a, b in zip(phases, phases[1:])) / period
print(identity)
print(f"Heat: {heat:.2f} cells change in a generation")

if identity.get_kind() == Life.Kind.OSCILLATOR:
    active = {cell[:2] for phase in phases for cell in phase}
    stator = set.intersection(*phases)
    print(f"Rotor: {len(active) - len(stator)} cells, stator: {len(stator)}")
    print(f"Temperature: {heat / len(active):.2f}")
    print(f"Volatility: {1 - len(stator) / len(active):.2f}")
