"""Measures the most memory that a call holds at once."""

import gc
import io
import sys
import tracemalloc
from typing import Any, Callable

NOISE = 48
CALLS_DEEP = 24
CYCLES_MAX = 12

markers: dict[Any, Any] = {}
makes_cycles = False


def share(value: Any) -> Any:
    """Python allocates most numbers and strings, but a marker in a cell is no extra space."""
    if type(value) in (float, str) or type(value) is int and not -5 <= value <= 256:
        return markers.setdefault((type(value), value), value)
    return value


class Row(list[Any]):
    __slots__ = ()

    def __setitem__(self, index: Any, value: Any) -> None:
        list.__setitem__(self, index, map(share, value) if type(index) is slice else share(value))


class Silence(io.StringIO):
    """What waits to be printed would count."""

    def write(self, text: str) -> int:
        return 0


def copy_board(rows: list[list[int]]) -> list[Row]:
    """With the spare room of lists that have grown, so that none that replaces them is larger."""
    return [Row(iter(cell for cell in row)) for row in rows]


def trace(prepare: Callable[[], Callable[[], Any]], is_deep: bool) -> tuple[Any, int]:
    limit, thresholds = sys.getrecursionlimit(), gc.get_threshold()
    tracemalloc.start()
    try:
        call = prepare()
        # Collections then see only what is new. And no free objects are left to hide any of that.
        gc.freeze()
        gc.collect()
        gc.set_threshold(int(makes_cycles), 1, 1)
        sys.setrecursionlimit(1 << 16 if is_deep else CALLS_DEEP)
        # Tracing is slow, but puts each frame where it is counted.
        sys.settrace((lambda *event: None) if is_deep else None)
        before = tracemalloc.get_traced_memory()[0]
        tracemalloc.reset_peak()
        result = call()
        return result, tracemalloc.get_traced_memory()[1] - before
    finally:
        sys.settrace(None)
        tracemalloc.stop()
        sys.setrecursionlimit(limit)
        gc.set_threshold(*thresholds)


def measure(prepare: Callable[[], Callable[[], Any]]) -> tuple[Any, str]:
    """prepare makes the input, and gives the call. Returns its result, and the readings."""
    global makes_cycles
    streams = sys.stdout, sys.stderr
    sys.stdout = sys.stderr = Silence()
    try:
        try:
            result, peak = trace(prepare, False)
        except RecursionError:
            result, peak = trace(prepare, True)
        if not makes_cycles and gc.collect() > CYCLES_MAX:
            makes_cycles = True
            return measure(prepare)
        return result, f"{peak} {NOISE}"
    finally:
        sys.stdout, sys.stderr = streams
