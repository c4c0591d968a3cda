#include "ui/board/life-population-graph.h"

#include "engine/base/life-signal.h"
#include "engine/simulation/observers/life-population-log.h"
#include "ui/common/life-theme.h"

#include <glib/gi18n.h>

#define DOT_RADIUS 3
#define JUMP_PIXELS 12

/* A short run does not stretch over the whole width. */
#define GENERATIONS_MIN 32

struct _LifePopulationGraph
{
  GtkDrawingArea parent_instance;

  LifeSimulation *simulation;
  LifePopulationLog log;
};

/* What the axes span. */
typedef struct
{
  guint64 first;
  double generations;
  LifeCount peak;
  LifePopulationEntry now;
  double width;
  double height;
} Plot;

G_DEFINE_FINAL_TYPE (LifePopulationGraph, life_population_graph, GTK_TYPE_DRAWING_AREA)

static Plot
lay_out (LifePopulationGraph *self)
{
  const LifePopulationLog *log = &self->log;
  LifeBoard *board = life_simulation_get_board (self->simulation);
  Plot plot = {
    .first = log->entries[0].generation,
    .peak = life_board_get_population (board),
    .now = { life_board_get_generation (board), life_board_get_population (board) },
    .width = gtk_widget_get_width (GTK_WIDGET (self)) - 2 * DOT_RADIUS,
    .height = gtk_widget_get_height (GTK_WIDGET (self)) - 2 * DOT_RADIUS,
  };

  plot.generations =
    MAX (GENERATIONS_MIN, (double) (log->entries[log->length - 1].generation - plot.first));
  for (guint i = 0; i < log->length; i++)
    plot.peak = MAX (plot.peak, log->entries[i].population);
  return plot;
}

static double
x_of (const Plot *plot, guint64 generation)
{
  return DOT_RADIUS + plot->width * (double) (generation - plot->first) / plot->generations;
}

static double
y_of (const Plot *plot, LifeCount population)
{
  return DOT_RADIUS + plot->height * (1 - (double) population / (double) MAX (plot->peak, 1));
}

static void
trace (cairo_t *cr, const Plot *plot, LifePopulationEntry entry)
{
  cairo_line_to (cr, x_of (plot, entry.generation), y_of (plot, entry.population));
}

static void
paint_stretch (cairo_t *cr, const Plot *plot, const LifePopulationEntry *entries, guint count)
{
  LifeColor color = life_theme_get_palette ()->alive;

  for (guint i = 0; i < count; i++)
    trace (cr, plot, entries[i]);
  life_set_source_color (cr, color);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_stroke_preserve (cr);

  trace (cr, plot, (LifePopulationEntry){ entries[count - 1].generation, 0 });
  trace (cr, plot, (LifePopulationEntry){ entries[0].generation, 0 });
  life_set_source_color (cr, life_color_fade (color, 0.15));
  cairo_fill (cr);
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
paint_curve (cairo_t *cr, const Plot *plot, const LifePopulationLog *log)
{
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

  life_set_source_color (cr, life_color_fade (palette->dim_text, 0.35));
  cairo_rectangle (cr, DOT_RADIUS, y_of (&plot, 0), plot.width, 1);
  cairo_fill (cr);

  if (self->log.length < 2)
    {
      paint_invitation (GTK_WIDGET (self), cr, palette->dim_text);
      return;
    }

  paint_curve (cr, &plot, &self->log);

  life_set_source_color (cr, palette->text);
  cairo_arc (cr, x_of (&plot, plot.now.generation), y_of (&plot, plot.now.population), DOT_RADIUS,
             0, 2 * G_PI);
  cairo_fill (cr);
}

static const LifePopulationEntry *
find_census (LifePopulationGraph *self, double x)
{
  Plot plot = lay_out (self);
  const LifePopulationEntry *entries = self->log.entries;
  guint i = 0;

  while (i + 1 < self->log.length &&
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
  life_player_seek (LIFE_PLAYER (self->simulation), find_census (self, x)->generation);
}

static void
on_generation_changed (LifePopulationGraph *self, LifeChange change)
{
  life_population_log_follow (&self->log, self->simulation, change);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
life_population_graph_finalize (GObject *object)
{
  g_clear_object (&LIFE_POPULATION_GRAPH (object)->simulation);
  life_population_log_clear (&LIFE_POPULATION_GRAPH (object)->log);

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
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  life_theme_watch (GTK_WIDGET (self));
}

void
life_population_graph_set_simulation (LifePopulationGraph *self, LifeSimulation *simulation)
{
  g_return_if_fail (self->simulation == NULL);

  self->simulation = g_object_ref (simulation);
  life_signal_follow (simulation, "generation-changed", on_generation_changed, self);
  on_generation_changed (self, LIFE_CHANGE_LOAD);
}
