#include "engine/analysis/life-shape.h"
#include "engine/board/life-board-edit.h"
#include "engine/session/life-soup-session.h"
#include "tests/support/life-test-canvas.h"

static void
test_soups (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);
  LifeSoupSession *session = life_soup_session_get_default ();
  g_autofree char *path = g_build_filename (life_test_get_folder (), "tally.csv", NULL),
                  *csv = NULL;

  life_test_click ("search_page_button");
  life_test_click ("seed");
  life_test_type ("life");
  life_test_keys ("Return");
  life_assert_eventually (life_test_shows ("first in soup"));
  life_test_click ("Pause");
  life_assert_eventually (life_test_shows ("Paused") && !life_soup_session_is_busy (session));

  const LifeSoupReport *report = life_soup_session_get_report (session);
  const LifeSoupFinding *rarest = &g_array_index (report->findings.objects, LifeSoupFinding, 0);
  g_autofree char *name = life_soup_finding_describe (rarest);
  g_autoptr (LifeBoard) soup = life_soups_dup_board (&report->soups, rarest->soup);

  life_test_click (name);
  life_assert_eventually (life_board_equal (life_test_get_board (window), soup));
  life_test_click ("Where Did It Come From?");
  life_assert_eventually (life_test_get_generation (window) > 0);

  life_test_click ("Long-Lived");
  g_assert_true (life_test_shows (" generations"));

  life_test_click ("Export the Tally");
  life_test_choose_file (window, path);
  life_assert_eventually (life_test_shows ("Exported"));
  g_assert_true (g_file_get_contents (path, &csv, NULL, NULL));
  life_assert_contains (csv, rarest->code);

  life_test_click ("New Search");
  life_test_find_dialog (window);
  life_test_click ("Discard");
  life_test_find ("Search Soups");
  life_test_window_close (window);
}

static void
test_rule_without_census (void)
{
  g_autoptr (LifeBoard) board = life_test_parse ("x = 2, y = 1, rule = 345/2/4\n2A!");
  GtkWindow *window = life_test_window_open_board (board);

  life_test_click ("search_page_button");
  g_assert_false (gtk_widget_is_sensitive (life_test_find ("start_button")));
  g_assert_true (life_test_shows ("Generations"));
  life_test_keys ("ctrl+a shift+p");
  life_assert_eventually (life_test_shows ("The search for placements"));
  life_test_window_close (window);
}

static void
test_explosive_rule_in_a_small_window (void)
{
  g_autoptr (LifeBoard) board = life_test_parse ("x = 2, y = 1, rule = B2/S\n2o!");
  GtkWindow *window = life_test_window_open_board (board);

  life_test_resize (window, 720, 540);
  life_test_keys ("ctrl+F9");
  life_test_click ("search_page_button");
  life_test_click ("Search Soups");
  life_assert_eventually (life_test_shows ("Most soups explode under B2/S"));
  life_test_wait_for_frame (GTK_WIDGET (window));
  g_assert_cmpint (gtk_widget_get_width (life_test_find ("trouble")), <, 300);
  life_soup_session_discard (life_soup_session_get_default ());
  life_assert_eventually (!life_soup_session_is_busy (life_soup_session_get_default ()));
  life_test_window_close (window);
}

static void
test_placements (void)
{
  g_autoptr (LifeBoard) board = life_test_parse ("bo$2bo$3o8$12b2o$12bobo$14bo$14b2o!");
  GtkWindow *window = life_test_window_open_board (board);
  LifeSimulation *simulation = life_test_get_simulation (window);

  life_test_keys ("F4");
  life_test_click_cell (14, 12, GDK_BUTTON_PRIMARY);
  life_assert_eventually (life_test_shows ("Selected: 4 × 4"));
  life_test_keys ("shift+p");
  life_assert_eventually (life_test_shows (" tried") && !life_test_shows ("%"));

  life_test_click ("The piece survives, alone");
  life_assert_eventually (life_test_shows ("1 of "));

  g_autoptr (LifeBoard) first = life_board_ref (life_test_get_board (window));

  life_test_click ("Next Placement");
  life_assert_eventually (life_test_shows ("2 of "));
  g_assert_false (life_board_same_cells (life_test_get_board (window), first));
  life_simulation_go_to (simulation, 200);
  life_assert_eventually (life_test_get_generation (window) == 200);
  g_assert_cmpuint (life_test_get_population (window), ==, 7);

  life_test_click ("filter");
  life_test_type ("unicorn");
  life_assert_eventually (life_test_shows ("No placement makes that object"));
  life_test_window_close (window);
}

static void
test_symmetric_fill (void)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());
  GtkWindow *window = life_test_window_open_board (empty);

  life_test_click ("Random Fill");
  life_test_click ("D8");
  life_test_click_at (life_test_find ("fill_side_field"), 10, 10, GDK_BUTTON_PRIMARY);
  life_test_keys ("ctrl+a 2 1 Tab");
  life_test_click ("fill_button");
  life_assert_eventually (life_test_get_population (window) > 0);

  LifeBoard *soup = life_test_get_board (window);
  g_autoptr (LifeBoard) turned =
    life_board_transform (soup, life_board_get_box (soup), LIFE_TRANSFORM_ROTATE_LEFT);

  g_assert_cmpint (life_board_get_box (soup).width, <=, 21);
  g_assert_true (life_shape_equal (soup, turned));
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/search-page/soups", test_soups);
  g_test_add_func ("/search-page/rule-without-census", test_rule_without_census);
  g_test_add_func ("/search-page/explosive-rule", test_explosive_rule_in_a_small_window);
  g_test_add_func ("/search-page/placements", test_placements);
  g_test_add_func ("/search-page/symmetric-fill", test_symmetric_fill);
  return g_test_run ();
}
