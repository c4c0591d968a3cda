#pragma once

#include "engine/document/life-document.h"

#include <adwaita.h>

/* The inputs, bookmarks and library. A click loads an entry into the document, and the entry that
 * the document came from is shown as selected.
 *
 * Signals:
 *   chosen ()             an entry has been loaded
 *   stamp (LifeBoard *)   asks for these cells to be stamped onto the board */
#define LIFE_TYPE_SIDEBAR (life_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LifeSidebar, life_sidebar, LIFE, SIDEBAR, AdwBin)

/* Adds to the window's actions "bookmark" and "search", and with an entry's id "load-pattern",
 * "stamp-pattern" and "restore-bookmark". */
GtkWidget *life_sidebar_new (LifeDocument *document, GActionMap *actions);
