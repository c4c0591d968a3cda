"""Runs solution.py on boards. life-runner.c describes the protocol."""

import inspect
import os
import signal
import sys
import textwrap
import traceback
from typing import Any, Callable, Optional

NAMES = ("gameOfLife", "game_of_life", "next_generation", "nextGeneration")
ACCESSES_MAX = 20000
SUPPLIED = ("typing", "collections", "copy", "functools", "itertools")

requests = open(3, encoding="utf-8")
answers = open(4, "w", encoding="utf-8")


def answer(line: str) -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    print(line.replace("\n", " "), file=answers, flush=True)


def blame(error: BaseException) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__)
             if frame.filename == "solution.py"]
    return f"E {lines[-1] if lines else 0} {type(error).__name__}: {error}".rstrip(": ")


def find_function(scope: dict[str, Any]) -> Optional[Callable[[Any], Any]]:
    own = {name: value for name, value in scope.items()
           if getattr(value, "__module__", None) == "solution"}
    classes = [value for value in own.values() if inspect.isclass(value)]
    # Methods that were copied without their class get one.
    classes.append(type("Solution", (), {
        name: value for name, value in own.items()
        if inspect.isfunction(value) and value.__code__.co_varnames[:1] == ("self",)}))
    for name in NAMES:
        for owner in classes:
            if hasattr(owner, name):
                return lambda board: getattr(owner(), name)(board)
        if callable(scope.get(name)):
            return lambda board: scope[name](board)
    return None


def spell(board: Any) -> str:
    try:
        if all(len(row) == len(board[0]) and all(cell == int(cell) for cell in row)
               for row in board):
            cells = (int(cell) for row in board for cell in row)
            return " ".join(map(str, (len(board), len(board[0]), *cells)))
    except (TypeError, ValueError, LookupError, OverflowError):
        pass
    return "-"


accesses: list[str] = []


class Row(list[Any]):
    """Notes what the solution reads and writes. A copy of it is a plain list."""

    number = 0

    def note(self, is_write: bool, index: Any) -> None:
        frame: Any = inspect.currentframe()
        while frame and frame.f_code.co_filename != "solution.py":
            frame = frame.f_back
        columns = range(len(self))[index]
        for column in columns if isinstance(columns, range) else [columns]:
            value = list.__getitem__(self, column)
            if frame and isinstance(value, (int, float)) and len(accesses) < ACCESSES_MAX:
                accesses.append(f"{frame.f_lineno} {is_write:d} {self.number} {column} {value:.0f}")

    def __getitem__(self, index: Any) -> Any:
        value = super().__getitem__(index)
        self.note(False, index)
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        self.note(True, index)

    def __iter__(self) -> Any:
        return (self[column] for column in range(len(self)))

    def copy(self) -> Any:
        return self[:]

    def __deepcopy__(self, memo: Any = None) -> Any:
        return self[:]

    __copy__ = __deepcopy__


class Board(list[Any]):
    """Watches its rows, also those that the solution puts in."""

    def watch(self, are_written: bool) -> None:
        for number, row in enumerate(self):
            if not isinstance(row, Row) or row.number != number:
                watched = Row(row)
                watched.number = number
                super().__setitem__(number, watched)
                if are_written:
                    watched.note(True, slice(None))

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        self.watch(True)

    def __deepcopy__(self, memo: Any) -> Any:
        return [row[:] for row in self]


def replay(function: Callable[[Any], Any], rows: list[list[int]]) -> str:
    board = Board(rows)
    board.watch(False)
    accesses.clear()
    try:
        function(board)
    except (Exception, SystemExit):
        return "R -|-|" + " ".join(accesses)
    noted = " ".join(accesses)
    return f"R {spell(board)}|-|{noted}"


def serve() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    scope: dict[str, Any] = {"__name__": "solution", "__file__": os.path.abspath("solution.py")}
    exec("import math\n" + "".join(f"import {name}\n" for name in SUPPLIED), scope)
    exec("from typing import *\nfrom collections import *\nfrom copy import deepcopy\n"
         "from functools import *\nfrom itertools import *", scope)
    try:
        with open("solution.py", encoding="utf-8") as file:
            code = compile(textwrap.dedent(file.read()), "solution.py", "exec")
    except SyntaxError as error:
        return answer(f"C {error.lineno or 0} {type(error).__name__}: {error.msg}")
    exec(code, scope)
    function = find_function(scope)
    if function is None:
        return answer("N")

    answer("OK")
    for request in requests:
        rows, cols, *cells = map(int, request.lstrip("W").split())
        board = [cells[r * cols:(r + 1) * cols] for r in range(rows)]
        if request.startswith("W"):
            answer(replay(function, board))
            continue
        try:
            returned = function(board)
            answer(f"R {spell(board)}|{spell(returned)}")
        except BaseException as error:
            answer(blame(error))


try:
    serve()
except BaseException as failure:
    answer(blame(failure))
