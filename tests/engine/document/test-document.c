#include "engine/document/life-document.h"
#include "engine/library/life-library.h"
#include "engine/session/life-window-folder.h"
#include "tests/support/life-reference.h"
#include "tests/support/life-test.h"

#define ACORN "library:acorn"

static LifeDocument *
new_acorn (void)
{
  g_autoptr (LifePattern) pattern = life_entry_dup_pattern (life_library_find (ACORN));
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, ACORN, NULL);

  g_assert_nonnull (pattern->author);
  return life_document_new (snapshot);
}

static void
draw (LifeDocument *document, const char *rows)
{
  LifeSimulation *simulation = life_document_get_simulation (document);
  g_autoptr (LifeBoard) board = life_test_board (rows, LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) dated = life_board_with_generation (
    board, life_board_get_generation (life_simulation_get_board (simulation)));

  life_simulation_edit (simulation, dated);
}

static const LifePattern *
get_pattern (LifeDocument *document)
{
  return life_document_get_snapshot (document)->pattern;
}

static void
assert_is_acorn (LifeDocument *document, gboolean is_acorn)
{
  g_assert_cmpstr (life_document_get_title (document), ==, is_acorn ? "Acorn" : "Untitled");
  g_assert_cmpstr (life_document_get_source (document), ==, is_acorn ? ACORN : NULL);
  g_assert_cmpint (get_pattern (document)->author != NULL, ==, is_acorn);
}

static void
test_clearing_drops_the_notes (void)
{
  g_autoptr (LifeDocument) document = new_acorn ();
  LifeSimulation *simulation = life_document_get_simulation (document);

  draw (document, "OO");
  assert_is_acorn (document, TRUE);
  draw (document, ".");
  draw (document, "OO/OO");
  assert_is_acorn (document, FALSE);

  life_simulation_undo (simulation);
  assert_is_acorn (document, FALSE);
  life_simulation_undo (simulation);
  assert_is_acorn (document, TRUE);
  life_simulation_redo (simulation);
  assert_is_acorn (document, FALSE);

  life_simulation_undo (simulation);
  draw (document, "OOO");
  assert_is_acorn (document, TRUE);
}

static void
test_typed_notes_outlast_clearing (void)
{
  g_autoptr (LifeDocument) document = new_acorn ();
  g_autoptr (LifePattern) details = life_pattern_new (get_pattern (document)->board, "Mine");

  life_document_set_details (document, details);
  draw (document, ".");
  life_document_drop_notes (document);
  g_assert_cmpstr (life_document_get_title (document), ==, "Mine");
}

static void
test_details_can_be_undone (void)
{
  g_autoptr (LifeDocument) document = new_acorn ();
  LifeSimulation *simulation = life_document_get_simulation (document);
  g_autoptr (LifeBoard) later = life_reference_advance (get_pattern (document)->board, 9);
  g_autoptr (LifePattern) details = life_pattern_new (later, "Mine");

  life_simulation_arrive (simulation, later);
  life_document_set_details (document, details);
  g_assert_true (life_document_get_modified (document));
  g_assert_false (life_document_has_unsaved_board (document));
  g_assert_cmpuint (life_board_get_generation (life_simulation_get_start (simulation)), ==, 0);

  life_simulation_undo (simulation);
  assert_is_acorn (document, TRUE);
  g_assert_false (life_document_get_modified (document));
  g_assert_true (get_pattern (document)->board == later);
  life_simulation_redo (simulation);
  g_assert_cmpstr (life_document_get_title (document), ==, "Mine");

  /* With a generation, too, it is one step. */
  g_autoptr (LifeBoard) dated = life_board_with_generation (later, 100);
  g_autoptr (LifePattern) both = life_pattern_new (dated, "Both");

  life_document_set_details (document, both);
  life_simulation_undo (simulation);
  g_assert_cmpstr (life_document_get_title (document), ==, "Mine");
  g_assert_true (get_pattern (document)->board == later);
}

static LifeDocument *
relaunch (LifeDocument *document)
{
  const char *session = life_test_make_folder ();
  g_autoptr (LifeWindowState) state = life_window_state_new ();
  LifeWindowFolder *folder = life_window_folder_new (session);
  g_autofree char *report = NULL;

  g_ptr_array_add (state->tabs, life_tab_state_new (life_document_capture (document)));
  g_assert_cmpint (life_window_folder_store (folder, state, NULL), ==, LIFE_STORED_ALL);
  g_object_unref (folder);

  g_autoptr (GPtrArray) windows = life_window_folder_load_all (session, &report);

  g_assert_null (report);
  return life_document_new (
    ((LifeTabState *) ((LifeWindowState *) windows->pdata[0])->tabs->pdata[0])->snapshot);
}

static void
test_the_first_drawing_comes_back (void)
{
  g_autoptr (LifeDocument) document = new_acorn ();

  draw (document, ".OO/OO./.O.");

  g_autoptr (LifeBoard) later = life_reference_advance (get_pattern (document)->board, 9);

  life_simulation_arrive (life_document_get_simulation (document), later);
  draw (document, "OOO");

  g_autoptr (LifeDocument) once = relaunch (document);
  g_autoptr (LifeDocument) twice = relaunch (once);
  LifeSimulation *simulation = life_document_get_simulation (twice);

  life_assert_picture (get_pattern (twice)->board, "OOO");
  g_assert_true (life_document_get_modified (twice));
  life_player_move (LIFE_PLAYER (simulation), LIFE_MOVE_FIRST);
  life_assert_eventually (!life_simulation_is_busy (simulation));
  life_assert_picture (get_pattern (twice)->board, ".OO/OO./.O.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/clearing-drops-the-notes", test_clearing_drops_the_notes);
  g_test_add_func ("/document/typed-notes-outlast-clearing", test_typed_notes_outlast_clearing);
  g_test_add_func ("/document/details-can-be-undone", test_details_can_be_undone);
  g_test_add_func ("/document/the-first-drawing-comes-back", test_the_first_drawing_comes_back);
  return g_test_run ();
}
