#include "engine/formats/life-codecs.h"

/* What stands before the first line that is neither blank nor a comment. */
typedef struct
{
  LifeSpan body;       /* from that line on */
  LifeSpan first_line; /* trimmed */
  const char *claim;   /* the format that a #Life, #P, #R or #A line stands for, or NULL */
} Preamble;

static const char *
find_claim (LifeSpan line)
{
  if (life_span_take (&line, "#Life"))
    {
      line = life_span_skip_blanks (line);
      if (life_span_starts_with (line, "1.06"))
        return "life106";
      return life_span_starts_with (line, "1.0") ? "life105" : NULL;
    }

  char tag = life_notes_take_tag (&line);
  LifePoint corner;

  if (!life_span_is_empty (line) && !life_span_is_point (line, &corner))
    return NULL;
  return tag == 'P' ? "life105" : tag == 'R' || tag == 'A' ? "life106" : NULL;
}

static Preamble
read_preamble (LifeSpan text)
{
  Preamble preamble = { 0 };

  for (;;)
    {
      preamble.body = text;
      preamble.first_line = life_span_trim (life_span_take_line (&text));
      if (life_span_is_empty (preamble.body) ||
          (!life_span_is_empty (preamble.first_line) &&
           !life_char_is_in (*preamble.first_line.start, "#!")))
        return preamble;
      if (preamble.claim == NULL)
        preamble.claim = find_claim (preamble.first_line);
    }
}

/* Two columns of nothing but 0 and 1 are a matrix. */
static gboolean
is_coordinate_list (const Preamble *preamble)
{
  LifePoint point;

  if (life_span_has (preamble->first_line, ',') ||
      !life_span_is_point (preamble->first_line, &point))
    return FALSE;

  for (const char *at = preamble->body.start; at < preamble->body.end; at++)
    if (*at == '-' || (g_ascii_isdigit (*at) &&
                       (*at > '1' || (at > preamble->body.start && g_ascii_isdigit (at[-1])))))
      return TRUE;
  return FALSE;
}

/* Not if words follow, or if its first line may give the size of a matrix or of rows
 * that start with #. */
static gboolean
is_certain_list (LifeSpan body)
{
  LifePoint size, point;
  gint64 n_rows = 0;
  gboolean is_matrix = life_span_is_point (life_span_take_line (&body), &size);
  gboolean has_hashes = life_span_has (body, '#');

  while (!life_span_is_empty (body))
    {
      LifeSpan line = life_span_trim (life_span_take_line (&body));

      if (life_span_is_empty (line) || *line.start == '#')
        continue;
      if (!life_span_is_point (line, &point))
        return FALSE;
      is_matrix &= (guint64) (point.x | point.y) <= 1;
      n_rows++;
    }
  if (n_rows == 0)
    return !has_hashes;
  return !is_matrix || !((size.x == 2 && size.y == n_rows) || (size.y == 2 && size.x == n_rows));
}

static const char *
judge_body (LifeSpan text, gboolean *is_certain)
{
  Preamble preamble = read_preamble (text);
  LifeSpan line = preamble.first_line;

  if (life_rle_detect_header (preamble.body))
    return "rle";
  if (life_dblife_detect (line))
    return "dblife";
  if (life_rle_detect_data (preamble.body))
    {
      /* The sign $ may be a live cell. */
      *is_certain = !life_span_has_only (line, "$.0");
      return "rle";
    }
  if (preamble.claim != NULL)
    return preamble.claim;
  if (life_apgcode_detect (line))
    {
      *is_certain = life_span_has_only ((LifeSpan){ line.end, text.end }, " \t\n");
      return "apgcode";
    }
  if (life_plaintext_detect (line))
    {
      *is_certain = life_plaintext_is_certain (text);
      return "cells";
    }
  if (is_coordinate_list (&preamble))
    {
      *is_certain = is_certain_list (preamble.body);
      return "life106";
    }
  *is_certain = FALSE;
  return NULL;
}

const LifeFormat *
life_format_detect (LifeSpan text, gboolean *is_certain)
{
  const char *matrix = life_matrix_detect (text);

  *is_certain = TRUE;
  if (matrix != NULL)
    return life_format_find (matrix);

  life_span_take_while (&text, " \t\n");
  if (life_span_starts_with (text, "[M2]") || life_span_starts_with (text, "[M1]"))
    return life_format_find ("macrocell");
  if (life_span_starts_with (text, "#MCell"))
    return life_format_find ("mcell");
  return life_format_find (judge_body (text, is_certain));
}
