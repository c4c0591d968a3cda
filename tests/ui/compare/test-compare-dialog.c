#include "tests/support/life-test-strategy.h"
#include "tests/support/life-test-window.h"

static GtkWindow *
open_dialog (GtkWindow *window, LifeBoard *board)
{
  life_simulation_load (life_test_get_simulation (window), board);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.compare", NULL));
  return life_test_find_dialog (window);
}

static void
test_fills_in (void)
{
  g_autoptr (LifeBoard) board = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_DEAD);
  GtkWindow *window = life_test_window_open ();

  open_dialog (window, board);
  g_assert_true (life_test_shows ("5 live cells, from generation 0"));
  life_assert_eventually (life_test_shows ("All that ran reached the same board"));
  g_assert_true (life_test_shows ("Automatic (Bit-Parallel)"));
  g_assert_true (life_test_shows ("generations a second"));
  g_assert_true (life_test_shows ("Timed up to generation 5,"));
  g_assert_true (life_test_shows ("Same board"));
  g_assert_true (life_test_shows ("HashLife needs an unbounded board"));

  GtkAdjustment *chart = gtk_scrollable_get_vadjustment (
    GTK_SCROLLABLE (gtk_widget_get_parent (life_test_find ("chart"))));

  life_test_wait_for_frame (life_test_find ("chart"));
  life_assert_eventually (gtk_adjustment_get_upper (chart) == gtk_adjustment_get_page_size (chart));
  life_test_screenshot ("compare");
  life_test_window_close (window);
}

static void
test_no_work (void)
{
  g_autoptr (LifeBoard) board = life_test_board ("OO/OO", LIFE_EDGES_DEAD);
  GtkWindow *window = life_test_window_open ();

  open_dialog (window, board);
  life_assert_eventually (life_test_shows ("there is no work to compare"));
  g_assert_false (life_test_shows ("generations a second"));
  life_test_window_close (window);
}

/* Results come back to a main context that only this turns, so no comparison can end meanwhile. */
static void
start_and_hold (GtkWindow *window, LifeBoard *board, GMainContext *held)
{
  life_simulation_load (life_test_get_simulation (window), board);
  g_main_context_push_thread_default (held);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.compare", NULL));
  g_main_context_pop_thread_default (held);
  life_test_find_dialog (window);
  while (!life_test_shows ("Running"))
    g_main_context_iteration (held, TRUE);
}

static void
test_cancel_and_run_again (void)
{
  g_autoptr (LifeBoard) board = life_test_square_soup (512);
  g_autoptr (GMainContext) held = g_main_context_new ();
  GtkWindow *window = life_test_window_open ();

  start_and_hold (window, board, held);

  GtkWindow *dialog = life_test_find_dialog (window);

  life_test_click ("run_button");
  g_assert_true (life_test_shows ("The comparison was cancelled"));
  g_assert_true (life_test_shows ("Not timed"));
  g_assert_false (life_test_shows ("Running"));

  life_test_click ("Run Again");
  g_assert_false (life_test_shows ("Not timed"));

  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  life_test_keys ("Escape");
  life_assert_eventually (dialog == NULL);
  g_assert_true (life_board_equal (life_test_get_board (window), board));
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);

  g_test_add_func ("/fills-in", test_fills_in);
  g_test_add_func ("/no-work", test_no_work);
  g_test_add_func ("/cancel", test_cancel_and_run_again);
  return g_test_run ();
}
