#include "engine/board/life-edges.h"

#include "engine/base/life-error.h"

#include <glib/gi18n.h>

static const char *const kind_ids[] = {
  [LIFE_EDGES_DEAD] = "dead",
  [LIFE_EDGES_WRAP] = "wrap",
  [LIFE_EDGES_UNBOUNDED] = "unbounded",
};

LifeEdges
life_edges_new (LifeEdgesKind kind, LifeRect bounds)
{
  if (kind == LIFE_EDGES_UNBOUNDED)
    return life_edges_unbounded ();

  g_return_val_if_fail (life_edges_check_size (bounds.width, bounds.height, NULL),
                        life_edges_unbounded ());

  return (LifeEdges){ kind, bounds };
}

LifeEdges
life_edges_unbounded (void)
{
  return (LifeEdges){ LIFE_EDGES_UNBOUNDED, LIFE_RECT_EVERYWHERE };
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

gboolean
life_edges_are_finite (LifeEdges self)
{
  return self.kind != LIFE_EDGES_UNBOUNDED;
}

gboolean
life_edges_equal (LifeEdges a, LifeEdges b)
{
  return a.kind == b.kind && life_rect_equal (a.bounds, b.bounds);
}

LifeRect
life_edges_get_bounds (LifeEdges self)
{
  return self.bounds;
}

static gint64
wrap (gint64 value, gint64 start, gint64 length)
{
  return start + ((value - start) % length + length) % length;
}

gboolean
life_edges_resolve (LifeEdges self, LifePoint *cell)
{
  if (self.kind == LIFE_EDGES_WRAP)
    {
      cell->x = wrap (cell->x, self.bounds.x, self.bounds.width);
      cell->y = wrap (cell->y, self.bounds.y, self.bounds.height);
    }
  return life_rect_has_cell (self.bounds, cell->x, cell->y);
}

const char *
life_edges_kind_to_id (LifeEdgesKind kind)
{
  return kind_ids[kind];
}

gboolean
life_edges_kind_from_id (const char *id, LifeEdgesKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (kind_ids); i++)
    if (g_str_equal (id, kind_ids[i]))
      {
        *kind = i;
        return TRUE;
      }
  return FALSE;
}

LifePoint
life_edges_get_zero (LifeEdges self)
{
  LifeRect bounds = life_edges_get_bounds (self);

  return life_edges_are_finite (self) ? (LifePoint){ bounds.x, bounds.y } : (LifePoint){ 0 };
}
