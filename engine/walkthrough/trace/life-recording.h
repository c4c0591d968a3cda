#pragma once

#include "engine/walkthrough/trace/life-trace.h"

/* What a lesson's record function may do to its trace. All of it goes into the step under way. */

/* Panes come in the order declared. The board is there from the start. */
void life_recording_add_pane (LifeTrace *self, LifeRect area);
guint life_recording_add_item (LifeTrace *self, guint pane, LifeItem item);

LifeSlot life_recording_get (LifeTrace *self, guint pane, LifePoint at);
void life_recording_set (LifeTrace *self, guint pane, LifePoint at, LifeSlot slot);
void life_recording_fill (LifeTrace *self, guint pane, LifeRect area, LifeSlot slot);
void life_recording_fade (LifeTrace *self, guint pane);
void life_recording_add_ring (LifeTrace *self, LifeRing ring);

LifeStep *life_recording_get_step (LifeTrace *self);
void life_recording_set_cell (LifeTrace *self, LifePoint cell);
void life_recording_set_fate (LifeTrace *self, LifeFate fate);
/* Begins the next, which keeps the pass and the counters. The line is the tag, unless it is set. */
void life_recording_end_step (LifeTrace *self, const char *tag);

/* A cell of the result, with a mark if it has changed. */
LifeSlot life_slot_for_fate (LifeFate fate, LifeDigits digits);
