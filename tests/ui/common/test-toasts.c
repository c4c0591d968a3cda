/* Toasts in any order, with the animations that the other tests turn off. */

#include "engine/base/life-progress.h"
#include "tests/support/life-test-clock.h"
#include "tests/support/life-test-window.h"
#include "ui/common/life-notify.h"

static void
finish (LifeProgress **progress)
{
  g_autoptr (LifeProgress) finished = g_steal_pointer (progress);

  g_signal_emit_by_name (finished, "finished", life_progress_is_cancelled (finished, NULL));
}

/* Without waiting, but with a frame for each time that work is looked at. */
static void
pass_time (GtkWindow *window, int milliseconds)
{
  for (; milliseconds > 0; milliseconds -= 100)
    {
      life_test_skip_time (MIN (milliseconds, 100));
      life_test_wait_for_frame (GTK_WIDGET (window));
    }
}

static void
test_any_order (void)
{
  GtkWindow *window = life_test_window_open ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  LifeProgress *work[2] = { NULL };

  life_test_set_animations (TRUE);
  for (int i = 0; i < 60; i++)
    {
      guint choice = g_rand_int_range (random, 0, 3);
      gboolean pauses = g_rand_boolean (random);
      int pause = g_rand_int_range (random, 0, 350);

      if (choice == G_N_ELEMENTS (work))
        life_notify (GTK_WIDGET (window), "Earlier");
      else if (work[choice] != NULL)
        finish (&work[choice]);
      else
        life_notify_progress (GTK_WIDGET (window), "Working", work[choice] = life_progress_new ());
      pass_time (window, pauses ? pause : 0);
    }

  life_notify (GTK_WIDGET (window), "Last");
  for (guint i = 0; i < G_N_ELEMENTS (work); i++)
    if (work[i] != NULL)
      finish (&work[i]);
  life_assert_eventually (life_test_shows ("Last") && !life_test_shows ("Working") &&
                          !life_test_shows ("Earlier"));
  life_test_window_close (window);
}

/* A toast that replaces another takes longer to slide in than to fade out. */
static GtkWindow *
open_with_replaced_toast (void)
{
  GtkWindow *window = life_test_window_open ();

  life_test_set_animations (TRUE);
  life_notify (GTK_WIDGET (window), "Earlier");
  pass_time (window, 700);
  life_notify (GTK_WIDGET (window), "Later");
  return window;
}

static void
test_escape_while_sliding (void)
{
  GtkWindow *window = open_with_replaced_toast ();

  life_test_keys ("Escape");
  life_assert_eventually (!life_test_shows ("Later"));
  pass_time (window, 500);
  life_test_window_close (window);
}

static void
test_missed_frames (void)
{
  GtkWindow *window = open_with_replaced_toast ();

  life_notify (GTK_WIDGET (window), "Last of all");
  life_assert_eventually (life_test_shows ("Last of all"));
  life_test_skip_time (600);
  life_assert_eventually (!life_test_shows ("Later"));
  life_test_window_close (window);
}

static void
test_closing_cancels (void)
{
  GtkWindow *window = life_test_window_open ();
  LifeProgress *work = life_progress_new ();

  life_notify_progress (GTK_WIDGET (window), "Working", work);
  life_test_find ("Working");
  life_notify (GTK_WIDGET (window), "News");
  life_test_find ("News");
  life_assert_eventually (!life_test_shows ("Working"));
  life_test_keys ("Escape");
  life_test_find ("Working");
  g_assert_false (life_progress_is_cancelled (work, NULL));

  life_test_keys ("Escape");
  life_assert_eventually (life_progress_is_cancelled (work, NULL));
  finish (&work);
  life_test_window_close (window);
}

static void
test_escape_spares_writing (void)
{
  GtkWindow *window = life_test_window_open ();
  LifeProgress *work = life_progress_new ();

  life_notify_writing (GTK_WIDGET (window), "Writing", work);
  life_test_find ("Writing");
  life_test_keys ("Escape Escape");
  g_assert_false (life_progress_is_cancelled (work, NULL));

  life_test_keys ("alt+c");
  life_assert_eventually (life_progress_is_cancelled (work, NULL));
  finish (&work);
  life_test_find ("Cancelled before it was finished");
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/toasts/any-order", test_any_order);
  g_test_add_func ("/toasts/escape-while-sliding", test_escape_while_sliding);
  g_test_add_func ("/toasts/missed-frames", test_missed_frames);
  g_test_add_func ("/toasts/closing-cancels", test_closing_cancels);
  g_test_add_func ("/toasts/escape-spares-writing", test_escape_spares_writing);
  return g_test_run ();
}
