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

struct _LifeValuesPicture
{
  GtkWidget parent_instance;

  const char *title;
  LifeValues *values;
  LifeValues *expected; /* may be NULL */
  LifePoint origin;
};

G_DEFINE_FINAL_TYPE (LifeValuesPicture, life_values_picture, GTK_TYPE_WIDGET)

static LifeSlot
get_slot (LifeValuesPicture *self, LifePoint cell)
{
  const LifeValues *expected = self->expected;
  int value = self->values->cells[life_values_get_index (self->values, cell)];
  LifeSlot slot = life_slot_for_value (value, FALSE);

  if (expected != NULL && (cell.x >= expected->columns || cell.y >= expected->rows ||
                           value != expected->cells[life_values_get_index (expected, cell)]))
    return (LifeSlot){ slot.value, LIFE_TONE_WRONG, slot.digits, LIFE_BADGE_WRONG };
  return slot;
}

static cairo_rectangle_t
measure_grid (LifeValuesPicture *self)
{
  return life_stage_measure_grid (self->values->columns, self->values->rows);
}

static double
get_em (LifeValuesPicture *self)
{
  cairo_rectangle_t least = measure_grid (self);

  return life_widget_get_em (GTK_WIDGET (self)) *
         MIN (0.9, WIDTH_MAX / MAX (least.width, least.height / 2));
}

static void
life_values_picture_measure (GtkWidget *widget,
                             GtkOrientation orientation,
                             int for_size,
                             int *minimum,
                             int *natural,
                             int *minimum_baseline,
                             int *natural_baseline)
{
  LifeValuesPicture *self = LIFE_VALUES_PICTURE (widget);
  cairo_rectangle_t least = measure_grid (self);
  double ems =
    orientation == GTK_ORIENTATION_HORIZONTAL ? least.width : least.height + SPARE_HEIGHT;

  *minimum = *natural = (int) (ems * get_em (self)) + 1;
}

static void
life_values_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LifeValuesPicture *self = LIFE_VALUES_PICTURE (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  g_autoptr (cairo_t) cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  g_auto (LifePen) pen = life_widget_pen_new (widget, cr);
  LifePaneInfo info = { LIFE_PANE_GRID, self->title };
  LifeRect grid = { self->origin.x, self->origin.y, self->values->columns, self->values->rows };
  LifeStageRequest request = { { { &info, grid } }, 1 };

  pen.em = get_em (self);

  LifeStageLayout layout =
    life_stage_layout_new (&request, life_spot_at (self->origin), width, height, pen.em);
  const LifePlace *place = &layout.places[0];

  life_stage_paint_heading (&pen, &layout, place, self->title, "");
  life_place_paint_axes (place, &pen, TRUE);
  LIFE_FOR_CELLS (cell, life_rect_intersect (life_place_get_cells (place), grid))
    life_stage_cell_paint (
      life_stage_cell_new (pen.palette,
                           get_slot (self, (LifePoint){ cell.x - grid.x, cell.y - grid.y })),
      &pen, life_place_get_cell_box (place, life_spot_at (cell)));
}

void
life_values_picture_show (LifeValuesPicture *self,
                          const char *title,
                          const LifeValues *values,
                          const LifeValues *expected,
                          LifePoint origin)
{
  gtk_widget_set_visible (GTK_WIDGET (self), values != NULL);
  if (values == NULL)
    return;

  g_autofree char *matrix = life_values_to_matrix (values);
  g_autofree char *label = g_strjoin (" ", title, matrix, NULL);

  g_free (self->values);
  g_free (self->expected);
  self->title = title;
  self->values = life_values_copy (values);
  self->expected = expected != NULL ? life_values_copy (expected) : NULL;
  self->origin = origin;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
life_values_picture_finalize (GObject *object)
{
  g_free (LIFE_VALUES_PICTURE (object)->values);
  g_free (LIFE_VALUES_PICTURE (object)->expected);

  G_OBJECT_CLASS (life_values_picture_parent_class)->finalize (object);
}

static void
life_values_picture_class_init (LifeValuesPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_values_picture_finalize;
  widget_class->measure = life_values_picture_measure;
  widget_class->snapshot = life_values_picture_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
life_values_picture_init (LifeValuesPicture *self)
{
  self->title = "";
  self->values = life_values_new (1, 1);
  life_theme_watch (GTK_WIDGET (self));
}
