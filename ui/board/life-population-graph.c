#include "ui/board/life-population-graph.h"

#include "engine/base/life-signal.h"
#include "ui/common/life-theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define DOT_RADIUS 3
#define JUMP_PIXELS 12
#define LABEL_GAP 4

/* Longer numbers on an axis are rounded. */
#define DIGITS_MAX 8

struct _LifePopulationGraph
{
  GtkDrawingArea parent_instance;

  LifeTab *tab;
};

/* What the axes span, and where the curve goes. */
typedef struct
{
  const LifePopulationLog *log;
  LifePopulationEntry now;
  guint64 first;
  guint64 last;
  LifeCount least;
  LifeCount greatest;
  cairo_rectangle_t area;
} Plot;

G_DEFINE_FINAL_TYPE (LifePopulationGraph, life_population_graph, GTK_TYPE_DRAWING_AREA)

static PangoLayout *
create_label (LifePopulationGraph *self, LifeCount number)
{
  g_autofree char *text = life_count_format_briefly (number, DIGITS_MAX);

  return gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
}

static Plot
find_range (const LifePopulationLog *log, LifeBoard *board)
{
  LifePopulationEntry now = { life_board_get_generation (board),
                              life_board_get_population (board) };
  Plot plot = { log, now, now.generation, now.generation, now.population, now.population };

  for (guint i = 0; i < log->length; i++)
    {
      plot.first = MIN (plot.first, log->entries[i].generation);
      plot.last = MAX (plot.last, log->entries[i].generation);
      plot.least = MIN (plot.least, log->entries[i].population);
      plot.greatest = MAX (plot.greatest, log->entries[i].population);
    }
  return plot;
}

static Plot
lay_out (LifePopulationGraph *self)
{
  Plot plot = find_range (life_tab_get_population_log (self->tab),
                          life_simulation_get_board (life_tab_get_simulation (self->tab)));
  g_autoptr (PangoLayout) least = create_label (self, plot.least);
  g_autoptr (PangoLayout) greatest = create_label (self, plot.greatest);
  int least_width, greatest_width, line;

  pango_layout_get_pixel_size (least, &least_width, NULL);
  pango_layout_get_pixel_size (greatest, &greatest_width, &line);
  plot.area.x = MAX (least_width, greatest_width) + LABEL_GAP + DOT_RADIUS;
  plot.area.y = line / 2.0;
  plot.area.width = gtk_widget_get_width (GTK_WIDGET (self)) - plot.area.x - DOT_RADIUS;
  plot.area.height = gtk_widget_get_height (GTK_WIDGET (self)) - plot.area.y - line - LABEL_GAP;
  return plot;
}

static double
x_of (const Plot *plot, guint64 generation)
{
  return plot->area.x + plot->area.width * (double) (generation - plot->first) /
                          (double) MAX (plot->last - plot->first, 1);
}

/* A population that never changes runs through the middle. */
static double
y_of (const Plot *plot, LifeCount population)
{
  LifeCount range = plot->greatest - plot->least;

  return plot->area.y +
         plot->area.height *
           (range == 0 ? 0.5 : (double) (plot->greatest - population) / (double) range);
}

/* The shares say which point of the label lies at x and y. */
static void
paint_label (cairo_t *cr, PangoLayout *label, double x, double y, double x_share, double y_share)
{
  int width, height;

  pango_layout_get_pixel_size (label, &width, &height);
  cairo_move_to (cr, round (x - width * x_share), round (y - height * y_share));
  pango_cairo_show_layout (cr, label);
  cairo_new_path (cr);
}

static void
paint_level (LifePopulationGraph *self, cairo_t *cr, const Plot *plot, LifeCount population)
{
  g_autoptr (PangoLayout) label = create_label (self, population);
  LifeColor color = life_theme_get_palette ()->dim_text;

  life_set_source_color (cr, life_color_fade (color, 0.2));
  cairo_rectangle (cr, plot->area.x, floor (y_of (plot, population)), plot->area.width, 1);
  cairo_fill (cr);
  life_set_source_color (cr, color);
  paint_label (cr, label, plot->area.x - DOT_RADIUS - LABEL_GAP, y_of (plot, population), 1, 0.5);
}

static void
paint_axes (LifePopulationGraph *self, cairo_t *cr, const Plot *plot)
{
  g_autoptr (PangoLayout) first = create_label (self, plot->first);
  g_autoptr (PangoLayout) last = create_label (self, plot->last);
  int bottom = gtk_widget_get_height (GTK_WIDGET (self));

  paint_level (self, cr, plot, plot->least);
  if (plot->greatest > plot->least)
    paint_level (self, cr, plot, plot->greatest);
  paint_label (cr, first, plot->area.x, bottom, 0, 1);
  paint_label (cr, last, plot->area.x + plot->area.width + DOT_RADIUS, bottom, 1, 1);
}

static void
trace (cairo_t *cr, const Plot *plot, LifePopulationEntry entry)
{
  cairo_line_to (cr, x_of (plot, entry.generation), y_of (plot, entry.population));
}

static void
paint_stretch (cairo_t *cr, const Plot *plot, const LifePopulationEntry *entries, guint count)
{
  for (guint i = 0; i < count; i++)
    trace (cr, plot, entries[i]);
  life_set_source_color (cr, life_theme_get_palette ()->alive);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_stroke (cr);
}

/* Nothing is known of the generations in between. */
static void
paint_jump (cairo_t *cr, const Plot *plot, LifePopulationEntry from, LifePopulationEntry to)
{
  trace (cr, plot, from);
  trace (cr, plot, to);
  life_set_source_color (cr, life_theme_get_palette ()->dim_text);
  cairo_set_dash (cr, (const double[]){ 2, 4 }, 2, 0);
  cairo_stroke (cr);
}

static gboolean
is_jump (const Plot *plot, guint64 from, guint64 to)
{
  return to - from > 1 && x_of (plot, to) - x_of (plot, from) > JUMP_PIXELS;
}

/* It passes through the present, which the log of a long run may lack. */
static void
paint_curve (cairo_t *cr, const Plot *plot)
{
  const LifePopulationLog *log = plot->log;
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (LifePopulationEntry));
  guint present = 0, start = 0;

  while (present < log->length && log->entries[present].generation < plot->now.generation)
    present++;
  g_array_append_vals (points, log->entries, log->length);
  g_array_insert_val (points, present, plot->now);

  const LifePopulationEntry *entries = &g_array_index (points, LifePopulationEntry, 0);

  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  for (guint i = 1; i < points->len; i++)
    if (is_jump (plot, entries[i - 1].generation, entries[i].generation))
      {
        paint_stretch (cr, plot, entries + start, i - start);
        paint_jump (cr, plot, entries[i - 1], entries[i]);
        start = i;
      }
  paint_stretch (cr, plot, entries + start, points->len - start);
}

static void
paint_invitation (GtkWidget *widget, cairo_t *cr, LifeColor color)
{
  g_autoptr (PangoLayout) layout =
    gtk_widget_create_pango_layout (widget, _ ("Play to see its graph"));
  int height;

  pango_layout_set_width (layout, gtk_widget_get_width (widget) * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, 0, (gtk_widget_get_height (widget) - height) / 2.0);
  life_set_source_color (cr, color);
  pango_cairo_show_layout (cr, layout);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LifePopulationGraph *self = LIFE_POPULATION_GRAPH (area);
  const LifePalette *palette = life_theme_get_palette ();
  Plot plot = lay_out (self);

  if (plot.log->length < 2)
    {
      paint_invitation (GTK_WIDGET (self), cr, palette->dim_text);
      return;
    }

  paint_axes (self, cr, &plot);
  paint_curve (cr, &plot);

  life_set_source_color (cr, palette->text);
  cairo_arc (cr, x_of (&plot, plot.now.generation), y_of (&plot, plot.now.population), DOT_RADIUS,
             0, 2 * G_PI);
  cairo_fill (cr);
}

static const LifePopulationEntry *
find_census (LifePopulationGraph *self, double x)
{
  Plot plot = lay_out (self);
  const LifePopulationEntry *entries = plot.log->entries;
  guint i = 0;

  while (i + 1 < plot.log->length &&
         x_of (&plot, entries[i].generation) + x_of (&plot, entries[i + 1].generation) < 2 * x)
    i++;
  return &entries[i];
}

static gboolean
life_population_graph_query_tooltip (
  GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const LifePopulationEntry *census = find_census (LIFE_POPULATION_GRAPH (widget), x);
  g_autofree char *population = life_count_format (census->population);
  g_autofree char *generation = life_count_format (census->generation);
  g_autofree char *text =
    g_strdup_printf (_ ("Population %s in generation %s"), population, generation);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
on_released (LifePopulationGraph *self, int presses, double x, double y)
{
  life_player_seek (LIFE_PLAYER (life_tab_get_simulation (self->tab)),
                    find_census (self, x)->generation);
}

static void
life_population_graph_finalize (GObject *object)
{
  g_clear_object (&LIFE_POPULATION_GRAPH (object)->tab);

  G_OBJECT_CLASS (life_population_graph_parent_class)->finalize (object);
}

static void
life_population_graph_class_init (LifePopulationGraphClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_population_graph_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = life_population_graph_query_tooltip;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
life_population_graph_init (LifePopulationGraph *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  life_theme_watch (GTK_WIDGET (self));
}

void
life_population_graph_set_tab (LifePopulationGraph *self, LifeTab *tab)
{
  g_return_if_fail (self->tab == NULL);

  self->tab = g_object_ref (tab);
  life_signal_follow (life_tab_get_simulation (tab), "generation-changed", gtk_widget_queue_draw,
                      self);
}
