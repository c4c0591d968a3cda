#include "engine/bookmarks/life-bookmarks.h"
#include "tests/support/life-test-canvas.h"
#include "tests/support/life-test-strategy.h"
#include "tests/support/life-test-window.h"
#include "ui/sidebar/life-sidebar.h"
#include "ui/window/life-window.h"

static gboolean
is_from (GtkWindow *window, const char *source)
{
  return g_strcmp0 (life_document_get_source (life_test_get_document (window)), source) == 0;
}

static gboolean
is_marked (const char *text)
{
  GtkWidget *row = gtk_widget_get_ancestor (life_test_find (text), GTK_TYPE_LIST_BOX_ROW);

  return (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED) != 0;
}

static guint
count_bookmarks (void)
{
  return g_list_model_get_n_items (G_LIST_MODEL (life_bookmarks_get_default ()));
}

static void
search (GtkWindow *window, const char *text)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "find", NULL);
  life_test_type (text);
}

static void
test_click (void)
{
  GtkWindow *window = life_test_window_open ();

  life_test_click ("Block (Still Life)");
  g_assert_true (is_marked ("Block (Still Life)"));
  life_assert_picture (life_test_get_board (window), "..../.OO./.OO./....");

  g_assert_false (life_test_shows ("Acorn"));
  life_test_keys ("alt+2");
  life_assert_eventually (!life_test_shows ("Follow-Ups"));
  g_assert_false (life_test_shows ("Custom") || life_test_shows ("Input"));
  life_test_click ("Simkin glider gun");
  life_assert_eventually (is_from (window, "library:simkin-glider-gun"));
  g_assert_true (is_marked ("gun, period 120"));
  life_test_keys ("ctrl+t");
  g_assert_false (is_marked ("gun, period 120"));

  /* The click has left the focus, and so Space, to the view. */
  GtkWidget *focus = gtk_window_get_focus (window);

  g_assert_true (focus == NULL || gtk_widget_get_ancestor (focus, LIFE_TYPE_SIDEBAR) == NULL);
  life_test_window_close (window);
}

static void
note_stamp (LifeCount *population, LifeBoard *board)
{
  *population = life_board_get_population (board);
}

static void
test_keyboard (void)
{
  GtkWindow *window = life_test_window_open ();
  LifeCount stamped = 0;

  g_signal_connect_swapped (life_window_get_sidebar (LIFE_WINDOW (window)), "stamp",
                            G_CALLBACK (note_stamp), &stamped);

  search (window, "zzz");
  life_assert_eventually (life_test_shows ("No patterns found"));

  search (window, "GUN gosp");
  life_assert_eventually (life_test_shows ("gun, period 30"));
  g_assert_false (life_test_shows ("Beacon"));
  life_test_keys ("Return");
  life_assert_eventually (is_from (window, "library:gosper-glider-gun"));

  search (window, "methuselah");
  life_test_keys ("Down Down Return");
  life_assert_eventually (is_from (window, "library:r-pentomino"));

  search (window, "eater");
  life_test_keys ("Tab Tab Return");
  life_assert_eventually (stamped == 7);
  g_assert_true (is_from (window, "library:r-pentomino"));
  life_test_window_close (window);
}

static void
test_search (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  search (window, "glider");
  life_test_keys ("Return");
  life_assert_eventually (is_from (window, "library:glider"));

  /* By its discoverer, and the search outlasts a bookmark. */
  search (window, "corderman");
  life_test_find ("Acorn");
  life_test_keys ("ctrl+d");
  life_assert_eventually (count_bookmarks () == 1);
  g_assert_true (life_test_shows ("Acorn"));
  g_assert_false (life_test_shows ("Pulsar"));
  life_test_window_close (window);
}

static void
test_bookmarks (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  g_action_group_activate_action (G_ACTION_GROUP (window), "bookmark", NULL);
  life_assert_eventually (life_test_shows ("5 cells"));

  search (window, "5 cells");
  life_test_keys ("Down F2");
  life_test_find ("name_entry");
  life_test_type ("<Mine>");
  life_test_keys ("Return");
  life_assert_eventually (life_test_shows ("<Mine>"));

  life_test_keys ("Delete");
  life_assert_eventually (count_bookmarks () == 0);
  life_test_click ("Undo");
  life_assert_eventually (count_bookmarks () == 1);
  life_test_window_close (window);

  window = life_test_window_open ();
  life_test_keys ("alt+2");
  life_test_click ("5 cells");
  life_assert_eventually (is_marked ("5 cells"));
  life_assert_picture (life_test_get_board (window), LIFE_TEST_GLIDER);
  life_test_window_close (window);
}

static gboolean
star_is_filled (void)
{
  return g_str_equal (gtk_button_get_icon_name (GTK_BUTTON (life_test_find ("bookmark_button"))),
                      "starred-symbolic");
}

static void
test_star (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  search (window, "block");
  life_test_keys ("Return");
  life_assert_eventually (is_from (window, "library:block") && !star_is_filled ());
  life_test_keys ("ctrl+d");
  life_assert_eventually (star_is_filled ());
  life_test_keys ("period");
  life_assert_eventually (!star_is_filled ());
  life_test_keys ("comma");
  life_assert_eventually (star_is_filled ());

  life_test_click ("bookmark_button");
  life_test_find ("Already bookmarked as “Block”");
  g_assert_cmpuint (count_bookmarks (), ==, 1);
  life_test_click ("Remove");
  life_assert_eventually (!star_is_filled ());
  g_assert_cmpuint (count_bookmarks (), ==, 0);
  life_test_window_close (window);
}

static void
remove_last_bookmark (GtkWindow *window)
{
  guint count = count_bookmarks ();
  g_autoptr (LifeBookmark) last =
    g_list_model_get_item (G_LIST_MODEL (life_bookmarks_get_default ()), count - 1);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.remove-bookmark", "s",
                              life_bookmark_get_id (last));
  life_assert_eventually (count_bookmarks () == count - 1);
}

static void
test_undoing_removals (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  life_test_keys ("alt+2");
  for (guint i = 1; i <= 2; i++)
    {
      life_test_keys ("period");
      life_assert_eventually (life_test_get_generation (window) == i);
      life_test_keys ("ctrl+d");
      life_assert_eventually (count_bookmarks () == i);
    }
  remove_last_bookmark (window);
  remove_last_bookmark (window);
  life_test_find ("Removed 2 bookmarks");
  life_test_keys ("ctrl+z");
  life_assert_eventually (count_bookmarks () == 2);
  g_assert_cmpuint (life_test_get_generation (window), ==, 2);

  /* A later change of the board is undone first. */
  remove_last_bookmark (window);
  life_test_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  life_test_keys ("ctrl+z");
  life_assert_eventually (life_simulation_can_redo (life_test_get_simulation (window)));
  g_assert_cmpuint (count_bookmarks (), ==, 1);
  life_test_window_close (window);
}

static void
assert_width_is_sound (GtkWidget *label)
{
  int minimum, natural;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, 500, &minimum, &natural, NULL, NULL);
  g_assert_cmpint (minimum, <=, natural);
}

static void
test_text_narrower_than_an_ellipsis (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  life_test_keys ("alt+2");
  g_action_group_activate_action (G_ACTION_GROUP (window), "bookmark", NULL);
  life_assert_eventually (count_bookmarks () == 1);
  search (window, "5 cells");
  life_test_keys ("Down F2");
  life_test_find ("name_entry");
  life_test_type ("iii");
  life_test_keys ("Return");
  assert_width_is_sound (life_test_find ("iii"));

  g_autoptr (LifeBoard) soup = life_test_square_soup (32);

  life_simulation_load (life_test_get_simulation (window), soup);
  life_test_wait_for_frame (GTK_WIDGET (window));
  assert_width_is_sound (life_test_find ("population"));
  life_test_window_close (window);
}

static void
test_search_while_folded (void)
{
  GtkWindow *window = life_test_window_open ();

  life_test_resize (window, 720, 540);
  life_assert_eventually (!life_test_shows ("Beacon"));
  life_test_set_animations (TRUE);
  life_test_keys ("ctrl+f a c o r n Return");
  life_assert_eventually (is_from (window, "library:acorn"));
  life_test_window_close (window);
}

/* The main loop does not run before the assertion, so it cannot have filled the list. */
static void
test_search_in_a_new_window (void)
{
  LifeWindow *window = life_window_new (GTK_APPLICATION (g_application_get_default ()), NULL, NULL);

  gtk_window_present (GTK_WINDOW (window));
  g_action_group_activate_action (G_ACTION_GROUP (window), "find", NULL);
  gtk_editable_set_text (GTK_EDITABLE (life_test_find ("search_entry")), "duop");
  g_assert_true (life_test_shows ("Duoplet"));
  life_test_window_close (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);

  g_test_add_func ("/sidebar/click", test_click);
  g_test_add_func ("/sidebar/keyboard", test_keyboard);
  g_test_add_func ("/sidebar/search", test_search);
  g_test_add_func ("/sidebar/bookmarks", test_bookmarks);
  g_test_add_func ("/sidebar/star", test_star);
  g_test_add_func ("/sidebar/undoing-removals", test_undoing_removals);
  g_test_add_func ("/sidebar/text-narrower-than-an-ellipsis", test_text_narrower_than_an_ellipsis);
  g_test_add_func ("/sidebar/search-while-folded", test_search_while_folded);
  g_test_add_func ("/sidebar/search-in-a-new-window", test_search_in_a_new_window);
  return g_test_run ();
}
