#include "ui/sidebar/life-folder-row.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-signal.h"
#include "engine/collection/life-collection-item.h"

static void
toggle (GtkTreeListRow *row)
{
  gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
}

GtkWidget *
life_folder_row_new (GtkTreeListRow *row)
{
  g_autoptr (LifeCollectionItem) folder = gtk_tree_list_row_get_item (row);
  g_autofree char *name = life_abridge_name (life_collection_item_get_name (folder));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0F, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "single-line-mode", TRUE,
                                   "max-width-chars", 1, "hexpand", TRUE, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_add_css_class (label, "folder-row");
  life_signal_follow (click, "released", toggle, row);
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (click));
  return label;
}
