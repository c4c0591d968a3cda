#include "engine/board/life-grid-text.h"

#include "engine/base/life-error.h"

#include <glib/gi18n.h>

/* kind is the grid's letter, or + for a shifted torus, 0 for an endless side and ? for nonsense. */
static char *
explain_grid (char kind, const char *grid)
{
  switch (kind)
    {
    case 'K':
      return g_strdup_printf (_ ("The grid “%s” is a Klein bottle, which is not supported"), grid);
    case 'C':
      return g_strdup_printf (_ ("The grid “%s” is a cross-surface, which is not supported"), grid);
    case 'S':
      return g_strdup_printf (_ ("The grid “%s” is a sphere, which is not supported"), grid);
    case '+':
      return g_strdup_printf (_ ("The grid “%s” is a shifted torus, which is not supported"), grid);
    case '0':
      return g_strdup_printf (
        _ ("The grid “%s” is an infinite tube or strip, which is not supported"), grid);
    default:
      return g_strdup_printf (_ ("“%s” is not a grid like T30,20 or P30,20"), grid);
    }
}

static gboolean
refuse_grid (char kind, LifeSpan text, GError **error)
{
  g_autofree char *excerpt = life_span_excerpt (life_span_trim (text));
  g_autofree char *message = explain_grid (kind, excerpt);

  g_set_error_literal (error, LIFE_ERROR,
                       kind == '?' ? LIFE_ERROR_MALFORMED : LIFE_ERROR_UNSUPPORTED, message);
  return FALSE;
}

/* A shift by whole turns is no shift. */
static gboolean
take_side (LifeSpan *text, gint64 *side, gboolean *shifted)
{
  gint64 shift = 0;

  if (!life_span_take_number (text, side))
    return FALSE;
  if ((life_span_take_char (text, '+') || life_span_take_char (text, '-')) &&
      !life_span_take_number (text, &shift))
    return FALSE;
  *shifted |= *side != 0 && shift % *side != 0;
  return TRUE;
}

static gboolean
parse_sides (LifeSpan text, LifePoint *size, gboolean *shifted)
{
  if (!take_side (&text, &size->x, shifted))
    return FALSE;
  size->y = size->x;
  if (!life_span_take_char (&text, ','))
    return life_span_is_empty (text);
  text = life_span_skip_blanks (text);
  return take_side (&text, &size->y, shifted) && life_span_is_empty (text);
}

gboolean
life_grid_parse (LifeSpan text, LifeEdges *edges, GError **error)
{
  LifeSpan grid = life_span_trim (text);
  char kind = g_ascii_toupper (life_span_peek (grid));
  gboolean shifted = FALSE;
  LifePoint size;

  if (life_char_is_in (kind, "KCS"))
    return refuse_grid (kind, text, error);
  if (!life_char_is_in (kind, "PT") ||
      !parse_sides ((LifeSpan){ grid.start + 1, grid.end }, &size, &shifted))
    return refuse_grid ('?', text, error);
  if (shifted)
    return refuse_grid (kind == 'T' ? '+' : '?', text, error);
  if ((size.x == 0) != (size.y == 0))
    return refuse_grid ('0', text, error);
  if (size.x != 0 && !life_edges_check_size (size.x, size.y, error))
    return FALSE;

  *edges = size.x == 0 ? life_edges_unbounded ()
                       : life_edges_new (kind == 'T' ? LIFE_EDGES_WRAP : LIFE_EDGES_DEAD,
                                         life_grid_get_bounds (size.x, size.y));
  return TRUE;
}

LifeRect
life_grid_get_bounds (gint64 width, gint64 height)
{
  return life_rect_center ((LifeRect){ 0 }, width, height);
}

char *
life_rule_to_string_with_grid (LifeRule rule, LifeEdges edges)
{
  g_autofree char *text = life_rule_to_string (rule);
  LifeRect bounds = life_edges_get_bounds (edges);

  if (!life_edges_are_finite (edges))
    return g_steal_pointer (&text);
  return g_strdup_printf ("%s:%c%d,%d", text,
                          life_edges_get_kind (edges) == LIFE_EDGES_WRAP ? 'T' : 'P',
                          (int) bounds.width, (int) bounds.height);
}
