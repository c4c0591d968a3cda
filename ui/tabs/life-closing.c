#include "ui/tabs/life-closing.h"

#include "engine/base/life-signal.h"
#include "ui/common/life-dialogs.h"
#include "ui/sidebar/life-pattern-row.h"

#include <glib/gi18n.h>

#define CLOSER_KEY "life-closer"
#define KEPT_KEY "life-kept-tabs"
#define TAB_KEY "life-tab"
#define LIST_HEIGHT_MAX 220

static void
on_answered (GtkWidget *widget, const char *response)
{
  LifeCloser *closer = g_object_get_data (G_OBJECT (widget), CLOSER_KEY);
  g_autoptr (GPtrArray) kept = g_object_steal_data (G_OBJECT (widget), KEPT_KEY);

  if (g_str_equal (response, "cancel"))
    life_closer_cancel (closer);
  else
    life_closer_answer (closer, g_str_equal (response, "save") ? kept : NULL);
}

static void
on_toggled (GtkWidget *widget, GtkCheckButton *check)
{
  GPtrArray *kept = g_object_get_data (G_OBJECT (widget), KEPT_KEY);
  LifeTab *tab = g_object_get_data (G_OBJECT (check), TAB_KEY);

  if (kept != NULL && !g_ptr_array_remove (kept, tab))
    g_ptr_array_add (kept, tab);
}

static LifeBoard *
dup_board (gpointer tab)
{
  return life_board_ref (life_simulation_get_start (life_tab_get_simulation (tab)));
}

static GtkWidget *
check_new (GtkWidget *widget, LifeTab *tab)
{
  g_autofree char *title = life_tab_dup_title (tab);
  g_autofree char *summary =
    life_pattern_row_summarize (life_simulation_get_start (life_tab_get_simulation (tab)));
  GtkWidget *check =
    g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "child",
                  life_thumbnail_new_with_texts (dup_board, tab, title, summary), NULL);

  g_object_set_data_full (G_OBJECT (check), TAB_KEY, g_object_ref (tab), g_object_unref);
  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
  life_signal_follow (check, "toggled", on_toggled, widget);
  return check;
}

static GtkWidget *
list_new (GtkWidget *widget, GPtrArray *tabs)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  gtk_widget_add_css_class (box, "unsaved-tabs");
  for (guint i = 0; i < tabs->len; i++)
    gtk_box_append (GTK_BOX (box), check_new (widget, tabs->pdata[i]));
  return g_object_new (
    GTK_TYPE_SCROLLED_WINDOW, "child",
    g_object_new (GTK_TYPE_VIEWPORT, "child", box, "scroll-to-focus", TRUE, NULL),
    "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
    LIST_HEIGHT_MAX, "overlay-scrolling", FALSE, "focusable", FALSE, NULL);
}

static gboolean
has_loose_cells (gconstpointer tab, gconstpointer unused)
{
  return life_editor_get_loose_cells (life_tab_get_editor ((LifeTab *) tab)) != NULL;
}

static char *
describe (GPtrArray *tabs)
{
  g_autofree char *title = life_tab_dup_title (tabs->pdata[0]);
  GString *text = g_string_new (NULL);

  if (tabs->len == 1)
    g_string_printf (text, _ ("“%s” has unsaved changes. They are lost if you discard them."),
                     title);
  else
    g_string_printf (text,
                     ngettext ("%u tab has unsaved changes. Those that you do not save are lost.",
                               "%u tabs have unsaved changes. Those that you do not save are lost.",
                               tabs->len),
                     tabs->len);
  if (g_ptr_array_find_with_equal_func (tabs, NULL, has_loose_cells, NULL))
    g_string_append_printf (
      text, "\n\n%s", _ ("The pattern that follows the pointer is not part of the board yet."));
  return g_string_free (text, FALSE);
}

static void
on_ask (GtkWidget *widget, GPtrArray *tabs)
{
  g_autofree char *body = describe (tabs);
  const LifeResponse responses[] = {
    { "discard", tabs->len > 1 ? _ ("_Discard All") : _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  g_object_set_data_full (G_OBJECT (widget), KEPT_KEY, g_ptr_array_copy (tabs, NULL, NULL),
                          (GDestroyNotify) g_ptr_array_unref);
  gtk_widget_activate_action (widget, "win.view", "s", "board");
  life_dialog_ask_with_child (widget, _ ("Save Changes?"), body,
                              tabs->len > 1 ? list_new (widget, tabs) : NULL, responses,
                              on_answered);
}

void
life_closing_attach (GtkWidget *widget, LifeCloser *closer)
{
  g_object_set_data_full (G_OBJECT (widget), CLOSER_KEY, g_object_ref (closer), g_object_unref);
  life_signal_follow (closer, "ask", on_ask, widget);
}
