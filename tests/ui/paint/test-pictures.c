#include "engine/base/life-error.h"
#include "engine/board/life-board-edit.h"
#include "engine/library/life-library.h"
#include "tests/support/life-reference.h"
#include "tests/support/life-test-image.h"
#include "ui/paint/pictures/life-export.h"

#include <pango/pangocairo.h>

#define FAR (G_GINT64_CONSTANT (1) << 59)

static GBytes *
take_bytes (GOutputStream *stream)
{
  g_assert_true (g_output_stream_close (stream, NULL, NULL));
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static GBytes *
export_board (LifeBoard *board, const char *format, LifeBoardPictureOptions options, GError **error)
{
  g_autoptr (LifePattern) pattern = life_pattern_new (board, "<b>Tom & (Jerry</b>");
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (LifeExport) export = life_export_new (pattern, NULL);

  export->options = options;
  g_assert_true (life_export_set_format (export, format));
  return life_export_write (stream, export, NULL, error) ? take_bytes (stream) : NULL;
}

static LifeTestImage
picture_board (LifeBoard *board, const char *format, LifeBoardPictureOptions options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = export_board (board, format, options, &error);

  g_assert_no_error (error);
  return life_test_image_decode (file, format);
}

static char *
read_cells (const LifeTestImage *image, guint frame, LifeBoardPictureOptions options)
{
  const LifePalette *palette = life_picture_theme_get_palette (options.theme);
  gboolean clear = options.theme == LIFE_PICTURE_THEME_TRANSPARENT;

  return life_test_image_read_cells (image, frame, (int) options.cell_size,
                                     life_test_color (palette->alive),
                                     clear ? 0 : life_test_color (palette->background));
}

static void
test_every_format_and_theme (void)
{
  g_autoptr (LifeBoard) board = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_DEAD);
  LifeBoardPictureOptions options = life_board_picture_defaults ();

  options.cell_size = 10;
  for (const LifePictureFormat *const *format = life_picture_formats (); *format != NULL; format++)
    for (options.theme = 0; options.theme <= LIFE_PICTURE_THEME_TRANSPARENT; options.theme++)
      {
        g_auto (LifeTestImage) image = picture_board (board, (*format)->id, options);
        g_autofree char *cells = read_cells (&image, 0, options);

        g_assert_cmpint (image.width, ==, 30);
        g_assert_cmpint (image.height, ==, 40);
        g_assert_cmpstr (cells, ==, LIFE_TEST_GLIDER);
      }
}

static void
test_part_and_grid_lines (void)
{
  g_autoptr (LifeBoard) board = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  LifeBoardPictureOptions options = life_board_picture_defaults ();
  const LifePalette *palette = life_picture_theme_get_palette (options.theme);

  options.cell_size = 20;
  options.area = (LifeRect){ -1, 1, 3, 2 };

  g_auto (LifeTestImage) lined = picture_board (board, "png", options);
  g_autofree char *cells = read_cells (&lined, 0, options);

  options.grid_lines = FALSE;

  g_auto (LifeTestImage) plain = picture_board (board, "png", options);

  g_assert_cmpstr (cells, ==, ".../.OO");
  g_assert_cmphex (life_test_image_get_pixel (&lined, 0, 19, 5), ==,
                   life_test_color (palette->line));
  g_assert_cmphex (life_test_image_get_pixel (&plain, 0, 19, 5), ==,
                   life_test_color (palette->background));
}

/* Frames hold only what changed, and clear ones must not show the frame before. */
static void
test_animation_shows_each_generation (void)
{
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_WRAP, (LifeRect){ -7, -5, 15, 11 }, 1);
  LifeBoardPictureOptions options = life_board_picture_defaults ();

  options.cell_size = 8;
  options.generations = 12;
  for (options.theme = 0; options.theme <= LIFE_PICTURE_THEME_TRANSPARENT; options.theme++)
    {
      g_auto (LifeTestImage) image = picture_board (soup, "gif", options);

      g_assert_cmpuint (image.n_frames, ==, 13);
      for (guint frame = 0; frame < image.n_frames; frame++)
        {
          g_autoptr (LifeBoard) board = life_reference_advance (soup, frame);
          g_autofree char *cells = read_cells (&image, frame, options);

          life_assert_picture (board, cells);
        }
    }
}

static void
test_still_life_keeps_its_frames (void)
{
  g_autoptr (LifeBoard) block = life_test_board ("OO/OO", LIFE_EDGES_UNBOUNDED);
  LifeBoardPictureOptions options = life_board_picture_defaults ();

  options.generations = 2;
  options.delay = 250;

  g_autoptr (GBytes) file = export_board (block, "gif", options, NULL);
  g_autofree char *delays = life_test_filter_text ("identify -format '%T ' -", file);

  g_assert_cmpstr (delays, ==, "25 25 25 ");
  g_assert_nonnull (
    memmem (g_bytes_get_data (file, NULL), g_bytes_get_size (file), "NETSCAPE2.0\3\1\0\0", 15));
}

static void
test_glider_stays_in_the_picture (void)
{
  g_autoptr (LifeBoard) glider = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  LifeBoardPictureOptions options = life_board_picture_defaults ();

  options.cell_size = 1;
  options.generations = 80;

  g_auto (LifeTestImage) image = picture_board (glider, "gif", options);

  for (guint frame = 0; frame <= options.generations; frame++)
    {
      g_autofree char *cells = read_cells (&image, frame, options);
      g_auto (GStrv) gaps = g_strsplit (cells, "O", -1);

      g_assert_cmpuint (g_strv_length (gaps) - 1, ==, 5);
    }
}

static guint
count_marks (const LifeTestImage *image, int from_x, int to_x)
{
  guint count = 0;

  for (int y = 0; y < image->height; y++)
    for (int x = from_x; x < to_x; x++)
      count += life_test_image_get_pixel (image, 0, x, y) != 0;
  return count;
}

static void
test_cells_far_apart_still_show (void)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());
  g_autoptr (LifeBoard) one = life_board_set_cell (empty, -FAR, 0, TRUE);
  g_autoptr (LifeBoard) two = life_board_set_cell (one, FAR, 0, TRUE);
  LifeBoardPictureOptions options = life_board_picture_defaults ();

  options.theme = LIFE_PICTURE_THEME_TRANSPARENT;
  for (const LifePictureFormat *const *format = life_picture_formats (); *format != NULL; format++)
    {
      g_auto (LifeTestImage) image = picture_board (two, (*format)->id, options);
      int tenth = image.width / 10;

      g_assert_cmpint (image.width, <=, 2L * 1920);
      g_assert_cmpuint (count_marks (&image, 0, tenth), >, 0);
      g_assert_cmpuint (count_marks (&image, tenth, 9 * tenth), ==, 0);
      g_assert_cmpuint (count_marks (&image, 9 * tenth, image.width), >, 0);
    }
}

static void
test_drawings_are_vectors (void)
{
  g_autoptr (LifeBoard) board = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_DEAD);
  g_autoptr (GBytes) svg = export_board (board, "svg", life_board_picture_defaults (), NULL);
  g_autoptr (GBytes) pdf = export_board (board, "pdf", life_board_picture_defaults (), NULL);
  g_autofree char *drawing = life_test_filter_text ("xmllint -", svg);
  g_autofree char *images = life_test_filter_text ("pdfimages -list - | wc -l", pdf);
  g_autofree char *facts = life_test_filter_text ("pdfinfo -", pdf);

  g_assert_null (strstr (drawing, "<image"));
  g_assert_cmpstr (images, ==, "2\n");
  g_assert_nonnull (strstr (facts, "<b>Tom & (Jerry</b>"));
}

static void
assert_refused (LifeBoard *board, const char *format, double cell_size, guint64 generations)
{
  g_autoptr (GError) error = NULL;
  LifeBoardPictureOptions options = life_board_picture_defaults ();

  options.cell_size = cell_size;
  options.generations = generations;
  g_assert_null (export_board (board, format, options, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

static void
test_absurd_sizes (void)
{
  g_autoptr (LifeBoard) glider = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) spread = life_board_set_cell (glider, FAR, FAR, TRUE);
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_DEAD, (LifeRect){ 0, 0, 1100, 1100 }, 2);

  assert_refused (spread, "png", 1, 0);
  assert_refused (spread, "pdf", 512, 0);
  assert_refused (glider, "gif", 0, G_MAXUINT64);
  assert_refused (soup, "png", 10, 0);
  assert_refused (soup, "gif", 4, 1000);
  assert_refused (soup, "svg", 0, 0);
}

/* Text in many colors, so that there are far more shades than a GIF's table holds. */
static gboolean
paint_words (cairo_t *cr, guint frame, gpointer progress, GError **error)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autofree char *text = g_strdup_printf ("Page %u: a < b", frame);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  pango_layout_set_text (layout, text, -1);
  for (int line = 0; line < 8; line++)
    {
      cairo_set_source_rgb (cr, line % 2 * 0.7, (line >> 1) % 2 * 0.5, (line >> 2) * 0.8);
      cairo_move_to (cr, 4, 20.0 * line);
      pango_cairo_show_layout (cr, layout);
    }
  life_progress_cancel (progress);
  return TRUE;
}

static const LifePicture words = {
  .width = 160, .height = 160, .n_frames = 3, .paint = paint_words
};

static GBytes *
write_words (const char *format)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_assert_true (
    life_picture_write (&words, life_picture_format_find (format), stream, NULL, NULL));
  return take_bytes (stream);
}

static void
test_pages_have_real_text (void)
{
  g_autoptr (GBytes) pdf = write_words ("pdf");
  g_autofree char *text = life_test_filter_text ("pdftotext - -", pdf);
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);

  g_assert_cmpuint (g_strv_length (pages), ==, 3 + 1);
  g_assert_true (g_str_has_prefix (pages[2], "Page 2: a < b"));
}

static void
test_animated_text_keeps_its_shades (void)
{
  g_autoptr (GBytes) gif = write_words ("gif");
  g_auto (LifeTestImage) image = life_test_image_decode (gif, "gif");
  g_autoptr (cairo_surface_t) exact = life_picture_render (&words, 2, 1, NULL);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (exact);

  g_assert_cmphex (life_test_image_get_pixel (&image, 2, 0, 0), ==, 0xffffffff);
  for (int i = 0; i < words.width * words.height; i++)
    {
      guint32 shown = life_test_image_get_pixel (&image, 2, i % words.width, i / words.width) >> 8;

      for (int shift = 0; shift < 24; shift += 8)
        g_assert_cmpint (abs ((int) (shown >> shift & 0xff) - (int) (pixels[i] >> shift & 0xff)),
                         <=, 32);
    }
}

static void
test_failures_are_passed_on (void)
{
  for (const LifePictureFormat *const *format = life_picture_formats (); *format != NULL; format++)
    {
      char room[64];
      g_autoptr (GOutputStream) full = g_memory_output_stream_new (room, sizeof room, NULL, NULL);
      g_autoptr (GOutputStream) roomy = g_memory_output_stream_new_resizable ();
      g_autoptr (LifeProgress) progress = life_progress_new ();
      g_autoptr (GError) error = NULL;
      LifePicture picture = words;

      picture.n_frames = (*format)->many_frames ? 3 : 1;
      g_assert_false (life_picture_write (&picture, *format, full, NULL, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
      g_clear_error (&error);

      picture.data = progress;
      g_assert_false (life_picture_write (&picture, *format, roomy, progress, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static gboolean
frames_match (const LifeTestImage *image, guint a, guint b)
{
  gsize size = g_bytes_get_size (image->rgba) / image->n_frames;
  const char *pixels = g_bytes_get_data (image->rgba, NULL);

  return memcmp (pixels + a * size, pixels + b * size, size) == 0;
}

/* Given as twice its period, a seamless loop shows its first half again. */
static void
check_loop (LifeBoard *board, LifeMotion motion, guint n_frames)
{
  LifeBoardPictureOptions options = life_board_picture_defaults ();

  options.cell_size = 4;
  options.every = 2;
  options.loops = TRUE;
  options.coloring = LIFE_COLORING_TRAILS;
  options.motion = motion;

  g_auto (LifeTestImage) image = picture_board (board, "gif", options);

  g_assert_cmpuint (image.n_frames, ==, n_frames);
  g_assert_false (frames_match (&image, 0, 1));
  for (guint frame = 0; frame < n_frames / 2; frame++)
    g_assert_true (frames_match (&image, frame, frame + n_frames / 2));
}

static void
test_loops_are_seamless (void)
{
  g_autoptr (LifeBoard) glider = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) gun =
    life_entry_dup_board (life_library_find ("library:gosper-glider-gun"));

  check_loop (glider, (LifeMotion){ 8, { 2, 2 } }, 4);
  check_loop (gun, (LifeMotion){ 60, .grows = TRUE }, 30);
}

static void
test_still_pictures_have_room_for_a_trail (void)
{
  g_autoptr (LifeBoard) before = life_test_board ("O", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) board = life_board_translate (before, 5, 0);
  LifeBoardPictureOptions options = life_board_picture_defaults ();

  options.cell_size = 10;
  options.coloring = LIFE_COLORING_TRAILS;
  options.palette = life_palette_get (TRUE, TRUE);
  for (const LifePictureFormat *const *format = life_picture_formats (); *format != NULL; format++)
    {
      options.earlier[0] = life_board_ref (before);

      g_auto (LifeTestImage) image = picture_board (board, (*format)->id, options);

      g_assert_cmphex (life_test_image_get_pixel (&image, 0, 75, 25), ==,
                       life_test_color (options.palette->alive));
      g_assert_cmphex (life_test_image_get_pixel (&image, 0, 25, 25), >,
                       life_test_image_get_pixel (&image, 0, 35, 25));
    }
}

static void
test_frames_can_be_generations_apart (void)
{
  g_autoptr (LifeBoard) board = life_test_board (".O../..O./OOO./....", LIFE_EDGES_WRAP);
  g_autoptr (LifeBoard) later = life_reference_advance (board, 6);
  g_autofree char *expected = life_test_picture (later);
  LifeBoardPictureOptions options = life_board_picture_defaults ();

  options.cell_size = 10;
  options.generations = 7;
  options.every = 3;

  g_auto (LifeTestImage) image = picture_board (board, "gif", options);
  g_autofree char *cells = read_cells (&image, 2, options);

  g_assert_cmpuint (image.n_frames, ==, 3);
  g_assert_cmpstr (cells, ==, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pictures/every-format-and-theme", test_every_format_and_theme);
  g_test_add_func ("/pictures/part-and-grid-lines", test_part_and_grid_lines);
  g_test_add_func ("/pictures/cells-far-apart-still-show", test_cells_far_apart_still_show);
  g_test_add_func ("/pictures/drawings-are-vectors", test_drawings_are_vectors);
  g_test_add_func ("/pictures/pages-have-real-text", test_pages_have_real_text);
  g_test_add_func ("/pictures/absurd-sizes", test_absurd_sizes);
  g_test_add_func ("/pictures/failures-are-passed-on", test_failures_are_passed_on);
  g_test_add_func ("/pictures/gif/each-generation", test_animation_shows_each_generation);
  g_test_add_func ("/pictures/gif/still-life", test_still_life_keeps_its_frames);
  g_test_add_func ("/pictures/gif/glider-stays-in", test_glider_stays_in_the_picture);
  g_test_add_func ("/pictures/gif/text-keeps-its-shades", test_animated_text_keeps_its_shades);
  g_test_add_func ("/pictures/room-for-a-trail", test_still_pictures_have_room_for_a_trail);
  g_test_add_func ("/pictures/loops-are-seamless", test_loops_are_seamless);
  g_test_add_func ("/pictures/frames-can-be-generations-apart",
                   test_frames_can_be_generations_apart);

  return g_test_run ();
}
