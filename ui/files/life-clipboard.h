#pragma once

#include "engine/formats/life-pattern.h"
#include "ui/files/life-import.h"

#include <gtk/gtk.h>

/* These tell the user themselves how it went. Long work is done in the background. */

/* format is the id of a pattern format, or "png" for an image. */
void life_clipboard_copy (GtkWidget *widget, const LifePattern *pattern, const char *format);

/* For cells that have been cut, and are text already. */
void life_clipboard_put_cut (GtkWidget *widget, const char *text);

/* pasted is called only if the clipboard holds a pattern, as text or as a file. */
void life_clipboard_paste (GtkWidget *widget, LifeImported pasted);
