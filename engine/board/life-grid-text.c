#include "engine/board/life-grid-text.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-range-rule.h"

/* By LifeEdgesKind. The first kind of each letter is the one that it stands for by itself. */
#define KIND_LETTERS "PT KCSTTP"

/* Such as "30*+1". A length of 0 is endless. */
typedef struct
{
  gint64 length;
  gboolean is_reversed;
  gint64 shift;
} GridSide;

/* A shift by whole turns is no shift. */
static gboolean
take_side (LifeSpan *text, GridSide *side)
{
  if (!life_span_take_number (text, &side->length))
    return FALSE;

  side->is_reversed = life_span_take_char (text, '*');

  gboolean is_negative = life_span_take_char (text, '-');

  if ((is_negative || life_span_take_char (text, '+')) &&
      !life_span_take_number (text, &side->shift))
    return FALSE;
  side->shift = side->length == 0 ? 0 : (is_negative ? -side->shift : side->shift) % side->length;
  return TRUE;
}

static gboolean
parse_sides (LifeSpan text, GridSide sides[2])
{
  if (!take_side (&text, &sides[LIFE_AXIS_X]))
    return FALSE;
  sides[LIFE_AXIS_Y].length = sides[LIFE_AXIS_X].length;
  if (!life_span_take_char (&text, ','))
    return life_span_is_empty (text);
  text = life_span_skip_blanks (text);
  return take_side (&text, &sides[LIFE_AXIS_Y]) && life_span_is_empty (text);
}

/* The side that is special: reversed, or else endless, or else shifted. */
static LifeAxis
find_axis (LifeEdgesKind kind, const GridSide sides[2])
{
  const GridSide *x = &sides[LIFE_AXIS_X];
  gboolean is_x =
    kind == LIFE_EDGES_KLEIN_BOTTLE ? x->is_reversed : x->length == 0 || x->shift != 0;

  return is_x ? LIFE_AXIS_X : LIFE_AXIS_Y;
}

/* NULL if the sides suit the kind. */
static const char *
find_fault (LifeEdgesKind kind, const GridSide *special, const GridSide *other)
{
  gboolean is_endless = special->length == 0 || other->length == 0;
  gboolean may_shift = (kind == LIFE_EDGES_WRAP && !is_endless) || kind == LIFE_EDGES_KLEIN_BOTTLE;

  if (other->is_reversed || (special->is_reversed && kind != LIFE_EDGES_KLEIN_BOTTLE))
    return _ ("a * belongs after just one of the sizes of a Klein bottle");
  if (is_endless && kind != LIFE_EDGES_DEAD && kind != LIFE_EDGES_WRAP)
    return _ ("only P and T take a size of 0");
  if (other->shift != 0 || (special->shift != 0 && !may_shift))
    return _ ("only one side of a finite torus, or the reversed side of a Klein bottle, "
              "takes a shift");
  if (kind == LIFE_EDGES_SPHERE && special->length != other->length)
    return _ ("a sphere is as high as it is wide");
  return NULL;
}

static gboolean
refuse (LifeSpan text, const char *fault, GError **error)
{
  g_autofree char *excerpt = life_span_excerpt (life_span_trim (text));

  if (fault == NULL)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                 _ ("“%s” is not a grid like P30,20, T30,20, K30*,20, C30,20 or S30"), excerpt);
  else
    /* Translators: a grid, such as "S30,20", and what is wrong with it. */
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_MALFORMED, _ ("There is no grid “%s”: %s"), excerpt,
                 fault);
  return FALSE;
}

static LifeEdgesKind
refine_kind (LifeEdgesKind kind, const GridSide *special, const GridSide *other)
{
  if (other->length == 0)
    return LIFE_EDGES_UNBOUNDED;
  if (special->length == 0)
    return kind == LIFE_EDGES_WRAP ? LIFE_EDGES_TUBE : LIFE_EDGES_STRIP;
  return kind == LIFE_EDGES_WRAP ? LIFE_EDGES_SHIFTED_TORUS : kind;
}

/* A shorter side gets the least length, which may be 0. */
static gboolean
parse (LifeSpan text, gint64 least_length, LifeEdges *edges, GError **error)
{
  LifeSpan grid = life_span_trim (text);
  char letter = g_ascii_toupper (life_span_peek (grid));
  GridSide sides[2] = { 0 };

  if (!life_char_is_in (letter, KIND_LETTERS) ||
      !parse_sides ((LifeSpan){ grid.start + 1, grid.end }, sides))
    return refuse (text, NULL, error);

  for (guint i = 0; i < 2; i++)
    sides[i].length = MAX (sides[i].length, least_length);

  LifeEdgesKind kind = strcspn (KIND_LETTERS, (char[]){ letter, '\0' });
  LifeAxis axis = find_axis (kind, sides);
  const char *fault = find_fault (kind, &sides[axis], &sides[!axis]);
  gint64 width = sides[LIFE_AXIS_X].length, height = sides[LIFE_AXIS_Y].length;

  if (fault != NULL)
    return refuse (text, fault, error);
  if (MAX (width, height) > LIFE_SIDE_MAX)
    return life_edges_check_size (width, height, error);

  *edges = life_edges_new_full (refine_kind (kind, &sides[axis], &sides[!axis]),
                                life_grid_get_bounds (width, height), axis, sides[axis].shift);
  return TRUE;
}

gboolean
life_grid_parse (LifeSpan text, LifeEdges *edges, GError **error)
{
  return parse (text, 0, edges, error);
}

gboolean
life_grid_parse_for_rule (LifeSpan text, LifeRule *rule, LifeEdges *edges, GError **error)
{
  if (!life_rule_has (rule, LIFE_FEATURE_RANGE))
    return life_grid_parse (text, edges, error);
  if (!life_span_is (life_span_trim (text), "T") && !life_span_is (life_span_trim (text), "P"))
    return parse (text, 2 * (gint64) life_range_rule_get_law (rule)->shape.range, edges, error);

  *edges = life_edges_unbounded ();
  return TRUE;
}

gboolean
life_grid_check (LifeEdges edges, LifeRule *rule, GError **error)
{
  if (!life_rule_has (rule, LIFE_FEATURE_RANGE) || life_edges_get_features (edges) == 0)
    return TRUE;

  g_autofree char *grid = life_grid_to_string (edges);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
               /* Translators: a kind of edges and a grid, as in "Klein bottle (K30*,20)". */
               _ ("Larger than Life rules need dead, wrapping or no edges, not these: %s (%s)"),
               life_edges_kind_get_label (life_edges_get_kind (edges)), grid);
  return FALSE;
}

gboolean
life_board_check_grid (LifeBoard *self, GError **error)
{
  return life_grid_check (life_board_get_edges (self), life_board_get_rule (self), error);
}

static void
append_side (GString *text, LifeEdges edges, LifeAxis axis, gint64 length)
{
  g_string_append_printf (text, "%d", (int) length);
  if (axis != life_edges_get_axis (edges))
    return;
  if (life_edges_get_kind (edges) == LIFE_EDGES_KLEIN_BOTTLE)
    g_string_append_c (text, '*');
  if (life_edges_get_shift (edges) != 0)
    g_string_append_printf (text, "%+d", (int) life_edges_get_shift (edges));
}

char *
life_grid_to_string (LifeEdges edges)
{
  if (life_edges_are_unbounded (edges))
    return NULL;

  LifeRect size = life_edges_frame (edges, (LifeRect){ 0 });
  GString *text = g_string_new_len (&KIND_LETTERS[life_edges_get_kind (edges)], 1);

  append_side (text, edges, LIFE_AXIS_X, size.width);
  if (life_edges_get_kind (edges) != LIFE_EDGES_SPHERE)
    append_side (g_string_append_c (text, ','), edges, LIFE_AXIS_Y, size.height);
  return g_string_free (text, FALSE);
}

LifeRect
life_grid_get_bounds (gint64 width, gint64 height)
{
  return life_rect_center ((LifeRect){ 0 }, width, height);
}

char *
life_rule_to_string_with_grid (LifeRule *rule, LifeEdges edges)
{
  g_autofree char *text = life_rule_to_string (rule);
  g_autofree char *grid = life_grid_to_string (edges);

  return g_strjoin (":", text, grid, NULL);
}
