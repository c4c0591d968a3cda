#include "engine/base/life-error.h"
#include "engine/practice/life-cases.h"
#include "engine/practice/life-replay.h"
#include "tests/support/life-test.h"

static const char misreading[] = "def gameOfLife(board):\n"
                                 "  row = board[0]\n"
                                 "  for c in range(3):\n"
                                 "    k = sum(row[j] == 1 for j in (c - 1, c + 1) if 0 <= j < 3)\n"
                                 "    if k < 2:\n"
                                 "      row[c] = 2\n"
                                 "  board[0] = [v % 2 for v in row]\n";

#define COPYING(bounds, rule)                                                                      \
  "def gameOfLife(board):\n"                                                                       \
  "  old = deepcopy(board)\n"                                                                      \
  "  for r, c in product(range(len(old)), range(len(old[0]))):\n"                                  \
  "    live = -old[r][c]\n"                                                                        \
  "    for i, j in product((r - 1, r, r + 1), (c - 1, c, c + 1)):\n"                               \
  "      if " bounds " and i < len(old) and 0 <= j < len(old[0]):\n"                               \
  "        live += old[i][j]\n"                                                                    \
  "    " rule "\n"                                                                                 \
  "  for r, c in product(range(len(old)), range(len(old[0]))): board[r][c] %= 2\n"
#define LIFE "board[r][c] = int(live == 3 or live == 2 and old[r][c])"

static LifeReplay *
record_on (const char *source, int rows, guint bits, GError **error)
{
  g_autoptr (LifeValues) board = life_case_from_bits (rows, 3, bits);

  return life_replay_record (&(LifeSolution){ life_toolchain_find ("python"), source }, board, NULL,
                             error);
}

static LifeReplay *
record (const char *source, GError **error)
{
  return record_on (source, 1, 7, error);
}

static void
assert_step (LifeReplay *replay, guint step, guint line, const char *expected)
{
  g_autofree char *text = life_replay_describe (replay, step);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpuint (life_replay_get_line (replay, step), ==, line);
}

static void
assert_count (LifeReplay *replay, guint step, const char *expected)
{
  g_autofree char *text = life_replay_describe_count (replay, step);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_steps (void)
{
  g_autoptr (LifeReplay) replay = record (misreading, NULL);
  guint last = life_trace_get_last (life_replay_get_trace (replay));

  assert_step (replay, 0, 0, "The board as your code was given it.");
  assert_step (replay, 1, 4, "Line 4 reads row[1], which is cell (0, 1). It holds 1.");
  g_assert_cmpstr (life_replay_get_variables (replay, 1), ==, "c=0  j=1");
  assert_step (replay, 2, 6, "Line 6 writes 2 to row[0].");
  assert_step (replay, life_replay_find_fault (replay), 4,
               "Line 4 reads row[0], which is cell (0, 0). It holds 2.");

  /* A row that is replaced counts as written. */
  assert_step (replay, last - 1, 7, "Line 7 writes 0 to (0, 2).");
  assert_step (replay, last, 0, "The board as your code left it.");
}

static void
test_negative_index (void)
{
  g_autoptr (LifeReplay) replay = record_on (COPYING ("True", LIFE), 3, 0700, NULL);
  guint fault = life_replay_find_fault (replay);

  assert_step (replay, fault, 7, "Line 7 reads old[-1][0], which is cell (2, 0). It holds 1.");
  assert_count (replay, fault, "For cell (0, 1) you count 3 neighbors. It has 0.");
  g_assert_cmpstr (life_replay_get_variables (replay, fault), ==, "r=0  c=1  live=0  i=-1  j=0");
}

/* The second pass writes every cell too, but changes nothing. */
static void
test_wrong_rule (void)
{
  g_autoptr (LifeReplay) replay =
    record (COPYING ("i >= 0", "if live == 3: board[r][c] = 1"), NULL);
  guint fault = life_replay_find_fault (replay);

  assert_step (replay, fault, 8, "Line 8 decides on cell (0, 0).");
  assert_count (replay, fault, "For cell (0, 0) you count 1 neighbor. It has 1.");
}

static void
test_count_of_the_block_is_not_called_wrong (void)
{
  g_autoptr (LifeReplay) replay = record (
    COPYING ("i >= 0",
             "live += old[r][c]\n    board[r][c] = int(live == 3 or live == 4 and old[r][c])"),
    NULL);

  g_assert_cmpuint (life_replay_find_fault (replay), ==, 0);
  for (guint step = 0; step <= life_trace_get_last (life_replay_get_trace (replay)); step++)
    assert_count (replay, step, "");
}

static void
test_up_to_an_exception (void)
{
  g_autoptr (LifeReplay) replay =
    record ("def gameOfLife(b):\n  b[0][-1] = 5\n  j = 3\n  b[0][j]\n", NULL);

  assert_step (replay, 1, 2, "Line 2 writes 5 to b[0][-1].");
  assert_step (replay, life_replay_find_fault (replay), 4, "Line 4 fails.");
  g_assert_cmpstr (life_replay_get_variables (replay, 2), ==, "j=3");
}

static void
test_no_function (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (record ("x = 1", &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/steps", test_steps);
  g_test_add_func ("/replay/negative-index", test_negative_index);
  g_test_add_func ("/replay/wrong-rule", test_wrong_rule);
  g_test_add_func ("/replay/count-of-the-block", test_count_of_the_block_is_not_called_wrong);
  g_test_add_func ("/replay/up-to-an-exception", test_up_to_an_exception);
  g_test_add_func ("/replay/no-function", test_no_function);
  return g_test_run ();
}
