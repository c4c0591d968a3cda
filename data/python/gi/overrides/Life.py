"""What makes Life's library feel at home in Python. PyGObject loads it with the library."""

from __future__ import annotations

import operator
import os
import struct
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from gi.module import get_introspection_module
from gi.overrides import override
from gi.repository import Gio, GLib

Life: Any = get_introspection_module("Life")

__all__ = ["Board", "Census", "Entry", "Identity", "Pattern", "Rect", "Rule", "Run", "Search"]

_Result = TypeVar("_Result")
_Cell = tuple[int, int] | tuple[int, int, int]
_CELL = struct.Struct("qqq")
_GRIDS = {"dead": "P{},{}", "wrap": "T{},{}"}
_PICTURE_CELLS = 200
_PICTURE_PIXELS = 400

# Work up to these is over before anybody could interrupt it, and is not worth a thread.
_QUICK_GENERATIONS = 8
_QUICK_CELLS = 10_000
_QUICK_SECONDS = 0.002


def _wait_for(call: Callable[[Any], _Result], cancellable: Any = None) -> _Result:
    """Python handles signals only between calls, so the main thread leaves this one to another."""
    if threading.current_thread() is not threading.main_thread():
        return call(cancellable)

    cancellable = cancellable or Gio.Cancellable()
    results: list[_Result] = []
    errors: list[Exception] = []
    finished = threading.Event()

    def work() -> None:
        try:
            results.append(call(cancellable))
        except Exception as error:
            errors.append(error)
        finished.set()

    try:
        threading.Thread(target=work).start()
        finished.wait()
    except BaseException:
        cancellable.cancel()
        finished.wait(2)
        raise
    if errors:
        raise errors.pop()
    return results[0]


def _count(number: int) -> int:
    if operator.index(number) < 0:
        raise ValueError(f"{number} is negative")
    return operator.index(number)


def _to_rule(rule: Rule | str | None) -> Any:
    return Life.Rule.parse(rule) if isinstance(rule, str) else rule


def _to_rect(area: Iterable[int]) -> Rect:
    return Rect(*area)


def _made_by_new(self: object, *arguments: object, **keywords: object) -> None:
    pass


@override
class Rect(Life.Rect):
    """Unpacks as x, y, width and height. Any four numbers will do in its place."""

    def __new__(cls, *numbers: int, **named: int) -> Rect:
        return Life.Rect.__new__(cls)

    def __init__(self, x: int = 0, y: int = 0, width: int = 0, height: int = 0) -> None:
        Life.Rect.__init__(self)
        self.x, self.y, self.width, self.height = x, y, width, height

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y, self.width, self.height))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Rect, tuple)) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return f"Life.Rect{tuple(self)}"

    def __reduce__(self) -> tuple[Any, ...]:
        return Rect, tuple(self)


@override
class Rule(Life.Rule):
    """Such as Rule("B36/S23"). A text will do in its place."""

    __init__ = _made_by_new

    def __new__(cls, text: str = "B3/S23") -> Rule:
        return Life.Rule.parse(text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rule) and self.equal(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return self.to_string()

    def __repr__(self) -> str:
        return f"Life.Rule({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Rule, (str(self),)


@override
class Board(Life.Board):
    """Immutable. Board([(0, 0), (1, 0)]) is a plane with those cells, as (x, y) or (x, y, state).

    Two are equal if their cells, rule and edges are, in whatever generation.
    """

    __init__ = _made_by_new

    def __new__(cls, cells: Iterable[_Cell] = (), rule: Rule | str | None = None) -> Board:
        if isinstance(cells, str):
            raise TypeError("Use Board.from_text() for a text")
        if isinstance(cells, Board) and rule is None:
            rule = cells.get_rule()
        return Life.Board.new(_to_rule(rule)).with_cells(cells)

    @staticmethod
    def from_text(text: str) -> Board:
        """In any format that Life reads."""
        return Pattern.parse(text).get_board()

    @staticmethod
    def from_bytes(cells: Any, width: int, height: int, rule: Rule | str | None = None) -> Board:
        data = cells if isinstance(cells, GLib.Bytes) else GLib.Bytes.new(bytes(cells))
        return Life.Board.from_bytes(data, width, height, _to_rule(rule))

    @staticmethod
    def from_rows(rows: Any, rule: Rule | str | None = None, edges: str = "unbounded") -> Board:
        """From nested lists or a NumPy array. edges may also be "dead" or "wrap"."""
        if edges not in (*_GRIDS, "unbounded"):
            raise ValueError(f'edges must be "dead", "wrap" or "unbounded", not {edges!r}')
        if hasattr(rows, "astype"):
            states = rows.astype("uint8")
            if rows.ndim != 2 or (states != rows).any():
                raise ValueError("The array must have two dimensions, and states from 0 to 255")
            (height, width), data = rows.shape, states.tobytes()
        else:
            lines = [bytes(list(row)) for row in getattr(rows, "tolist", lambda: rows)()]
            height, width, data = len(lines), max(map(len, lines), default=0), b"".join(lines)
            if len(data) != width * height:
                raise ValueError("The rows differ in length")

        board: Board = Board.from_bytes(data, width, height, rule)
        if edges == "unbounded" or not data:
            return board
        return board.with_grid(_GRIDS[edges].format(width, height), (0, 0, width, height))

    def to_text(self, format: str | None = None) -> str:
        return Pattern(self).to_text(format)

    def to_bytes(self, area: Iterable[int]) -> bytes:
        return Life.Board.to_bytes(self, _to_rect(area)).get_data() or b""

    def to_buffer(self, area: Iterable[int] | None = None) -> memoryview:
        """Rows of bytes, for numpy.asarray(). The area is the board's extent unless it is given."""
        rect = self.get_extent() if area is None else _to_rect(area)
        view = memoryview(bytearray(self.to_bytes(rect)))
        return view.cast("B", (rect.height, rect.width)) if view else view

    def to_rows(self, area: Iterable[int] | None = None) -> list[list[int]]:
        rows: Any = self.to_buffer(area).tolist()
        return rows

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        extent = self.get_extent()
        return numpy.asarray(self.to_buffer(), dtype).reshape(extent.height, extent.width)

    def get_population(self) -> int:
        return int(self.format_population())

    def items(self) -> Iterator[tuple[int, int, int]]:
        """(x, y, state) for each cell in a state other than 0, row by row."""
        cells: Iterator[Any] = _CELL.iter_unpack(self.dup_cells().get_data() or b"")
        return cells

    def with_cells(self, cells: Iterable[_Cell]) -> Board:
        """With each (x, y) alive, or each (x, y, state) in that state."""
        data = bytearray()
        for cell in cells.items() if isinstance(cells, Board) else cells:
            # A row of a narrow matrix would pass for a cell.
            if not isinstance(cell, tuple) or len(cell) not in (2, 3):
                raise TypeError(f"{cell!r} is no tuple (x, y). For rows, use Board.from_rows()")
            data += _CELL.pack(*cell, *(1,) * (3 - len(cell)))
        return Life.Board.with_cells(self, GLib.Bytes.new(bytes(data)))

    def with_rule(self, rule: Rule | str) -> Board:
        return Life.Board.with_rule(self, _to_rule(rule))

    def with_grid(self, grid: str | None, around: Iterable[int] | None = None) -> Board:
        area = None if around is None else _to_rect(around)
        return Life.Board.with_grid(self, grid, area)

    def crop(self, area: Iterable[int]) -> Board:
        return Life.Board.crop(self, _to_rect(area))

    def advance(self, generations: int = 1, cancellable: Any = None) -> Board:
        call = partial(Life.Board.advance, self, generations)
        is_quick = (_count(generations) <= _QUICK_GENERATIONS
                    and Life.Board.get_population(self) <= _QUICK_CELLS)
        return call(cancellable) if is_quick else _wait_for(call, cancellable)

    def identify(self, generations: int = 100_000, cancellable: Any = None) -> Identity:
        return Run(self).identify(generations, cancellable)

    def take_census(self, generations: int = 1_000_000, cancellable: Any = None) -> Census:
        return Run(self).take_census(generations, cancellable)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for x, y, _ in self.items())

    def __getitem__(self, cell: tuple[int, int]) -> int:
        return self.get_cell(*cell)

    def __contains__(self, cell: tuple[int, int]) -> bool:
        return self[cell] != 0

    def __bool__(self) -> bool:
        return bool(Life.Board.get_population(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.equal(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        population = self.get_population()
        cells = self.dup_cells().get_data() if population <= _QUICK_CELLS else None
        return hash((population, *self.get_box(), cells))

    def __str__(self) -> str:
        return self.to_text().rstrip()

    def __repr__(self) -> str:
        rule = ":".join(filter(None, (str(self.get_rule()), self.dup_grid())))
        return (f"<Life.Board of {self.get_population()} cells, {rule},"
                f" generation {self.get_generation()}>")

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.to_text(), self.dup_grid(), tuple(self.get_extent()))

    def _find_squares(self, extent: Rect, side: int) -> Iterator[tuple[int, int]]:
        """The column and row of each square of that side that has cells."""
        for row, y in enumerate(range(extent.y, extent.y + extent.height, side)):
            rest = self.crop((extent.x, y, extent.width, min(side, extent.y + extent.height - y)))
            while (box := rest.get_box()).width > 0:
                column = (box.x - extent.x) // side
                yield column, row
                done = extent.x + (column + 1) * side
                if done >= box.x + box.width:
                    break
                rest = rest.crop((done, box.y, box.x + box.width - done, box.height))

    def _repr_svg_(self) -> str:
        """For a notebook. In a large board, a square stands for many cells."""
        extent = self.get_extent()
        side = max(extent.width - 1, extent.height - 1, 0) // _PICTURE_CELLS + 1
        width, height = -(-extent.width // side) + 2, -(-extent.height // side) + 2
        scale = min(_PICTURE_PIXELS // max(width, height) + 1, 16)
        size = 0.9 if scale > 4 else 1
        path = "".join(f"M{x + 1} {y + 1}h{size}v{size}h-{size}z"
                       for x, y in self._find_squares(extent, side))
        return (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
                f' width="{width * scale}" height="{height * scale}">'
                f'<rect width="{width}" height="{height}" fill="#888" opacity="0.12"/>'
                f'<path d="{path}" fill="#3584e4"/></svg>')


def _restore(text: str, grid: str | None, extent: Sequence[int]) -> Board:
    """A file has its grid around the origin, wherever the board had it."""
    read = Board.from_text(text)
    now = read.get_extent()
    moved: Board = read.with_grid(None).translate(extent[0] - now.x, extent[1] - now.y)
    return moved.with_grid(grid, extent)


@override
class Pattern(Life.Pattern):
    __init__ = _made_by_new

    def __new__(cls, board: Board, name: str | None = None, author: str | None = None,
                comments: str | None = None) -> Pattern:
        return Life.Pattern.new(board, name, author, comments)

    @staticmethod
    def parse(text: str, cancellable: Any = None) -> Pattern:
        if "\0" in text:
            raise ValueError("The text has a null character")
        call = partial(Life.Pattern.parse, text)
        return call(cancellable) if len(text) <= _QUICK_CELLS else _wait_for(call, cancellable)

    @staticmethod
    def load(path: str | os.PathLike[str], cancellable: Any = None) -> Pattern:
        return _wait_for(partial(Life.Pattern.load, os.fspath(path)), cancellable)

    def save(self, path: str | os.PathLike[str], cancellable: Any = None) -> None:
        _wait_for(partial(Life.Pattern.save, self, os.fspath(path)), cancellable)

    def to_text(self, format: str | None = None, cancellable: Any = None) -> str:
        return _wait_for(partial(Life.Pattern.to_text, self, format), cancellable)

    def __str__(self) -> str:
        return self.to_text().rstrip()

    def __reduce__(self) -> tuple[Any, ...]:
        return Pattern, (self.get_board(), self.get_name(), self.get_author(), self.get_comments())


@override
class Run(Life.Run):
    _quick_generations = 0

    def __new__(cls, board: Board, strategy: str | None = None) -> Run:
        return Life.Run.new(board, strategy)

    __init__ = _made_by_new

    def advance(self, generations: int = 1, cancellable: Any = None) -> None:
        def call(stop: Any) -> None:
            start = time.perf_counter()
            Life.Run.advance(self, generations, stop)
            is_quick = time.perf_counter() - start < _QUICK_SECONDS
            self._quick_generations = generations if is_quick else 0

        if _count(generations) <= min(self._quick_generations, _QUICK_CELLS):
            call(cancellable)
        else:
            _wait_for(call, cancellable)

    def identify(self, generations: int = 100_000, cancellable: Any = None) -> Identity:
        return _wait_for(partial(Life.Run.identify, self, _count(generations)), cancellable)

    def take_census(self, generations: int = 1_000_000, cancellable: Any = None) -> Census:
        return _wait_for(partial(Life.Run.take_census, self, _count(generations)), cancellable)


@override
class Identity(Life.Identity):
    def __str__(self) -> str:
        return self.to_string()

    def __repr__(self) -> str:
        return f"<Life.Identity: {'; '.join(str(self).splitlines())}>"


@override
class Entry(Life.Entry):
    def __repr__(self) -> str:
        return f"<Life.Entry: {self.count} × {self.name or self.apgcode}>"


@override
class Census(Life.Census):
    def __iter__(self) -> Iterator[Entry]:
        return iter(self.get_entries())

    def __repr__(self) -> str:
        return f"<Life.Census of {list(self)}>"


@override
class Search(Life.Search):
    __init__ = _made_by_new

    def __new__(cls, seed: str, symmetry: str = "C1", rule: Rule | str | None = None) -> Search:
        return Life.Search.new(seed, symmetry, _to_rule(rule))

    def run(self, n_soups: int, threads: int = 0, cancellable: Any = None) -> None:
        _wait_for(partial(Life.Search.run, self, _count(n_soups), threads), cancellable)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.dup_entries())
