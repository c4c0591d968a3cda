#include "ui/board/life-board-panel.h"

#include "engine/base/life-signal.h"
#include "ui/board/life-about-card.h"
#include "ui/board/life-behavior-card.h"
#include "ui/board/life-census-page.h"
#include "ui/board/life-population-graph.h"
#include "ui/board/life-settings-page.h"
#include "ui/common/life-widget-style.h"

/* A population of more characters is set in smaller type. */
#define LARGE_TYPE_LENGTH_MAX 11

struct _LifeBoardPanel
{
  AdwBin parent_instance;

  GtkStack *places;
  GtkWidget *main_place;
  GtkScrolledWindow *page_scroller;
  GtkStack *pages;
  AdwBin *search_place;
  GtkBox *facts;
  GtkWidget *population_card;
  GtkLabel *population;
  LifePopulationGraph *graph;
  LifeAboutCard *about;

  LifeBehaviorCard *behavior;
  GtkWidget *census; /* NULL until it is first wanted */
  LifeCanvas *canvas;
  LifeIdentifier *identifier; /* the behavior card holds it */
  const char *page;
};

enum
{
  PROP_PAGE = 1
};

G_DEFINE_FINAL_TYPE (LifeBoardPanel, life_board_panel, ADW_TYPE_BIN)

static const char facts_page[] = "facts", board_page[] = "board", search_page[] = "search";

static LifeBoard *
get_board (LifeBoardPanel *self)
{
  return life_editor_get_board (life_canvas_get_editor (self->canvas));
}

static void
show_population (LifeBoardPanel *self)
{
  g_autofree char *text = life_count_format (life_board_get_population (get_board (self)));
  gboolean large = g_utf8_strlen (text, -1) <= LARGE_TYPE_LENGTH_MAX;

  gtk_label_set_text (self->population, text);
  life_widget_set_css_class (self->population, "large", large);
}

static void
on_editor_changed (LifeBoardPanel *self, LifeEditor *editor)
{
  life_behavior_card_set_area (self->behavior, life_editor_get_subject (editor));
}

static void
leave_census (LifeBoardPanel *self)
{
  gtk_stack_set_visible_child (self->places, self->main_place);
}

static void
show_page (LifeBoardPanel *self)
{
  if (self->page == board_page && gtk_stack_get_child_by_name (self->pages, board_page) == NULL)
    gtk_stack_add_named (self->pages, life_settings_page_new (self->canvas), board_page);
  if (self->page != search_page)
    gtk_stack_set_visible_child_name (self->pages, self->page);
  gtk_widget_set_visible (GTK_WIDGET (self->page_scroller), self->page != search_page);
  gtk_widget_set_visible (GTK_WIDGET (self->search_place), self->page == search_page);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->page_scroller), 0);
  leave_census (self);
}

static void
scroll_to (LifeBoardPanel *self, GtkWidget *widget)
{
  GtkAdjustment *scrolling = gtk_scrolled_window_get_vadjustment (self->page_scroller);
  graphene_rect_t bounds;

  if (gtk_widget_is_ancestor (widget, GTK_WIDGET (self->pages)) &&
      gtk_widget_get_native (widget) == gtk_widget_get_native (GTK_WIDGET (self)) &&
      gtk_widget_compute_bounds (widget, GTK_WIDGET (self->page_scroller), &bounds))
    {
      double top = gtk_adjustment_get_value (scrolling) + bounds.origin.y;

      gtk_adjustment_clamp_page (scrolling, top, top + bounds.size.height);
    }
}

/* In place of the viewport's "scroll-to-focus", which also follows the focus into a popover. */
static gboolean
life_board_panel_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (!GTK_WIDGET_CLASS (life_board_panel_parent_class)->focus (widget, direction))
    return FALSE;

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (focus != NULL)
    scroll_to (LIFE_BOARD_PANEL (widget), focus);
  return TRUE;
}

static void
life_board_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, LIFE_BOARD_PANEL (object)->page);
}

static void
life_board_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeBoardPanel *self = LIFE_BOARD_PANEL (object);
  const char *const pages[] = { facts_page, board_page, search_page };

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_strcmp0 (g_value_get_string (value), pages[i]) == 0)
      self->page = pages[i];
  if (self->canvas != NULL)
    show_page (self);
  g_object_notify_by_pspec (object, pspec);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = life_board_panel_get_property;
  object_class->set_property = life_board_panel_set_property;
  object_class->dispose = life_board_panel_dispose;
  widget_class->focus = life_board_panel_focus;

  g_object_class_install_property (
    object_class, PROP_PAGE,
    g_param_spec_string ("page", NULL, NULL, facts_page,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "panel.page", "page");

  g_type_ensure (LIFE_TYPE_ABOUT_CARD);
  g_type_ensure (LIFE_TYPE_POPULATION_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-board-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, places);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, main_place);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, page_scroller);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, search_place);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, facts);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, population_card);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, population);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardPanel, about);
}

static void
life_board_panel_init (LifeBoardPanel *self)
{
  self->page = facts_page;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
life_board_panel_set_up (LifeBoardPanel *self,
                         LifeTab *tab,
                         LifeCanvas *canvas,
                         LifeIdentifier *identifier)
{
  LifeSimulation *simulation = life_tab_get_simulation (tab);

  g_return_if_fail (self->canvas == NULL);

  self->canvas = g_object_ref (canvas);
  self->identifier = identifier;
  self->behavior = LIFE_BEHAVIOR_CARD (life_behavior_card_new (simulation, identifier));
  gtk_box_insert_child_after (self->facts, GTK_WIDGET (self->behavior), self->population_card);
  life_population_graph_set_tab (self->graph, tab);
  life_about_card_set_document (self->about, life_tab_get_document (tab));

  life_signal_follow (life_canvas_get_editor (canvas), "changed", on_editor_changed, self);
  life_signal_follow (simulation, "generation-changed", show_population, self);
  on_editor_changed (self, life_canvas_get_editor (canvas));
  show_population (self);
  show_page (self);
}

void
life_board_panel_set_search_page (LifeBoardPanel *self, GtkWidget *page)
{
  adw_bin_set_child (self->search_place, page);
}

void
life_board_panel_take_census (LifeBoardPanel *self)
{
  if (self->census == NULL)
    {
      self->census = life_census_page_new (self->canvas, self->identifier);
      gtk_stack_add_child (self->places, self->census);
      life_signal_follow (self->census, "closed", leave_census, self);
    }
  if (gtk_widget_get_mapped (self->census))
    life_census_page_count (LIFE_CENSUS_PAGE (self->census));
  gtk_stack_set_visible_child (self->places, self->census);
}
