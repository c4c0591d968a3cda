"""Runs solution.py. life-harness.c describes the arguments and the protocol."""

import functools
import signal
import sys
from typing import Any, Callable, Optional

import loader
from loader import Function

Matrix = list[list[int]]

shape, *names = sys.argv[1:]
del sys.argv[1:]
requests = open(3, encoding="utf-8")
answers = open(4, "w", encoding="utf-8")


def answer(line: str) -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    print(line.replace("\n", " "), file=answers, flush=True)


def blame(error: BaseException) -> str:
    while isinstance(error, NameError) and (
            name := "".join(str(error).split("'")[1:2])) in loader.failures:
        error = loader.failures.pop(name)
    line, step = 0, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == "solution.py":
            line = step.tb_lineno
        step = step.tb_next
    return f"E {line} {type(error).__name__}: {error}".rstrip(": ")


def spell(board: Any) -> str:
    try:
        if all(len(row) == len(board[0]) and all(cell == int(cell) for cell in row)
               for row in board):
            cells = (int(cell) for row in board for cell in row)
            return " ".join(map(str, (len(board), len(board[0]), *cells)))
    except (TypeError, ValueError, LookupError, OverflowError):
        pass
    return "-"


@functools.cache
def wants_array(function: Function) -> bool:
    """Nothing declares that, so a solution that uses NumPy is tried on a list."""
    if "numpy" not in sys.modules:
        return False
    try:
        function([[0, 1, 0], [0, 1, 0], [0, 1, 0]])
    except Exception as error:
        return isinstance(error, (AttributeError, TypeError))
    return False


def prepare_board(function: Function, rows: Any) -> Callable[[], Any]:
    board = sys.modules["numpy"].array(rows) if wants_array(function) else rows
    return lambda: (board, function(board))


def prepare_rows(function: Function, rows: Matrix) -> Callable[[], Any]:
    # The room is made beforehand, so that it is not taken for the solution's.
    written: list[Any] = [row[:] for row in rows]
    unread, unwritten = iter(rows), iter(written)
    extra: list[Any] = []

    def read_row() -> Optional[list[int]]:
        row = next(unread, None)
        return row and row[:]

    def write_row(row: Any) -> None:
        room = next(unwritten, None)
        if room is None:
            extra.append(list(row))
        else:
            room[:] = row

    def call() -> Any:
        function(read_row, write_row)
        missing = sum(1 for _ in unwritten)
        del written[len(written) - missing:]
        written.extend(extra)
        return written, None

    return call


def run_cells(function: Function, pairs: Matrix) -> str:
    returned = function({(row, column) for row, column in pairs})
    if isinstance(returned, (str, dict)) or not hasattr(returned, "__iter__"):
        return "-"
    cells = list(returned)
    return spell(cells) if cells else "0 2"


def run(function: Function, mode: str, rows: Matrix) -> str:
    prepare = prepare_rows if shape == "rows" else prepare_board
    report = ""
    if shape == "cells":
        return f"R {run_cells(function, rows)}|-"
    if mode == "M":
        import meter
        (after, returned), report = meter.measure(
            lambda: prepare(function, rows if shape == "rows" else meter.copy_board(rows)))
    elif mode == "W" and shape == "board":
        import watch
        after, returned, report = watch.replay(function, rows)
    else:
        after, returned = prepare(function, rows)()
    return f"R {spell(after)}|{spell(returned)}" + (f"|{report}" if mode else "")


def find_function(scope: dict[str, Any]) -> Optional[tuple[Function, bool]]:
    found = loader.find(scope, names, 2 if shape == "rows" else 1)
    if shape == "board":
        return found or loader.find_sized(scope, names)
    if found or shape != "rows" or not (stream := loader.find(scope, names[:1], 1)):
        return found
    generate = stream[0]

    def pump(read_row: Function, write_row: Function) -> None:
        for row in generate(iter(read_row, None)):
            write_row(row)

    return pump, False


def serve() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        found = find_function(loader.load(names))
    except SyntaxError as error:
        return answer(f"C {error.lineno or 0} {type(error).__name__}: {error.msg}")
    except RuntimeError as error:
        return answer(blame(error.__cause__ or error))
    if found is None:
        return answer("N")

    answer("OK returns" if found[1] else "OK")
    for request in requests:
        mode = request[0].strip("0123456789")
        rows, cols, *cells = map(int, request[len(mode):].split())
        try:
            answer(run(found[0], mode, [cells[r * cols:(r + 1) * cols] for r in range(rows)]))
        except BaseException as error:
            answer(blame(error))


try:
    serve()
except BaseException as failure:
    answer(blame(failure))
