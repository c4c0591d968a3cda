#pragma once

#include <gtk/gtk.h>

void life_shortcuts_dialog_present (GtkWindow *parent, const char *view);
