#pragma once

#include "engine/practice/life-watch.h"
#include "engine/walkthrough/trace/life-trace.h"

/* A watch as a trace for the stage. A step is a count, or what one line did while the variables
 * stayed the same, up to a write. */
typedef struct _LifeReplay LifeReplay;

/* As life_watch_new(). */
LifeReplay *life_replay_record (const LifeSolution *solution,
                                const LifeValues *board,
                                LifeProgress *progress,
                                GError **error);
void life_replay_free (LifeReplay *self);

/* Valid as long as the replay. */
LifeTrace *life_replay_get_trace (LifeReplay *self);
/* Counted from 1, and 0 for none. */
guint life_replay_get_line (LifeReplay *self, guint step);
/* The step of life_watch_find_fault(), or else 0. */
guint life_replay_find_fault (LifeReplay *self);

char *life_replay_describe (LifeReplay *self, guint step);
/* The count for the cell that the step deals with, beside the true one. Like the next, it may be
 * empty. */
char *life_replay_describe_count (LifeReplay *self, guint step);
const char *life_replay_get_variables (LifeReplay *self, guint step);

/* A cell of a solution's board, in which anything but 0 and 1 is a marker. */
LifeSlot life_slot_for_value (int value, gboolean was_alive);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeReplay, life_replay_free)
