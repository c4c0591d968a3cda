#pragma once

#include "engine/document/life-snapshot.h"

/* The name, author, comments and source that a snapshot lost when an edit made it another pattern.
 * Undo gives them back, and redo takes them again. A zeroed one is empty. */
typedef struct
{
  /*< private >*/
  GArray *drops;
  guint n_in_force;
  guint64 newest_edition;
} LifeDroppedNotes;

void life_dropped_notes_clear (LifeDroppedNotes *self);

/* Takes them from snapshot, for this edition of its board and those that follow from it. */
void life_dropped_notes_take (LifeDroppedNotes *self, LifeSnapshot *snapshot, guint64 edition);

/* To be told of each edition that comes on show. TRUE if snapshot has changed. */
gboolean
life_dropped_notes_follow (LifeDroppedNotes *self, LifeSnapshot *snapshot, guint64 edition);
