#pragma once

#include "engine/collection/life-collection.h"

#include <gtk/gtk.h>

/* One file of a collection. It shows its name until it is given what the file holds.
 *
 * Signals:
 *   seen ()               it has been drawn within sight for the first time
 *   stamp (LifeBoard *) */
#define LIFE_TYPE_BROWSER_ROW (life_browser_row_get_type ())
G_DECLARE_FINAL_TYPE (LifeBrowserRow, life_browser_row, LIFE, BROWSER_ROW, GtkBox)

/* Outside a tree, it names its folder too. */
GtkWidget *life_browser_row_new (LifeCollection *collection, guint position, gboolean names_folder);

LifeCollection *life_browser_row_get_collection (LifeBrowserRow *self);
guint life_browser_row_get_position (LifeBrowserRow *self);

/* What its button does. That takes no focus, since the list would give it the arrow keys. */
void life_browser_row_stamp (LifeBrowserRow *self);

/* Once. One of the two is NULL. */
void life_browser_row_show (LifeBrowserRow *self, const LifePattern *pattern, const GError *error);
