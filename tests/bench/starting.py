"""Time from start to window, and idle memory, beside Golly's window on the same display.

The start lasts until the window manager lists the window, and memory is the resident size two
seconds later. Both have an empty home folder, and GL is done in software.
"""

import os
import re
import select
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from measure import BenchError, Command, Cost, Setup, print_head, print_row

Environment = dict[str, str]
Process = subprocess.Popen[bytes]

PATIENCE_SECONDS = 30
IDLE_SECONDS = 2


@contextmanager
def _running(command: Command, environment: Environment) -> Iterator[Process]:
    with subprocess.Popen(
        command, env=environment, bufsize=0, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def _wait_for_line(process: Process, pattern: str, what: str) -> str:
    assert process.stdout is not None
    while select.select([process.stdout], [], [], PATIENCE_SECONDS)[0]:
        line: str = process.stdout.readline().decode()
        if not line:
            break
        if re.search(pattern, line):
            return line.strip()
    raise BenchError(f"gave up waiting for {what}")


@contextmanager
def _desktop() -> Iterator[Environment]:
    """A display, a window manager, a session bus and a home, all of its own."""
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        environment = {
            "PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LC_ALL": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local", "GTK_A11Y": "none",
            "NO_AT_BRIDGE": "1",
        }

        def start(command: Command) -> str:
            process = stack.enter_context(_running(command, environment))
            return _wait_for_line(process, ".", str(command[0]))

        screen = ["-screen", "0", "1920x1080x24"]
        environment["DISPLAY"] = ":" + start(["Xvfb", "-displayfd", "1", "-noreset", *screen])
        environment["DBUS_SESSION_BUS_ADDRESS"] = start(
            ["dbus-daemon", "--session", "--nofork", "--print-address"]
        )
        start(["openbox", "--startup", "echo ready"])
        yield environment


def _start_once(program: str | Path, environment: Environment) -> Cost:
    with _running(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], environment) as windows:
        _wait_for_line(windows, "^(?!.*0x)", "an empty desktop")
        start = time.perf_counter()
        with _running([program], environment) as process:
            _wait_for_line(windows, "0x", f"the window of {program}")
            seconds = time.perf_counter() - start
            time.sleep(IDLE_SECONDS)
            resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    if resident is None:
        raise BenchError(f"{program} did not stay open")
    return Cost(seconds, int(resident[1]) * 1024 / 1e6, "")


def _print_medians(name: str, ours: list[float], golly: list[float], form: str) -> None:
    life, other = statistics.median(ours), statistics.median(golly)
    print_row([name, form.format(other), form.format(life), f"{life / other:.0%}"])


def bench_starting(setup: Setup) -> None:
    if not setup.wants("starting"):
        return

    programs: Command = [setup.build / "app" / "life", shutil.which("golly") or "/usr/games/golly"]
    with _desktop() as desktop:
        rounds = [[_start_once(one, desktop) for one in programs] for _ in range(setup.runs + 1)]
    # The first round only fills the caches.
    ours, golly = zip(*rounds[1:])
    print_head("Starting", ["Measure", "Golly", "Life", "Share"])
    _print_medians(
        "Start to window", [c.seconds for c in ours], [c.seconds for c in golly], "{:.3f} s"
    )
    _print_medians(
        "Idle memory", [c.megabytes for c in ours], [c.megabytes for c in golly], "{:.0f} MB"
    )
