#include "engine/library/life-common-objects.h"

#include <gio/gio.h>

enum
{
  COLUMN_APGCODE,
  COLUMN_NAME,
  COLUMN_RARITY,
  N_COLUMNS,
};

/* The file is part of the program, so this cannot fail. */
static gpointer
read_rows (gpointer unused)
{
  g_autoptr (GBytes) text = g_resources_lookup_data (
    "/org/example/Life/patterns/common-objects.tsv", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (text, NULL), "\n", -1);
  GHashTable *rows = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **line = lines; *line != NULL; line++)
    if (**line == 'x')
      {
        char **row = g_strsplit (*line, "\t", N_COLUMNS);

        g_hash_table_insert (rows, row[COLUMN_APGCODE], row);
      }
  return rows;
}

gboolean
life_common_object_find (const char *apgcode, const char **name, double *rarity)
{
  static GOnce once = G_ONCE_INIT;
  char **row = g_hash_table_lookup (g_once (&once, read_rows, NULL), apgcode);

  if (row == NULL)
    return FALSE;

  *name = row[COLUMN_NAME];
  *rarity = g_ascii_strtod (row[COLUMN_RARITY], NULL);
  return TRUE;
}
