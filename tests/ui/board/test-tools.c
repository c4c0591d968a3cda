#include "tests/support/life-test-canvas.h"
#include "ui/board/life-tool-bar.h"
#include "ui/paint/life-lettering.h"

#define HINT "Drag to draw"
#define ERASE "Erase Cells (F3)"
#define SELECT "Select a Rectangle (F4)"
#define TEXT "Type Words as Cells (T)"
#define CLEAR "Clear the Board (Ctrl+Delete)"

static GtkWindow *window;

static void
show (const char *rows, LifeEdgesKind kind)
{
  g_autoptr (LifeBoard) board = life_test_board (rows, kind);

  life_test_keys ("alt+2");
  life_simulation_edit (life_test_get_simulation (window), board);
  life_test_keys ("f");
}

static void
assert_board (const char *rows)
{
  life_assert_picture (life_test_get_board (window), rows);
}

static const LifeGhost *
get_ghost (void)
{
  return life_editor_get_ghost (life_test_get_editor ());
}

static LifeTool
get_tool (void)
{
  return life_canvas_get_tool (life_test_get_canvas ());
}

static void
test_drag_draws_and_click_toggles (void)
{
  show ("O..O/O..O", LIFE_EDGES_DEAD);
  life_test_drag_cells (0, 0, 3, 0, GDK_BUTTON_PRIMARY);
  assert_board ("OOOO/O..O");

  life_test_press_cell (1, 0, GDK_BUTTON_PRIMARY);
  life_test_send_move_by (10, 0);
  life_test_release (GDK_BUTTON_PRIMARY);
  assert_board ("O.OO/O..O");
  life_test_keys ("ctrl+z");
  assert_board ("OOOO/O..O");

  life_test_press_cell (1, 0, GDK_BUTTON_PRIMARY);
  life_test_keys ("Escape");
  life_test_release (GDK_BUTTON_PRIMARY);
  life_test_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  assert_board ("OOOO/OO.O");
}

static void
test_drag_from_beyond_the_border (void)
{
  show (".../.../...", LIFE_EDGES_DEAD);

  LifePoint origin = life_test_get_viewport ()->origin;

  life_test_drag_cells (-2, 0, -2, 2, GDK_BUTTON_PRIMARY);
  life_test_find ("The board ends at its border");
  life_test_drag_cells (-1, 0, 1, 2, GDK_BUTTON_PRIMARY);
  assert_board (".../O../.O.");
  g_assert_cmpint (life_test_get_viewport ()->origin.y, ==, origin.y);
}

static void
test_drag_over_a_floating_selection (void)
{
  show ("O.../....", LIFE_EDGES_DEAD);
  life_test_keys ("ctrl+a s Right");
  life_test_drag_cells (1, 0, 3, 0, GDK_BUTTON_PRIMARY);
  assert_board (".OOO/....");
}

static void
test_erase (void)
{
  show ("OOOO/OOOO/OOOO", LIFE_EDGES_DEAD);
  life_test_click (ERASE);
  life_test_drag_cells (0, 0, 1, 0, GDK_BUTTON_PRIMARY);
  life_test_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  assert_board ("..OO/OOOO/OOOO");
  life_test_keys ("F2 F3 Return Down Return Right Right shift+Return");
  assert_board ("..OO/...O/OOOO");
}

static void
test_enter_draws_nothing_with_select (void)
{
  show ("OOOO/OOOO/OOOO", LIFE_EDGES_DEAD);
  life_test_click (SELECT);
  life_test_keys ("ctrl+a Return Return");
  life_assert_eventually (life_test_shows ("Selected: "));
  life_test_click (ERASE);
  life_test_click_cell (3, 2, GDK_BUTTON_PRIMARY);
  assert_board ("OOOO/OOOO/OOO.");
}

static void
test_right_button (void)
{
  show (".OOO/OOOO", LIFE_EDGES_DEAD);
  life_test_drag_cells (0, 0, 1, 0, GDK_BUTTON_SECONDARY);
  life_test_click_cell (3, 0, GDK_BUTTON_SECONDARY);
  assert_board ("..O./OOOO");
  g_assert_false (life_test_shows ("Clear Board"));

  life_test_click_cell (3, 0, GDK_BUTTON_SECONDARY);
  life_test_click ("Select All");
  life_test_click_cell (0, 1, GDK_BUTTON_SECONDARY);
  life_test_find ("Clear Board");
  life_test_keys ("Escape ctrl+shift+a F4");
  life_test_click_cell (0, 1, GDK_BUTTON_SECONDARY);
  life_test_find ("Clear Board");
  assert_board ("..O./OOOO");
}

static void
test_clear (void)
{
  show ("OO./OO.", LIFE_EDGES_DEAD);
  life_test_keys ("space");
  life_test_click (CLEAR);
  life_test_find ("The board was cleared");
  assert_board (".../...");
  g_assert_true (life_test_shows (HINT));

  life_test_click ("Undo");
  assert_board ("OO./OO.");
}

static void
test_hint (void)
{
  life_test_keys ("alt+2 ctrl+t");
  g_assert_true (life_test_shows (HINT));
  life_test_find ("10 px");

  life_test_keys ("space");
  g_assert_false (life_test_shows (HINT));
  life_test_keys ("space shift+Right");
  g_assert_false (life_test_shows (HINT));
  life_test_keys ("Escape");
  g_assert_true (life_test_shows (HINT));

  GtkWidget *canvas = GTK_WIDGET (life_test_get_canvas ());
  graphene_rect_t hint;

  g_assert_true (gtk_widget_compute_bounds (life_test_find ("hint"), canvas, &hint));
  life_test_click_at (canvas, hint.origin.x + 20, hint.origin.y + 10, GDK_BUTTON_PRIMARY);
  g_assert_cmpuint (life_test_get_population (window), ==, 1);
  g_assert_false (life_test_shows (HINT));
}

static void
assert_lettering (const char *text, int size)
{
  g_autoptr (LifeBoard) cells = life_lettering_draw (text, size, NULL);
  g_autofree char *rows = life_test_picture (cells);

  assert_board (rows);
}

static void
test_text_by_mouse (void)
{
  show (".", LIFE_EDGES_UNBOUNDED);
  life_test_click (TEXT);
  life_test_click_cell (3, 3, GDK_BUTTON_PRIMARY);
  life_test_type ("Mr <b>");
  g_assert_nonnull (get_ghost ());
  g_assert_cmpuint (life_test_get_population (window), ==, 0);

  life_test_click_cell (5, 15, GDK_BUTTON_PRIMARY);
  assert_lettering ("Mr <b>", LIFE_LETTERING_SIZE_DEFAULT);
  g_assert_true (life_rect_has_cell (life_board_get_box (life_test_get_board (window)), 5, 15));
  g_assert_true (life_rect_is_empty (life_editor_get_selection (life_test_get_editor ())));
  g_assert_cmpint (get_tool (), ==, LIFE_TOOL_DRAW);
}

static void
test_text_by_keys (void)
{
  show (".", LIFE_EDGES_UNBOUNDED);
  life_test_keys ("t a Escape");
  g_assert_null (get_ghost ());
  g_assert_cmpint (get_tool (), ==, LIFE_TOOL_DRAW);

  life_test_keys ("t space Return");
  life_test_find ("This text draws no cells");
  life_test_keys ("BackSpace o k Tab 2 0 Return");
  life_assert_eventually (
    gtk_widget_is_ancestor (gtk_window_get_focus (window), life_test_find ("words")));
  life_test_keys ("Return");
  assert_lettering ("ok", 20);

  life_test_keys ("ctrl+z");
  g_assert_cmpuint (life_test_get_population (window), ==, 0);
}

static void
test_text_ends_with_its_field (void)
{
  show (".", LIFE_EDGES_UNBOUNDED);
  life_test_keys ("t a alt+1 alt+2");
  g_assert_cmpint (get_tool (), ==, LIFE_TOOL_DRAW);

  life_test_keys ("t F11");
  life_assert_eventually (get_tool () == LIFE_TOOL_DRAW && get_ghost () == NULL);
}

static void
test_play_and_export_place_text (void)
{
  show (".", LIFE_EDGES_UNBOUNDED);
  life_test_keys ("t o k ctrl+e");
  gtk_window_destroy (life_test_find_dialog (window));
  assert_lettering ("ok", LIFE_LETTERING_SIZE_DEFAULT);

  gtk_window_present (window);
  life_test_keys ("ctrl+z t");
  g_assert_nonnull (get_ghost ());
  life_test_click ("play_button");
  life_assert_eventually (life_test_get_generation (window) > 0);
  g_assert_null (get_ghost ());
  life_test_keys ("space Home");
  assert_lettering ("ok", LIFE_LETTERING_SIZE_DEFAULT);
}

static void
assert_tools_keep_clear (void)
{
  GtkWidget *tools = life_test_find_type (LIFE_TYPE_TOOL_BAR);
  graphene_rect_t corner;

  g_assert_true (gtk_widget_compute_bounds (life_test_find ("corner_bar"), tools, &corner));
  g_assert_cmpfloat (corner.origin.x, >, gtk_widget_get_width (tools));
}

static void
test_words_give_way_to_icons (void)
{
  show (".", LIFE_EDGES_UNBOUNDED);
  g_assert_true (life_test_shows ("Erase"));
  assert_tools_keep_clear ();

  show (".../...", LIFE_EDGES_DEAD);
  g_assert_true (life_test_shows ("Erase"));
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 16", NULL);
  life_test_resize (window, 720, 540);
  life_assert_eventually (!life_test_shows ("Erase"));
  assert_tools_keep_clear ();
  life_test_click (ERASE);
  g_assert_cmpint (get_tool (), ==, LIFE_TOOL_ERASE);
}

static void
with_window (gconstpointer test)
{
  window = life_test_window_open_board (NULL);
  ((GTestFunc) test) ();
  life_test_window_close (window);
}

static void
add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, with_window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  add ("/tools/drag-draws-and-click-toggles", test_drag_draws_and_click_toggles);
  add ("/tools/drag-from-beyond-the-border", test_drag_from_beyond_the_border);
  add ("/tools/drag-over-a-floating-selection", test_drag_over_a_floating_selection);
  add ("/tools/erase", test_erase);
  add ("/tools/enter-with-select", test_enter_draws_nothing_with_select);
  add ("/tools/right-button", test_right_button);
  add ("/tools/clear", test_clear);
  add ("/tools/hint", test_hint);
  add ("/tools/text-by-mouse", test_text_by_mouse);
  add ("/tools/text-by-keys", test_text_by_keys);
  add ("/tools/text-ends-with-its-field", test_text_ends_with_its_field);
  add ("/tools/play-and-export-place-text", test_play_and_export_place_text);
  add ("/tools/words-give-way-to-icons", test_words_give_way_to_icons);
  return g_test_run ();
}
