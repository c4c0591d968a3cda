#include "engine/base/life-error.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-edit.h"
#include "engine/formats/life-pattern-io.h"
#include "tests/support/life-test.h"

#include <sys/resource.h>
#include <unistd.h>

#define MIB ((gsize) 1 << 20)

/* The sanitizers reserve terabytes, and keep freed memory for a while. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CAN_CAP FALSE
#elif defined(__has_feature)
#define CAN_CAP (!__has_feature (address_sanitizer) && !__has_feature (thread_sanitizer))
#else
#define CAN_CAP TRUE
#endif

/* TRUE in a process of its own, whose heap has no room left over from other tests. */
static gboolean
is_on_its_own (void)
{
  if (g_test_subprocess ())
    return TRUE;

  if (CAN_CAP)
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
    }
  else
    g_test_skip ("The address space cannot be capped under a sanitizer");
  return FALSE;
}

/* Lets the address space grow by only so much from now on. */
static void
leave_room (gsize bytes)
{
  g_autofree char *pages = NULL;
  struct rlimit limit;

  g_assert_true (g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL));
  g_assert_no_errno (getrlimit (RLIMIT_AS, &limit));
  limit.rlim_cur = g_ascii_strtoull (pages, NULL, 10) * sysconf (_SC_PAGESIZE) + bytes;
  g_assert_no_errno (setrlimit (RLIMIT_AS, &limit));
}

static gint64
pick_coordinate (GRand *chance, guint level)
{
  guint64 high = g_rand_int (chance);

  return (gint64) ((high << 32 | g_rand_int (chance)) >> (64 - level));
}

/* Life 1.06, with cells all over a square of that level. */
static char *
make_scatter (guint n_cells, guint level)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (level);
  GString *text = g_string_new ("#Life 1.06\n");

  for (guint i = 0; i < 2 * n_cells; i++)
    g_string_append_printf (text, "%" G_GINT64_FORMAT "%c", pick_coordinate (chance, level),
                            " \n"[i % 2]);
  return g_string_free (text, FALSE);
}

static char *
make_dotted_line (guint n_cells)
{
  GString *text = g_string_new ("x = 1, y = 1\n");

  for (guint i = 0; i < n_cells; i++)
    g_string_append (text, "o200b");
  return g_string_free (text, FALSE);
}

static LifePattern *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  LifePattern *pattern = life_pattern_parse (text, -1, NULL, NULL, &error);

  g_assert_no_error (error);
  return pattern;
}

static char *
to_macrocell (LifeBoard *board, GError **error)
{
  g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);

  return life_pattern_to_text (pattern, life_format_find ("macrocell"), NULL, error);
}

static LifePattern *
through_macrocell (LifeBoard *board)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = to_macrocell (board, &error);

  g_assert_no_error (error);
  return parse (text);
}

static void
test_macrocell_needs_no_copy (void)
{
  if (!is_on_its_own ())
    return;

  g_autofree char *text = make_dotted_line (200000);
  g_autoptr (LifePattern) line = parse (text);

  leave_room (life_board_measure (line->board, NULL) / 4);

  g_autoptr (LifePattern) again = through_macrocell (line->board);

  g_assert_true (life_board_get_population (again->board) == 200000);
  g_assert_true (
    life_rect_equal (life_board_get_box (again->board), life_board_get_box (line->board)));
}

static void
test_macrocell_without_memory (void)
{
  if (!is_on_its_own ())
    return;

  g_autofree char *text = make_scatter (20000, 50);
  g_autoptr (LifePattern) scatter = parse (text);
  g_autoptr (GFile) file = g_file_new_build_filename (life_test_get_folder (), "a.mc", NULL);
  g_autoptr (GOutputStream) stream =
    G_OUTPUT_STREAM (g_file_create (file, G_FILE_CREATE_NONE, NULL, NULL));
  g_autoptr (GError) error = NULL;

  leave_room (4 * MIB);
  g_assert_false (
    life_pattern_write (scatter, life_format_find ("macrocell"), stream, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

/* Four times the same node, level upon level. */
static LifeBoard *
make_carpet (guint level)
{
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, (LifeRect){ -32, -32, 64, 64 }, 1);
  g_auto (LifeTree) tree = life_tree_copy (life_board_get_tree (soup));

  for (; tree.level < level; tree.level++)
    tree.root = life_node_new_branch (
      tree.level + 1, (LifeNode *[]){ tree.root, life_node_ref (tree.root),
                                      life_node_ref (tree.root), life_node_ref (tree.root) });
  return life_board_with_tree (soup, &tree);
}

static void
test_macrocell_keeps_sharing (void)
{
  static const LifePoint moves[] = { { 0, 0 }, { 0, 1 }, { 5, 1 }, { -77, 123456789 } };
  g_autoptr (LifeBoard) carpet = make_carpet (50);

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (LifeBoard) moved = life_board_translate (carpet, moves[i].x, moves[i].y);
      g_autoptr (LifePattern) again = through_macrocell (moved);

      g_assert_true (life_board_same_cells (again->board, moved));
    }
}

/* The leaves take a twentieth of the limit, and the branches above them pass it. */
static void
test_scatter_is_refused_unbuilt (void)
{
  if (!is_on_its_own ())
    return;

  g_autofree char *text = make_scatter (300000, 60);
  g_autoptr (GError) error = NULL;

  leave_room (LIFE_BOARD_BYTES_MAX / 4);
  g_assert_null (life_pattern_parse (text, -1, NULL, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_cmpstr (error->message, ==, life_limit_describe (LIFE_LIMIT_MEMORY));
}

/* The tree is as deep as that one and has as many leaves, but they have their branches in common.
 */
static void
test_deep_tree_is_not_refused (void)
{
  g_autofree char *line = make_dotted_line (300000);
  g_autofree char *text = g_strconcat (line, "1000000000000000000$o!", NULL);
  g_autoptr (LifePattern) pattern = parse (text);

  g_assert_true (life_board_get_population (pattern->board) == 300001);
}

static void
test_building_is_cancelled (void)
{
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);
  g_autoptr (LifeProgress) progress = life_progress_new ();
  g_autoptr (GError) error = NULL;

  life_board_builder_add_run (builder, 0, 0, 100000, LIFE_STATE_ALIVE);
  life_board_builder_set_progress (builder, progress);
  life_progress_cancel (progress);
  g_assert_null (
    life_board_builder_finish (builder, life_rule_conway (), life_edges_unbounded (), 0, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/macrocell-needs-no-copy", test_macrocell_needs_no_copy);
  g_test_add_func ("/limits/macrocell-without-memory", test_macrocell_without_memory);
  g_test_add_func ("/limits/macrocell-keeps-sharing", test_macrocell_keeps_sharing);
  g_test_add_func ("/limits/scatter-is-refused-unbuilt", test_scatter_is_refused_unbuilt);
  g_test_add_func ("/limits/deep-tree-is-not-refused", test_deep_tree_is_not_refused);
  g_test_add_func ("/limits/building-is-cancelled", test_building_is_cancelled);
  return g_test_run ();
}
