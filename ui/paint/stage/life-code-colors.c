#include "ui/paint/stage/life-code-colors.h"

#include "engine/walkthrough/life-syntax.h"

PangoAttrList *
life_code_colors_new (const char *line, const LifePalette *palette)
{
  const LifeColor colors[] = {
    [LIFE_TOKEN_COMMENT] = palette->dim_text,
    [LIFE_TOKEN_KEYWORD] = life_color_mix (palette->dying, palette->text, 0.15),
    [LIFE_TOKEN_NUMBER] = palette->literal,
  };
  g_autoptr (GArray) tokens = life_syntax_find_tokens (line);
  PangoAttrList *list = pango_attr_list_new ();

  for (guint i = 0; i < tokens->len; i++)
    {
      LifeToken token = g_array_index (tokens, LifeToken, i);
      LifeColor color = colors[token.kind];
      PangoAttribute *attribute = pango_attr_foreground_new ((guint16) (color.red * G_MAXUINT16),
                                                             (guint16) (color.green * G_MAXUINT16),
                                                             (guint16) (color.blue * G_MAXUINT16));

      attribute->start_index = token.start;
      attribute->end_index = token.end;
      pango_attr_list_insert (list, attribute);
    }
  return list;
}
