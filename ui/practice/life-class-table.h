#pragma once

#include <gtk/gtk.h>

/* Makes view a sortable table of a list of LifeSubmission, and adds an item for each column to a
 * menu, for the action "class.sort", which takes the column's number. */
void life_class_table_fill (GtkColumnView *view, GListModel *submissions, GMenu *sort_menu);
