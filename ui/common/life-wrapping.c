#include "ui/common/life-wrapping.h"

/* Shorter lines are left alone, since a change of style can part the letters of a ligature. */
#define LONG_LINE 512
#define STRETCH 64
#define RISE 1 /* of the 1024 in a pixel */

static void
raise_stretches (PangoAttrList *attributes, const char *text, const char *line, glong length)
{
  for (; length >= 2L * STRETCH; length -= 2L * STRETCH)
    {
      PangoAttribute *rise = pango_attr_rise_new (RISE);

      line = g_utf8_offset_to_pointer (line, STRETCH);
      rise->start_index = (guint) (line - text);
      line = g_utf8_offset_to_pointer (line, STRETCH);
      rise->end_index = (guint) (line - text);
      pango_attr_list_insert (attributes, rise);
    }
}

static void
vary_style (GtkLabel *label)
{
  const char *text = gtk_label_get_text (label);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *line = text; *line != '\0'; line += *line == '\n')
    {
      gsize bytes = strcspn (line, "\n");
      glong length = g_utf8_strlen (line, (gssize) bytes);

      if (length > LONG_LINE)
        raise_stretches (attributes, text, line, length);
      line += bytes;
    }
  gtk_label_set_attributes (label, attributes);
}

void
life_wrapping_set_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  vary_style (label);
}

void
life_wrapping_set_markup (GtkLabel *label, const char *markup)
{
  gtk_label_set_markup (label, markup);
  vary_style (label);
}

static void
tag_line (GtkTextBuffer *buffer, GtkTextTag *tag, GtkTextIter start)
{
  int length = gtk_text_iter_get_chars_in_line (&start);
  GtkTextIter end = start;

  gtk_text_iter_forward_chars (&end, length);
  gtk_text_buffer_remove_tag (buffer, tag, &start, &end);
  for (int offset = STRETCH; length > LONG_LINE && offset + STRETCH < length; offset += 2 * STRETCH)
    {
      end = start;
      gtk_text_iter_set_line_offset (&start, offset);
      gtk_text_iter_set_line_offset (&end, offset + STRETCH);
      gtk_text_buffer_apply_tag (buffer, tag, &start, &end);
    }
}

static void
on_inserted (GtkTextBuffer *buffer, GtkTextIter *end, const char *text, int length, GtkTextTag *tag)
{
  GtkTextIter line = *end;

  gtk_text_iter_backward_chars (&line, (int) g_utf8_strlen (text, length));
  gtk_text_iter_set_line_offset (&line, 0);
  do
    tag_line (buffer, tag, line);
  while (gtk_text_iter_forward_line (&line) && gtk_text_iter_compare (&line, end) <= 0);
}

void
life_wrapping_follow (GtkTextBuffer *buffer)
{
  g_signal_connect_after (buffer, "insert-text", G_CALLBACK (on_inserted),
                          gtk_text_buffer_create_tag (buffer, NULL, "rise", RISE, NULL));
}

void
life_wrapping_show_text (GtkLabel *label, const char *text)
{
  life_wrapping_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}
