#include "engine/api/life.h"

#include <glib/gstdio.h>

#define GLIDER "bo$2bo$3o!"
#define FAR (G_GINT64_CONSTANT (1) << 60)

#define assert_fails(call, code)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (GError) error = NULL;                                                               \
    g_assert_false (call);                                                                         \
    g_assert_error (error, LF_ERROR, code);                                                        \
  }                                                                                                \
  G_STMT_END

static LfBoard *
parse (const char *text)
{
  LfBoard *board = lf_board_from_text (text, NULL);

  g_assert_nonnull (board);
  return board;
}

static void
test_edits (void)
{
  g_autoptr (LfBoard) glider = parse (GLIDER), expected = parse ("o$obo$2o!");
  g_autoptr (LfBoard) turned = lf_board_transform (glider, LF_TRANSFORM_ROTATE_RIGHT, NULL);
  g_autoptr (LfBoard) moved = lf_board_translate (glider, 5, -1, NULL);
  g_autoptr (LfBoard) both = lf_board_overlay (glider, moved, NULL);
  g_autoptr (LfBoard) cropped = lf_board_crop (both, &(LfRect){ 4, -9, 99, 99 }, NULL);
  g_autoptr (GBytes) cells = lf_board_dup_cells (glider, NULL);
  g_autoptr (GBytes) bytes = lf_board_to_bytes (glider, &(LfRect){ 0, 1, 3, 2 }, NULL);
  g_autoptr (LfBoard) torus = lf_board_with_grid (glider, "T8,6", NULL, NULL);
  g_autoptr (LfBoard) around = lf_board_advance (torus, 96, NULL, NULL);
  g_autofree char *grid = lf_board_dup_grid (around);

  g_assert_true (lf_board_equal (turned, expected));
  g_assert_true (lf_board_equal (cropped, moved));
  g_assert_cmpint (((const LfCell *) g_bytes_get_data (cells, NULL))[1].x, ==, 2);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "\0\0\1\1\1\1", 6);
  g_assert_true (lf_board_equal (around, torus));
  g_assert_cmpstr (grid, ==, "T8,6");
}

static void
test_bad_arguments (void)
{
  g_autoptr (LfBoard) glider = parse (GLIDER),
                      torus = parse ("x = 5, y = 1, rule = B3/S23:T5,1\n5o!");
  g_autoptr (GBytes) far = g_bytes_new (&(LfCell){ FAR + 1, 0, 1 }, sizeof (LfCell));
  g_autoptr (GBytes) two = g_bytes_new ("\2", 1);

  assert_fails (lf_board_translate (glider, FAR, 0, &error), LF_ERROR_LIMIT);
  assert_fails (lf_board_translate (glider, 0, G_MININT64, &error), LF_ERROR_LIMIT);
  assert_fails (lf_board_transform (torus, LF_TRANSFORM_TRANSPOSE, &error), LF_ERROR_LIMIT);
  assert_fails (lf_board_overlay (torus, glider, &error), LF_ERROR_LIMIT);
  assert_fails (lf_board_crop (glider, &(LfRect){ 1, 1, G_MAXINT64, 1 }, &error), LF_ERROR_LIMIT);
  assert_fails (lf_board_crop (glider, &(LfRect){ 0, 0, 1, -1 }, &error), LF_ERROR_MALFORMED);
  assert_fails (lf_board_to_bytes (glider, &(LfRect){ 0, 0, FAR, FAR }, &error), LF_ERROR_LIMIT);
  assert_fails (lf_board_with_cells (glider, far, &error), LF_ERROR_LIMIT);
  assert_fails (lf_board_with_cells (glider, two, &error), LF_ERROR_MALFORMED);
  assert_fails (lf_board_from_bytes (two, 1, 1, NULL, &error), LF_ERROR_MALFORMED);
  assert_fails (lf_board_from_bytes (two, 2, 1, NULL, &error), LF_ERROR_MALFORMED);
  assert_fails (lf_board_with_grid (glider, "T2,2", NULL, &error), LF_ERROR_LIMIT);
  assert_fails (lf_board_with_generation (glider, G_MAXUINT64, &error), LF_ERROR_LIMIT);
  assert_fails (lf_board_advance (torus, G_MAXUINT64, NULL, &error), LF_ERROR_LIMIT);
  assert_fails (lf_rule_parse ("NoSuchRule", &error), LF_ERROR_UNKNOWN_RULE);
  assert_fails (lf_rule_parse ("B3/S23:T9,9", &error), LF_ERROR_MALFORMED);
  assert_fails (lf_run_new (glider, "fast", &error), LF_ERROR_MALFORMED);
  assert_fails (lf_search_new ("", "C3", NULL, &error), LF_ERROR_MALFORMED);
  g_assert_cmpuint (lf_board_get_cell (glider, G_MININT64, G_MAXINT64), ==, 0);
}

static void
test_patterns (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *rle = g_build_filename (folder, "a.rle", NULL);
  g_autofree char *csv = g_build_filename (folder, "a.csv", NULL);
  g_autoptr (LfBoard) board = parse ("x = 3, y = 1, rule = B36/S23\n3o!");
  g_autoptr (LfPattern) pattern = lf_pattern_new (board, "Name", NULL, "One\nTwo");
  g_autoptr (GError) misread = NULL;

  g_assert_true (lf_pattern_save (pattern, rle, NULL, NULL));
  assert_fails (lf_pattern_save (pattern, csv, NULL, &error), LF_ERROR_UNSUPPORTED);
  assert_fails (lf_pattern_to_text (pattern, "mcell", NULL, &error), LF_ERROR_UNSUPPORTED);

  g_autoptr (LfPattern) read = lf_pattern_load (rle, NULL, NULL);

  g_assert_true (lf_board_equal (lf_pattern_get_board (read), board));
  g_assert_cmpstr (lf_pattern_get_comments (read), ==, "One\nTwo");
  g_assert_null (lf_pattern_get_author (read));
  g_assert_cmpint (g_remove (rle) + g_remove (folder), ==, 0);

  g_assert_null (lf_pattern_parse ("x = 3, y = 1\n3o?!", NULL, &misread));
  g_assert_true (g_str_has_prefix (misread->message, "Line 2"));
}

static void
test_run (void)
{
  g_autoptr (LfBoard) pentomino = parse ("b2o$2o$bo!");
  g_autoptr (LfRun) run = lf_run_new (pentomino, "hashlife", NULL);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (lf_run_advance (run, 100, NULL, NULL));
  lf_run_set_limits (run, 1, 64 << 20);
  g_assert_true (lf_run_advance (run, 3, NULL, NULL));

  g_autoptr (LfCensus) census = lf_run_take_census (run, 2000, NULL, NULL);
  g_autoptr (LfIdentity) identity = lf_run_identify (run, 2000, NULL, NULL);
  g_autoptr (LfBoard) board = lf_run_dup_board (run, NULL);
  const LfEntry *commonest = lf_census_get_entries (census)->pdata[0];

  g_assert_cmpuint (lf_board_get_generation (board), ==, 103);
  g_assert_cmpuint (lf_board_get_generation (lf_census_get_board (census)), ==, 1103);
  g_assert_cmpstr (commonest->name, ==, "Block");
  g_assert_cmpint (lf_identity_get_kind (identity), ==, LF_KIND_SETTLES);

  g_cancellable_cancel (cancelled);
  g_assert_null (lf_run_identify (run, 2000, cancelled, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_search (void)
{
  g_autoptr (LfSearch) search = lf_search_new ("life", "D8_1", NULL, NULL);

  g_assert_true (lf_search_run (search, 60, 0, NULL, NULL));
  g_assert_true (lf_search_run (search, 40, 1, NULL, NULL));

  g_autoptr (GPtrArray) entries = lf_search_dup_entries (search);
  g_autoptr (GArray) longest = lf_search_dup_longest_lived (search);

  g_assert_cmpuint (((LfEntry *) entries->pdata[0])->count, ==, 568);
  g_assert_cmpuint (longest->len, ==, 10);
  g_assert_cmpuint (lf_search_get_n_unsettled (search), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/api/edits", test_edits);
  g_test_add_func ("/api/bad-arguments", test_bad_arguments);
  g_test_add_func ("/api/patterns", test_patterns);
  g_test_add_func ("/api/run", test_run);
  g_test_add_func ("/api/search", test_search);
  return g_test_run ();
}
