#pragma once

#include "engine/document/life-document.h"
#include "engine/walkthrough/life-walkthrough.h"

#include <adwaita.h>

/* The inputs, bookmarks and library, or a folder. A click loads an entry into the document, and the
 * entry that the document came from is shown as selected.
 *
 * Signals:
 *   changed ()            something that life_sidebar_capture() records has changed
 *   chosen ()               an entry has been loaded, or a lesson started
 *   stamp (LifeBoard *)   asks for these cells to be stamped onto the board */
#define LIFE_TYPE_SIDEBAR (life_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LifeSidebar, life_sidebar, LIFE, SIDEBAR, AdwBin)

/* Adds to the window's actions "bookmark" and "sidebar-page", and with an entry's id
 * "load-pattern", "stamp-pattern", "remove-bookmark" and "restore-bookmark". The last takes several
 * too, with spaces between. */
GtkWidget *
life_sidebar_new (LifeDocument *document, LifeWalkthrough *walkthrough, GActionMap *actions);
void life_sidebar_bind_settings (LifeSidebar *self, GSettings *settings);

/* Puts the cursor into the search field. */
void life_sidebar_search (LifeSidebar *self);

/* Shows the patterns in a folder or a ZIP archive. */
void life_sidebar_browse (LifeSidebar *self, GFile *place);

/* To and from the choices of a LifeWindowState. */
void life_sidebar_capture (LifeSidebar *self, GHashTable *choices);
void life_sidebar_restore (LifeSidebar *self, GHashTable *choices);

/* Then the lessons take the place of the search and the library, except during a search. */
void life_sidebar_set_teaching (LifeSidebar *self, gboolean is_teaching);
