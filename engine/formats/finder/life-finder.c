#include "engine/formats/finder/life-finder.h"

#include "engine/formats/finder/life-quotation.h"
#include "engine/formats/life-codecs.h"
#include "engine/formats/life-notes.h"

/* What forums and web pages put around a pattern. */
static const char *const tags[][2] = {
  { "[code]", "[/code]" },
  { "[CODE]", "[/CODE]" },
  { "<code>", "</code>" },
  { "<pre>", "</pre>" },
};

/* Where in line the header of an RLE starts. Running text may stand before it. */
static const char *
find_rle_header (LifeSpan line, LifeSpan rest)
{
  for (const char *at = line.start; at < line.end; at++)
    {
      LifeSpan size = life_span_skip_blanks ((LifeSpan){ at + 1, line.end });

      if (*at == 'x' && (at == line.start || !g_ascii_isalnum (at[-1])) &&
          life_span_take_char (&size, '=') &&
          g_ascii_isdigit (life_span_peek (life_span_skip_blanks (size))) &&
          life_rle_detect_header ((LifeSpan){ at, rest.end }))
        return at;
    }
  return NULL;
}

/* The format whose signature is in line, which is made to start there. */
static const char *
find_signature (LifeSpan *line, LifeSpan rest, const char *last_bang)
{
  const char *header = line->start < last_bang ? find_rle_header (*line, rest) : NULL;

  if (header != NULL)
    {
      line->start = header;
      return "rle";
    }

  if (life_span_starts_with (*line, "[M2]"))
    return "macrocell";
  if (life_span_starts_with (*line, "#MCell "))
    return "mcell";
  if (life_span_starts_with (*line, "#Life 1.0"))
    return life_span_starts_with (*line, "#Life 1.06") ? "life106" : "life105";
  if (life_apgcode_detect (*line))
    return "apgcode";
  return line->start < last_bang && life_span_has (*line, '$') && life_span_has (*line, 'o') &&
             life_rle_detect_data (*line)
           ? "rle"
           : NULL;
}

static gboolean
is_quoted (LifeSpan line)
{
  return life_span_peek (life_span_skip_blanks (line)) == '>';
}

static const char *
find_end_of_quoted (LifeSpan pattern)
{
  const char *end = life_span_take_line (&pattern).end;

  for (LifeSpan line; is_quoted (line = life_span_take_line (&pattern)); end = line.end)
    if (life_span_is_empty (life_quotation_strip (line)) ||
        life_span_starts_with (life_quotation_strip (line), "```"))
      break;
  return end;
}

/* An RLE ends by itself. The others end at a blank line, unless a fence closes them. */
static const char *
find_end (LifeSpan pattern, const LifeFormat *format, gboolean has_quote_marks)
{
  const char *end = life_span_find (pattern, "\n```");

  if (format == life_format_find ("apgcode"))
    return life_span_take_line (&pattern).end;
  if (has_quote_marks && format != life_format_find ("rle"))
    return find_end_of_quoted (pattern);
  if (end == NULL && format != life_format_find ("rle"))
    end = life_span_find (pattern, "\n\n");
  return end != NULL ? end : pattern.end;
}

static LifeFinding
find_format (LifeSpan text)
{
  const char *last_bang = memrchr (text.start, '!', life_span_length (text));
  const char *comments = NULL; /* the start of those right above the present line */

  for (LifeSpan rest = text; !life_span_is_empty (rest);)
    {
      LifeSpan from_line = rest,
               line = life_span_trim (life_quotation_strip (life_span_take_line (&rest))),
               signature = line;

      LifeSpan untagged = line;
      gboolean is_comment =
        life_span_starts_with (line, "#CXRLE") || life_notes_take_tag (&untagged) != '\0';
      const LifeFormat *format =
        is_comment ? NULL
                   : life_format_find (find_signature (&signature, from_line,
                                                       last_bang != NULL ? last_bang : text.start));

      if (format != NULL)
        {
          LifeSpan span = { signature.start, find_end ((LifeSpan){ signature.start, text.end },
                                                       format, is_quoted (from_line)) };

          if (comments != NULL && signature.start == line.start &&
              format == life_format_find ("rle"))
            span.start = comments;
          return (LifeFinding){ LIFE_FOUND_FORMAT, span, format,
                                .is_quoted = is_quoted (from_line) };
        }
      comments = !is_comment ? NULL : comments != NULL ? comments : line.start;
    }
  return (LifeFinding){ 0 };
}

static LifeFinding
find_cells (LifeSpan text, LifeProgress *progress)
{
  LifeFinding finding = find_format (text);

  /* Only those formats say what the board's rule is, so they count wherever they stand. */
  if (finding.kind != LIFE_FOUND_NOTHING)
    return finding;

  finding = life_find_literal (text);

  /* The line that a literal starts in is the literal's. */
  const char *limit = finding.kind != LIFE_FOUND_NOTHING ? finding.span.start : text.end;

  while (finding.kind != LIFE_FOUND_NOTHING && limit > text.start && limit[-1] != '\n')
    limit--;

  LifeFinding lines = life_find_lines (text, limit, progress);

  if (lines.kind == LIFE_FOUND_NOTHING)
    return finding;

  life_finding_clear (&finding);
  return lines;
}

static LifeFinding
find_untagged (LifeSpan text, LifeProgress *progress)
{
  LifeFinding board = find_cells (text, progress), script = life_find_script (text, &board);

  if (script.kind == LIFE_FOUND_NOTHING)
    return board;

  life_finding_clear (&board);
  return script;
}

LifeFinding
life_find_next_board (LifeSpan text, LifeProgress *progress)
{
  for (guint i = 0; i < G_N_ELEMENTS (tags); i++)
    {
      const char *opening = life_span_find (text, tags[i][0]);

      if (opening == NULL)
        continue;

      LifeSpan inside = { opening + strlen (tags[i][0]), text.end };
      const char *closing = life_span_find (inside, tags[i][1]);
      LifeFinding finding =
        find_untagged ((LifeSpan){ inside.start, closing != NULL ? closing : text.end }, progress);

      if (finding.kind != LIFE_FOUND_NOTHING)
        return finding;
    }

  LifeFinding finding = find_untagged (text, progress);

  /* Beside a board, a link only says where that is from. */
  return finding.kind != LIFE_FOUND_NOTHING ? finding : life_find_link (text);
}

LifeFinding
life_find_board (LifeSpan text, LifeProgress *progress)
{
  gboolean is_certain;
  LifeFinding sheet = life_find_sheet (text, &is_certain);

  if (is_certain)
    return sheet;

  LifeFinding finding = life_find_marks (text);

  if (finding.kind == LIFE_FOUND_NOTHING)
    finding = life_find_next_board (text, progress);

  /* Numbers that make no board are read all the same, so that the error names their mistake. */
  if (finding.kind == LIFE_FOUND_NOTHING)
    {
      finding = life_find_lists (text);
      finding.is_last_resort = sheet.is_last_resort = TRUE;
    }
  if (finding.kind == LIFE_FOUND_NOTHING)
    return sheet;

  life_finding_clear (&sheet);
  return finding;
}
