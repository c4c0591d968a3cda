#pragma once

#include "engine/document/life-tabs.h"

/* Closes tabs once all that was asked of them is done, with one question for those that are
 * unsaved. None closes unless all of them do. For the main thread only.
 *
 * Signals:
 *   ask (GPtrArray of LifeTab)   these are unsaved, and one is selected; it waits for an answer
 *   window-closed ()             the window may go; only the discarded tabs have been removed
 *   cancelled ()                 also by a save that has failed, or has left a tab unsaved */
#define LIFE_TYPE_CLOSER (life_closer_get_type ())
G_DECLARE_FINAL_TYPE (LifeCloser, life_closer, LIFE, CLOSER, GObject)

LifeCloser *life_closer_new (LifeTabs *tabs);

/* These add to a request that is under way. */
void life_closer_close_tab (LifeCloser *self, LifeTab *tab);
void life_closer_close_window (LifeCloser *self);

/* Saves the tabs in kept, each selected in its turn, and discards the others that it asked about.
 * kept may be NULL. */
void life_closer_answer (LifeCloser *self, GPtrArray *kept);
void life_closer_cancel (LifeCloser *self);

/* While nobody is there to ask, as on quitting, every question of any tab counts as cancelled. */
void life_closer_set_unattended (LifeCloser *self, gboolean unattended);
