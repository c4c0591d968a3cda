#include "app/cli/life-cli-picture-options.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* What was asked for. Zeros where nothing was. */
static LifeBoardPictureOptions asked;
static gboolean no_grid_lines;

static gboolean
refuse (const char *option, const char *value, const char *expected, GError **error)
{
  return life_cli_fail_usage (error,
                              /* Translators: an option, its wrong value, and what it takes. */
                              _ ("%s cannot be “%s”: it takes %s"), option, value, expected);
}

static gboolean
parse_theme (const char *option, const char *value, gpointer data, GError **error)
{
  return life_picture_theme_from_id (value, &asked.theme) ||
         /* Translators: keep the three values in English. */
         refuse (option, value, _ ("light, dark or transparent"), error);
}

static gboolean
parse_delay (const char *option, const char *value, gpointer data, GError **error)
{
  guint64 delay;

  if (!g_ascii_string_to_unsigned (value, 10, LIFE_PICTURE_DELAY_MIN, LIFE_PICTURE_DELAY_MAX,
                                   &delay, NULL))
    return refuse (option, value, _ ("milliseconds from 20 to 60000"), error);

  asked.delay = delay;
  return TRUE;
}

static gboolean
parse_every (const char *option, const char *value, gpointer data, GError **error)
{
  gint64 every;

  if (!life_count_parse (value, &every) || every < 1)
    return refuse (option, value, _ ("a number of generations from 1 up"), error);

  asked.every = every;
  return TRUE;
}

static gboolean
parse_cell_size (const char *option, const char *value, gpointer data, GError **error)
{
  return life_board_picture_parse_cell_size (value, &asked.cell_size) ||
         /* Translators: keep "auto" in English. */
         refuse (option, value, _ ("auto, or up to 512 pixels, such as 8 or 1/16"), error);
}

static gboolean
parse_rect (const char *text, LifeRect *rect)
{
  g_auto (GStrv) parts = g_strsplit_set (text, ",x", -1);
  gint64 *fields[] = { &rect->x, &rect->y, &rect->width, &rect->height };

  if (g_strv_length (parts) != G_N_ELEMENTS (fields))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (!g_ascii_string_to_signed (parts[i], 10, -LIFE_COORDINATE_MAX, 2 * LIFE_COORDINATE_MAX,
                                   fields[i], NULL))
      return FALSE;
  return !life_rect_is_empty (*rect) && life_rect_contains (LIFE_RECT_EVERYWHERE, *rect);
}

static gboolean
parse_area (const char *option, const char *value, gpointer data, GError **error)
{
  return parse_rect (value, &asked.area) ||
         refuse (option, value, _ ("the top-left cell and a size, such as -10,0,80x45"), error);
}

const GOptionEntry life_cli_picture_entries[] = {
  { "theme", 0, 0, G_OPTION_ARG_CALLBACK, parse_theme,
    N_ ("Colors of a picture: light, dark or transparent"), N_ ("NAME") },
  { "delay", 0, 0, G_OPTION_ARG_CALLBACK, parse_delay,
    N_ ("Milliseconds from one frame of a GIF to the next"), N_ ("MS") },
  G_OPTION_ENTRY_NULL,
};

const GOptionEntry life_cli_board_picture_entries[] = {
  { "area", 0, 0, G_OPTION_ARG_CALLBACK, parse_area, N_ ("Write only this part of the board"),
    "X,Y,WxH" },
  { "cell-size", 0, 0, G_OPTION_ARG_CALLBACK, parse_cell_size,
    N_ ("Pixels a cell in a picture, such as 8 or 1/16"), N_ ("SIZE") },
  { "every", 0, 0, G_OPTION_ARG_CALLBACK, parse_every,
    N_ ("Generations from one frame of a GIF to the next"), "N" },
  { "no-grid-lines", 0, 0, G_OPTION_ARG_NONE, &no_grid_lines,
    N_ ("Leave the lines between cells out of a picture"), NULL },
  G_OPTION_ENTRY_NULL,
};

void
life_cli_apply_picture_options (LifeBoardPictureOptions *options)
{
  options->area = asked.area;
  options->cell_size = asked.cell_size;
  options->grid_lines = !no_grid_lines;
  options->theme = asked.theme;
  options->every = MAX (asked.every, 1);
  if (asked.delay != 0)
    options->delay = asked.delay;
}

const LifePictureFormat *
life_cli_get_picture_format (const LifeOptions *options)
{
  return options->format != NULL ? life_picture_format_find (options->format)
                                 : life_picture_format_for_filename (options->output);
}

gboolean
life_cli_check_picture_output (const LifeOptions *options, GError **error)
{
  if (options->output != NULL || !isatty (STDOUT_FILENO))
    return TRUE;

  return life_cli_fail_usage (
    error, _ ("A picture cannot be written to a terminal: name a file with --output"));
}
