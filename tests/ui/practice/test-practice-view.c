#include "engine/practice/life-drafts.h"
#include "tests/support/life-test-clock.h"
#include "tests/support/life-test-files.h"
#include "tests/support/life-test-kernel.h"
#include "tests/support/life-test-window.h"
#include "ui/common/life-widget-style.h"
#include "ui/practice/life-class-page.h"
#include "ui/practice/life-code-editor.h"
#include "ui/practice/life-practice-view.h"
#include "ui/window/life-restoring.h"
#include "ui/window/life-window.h"

#include <glib/gstdio.h>
#include <gtksourceview/gtksource.h>

#define SOLUTION(test)                                                                             \
  "def gameOfLife(board):\n"                                                                       \
  "  cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]\n"                  \
  "  for r, c in cells:\n"                                                                         \
  "    around = [(i, j) for i, j in product((r - 1, r, r + 1), (c - 1, c, c + 1))\n"               \
  "              if (i, j) != (r, c) and 0 <= i < len(board) and 0 <= j < len(board[0])]\n"        \
  "    k = sum(board[i][j] " test " for i, j in around)\n"                                         \
  "    if board[r][c] and k not in (2, 3): board[r][c] = 2\n"                                      \
  "    if not board[r][c] and k == 3: board[r][c] = 3\n"                                           \
  "  for r, c in cells: board[r][c] %= 2\n"

#define MISREAD "Line 6 reads board[0][0]. It holds 2."

static const char right[] = SOLUTION ("in (1, 2)"), misreading[] = SOLUTION ("== 1");

static GtkWindow *
open_practice (void)
{
  GtkWindow *window = life_test_window_open ();

  life_test_click ("practice_button");
  life_test_find ("Run Tests");
  return window;
}

static gboolean
editor_has (const char *expected)
{
  g_autofree char *text = life_code_editor_dup_text (LIFE_CODE_EDITOR (life_test_find ("editor")));

  return g_str_equal (text, expected);
}

static gboolean
draft_is (const char *language, const char *expected)
{
  g_autofree char *text =
    life_draft_load ((LifeDraft){ life_challenges, life_toolchain_find (language) }, NULL);

  return g_str_equal (text, expected);
}

static void
paste (const char *source)
{
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), source);
  life_test_keys ("ctrl+a ctrl+v");
  life_assert_eventually (editor_has (source));
}

static void
run (const char *source, const char *verdict)
{
  paste (source);
  life_test_keys ("ctrl+Return");
  life_assert_eventually (life_test_shows (verdict));
  g_assert_true (editor_has (source));
}

/* Counted from 1, and 0 for none. */
static int
get_lit_line (void)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (life_test_find ("text_view")));

  for (int line = 0; line < gtk_text_buffer_get_line_count (buffer); line++)
    {
      g_autoptr (GSList) marks =
        gtk_source_buffer_get_source_marks_at_line (GTK_SOURCE_BUFFER (buffer), line, NULL);

      if (marks != NULL)
        return line + 1;
    }
  return 0;
}

static void
try_board (const char *text)
{
  life_test_click ("replay_entry");
  life_test_keys ("ctrl+a");
  life_test_type (text);
  life_test_keys ("Return");
}

static void
test_mistake (void)
{
  GtkWindow *window = open_practice ();

  life_test_screenshot ("practice-start");
  run (misreading, "It misreads the cells");
  life_test_find (MISREAD);
  life_test_find ("For cell (0, 1) you count 1 neighbor. It has 2.");
  life_test_find ("r=0  c=1  i=0  j=0  k=1");
  g_assert_cmpint (get_lit_line (), ==, 6);
  life_test_screenshot ("practice");
  g_assert_cmpint (gtk_widget_get_width (life_test_find ("editor")), >,
                   gtk_widget_get_width (life_test_find ("verdict_card")));
  life_test_click ("replay_forward");
  life_test_click ("replay_forward");
  life_test_find ("Line 7 decides on cell (0, 1).");
  g_assert_cmpint (get_lit_line (), ==, 7);

  try_board ("[[1],[1]]");
  life_test_find ("Right on this board.");
  life_test_find ("The board as your code was given it.");
  life_test_click ("replay_play");
  life_test_find ("Line 6 reads board[1][0]. It holds 1.");

  try_board ("26o!");
  life_test_find ("Type a board of 1 × 1 to 25 × 25 cells");

  life_test_click ("lesson_button");
  life_test_find ("Cell (0, 1) has 2 live neighbors.");
  life_assert_picture (life_test_get_board (window), "OOO");
  life_test_keys ("alt+3");
  life_assert_eventually (life_test_shows ("It misreads the cells"));
  life_test_window_close (window);
}

static gboolean
has_tick (const char *challenge)
{
  GtkWidget *row = gtk_widget_get_ancestor (life_test_find (challenge), GTK_TYPE_LIST_BOX_ROW);

  return gtk_widget_get_opacity (gtk_widget_get_first_child (gtk_widget_get_first_child (row))) > 0;
}

/* The list of all cells is as good as a copy. */
static void
test_challenges (void)
{
  GtkWindow *window = open_practice ();

  g_assert_false (has_tick ("Next Generation"));
  run (right, "Right, but it keeps a copy of the board.");
  life_assert_eventually (has_tick ("Next Generation"));
  life_test_screenshot ("practice-right");
  life_test_click ("Next: In Place");
  life_test_find ("Write the next generation into board, with O(1) extra space.");
  g_assert_false (editor_has (right));
  run (right, "more memory than this challenge allows");
  g_assert_false (has_tick ("In Place"));

  life_test_click ("hint_button");
  g_assert_false (life_test_shows ("both its old state and its new one"));
  life_test_click ("Another Hint");
  g_assert_true (life_test_shows ("both its old state and its new one"));
  life_test_keys ("Escape");

  life_test_click ("Infinite Board");
  run ("def gameOfLifeInfinite(live):\n  return live\n", "It gives back what it was given.");
  try_board ("(7,7) (7,8) (8,7) (8,8)");
  life_test_find ("Right on this board.");
  life_test_find ("There is a replay only for Python, in the first two challenges.");
  life_test_screenshot ("practice-infinite");

  life_test_click ("text_view");
  run (right, "It answers another challenge: Next Generation.");
  life_test_click ("Run as Next Generation");
  life_test_find ("Right on all 42 boards.");
  life_test_window_close (window);
}

static void
test_attempts (void)
{
  GtkWindow *window = open_practice ();

  life_test_click ("Row by Row");
  run ("def gameOfLifeRows(read, write): 1 / 0", "ZeroDivisionError");
  life_test_find ("Crashes");
  paste ("# not yet run");
  life_test_click ("Crashes");
  g_assert_true (editor_has ("def gameOfLifeRows(read, write): 1 / 0"));
  life_test_click ("close_file_button");
  g_assert_true (editor_has ("# not yet run"));

  /* The list would take it for a double click. */
  life_test_skip_time (1000);
  life_test_click ("Crashes");
  life_test_click ("Bring Back");
  life_test_find ("Not run");
  g_assert_true (editor_has ("def gameOfLifeRows(read, write): 1 / 0"));
  life_test_window_close (window);

  window = open_practice ();
  life_test_click ("Row by Row");
  life_test_click ("Not run");
  g_assert_true (editor_has ("# not yet run"));
  life_test_window_close (window);
}

static void
test_another_language (void)
{
  const char *source = "function gameOfLife(board) {\n  const n = board.length;\n  let k = 0;\n}\n";
  GtkWindow *window = open_practice ();

  life_test_click ("In Place");
  run (source, "It looks like JavaScript.");
  life_test_click ("Run as JavaScript");
  life_test_find ("It leaves the board as it was.");
  g_assert_true (editor_has (source));
  life_test_window_close (window);
}

static void
test_class (void)
{
  const char *folder = life_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "student.py", NULL);
  GtkWindow *window = open_practice ();

  g_assert_true (g_file_set_contents (path, misreading, -1, NULL));
  paste ("mine");
  life_test_click ("check_folder_button");
  life_test_choose_file (window, folder);
  life_assert_eventually (life_test_shows ("Misreads its markers") && !life_test_shows ("Stop"));
  life_test_screenshot ("practice-class");
  life_test_click ("student.py");
  life_test_find (MISREAD);
  life_test_click ("close_file_button");
  life_test_find_type (LIFE_TYPE_CLASS_PAGE);
  life_test_click ("any way that works");
  g_assert_true (editor_has ("mine"));
  life_test_window_close (window);
}

static void
test_zoom (void)
{
  GtkWindow *window = open_practice ();
  GtkWidget *code = life_test_find ("text_view");
  double em = life_widget_get_em (code);

  life_test_keys ("ctrl+plus");
  life_assert_eventually (life_widget_get_em (code) > em);
  life_test_keys ("ctrl+0");
  life_assert_eventually (life_widget_get_em (code) == em);
  life_test_keys ("F11");
  life_assert_eventually (life_widget_get_em (code) > em);
  life_test_keys ("F11");
  life_assert_eventually (life_widget_get_em (code) == em);
  life_test_window_close (window);
}

static void
test_error_lights_its_line (void)
{
  GtkWindow *window = open_practice ();

  run ("def gameOfLife(b):\n  print('<b>&')\n  b[0][0] = nothing\n", "Line 3: NameError");
  life_test_find ("<b>&");
  life_test_find ("replay_entry");
  g_assert_cmpint (get_lit_line (), ==, 3);
  g_assert_false (life_test_shows ("The code has changed"));
  life_test_type ("x");
  g_assert_cmpint (get_lit_line (), ==, 0);
  life_test_find ("The code has changed since this run.");
  life_test_window_close (window);
}

static void
test_stop (void)
{
  GtkWindow *window = open_practice ();

  paste ("def gameOfLife(b):\n  while True: pass");
  life_test_keys ("F5 F5");
  life_test_find ("The tests were stopped.");
  life_test_click ("Run Tests");
  life_test_find ("It does not finish.");
  g_assert_cmpint (get_lit_line (), ==, 2);
  life_test_window_close (window);
}

static void
test_keys_leave_the_board_alone (void)
{
  GtkWindow *window = open_practice ();

  paste ("a");
  life_test_keys ("space period comma Home End ctrl+Up ctrl+r ctrl+d ctrl+z ctrl+shift+z");
  g_assert_true (editor_has ("a .,"));
  life_test_keys ("ctrl+Tab period End alt+1");
  life_test_find ("0 / 26");
  life_assert_picture (life_test_get_board (window), LIFE_TEST_GLIDER);
  life_test_window_close (window);
}

static void
test_indents (void)
{
  GtkWindow *window = open_practice ();

  paste ("  if a:");
  life_test_keys ("Return b Return c");
  g_assert_true (editor_has ("  if a:\n      b\n      c"));
  life_test_window_close (window);
}

static void
test_drafts (void)
{
  GtkWindow *window = open_practice ();
  GtkWidget *view = life_test_find_type (LIFE_TYPE_PRACTICE_VIEW);

  paste ("snake");
  g_object_set (view, "language", "c", NULL);
  paste ("sea");
  g_object_set (view, "language", "python", NULL);
  g_assert_true (editor_has ("snake"));
  life_test_type ("s");
  life_test_window_close (window);
  life_assert_eventually (draft_is ("python", "snakes") && draft_is ("c", "sea"));

  window = open_practice ();
  g_assert_true (editor_has ("snakes"));
  life_test_window_close (window);
}

static void
test_draft_that_cannot_be_stored (void)
{
  g_autofree char *path =
    g_build_filename (g_get_user_data_dir (), LIFE_APP_ID, "drafts", "solution.js", NULL);
  GtkWindow *window = open_practice ();
  GtkWidget *view = life_test_find_type (LIFE_TYPE_PRACTICE_VIEW);

  g_object_set (view, "language", "javascript", NULL);
  g_assert_no_errno (g_mkdir_with_parents (path, 0700));
  paste ("precious");
  life_test_find_dialog (window);
  life_test_find ("Your Draft Could Not Be Kept");
  life_test_click ("Close");
  g_object_set (view, "language", "python", NULL);
  g_object_set (view, "language", "javascript", NULL);
  g_assert_true (editor_has ("precious"));
  g_assert_no_errno (g_rmdir (path));
  life_assert_eventually (draft_is ("javascript", "precious"));

  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_mkdir (path, 0700));
  life_test_type ("s");
  g_object_set (view, "language", "python", NULL);
  life_test_window_close (window);
  life_test_find ("Quit and Lose the Draft?");
  life_test_screenshot ("practice-draft");
  life_test_click ("Discard");
  life_assert_eventually (!life_test_shows ("Quit and Lose the Draft?"));
}

static void
test_own_file (void)
{
  g_autofree char *path = g_build_filename (life_test_get_folder (), "mine.py", NULL);
  GtkWindow *window = open_practice ();

  paste ("draft");
  g_assert_true (g_file_set_contents (path, "", -1, NULL));
  life_test_keys ("ctrl+o");
  life_test_choose_file (window, path);
  life_test_find ("mine.py");
  g_assert_true (life_test_shows ("Read-only here"));

  /* Neither opening nor saving is asking. */
  g_assert_true (g_file_set_contents (path, misreading, -1, NULL));
  life_assert_eventually (editor_has (misreading));
  g_assert_true (life_test_shows ("Write or paste a solution"));

  life_test_click ("rerun_button");
  g_assert_true (g_file_set_contents (path, right, -1, NULL));
  life_test_find ("Right on all 42 boards.");

  g_assert_cmpint (g_remove (path), ==, 0);
  life_assert_eventually (life_test_shows ("The file is gone"));

  life_test_click ("close_file_button");
  g_assert_true (editor_has ("draft"));
  life_test_window_close (window);
}

static void
test_save (void)
{
  g_autofree char *path = g_build_filename (life_test_get_folder (), "copy.py", NULL);
  GtkWindow *window = open_practice ();

  paste (right);
  life_test_keys ("ctrl+s");
  life_test_choose_file (window, path);
  life_test_find ("A copy of the solution was saved");
  life_assert_file_content (path, right);
  life_test_window_close (window);
}

static void
test_restoring_runs_nothing (void)
{
  GtkWindow *window = open_practice ();
  GtkApplication *application = gtk_window_get_application (window);

  run (right, "Right on all");

  g_autoptr (LifeWindowState) state = life_window_capture (LIFE_WINDOW (window));

  life_test_window_close (window);
  window = GTK_WINDOW (life_window_restore (application, state));
  gtk_window_present (window);
  life_test_find ("Write or paste a solution, and run the tests.");
  g_assert_true (editor_has (right));
  life_test_wait_for_frame (GTK_WIDGET (window));
  life_assert_eventually (gtk_window_get_focus (window) == life_test_find ("text_view"));
  life_test_window_close (window);
}

/* Last, since it cannot be undone. */
static void
test_without_landlock (void)
{
  g_autofree char *path = g_build_filename (life_test_get_folder (), "ran", NULL);
  g_autofree char *source = g_strdup_printf ("%s  open('%s', 'w')\n", misreading, path);
  GtkWindow *window = open_practice ();

  run (source, "The sandbox blocked");
  life_test_remove_system_call ("landlock_create_ruleset");
  life_test_keys ("F5");
  life_test_find_dialog (window);
  life_test_screenshot ("practice-unconfined");
  life_test_click ("Cancel");
  life_test_find ("It could not be run.");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  life_test_keys ("F5");
  life_test_find_dialog (window);
  life_test_click ("Run Anyway");
  life_test_find (MISREAD);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/practice/mistake", test_mistake);
  g_test_add_func ("/practice/challenges", test_challenges);
  g_test_add_func ("/practice/attempts", test_attempts);
  g_test_add_func ("/practice/another-language", test_another_language);
  g_test_add_func ("/practice/class", test_class);
  g_test_add_func ("/practice/zoom", test_zoom);
  g_test_add_func ("/practice/error-lights-its-line", test_error_lights_its_line);
  g_test_add_func ("/practice/stop", test_stop);
  g_test_add_func ("/practice/keys-leave-the-board-alone", test_keys_leave_the_board_alone);
  g_test_add_func ("/practice/indents", test_indents);
  g_test_add_func ("/practice/drafts", test_drafts);
  g_test_add_func ("/practice/draft-that-cannot-be-stored", test_draft_that_cannot_be_stored);
  g_test_add_func ("/practice/own-file", test_own_file);
  g_test_add_func ("/practice/save", test_save);
  g_test_add_func ("/practice/restoring-runs-nothing", test_restoring_runs_nothing);
  g_test_add_func ("/practice/without-landlock", test_without_landlock);
  return g_test_run ();
}
