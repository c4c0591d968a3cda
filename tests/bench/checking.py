"""Time from asking to the verdict on a right solution, in each language, and on a class.

It is the wall time of life-cli check, compiling included.
"""

from measure import Setup, print_head, print_row, time_in_turn

CLASS_SIZE = 100
COUNT = ("for (int i = r - 1; i <= r + 1; i++) for (int j = c - 1; j <= c + 1; j++)"
         " if (i >= 0 && j >= 0 && i < m && j < n) k += b[i][j] & 1;")
CELLS = "for (int r = 0; r < m; r++) for (int c = 0; c < n; c++)"
BODY = (f"{CELLS} {{ int k = 0; {COUNT} if (k == 3 || k - b[r][c] == 3) b[r][c] |= 2; }}"
        f" {CELLS} b[r][c] >>= 1;")

SOLUTIONS = {
    "Python": ("py", """
def gameOfLife(b):
    old = [row[:] for row in b]
    for r, row in enumerate(b):
        for c in range(len(row)):
            k = sum(sum(near[max(c - 1, 0):c + 2]) for near in old[max(r - 1, 0):r + 2])
            row[c] = int(3 in (k, k - row[c]))
"""),
    "JavaScript": ("js", "function gameOfLife(b) { let m = b.length, n = b[0].length;"
                   f" {BODY.replace('int ', 'let ')} }}"),
    "C": ("c", f"void gameOfLife(int** b, int m, int* sizes) {{ int n = *sizes; {BODY} }}"),
    "Java": ("java", f"void gameOfLife(int[][] b) {{ int m = b.length, n = b[0].length; {BODY} }}"),
    "C++": ("cpp", "void gameOfLife(vector<vector<int>>& b) { int m = b.size(), n = b[0].size();"
            f" {BODY} }}"),
}


def bench_checking(setup: Setup) -> None:
    if not setup.wants("checking"):
        return

    print_head("Checking a right solution", ["Language", "To the verdict"])
    for name, (extension, source) in SOLUTIONS.items():
        path = setup.cache / f"solution.{extension}"
        path.write_text(source)
        [cost] = time_in_turn([[setup.build / "app" / "life-cli", "check", path]], setup.runs)
        print_row([name, f"{cost.seconds:.2f} s"])

    folder = setup.cache / "class"
    folder.mkdir(exist_ok=True)
    for number in range(1, CLASS_SIZE + 1):
        (folder / f"student {number}.py").write_text(f"# {number}{SOLUTIONS['Python'][1]}")
    [cost] = time_in_turn([[setup.build / "app" / "life-cli", "check", folder]], setup.runs)
    print_row([f"Python, a class of {CLASS_SIZE} (target: 15 s)", f"{cost.seconds:.2f} s"])
