#pragma once

#include <gtk/gtk.h>

/* Tells of bookmarks that are added, removed or fail to be saved, in the window of widget. */
void life_bookmark_notices_attach (GtkWidget *widget);
