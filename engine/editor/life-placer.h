#pragma once

#include "engine/editor/life-editor.h"
#include "engine/search/life-placement-search.h"

/* Searches the placements of an editor's selection in the background, and lays it in any of them.
 * For the main thread only.
 *
 * Signals:
 *   changed ()        any of what follows has
 *   failed (GError) */
#define LIFE_TYPE_PLACER (life_placer_get_type ())
G_DECLARE_FINAL_TYPE (LifePlacer, life_placer, LIFE, PLACER, GObject)

LifePlacer *life_placer_new (LifeEditor *editor);
LifeEditor *life_placer_get_editor (LifePlacer *self);

/* Pauses, and takes its turn after the edits that have been asked for. */
void life_placer_start (LifePlacer *self, guint within);
/* What has been found stays. */
void life_placer_stop (LifePlacer *self);

/* NULL unless it is searching. */
LifeProgress *life_placer_get_progress (LifePlacer *self);

/* The LifeReactions so far, borrowed. NULL before a search, and whenever the board under the piece
 * is not the one that was searched. Undo brings them back with that board. */
GPtrArray *life_placer_get_reactions (LifePlacer *self);

/* As one undo step. */
void life_placer_lay (LifePlacer *self, const LifePlacement *placement);

/* Whether that is how the present board was made. */
gboolean life_placer_has_laid (LifePlacer *self, const LifePlacement *placement);
