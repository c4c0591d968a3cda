#include "engine/board/life-edges.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"

static const struct
{
  const char *id;
  const char *label;
  LifeFeatures features;
  LifeEnd along; /* its axis */
  LifeEnd across;
} kinds[LIFE_N_EDGES_KINDS] = {
  { "dead", N_ ("Dead"), 0, LIFE_END_DEAD, LIFE_END_DEAD },
  { "wrap", N_ ("Wrapping"), 0, LIFE_END_WRAP, LIFE_END_WRAP },
  { "unbounded", N_ ("Unbounded"), 0, LIFE_END_NONE, LIFE_END_NONE },
  { "klein-bottle", N_ ("Klein bottle"), LIFE_FEATURE_KLEIN_BOTTLE, LIFE_END_WRAP, LIFE_END_SEAM },
  { "cross-surface", N_ ("Cross-surface"), LIFE_FEATURE_CROSS_SURFACE, LIFE_END_SEAM,
    LIFE_END_SEAM },
  { "sphere", N_ ("Sphere"), LIFE_FEATURE_SPHERE, LIFE_END_SEAM, LIFE_END_SEAM },
  { "shifted-torus", N_ ("Shifted torus"), LIFE_FEATURE_SHIFTED_TORUS, LIFE_END_WRAP,
    LIFE_END_SEAM },
  { "tube", N_ ("Infinite tube"), LIFE_FEATURE_TUBE, LIFE_END_NONE, LIFE_END_WRAP },
  { "strip", N_ ("Infinite strip"), LIFE_FEATURE_STRIP, LIFE_END_NONE, LIFE_END_DEAD },
};

/* finite, but like endless along an axis without end. */
static LifeRect
combine (LifeEdges self, LifeRect finite, LifeRect endless)
{
  LifeRect columns = life_edges_get_end (self, LIFE_AXIS_X) == LIFE_END_NONE ? endless : finite;
  LifeRect rows = life_edges_get_end (self, LIFE_AXIS_Y) == LIFE_END_NONE ? endless : finite;

  return (LifeRect){ columns.x, rows.y, columns.width, rows.height };
}

LifeEdges
life_edges_new_full (LifeEdgesKind kind, LifeRect bounds, LifeAxis axis, gint64 shift)
{
  LifeEdges self = { kind, kinds[kind].along != kinds[kind].across ? axis : LIFE_AXIS_X };
  LifeRect size = combine (self, bounds, (LifeRect){ 0, 0, 1, 1 });
  gint64 side = axis == LIFE_AXIS_X ? size.width : size.height;

  g_return_val_if_fail (life_edges_check_size (size.width, size.height, NULL),
                        life_edges_unbounded ());

  if (kind == LIFE_EDGES_SHIFTED_TORUS && shift % side == 0)
    return life_edges_new (LIFE_EDGES_WRAP, bounds);
  if (kind == LIFE_EDGES_SHIFTED_TORUS)
    self.shift = (gint32) (shift % side);
  if (kind == LIFE_EDGES_KLEIN_BOTTLE)
    self.shift = shift % side != 0 && side % 2 == 0;
  if (kind == LIFE_EDGES_SPHERE)
    {
      bounds.width = bounds.height = MAX (size.width, size.height);
      bounds = life_rect_move_into (bounds, LIFE_RECT_EVERYWHERE);
    }
  self.bounds = combine (self, bounds, LIFE_RECT_EVERYWHERE);
  return self;
}

LifeEdges
life_edges_new (LifeEdgesKind kind, LifeRect bounds)
{
  return life_edges_new_full (kind, bounds, LIFE_AXIS_X, 0);
}

LifeEdges
life_edges_unbounded (void)
{
  return (LifeEdges){ LIFE_EDGES_UNBOUNDED, .bounds = LIFE_RECT_EVERYWHERE };
}

LifeEdges
life_edges_with_bounds (LifeEdges self, LifeRect bounds)
{
  return life_edges_new_full (self.kind, bounds, self.axis, self.shift);
}

gboolean
life_edges_check_size (gint64 width, gint64 height, GError **error)
{
  if (MIN (width, height) >= 1 && MAX (width, height) <= LIFE_SIDE_MAX)
    return TRUE;

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               _ ("A finite board has 1 to 65,536 rows and columns (rows: %lld, columns: %lld)"),
               (long long) height, (long long) width);
  return FALSE;
}

LifeEdgesKind
life_edges_get_kind (LifeEdges self)
{
  return self.kind;
}

LifeAxis
life_edges_get_axis (LifeEdges self)
{
  return self.axis;
}

gint64
life_edges_get_shift (LifeEdges self)
{
  return self.shift;
}

LifeFeatures
life_edges_get_features (LifeEdges self)
{
  return kinds[self.kind].features;
}

LifeEnd
life_edges_get_end (LifeEdges self, LifeAxis axis)
{
  return axis == self.axis ? kinds[self.kind].along : kinds[self.kind].across;
}

gboolean
life_edges_equal (LifeEdges a, LifeEdges b)
{
  return a.kind == b.kind && a.axis == b.axis && a.shift == b.shift &&
         life_rect_equal (a.bounds, b.bounds);
}

gboolean
life_edges_are_finite (LifeEdges self)
{
  return kinds[self.kind].along != LIFE_END_NONE;
}

gboolean
life_edges_are_unbounded (LifeEdges self)
{
  return self.kind == LIFE_EDGES_UNBOUNDED;
}

LifeRect
life_edges_get_bounds (LifeEdges self)
{
  return self.bounds;
}

LifeRect
life_edges_frame (LifeEdges self, LifeRect area)
{
  return combine (self, self.bounds, area);
}

/* Every joined board is a tiling of the plane by copies of itself, some of them shifted, mirrored
 * or turned. So a cell at any distance is found by the copy that it lies in. */

/* Which copy a position lies in, counted from the board itself. */
static gint64
find_copy (gint64 position, gint64 side)
{
  return position >= 0 ? position / side : (position + 1) / side - 1;
}

static gint64
wrap (gint64 position, gint64 side)
{
  return position - find_copy (position, side) * side;
}

static LifePoint
transpose (LifePoint point)
{
  return (LifePoint){ point.y, point.x };
}

static void
transpose_join (LifeJoin *join)
{
  *join = (LifeJoin){ transpose (join->cell), transpose (join->right), transpose (join->down) };
}

static void
mirror_join (LifeJoin *join, LifeAxis axis, gint64 last)
{
  if (axis == LIFE_AXIS_Y)
    transpose_join (join);
  join->cell.x = last - join->cell.x;
  join->right.x = -join->right.x;
  join->down.x = -join->down.x;
  if (axis == LIFE_AXIS_Y)
    transpose_join (join);
}

/* The join's cell is counted from the board's corner, and need be right only modulo the size. */
static void
turn_for_copy (LifeEdges self, LifePoint copy, LifeJoin *join)
{
  LifePoint last = { self.bounds.width - 1, self.bounds.height - 1 };
  gboolean is_along_x = self.axis == LIFE_AXIS_X;
  gint64 crossings = is_along_x ? copy.y : copy.x;

  if (self.kind == LIFE_EDGES_SHIFTED_TORUS)
    *(is_along_x ? &join->cell.x : &join->cell.y) += crossings * self.shift;
  else if (self.kind == LIFE_EDGES_KLEIN_BOTTLE && crossings % 2 != 0)
    mirror_join (join, self.axis, (is_along_x ? last.x : last.y) - self.shift);
  else if (self.kind == LIFE_EDGES_CROSS_SURFACE || self.kind == LIFE_EDGES_SPHERE)
    {
      if (self.kind == LIFE_EDGES_SPHERE && (copy.x + copy.y) % 2 != 0)
        transpose_join (join);
      if (copy.y % 2 != 0)
        mirror_join (join, LIFE_AXIS_X, last.x);
      if (copy.x % 2 != 0)
        mirror_join (join, LIFE_AXIS_Y, last.y);
    }
}

gboolean
life_edges_follow (LifeEdges self, LifePoint cell, LifeJoin *join)
{
  LifeRect bounds = self.bounds;

  *join = (LifeJoin){ cell, { 1, 0 }, { 0, 1 } };
  if (life_rect_has_cell (bounds, cell.x, cell.y))
    return TRUE;

  join->cell = (LifePoint){ cell.x - bounds.x, cell.y - bounds.y };

  LifePoint copy = { find_copy (join->cell.x, bounds.width),
                     find_copy (join->cell.y, bounds.height) };

  turn_for_copy (self, copy, join);
  join->cell = (LifePoint){ bounds.x + wrap (join->cell.x, bounds.width),
                            bounds.y + wrap (join->cell.y, bounds.height) };
  return (copy.x == 0 || life_edges_get_end (self, LIFE_AXIS_X) >= LIFE_END_WRAP) &&
         (copy.y == 0 || life_edges_get_end (self, LIFE_AXIS_Y) >= LIFE_END_WRAP);
}

gboolean
life_edges_resolve (LifeEdges self, LifePoint *cell)
{
  LifeJoin join;

  if (!life_edges_follow (self, *cell, &join))
    return FALSE;
  *cell = join.cell;
  return TRUE;
}

const char *
life_edges_kind_to_id (LifeEdgesKind kind)
{
  return kinds[kind].id;
}

const char *
life_edges_kind_get_label (LifeEdgesKind kind)
{
  return _ (kinds[kind].label);
}

gboolean
life_edges_kind_from_id (const char *id, LifeEdgesKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (id, kinds[i].id))
      {
        *kind = i;
        return TRUE;
      }
  return FALSE;
}

LifePoint
life_edges_get_zero (LifeEdges self)
{
  LifeRect frame = life_edges_frame (self, (LifeRect){ 0 });

  return (LifePoint){ frame.x, frame.y };
}

gboolean
life_edges_is_odd (LifeEdges self, gint64 x, gint64 y)
{
  LifePoint zero = life_edges_get_zero (self);

  return ((x - zero.x + y - zero.y) & 1) != 0;
}
