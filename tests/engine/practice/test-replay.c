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

static LifeReplay *
record (const char *source, GError **error)
{
  g_autoptr (LifeValues) blinker = life_case_from_bits (1, 3, 7);

  return life_replay_record (source, FALSE, blinker, NULL, error);
}

static void
assert_step (LifeReplay *replay, guint step, guint line, const char *expected)
{
  g_autofree char *text = life_replay_describe (replay, step);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpuint (life_replay_get_line (replay, step), ==, line);
}

static void
test_steps (void)
{
  g_autoptr (LifeReplay) replay = record (misreading, NULL);

  assert_step (replay, 0, 0, "The board as your code was given it.");
  assert_step (replay, 1, 4, "Line 4 read (0, 1).");
  assert_step (replay, 2, 6, "Line 6 wrote 2 to (0, 0).");
  assert_step (replay, 3, 4, "Line 4 read (0, 0) and (0, 2).");
  g_assert_cmpuint (life_replay_find_fault (replay), ==, 3);

  /* A row that is replaced counts as written. */
  assert_step (replay, 9, 7, "Line 7 wrote 0 to (0, 2).");
  assert_step (replay, 10, 0, "The board as your code left it.");
}

static void
test_copy_is_not_watched (void)
{
  g_autoptr (LifeReplay) replay = record ("def gameOfLife(board):\n"
                                          "  old = deepcopy(board)\n"
                                          "  old[0][0] = old[0][1]\n"
                                          "  board[0][0] = board[0][2] = 0\n",
                                          NULL);

  assert_step (replay, 1, 2, "Line 2 read (0, 0), (0, 1) and (0, 2).");
  assert_step (replay, 2, 4, "Line 4 wrote 0 to (0, 0).");
  g_assert_cmpuint (life_replay_find_fault (replay), ==, 0);
}

static void
test_up_to_an_exception (void)
{
  g_autoptr (LifeReplay) replay = record ("def gameOfLife(b):\n  b[0][-1] = 5\n  b[0][3]\n", NULL);

  assert_step (replay, 1, 2, "Line 2 wrote 5 to (0, 2).");
  g_assert_cmpuint (life_trace_get_last (life_replay_get_trace (replay)), ==, 2);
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
  g_test_add_func ("/replay/copy-is-not-watched", test_copy_is_not_watched);
  g_test_add_func ("/replay/up-to-an-exception", test_up_to_an_exception);
  g_test_add_func ("/replay/no-function", test_no_function);
  return g_test_run ();
}
