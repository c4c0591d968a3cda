#include "engine/formats/life-reading.h"

#include "engine/formats/finder/life-finder.h"
#include "engine/formats/finder/life-found-reading.h"
#include "engine/formats/life-codecs.h"

#include <glib/gi18n.h>

/* A comment starts with one of these in some format, or a row ends. */
#define MARKS "#!$"

typedef struct
{
  LifeSpan text;
  const LifeRule *rule;
  LifeProgress *progress;
} ReadRequest;

/* One reading of the text: a pattern, or else an error. */
typedef struct
{
  LifePattern *pattern;
  GError *error;
  const char *label; /* of what it was read as */
} Attempt;

static void
attempt_clear (Attempt *self)
{
  g_clear_pointer (&self->pattern, life_pattern_free);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static gboolean
keeps_to_alphabet (LifeSpan text, const char *alphabet)
{
  gboolean allowed[G_MAXUINT8 + 1] = { FALSE };

  for (const char *c = alphabet; *c != '\0'; c++)
    allowed[(guint8) *c] = TRUE;
  while (!life_span_is_empty (text) && allowed[(guint8) *text.start])
    text.start++;
  return life_span_is_empty (text);
}

/* Whether writing the pattern back in its format would leave out something that the text has. */
static gboolean
has_extras (const LifePattern *pattern, LifeSpan text)
{
  const LifeFormat *format = pattern->format;
  g_autofree char *loss = life_format_describe_loss (format, pattern->board);

  return loss != NULL || pattern->notices->len > 0 ||
         (format->alphabet != NULL && !keeps_to_alphabet (text, format->alphabet));
}

/* Reads what was found, or with finding NULL the whole text, in format if that is not NULL. */
static Attempt
try_reading (const ReadRequest *request, const LifeFormat *format, const LifeFinding *finding)
{
  g_auto (LifeReader) reader = { 0 };
  LifeSpan filled = request->text;
  Attempt attempt = { .label = finding != NULL  ? life_finding_get_label (finding)
                               : format != NULL ? _ (format->label)
                                                : NULL };

  life_reader_init (&reader, request->text, request->rule, request->progress);
  life_span_take_while (&filled, " \t\n");
  if (life_span_is_empty (filled))
    life_reader_fail (&reader, NULL, LIFE_ERROR_MALFORMED, _ ("The input is empty"));
  else if (finding != NULL)
    format = life_finding_read (finding, &reader);
  else if (format != NULL)
    format->read (&reader);
  else
    life_reader_fail (&reader, filled.start, LIFE_ERROR_MALFORMED,
                      _ ("This is not a pattern in any known format, and no grid of two signs, "
                         "list of lists or list of coordinates was found in it"));

  attempt.pattern = life_reader_finish (&reader, &attempt.error);
  if (attempt.pattern != NULL && format != NULL)
    {
      attempt.pattern->format = format;
      attempt.pattern->has_more_boards = reader.has_more_boards;
      attempt.pattern->has_unnamed_pairs = reader.has_unnamed_pairs;
      attempt.pattern->has_extras =
        reader.has_extras || has_extras (attempt.pattern, request->text);
    }
  return attempt;
}

static gboolean
is_mark (LifeSpan sign)
{
  return life_span_length (sign) == 1 && life_char_is_in (*sign.start, MARKS);
}

static gboolean
has_mark (const LifeFinding *finding)
{
  return finding->n_signs > 0 &&
         (is_mark (finding->signs[0]) || is_mark (finding->signs[finding->n_signs - 1]));
}

/* As opposed to a pair of coordinates. */
static gboolean
is_row_of_cells (LifeSpan line)
{
  return life_finding_learn_signs (&(LifeFinding){ 0 }, line);
}

static gboolean
has_cells_for_heading (const LifePattern *pattern)
{
  if (pattern->comments == NULL || !life_edges_are_finite (life_board_get_edges (pattern->board)))
    return FALSE;

  for (LifeSpan rest = life_span_of (pattern->comments); !life_span_is_empty (rest);)
    {
      LifeSpan line = life_span_take_line (&rest), after_label = line;

      life_span_take_until (&after_label, ":=");
      life_span_take_while (&after_label, ":=");
      if (is_row_of_cells (line) || is_row_of_cells (after_label))
        return TRUE;
    }
  return FALSE;
}

/* A quick look for what would make a reading wrong that has gone without error: a row that was
 * taken for a comment or a heading, a second board, a size line, or two signs that were both taken
 * for alive. */
static gboolean
is_doubtful (LifeSpan text, const LifePattern *pattern)
{
  const LifeFormat *format = pattern->format;
  gboolean is_picture = format == life_format_find ("cells");
  guint n_rows = 0, n_blank = 0;

  /* That is how Plaintext declares itself. */
  if (is_picture && life_span_peek (text) == '!')
    return FALSE;
  if ((is_picture && !life_span_has (text, '.')) || has_cells_for_heading (pattern))
    return TRUE;

  while (!life_span_is_empty (text))
    {
      LifeSpan line = life_span_trim (life_span_take_line (&text));

      if (life_span_is_empty (line))
        n_blank += n_rows > 0;
      else if (life_char_is_in (*line.start, MARKS) || format == life_format_find ("rle"))
        {
          if (is_row_of_cells (line))
            return TRUE;
        }
      else if ((n_blank > 0 && !is_picture) ||
               (++n_rows == 2 && format == life_format_find ("life106") && is_row_of_cells (line)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_uncommented_row (LifeSpan text, const LifeFinding *finding)
{
  const char *newline = memrchr (text.start, '\n', finding->span.start - text.start);

  for (LifeSpan rest = { newline != NULL ? newline + 1 : text.start, finding->span.end };
       !life_span_is_empty (rest);)
    if (!life_char_is_in (life_span_peek (life_span_trim (life_span_take_line (&rest))), "#!"))
      return TRUE;
  return FALSE;
}

static gboolean
has_same_size (const LifeFinding *a, const LifeFinding *b)
{
  return b->kind == LIFE_FOUND_GRID && a->rows->len == b->rows->len &&
         life_row_count_signs (life_finding_get_row (a, 0)) ==
           life_row_count_signs (life_finding_get_row (b, 0));
}

/* Whether the finding shows that the first reading, though it had no error, was wrong. */
static gboolean
corrects (const ReadRequest *request,
          const LifePattern *first,
          const LifeFinding *finding,
          const Attempt *second)
{
  if (finding->kind != LIFE_FOUND_GRID && finding->kind != LIFE_FOUND_DRAWING)
    return FALSE;

  gboolean is_uncommented = has_uncommented_row (request->text, finding);

  if (life_board_count_cells (first->board) == 0 &&
      life_finding_find_sign (finding, life_span_of ("#")) >= 0)
    return is_uncommented || (finding->n_signs == 2 && finding->is_bare);
  if (second->pattern == NULL || !is_uncommented)
    return FALSE;
  if (finding->has_size_line || has_mark (finding))
    return TRUE;
  if (has_cells_for_heading (first) && finding->rows->len + !life_span_is_empty (finding->caption) >
                                         life_board_get_extent (first->board).height)
    return TRUE;

  /* In a picture, a blank line is an empty row. */
  if (first->format == life_format_find ("cells"))
    return finding->has_wide_cells ||
           (finding->n_signs == 2 && second->pattern->format != first->format) ||
           (finding->is_padded && life_board_equal (second->pattern->board, first->board));

  g_auto (LifeFinding) next =
    life_find_board ((LifeSpan){ finding->span.end, request->text.end }, request->progress);

  return has_same_size (finding, &next);
}

static gboolean
has_stray_rows (LifeSpan text, const LifeFinding *finding)
{
  while (!life_span_is_empty (text))
    if (life_finding_resembles (finding, life_span_take_line (&text)))
      return TRUE;
  return FALSE;
}

/* Whether the finding is a better account of a text than the first reading's error. It is not if
 * it would pass over the very rows that have the mistake. */
static gboolean
explains (const ReadRequest *request,
          const LifeFormat *format,
          const LifeFinding *finding,
          const Attempt *second)
{
  /* Rows of one sign around something else are a banner. */
  if (second->pattern == NULL && finding->n_signs == 1)
    return FALSE;
  if (format == NULL || finding->kind == LIFE_FOUND_FORMAT || finding->kind == LIFE_FOUND_SCRIPT)
    return TRUE;
  if (finding->kind != LIFE_FOUND_GRID)
    return second->pattern != NULL;
  if (second->pattern == NULL)
    return has_mark (finding) || (life_matrix_parse_value (finding->signs[0]) < 0 &&
                                  format != life_format_find ("cells"));

  LifeSpan after = { finding->span.end, request->text.end };
  g_auto (LifeFinding) next = life_find_board (after, request->progress);

  if (next.kind != LIFE_FOUND_NOTHING)
    after.end = next.span.start;
  return !has_stray_rows (after, finding);
}

static LifePattern *
conclude (Attempt *attempt, gboolean was_guessed, GError **error)
{
  if (attempt->error == NULL)
    return g_steal_pointer (&attempt->pattern);

  if (was_guessed && attempt->label != NULL &&
      g_error_matches (attempt->error, LIFE_ERROR, LIFE_ERROR_MALFORMED))
    {
      g_autofree char *cause = attempt->error->message;

      /* Translators: what is wrong with a text, and what it was taken for, such as "RLE". */
      attempt->error->message = g_strdup_printf (_ ("%s (read as %s)"), cause, attempt->label);
    }
  g_propagate_error (error, g_steal_pointer (&attempt->error));
  return NULL;
}

LifePattern *
life_read_board (LifeSpan text,
                 const LifeFormat *format,
                 const LifeRule *rule,
                 LifeProgress *progress,
                 GError **error)
{
  ReadRequest request = { text, rule, progress };
  gboolean is_declared = TRUE;
  const LifeFormat *detected = format != NULL ? format : life_format_detect (text, &is_declared);
  g_auto (Attempt) first = try_reading (&request, detected, NULL);

  if (is_declared ||
      (first.pattern != NULL ? !is_doubtful (text, first.pattern)
                             : !g_error_matches (first.error, LIFE_ERROR, LIFE_ERROR_MALFORMED)))
    return conclude (&first, format == NULL, error);

  g_auto (LifeFinding) finding = life_find_board (text, progress);

  if (life_progress_is_cancelled (progress, error))
    return NULL;
  if (finding.kind == LIFE_FOUND_NOTHING)
    return conclude (&first, TRUE, error);

  g_auto (Attempt) second = try_reading (&request, NULL, &finding);
  gboolean is_better = first.pattern != NULL ? corrects (&request, first.pattern, &finding, &second)
                                             : explains (&request, detected, &finding, &second);

  return conclude (is_better ? &second : &first, TRUE, error);
}
