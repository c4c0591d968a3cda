#pragma once

#include <gtk/gtk.h>

/* What a tree shows for the row of a LifeCollectionItem that is a folder. A click opens or closes
 * it. */
GtkWidget *life_folder_row_new (GtkTreeListRow *row);
