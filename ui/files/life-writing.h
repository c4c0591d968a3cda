#pragma once

#include "engine/base/life-progress.h"

#include <gtk/gtk.h>

/* Runs on a worker thread. */
typedef gboolean (*LifeFileWriter) (GFile *file,
                                    gpointer data,
                                    LifeProgress *progress,
                                    GError **error);

/* Exports in the background, and says how that went. The application lives until it is done. */
void life_writing_start (
  GtkWidget *widget, GFile *file, LifeFileWriter write, gpointer data, GDestroyNotify free_data);
