#include "ui/practice/life-values-picture.h"

#include "engine/practice/life-replay.h"
#include "ui/common/life-theme.h"
#include "ui/common/life-widget-style.h"
#include "ui/paint/stage/life-stage-cell.h"
#include "ui/paint/stage/life-stage-layout.h"

/* In ems. A larger board gets smaller type, so that it still fits the narrowest card. */
#define WIDTH_MAX 17.0
/* Small boards get this much more height than they need, for larger cells where there is room. */
#define SPARE_HEIGHT 1.5

typedef struct
{
  char *title;
  LifeValues *values;
  LifeValues *expected; /* may be NULL */
  double em;
} ValuesPicture;

static void
values_picture_free (gpointer data)
{
  g_autofree ValuesPicture *self = data;

  g_free (self->title);
  g_free (self->values);
  g_free (self->expected);
}

static LifeSlot
get_slot (const ValuesPicture *self, LifePoint cell)
{
  const LifeValues *expected = self->expected;
  int value = self->values->cells[cell.y * self->values->columns + cell.x];
  LifeSlot slot = life_slot_for_value (value, FALSE);

  if (expected != NULL && (cell.x >= expected->columns || cell.y >= expected->rows ||
                           value != expected->cells[cell.y * expected->columns + cell.x]))
    return (LifeSlot){ slot.value, LIFE_TONE_WRONG, slot.digits, LIFE_BADGE_WRONG };
  return slot;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const ValuesPicture *self = data;
  g_auto (LifePen) pen = life_widget_pen_new (GTK_WIDGET (area), cr);
  LifePaneInfo info = { LIFE_PANE_GRID, self->title };
  LifeStageRequest request = { { { &info, { 0, 0, self->values->columns, self->values->rows } } },
                               1 };
  LifeStageLayout layout =
    life_stage_layout_new (&request, (LifeSpot){ 0 }, width, height, self->em);
  const LifePlace *place = &layout.places[0];

  pen.em = self->em;
  life_stage_paint_heading (&pen, &layout, place, self->title, "");
  life_place_paint_axes (place, &pen, TRUE);
  LIFE_FOR_CELLS (cell, life_rect_intersect (life_place_get_cells (place), request.panes[0].grid))
    life_stage_cell_paint (life_stage_cell_new (pen.palette, get_slot (self, cell)), &pen,
                           life_place_get_cell_box (place, life_spot_at (cell)));
}

GtkWidget *
life_values_picture_new (const char *title,
                         const LifeValues *values,
                         const LifeValues *expected,
                         double em)
{
  cairo_rectangle_t least = life_stage_measure_grid (values->columns, values->rows);
  ValuesPicture self = { g_strdup (title), life_values_copy (values),
                         expected != NULL ? life_values_copy (expected) : NULL,
                         em * MIN (0.9, WIDTH_MAX / MAX (least.width, least.height / 2)) };
  g_autofree char *matrix = life_values_to_matrix (values),
                  *label = g_strjoin (" ", title, matrix, NULL);
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                  "content-width", (int) (least.width * self.em) + 1, "content-height",
                  (int) ((least.height + SPARE_HEIGHT) * self.em), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_memdup2 (&self, sizeof self),
                                  values_picture_free);
  life_theme_watch (area);
  return area;
}
