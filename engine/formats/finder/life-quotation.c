#include "engine/formats/finder/life-quotation.h"

LifeSpan
life_quotation_strip (LifeSpan line)
{
  do
    line = life_span_skip_blanks (line);
  while (life_span_take_char (&line, '>'));
  return line;
}

LifeSpan
life_quotation_strip_row (LifeSpan line)
{
  for (LifeSpan rest = line;
       !life_span_is_empty (life_span_take_while (&rest, ">")) && life_span_take_char (&rest, ' ');)
    line = rest;
  return line;
}

char *
life_quotation_erase (LifeSpan text)
{
  char *copy = g_strndup (text.start, life_span_length (text));

  for (LifeSpan rest = life_span_of (copy); !life_span_is_empty (rest);)
    {
      LifeSpan line = life_span_take_line (&rest);
      const char *end = life_quotation_strip (line).start;

      for (char *at = (char *) line.start; at < end; at++)
        if (*at == '>')
          *at = ' ';
    }
  return copy;
}
