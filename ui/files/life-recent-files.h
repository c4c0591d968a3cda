#pragma once

#include <gtk/gtk.h>

/* Tells the desktop's list of recent files about one. */
void life_recent_files_add (GFile *file);

/* Gives button the Open menu, with the recent files as they are whenever it is opened. */
void life_recent_files_attach (GtkMenuButton *button);
