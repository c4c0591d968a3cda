/* Which tab a pattern goes to, and how tabs close. */

#include "engine/board/life-board-edit.h"
#include "engine/document/life-closer.h"
#include "tests/support/life-test-files.h"

typedef struct
{
  LifeTabs *tabs;
  LifeCloser *closer;
  GPtrArray *asked;
  gboolean is_closed;
  gboolean is_cancelled;
} Fixture;

static void
on_ask (Fixture *self, GPtrArray *tabs)
{
  g_ptr_array_extend (self->asked, tabs, NULL, NULL);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  life_test_enter_folder ();
  self->tabs = life_tabs_new (NULL, 0);
  self->closer = life_closer_new (self->tabs);
  self->asked = g_ptr_array_new ();
  g_signal_connect_swapped (self->closer, "ask", G_CALLBACK (on_ask), self);
  g_signal_connect_swapped (self->closer, "window-closed", G_CALLBACK (life_test_set_flag),
                            &self->is_closed);
  g_signal_connect_swapped (self->closer, "cancelled", G_CALLBACK (life_test_set_flag),
                            &self->is_cancelled);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_ptr_array_unref (self->asked);
  g_assert_finalize_object (self->closer);
  g_assert_finalize_object (self->tabs);
}

/* With a star for unsaved, a question mark for the preview, and brackets for the selected one. */
static void
assert_tabs (Fixture *self, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < life_tabs_count (self->tabs); i++)
    {
      LifeTab *tab = life_tabs_get (self->tabs, i);
      LifeDocument *document = life_tab_get_document (tab);
      gboolean is_selected = tab == life_tabs_get_selected (self->tabs);

      g_string_append_printf (text, " %s%s%s%s%s", is_selected ? "[" : "",
                              life_document_get_title (document),
                              life_document_get_modified (document) ? "*" : "",
                              life_tab_is_preview (tab) ? "?" : "", is_selected ? "]" : "");
    }
  g_assert_cmpstr (text->str + 1, ==, expected);
}

static LifeSimulation *
get_simulation (Fixture *self)
{
  return life_tab_get_simulation (life_tabs_get_selected (self->tabs));
}

static void
draw (Fixture *self)
{
  g_autoptr (LifeBoard) board =
    life_board_set_cell (life_simulation_get_board (get_simulation (self)), 9, 9, TRUE);

  life_simulation_edit (get_simulation (self), board);
}

static void
browse (Fixture *self, const char *name)
{
  g_autoptr (LifeBoard) board = life_test_board ("OOO", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifePattern) pattern = life_pattern_new (board, name);
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, name, NULL);

  life_tabs_preview (self->tabs, snapshot);
}

static LifeSnapshot *
read_file (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  return life_snapshot_read (file, NULL, NULL);
}

static void
open_file (Fixture *self, const char *name, const char *text)
{
  g_assert_true (g_file_set_contents (name, text, -1, NULL));

  g_autoptr (LifeSnapshot) snapshot = read_file (name);

  life_tabs_open (self->tabs, snapshot);
}

static void
test_one_preview (Fixture *self, gconstpointer data)
{
  browse (self, "A");
  browse (self, "B");
  assert_tabs (self, "[B?]");
  g_assert_false (life_simulation_can_undo (get_simulation (self)));

  draw (self);
  life_simulation_undo (get_simulation (self));
  browse (self, "C");
  assert_tabs (self, "B [C?]");

  life_tabs_add_blank (self->tabs);
  draw (self);
  browse (self, "D");
  assert_tabs (self, "B [D?] Untitled*");
}

static void
test_an_edit_under_way_keeps_the_preview (Fixture *self, gconstpointer data)
{
  browse (self, "A");
  life_editor_fill (life_tab_get_editor (life_tabs_get_selected (self->tabs)),
                    (LifeRect){ 0, 0, 100, 100 }, 1, LIFE_GROUP_NONE, 0);
  browse (self, "B");
  life_assert_eventually (!life_tabs_are_busy (self->tabs));
  assert_tabs (self, "A* [B?]");
}

static void
test_an_open_file_comes_forward (Fixture *self, gconstpointer data)
{
  open_file (self, "a.rle", "2o!");
  draw (self);
  open_file (self, "b.rle", "2o!");
  open_file (self, "a.rle", "3o!");
  assert_tabs (self, "[a.rle*] b.rle");
  g_assert_true (life_board_get_cell (life_simulation_get_board (get_simulation (self)), 9, 9));

  open_file (self, "b.rle", "3o!");
  assert_tabs (self, "a.rle* [b.rle]");
  life_assert_picture (life_simulation_get_board (get_simulation (self)), "OOO");
}

static void
test_a_hidden_tab_pauses (Fixture *self, gconstpointer data)
{
  LifePlayer *first = LIFE_PLAYER (get_simulation (self));

  life_player_set_playing (first, TRUE);
  life_tabs_add_blank (self->tabs);
  g_assert_false (life_player_get_playing (first));
}

static void
test_discard_and_reopen (Fixture *self, gconstpointer data)
{
  open_file (self, "a.rle", "2o!");
  draw (self);
  g_object_set (get_simulation (self), "step-size", (guint64) 7, NULL);
  life_closer_close_tab (self->closer, life_tabs_get_selected (self->tabs));
  life_assert_eventually (self->asked->len == 1);
  life_closer_answer (self->closer, NULL);
  life_assert_eventually (life_tabs_can_reopen (self->tabs));
  assert_tabs (self, "[Untitled]");

  life_tabs_reopen (self->tabs);
  assert_tabs (self, "[a.rle*]");
  g_assert_cmpuint (life_simulation_get_step_size (get_simulation (self)), ==, 7);
  g_assert_false (life_tabs_can_reopen (self->tabs));
}

static void
test_one_question_for_several (Fixture *self, gconstpointer data)
{
  open_file (self, "a.rle", "2o!");
  draw (self);
  open_file (self, "b.rle", "2o!");
  open_file (self, "c.rle", "2o!");
  life_editor_fill (life_tab_get_editor (life_tabs_get_selected (self->tabs)),
                    (LifeRect){ 0, 0, 100, 100 }, 1, LIFE_GROUP_NONE, 0);
  life_closer_close_window (self->closer);
  life_assert_eventually (self->asked->len == 2);

  g_ptr_array_remove_index (self->asked, 0);
  life_closer_answer (self->closer, self->asked);
  life_assert_eventually (self->is_closed);
  assert_tabs (self, "b.rle [c.rle]");
  life_assert_file_content ("a.rle", "2o!");

  g_autoptr (LifeSnapshot) saved = read_file ("c.rle");

  g_assert_cmpuint (life_board_get_population (saved->start), ==, 10000);
}

static void
choose_missing_folder (LifeSaver *saver)
{
  g_autoptr (GFile) file = g_file_new_for_path ("missing/a.rle");

  life_saver_choose_file (saver, file);
}

static void
test_a_failed_save_keeps_all (Fixture *self, gconstpointer data)
{
  open_file (self, "a.rle", "2o!");
  draw (self);
  life_tabs_add_blank (self->tabs);
  draw (self);
  g_signal_connect (life_tab_get_saver (life_tabs_get_selected (self->tabs)), "ask",
                    G_CALLBACK (choose_missing_folder), NULL);
  life_closer_close_window (self->closer);
  life_assert_eventually (self->asked->len == 2);

  g_ptr_array_remove_index (self->asked, 0);
  life_closer_answer (self->closer, self->asked);
  life_assert_eventually (self->is_cancelled);
  g_assert_false (self->is_closed);
  assert_tabs (self, "a.rle* [Untitled*]");
}

static void
add (const char *path, void (*test) (Fixture *self, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/tabs/one-preview", test_one_preview);
  add ("/tabs/an-edit-under-way", test_an_edit_under_way_keeps_the_preview);
  add ("/tabs/an-open-file-comes-forward", test_an_open_file_comes_forward);
  add ("/tabs/a-hidden-tab-pauses", test_a_hidden_tab_pauses);
  add ("/tabs/discard-and-reopen", test_discard_and_reopen);
  add ("/tabs/one-question-for-several", test_one_question_for_several);
  add ("/tabs/a-failed-save", test_a_failed_save_keeps_all);
  return g_test_run ();
}
