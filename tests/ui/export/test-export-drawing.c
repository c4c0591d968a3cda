#include "tests/support/life-test-canvas.h"
#include "tests/support/life-test-image.h"

/* It takes some generations to become a beehive. */
#define DRAWING "....../.OOOO./......"
#define CELL_SIZE 96

/* The only program that GIFs open with: it copies one to its own name and ".opened". */
static void
install_viewer (void)
{
  g_autofree char *data = g_build_filename (g_get_user_runtime_dir (), "viewer", NULL);
  g_autofree char *folder = g_build_filename (data, "applications", NULL);
  g_autofree char *entry = g_build_filename (folder, "viewer.desktop", NULL);
  g_autofree char *defaults = g_build_filename (data, "mimeapps.list", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (entry,
                                      "[Desktop Entry]\nType=Application\nName=Viewer\n"
                                      "Exec=sh -c 'cp \"$0\" \"$0.opened\"' %f\n",
                                      -1, NULL));
  g_assert_true (
    g_file_set_contents (defaults, "[Default Applications]\nimage/gif=viewer.desktop\n", -1, NULL));
  g_setenv ("XDG_DATA_HOME", data, TRUE);
  g_setenv ("XDG_CONFIG_DIRS", data, TRUE);
}

static GtkWindow *
open_and_run (const char *rows, guint64 generation)
{
  GtkWindow *window = life_test_window_open ();
  g_autoptr (LifeBoard) board = life_test_board (rows, LIFE_EDGES_DEAD);

  life_test_keys ("alt+2");
  life_simulation_edit (life_test_get_simulation (window), board);
  for (guint64 i = 1; i <= generation; i++)
    {
      life_test_keys ("period");
      life_assert_eventually (life_test_get_generation (window) == i);
    }
  return window;
}

static void
choose (const char *row_id, const char *keys)
{
  life_test_click (row_id);
  life_test_keys (keys);
}

static GtkWindow *
open_dialog_for_gif (GtkWindow *window)
{
  life_test_keys ("ctrl+e");

  GtkWindow *dialog = life_test_find_dialog (window);

  choose ("format_row", "Home Down Return");
  return dialog;
}

static GBytes *
export_as (GtkWindow *dialog, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), name, NULL);

  life_test_click ("export_button");
  life_test_choose_file (dialog, g_file_peek_path (file));
  life_assert_eventually (life_test_shows ("Exported"));
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
assert_color (const LifeTestImage *image, guint frame, int column, int row, LifeColor color)
{
  g_assert_cmphex (life_test_image_get_pixel (image, frame, column * CELL_SIZE + CELL_SIZE / 2,
                                              row * CELL_SIZE + CELL_SIZE / 2),
                   ==, life_test_color (color));
}

static void
assert_delays (GBytes *gif, const char *hundredths)
{
  g_autofree char *delays = life_test_filter_text ("identify -format '%T ' gif:-", gif);

  g_assert_cmpstr (delays, ==, hundredths);
}

static void
test_gif_of_the_drawing (void)
{
  GtkWindow *window = open_and_run (DRAWING, 2);
  const LifePalette *dark = life_palette_get (TRUE, FALSE);

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  g_object_set (life_test_get_canvas (), "colors", "age", NULL);

  GtkWindow *dialog = open_dialog_for_gif (window);

  life_test_keys ("alt+r ctrl+a 3 Tab");

  g_autoptr (GBytes) file = export_as (dialog, "Tom's.gif");
  g_auto (LifeTestImage) image = life_test_image_decode (file, "gif");
  g_autofree char *cells = life_test_image_read_cells (
    &image, 0, CELL_SIZE, life_test_color (dark->alive), life_test_color (dark->background));

  g_assert_cmpstr (cells, ==, DRAWING);
  assert_color (&image, 1, 2, 0, dark->newborn);
  assert_delays (file, "100 10 10 ");

  g_autoptr (GAppInfo) viewer = g_app_info_get_default_for_type ("image/gif", FALSE);
  g_autofree char *copy = g_build_filename (g_get_home_dir (), "Tom's.gif.opened", NULL);

  g_assert_cmpstr (g_app_info_get_id (viewer), ==, "viewer.desktop");
  life_test_keys ("alt+o");
  life_assert_eventually (g_file_test (copy, G_FILE_TEST_EXISTS));
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
  life_test_window_close (window);
}

static void
test_gif_of_the_present (void)
{
  GtkWindow *window = open_and_run (DRAWING, 1);
  const LifePalette *light = life_palette_get (FALSE, FALSE);

  g_object_set (life_test_get_canvas (), "colors", "age", NULL);

  GtkWindow *dialog = open_dialog_for_gif (window);

  choose ("start_row", "End Return");
  life_test_keys ("alt+r ctrl+a 2 Tab alt+h");

  g_autoptr (GBytes) file = export_as (dialog, "present.gif");
  g_auto (LifeTestImage) image = life_test_image_decode (file, "gif");

  assert_color (&image, 0, 1, 1, light->background);
  assert_color (&image, 0, 2, 0, light->newborn);
  assert_delays (file, "10 10 ");
  life_test_window_close (window);
}

static char *
export_first_frame (GtkWindow *dialog, const char *name)
{
  const LifePalette *light = life_palette_get (FALSE, FALSE);
  g_autoptr (GBytes) file = export_as (dialog, name);
  g_auto (LifeTestImage) image = life_test_image_decode (file, "gif");

  life_test_keys ("Escape");
  return life_test_image_read_cells (&image, 0, CELL_SIZE, life_test_color (light->alive),
                                     life_test_color (light->background));
}

static void
test_gif_after_a_later_edit (void)
{
  GtkWindow *window = open_and_run (DRAWING, 2);

  life_test_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  life_test_keys ("period");
  life_assert_eventually (life_test_get_generation (window) == 3);

  GtkWindow *dialog = open_dialog_for_gif (window);

  life_test_find ("Edit in Gen 2");
  choose ("start_row", "Home Return");
  life_test_keys ("alt+r ctrl+a 2 Tab");

  g_autofree char *chosen = export_first_frame (dialog, "chosen.gif");

  life_test_keys ("Home Home");
  life_assert_eventually (life_test_get_generation (window) == 0);

  g_autofree char *rewound = export_first_frame (open_dialog_for_gif (window), "rewound.gif");

  g_assert_cmpstr (chosen, ==, DRAWING);
  g_assert_cmpstr (rewound, ==, DRAWING);
  life_test_window_close (window);
}

/* The first becomes a blinker, and the second is one. */
static void
test_loop_only_if_it_has_the_drawing (void)
{
  const char *const drawings[] = { "......./......./..OOO../......./......O", ".../OOO/..." };

  for (guint i = 0; i < G_N_ELEMENTS (drawings); i++)
    {
      GtkWindow *window = open_and_run (drawings[i], 3);

      life_assert_eventually (
        g_action_group_get_action_enabled (G_ACTION_GROUP (window), "step-by-period"));
      open_dialog_for_gif (window);
      g_assert_cmpint (gtk_switch_get_active (GTK_SWITCH (life_test_find ("loop_switch"))), ==,
                       i == 1);
      g_assert_cmpint (life_test_shows ("Hold the First Frame"), ==, i == 0);
      life_test_window_close (window);
    }
}

int
main (int argc, char **argv)
{
  install_viewer ();
  life_test_window_init (&argc, &argv);

  g_test_add_func ("/export/gif-of-the-drawing", test_gif_of_the_drawing);
  g_test_add_func ("/export/gif-of-the-present", test_gif_of_the_present);
  g_test_add_func ("/export/gif-after-a-later-edit", test_gif_after_a_later_edit);
  g_test_add_func ("/export/loop-only-if-it-has-the-drawing", test_loop_only_if_it_has_the_drawing);
  return g_test_run ();
}
