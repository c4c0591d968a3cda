#include "engine/practice/life-table.h"

#define SIDE_MAX 64

LifeValues *
life_table_parse (const char *text)
{
  g_autoptr (GArray) array = life_find_numbers (text);
  const int *numbers = (const int *) array->data;

  if (array->len < 2 || numbers[0] < 0 || numbers[1] < 1 ||
      array->len != 2 + (gint64) numbers[0] * numbers[1])
    return NULL;

  LifeValues *table = life_values_new (numbers[0], numbers[1]);

  memcpy (table->cells, numbers + 2, sizeof (int) * life_values_get_size (table));
  return table;
}

LifeValues *
life_table_parse_board (const char *text)
{
  g_autoptr (LifeValues) table = life_table_parse (text);

  return table != NULL && table->rows > 0 && MAX (table->rows, table->columns) <= SIDE_MAX
           ? g_steal_pointer (&table)
           : NULL;
}

GArray *
life_table_parse_cells (const char *text)
{
  g_autoptr (LifeValues) table = life_table_parse (text);

  if (table == NULL || table->columns != 2)
    return NULL;

  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LifePoint));

  for (int i = 0; i < life_values_get_size (table); i += 2)
    g_array_append_vals (cells, &(LifePoint){ table->cells[i + 1], table->cells[i] }, 1);
  return cells;
}

LifeValues *
life_table_from_cells (const GArray *cells)
{
  LifeValues *table = life_values_new ((int) cells->len, 2);

  for (gsize i = 0; i < cells->len; i++)
    {
      table->cells[2 * i] = (int) g_array_index (cells, LifePoint, i).y;
      table->cells[2 * i + 1] = (int) g_array_index (cells, LifePoint, i).x;
    }
  return table;
}
