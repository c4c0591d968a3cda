"""Notes what a solution reads and writes."""

import inspect
from typing import Any, Callable

ACCESSES_MAX = 20000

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


def replay(function: Callable[[Any], Any], rows: list[list[int]]) -> tuple[Any, Any, str]:
    """The board afterwards, what was returned, and the report, which is one line."""
    board = Board(rows)
    board.watch(False)
    accesses.clear()
    try:
        returned = function(board)
    except (Exception, SystemExit):
        return None, None, " ".join(accesses)
    return board, returned, " ".join(accesses)
