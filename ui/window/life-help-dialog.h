#pragma once

#include <gtk/gtk.h>

/* A short guide to one of the views. */
void life_help_dialog_present (GtkWindow *parent, const char *view);
