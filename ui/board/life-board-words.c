#include "ui/board/life-board-words.h"

#include <glib/gi18n.h>
#include <math.h>

char *
life_describe_rule (LifeRule rule)
{
  g_autofree char *notation = life_rule_to_string (rule);
  const char *name = life_rule_get_name (rule);

  return name != NULL ? g_strdup_printf ("%s (%s)", name, notation) : g_steal_pointer (&notation);
}

char *
life_describe_zoom (double cell_size)
{
  if (cell_size >= 1)
    /* Translators: the width of a cell in pixels. */
    return g_strdup_printf (_ ("%ld px"), lround (cell_size));
  if (cell_size > 0x1p-14)
    return g_strdup_printf ("1:%.*f", cell_size > 0.5, 1 / cell_size);
  return g_strdup_printf ("1:2^%ld", lround (-log2 (cell_size)));
}

static char *
format_coordinate (gint64 coordinate)
{
  g_autofree char *digits = life_count_format (ABS (coordinate));

  return g_strconcat (coordinate < 0 ? "−" : "", digits, NULL);
}

char *
life_describe_cursor (LifeEditor *editor)
{
  LifeBoard *board = life_editor_get_board (editor);
  LifePoint cell = life_editor_get_cursor (editor);
  LifePoint zero = life_edges_get_zero (life_board_get_edges (board));
  g_autofree char *row = format_coordinate (cell.y - zero.y);
  g_autofree char *column = format_coordinate (cell.x - zero.x);

  return g_strdup_printf (life_board_get_cell (board, cell.x, cell.y)
                            ? _ ("Row %s, column %s: alive")
                            : _ ("Row %s, column %s: dead"),
                          row, column);
}

char *
life_describe_selection (LifeEditor *editor)
{
  LifeRect selection = life_editor_get_selection (editor);

  if (life_editor_get_ghost (editor) != NULL)
    return g_strdup (_ ("Click or press Enter to place, with Shift to repeat"));
  if (life_rect_is_empty (selection))
    return NULL;

  g_autofree char *height = life_count_format (selection.height);
  g_autofree char *width = life_count_format (selection.width);
  g_autofree char *rows = g_strdup_printf (
    ngettext ("%s row", "%s rows", life_count_get_plural (selection.height)), height);
  g_autofree char *columns = g_strdup_printf (
    ngettext ("%s column", "%s columns", life_count_get_plural (selection.width)), width);

  /* Translators: such as "Selected: 3 rows, 1 column". */
  return g_strdup_printf (_ ("Selected: %s, %s"), rows, columns);
}

char *
life_describe_cut_off (LifeCount cells)
{
  g_autofree char *number = life_count_format (cells);

  return g_strdup_printf (ngettext ("%s live cell was cut off at the border",
                                    "%s live cells were cut off at the border",
                                    life_count_get_plural (cells)),
                          number);
}
