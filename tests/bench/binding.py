"""The library from Python, against life-cli.

The long run is timed as a whole process, so Python's own start counts. The loops time themselves.
"""

from inputs import GollyFile
from measure import Command, Setup, print_head, print_row, time_in_turn

PYTHON = "/usr/bin/python3"
GENERATIONS = 2**15
N_STEPS = 50_000
IMPORT = "import gi, sys, time; gi.require_version('Life', '1'); from gi.repository import Life\n"
LONG_RUN = """
run = Life.Run(Life.Pattern.load(sys.argv[1]).get_board(), "bit-parallel")
run.advance(int(sys.argv[2]))
print(run.dup_board().get_population())
"""
LOOP = """
board = Life.Board.from_text("bo$2bo$3o!")
run = Life.Run(board)
start = time.perf_counter()
for _ in range({n_steps}):
    {step}
print(time.perf_counter() - start)
"""
STEPS = ["board = board.advance()", "run.advance(); run.dup_board().get_population()"]


def bench_binding(setup: Setup) -> None:
    if not setup.wants("python"):
        return

    def python(program: str, *arguments: str) -> Command:
        api = setup.build / "engine" / "api"
        return ["env", f"LD_LIBRARY_PATH={api}", f"GI_TYPELIB_PATH={api}",
                f"PYTHONPATH={setup.build / 'data' / 'python'}",
                PYTHON, "-c", IMPORT + program, *arguments]

    path = GollyFile("Life/Breeders/breeder.lif").find(setup.cache)
    cli, bound, *loops = time_in_turn(
        [[setup.build / "app" / "life-cli", "info", path, "-s", "bit-parallel",
          "-g", str(GENERATIONS)],
         python(LONG_RUN, str(path), str(GENERATIONS)),
         *(python(LOOP.format(n_steps=N_STEPS, step=step)) for step in STEPS)],
        setup.runs,
    )

    print_head("From Python", ["Task", "Result"])
    print_row([f"{path.name} for {GENERATIONS:,} generations",
               f"{bound.seconds:.2f} s, {bound.seconds / cli.seconds:.3f}× life-cli"])
    for step, loop in zip(STEPS, loops):
        print_row([f"`{step}` on a glider", f"{N_STEPS / float(loop.output):,.0f} a second"])
