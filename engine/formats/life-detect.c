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

static const char *
judge_body (LifeSpan text, gboolean *is_declared)
{
  Preamble preamble = read_preamble (text);
  gboolean delimited;

  if (life_rle_detect_header (preamble.body))
    return "rle";

  *is_declared = preamble.claim != NULL;
  if (life_dblife_detect (preamble.first_line))
    return "dblife";
  if (life_rle_detect_data (preamble.body))
    return "rle";
  if (preamble.claim != NULL)
    return preamble.claim;
  if (life_apgcode_detect (preamble.first_line))
    return "apgcode";
  if (life_plaintext_detect (preamble.first_line))
    return "cells";
  if (is_coordinate_list (&preamble))
    return "life106";
  if (life_matrix_detect (preamble.body))
    return "matrix";
  if (life_spreadsheet_detect (preamble.body, &delimited))
    return delimited ? "csv" : "matrix";
  return NULL;
}

const LifeFormat *
life_format_detect (LifeSpan text, gboolean *is_declared)
{
  *is_declared = TRUE;
  life_span_take_while (&text, " \t\n");
  if (life_span_starts_with (text, "[M2]") || life_span_starts_with (text, "[M1]"))
    return life_format_find ("macrocell");
  if (life_span_starts_with (text, "#MCell"))
    return life_format_find ("mcell");
  return life_format_find (judge_body (text, is_declared));
}
