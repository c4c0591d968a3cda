#pragma once

#include "engine/board/life-board.h"

#include <gtk/gtk.h>

/* A small picture of a board, for a row of a scrolled list. It asks for its board only once it
 * has been scrolled into view. */
#define LIFE_TYPE_THUMBNAIL (life_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (LifeThumbnail, life_thumbnail, LIFE, THUMBNAIL, GtkDrawingArea)

/* Returns a new reference, or NULL for a blank picture. */
typedef LifeBoard *(*LifeBoardSource) (gpointer data);

GtkWidget *life_thumbnail_new (LifeBoardSource source, gpointer data);

/* A box that holds one, and beside it these texts. subtitle may be NULL. */
GtkWidget *life_thumbnail_new_with_texts (LifeBoardSource source,
                                          gpointer data,
                                          const char *title,
                                          const char *subtitle);

/* For a row that is used again. */
void life_thumbnail_set_source (LifeThumbnail *self, LifeBoardSource source, gpointer data);

/* For a source that has the board only later. */
void life_thumbnail_set_board (LifeThumbnail *self, LifeBoard *board);
