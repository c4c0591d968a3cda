#pragma once

#include "engine/practice/life-harness.h"
#include "engine/walkthrough/trace/life-trace.h"

/* What a Python solution read and wrote on one board, as a trace for the stage. A step is what one
 * line did, up to a write. */
typedef struct _LifeReplay LifeReplay;

#define LIFE_REPLAY_SIDE_MAX 25

/* Runs the solution, and so blocks. Fails if it could not be started or did not end. */
LifeReplay *life_replay_record (const char *source,
                                gboolean is_unconfined,
                                const LifeValues *board,
                                LifeProgress *progress,
                                GError **error);
void life_replay_free (LifeReplay *self);

/* Valid as long as the replay. */
LifeTrace *life_replay_get_trace (LifeReplay *self);
/* Counted from 1, and 0 for none. */
guint life_replay_get_line (LifeReplay *self, guint step);
/* The step that leads to the first write to a cell which ends up wrong, or else 0. */
guint life_replay_find_fault (LifeReplay *self);
char *life_replay_describe (LifeReplay *self, guint step);

/* A cell of a solution's board, in which anything but 0 and 1 is a marker. */
LifeSlot life_slot_for_value (int value, gboolean was_alive);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeReplay, life_replay_free)
