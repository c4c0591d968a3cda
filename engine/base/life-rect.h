#pragma once

#include <glib.h>

/* No cell lies further than this from the origin, along either axis. */
#define LIFE_COORDINATE_MAX (G_GINT64_CONSTANT (1) << 60)

/* x counts columns to the right, and y rows downwards. */
typedef struct
{
  gint64 x;
  gint64 y;
} LifePoint;

typedef struct
{
  gint64 x;
  gint64 y;
  gint64 width;
  gint64 height;
} LifeRect;

#define LIFE_RECT_EVERYWHERE                                                                       \
  ((LifeRect){ -LIFE_COORDINATE_MAX, -LIFE_COORDINATE_MAX, 2 * LIFE_COORDINATE_MAX + 1,            \
               2 * LIFE_COORDINATE_MAX + 1 })

static inline gboolean
life_point_equal (LifePoint a, LifePoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
life_rect_is_empty (LifeRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean
life_rect_equal (LifeRect a, LifeRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean
life_rect_has_cell (LifeRect rect, gint64 x, gint64 y)
{
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static inline gboolean
life_rect_contains (LifeRect outer, LifeRect inner)
{
  return life_rect_is_empty (inner) ||
         (life_rect_has_cell (outer, inner.x, inner.y) &&
          life_rect_has_cell (outer, inner.x + inner.width - 1, inner.y + inner.height - 1));
}

/* All zeros if they do not meet. */
static inline LifeRect
life_rect_intersect (LifeRect a, LifeRect b)
{
  gint64 left = MAX (a.x, b.x), right = MIN (a.x + a.width, b.x + b.width);
  gint64 top = MAX (a.y, b.y), bottom = MIN (a.y + a.height, b.y + b.height);

  if (left >= right || top >= bottom)
    return (LifeRect){ 0 };
  return (LifeRect){ left, top, right - left, bottom - top };
}

static inline LifeRect
life_rect_union (LifeRect a, LifeRect b)
{
  if (life_rect_is_empty (a) || life_rect_is_empty (b))
    return life_rect_is_empty (a) ? b : a;

  gint64 left = MIN (a.x, b.x), right = MAX (a.x + a.width, b.x + b.width);
  gint64 top = MIN (a.y, b.y), bottom = MAX (a.y + a.height, b.y + b.height);

  return (LifeRect){ left, top, right - left, bottom - top };
}

static inline LifeRect
life_rect_grow (LifeRect rect, gint64 margin)
{
  return (LifeRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                     rect.height + 2 * margin };
}

static inline LifeRect
life_rect_move (LifeRect rect, gint64 dx, gint64 dy)
{
  return (LifeRect){ rect.x + dx, rect.y + dy, rect.width, rect.height };
}

/* A rectangle of the given size with the same middle as around. */
static inline LifeRect
life_rect_center (LifeRect around, gint64 width, gint64 height)
{
  return (LifeRect){ around.x + around.width / 2 - width / 2,
                     around.y + around.height / 2 - height / 2, width, height };
}

/* The rectangle with these cells in opposite corners. */
static inline LifeRect
life_rect_between (LifePoint a, LifePoint b)
{
  return life_rect_union ((LifeRect){ a.x, a.y, 1, 1 }, (LifeRect){ b.x, b.y, 1, 1 });
}

/* Moves rect the least way into bounds. One that is too large gets their top-left corner. */
static inline LifeRect
life_rect_move_into (LifeRect rect, LifeRect bounds)
{
  rect.x = MAX (bounds.x, MIN (rect.x, bounds.x + bounds.width - rect.width));
  rect.y = MAX (bounds.y, MIN (rect.y, bounds.y + bounds.height - rect.height));
  return rect;
}

/* Row by row. */
#define LIFE_FOR_CELLS(cell, area)                                                                 \
  for (LifePoint cell = { 0, (area).y }; (cell).y < (area).y + (area).height; (cell).y++)          \
    for ((cell).x = (area).x; (cell).x < (area).x + (area).width; (cell).x++)
