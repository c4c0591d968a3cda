#include "ui/workarounds/life-header-bar.h"

void
life_header_bar_keep_title (GtkWidget *header_bar)
{
  GtkWidget *box = header_bar;

  while (box != NULL && !GTK_IS_CENTER_BOX (box))
    box = gtk_widget_get_first_child (box);

  if (box != NULL && gtk_check_version (4, 12, 0) == NULL)
    g_object_set (box, "shrink-center-last", TRUE, NULL);
}
