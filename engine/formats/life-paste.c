#include "engine/formats/life-paste.h"

#define ELLIPSIS "…" /* three bytes, like the dots that it stands for */
#define FENCE "```"

void
life_paste_split_ellipses (LifeSpan span)
{
  if (!life_span_has (span, ELLIPSIS[0]))
    return;

  while (!life_span_is_empty (span))
    {
      LifeSpan line = life_span_trim (life_span_take_line (&span)), rest = line;

      do
        life_span_take_while (&rest, ".O*oX#@");
      while (life_span_take (&rest, ELLIPSIS));

      for (const char *at; life_span_is_empty (rest) && (at = life_span_find (line, ELLIPSIS));
           line.start = at)
        memset ((char *) at, '.', strlen (ELLIPSIS));
    }
}

/* The first fence becomes a blank line, so that errors still give the right place. */
gboolean
life_paste_drop_fences (LifeSpan *span)
{
  LifeSpan rest = *span;

  life_span_take_while (&rest, " \t\n");
  if (!life_span_starts_with (rest, FENCE))
    return FALSE;

  LifeSpan opening = life_span_take_line (&rest);
  const char *closing = life_span_find (rest, "\n" FENCE);

  char *start = (char *) opening.end;

  /* Its line ends alone are kept, since spaces could pass for dead cells. */
  for (const char *at = opening.start; at > span->start; at--)
    if (at[-1] == '\n')
      *--start = '\n';
  span->start = start;
  if (closing != NULL)
    span->end = closing;
  return TRUE;
}
