#pragma once

#include "engine/document/life-snapshot.h"
#include "engine/simulation/life-simulation.h"

/* One pattern: a simulation with its name, author and comments, its file, and whether it is saved.
 * Saved means that the file holds the user's latest edit, which follows from what was last read or
 * written there. For the main thread only.
 *
 * Read-only properties: "title", which is notified for any of the notes, "modified", "file", and
 * "source", which names the sidebar entry that the board came from (NULL if none). The signal
 * "changed" follows every change of the snapshot, its board included, and "file-seen" every look
 * at the file that finds something new. */
#define LIFE_TYPE_DOCUMENT (life_document_get_type ())
G_DECLARE_FINAL_TYPE (LifeDocument, life_document, LIFE, DOCUMENT, GObject)

LifeDocument *life_document_new (const LifeSnapshot *snapshot);

LifeSimulation *life_document_get_simulation (LifeDocument *self);

/* The simulation's. Reloading and setting details take their turns in it. */
LifeQueue *life_document_get_queue (LifeDocument *self);

/* Whether it has never been edited, nor is about to be. */
gboolean life_document_is_untouched (LifeDocument *self);

/* Makes an untouched document that of another pattern, with a new history. */
void life_document_replace (LifeDocument *self, const LifeSnapshot *snapshot);

/* Takes what its own file holds now, as an edit that can be undone. */
void life_document_reload (LifeDocument *self, const LifeSnapshot *snapshot);

/* After an edit that has made it another pattern: it loses the name, author and comments that it
 * came with, until that edit is undone. A board without a file does so whenever it is emptied. */
void life_document_drop_notes (LifeDocument *self);

/* A copy of the present board with its name, author and comments, fit to hand to a worker. */
LifePattern *life_document_dup_pattern (LifeDocument *self);

/* Takes the notes of details, and its board, which is the present one at any generation or
 * position, as one undo step. */
void life_document_set_details (LifeDocument *self, const LifePattern *details);

const char *life_document_get_title (LifeDocument *self);
const char *life_document_get_source (LifeDocument *self);
GFile *life_document_get_file (LifeDocument *self);
gboolean life_document_get_modified (LifeDocument *self);

/* Valid until the next change. */
const LifeSnapshot *life_document_get_snapshot (LifeDocument *self);

/* A snapshot to store, from which it can be made again. */
LifeSnapshot *life_document_capture (LifeDocument *self);

/* Whether the board as last edited is in no file, whatever holds for the notes. */
gboolean life_document_has_unsaved_board (LifeDocument *self);

typedef enum
{
  LIFE_FILE_UNCHANGED, /* as far as is known */
  LIFE_FILE_CHANGED,
  LIFE_FILE_GONE,
} LifeFileState;

LifeFileState life_document_get_file_state (LifeDocument *self);

/* What a look at the file has found. */
void life_document_note_file_tag (LifeDocument *self, const char *tag);

/* For a caller whose turn it is: written, in its format, is now in file, which has this tag. */
void life_document_note_written (LifeDocument *self,
                                 const LifePattern *written,
                                 GFile *file,
                                 const char *tag);
