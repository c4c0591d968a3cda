#pragma once

#include <gtk/gtk.h>

/* Says that file has been exported, and offers to open it in the desktop's program for its type. */
void life_exported_notice_show (GtkWindow *window, GFile *file);
