"""Notes what a solution reads, writes and counts, for life-watch.c.

The report has parts with tabs between them, each of which starts with a letter:

  vTEXT                                the variables, for the parts that follow
  n                                    the solution has gone on to another cell
  aNAME                                a list that has the board's own rows
  r LINE ROW COLUMN VALUE IS_COPY TEXT a read, with its indices as they were computed
  w, c                                 likewise a write, and the count by which a cell is decided
  x                                    likewise the exception that has ended it
"""

import ast
import inspect
import itertools
import random
import sys
import traceback
from types import FrameType
from typing import Any, Callable, Iterator, NamedTuple, Optional

import loader

FILE = "solution.py"
EVENTS_MAX = 20000
REPORT_CHARACTERS_MAX = 800000
VARIABLES_MAX = 12
NAME_CHARACTERS_MAX = 24
PROBE_ROWS, PROBE_COLUMNS = 5, 7

# Working these out again changes nothing.
PURE = (ast.Name, ast.Attribute, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.operator,
        ast.unaryop, ast.expr_context)

Function = Callable[[Any], Any]
Matrix = list[list[int]]


class Event(NamedTuple):
    kind: str
    line: int
    variables: dict[str, Any]
    access: str  # empty where a line compares numbers, one of which may be a count
    board: Matrix  # as it is then, but only on the probe


class Source:
    """By line: the subscripts, and the names that are compared as a count would be."""

    def __init__(self) -> None:
        self.subscripts: dict[int, list[ast.Subscript]] = {}
        self.compared: dict[int, set[str]] = {}
        self.places: dict[str, tuple[int, int]] = {}  # where each name first stands
        for node in ast.walk(loader.parse()):
            if isinstance(node, ast.Subscript) and all(isinstance(part, PURE)
                                                       for part in ast.walk(node)):
                self.subscripts.setdefault(node.lineno, []).append(node)
            elif isinstance(node, ast.Name):
                place = node.lineno, node.col_offset
                self.places[node.id] = min(self.places.get(node.id, place), place)
            elif isinstance(node, ast.Compare) and any(
                    isinstance(part, ast.Constant) and part.value in (1, 2, 3, 4)
                    for part in ast.walk(node)):
                self.compared.setdefault(node.lineno, set()).update(
                    side.id for side in (node.left, *node.comparators)
                    if isinstance(side, ast.Name))


def list_frames(frame: Optional[FrameType]) -> list[FrameType]:
    """The solution's, from the innermost on."""
    frames = []
    while frame:
        if frame.f_code.co_filename == FILE:
            frames.append(frame)
        frame = frame.f_back
    return frames


def is_small(value: Any) -> bool:
    parts = value if type(value) is tuple and len(value) == 2 else (value,)
    return all(type(part) in (int, bool) and abs(part) < 10 ** 9 for part in parts)


def evaluate(node: ast.expr, frame: FrameType) -> Any:
    return eval(compile(ast.Expression(node), "", "eval"), frame.f_globals, frame.f_locals)


class Watch:
    def __init__(self, source: Source, rows: Matrix, is_probe: bool) -> None:
        self.source = source
        self.events: list[Event] = []
        self.alias = ""
        self.is_probe = is_probe
        self.is_noting = not is_probe
        self.board: Any = Board(self, rows)

    def add(self, kind: str, frames: list[FrameType], access: str = "") -> None:
        variables = {name: value for frame in reversed(frames)
                     for name, value in frame.f_locals.items()
                     if name.isidentifier() and is_small(value)}
        board = [list.copy(row) for row in self.board] if self.is_probe else []
        self.events.append(Event(kind, frames[0].f_lineno, variables, access, board))

    def spell(self, frame: FrameType, row: "Row", index: Any) -> str:
        """The subscript on this line that leads to the cell, with the values of its indices."""
        for node in self.source.subscripts.get(frame.f_lineno, []):
            try:
                if evaluate(node.value, frame) is row and evaluate(node.slice, frame) == index:
                    outer = node.value
                    if not isinstance(outer, ast.Subscript):
                        return f"{ast.unparse(outer)}[{index}]"
                    return f"{ast.unparse(outer.value)}[{evaluate(outer.slice, frame)}][{index}]"
            except Exception:
                continue
        return ""

    def find_alias(self, frame: FrameType) -> None:
        """Another name in the same function, for the board or for a list of its very rows."""
        names = [name for name, value in frame.f_locals.items()
                 if isinstance(value, list) and len(value) == len(self.board)
                 and all(a is b for a, b in zip(value, self.board)) and name.isidentifier()]
        if len(names) > 1:
            parameters = frame.f_code.co_varnames[:frame.f_code.co_argcount]
            self.alias = next((name for name in names if name not in parameters), self.alias)

    def note(self, kind: str, row: "Row", index: Any) -> None:
        frames = list_frames(inspect.currentframe()) if self.is_noting else []
        if not frames or len(self.events) >= EVENTS_MAX:
            return
        self.is_noting = False
        columns = range(len(row))[index]
        text = "" if isinstance(columns, range) else self.spell(frames[0], row, index)
        if kind == "w" and not row.is_copy and not self.alias:
            self.find_alias(frames[0])
        for column in columns if isinstance(columns, range) else [columns]:
            value = row[column]
            if isinstance(value, (int, float)):
                self.add(kind, frames, f"{row.number} {column} {value:.0f} {row.is_copy:d} {text}")
        self.is_noting = True

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != FILE or len(self.events) >= EVENTS_MAX:
            return None
        if event == "line" and self.source.compared.get(frame.f_lineno):
            self.add("c", list_frames(frame))
        return self.trace

    def run(self, function: Function) -> tuple[Any, Any]:
        """The board afterwards, and what was returned."""
        sys.settrace(self.trace)
        try:
            return self.board, function(self.board)
        except (Exception, SystemExit) as error:
            frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)
                      if frame.f_code.co_filename == FILE]
            if frames and not self.is_probe:
                self.add("x", frames[::-1], "0 0 0 0")
            return None, None
        finally:
            sys.settrace(None)
            self.is_noting = False


class Row(list[Any]):
    """A row of the board, or a whole copy of one."""

    def __init__(self, watch: Watch, number: int, cells: Any, is_copy: bool = False) -> None:
        super().__init__(cells)
        self.watch, self.number, self.is_copy = watch, number, is_copy

    def __getitem__(self, index: Any) -> Any:
        value = super().__getitem__(index)
        self.watch.note("r", self, index)
        return Row(self.watch, self.number, value, True) if index == slice(None) else value

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        self.watch.note("w", self, index)

    def __iter__(self) -> Any:
        return (self[column] for column in range(len(self)))

    def copy(self) -> Any:
        return self[:]

    def __deepcopy__(self, memo: Any = None) -> Any:
        return self[:]

    __copy__ = __deepcopy__


class Board(list[Any]):
    """Watches its rows, also those that the solution puts in."""

    def __init__(self, watch: Watch, rows: Matrix) -> None:
        super().__init__(Row(watch, number, row) for number, row in enumerate(rows))
        self.watch = watch

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        for number, row in enumerate(self):
            if not isinstance(row, Row) or row.number != number or row.is_copy:
                watched = Row(self.watch, number, list.copy(row) if isinstance(row, list) else row)
                super().__setitem__(number, watched)
                self.watch.note("w", watched, slice(None))

    def __copy__(self) -> Any:
        return self[:]

    def __deepcopy__(self, memo: Any) -> Any:
        return [row[:] for row in self]


class Counter(NamedTuple):
    """The names of the variables that hold a count, and the row and the column that it is for."""

    name: str
    row: str
    column: str

    def find_subject(self, event: Event) -> tuple[Any, Any]:
        return event.variables.get(self.row), event.variables.get(self.column)

    def read(self, source: Source, event: Event) -> Optional[tuple[tuple[int, int], int]]:
        values = [event.variables.get(name) for name in self]
        if event.access or self.name not in source.compared.get(event.line, ()):
            return None
        count, row, column = (value if type(value) is int else None for value in values)
        return None if count is None or row is None or column is None else ((row, column), count)

    def read_all(self, watch: Watch) -> dict[tuple[int, int], int]:
        """Empty unless it has one count for each cell that it is seen at, which is not just what
        that cell holds."""
        counts: dict[tuple[int, int], int] = {}
        is_state = True
        for event in watch.events:
            if seen := self.read(watch.source, event):
                (r, c), count = seen
                if (counts.setdefault((r, c), count) != count or r not in range(PROBE_ROWS)
                        or c not in range(PROBE_COLUMNS)):
                    return {}
                is_state = is_state and [row[c:c + 1] for row in event.board[r:r + 1]] == [[count]]
        return {} if is_state else counts


def count_neighbors(rows: Matrix, r: int, c: int) -> int:
    return sum(sum(row[max(c - 1, 0):c + 2]) for row in rows[max(r - 1, 0):r + 2]) - rows[r][c]


def list_counters(watch: Watch) -> Iterator[Counter]:
    first_seen = {}
    for event in reversed(watch.events):
        first_seen.update({name: event for name in watch.source.compared[event.line]})
    for name, event in first_seen.items():
        for row, column in itertools.permutations(set(event.variables) - {name}, 2):
            yield Counter(name, row, column)


def find_counter(source: Source, function: Function) -> Optional[Counter]:
    """By what the variables do on a board of its own: one pair goes through the cells, and a third
    takes more than two values. None if that is no count of the eight neighbors,
    as where a right solution counts the whole block."""
    dice = random.Random(1)
    rows = [[dice.randrange(2) for _ in range(PROBE_COLUMNS)] for _ in range(PROBE_ROWS)]
    watch = Watch(source, rows, is_probe=True)
    after, returned = watch.run(function)
    true = {(r, c): count_neighbors(rows, r, c)
            for r in range(PROBE_ROWS) for c in range(PROBE_COLUMNS)}
    expected = [[int(true[r, c] == 3 or (true[r, c] == 2 and cell == 1))
                 for c, cell in enumerate(row)] for r, row in enumerate(rows)]

    best, best_score = None, (len(true) // 3, 0)
    for counter in sorted(list_counters(watch)):
        counts = counter.read_all(watch)
        score = (len(counts), sum(true[cell] == count for cell, count in counts.items()))
        is_honest = score[0] == score[1] or expected not in (after, returned)
        if len(set(counts.values())) > 2 and is_honest and score > best_score:
            best, best_score = counter, score
    return best


def spell_events(watch: Watch, counter: Optional[Counter]) -> Iterator[str]:
    shown, subject, counted = "", (None, None), set()
    for event in watch.events:
        count = counter.read(watch.source, event) if counter else None
        if not event.access and (count is None or count[0] in counted):
            continue
        if counter and subject != (subject := counter.find_subject(event)):
            yield "n"
        names = sorted(event.variables, key=lambda name: watch.source.places.get(name, (0, 0)))
        variables = "  ".join(f"{name[:NAME_CHARACTERS_MAX]}={event.variables[name]}"
                              for name in names[-VARIABLES_MAX:])
        if variables != shown:
            yield f"v{(shown := variables)}"
        if count:
            counted.add(count[0])
        yield f"{event.kind} {event.line} " + (
            f"{count[0][0]} {count[0][1]} {count[1]} 0" if count else event.access)


def replay(function: Function, rows: Matrix) -> tuple[Any, Any, str]:
    """The board afterwards, what was returned, and the report."""
    source = Source()
    watch = Watch(source, rows, is_probe=False)
    after, returned = watch.run(function)
    parts = [f"a{watch.alias}"] if watch.alias else []
    report = "\t".join([*parts, *spell_events(watch, find_counter(source, function))])
    if len(report) > REPORT_CHARACTERS_MAX:
        report = report[:report.rindex("\t", 0, REPORT_CHARACTERS_MAX)]
    return after, returned, report
