#include "ui/search/life-search-page.h"

#include "engine/base/life-signal.h"
#include "ui/search/life-placement-page.h"
#include "ui/search/life-soup-page.h"

#include <glib/gi18n.h>

enum
{
  KIND_SOUPS,
  KIND_PLACEMENTS,
};

struct _LifeSearchPage
{
  AdwBin parent_instance;

  LifeTabs *tabs;
  LifeCanvas *canvas; /* weak */

  /* NULL until it is first shown. */
  GtkDropDown *kind;
  GtkStack *stack;
  LifeSoupPage *soups;
  LifePlacementPage *placements;
};

G_DEFINE_FINAL_TYPE (LifeSearchPage, life_search_page, ADW_TYPE_BIN)

static void
show_kind (LifeSearchPage *self)
{
  gtk_stack_set_visible_child (self->stack, gtk_drop_down_get_selected (self->kind) == KIND_SOUPS
                                              ? GTK_WIDGET (self->soups)
                                              : GTK_WIDGET (self->placements));
}

static void
build (LifeSearchPage *self)
{
  if (self->kind != NULL)
    return;

  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  LifeRect selection = life_editor_get_selection (life_canvas_get_editor (self->canvas));

  self->kind = GTK_DROP_DOWN (
    gtk_drop_down_new_from_strings ((const char *[]){ _ ("Soups"), _ ("Placements"), NULL }));
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->soups = life_soup_page_new (self->tabs);
  self->placements = g_object_new (LIFE_TYPE_PLACEMENT_PAGE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->kind), "search-kind");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->kind), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("What to search"), -1);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->soups));
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->placements));
  gtk_box_append (box, GTK_WIDGET (self->kind));
  gtk_box_append (box, GTK_WIDGET (self->stack));

  /* It scrolls only where even a short list does not fit. GTK would else make it wider. */
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "focusable", FALSE, "child", box, NULL));

  life_search_page_set_canvas (self, self->canvas);
  life_signal_follow (self->kind, "notify::selected", show_kind, self);
  gtk_drop_down_set_selected (self->kind,
                              life_rect_is_empty (selection) ? KIND_SOUPS : KIND_PLACEMENTS);
}

static void
life_search_page_map (GtkWidget *widget)
{
  build (LIFE_SEARCH_PAGE (widget));
  GTK_WIDGET_CLASS (life_search_page_parent_class)->map (widget);
}

static void
life_search_page_dispose (GObject *object)
{
  g_clear_weak_pointer (&LIFE_SEARCH_PAGE (object)->canvas);
  g_clear_object (&LIFE_SEARCH_PAGE (object)->tabs);

  G_OBJECT_CLASS (life_search_page_parent_class)->dispose (object);
}

static void
life_search_page_class_init (LifeSearchPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = life_search_page_dispose;
  GTK_WIDGET_CLASS (klass)->map = life_search_page_map;
}

static void
life_search_page_init (LifeSearchPage *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "search-page");
  g_object_set (self, "hexpand", FALSE, "vexpand", TRUE, NULL);
}

LifeSearchPage *
life_search_page_new (LifeTabs *tabs)
{
  LifeSearchPage *self = g_object_new (LIFE_TYPE_SEARCH_PAGE, NULL);

  self->tabs = g_object_ref (tabs);
  return self;
}

void
life_search_page_set_canvas (LifeSearchPage *self, LifeCanvas *canvas)
{
  g_set_weak_pointer (&self->canvas, canvas);
  if (self->kind == NULL)
    return;

  life_soup_page_set_canvas (self->soups, canvas);
  life_placement_page_set_tab (self->placements, life_tabs_get_selected (self->tabs), canvas);
}

void
life_search_page_find_placements (LifeSearchPage *self)
{
  build (self);
  gtk_drop_down_set_selected (self->kind, KIND_PLACEMENTS);
  life_placement_page_start (self->placements);
  gtk_widget_grab_focus (GTK_WIDGET (self->placements));
}
