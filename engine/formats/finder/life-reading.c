#include "engine/formats/life-reading.h"

#include "engine/base/life-i18n.h"
#include "engine/formats/finder/life-finder.h"
#include "engine/formats/finder/life-found-reading.h"
#include "engine/formats/life-codecs.h"

/* Whether writing the pattern back in its format would leave out something that the text has. */
static gboolean
has_extras (const LifePattern *pattern, LifeSpan text)
{
  const LifeFormat *format = pattern->format;
  g_autofree char *loss = life_format_describe_loss (format, pattern->board);

  return loss != NULL || pattern->notices->len > 0 ||
         (format->alphabet != NULL && !life_span_has_only (text, format->alphabet));
}

/* A matrix may be spelled in any way, but has to be one. */
static void
read_as (LifeReader *reader, const LifeFormat *format, LifeProgress *progress)
{
  if (format->read != life_matrix_read || life_matrix_detect (reader->text) != NULL)
    {
      format->read (reader);
      return;
    }

  g_auto (LifeFinding) finding = life_find_board (reader->text, progress);

  if (life_finding_has_values (&finding))
    life_finding_read (&finding, reader);
  else
    life_reader_fail (reader, reader->text.start, LIFE_ERROR_MALFORMED,
                      _ ("A matrix is rows of 0s and 1s, such as [[0,1],[1,0]]"));
}

/* Gives the format, and in label what the text was read as. Either may be NULL after a failure. */
static const LifeFormat *
read_any (LifeReader *reader, LifeProgress *progress, const char **label)
{
  gboolean is_certain;
  const LifeFormat *format = life_format_detect (reader->text, &is_certain);
  g_auto (LifeFinding) finding =
    is_certain ? (LifeFinding){ 0 } : life_find_board (reader->text, progress);
  LifeSpan filled = reader->text;

  if (finding.kind != LIFE_FOUND_NOTHING && !(finding.is_last_resort && format != NULL))
    {
      *label = life_finding_get_label (&finding);
      return life_finding_read (&finding, reader);
    }
  if (format != NULL)
    {
      *label = _ (format->label);
      format->read (reader);
      return format;
    }

  life_span_take_while (&filled, " \t\n");
  life_reader_fail (reader, filled.start, LIFE_ERROR_MALFORMED,
                    _ ("This is not a pattern in any known format, and no grid of two signs, "
                       "list of lists or list of coordinates was found in it"));
  return NULL;
}

static void
add_label (GError *error, const char *label)
{
  g_autofree char *cause = error->message;

  /* Translators: what is wrong with a text, and what it was taken for, such as "RLE". */
  error->message = g_strdup_printf (_ ("%s (read as %s)"), cause, label);
}

LifePattern *
life_read_board (LifeSpan text,
                 const LifeReadOptions *options,
                 LifeProgress *progress,
                 GError **error)
{
  g_auto (LifeReader) reader = { 0 };
  const LifeFormat *format = options->format;
  const char *label = NULL;

  life_reader_init (&reader, text, options, progress);
  if (life_span_has_only (text, " \t\n"))
    life_reader_fail (&reader, NULL, LIFE_ERROR_MALFORMED, _ ("The input is empty"));
  else if (format != NULL)
    read_as (&reader, format, progress);
  else
    format = read_any (&reader, progress, &label);

  /* A search that was cut short may have found the wrong thing. */
  if (life_progress_is_cancelled (progress, error))
    return NULL;

  LifePattern *pattern = life_reader_finish (&reader, error);

  if (pattern != NULL && format != NULL)
    {
      pattern->format = format;
      pattern->has_more_boards = reader.has_more_boards;
      pattern->has_unnamed_pairs = reader.has_unnamed_pairs;
      pattern->has_extras = reader.has_extras || has_extras (pattern, text);
    }
  else if (label != NULL && error != NULL &&
           g_error_matches (*error, LIFE_ERROR, LIFE_ERROR_MALFORMED))
    add_label (*error, label);
  return pattern;
}
