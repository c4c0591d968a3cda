/* Clicks and scrolls that GTK would lose. A warning from it would end the test. */

#include "tests/support/life-test-window.h"

static gboolean
is_from (GtkWindow *window, const char *source)
{
  return g_strcmp0 (life_document_get_source (life_test_get_document (window)), source) == 0;
}

static void
test_click_through_a_tooltip (void)
{
  GtkWindow *window = life_test_window_open ();

  life_test_allow_tooltips ();
  life_test_keys ("alt+2");

  GtkWidget *row = gtk_widget_get_ancestor (life_test_find ("New gun"), GTK_TYPE_LIST_BOX_ROW);

  life_test_point (row, 100, 20);
  life_test_point (row, 101, 20);
  life_assert_eventually (life_test_shows ("twin bees shuttles"));

  /* The window waits meanwhile, as a busy one would, so the tooltip still covers the next row. */
  gdk_display_sync (gdk_display_get_default ());
  life_test_send_move_by (0, gtk_widget_get_allocated_height (row));
  life_test_send_button (GDK_BUTTON_PRIMARY, TRUE);
  life_test_release (GDK_BUTTON_PRIMARY);
  life_assert_eventually (is_from (window, "library:simkin-glider-gun"));
  life_test_window_close (window);
}

static gboolean
ask_for_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_allocate (widget);
  return G_SOURCE_CONTINUE;
}

/* A board that plays fast has every frame laid out. */
static void
test_click_after_a_popover (void)
{
  GtkWindow *window = life_test_window_open ();

  life_test_keys ("alt+2");
  gtk_widget_add_tick_callback (GTK_WIDGET (window), ask_for_layout, NULL, NULL);
  life_test_click ("settings_button");
  life_test_click ("rule");
  life_test_click ("HighLife");
  life_test_click ("rule");
  life_test_click ("Seeds");
  life_test_find ("Seeds (B2/S)");
  life_test_window_close (window);
}

static void
test_press_beside_the_sidebar (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  life_test_resize (window, 720, 540);
  life_test_keys ("alt+2");

  GtkWidget *stage = life_test_find ("stage");
  g_autoptr (LifeBoard) board = life_board_ref (life_test_get_board (window));

  for (int animated = FALSE; animated <= TRUE; animated++)
    for (int button = GDK_BUTTON_PRIMARY; button <= GDK_BUTTON_SECONDARY; button++)
      {
        life_test_set_animations (animated);
        life_test_keys ("F9");
        life_test_find ("Blinker");
        life_test_point (stage, 400, 200);
        life_test_send_button (button, TRUE);
        life_assert_eventually (!life_test_shows ("Blinker"));
        life_test_point (stage, 100, 200);
        life_test_release (button);
        g_assert_true (life_test_get_board (window) == board);
      }
  life_test_window_close (window);
}

static void
test_wheel_moves_the_panel (gconstpointer id)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  life_test_keys ("alt+2");
  life_test_find ("Becomes a still life");
  life_test_resize (window, 1280, 540);
  if (g_str_equal (id, "board_rows"))
    {
      life_test_click ("settings_button");
      life_test_click ("colors");
      life_test_click ("Changes");
    }

  GtkAdjustment *panel =
    gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (life_test_find ("page_scroller")));

  life_test_click_at (life_test_find (id), 20, 20, 5);
  life_assert_eventually (gtk_adjustment_get_value (panel) > 0);
  life_assert_picture (life_test_get_board (window), LIFE_TEST_GLIDER);
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/pointer/click-through-a-tooltip", test_click_through_a_tooltip);
  g_test_add_func ("/pointer/click-after-a-popover", test_click_after_a_popover);
  g_test_add_func ("/pointer/press-beside-the-sidebar", test_press_beside_the_sidebar);
  g_test_add_data_func ("/pointer/wheel-over-a-card", "findings", test_wheel_moves_the_panel);
  g_test_add_data_func ("/pointer/wheel-over-a-number", "board_rows", test_wheel_moves_the_panel);
  return g_test_run ();
}
