#include "engine/collection/life-skim.h"

#include "engine/formats/life-text.h"

#define CHUNK_BYTES 2048

/* Where the last line starts. In UTF-16, a NUL may belong to the line end before it. */
static gsize
find_last_line (const char *bytes, gsize length)
{
  gsize start = length;

  while (start > 0 && bytes[start - 1] != '\n' && bytes[start - 1] != '\r')
    start--;
  return start + (start % 2 == 1 && start < length && bytes[start] == '\0');
}

static gboolean
ends_in_cells (const char *bytes, gsize length)
{
  gsize start = find_last_line (bytes, length);

  return start > 0 && start < length && bytes[start] != '\0' &&
         !life_char_is_in (bytes[start], "#!");
}

/* Gives the length of the whole lines that it has read, so that no character is cut in two. */
static gsize
read_head (
  GInputStream *stream, char *bytes, gsize limit, gboolean wants_all, LifeProgress *progress)
{
  gsize length = 0;

  while (length < limit && (wants_all || !ends_in_cells (bytes, length)))
    {
      gssize n_read =
        g_input_stream_read (stream, bytes + length, MIN (limit - length, CHUNK_BYTES),
                             life_progress_get_cancellable (progress), NULL);

      if (n_read <= 0)
        return length;
      length += n_read;
    }

  gsize whole = find_last_line (bytes, length);

  return whole > 0 ? whole : length;
}

/* Other lines that start with # hold rules, places or cells, or name the format. */
static void
add_tagged (LifeNotes *notes, LifeSpan line)
{
  LifeSpan text = line;
  char tag = life_notes_take_tag (&text);

  if (life_char_is_in (tag, "CcD"))
    life_notes_add_labeled (notes, text);
  else if (life_char_is_in (tag, "NO") || life_span_starts_with (line, "# "))
    life_notes_add_tagged (notes, line);
}

static void
add_notes (LifeNotes *notes, LifeSpan text)
{
  while (!life_span_is_empty (text))
    {
      LifeSpan line = life_span_skip_blanks (life_span_take_line (&text));

      if (life_span_peek (line) == '#')
        add_tagged (notes, line);
      else if (life_span_take_char (&line, '!'))
        life_notes_add_labeled (notes, line);
      else if (life_span_has (line, '!'))
        {
          /* RLE ends there, and old collections put their comments after it. */
          life_notes_add (notes, LIFE_NOTE_COMMENT,
                          (LifeSpan){ life_span_find (line, "!") + 1, text.end });
          return;
        }
    }
}

void
life_skim_notes (
  LifeNotes *notes, GInputStream *stream, gsize limit, gboolean wants_all, LifeProgress *progress)
{
  g_autofree char *bytes = g_malloc (limit);
  gsize length = read_head (stream, bytes, limit, wants_all, progress);
  g_autoptr (GInputStream) head =
    g_memory_input_stream_new_from_data (bytes, (gssize) length, NULL);
  g_auto (LifeText) text = { 0 };

  if (life_text_read (&text, head, progress, NULL))
    add_notes (notes, text.span);
}
