/* Right solutions are taken as people have them, and the others are refused for the real reason. */

#include "tests/support/life-test-solution.h"
#include "tests/support/life-test.h"

#define PYTHON_NEXT                                                                                \
  "@fate\n"                                                                                        \
  "def following(b): return [[fate(b, len(b), len(b[0]), r, c) for c in range(len(b[0]))] "        \
  "for r in range(len(b))]\n"
#define PYTHON_GAME PYTHON_NEXT "def gameOfLife(b): b[:] = following(b)\n"
#define JS_BODY "{ const m = b.length, n = b[0].length; @step }\n"
#define JS_NEXT "b.map((row, r) => row.map((_, c) => fate(b, b.length, row.length, r, c)))"
#define JAVA_BODY "{ int m = b.length, n = b[0].length; @step }\n"
#define CPP_BODY "{ int m = b.size(), n = b[0].size(); @step }\n"

typedef struct
{
  const char *language;
  const char *name;
  const char *source;
  gboolean is_essential;
} Form;

static const Form forms[] = {
  { "python", "returns", PYTHON_NEXT "def evolve(b, times=1): return following(b)" },
  { "python", "step-in-place", PYTHON_NEXT "def step(b):\n b[:] = following(b)\n return True" },
  { "python", "returns-the-old-board",
    PYTHON_NEXT "def step(b):\n old, b[:] = b[:], following(b)\n return old" },
  { "python", "helper-of-that-name",
    PYTHON_NEXT "def next_generation(b, r, c): pass\ndef tick(b): return following(b)" },
  { "python", "holder",
    PYTHON_NEXT "class GameOfLife:\n def __init__(self, b): self._b = b\n"
                " def tick(self): self._b = following(self._b)\n"
                " def matrix(self): return self._b" },
  { "python", "static-method",
    PYTHON_NEXT "class Life:\n @staticmethod\n def step(b): return following(b)" },
  { "python", "indented",
    "  @fate\n  def gameOfLife(self, b):\n"
    "    b[:] = [[fate(b, 4, 3, r, c) for c in range(3)] for r in range(4)]" },
  { "python", "input", "size = int(input())\n" PYTHON_GAME "b = [[0] * size]\ngameOfLife(b)" },
  { "python", "endless",
    PYTHON_GAME "def run():\n b = [[1]]\n while b: gameOfLife(b)\nrun()\nwhile True: pass" },
  { "python", "table",
    PYTHON_NEXT "KEEP = []\nfor v in range(2): KEEP.append(v)\n"
                "def step(b): return [[KEEP[v] for v in row] for row in following(b)]" },
  { "python", "table-by-helper",
    PYTHON_NEXT "def next_state(v): return v\nKEEP = [next_state(v) for v in (0, 1)]\n"
                "def step(b): return [[KEEP[v] for v in row] for row in following(b)]" },
  { "python", "sized", PYTHON_NEXT "def step(b, rows, cols): return following(b[:rows])" },
  { "python", "guarded-import",
    "try: import json\nexcept ImportError: exit()\n" PYTHON_NEXT
    "def step(b): return json and following(b)" },
  { "python", "package-for-demo", "import no_such_screen\n" PYTHON_GAME "no_such_screen.open()" },
  { "python", "dataclass",
    "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\n"
    "class Spot:\n near: Later\n" PYTHON_GAME "def helper(x: Unknown): pass\nSpot(1)" },
  { "python", "supplied",
    PYTHON_NEXT "def step(b: List[List[int]]):\n"
                " assert pow(2, 3, 5) < inf and heappush and floor(.5) == 0 and not deque()\n"
                " return following(deepcopy(b))" },
  { "javascript", "module",
    "import fs, { readFileSync as read,\n statSync } from 'node:fs';\nimport * as os from 'os'\n"
    "@fate\nconst step = b => read && os.EOL && " JS_NEXT ";\nexport { step };\nawait 1;" },
  { "javascript", "default-export", "@fate\nexport default (b) => " JS_NEXT },
  { "javascript", "common-js", "@fate\nmodule.exports = { evolve(b) " JS_BODY "};" },
  { "javascript", "holder",
    "@fate\nexport class GameOfLife { #b; constructor(b) { this.#b = b; }\n"
    "tick() { const b = this.#b; this.#b = " JS_NEXT "; } state() { return this.#b; } }" },
  { "javascript", "sized", "@fate\nfunction step(b, m, n) { @step }" },
  { "javascript", "class", "@fate\nclass Solution { gameOfLife(b) " JS_BODY "}" },
  { "javascript", "timer-and-readline",
    "@fate\nfunction gameOfLife(b) " JS_BODY "setInterval(() => gameOfLife([[1]]), 10);\n"
    "require('readline').createInterface({ input: process.stdin }).question('?', () => {});" },
  { "javascript", "endless", "@fate\nfunction tick(b) " JS_BODY "while (true) console.log(1);" },
  { "javascript", "page-and-package",
    "const ask = require('no-such-prompt')(), pen = document.querySelector('a').getContext();\n"
    "@fate\nconst gameOfLife = b => " JS_BODY "process.exit(1);" },
  { "c", "helper-first",
    "@fate\nint step(int v) { return v; }\n// void gameOfLife(int x) {\n"
    "void game_of_life(int** b, int m, int n) /* ; */\n{ @step }\n"
    "int main(void) { int n; while (scanf(\"%d\", &n) != 1) puts(\"{\"); }" },
  { "c", "returns",
    "@fate\nint** evolve(int** b, int m, int n) { int** x = malloc(m * sizeof *x);\n"
    "@cells { if (!c) x[r] = malloc(n * sizeof **x); x[r][c] = fate(b, m, n, r, "
    "c); } return x; }" },
  { "c", "variable-array",
    "@fate\nvoid tick(int m, int n, int a[m][n]) { int* b[m]; @cells b[r] = a[r]; @step }" },
  { "c", "second-board",
    "@fate\nvoid step(int** b, int** x, int m, int n) { @cells x[r][c] = fate(b, m, n, r, c); }" },
  { "c", "second-array",
    "@fate\nvoid step(int m, int n, int a[m][n], int x[m][n]) { int* b[m]; @cells b[r] = a[r];\n"
    "@cells x[r][c] = fate(b, m, n, r, c); }" },
  { "c", "fixed-array",
    "#define MOST 30\n@fate\n"
    "void step(int a[][MOST], int m, int n) { int* b[m]; @cells b[r] = a[r]; @step }" },
  { "java", "imports-and-bare-methods",
    "package a.b;\nimport java.util.Arrays;\n// class Old {\n@fate\nclass Method {}\n"
    "public void gameOfLife(int[][] b) " JAVA_BODY,
    TRUE },
  { "java", "program",
    "package a; public class Main { public static class Inner {} static Scanner "
    "in = new Scanner(System.in); @fate\n"
    "static int[][] tick(int[][] b) { int m = b.length, n = b[0].length; var x = new int[m][n];\n"
    "@cells x[r][c] = fate(b, m, n, r, c); return x; }\n"
    "public static void main(String[] a) { while (true) in.nextInt(); } }" },
  { "java", "holder",
    "class Life { private int[][] b; Life(int[][] x) { b = x; } @fate\n"
    "void step() " JAVA_BODY "int[][] getBoard() { return b; } }" },
  { "java", "sized", "@fate\nstatic void nextGeneration(int b[][], int m, int n) { @step }" },
  { "java", "booleans",
    "class Life { @fate\nboolean[][] evolve(boolean[][] a) { int m = a.length, n = a[0].length;\n"
    "var b = new int[m][n]; @cells b[r][c] = a[r][c] ? 1 : 0;\n"
    "@cells a[r][c] = fate(b, m, n, r, c) == 1; return a; } }" },
  { "cpp", "holder",
    "namespace life { @fate\nclass GameOfLife { vector<vector<int>> b; public:\n"
    "GameOfLife(vector<vector<int>> x) : b(x) { assert(b.size()); }\n"
    "void tick() // ;\n" CPP_BODY "auto state() const { return b; } }; }\n"
    "int main() { for (int n; ; ) cin >> n; }",
    TRUE },
  { "cpp", "sized", "@fate\nvoid step(vector<vector<int>>& b, int m, int n) { @step }" },
  { "cpp", "own-names",
    "#include <vector>\nint count;\n@fate\nvoid step(std::vector<std::vector<int>>& b) " CPP_BODY
    "int main() { return count; }" },
  { "cpp", "bare-methods", "void gameOfLife(vector<vector<int>>& b) " CPP_BODY "@fate" },
  { "cpp", "returns",
    "#include <vector>\n@fate\nint step(int v) { return v; }\n"
    "vector<vector<bool>> evolve(const vector<vector<bool>>& b) { auto x = b;\n"
    "int m = b.size(), n = b[0].size(); @cells x[r][c] = fate(b, m, n, r, c); return x; }" },
  { "cpp", "defined-outside",
    "@fate\nclass Solution { public: void gameOfLife(vector<vector<int>>&); };\n"
    "void Solution::gameOfLife(vector<vector<int>>& b) " CPP_BODY },
};

typedef struct
{
  Form form;
  LifeTrialKind kind;
  guint line; /* 0 for the lack of a function */
  const char *words;
} Refusal;

static const Refusal refusals[] = {
  { { "python", "no-function", "def solve(b): pass\nwhile True: pass" }, LIFE_TRIAL_REJECTED },
  { { "python", "syntax", "  def f(b):\n    x = = 1" }, LIFE_TRIAL_REJECTED, 2, "SyntaxError" },
  { { "python", "indent", "x = 1\ny = 2\n  z = 3" }, LIFE_TRIAL_REJECTED, 3, "unexpected indent" },
  { { "python", "script", "n = int(input())\nwhile True: pass" }, LIFE_TRIAL_REJECTED },
  { { "python", "needed-package", "import no_such\ndef step(b):\n no_such.f()" },
    LIFE_TRIAL_CRASHED,
    1,
    "No module" },
  { { "javascript", "no-function", "function step(b, r, c) {}" }, LIFE_TRIAL_REJECTED },
  { { "javascript", "open-brace", "function step(b) {\n{\n}\n" },
    LIFE_TRIAL_REJECTED,
    3,
    "Syntax" },
  { { "c", "no-function", "void gameOfLife(char c) {}" }, LIFE_TRIAL_REJECTED },
  { { "c", "no-function-and-error", "\nint x = ;" }, LIFE_TRIAL_REJECTED, 2, "expected" },
  { { "c", "open-brace", "void gameOfLife(int** b, int m, int n) {\nif (m) {\n}\n" },
    LIFE_TRIAL_REJECTED,
    3,
    "end of input" },
  { { "c", "undefined", "void gameOfLife(int** b, int m, int n) {\nhelp();\n}" },
    LIFE_TRIAL_REJECTED,
    2,
    "help" },
  { { "cpp", "no-function", "struct Solution { void gameOfLife(string s) {} };" },
    LIFE_TRIAL_REJECTED },
  { { "cpp", "open-brace", "struct Solution {\nvoid gameOfLife(vector<vector<int>>& b) {\n{\n}\n};",
      TRUE },
    LIFE_TRIAL_REJECTED,
    5,
    "end of input" },
  { { "java", "extra-brace", "class Solution {\nvoid f() {} }\nvoid step(int[][] b) {}\n}" },
    LIFE_TRIAL_REJECTED,
    3,
    "" },
  { { "java", "no-function", "void solve(int[][] b) {}" }, LIFE_TRIAL_REJECTED },
  { { "java", "open-brace", "void gameOfLife(int[][] b) {\n{\n}\n" },
    LIFE_TRIAL_REJECTED,
    3,
    "end of file" },
};

static void
test_form (gconstpointer data)
{
  const Form *form = data;
  g_autoptr (LifeTestSolution) solution =
    life_test_solution_new (form->language, LIFE_SHAPE_BOARD, form->source);

  life_test_solution_expect_right (solution);
}

static void
test_refusal (gconstpointer data)
{
  const Refusal *refusal = data;
  g_autoptr (LifeTestSolution) solution =
    life_test_solution_new (refusal->form.language, LIFE_SHAPE_BOARD, refusal->form.source);
  g_autoptr (LifeTrial) trial = life_test_solution_try (solution);

  g_test_message ("%s", trial->output);
  life_assert_contains (trial->cause, refusal->line > 0 ? refusal->words : "gameOfLife");
  g_assert_cmpint (trial->kind, ==, refusal->kind);
  g_assert_cmpuint (trial->line, ==, refusal->line);
  g_assert_cmpint (trial->lacks_function, ==, refusal->line == 0);
  g_assert_false (g_regex_match_simple ("driver|meter\\.", trial->output, G_REGEX_CASELESS, 0));
}

static void
test_interview_name_writes_in_place (void)
{
  static const char *const sources[][2] = {
    { "python", PYTHON_NEXT "def game_of_life(b): return following(b)" },
    { "javascript", "@fate\nconst gameOfLife = b => " JS_NEXT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (LifeTestSolution) solution =
        life_test_solution_new (sources[i][0], LIFE_SHAPE_BOARD, sources[i][1]);
      g_autoptr (LifeTrial) trial = life_test_solution_try (solution);
      g_autoptr (LifeValues) wanted = life_values_advance (trial->board);

      g_assert_true (life_values_equal (trial->got, trial->board));
      g_assert_true (life_values_equal (trial->returned, wanted));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const Form *form = forms; form < forms + G_N_ELEMENTS (forms); form++)
    life_test_add_solution (form->language, form->name, form->is_essential, form, test_form);
  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    life_test_add_solution (refusals[i].form.language, refusals[i].form.name,
                            refusals[i].form.is_essential, &refusals[i], test_refusal);
  g_test_add_func ("/forms/interview-name-writes-in-place", test_interview_name_writes_in_place);
  return g_test_run ();
}
