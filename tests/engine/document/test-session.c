#include "engine/document/life-session-store.h"
#include "engine/formats/life-format.h"
#include "tests/support/life-reference.h"
#include "tests/support/life-test.h"

#include <glib/gstdio.h>

static char *
get_path (const char *name)
{
  return g_build_filename (life_test_get_folder (), "session", name, NULL);
}

/* What the fixture in session-1 holds, as well. */
static GPtrArray *
sample_windows (void)
{
  GPtrArray *windows = life_window_states_new ();
  LifeWindowState *first = life_window_state_new (), *second = life_window_state_new ();
  g_autoptr (LifeBoard) torus = life_test_board (".O.../..O../OOO../.....", LIFE_EDGES_WRAP);
  g_autoptr (LifeBoard) plain = life_test_board (".OO/OO./.O.", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) start = life_board_with_rule (plain, life_named_rules ()[1].rule);
  g_autoptr (LifeBoard) later = life_reference_advance (start, 30);
  g_autoptr (LifePattern) drawn = life_pattern_new (torus, "Glider");
  g_autoptr (LifePattern) opened = life_pattern_new (later, " Ünï = [x]");
  g_autoptr (GFile) file = g_file_new_for_uri ("file:///patterns/r%20one.rle");

  opened->author = g_strdup ("<b>&");
  opened->comments = g_strdup ("one\n\n#two\\n");
  opened->format = life_format_find ("rle");
  g_ptr_array_add (opened->notices, g_strdup ("Marks; dropped"));

  LifeSnapshot *unsaved = life_snapshot_new (drawn, "input:glider", NULL);
  LifeSnapshot *saved = life_snapshot_new (opened, NULL, file);

  unsaved->modified = TRUE;
  saved->file_generation = 0;
  life_board_assign (&saved->start, start);
  g_ptr_array_add (first->snapshots, unsaved);
  g_ptr_array_add (first->snapshots, saved);
  g_hash_table_insert (first->choices, g_strdup ("view"), g_strdup ("board"));
  g_hash_table_insert (first->choices, g_strdup ("strategy"), g_strdup ("hashlife"));
  first->width = 1000;
  first->height = 700;
  second->maximized = TRUE;
  g_ptr_array_add (second->snapshots, life_snapshot_new (drawn, NULL, NULL));

  g_ptr_array_add (windows, first);
  g_ptr_array_add (windows, second);
  return windows;
}

/* A finite board comes back centered on the origin, which nothing shows. */
static void
assert_same_board (LifeBoard *actual, LifeBoard *expected)
{
  g_autofree char *picture = life_test_picture (expected);
  LifeEdges edges = life_board_get_edges (expected);

  life_assert_picture (actual, picture);
  g_assert_true (life_edges_are_finite (edges) || life_board_equal (actual, expected));
  g_assert_cmpint (life_edges_get_kind (life_board_get_edges (actual)), ==,
                   life_edges_get_kind (edges));
}

static void
assert_same_snapshot (const LifeSnapshot *actual, const LifeSnapshot *expected)
{
  assert_same_board (actual->pattern->board, expected->pattern->board);
  assert_same_board (actual->start, expected->start);
  g_assert_cmpstr (actual->pattern->name, ==, expected->pattern->name);
  g_assert_cmpstr (actual->pattern->author, ==, expected->pattern->author);
  g_assert_cmpstr (actual->pattern->comments, ==, expected->pattern->comments);
  g_assert_true (actual->pattern->format == expected->pattern->format);
  g_assert_cmpuint (actual->pattern->notices->len, ==, expected->pattern->notices->len);
  g_assert_cmpstr (actual->source, ==, expected->source);
  g_assert_true (actual->file == expected->file || g_file_equal (actual->file, expected->file));
  g_assert_cmpuint (actual->file_generation, ==, expected->file_generation);
  g_assert_cmpint (actual->modified, ==, expected->modified);
}

static void
assert_same_window (const LifeWindowState *actual, const LifeWindowState *expected)
{
  g_assert_cmpint (actual->width, ==, expected->width);
  g_assert_cmpint (actual->height, ==, expected->height);
  g_assert_cmpint (actual->maximized, ==, expected->maximized);
  g_assert_cmpuint (g_hash_table_size (actual->choices), ==, g_hash_table_size (expected->choices));
  g_assert_cmpstr (g_hash_table_lookup (actual->choices, "view"), ==,
                   g_hash_table_lookup (expected->choices, "view"));
  g_assert_cmpuint (actual->snapshots->len, ==, expected->snapshots->len);
  for (guint i = 0; i < expected->snapshots->len; i++)
    assert_same_snapshot (actual->snapshots->pdata[i], expected->snapshots->pdata[i]);
}

static LifeSessionStore *
open_store (void)
{
  g_autofree char *folder = get_path (NULL);

  return life_session_store_new (folder);
}

static void
store_sample (void)
{
  g_autoptr (LifeSessionStore) store = open_store ();
  g_autoptr (GPtrArray) windows = sample_windows ();

  g_assert_true (life_session_store_save (store, windows, NULL));
}

static void
assert_holds_sample (void)
{
  g_autoptr (LifeSessionStore) store = open_store ();
  g_autofree char *report = NULL;
  g_autoptr (GPtrArray) actual = life_session_store_load (store, &report);
  g_autoptr (GPtrArray) expected = sample_windows ();

  g_assert_cmpstr (report, ==, NULL);
  g_assert_cmpuint (actual->len, ==, expected->len);
  for (guint i = 0; i < expected->len; i++)
    assert_same_window (actual->pdata[i], expected->pdata[i]);
}

static GPtrArray *
list_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    g_ptr_array_add (names, g_strdup (name));
  return names;
}

static void
test_round_trip (void)
{
  store_sample ();
  assert_holds_sample ();
}

/* Every later version must pass this with the fixture as it is. */
static void
test_format_1_opens (void)
{
  const char *fixture = g_test_get_filename (G_TEST_DIST, "engine", "document", "session-1", NULL);
  g_autoptr (GPtrArray) names = list_folder (fixture);
  g_autofree char *folder = get_path (NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GFile) from = g_file_new_build_filename (fixture, names->pdata[i], NULL);
      g_autoptr (GFile) to = g_file_new_build_filename (folder, names->pdata[i], NULL);

      g_assert_true (g_file_copy (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    }
  assert_holds_sample ();
}

static void
test_unused_boards_are_removed (void)
{
  g_autoptr (LifeSessionStore) store = open_store ();
  g_autoptr (GPtrArray) windows = sample_windows ();
  g_autofree char *folder = get_path (NULL);

  g_assert_true (life_session_store_save (store, windows, NULL));
  g_ptr_array_remove_index (windows, 0);
  g_assert_true (life_session_store_save (store, windows, NULL));

  g_autoptr (GPtrArray) names = list_folder (folder);

  g_assert_cmpuint (names->len, ==, 2);
}

/* Gives the number of windows that still come back. */
static guint
load_damaged (const char *name, const char *text, gssize length)
{
  g_autofree char *path = get_path (name);
  g_autoptr (LifeSessionStore) store = open_store ();
  g_autofree char *report = NULL;

  g_assert_true (
    g_file_set_contents_full (path, text, length, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));

  g_autoptr (GPtrArray) windows = life_session_store_load (store, &report);

  g_assert_nonnull (report);
  g_assert_true (g_utf8_validate (report, -1, NULL));
  g_assert_true (life_session_store_save (store, windows, NULL));

  /* The folder that the report names holds all four files, the damaged one too. */
  const char *start = g_strrstr (report, life_test_get_folder ());
  g_autofree char *place = g_strndup (start, strstr (start, "”") - start);
  g_autoptr (GPtrArray) kept = list_folder (place);

  g_assert_cmpuint (kept->len, ==, 4);
  return windows->len;
}

static void
test_a_damaged_index_is_set_aside (void)
{
  g_autofree char *path = get_path ("windows.ini");
  g_autofree char *whole = NULL;
  gsize length;

  store_sample ();
  g_assert_true (g_file_get_contents (path, &whole, &length, NULL));
  for (gssize cut = 0; cut < (gssize) length - 1; cut += 97)
    {
      g_assert_cmpuint (load_damaged ("windows.ini", whole, cut), ==, 0);
      store_sample ();
    }
  g_assert_cmpuint (load_damaged ("windows.ini", "\xff\xfe\x01", -1), ==, 0);
  store_sample ();
  g_assert_cmpuint (load_damaged ("windows.ini", "[Session]\nwindows=1\nversion=99\n", -1), ==, 0);
}

static void
test_a_damaged_board_spares_the_rest (void)
{
  g_autofree char *path = get_path ("windows.ini");
  g_autoptr (GKeyFile) index = g_key_file_new ();

  store_sample ();
  g_assert_true (g_key_file_load_from_file (index, path, G_KEY_FILE_NONE, NULL));

  g_autofree char *name = g_key_file_get_string (index, "Window 1 Sheet 2", "board", NULL);

  g_assert_cmpuint (load_damaged (name, "[M2]\n*$\n4 1 0 0 0\n", -1), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/round-trip", test_round_trip);
  g_test_add_func ("/session/format-1-opens", test_format_1_opens);
  g_test_add_func ("/session/unused-boards-are-removed", test_unused_boards_are_removed);
  g_test_add_func ("/session/damaged-index", test_a_damaged_index_is_set_aside);
  g_test_add_func ("/session/damaged-board", test_a_damaged_board_spares_the_rest);
  return g_test_run ();
}
