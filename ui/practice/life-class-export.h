#pragma once

#include <gtk/gtk.h>

/* Each writes what it says of submissions in the background, and tells of that in widget's window.
 * The submissions must not change any more. */
void life_class_export_csv (GtkWidget *widget, GPtrArray *submissions, GFile *file);
void life_class_export_feedback (GtkWidget *widget, GPtrArray *submissions, GFile *folder);
