#include "app/cli/life-cli-json.h"

void
life_json_add_literal (GString *json, const char *key, const char *literal)
{
  gboolean is_first = json->len == 0 || json->str[json->len - 1] == '\n';

  g_string_append_printf (json, "%c\"%s\":%s", is_first ? '{' : ',', key,
                          literal != NULL ? literal : "null");
}

void
life_json_add_text (GString *json, const char *key, const char *text)
{
  life_json_add_literal (json, key, text != NULL ? "\"" : NULL);
  if (text == NULL)
    return;

  for (const char *at = text; *at != '\0'; at++)
    if (*at == '"' || *at == '\\')
      g_string_append_printf (json, "\\%c", *at);
    else if (*at == '\n')
      g_string_append (json, "\\n");
    else if (g_ascii_iscntrl (*at))
      g_string_append_printf (json, "\\u%04x", *at);
    else
      g_string_append_c (json, *at);
  g_string_append_c (json, '"');
}

void
life_json_add_number (GString *json, const char *key, gint64 number)
{
  life_json_add_literal (json, key, "");
  g_string_append_printf (json, "%" G_GINT64_FORMAT, number);
}

void
life_json_end (GString *json)
{
  g_string_append (json, "}\n");
}
