#pragma once

#include "engine/bookmarks/life-bookmark.h"

#include <gtk/gtk.h>

/* The menu at the end of a bookmark's row, and the popover in which it is renamed. */
#define LIFE_TYPE_BOOKMARK_BUTTON (life_bookmark_button_get_type ())
G_DECLARE_FINAL_TYPE (LifeBookmarkButton, life_bookmark_button, LIFE, BOOKMARK_BUTTON, GtkWidget)

GtkWidget *life_bookmark_button_new (LifeBookmark *bookmark);

/* Binds F2, Delete, the menu key and the right button on row. */
void life_bookmark_button_serve (LifeBookmarkButton *self, GtkWidget *row);
