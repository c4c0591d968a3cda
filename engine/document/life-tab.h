#pragma once

#include "engine/document/life-saver.h"
#include "engine/editor/life-placer.h"
#include "engine/simulation/observers/life-population-log.h"

/* What a tab comes back with. It owns its fields. */
typedef struct
{
  LifeSnapshot *snapshot;
  GHashTable *choices; /* from "camera", "strategy", "speed" and "step-size" to a string */
  gboolean is_preview;
} LifeTabState;

/* Takes snapshot. */
LifeTabState *life_tab_state_new (LifeSnapshot *snapshot);
void life_tab_state_free (LifeTabState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeTabState, life_tab_state_free)

/* A document with all that lasts while it is out of sight, and no widget. For the main thread only.
 *
 * Property: "preview", which holds until it is edited or kept. The next pattern that is browsed
 * takes the place of a preview.
 *
 * Signals:
 *   changed ()   something that life_tab_capture() records has changed */
#define LIFE_TYPE_TAB (life_tab_get_type ())
G_DECLARE_FINAL_TYPE (LifeTab, life_tab, LIFE, TAB, GObject)

LifeTab *life_tab_new (const LifeTabState *state);
LifeTabState *life_tab_capture (LifeTab *self);

LifeDocument *life_tab_get_document (LifeTab *self);
LifeSimulation *life_tab_get_simulation (LifeTab *self);
LifeSaver *life_tab_get_saver (LifeTab *self);
LifeEditor *life_tab_get_editor (LifeTab *self);
LifePlacer *life_tab_get_placer (LifeTab *self);

/* It is up to date before anybody else hears of a new board. */
const LifePopulationLog *life_tab_get_population_log (LifeTab *self);

/* The camera's place, or NULL to fit the pattern. */
const char *life_tab_get_place (LifeTab *self);
void life_tab_set_place (LifeTab *self, const char *place);

/* What tells the untitled tabs of a window apart. 0 for one that has a title. */
guint life_tab_get_number (LifeTab *self);
void life_tab_set_number (LifeTab *self, guint number);

/* Short enough to show. */
char *life_tab_dup_title (LifeTab *self);

gboolean life_tab_is_preview (LifeTab *self);
void life_tab_set_preview (LifeTab *self, gboolean is_preview);

/* Whether it is as New made it. */
gboolean life_tab_is_blank (LifeTab *self);

/* Whether something that was asked of its document is still under way. */
gboolean life_tab_is_busy (LifeTab *self);
