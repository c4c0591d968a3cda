#include "engine/formats/finder/life-finder.h"

#include "engine/formats/life-codecs.h"

/* What running text, Markdown and HTML put around an address. */
#define BORDERS " \t\n\"'()<>[]"
#define ENDS BORDERS "/?&#.,;:!*`"

/* After "/object": "/xq4_153/b3s23", or from the search form, "?apgcode=xq4_153&rule=b3s23". */
static gboolean
parse_object (LifeSpan text, LifeFinding *link)
{
  if (!life_span_take_char (&text, '/') && !life_span_take (&text, "?apgcode="))
    return FALSE;

  link->code = life_span_take_until (&text, ENDS);
  if (life_span_take_char (&text, '/') || life_span_take (&text, "&rule="))
    link->rule = life_span_take_until (&text, ENDS);
  return life_apgcode_detect (link->code);
}

static LifeFinding
find_in_line (LifeSpan rest, LifeSpan text)
{
  while (life_span_take_while (&rest, BORDERS), !life_span_is_empty (rest))
    {
      LifeFinding link = { LIFE_FOUND_LINK, life_span_take_until (&rest, BORDERS),
                           life_format_find ("apgcode") };
      const char *path = life_span_find (link.span, "/object");

      if (path != NULL &&
          parse_object ((LifeSpan){ path + strlen ("/object"), link.span.end }, &link) &&
          life_finding_stands_out (&link, text))
        return link;
    }
  return (LifeFinding){ 0 };
}

LifeFinding
life_find_link (LifeSpan text)
{
  LifeFinding link = { 0 };

  for (LifeSpan rest = text; !life_span_is_empty (rest) && link.kind == LIFE_FOUND_NOTHING;)
    {
      LifeSpan line = life_span_trim (life_span_take_line (&rest));

      /* One in a comment must not stand in for the file's own cells, if those have a mistake. */
      if (!life_char_is_in (life_span_peek (line), "#!"))
        link = find_in_line (line, text);
    }
  return link;
}
