#include "ui/workarounds/life-tab-names.h"

#include "engine/base/life-signal.h"

#include <glib/gi18n.h>

/* Libadwaita 1.2 names none of these, and has no public way to reach them, but CSS names them. */

static void
set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
show_title (GtkWidget *holder, GParamSpec *pspec, AdwTabPage *page)
{
  set_name (holder, adw_tab_page_get_title (page));
}

static void
name_parts (GtkWidget *widget, AdwTabPage *page)
{
  if (g_str_equal (gtk_widget_get_css_name (widget), "tab"))
    {
      g_autoptr (AdwTabPage) own = NULL;

      g_object_get (widget, "page", &own, NULL);
      if (own != page)
        return;
      life_signal_follow (page, "notify::title", show_title, gtk_widget_get_parent (widget));
    }
  else if (gtk_widget_has_css_class (widget, "tab-close-button"))
    set_name (widget, _ ("Close Tab"));
  else if (gtk_widget_has_css_class (widget, "tab-indicator"))
    set_name (widget, _ ("Keep This Preview"));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_parts (child, page);
}

void
life_tab_names_attach (AdwTabBar *bar)
{
  g_signal_connect_object (adw_tab_bar_get_view (bar), "page-attached", G_CALLBACK (name_parts),
                           bar, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
