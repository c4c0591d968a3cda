#include "engine/base/life-csv.h"

#include <string.h>

void
life_csv_append_text (GString *csv, const char *text, char end)
{
  const char *start = text + strspn (text, " \n");
  g_autoptr (GString) cell = g_string_new (text);

  if (*start != '\0' && strchr ("=+-@\t\r", *start) != NULL)
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s\"%c", cell->str, end);
}
