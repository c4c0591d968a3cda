#include "engine/practice/life-values.h"

#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-read.h"
#include "engine/formats/life-pattern-io.h"

#include <string.h>

static gsize
count_bytes (int rows, int columns)
{
  return sizeof (LifeValues) + sizeof (int) * rows * columns;
}

LifeValues *
life_values_new (int rows, int columns)
{
  LifeValues *self = g_malloc0 (count_bytes (rows, columns));

  self->rows = rows;
  self->columns = columns;
  return self;
}

LifeValues *
life_values_copy (const LifeValues *self)
{
  return g_memdup2 (self, count_bytes (self->rows, self->columns));
}

gboolean
life_values_equal (const LifeValues *self, const LifeValues *other)
{
  return self != NULL && other != NULL && self->rows == other->rows &&
         self->columns == other->columns &&
         memcmp (self->cells, other->cells, sizeof (int) * life_values_get_size (self)) == 0;
}

char *
life_values_to_matrix (const LifeValues *self)
{
  GString *text = g_string_new ("[[");

  for (int i = 0; i < life_values_get_size (self); i++)
    g_string_append_printf (text, "%s%d",
                            i == 0                   ? ""
                            : i % self->columns == 0 ? "],["
                                                     : ",",
                            self->cells[i]);
  return g_string_free (g_string_append (text, "]]"), FALSE);
}

guint
life_values_count_neighbors (const LifeValues *self, int index)
{
  LifeRect around =
    life_rect_grow ((LifeRect){ index % self->columns, index / self->columns, 1, 1 }, 1);
  LifeRect within = life_rect_intersect (around, (LifeRect){ 0, 0, self->columns, self->rows });
  int count = -self->cells[index];

  LIFE_FOR_CELLS (cell, within)
    count += self->cells[life_values_get_index (self, cell)];
  return count;
}

LifeValues *
life_values_advance (const LifeValues *self)
{
  LifeValues *next = life_values_new (self->rows, self->columns);

  for (int i = 0; i < life_values_get_size (self); i++)
    next->cells[i] =
      life_rule_next (life_rule_conway (), self->cells[i], life_values_count_neighbors (self, i));
  return next;
}

GArray *
life_find_numbers (const char *text)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (int));

  for (const char *at = text; *(at += strcspn (at, "0123456789")) != '\0';)
    {
      gint64 number = g_ascii_strtoll (at > text && at[-1] == '-' ? at - 1 : at, (char **) &at, 10);

      g_array_append_vals (numbers, &(int){ (int) CLAMP (number, G_MININT, G_MAXINT) }, 1);
    }
  return numbers;
}

static LifeValues *
make_values (int rows, int columns, const int *cells)
{
  LifeValues *values = life_values_new (rows, columns);

  memcpy (values->cells, cells, sizeof (int) * life_values_get_size (values));
  return values;
}

/* A board printed in signs, such as # and a dot. */
static LifeValues *
parse_picture (const char *text, const LifeValues *like)
{
  g_autoptr (LifePattern) pattern = life_pattern_parse (text, -1, NULL, NULL, NULL);
  g_autoptr (LifeBoard) board = pattern != NULL ? life_pattern_dup_framed_board (pattern) : NULL;

  if (board == NULL || pattern->has_more_boards ||
      !life_rect_equal (life_board_get_extent (board),
                        (LifeRect){ 0, 0, like->columns, like->rows }))
    return NULL;
  return life_values_from_board (board, life_board_get_extent (board));
}

LifeValues *
life_values_parse_like (const char *text, const LifeValues *like, const char **start)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  guint size = life_values_get_size (like);

  for (*start = text + strlen (text); *start > text && numbers->len < size;)
    {
      const char *newline = memrchr (text, '\n', *start - 1 - text),
                 *line_start = newline != NULL ? newline + 1 : text;
      g_autofree char *line = g_strndup (line_start, *start - line_start);
      g_autoptr (GArray) more = life_find_numbers (line);

      g_array_prepend_vals (numbers, more->data, more->len);
      *start = line_start;
    }
  if (numbers->len == size)
    return make_values (like->rows, like->columns, (int *) numbers->data);

  LifeValues *values = parse_picture (text, like);

  *start = values != NULL ? text : text + strlen (text);
  return values;
}

LifeValues *
life_values_from_board (LifeBoard *board, LifeRect area)
{
  LifeValues *self = life_values_new ((int) area.height, (int) area.width);
  int *next = self->cells;

  LIFE_FOR_CELLS (cell, area)
    *next++ = (int) life_board_get_cell (board, cell.x, cell.y);
  return self;
}

LifeBoard *
life_values_to_board (const LifeValues *self)
{
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);

  for (int i = 0; i < life_values_get_size (self); i++)
    if (self->cells[i] != 0)
      life_board_builder_add_run (builder, i % self->columns, i / self->columns, 1,
                                  LIFE_STATE_ALIVE);
  return life_board_builder_finish (
    builder, life_rule_conway (),
    life_edges_new (LIFE_EDGES_DEAD, (LifeRect){ 0, 0, self->columns, self->rows }), 0, NULL);
}
