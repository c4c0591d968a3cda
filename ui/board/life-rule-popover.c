#include "ui/board/life-rule-popover.h"

#include "engine/base/life-error.h"
#include "engine/formats/life-rule-folders.h"
#include "ui/board/life-board-words.h"
#include "ui/board/life-letter-chart.h"
#include "ui/board/life-rule-list.h"
#include "ui/board/life-rule-search.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>

struct _LifeRulePopover
{
  GtkPopover parent_instance;

  GtkEditable *rule_entry;
  GtkLabel *rule_meaning;
  GtkScrolledWindow *scroller;
  LifeLetterChart *letter_chart;
  LifeRuleList *rule_list;

  LifeRule *rule;
  LifeProgress *search;
};

G_DEFINE_FINAL_TYPE (LifeRulePopover, life_rule_popover, GTK_TYPE_POPOVER)

static char *
explain (const LifeRuleAndGrid *typed, LifeRule *present)
{
  g_autofree char *law = life_explain_rule (typed->rule);
  g_autofree char *text =
    g_strjoin ("\n", law,
               life_rule_is_other_version (typed->rule, present)
                 ? _ ("This board has another version of it, which this one would replace")
                 : NULL,
               NULL);

  if (!typed->has_grid)
    return g_steal_pointer (&text);

  /* Translators: %s is a kind of edges, such as "Klein bottle". */
  g_autofree char *edges = g_strdup_printf (
    _ ("Edges: %s"), life_edges_kind_get_label (life_edges_get_kind (typed->edges)));

  return g_strjoin ("\n", text, edges, NULL);
}

/* What is no rule may be part of a name in the list, and is then no mistake. */
static const char *
search_list (LifeRulePopover *self, const GError *error)
{
  if (!g_error_matches (error, LIFE_ERROR, LIFE_ERROR_UNKNOWN_RULE))
    return NULL;
  return life_rule_list_filter (self->rule_list, gtk_editable_get_text (self->rule_entry));
}

static void
show_meaning (gpointer owner, const LifeRuleAndGrid *typed, const GError *error)
{
  LifeRulePopover *self = owner;
  gboolean is_search = search_list (self, error) != NULL;
  gboolean is_wrong = typed == NULL && !is_search;
  g_autofree char *text = is_wrong    ? life_error_describe (error)
                          : is_search ? g_strdup (_ ("Choose from the rules that match"))
                                      : explain (typed, self->rule);

  if (!is_search)
    life_rule_list_filter (self->rule_list, NULL);
  life_letter_chart_set_rule (self->letter_chart,
                              typed != NULL ? typed->rule : life_rule_conway ());
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_label_set_text (self->rule_meaning, text);
  life_widget_set_css_class (self->rule_entry, "error", is_wrong);
  life_widget_set_css_class (self->rule_meaning, "error", is_wrong);
  gtk_accessible_update_state (
    GTK_ACCESSIBLE (self->rule_entry), GTK_ACCESSIBLE_STATE_INVALID,
    is_wrong ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

static void
on_typed (LifeRulePopover *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    life_rule_search_start (&self->search, gtk_editable_get_text (self->rule_entry), self,
                            show_meaning);
}

static void
choose (LifeRulePopover *self, const char *notation)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.set-rule", "s", notation);
}

static void
choose_if_found (gpointer owner, const LifeRuleAndGrid *typed, const GError *error)
{
  LifeRulePopover *self = owner;
  g_autofree char *text =
    g_strdup (typed != NULL ? gtk_editable_get_text (self->rule_entry) : search_list (self, error));

  show_meaning (owner, typed, error);
  if (text != NULL)
    choose (owner, text);
  else
    gtk_widget_error_bell (owner);
}

static void
on_entered (LifeRulePopover *self)
{
  life_rule_search_start (&self->search, gtk_editable_get_text (self->rule_entry), self,
                          choose_if_found);
}

static void
on_open_folder (LifeRulePopover *self)
{
  g_autofree char *path = life_rule_folder_dup_path ();

  gtk_popover_popdown (GTK_POPOVER (self));
  life_dialog_open_folder (GTK_WIDGET (self), path);
}

static void
on_show (LifeRulePopover *self)
{
  life_rule_list_refresh (self->rule_list, self->rule);
  on_typed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->rule_entry));

  /* An entry that has the focus already does not select its new text. */
  gtk_editable_select_region (self->rule_entry, 0, -1);
}

static void
life_rule_popover_dispose (GObject *object)
{
  life_progress_abandon (&LIFE_RULE_POPOVER (object)->search);
  g_clear_pointer (&LIFE_RULE_POPOVER (object)->rule, life_rule_unref);

  G_OBJECT_CLASS (life_rule_popover_parent_class)->dispose (object);
}

static void
life_rule_popover_class_init (LifeRulePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_rule_popover_dispose;

  g_type_ensure (LIFE_TYPE_LETTER_CHART);
  g_type_ensure (LIFE_TYPE_RULE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-rule-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeRulePopover, rule_entry);
  gtk_widget_class_bind_template_child (widget_class, LifeRulePopover, rule_meaning);
  gtk_widget_class_bind_template_child (widget_class, LifeRulePopover, scroller);
  gtk_widget_class_bind_template_child (widget_class, LifeRulePopover, letter_chart);
  gtk_widget_class_bind_template_child (widget_class, LifeRulePopover, rule_list);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_open_folder);
}

static void
life_rule_popover_init (LifeRulePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
life_rule_popover_set_rule (LifeRulePopover *self, LifeRule *rule)
{
  g_autofree char *notation = life_rule_to_string (rule);

  /* Not when it is shown: on X11, text that is replaced and selected in one go ends unselected. */
  life_rule_assign (&self->rule, rule);
  gtk_editable_set_text (self->rule_entry, notation);
}
