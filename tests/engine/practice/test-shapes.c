/* Solutions that take a set of cells, the blanks, and what counts as written rows. test-space.c has
 * right solutions for rows in every language. */

#include "engine/practice/life-table.h"
#include "tests/support/life-test-solution.h"
#include "tests/support/life-test.h"

#define N_BLINKERS 500
#define SPACING 4000000
#define AROUND "for (@int i = -1; i < 2; i++) for (@int j = -1; j < 2; j++) "

typedef struct
{
  const char *language;
  const char *name;
  const char *source;
  gboolean is_essential;
} Case;

static const Case sets[] = {
  { "python", "set",
    "def gameOfLife(b): pass\ndef gameOfLifeInfinite(live):\n"
    " k = Counter((r + i, c + j) for r, c in live for i in (-1, 0, 1) for j in (-1, 0, 1))\n"
    " return {p for p in k if k[p] == 3 or k[p] == 4 and p in live}" },
  { "python", "generator",
    "def step(live):\n for r, c in live:\n  if (r, c - 1) in live and (r, c + 1) in live:\n"
    "   yield from ([r - 1, c], [r, c], [r + 1, c])" },
  { "javascript", "pairs",
    "function gameOfLifeInfinite(live) { const k = new Map();\n"
    "for (const [r, c] of live) " AROUND "{ const p = `${r + i},${c + j}`;\n"
    "k.set(p, (k.get(p) ?? 0) + (i || j ? 2 : 1)); }\n"
    "return [...k].filter(e => e[1] > 4 && e[1] < 8).map(e => e[0].split(',').map(Number)); }" },
  { "javascript", "strings",
    "function tick(live) { const k = {};\n"
    "for (const p of live) { const [r, c] = p.split(',').map(Number);\n" AROUND
    "k[[r + i, c + j]] = (k[[r + i, c + j]] ?? 0) + 1; }\n"
    "return new Set(Object.keys(k).filter(p => k[p] == 3 || k[p] == 4 && live.has(p))); }" },
  { "c", "arrays",
    "int gameOfLifeInfinite(int live[][2], int n, int next[][2]) { int size = 0;\n"
    "for (int a = 0; a < n; a++) " AROUND "{ long r = live[a][0] + i, c = live[a][1] + j, k = 0;\n"
    "for (int b = 0; b < n; b++) if (labs(live[b][0] - r) < 2 && labs(live[b][1] - c) < 2)\n"
    "k += live[b][0] == r && live[b][1] == c ? 1 : 2;\n"
    "if (k > 4 && k < 8) next[size][0] = r, next[size++][1] = c; } return size; }" },
  { "java", "lists",
    "Set<List<Integer>> gameOfLifeInfinite(Set<List<Integer>> live) {\n"
    "var k = new HashMap<List<Integer>, Integer>(); for (var p : live) " AROUND
    "k.merge(List.of(p.get(0) + i, p.get(1) + j), 1, Integer::sum);\n"
    "k.keySet().removeIf(p -> k.get(p) != 3 && (k.get(p) != 4 || !live.contains(p)));\n"
    "return k.keySet(); }",
    TRUE },
  { "java", "records",
    "record Cell(long r, long c) {}\nclass Life { static Set<Cell> step(Set<Cell> live) {\n"
    "var k = new HashMap<Cell, Integer>(); for (var p : live) " AROUND
    "k.merge(new Cell(p.r() + i, p.c() + j), 1, Integer::sum);\n"
    "k.keySet().removeIf(p -> k.get(p) != 3 && (k.get(p) != 4 || !live.contains(p)));\n"
    "return k.keySet(); } }" },
  { "cpp", "set",
    "set<pair<int, int>> gameOfLifeInfinite(const set<pair<int, int>>& live) {\n"
    "map<pair<int, int>, int> k; set<pair<int, int>> next;\n"
    "for (auto [r, c] : live) " AROUND "k[{r + i, c + j}]++;\n"
    "for (auto [p, n] : k) if (n == 3 || (n == 4 && live.count(p))) next.insert(p); return next; }",
    TRUE },
  { "cpp", "tables",
    "vector<vector<int>> evolve(vector<vector<int>>& live) {\n"
    "map<vector<int>, int> k; vector<vector<int>> next;\n"
    "for (auto& p : live) " AROUND "k[{p[0] + i, p[1] + j}] += i || j ? 2 : 1;\n"
    "for (auto [p, n] : k) if (n > 4 && n < 8) next.push_back(p); return next; }" },
};

static LifeTrial *
try_cells (LifeTestSolution *solution, const GArray *cells)
{
  g_autoptr (LifeValues) board = life_values_new (1, 1);
  g_autoptr (GError) error = NULL;
  LifeTrial *trial =
    life_harness_try_cells (solution->harness, cells, board, LIFE_TEST_SOLUTION_SECONDS, &error);

  g_assert_no_error (error);
  g_test_message ("%s", trial->output);
  g_assert_cmpstr (trial->cause, ==, NULL);
  g_assert_true (life_values_equal (trial->board, board));
  return trial;
}

/* On a line from -10⁹ to 10⁹. */
static GArray *
make_blinkers (gboolean are_upright)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LifePoint));

  for (gint64 i = -N_BLINKERS / 2; i < N_BLINKERS / 2; i++)
    for (int k = -1; k <= 1; k++)
      g_array_append_vals (
        cells, &(LifePoint){ i * SPACING + (are_upright ? 0 : k), -i * 7 + (are_upright ? k : 0) },
        1);
  return cells;
}

static gboolean
includes (const GArray *cells, const GArray *others)
{
  for (guint i = 0; i < others->len; i++)
    if (memmem (cells->data, cells->len * sizeof (LifePoint), &g_array_index (others, LifePoint, i),
                sizeof (LifePoint)) == NULL)
      return FALSE;
  return TRUE;
}

static void
test_set (gconstpointer data)
{
  const Case *set = data;
  g_autoptr (LifeTestSolution) solution =
    life_test_solution_new (set->language, LIFE_SHAPE_CELLS, set->source);
  g_autoptr (GArray) given = make_blinkers (FALSE), wanted = make_blinkers (TRUE);
  g_autoptr (LifeTrial) trial = try_cells (solution, given);
  g_autoptr (LifeTrial) empty = try_cells (solution, g_array_set_size (given, 0));

  g_assert_nonnull (trial->cells);
  g_assert_true (includes (trial->cells, wanted) && includes (wanted, trial->cells));
  g_assert_nonnull (empty->cells);
  g_assert_cmpuint (empty->cells->len, ==, 0);
}

static void
test_no_set (void)
{
  static const char *const sources[] = { "def step(live): pass", "def step(live): return [1, 2]",
                                         "def step(live): return [(1, 2, 3)]" };
  g_autoptr (GArray) given = make_blinkers (FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (LifeTestSolution) solution =
        life_test_solution_new ("python", LIFE_SHAPE_CELLS, sources[i]);
      g_autoptr (LifeTrial) trial = try_cells (solution, given);

      g_assert_null (trial->cells);
    }
}

static void
test_written_rows (void)
{
  static const char *const cases[][3] = {
    { "python", "def step(read, write):\n row = [1]\n write(row)\n row[0] = 0\n write(row)",
      "2 1 1 0" },
    { "python", "def step(read, write):\n for _ in range(5): write([read() is None])",
      "5 1 0 0 0 0 1" },
    { "python", "def gameOfLifeRows(rows):\n for row in rows: yield row[:1]", "4 1 0 0 1 0" },
    { "python", "def step(read, write):\n write([1])\n write([1, 1])", "" },
    { "javascript", "function step(read, write) { const a = [1]; write(a); a[0] = 0; write(a); }",
      "2 1 1 0" },
    { "c",
      "void step(int n, bool (*read)(int*), void (*write)(const int*))\n"
      "{ int a[n]; while (read(a)) write(a); write(a); }",
      "5 3  0 1 0  0 0 1  1 1 1  0 0 0  0 0 0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifeTestSolution) solution =
        life_test_solution_new (cases[i][0], LIFE_SHAPE_ROWS, cases[i][1]);
      g_autoptr (LifeTrial) trial = life_test_solution_try (solution);
      g_autoptr (LifeValues) wanted = life_table_parse_board (cases[i][2]);

      g_assert_cmpstr (trial->cause, ==, NULL);
      g_assert_true (wanted != NULL ? life_values_equal (trial->got, wanted) : trial->got == NULL);
    }
}

static void
test_other_shape (void)
{
  g_autoptr (LifeTestSolution) solution =
    life_test_solution_new ("python", LIFE_SHAPE_ROWS, "def gameOfLife(board): pass");
  g_autoptr (LifeTrial) trial = life_test_solution_try (solution);

  g_assert_true (trial->lacks_function);
  life_assert_contains (trial->cause, "gameOfLifeRows");
}

static void
test_blanks (gconstpointer language)
{
  for (LifeShape shape = LIFE_SHAPE_BOARD; shape <= LIFE_SHAPE_CELLS; shape++)
    {
      g_autofree char *blank = life_toolchain_dup_blank (life_toolchain_find (language), shape);
      g_autoptr (LifeTestSolution) solution = life_test_solution_new (language, shape, blank);
      g_autoptr (GArray) cells = make_blinkers (FALSE);
      g_autoptr (LifeTrial) trial =
        shape == LIFE_SHAPE_CELLS ? try_cells (solution, cells) : life_test_solution_try (solution);

      g_assert_cmpstr (trial->cause, ==, NULL);
      g_assert_cmpint (trial->got != NULL, ==, shape == LIFE_SHAPE_BOARD);
      g_assert_cmpint (trial->cells != NULL, ==, shape == LIFE_SHAPE_CELLS);
    }
}

int
main (int argc, char **argv)
{
  static const char *const languages[] = { "python", "javascript", "c", "java", "cpp" };

  g_test_init (&argc, &argv, NULL);
  for (const Case *set = sets; set < sets + G_N_ELEMENTS (sets); set++)
    life_test_add_solution (set->language, set->name, set->is_essential, set, test_set);
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    life_test_add_solution (languages[i], "blanks", FALSE, languages[i], test_blanks);
  g_test_add_func ("/shapes/no-set", test_no_set);
  g_test_add_func ("/shapes/written-rows", test_written_rows);
  g_test_add_func ("/shapes/other-shape", test_other_shape);
  return g_test_run ();
}
