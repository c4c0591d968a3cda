#pragma once

#include <gtk/gtk.h>

/* The file chooser, which newer toolkits replace, is used in this file only. It is modal to the
 * window of widget. A callback gets widget back, and is skipped if widget is gone by then. */

/* file is NULL if the user cancelled. */
typedef void (*LifeFileChosen) (GtkWidget *widget, GFile *file);

/* Keeps the folder that was last saved to in settings, so that saving starts there. Call it once.
 */
void life_chooser_bind_settings (GSettings *settings);

void life_chooser_open (GtkWidget *widget, LifeFileChosen chosen);
void life_chooser_open_any (GtkWidget *widget, const char *title, LifeFileChosen chosen);
void life_chooser_open_archive (GtkWidget *widget, const char *title, LifeFileChosen chosen);
void life_chooser_open_folder (GtkWidget *widget, const char *title, LifeFileChosen chosen);

/* A new name that is typed without an extension gets that of suggested_name. */
void life_chooser_save (GtkWidget *widget,
                        const char *title,
                        const char *suggested_name,
                        LifeFileChosen chosen);
