#include "ui/paint/stage/life-stage-layout.h"

#include <math.h>

/* In ems. */
#define PITCH_MIN 1.7
#define PITCH_MAX 7.5
#define RIM 0.9
#define AXIS 1.3
#define HEADING 1.7
#define ARROW 1.5
#define LEGEND_MIN 9.5
#define LEGEND_MAX 14.0

/* How many of the cells on show come before the middle one. */
static double
get_lead (double shown)
{
  return floor ((shown - 1) / 2);
}

static double
place_window (double camera, double shown, gint64 total)
{
  return CLAMP (camera - get_lead (shown), 0, (double) total - shown);
}

static LifePane
fit_pane (LifeRect grid, LifeSpot camera, double width, double height, double em)
{
  double whole = MIN (width / (double) grid.width, height / (double) grid.height);
  double pitch = floor (CLAMP (whole, PITCH_MIN * em, PITCH_MAX * em));
  double columns = CLAMP (floor (width / pitch), 1, (double) grid.width);
  double rows = CLAMP (floor (height / pitch), 1, (double) grid.height);

  return (LifePane){
    .box = { 0, 0, columns * pitch, rows * pitch },
    .first = { place_window (camera.x, columns, grid.width),
               place_window (camera.y, rows, grid.height) },
    .pitch = pitch,
    .gap = 2 * MAX (round (pitch * 0.036), 1),
    .rim = round (MIN (RIM * em, pitch * 0.4)),
  };
}

LifeStageLayout
life_stage_layout_new (
  LifeStageKind kind, LifeRect grid, LifeSpot camera, double width, double height, double em)
{
  int n_panes = kind == LIFE_STAGE_TWO_GRIDS ? 2 : 1;
  double before = (AXIS + RIM) * em, after = RIM * em, above = (HEADING + AXIS + RIM) * em;
  double legend =
    kind == LIFE_STAGE_GRID_AND_LEGEND ? CLAMP (width * 0.33, LEGEND_MIN * em, LEGEND_MAX * em) : 0;
  double between = kind == LIFE_STAGE_ONE_GRID ? 0 : ARROW * em;
  double frame = n_panes * (before + after) + between + legend;
  LifePane pane = fit_pane (grid, camera, (width - frame) / n_panes, height - above - after, em);
  LifeStageLayout layout = { 0 };

  pane.box.x = round ((width - frame - n_panes * pane.box.width) / 2 + before);
  pane.box.y = round ((height - above - after - pane.box.height) / 2 + above);
  layout.heading_y = pane.box.y - pane.rim - (AXIS + HEADING / 2) * em;
  layout.panes[0] = layout.panes[1] = pane;
  layout.legend =
    (cairo_rectangle_t){ pane.box.x + pane.box.width + after + between, 0, legend, height };
  if (n_panes == 2)
    layout.panes[1].box.x = round (layout.legend.x + before);
  return layout;
}

cairo_rectangle_t
life_pane_get_cell_box (const LifePane *self, LifeSpot cell)
{
  cairo_rectangle_t limit = life_box_grow (self->box, self->rim);
  double x = self->box.x + (cell.x - self->first.x) * self->pitch + self->gap / 2;
  double y = self->box.y + (cell.y - self->first.y) * self->pitch + self->gap / 2;
  double side = self->pitch - self->gap;
  double left = MAX (x, limit.x), right = MIN (x + side, limit.x + limit.width);
  double top = MAX (y, limit.y), bottom = MIN (y + side, limit.y + limit.height);

  if (left >= right || top >= bottom)
    return (cairo_rectangle_t){ 0 };
  return (cairo_rectangle_t){ left, top, right - left, bottom - top };
}

LifeRect
life_pane_get_cells (const LifePane *self)
{
  return (LifeRect){ (gint64) self->first.x - 1, (gint64) self->first.y - 1,
                     (gint64) (self->box.width / self->pitch) + 3,
                     (gint64) (self->box.height / self->pitch) + 3 };
}

LifeSpot
life_pane_get_middle (const LifePane *self)
{
  return (LifeSpot){ self->first.x + get_lead (self->box.width / self->pitch),
                     self->first.y + get_lead (self->box.height / self->pitch) };
}

gboolean
life_pane_pick (const LifePane *self, double x, double y, LifePoint *cell)
{
  x -= self->box.x;
  y -= self->box.y;
  if (x < 0 || y < 0 || x >= self->box.width || y >= self->box.height)
    return FALSE;

  *cell = (LifePoint){ (gint64) (self->first.x + x / self->pitch),
                       (gint64) (self->first.y + y / self->pitch) };
  return TRUE;
}

static void
paint_axes (const LifePen *pen, const LifePane *pane)
{
  LifeRect shown = life_pane_get_cells (pane);
  double distance = pane->rim + pen->em * 0.65;
  LifeTextStyle style = { pen->palette->dim_text, pen->em * 0.8, .mono = TRUE, .xalign = 0.5,
                          .yalign = 0.5 };

  for (int i = 0; i < MAX (shown.x + shown.width, shown.y + shown.height); i++)
    {
      g_autofree char *label = g_strdup_printf ("%d", i);
      double x = (i + 0.5 - pane->first.x) * pane->pitch;
      double y = (i + 0.5 - pane->first.y) * pane->pitch;

      if (x > 0 && x < pane->box.width)
        life_pen_write (pen, label, pane->box.x + x, pane->box.y - distance, style);
      if (y > 0 && y < pane->box.height)
        life_pen_write (pen, label, pane->box.x - distance, pane->box.y + y, style);
    }
}

void
life_stage_paint_heading (const LifePen *pen,
                          const LifeStageLayout *layout,
                          const LifePane *pane,
                          const char *title,
                          const char *note)
{
  cairo_rectangle_t box = life_box_grow (pane->box, -pane->gap / 2);
  LifeTextStyle title_style = { pen->palette->text, .bold = TRUE, .yalign = 0.5,
                                .squeezed = box.width + 4 * pen->em };
  LifeTextStyle note_style = { pen->palette->dim_text, pen->em * 0.9, .xalign = 1, .yalign = 0.5 };
  double taken = life_pen_write (pen, title, box.x, layout->heading_y, title_style).width;

  if (taken + pen->em / 2 + life_pen_measure (pen, note, note_style).width <= box.width)
    life_pen_write (pen, note, box.x + box.width, layout->heading_y, note_style);
  paint_axes (pen, pane);
}
