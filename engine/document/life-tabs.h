#pragma once

#include "engine/document/life-tab.h"

/* The tabs of a window, of which there is always one selected, and which of them a pattern goes to.
 * A tab that has been edited is never given another. For the main thread only.
 *
 * Signals:
 *   added (LifeTab), removed (LifeTab)   a new one comes last
 *   selected ()                          another tab is
 *   described ()                         that, or a property of its document has changed
 *   changed ()                           something that life_tabs_capture() records has changed
 *   emptied ()                           as for the queue of any of them */
#define LIFE_TYPE_TABS (life_tabs_get_type ())
G_DECLARE_FINAL_TYPE (LifeTabs, life_tabs, LIFE, TABS, GObject)

/* states holds a LifeTabState for each tab. With none, or with NULL, there is one blank tab. */
LifeTabs *life_tabs_new (GPtrArray *states, guint selected);

/* Adds a LifeTabState for each to states, and gives the position of the selected one. */
guint life_tabs_capture (LifeTabs *self, GPtrArray *states);

guint life_tabs_count (LifeTabs *self);
LifeTab *life_tabs_get (LifeTabs *self, guint position);
LifeTab *life_tabs_get_selected (LifeTabs *self);

/* That of the selected tab. */
LifeDocument *life_tabs_get_document (LifeTabs *self);

/* NULL if there is none. */
LifeTab *life_tabs_find_file (LifeTabs *self, GFile *file);

/* The tab that was selected is put away. */
void life_tabs_select (LifeTabs *self, LifeTab *tab);
void life_tabs_move (LifeTabs *self, LifeTab *tab, guint position);

/* These three select the tab that has the pattern. A file that is open already stays in its tab.
 * Opening and previewing use a blank tab if that is selected, and previewing first the preview. */
void life_tabs_add_blank (LifeTabs *self);
void life_tabs_open (LifeTabs *self, const LifeSnapshot *snapshot);
void life_tabs_preview (LifeTabs *self, const LifeSnapshot *snapshot);

/* Without asking, which is for a LifeCloser to do. The last few can be reopened, saved or not. */
void life_tabs_remove (LifeTabs *self, LifeTab *tab);
gboolean life_tabs_can_reopen (LifeTabs *self);
void life_tabs_reopen (LifeTabs *self);

gboolean life_tabs_are_busy (LifeTabs *self);
