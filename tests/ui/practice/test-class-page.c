/* The page that checks a class, in a window of its own. */

#include "engine/practice/life-submission.h"
#include "engine/practice/life-toolchain.h"
#include "tests/support/life-test-class.h"
#include "tests/support/life-test-kernel.h"
#include "tests/support/life-test-window.h"
#include "ui/practice/life-class-page.h"

#include <errno.h>

#define WIDTH 700

static GtkWindow *window;
static GtkWidget *page;
static char *opened_name;
static const LifeChallenge *opened_challenge;

static void
save (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (life_test_get_folder (), "week 3", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
on_opened (LifeClassPage *source_page, LifeSubmission *submission, const LifeChallenge *challenge)
{
  life_assert_contains (submission->source, "def gameOfLife");
  g_free (opened_name);
  opened_name = g_strdup (submission->title);
  opened_challenge = challenge;
}

static void
open_page (void)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (life_test_get_folder (), "week 3", NULL);
  GtkWidget *toasts = adw_toast_overlay_new ();

  life_test_set_animations (FALSE);
  page = life_class_page_new ();
  g_signal_connect (page, "opened", G_CALLBACK (on_opened), NULL);
  adw_toast_overlay_set_child (ADW_TOAST_OVERLAY (toasts), page);
  window = g_object_new (GTK_TYPE_WINDOW, "child", toasts, "default-width", WIDTH, "default-height",
                         480, NULL);
  life_class_page_check (LIFE_CLASS_PAGE (page), folder, life_challenges);
  gtk_window_present (window);
  life_test_wait_for_keys (window);
}

static void
close_page (void)
{
  life_test_send_move (G_MAXINT16, G_MAXINT16);
  life_test_wait_for_input ();
  g_object_add_weak_pointer (G_OBJECT (page), (gpointer *) &page);
  gtk_window_destroy (window);
  life_assert_eventually (page == NULL);
  g_clear_pointer (&opened_name, g_free);
}

static float
get_top (const char *text)
{
  graphene_rect_t bounds;

  life_test_wait_for_frame (page);
  g_assert_true (gtk_widget_compute_bounds (life_test_find (text), page, &bounds));
  return bounds.origin.y;
}

static void
test_table (void)
{
  save ("a <b>&.py", LIFE_TEST_RIGHT_PYTHON);
  save ("student 1_71_assignsubmission_file_/life.py", LIFE_TEST_IDLE_PYTHON);
  save ("student 1_71_assignsubmission_file_/test_life.py", "import life\n");
  save ("student 2 with a name that is much too long for any column.rs", "");
  save ("syllabus.pdf", "");
  open_page ();
  life_test_find ("Passed: 1 of 3. Could not be judged: 1. Other files: 2.");
  life_test_find ("week 3");
  life_test_find ("42/42");
  g_assert_true (life_test_shows ("Commonest mistakes: "));
  g_assert_cmpfloat (get_top ("a <b>&.py"), <, get_top ("student 1 (71)/life.py"));

  GtkAdjustment *across =
    gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (life_test_find ("class_table")));

  g_assert_cmpint (gtk_widget_get_width (page), <=, WIDTH);
  g_assert_cmpfloat (gtk_adjustment_get_upper (across), <=, gtk_adjustment_get_page_size (across));
  life_test_screenshot ("class");

  life_test_click ("student 1 (71)/life.py");
  g_assert_cmpstr (opened_name, ==, "student 1 (71)/life.py");
  g_assert_true (opened_challenge == life_challenges);
  life_test_keys ("Up Return");
  g_assert_cmpstr (opened_name, ==, "a <b>&.py");
  life_test_click ("syllabus.pdf");
  g_assert_cmpstr (opened_name, ==, "a <b>&.py");

  life_test_click ("Boards Right");
  g_assert_cmpfloat (get_top ("a <b>&.py"), >, get_top ("student 1 (71)/life.py"));
  gtk_widget_grab_focus (life_test_find ("class_sort_button"));
  life_test_keys ("Return Return");
  life_assert_eventually (get_top ("a <b>&.py") < get_top ("student 1 (71)/life.py"));

  life_test_click ("class_challenge");
  life_test_click (life_challenges[1].title);
  life_assert_eventually (life_test_shows ("Passed: 0 of 3."));
  life_test_click ("a <b>&.py");
  g_assert_true (opened_challenge == &life_challenges[1]);
  close_page ();
}

static void
test_stop_and_export (void)
{
  g_autofree char *csv = g_build_filename (life_test_get_folder (), "grades.csv", NULL);
  const char *folder = life_test_make_folder ();
  g_autofree char *feedback = g_build_filename (folder, "a.py.txt", NULL), *text = NULL;

  save ("a.py", LIFE_TEST_RIGHT_PYTHON);
  for (char name[] = "b.py"; *name < 'g'; ++*name)
    save (name, LIFE_TEST_ENDLESS_PYTHON);
  for (char name[] = "stray a"; name[6] <= 'z'; name[6]++)
    save (name, "");
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  open_page ();
  life_test_find ("42/42");
  g_assert_false (gtk_widget_is_sensitive (life_test_find ("Export CSV…")));
  life_test_wait_for_frame (page);
  life_test_screenshot ("class-checking");
  /* It came after the stray files, and must not have been sorted out of sight. */
  g_assert_cmpfloat (get_top ("a.py"), >, get_top ("Solution"));
  life_test_click ("Stop");
  life_test_find ("Not checked");

  life_test_click ("Export CSV…");
  life_test_choose_file (window, csv);
  life_test_find ("Exported “grades.csv”");
  g_assert_true (g_file_get_contents (csv, &text, NULL, NULL));
  life_assert_contains (text, "\"a.py\",Python,true,42,42,");
  life_assert_contains (text, "\"f.py\",Python,false,,,,,\"Not checked\"\n");
  life_test_click ("Export Feedback…");
  life_test_choose_file (window, folder);
  life_assert_eventually (life_test_shows ("Exported “life-test"));
  g_assert_true (g_file_test (feedback, G_FILE_TEST_EXISTS));

  life_test_click ("Check Again");
  life_test_find ("Checking…");
  close_page ();
}

/* Only new threads inherit the change, so it has a process of its own. */
static void
test_without_sandbox (void)
{
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  save ("a.py", LIFE_TEST_RIGHT_PYTHON);
  save ("b.py", LIFE_TEST_RIGHT_PYTHON);
  open_page ();
  life_test_find ("Nothing Was Checked");
  g_assert_true (life_test_shows (g_strerror (ENOSYS)));
  g_assert_false (gtk_widget_is_sensitive (life_test_find ("Export CSV…")));
  life_test_wait_for_frame (page);
  life_test_screenshot ("class-without-sandbox");
  close_page ();
}

int
main (int argc, char **argv)
{
  if (g_strv_contains ((const char *const *) argv, "--GTestSubprocess"))
    {
      /* On the bus, it would only call the application of its parent. */
      g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
      life_test_remove_system_call ("landlock_create_ruleset");
    }
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/class-page/table", test_table);
  g_test_add_func ("/class-page/stop-and-export", test_stop_and_export);
  g_test_add_func ("/class-page/without-sandbox", test_without_sandbox);
  return g_test_run ();
}
