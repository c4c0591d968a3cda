#include "engine/base/life-file-replace.h"
#include "engine/scripts/life-script-list.h"
#include "tests/support/life-test-canvas.h"

#include <glib/gstdio.h>

static void
store (const char *name, const char *commands)
{
  g_autofree char *folder = life_scripts_dup_folder ();
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = g_strconcat ("#!/bin/sh\n", commands, "\n", NULL);

  g_assert_true (life_file_store (path, text, NULL));
  g_assert_cmpint (g_chmod (path, 0700), ==, 0);
}

static void
choose (const char *item)
{
  life_test_click ("Main Menu");
  life_test_click ("Scripts");
  life_test_click (item);
}

static GtkWindow *
open_blinker_and_block (void)
{
  g_autoptr (LifeBoard) board = life_test_parse ("3o4$6b2o$6b2o!");

  return life_test_window_open_board (board);
}

static char *
dup_output (GtkWindow *window)
{
  char *text;

  life_test_find_dialog (window);
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (life_test_find ("text_view"))), "text",
                &text, NULL);
  life_test_keys ("Escape");
  return text;
}

static void
test_pattern_comes_back (void)
{
  GtkWindow *window = open_blinker_and_block ();

  store ("bar", "sed 's/2o[$]2o/2o$2o2$2o/; s/y = 2/y = 4/'");
  life_test_keys ("F4");
  life_test_click_cell (6, 4, GDK_BUTTON_PRIMARY);
  life_assert_eventually (life_test_shows ("Selected: 2 × 2"));
  choose ("bar");
  life_assert_eventually (life_test_shows ("2 × 4, 6 cells"));
  g_assert_cmpuint (life_test_get_population (window), ==, 7);

  life_test_keys ("Left");
  life_test_click ("Place at Its Position");
  life_assert_eventually (life_test_get_population (window) == 9);
  g_assert_cmpuint (life_board_get_cell (life_test_get_board (window), 7, 7), ==, 1);

  choose ("Show Last Output");
  life_test_find_dialog (window);
  life_test_click ("Open in a Tab");
  life_assert_eventually (life_test_get_population (window) == 6);
  life_test_window_close (window);
}

static void
test_text_failure_and_stop (void)
{
  GtkWindow *window = open_blinker_and_block ();
  g_autofree char *path = g_build_filename (life_test_get_folder (), "unlisted", NULL);

  store ("report", "echo '<b>Lines</b>' $(wc -l)");
  store ("broken", "echo 3o!; echo Out of luck >&2; exit 1");
  store ("endless", "echo So far; echo 50% >&2; sleep 600");

  choose ("report");

  g_autofree char *report = dup_output (window);

  g_assert_cmpstr (report, ==, "<b>Lines</b> 2\n");

  choose ("broken");

  g_autofree char *last_words = dup_output (window);

  g_assert_true (g_str_has_suffix (last_words, "\nOut of luck"));
  g_assert_cmpuint (life_test_get_population (window), ==, 7);

  choose ("endless");
  life_assert_eventually (life_test_shows ("Running “endless”") &&
                          gtk_progress_bar_get_fraction (
                            GTK_PROGRESS_BAR (life_test_find_type (GTK_TYPE_PROGRESS_BAR))) == 0.5);
  g_assert_false (
    g_action_group_get_action_enabled (G_ACTION_GROUP (window), "show-script-output"));
  choose ("Stop Script");
  life_test_click ("Show Output");

  g_autofree char *so_far = dup_output (window);

  g_assert_cmpstr (so_far, ==, "So far\n");

  g_assert_true (life_file_store (path, "#!/bin/sh\nsleep 600\n", NULL));
  g_assert_cmpint (g_chmod (path, 0700), ==, 0);
  g_action_group_activate_action (G_ACTION_GROUP (window), "run-script",
                                  g_variant_new_bytestring (path));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "stop-script"));
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/scripts-menu/pattern-comes-back", test_pattern_comes_back);
  g_test_add_func ("/scripts-menu/text-failure-and-stop", test_text_failure_and_stop);
  return g_test_run ();
}
