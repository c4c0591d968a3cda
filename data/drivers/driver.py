"""Runs solution.py on boards. life-runner.c describes the protocol."""

import inspect
import os
import signal
import sys
import textwrap
import traceback
from typing import Any, Callable, Optional

NAMES = ("gameOfLife", "game_of_life", "next_generation", "nextGeneration")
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
            import watch
            after, returned, report = watch.replay(function, board)
            answer(f"R {spell(after)}|{spell(returned)}|{report}")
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
