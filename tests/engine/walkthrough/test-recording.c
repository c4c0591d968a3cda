#include "engine/board/life-board-edit.h"
#include "tests/support/life-reference.h"
#include "tests/support/life-test-trace.h"

static const char *const strategies[] = { "brute-force", "state-encoding", "bit-manipulation" };

static void
assert_matrix (LifeTrace *trace, guint step, const char *expected)
{
  g_autofree char *matrix = life_trace_to_matrix (trace, step);

  g_assert_cmpstr (matrix, ==, expected);
}

static void
test_glider (void)
{
  static const guint counts[] = { 1, 1, 2, 3, 5, 3, 1, 3, 2, 2, 3, 2 };
  static const char *const first_passes[] = { LIFE_TEST_GLIDER_NEXT,
                                              "[[0,2,0],[3,0,1],[2,1,1],[0,3,0]]",
                                              "[[0,1,0],[2,0,3],[1,3,3],[0,2,0]]" };

  for (gsize i = 0; i < G_N_ELEMENTS (strategies); i++)
    {
      g_autoptr (LifeTrace) trace = life_test_trace (strategies[i], LIFE_TEST_GLIDER);

      g_assert_cmpuint (life_trace_get_last (trace), ==, i == 0 ? 26 : 39);
      for (guint cell = 0; cell < G_N_ELEMENTS (counts); cell++)
        {
          const LifeStep *step = life_trace_get_step (trace, 2 + 2 * cell);

          g_assert_cmpstr (step->tag, ==, "count");
          g_assert_true (life_step_is_at (step, (LifePoint){ cell % 3, cell / 3 }));
          g_assert_cmpuint (step->neighbors, ==, counts[cell]);
          g_assert_false (step->wrote);
        }
      assert_matrix (trace, 1, LIFE_TEST_GLIDER_MATRIX);
      assert_matrix (trace, 25, first_passes[i]);
      assert_matrix (trace, life_trace_get_last (trace), LIFE_TEST_GLIDER_NEXT);
    }
}

/* Glider's twelve cells have 58 neighbors on the board. Four cells change, and five live on. */
static void
test_counters (void)
{
  static const LifeCounters expected[] = { { 12 + 58 + 12, 12 + 4, 12 },
                                           { 58 + 12 + 12, 4 + 12, 0 },
                                           { 58 + 12 + 12, 5 + 12, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (strategies); i++)
    {
      g_autoptr (LifeTrace) trace = life_test_trace (strategies[i], LIFE_TEST_GLIDER);
      LifeCounters counters = life_trace_get_step (trace, life_trace_get_last (trace))->counters;

      g_assert_cmpmem (&counters, sizeof counters, &expected[i], sizeof counters);
      g_assert_cmpuint (life_trace_get_step (trace, 0)->counters.extra, ==, 0);
    }
}

static void
assert_counts_add_up (LifeTrace *trace)
{
  for (guint i = 0; i <= life_trace_get_last (trace); i++)
    {
      const LifeStep *step = life_trace_get_step (trace, i);
      guint counted = 0;

      for (int place = 0; step->has_neighbors && place < LIFE_N_PLACES; place++)
        counted += step->around[place].is_counted;
      g_assert_cmpuint (counted, ==, step->neighbors);
    }
}

static void
test_agrees_with_the_reference (void)
{
  for (guint32 seed = 0; seed < 180; seed++)
    for (const LifeLesson *const *lesson = life_lessons (); *lesson != NULL; lesson++)
      {
        g_autoptr (LifeBoard) board = life_test_varied_board (seed);
        g_autoptr (LifeBoard) expected = life_reference_advance (board, 1);
        g_autoptr (LifeTrace) trace = life_test_trace_board ((*lesson)->id, board);

        g_assert_cmpstr (life_trace_get_step (trace, life_trace_get_end (trace))->tag, ==, "done");
        g_assert_true ((*lesson)->is_mistake ||
                       life_board_equal (life_trace_get_result (trace), expected));
        assert_counts_add_up (trace);
      }
}

static void
test_mistake (void)
{
  g_autoptr (LifeTrace) glider = life_test_trace ("overwrite", LIFE_TEST_GLIDER);
  g_autoptr (LifeTrace) block = life_test_trace ("overwrite", LIFE_TEST_BLOCK);
  guint last = life_trace_get_last (glider);

  g_assert_true (life_trace_goes_wrong_at (glider, last));
  g_assert_true (life_step_is_at (life_trace_get_step (glider, last), (LifePoint){ 0, 1 }));
  g_assert_false (life_trace_goes_wrong_at (block, life_trace_get_last (block)));
  g_assert_null (life_trace_get_result (glider));
  g_assert_null (life_trace_get_result (block));
  assert_counts_add_up (glider);
}

static void
assert_excerpt_is_true (LifeBoard *board, LifeBoard *next, LifePoint around)
{
  LifeScope scope = life_scope_around_cell (board, around);
  g_autoptr (LifeTrace) trace =
    life_trace_record (life_lesson_find ("state-encoding"), board, scope);

  g_assert_true (life_rect_has_cell (scope.area, around.x, around.y));
  g_assert_null (life_trace_get_result (trace));
  for (LifePoint cell = { 0 }; cell.y < scope.area.height; cell.y++)
    for (cell.x = 0; cell.x < scope.area.width; cell.x++)
      g_assert_cmpint (life_trace_get_cell (trace, life_trace_get_last (trace), cell).value, ==,
                       life_board_get_cell (next, scope.area.x + cell.x, scope.area.y + cell.y));
}

static void
test_excerpts_count_real_neighbors (void)
{
  for (LifeEdgesKind kind = 0; kind <= LIFE_EDGES_UNBOUNDED; kind++)
    for (int height = 2; height < 12; height += 9)
      {
        g_autoptr (LifeBoard) board =
          life_test_soup (life_rule_conway (), kind, (LifeRect){ -40, 0, 80, height }, kind);
        g_autoptr (LifeBoard) next = life_reference_advance (board, 1);

        assert_excerpt_is_true (board, next, (LifePoint){ -40, 0 });
        assert_excerpt_is_true (board, next, (LifePoint){ 3, height / 2 });
        assert_excerpt_is_true (board, next, (LifePoint){ 39, height - 1 });
      }
}

static void
test_what_is_walked (void)
{
  g_autoptr (LifeBoard) dot = life_test_board ("O", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) fits = life_board_set_cell (dot, 61, 0, TRUE);
  g_autoptr (LifeBoard) too_wide = life_board_set_cell (dot, 62, 0, TRUE);
  g_autoptr (LifeBoard) vast =
    life_board_set_cell (dot, LIFE_COORDINATE_MAX, LIFE_COORDINATE_MAX, TRUE);
  g_autoptr (LifeBoard) cornered = life_board_set_cell (vast, 0, 0, FALSE);

  g_assert_false (life_scope_for_board (fits).is_excerpt);
  g_assert_true (life_rect_equal (life_scope_for_board (fits).area, (LifeRect){ -1, -1, 64, 3 }));

  for (LifeBoard **board = (LifeBoard *[]){ too_wide, vast, cornered, NULL }; *board != NULL;
       board++)
    {
      g_autoptr (LifeTrace) trace = life_test_trace_board ("brute-force", *board);
      g_autofree char *matrix = life_trace_to_matrix (trace, 0);

      g_assert_true (life_trace_get_scope (trace).is_excerpt);
      life_assert_contains (matrix, "1");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recording/glider", test_glider);
  g_test_add_func ("/recording/counters", test_counters);
  g_test_add_func ("/recording/agrees-with-the-reference", test_agrees_with_the_reference);
  g_test_add_func ("/recording/mistake", test_mistake);
  g_test_add_func ("/recording/excerpts", test_excerpts_count_real_neighbors);
  g_test_add_func ("/recording/what-is-walked", test_what_is_walked);
  return g_test_run ();
}
