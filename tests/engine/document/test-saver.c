/* Each way in which Save could lose something, and what is asked instead. */

#include "engine/board/life-board-edit.h"
#include "engine/document/life-file-watch.h"
#include "engine/document/life-saver.h"
#include "engine/editor/life-editor.h"
#include "engine/formats/life-pattern-io.h"
#include "tests/support/life-test-files.h"

#define BLOCK_RLE "x = 2, y = 2\n2o$2o!\n"

typedef struct
{
  LifeDocument *document;
  LifeSimulation *simulation;
  LifeSaver *saver;
  LifeQuestion question;
  char *loss;
  GError *failure;
} Window;

static void
on_ask (Window *self, LifeQuestion question)
{
  self->question = question;
}

static void
on_saved (Window *self, const char *loss)
{
  g_free (self->loss);
  self->loss = g_strdup (loss);
}

static void
on_failed (Window *self, GFile *file, const GError *error)
{
  g_clear_error (&self->failure);
  self->failure = g_error_copy (error);
}

static void
window_free (gpointer data)
{
  g_autofree Window *self = data;

  g_assert_finalize_object (self->saver);
  g_assert_finalize_object (self->document);
  g_clear_error (&self->failure);
  g_free (self->loss);
}

static void
put_file (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents (name, text, -1, NULL));
}

static LifeSnapshot *
read_file (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  return life_snapshot_read (file, NULL, NULL);
}

static guint
get_population (const char *name)
{
  g_autoptr (LifeSnapshot) snapshot = read_file (name);

  return life_board_get_population (snapshot->pattern->board);
}

static Window *
open_file (const char *name)
{
  g_autoptr (LifeSnapshot) snapshot = read_file (name);
  Window *self = g_new0 (Window, 1);

  self->document = life_document_new (snapshot);
  self->simulation = life_document_get_simulation (self->document);
  self->saver = life_saver_new (self->document);
  g_signal_connect_swapped (self->saver, "ask", G_CALLBACK (on_ask), self);
  g_signal_connect_swapped (self->saver, "saved", G_CALLBACK (on_saved), self);
  g_signal_connect_swapped (self->saver, "failed", G_CALLBACK (on_failed), self);
  g_test_queue_destroy (window_free, self);
  return self;
}

static Window *
open_text (const char *name, const char *text)
{
  life_test_enter_folder ();
  put_file (name, text);
  return open_file (name);
}

/* Waits until it asks something, or has nothing left to do. */
static LifeQuestion
settle (Window *self)
{
  life_assert_eventually (self->question != LIFE_QUESTION_NONE ||
                          !life_simulation_is_busy (self->simulation));
  return self->question;
}

static LifeQuestion
save (Window *self)
{
  life_saver_save (self->saver);
  return settle (self);
}

static LifeQuestion
answer (Window *self, LifeReply reply)
{
  g_assert_true (life_saver_takes (self->saver, reply));
  self->question = LIFE_QUESTION_NONE;
  life_saver_answer (self->saver, reply);
  return settle (self);
}

static void
choose (Window *self, const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  g_assert_cmpint (self->question, ==, LIFE_QUESTION_FILE);
  self->question = LIFE_QUESTION_NONE;
  life_saver_choose_file (self->saver, file);
  g_assert_cmpint (settle (self), ==, LIFE_QUESTION_NONE);
}

static void
save_as (Window *self, const char *name)
{
  life_saver_save_as (self->saver);
  choose (self, name);
}

static void
draw (Window *self, gint64 x, gint64 y)
{
  g_autoptr (LifeBoard) board =
    life_board_set_cell (life_simulation_get_board (self->simulation), x, y, TRUE);

  life_simulation_edit (self->simulation, board);
}

static void
go_to (Window *self, guint64 generation)
{
  life_simulation_go_to (self->simulation, generation);
  settle (self);
}

static gboolean
is_modified (Window *self)
{
  return life_document_get_modified (self->document);
}

static void
test_an_edit_that_is_not_on_show (void)
{
  Window *window = open_text ("a.rle", BLOCK_RLE);

  go_to (window, 2);
  draw (window, 9, 9);
  go_to (window, 0);
  g_assert_cmpint (save (window), ==, LIFE_QUESTION_GENERATION);
  answer (window, LIFE_REPLY_KEEP_SHOWN);
  g_assert_cmpuint (get_population ("a.rle"), ==, 4);
  g_assert_true (is_modified (window));

  g_assert_cmpint (save (window), ==, LIFE_QUESTION_GENERATION);
  answer (window, LIFE_REPLY_KEEP_EDITED);
  g_assert_cmpuint (get_population ("a.rle"), ==, 5);
  g_assert_false (is_modified (window));
}

static void
test_save_as_after_a_run (void)
{
  Window *window = open_text ("a.rle", BLOCK_RLE);

  draw (window, 9, 9);
  go_to (window, 5);
  life_saver_save_as (window->saver);
  g_assert_cmpint (window->question, ==, LIFE_QUESTION_GENERATION);
  answer (window, LIFE_REPLY_KEEP_EDITED);
  choose (window, "b.rle");
  g_assert_cmpuint (get_population ("b.rle"), ==, 5);

  /* With the edit safe, there is nothing to ask. */
  save_as (window, "c.rle");
  g_assert_cmpuint (get_population ("c.rle"), ==, 4);
}

static void
test_extras_are_not_erased_unasked (void)
{
  static const char *const files[][2] = {
    { "a.csv", "Seats,,\n,A,B\nr1,0,1\nr2,0,0\n" },
    { "a.py", "# Homework\nboard = [\n  [0,1], # top\n  [0,0],\n]\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      Window *window = open_text (files[i][0], files[i][1]);

      draw (window, 0, 0);
      g_assert_cmpint (save (window), ==, LIFE_QUESTION_EXTRAS);
      answer (window, LIFE_REPLY_CANCEL);
      life_assert_file_content (files[i][0], files[i][1]);

      save (window);
      g_assert_cmpint (answer (window, LIFE_REPLY_REPLACE), ==, LIFE_QUESTION_NONE);
      g_assert_cmpuint (get_population (files[i][0]), ==, 2);
      g_assert_cmpint (save (window), ==, LIFE_QUESTION_NONE);
    }
}

static void
set_details (Window *self, const char *name, guint64 generation)
{
  g_autoptr (LifeBoard) board =
    life_board_with_generation (life_simulation_get_board (self->simulation), generation);
  g_autoptr (LifePattern) details = life_pattern_new (board, name);

  life_document_set_details (self->document, details);
}

static void
test_details_that_a_format_lacks (void)
{
  Window *window = open_text ("a.json", "[[1,1],[1,1]]");

  set_details (window, "Mine", 0);
  set_details (window, "", 0);
  g_assert_false (is_modified (window));

  set_details (window, "Mine", 0);
  save (window);
  life_assert_contains (window->loss, "no name");
  g_assert_true (is_modified (window));

  set_details (window, NULL, 7);
  save_as (window, "b.json");
  life_assert_contains (window->loss, "generation");
  g_assert_true (is_modified (window));

  save_as (window, "b.rle");
  g_assert_null (window->loss);
  g_assert_false (is_modified (window));
}

static void
test_names_and_compression (void)
{
  static const char *const refused[] = { "b.png", "b.mcl", "b.jpg.gz" };
  Window *window = open_text ("a.rle", BLOCK_RLE);

  save_as (window, "b.mc.gz");
  g_assert_no_errno (g_rename ("b.mc.gz", "plain.mc"));

  Window *packed = open_file ("plain.mc");

  draw (packed, 9, 9);
  g_assert_cmpint (save (packed), ==, LIFE_QUESTION_NONE);

  g_autoptr (LifeSnapshot) saved = read_file ("plain.mc");

  g_assert_true (saved->pattern->was_compressed);
  g_assert_cmpstr (saved->pattern->format->id, ==, "macrocell");
  g_assert_cmpuint (get_population ("plain.mc"), ==, 5);

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_clear_error (&window->failure);
      save_as (window, refused[i]);
      life_assert_contains (window->failure->message, "another ending");
      g_assert_false (g_file_test (refused[i], G_FILE_TEST_EXISTS));
    }
  save_as (window, "version 1.5");
  g_assert_cmpuint (get_population ("version 1.5"), ==, 4);
}

static void
test_a_second_window (void)
{
  Window *first = open_text ("a.rle", BLOCK_RLE), *second = open_file ("a.rle");

  draw (first, 9, 9);
  g_assert_cmpint (save (first), ==, LIFE_QUESTION_NONE);
  g_assert_cmpint (save (second), ==, LIFE_QUESTION_CHANGED);

  /* The answer is about the file as it was when asked. */
  put_file ("a.rle", "o!");
  g_assert_cmpint (answer (second, LIFE_REPLY_REPLACE), ==, LIFE_QUESTION_CHANGED);
  g_assert_cmpint (answer (second, LIFE_REPLY_REPLACE), ==, LIFE_QUESTION_NONE);
  g_assert_cmpuint (get_population ("a.rle"), ==, 4);

  life_saver_check (first->saver);
  settle (first);
  g_assert_true (is_modified (first));
}

static void
test_the_file_is_watched (void)
{
  Window *window = open_text ("a.rle", BLOCK_RLE);
  g_autoptr (LifeFileWatch) watch = life_file_watch_new (window->document);

  put_file ("a.rle", "3o!");
  life_assert_eventually (life_document_get_file_state (window->document) == LIFE_FILE_CHANGED);
  g_assert_false (is_modified (window));
  put_file ("a.rle", BLOCK_RLE);
  life_assert_eventually (life_document_get_file_state (window->document) == LIFE_FILE_UNCHANGED);

  draw (window, 9, 9);
  g_assert_cmpint (save (window), ==, LIFE_QUESTION_NONE);
  g_assert_no_errno (g_unlink ("a.rle"));
  life_assert_eventually (is_modified (window));
  g_assert_cmpint (life_document_get_file_state (window->document), ==, LIFE_FILE_GONE);

  g_assert_cmpint (save (window), ==, LIFE_QUESTION_NONE);
  g_assert_cmpuint (get_population ("a.rle"), ==, 5);
}

static void
test_save_waits_for_a_fill (void)
{
  Window *window = open_text ("a.rle", BLOCK_RLE);
  g_autoptr (LifeEditor) editor = life_editor_new (window->simulation);

  life_editor_fill (editor, (LifeRect){ 0, 0, 100, 100 }, 1, LIFE_GROUP_NONE, 0);
  life_saver_save (window->saver);
  life_editor_fill (editor, (LifeRect){ 0, 100, 100, 100 }, 1, LIFE_GROUP_NONE, 0);

  g_assert_cmpint (settle (window), ==, LIFE_QUESTION_NONE);
  g_assert_cmpuint (get_population ("a.rle"), ==, 10000);
  g_assert_true (is_modified (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saver/an-edit-that-is-not-on-show", test_an_edit_that_is_not_on_show);
  g_test_add_func ("/saver/save-as-after-a-run", test_save_as_after_a_run);
  g_test_add_func ("/saver/extras", test_extras_are_not_erased_unasked);
  g_test_add_func ("/saver/details", test_details_that_a_format_lacks);
  g_test_add_func ("/saver/names-and-compression", test_names_and_compression);
  g_test_add_func ("/saver/a-second-window", test_a_second_window);
  g_test_add_func ("/saver/the-file-is-watched", test_the_file_is_watched);
  g_test_add_func ("/saver/waiting-for-a-fill", test_save_waits_for_a_fill);
  return g_test_run ();
}
