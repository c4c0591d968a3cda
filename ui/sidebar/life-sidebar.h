#pragma once

#include "engine/document/life-tabs.h"

#include <adwaita.h>

/* The Board view's sidebar: the bookmarks and the library, or a folder. A click previews an entry,
 * and the entry that the selected tab came from is shown as selected.
 *
 * Signals:
 *   changed ()            something that life_sidebar_capture() records has changed
 *   chosen ()             the user is done choosing
 *   stamp (LifeBoard *)   asks for these cells to be stamped onto the board */
#define LIFE_TYPE_SIDEBAR (life_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LifeSidebar, life_sidebar, LIFE, SIDEBAR, AdwBin)

/* Adds to actions "sidebar-page", and with an entry's id "load-pattern", "stamp-pattern",
 * "remove-bookmark" and "restore-bookmark". The last takes several too, with spaces between. */
LifeSidebar *life_sidebar_new (LifeTabs *tabs, GActionMap *actions);

/* Puts the cursor into the search field. */
void life_sidebar_search (LifeSidebar *self);

/* Shows the patterns in a folder or a ZIP archive. */
void life_sidebar_browse (LifeSidebar *self, GFile *place);

/* To and from the choices of a LifeWindowState. */
void life_sidebar_capture (LifeSidebar *self, GHashTable *choices);
void life_sidebar_restore (LifeSidebar *self, GHashTable *choices);
