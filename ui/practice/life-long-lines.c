#include "ui/practice/life-long-lines.h"

#include "ui/common/life-fields.h"

#define COLORED_LINE_MAX 1000
#define BROKEN_LINE_BYTES 900
#define LANGUAGE_KEY "life-language"

static gboolean
has_long_line (GtkTextBuffer *buffer)
{
  GtkTextIter line;

  gtk_text_buffer_get_start_iter (buffer, &line);
  do
    if (gtk_text_iter_get_chars_in_line (&line) > COLORED_LINE_MAX)
      return TRUE;
  while (gtk_text_iter_forward_line (&line));
  return FALSE;
}

/* With only its colors turned off, a language would still mark every string and comment. */
static void
suit_language (GtkSourceBuffer *buffer)
{
  gboolean is_plain = has_long_line (GTK_TEXT_BUFFER (buffer));

  gtk_source_buffer_set_highlight_matching_brackets (buffer, !is_plain);
  gtk_source_buffer_set_language (
    buffer, is_plain ? NULL : g_object_get_data (G_OBJECT (buffer), LANGUAGE_KEY));
}

void
life_long_lines_watch (GtkSourceBuffer *buffer)
{
  GtkSourceLanguage *language = gtk_source_buffer_get_language (buffer);

  if (language == NULL || g_object_get_data (G_OBJECT (buffer), LANGUAGE_KEY) != NULL)
    return;

  /* Not on "changed", which comes before the language has been told of the change. */
  g_object_set_data_full (G_OBJECT (buffer), LANGUAGE_KEY, g_object_ref (language), g_object_unref);
  g_signal_connect_after (buffer, "insert-text", G_CALLBACK (suit_language), NULL);
  g_signal_connect_after (buffer, "delete-range", G_CALLBACK (suit_language), NULL);
  suit_language (buffer);
}

/* After a space or a comma if there is one, where a break is least likely to change the code. */
static const char *
find_break (const char *line)
{
  const char *end = g_utf8_find_prev_char (line, line + BROKEN_LINE_BYTES);

  for (const char *at = end; at > line; at--)
    if (at[-1] == ' ' || at[-1] == ',')
      return at;
  return end;
}

void
life_long_lines_break (GtkTextBuffer *buffer)
{
  g_autoptr (GString) broken = g_string_new (NULL);
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  for (const char *line = text; *line != '\0';)
    {
      const char *end = line + strcspn (line, "\n");
      g_autofree char *alone = g_strndup (line, end - line);
      gboolean fits = life_room_holds (LIFE_TEXT_VIEW_ROOM, alone);

      while (!fits && end - line > BROKEN_LINE_BYTES)
        {
          const char *next = find_break (line);

          g_string_append_c (g_string_append_len (broken, line, next - line), '\n');
          line = next;
        }
      end += *end == '\n';
      g_string_append_len (broken, line, end - line);
      line = end;
    }
  gtk_text_buffer_set_text (buffer, broken->str, -1);
}
