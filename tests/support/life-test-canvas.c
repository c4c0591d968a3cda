#include "tests/support/life-test-canvas.h"

LifeCanvas *
life_test_get_canvas (void)
{
  return LIFE_CANVAS (life_test_find_type (LIFE_TYPE_CANVAS));
}

const LifeViewport *
life_test_get_viewport (void)
{
  return life_canvas_get_viewport (life_test_get_canvas ());
}

LifeEditor *
life_test_get_editor (void)
{
  return life_canvas_get_editor (life_test_get_canvas ());
}

static graphene_point_t
locate (gint64 x, gint64 y)
{
  life_test_wait_for_frame (GTK_WIDGET (life_test_get_canvas ()));

  cairo_rectangle_t cell =
    life_viewport_locate (life_test_get_viewport (), (LifeRect){ x, y, 1, 1 });

  return GRAPHENE_POINT_INIT (cell.x + cell.width / 2, cell.y + cell.height / 2);
}

void
life_test_point_at (gint64 x, gint64 y)
{
  graphene_point_t place = locate (x, y);

  life_test_point (GTK_WIDGET (life_test_get_canvas ()), place.x, place.y);
}

void
life_test_press_cell (gint64 x, gint64 y, int button)
{
  graphene_point_t place = locate (x, y);

  life_test_press_at (GTK_WIDGET (life_test_get_canvas ()), place.x, place.y, button);
}

void
life_test_click_cell (gint64 x, gint64 y, int button)
{
  graphene_point_t place = locate (x, y);

  life_test_click_at (GTK_WIDGET (life_test_get_canvas ()), place.x, place.y, button);
}

void
life_test_drag_cells (gint64 x, gint64 y, gint64 to_x, gint64 to_y, int button)
{
  life_test_press_cell (x, y, button);
  life_test_point_at (to_x, to_y);
  life_test_release (button);
}

guint64
life_test_get_population (GtkWindow *window)
{
  return (guint64) life_board_get_population (life_test_get_board (window));
}

guint64
life_test_get_generation (GtkWindow *window)
{
  return life_board_get_generation (life_test_get_board (window));
}
