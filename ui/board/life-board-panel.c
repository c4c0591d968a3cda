#include "ui/board/life-board-panel.h"

#include "engine/base/life-signal.h"
#include "ui/board/life-behavior-card.h"
#include "ui/board/life-board-words.h"
#include "ui/board/life-census-page.h"
#include "ui/board/life-edges-settings.h"
#include "ui/board/life-population-graph.h"
#include "ui/board/life-rule-popover.h"
#include "ui/common/life-widget-style.h"
#include "ui/paint/grid/life-grid-painter.h"

/* A population of more characters is set in smaller type. */
#define LARGE_TYPE_LENGTH_MAX 11

struct _LifeBoardPanel
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkWidget *cards_page;
  GtkBox *cards;
  GtkEditable *step_size;
  GtkWidget *population_card;
  GtkLabel *population;
  LifePopulationGraph *graph;
  GtkLabel *rule_label;
  LifeRulePopover *rule_popover;
  LifeEdgesSettings *edges_settings;
  GtkDropDown *colors; /* in the order of LifeColoring */
  GtkWidget *legend;

  LifeBehaviorCard *behavior;
  GtkWidget *census; /* NULL until it is first wanted */
  LifeCanvas *canvas;
  LifeIdentifier *identifier; /* the behavior card holds it */
  LifeRule rule;              /* on show */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LifeBoardPanel, life_board_panel, ADW_TYPE_BIN)

static LifeBoard *
get_board (LifeBoardPanel *self)
{
  return life_editor_get_board (life_canvas_get_editor (self->canvas));
}

static LifeSimulation *
get_simulation (LifeBoardPanel *self)
{
  return life_editor_get_simulation (life_canvas_get_editor (self->canvas));
}

static void
show_step_size (LifeBoardPanel *self)
{
  if (self->updating || self->canvas == NULL)
    return;

  g_autofree char *text =
    life_count_to_string (life_simulation_get_step_size (get_simulation (self)));

  self->updating = TRUE;
  gtk_editable_set_text (self->step_size, text);
  life_widget_set_css_class (self->step_size, "error", FALSE);
  self->updating = FALSE;
}

static void
on_step_size_typed (LifeBoardPanel *self)
{
  gint64 size;
  gboolean is_valid = life_count_parse (gtk_editable_get_text (self->step_size), &size) && size > 0;

  if (self->updating)
    return;

  self->updating = TRUE;
  life_widget_set_css_class (self->step_size, "error", !is_valid);
  if (is_valid)
    g_object_set (get_simulation (self), "step-size", (guint64) size, NULL);
  self->updating = FALSE;
}

static void
end_typing (LifeBoardPanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
show_population (LifeBoardPanel *self)
{
  g_autofree char *text = life_count_format (life_board_get_population (get_board (self)));
  gboolean large = g_utf8_strlen (text, -1) <= LARGE_TYPE_LENGTH_MAX;

  gtk_label_set_text (self->population, text);
  life_widget_set_css_class (self->population, "large", large);
}

/* Cells with states have colors of their own. */
static void
show_coloring_use (LifeBoardPanel *self)
{
  gboolean is_used = !life_rule_has (life_board_get_rule (get_board (self)), LIFE_FEATURES_STATES);

  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (self->colors)), is_used);
  gtk_widget_set_visible (self->legend, is_used && gtk_drop_down_get_selected (self->colors) ==
                                                     LIFE_COLORING_CHANGES);
}

static void
show_rule (LifeBoardPanel *self)
{
  self->rule = life_board_get_rule (get_board (self));

  g_autofree char *text = life_describe_rule (self->rule);

  gtk_label_set_text (self->rule_label, text);
  life_rule_popover_set_rule (self->rule_popover, self->rule);
  show_coloring_use (self);
}

static void
on_generation_changed (LifeBoardPanel *self, LifeChange change)
{
  show_population (self);
  if (change != LIFE_CHANGE_RUN ||
      !life_rule_equal (self->rule, life_board_get_rule (get_board (self))))
    show_rule (self);
}

static void
on_editor_changed (LifeBoardPanel *self, LifeEditor *editor)
{
  life_behavior_card_set_area (self->behavior, life_editor_get_subject (editor));
}

static void
show_colors (LifeBoardPanel *self)
{
  g_autofree char *id = NULL;

  g_object_get (self->canvas, "colors", &id, NULL);
  self->updating = TRUE;
  for (guint i = 0; life_coloring_ids[i] != NULL; i++)
    if (g_str_equal (id, life_coloring_ids[i]))
      gtk_drop_down_set_selected (self->colors, i);
  self->updating = FALSE;
  show_coloring_use (self);
}

static void
on_colors_chosen (LifeBoardPanel *self)
{
  if (self->updating || self->canvas == NULL)
    return;

  g_object_set (self->canvas, "colors",
                life_coloring_ids[gtk_drop_down_get_selected (self->colors)], NULL);
}

static void
life_board_panel_dispose (GObject *object)
{
  g_clear_object (&LIFE_BOARD_PANEL (object)->canvas);

  G_OBJECT_CLASS (life_board_panel_parent_class)->dispose (object);
}

static void
life_board_panel_class_init (LifeBoardPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_board_panel_dispose;

  g_type_ensure (LIFE_TYPE_EDGES_SETTINGS);
  g_type_ensure (LIFE_TYPE_POPULATION_GRAPH);
  g_type_ensure (LIFE_TYPE_RULE_POPOVER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-board-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, cards_page);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, cards);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, step_size);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, population_card);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, population);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, rule_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, rule_popover);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, edges_settings);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, colors);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, legend);
  gtk_widget_class_bind_template_callback (widget_class, end_typing);
  gtk_widget_class_bind_template_callback (widget_class, on_colors_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_step_size_typed);
  gtk_widget_class_bind_template_callback (widget_class, show_step_size);
}

static void
life_board_panel_init (LifeBoardPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
life_board_panel_set_canvas (LifeBoardPanel *self, LifeCanvas *canvas, LifeIdentifier *identifier)
{
  LifeSimulation *simulation = life_editor_get_simulation (life_canvas_get_editor (canvas));

  g_return_if_fail (self->canvas == NULL);

  self->canvas = g_object_ref (canvas);
  self->identifier = identifier;
  self->behavior = LIFE_BEHAVIOR_CARD (life_behavior_card_new (simulation, identifier));
  gtk_box_insert_child_after (self->cards, GTK_WIDGET (self->behavior), self->population_card);
  life_edges_settings_set_canvas (self->edges_settings, canvas);
  life_population_graph_set_simulation (self->graph, simulation);

  life_signal_follow (life_canvas_get_editor (canvas), "changed", on_editor_changed, self);
  life_signal_follow (simulation, "generation-changed", on_generation_changed, self);
  life_signal_follow (canvas, "notify::colors", show_colors, self);
  life_signal_follow (simulation, "notify::step-size", show_step_size, self);
  on_generation_changed (self, LIFE_CHANGE_LOAD);
  show_colors (self);
  show_step_size (self);
}

static void
show_cards (LifeBoardPanel *self)
{
  gtk_stack_set_visible_child (self->pages, self->cards_page);
}

void
life_board_panel_take_census (LifeBoardPanel *self)
{
  if (self->census == NULL)
    {
      self->census = life_census_page_new (self->canvas, self->identifier);
      gtk_stack_add_child (self->pages, self->census);
      life_signal_follow (self->census, "closed", show_cards, self);
    }
  if (gtk_widget_get_mapped (self->census))
    life_census_page_count (LIFE_CENSUS_PAGE (self->census));
  gtk_stack_set_visible_child (self->pages, self->census);
}
