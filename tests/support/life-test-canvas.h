#pragma once

#include "tests/support/life-test-window.h"
#include "ui/board/life-canvas.h"

/* The mouse on the Board view, by cells. */

static inline LifeCanvas *
get_canvas (void)
{
  return LIFE_CANVAS (life_test_find_type (LIFE_TYPE_CANVAS));
}

static inline const LifeViewport *
get_viewport (void)
{
  return life_canvas_get_viewport (get_canvas ());
}

static inline LifeEditor *
get_editor (void)
{
  return life_canvas_get_editor (get_canvas ());
}

static inline void
point_at (gint64 x, gint64 y)
{
  life_assert_eventually (get_viewport ()->width > 0);

  cairo_rectangle_t cell = life_viewport_locate (get_viewport (), (LifeRect){ x, y, 1, 1 });

  life_test_point (GTK_WIDGET (get_canvas ()), cell.x + cell.width / 2, cell.y + cell.height / 2);
}

static inline void
click_cell (gint64 x, gint64 y, int button)
{
  point_at (x, y);
  life_test_xdotool ("mousedown %d mouseup %d", button, button);
}

/* In one leap, as the fastest of drags. */
static inline void
drag_cells (gint64 x, gint64 y, gint64 to_x, gint64 to_y, int button)
{
  point_at (x, y);
  life_test_xdotool ("mousedown %d", button);
  point_at (to_x, to_y);
  life_test_xdotool ("mouseup %d", button);
}

static inline guint64
get_population (GtkWindow *window)
{
  return (guint64) life_board_get_population (life_test_get_board (window));
}

static inline guint64
get_generation (GtkWindow *window)
{
  return life_board_get_generation (life_test_get_board (window));
}
