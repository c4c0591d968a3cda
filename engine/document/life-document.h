#pragma once

#include "engine/document/life-snapshot.h"
#include "engine/simulation/life-simulation.h"

/* A simulation with what belongs to a file: name, author, comments, and whether it is saved. Saved
 * means that the file holds the user's latest edit, which follows from what was last read or
 * written there. For the main thread only.
 *
 * Read-only properties: "title", "modified", "file", and "source", which names the sidebar entry
 * that the board came from (NULL if none). Undoing a load brings all of them back. The signal
 * "changed" follows every change of the present snapshot, its board included, "file-seen" every
 * look at the file that finds something new, and "displaced" a load that takes the place of unsaved
 * work. */
#define LIFE_TYPE_DOCUMENT (life_document_get_type ())
G_DECLARE_FINAL_TYPE (LifeDocument, life_document, LIFE, DOCUMENT, GObject)

/* source may be NULL. */
LifeDocument *life_document_new (const LifePattern *pattern, const char *source);

LifeSimulation *life_document_get_simulation (LifeDocument *self);

/* The simulation's. Loading and setting details take their turns in it. */
LifeQueue *life_document_get_queue (LifeDocument *self);

/* Replaces the board with one from the sidebar. It never needs a prompt, since it can be undone. */
void life_document_load (LifeDocument *self, const LifePattern *pattern, const char *source);

/* Shows the user's own board: the present one if it is that, or else the last, or else a blank. */
void life_document_load_own (LifeDocument *self);

/* After an edit that has made it another pattern: it loses the name, author and comments that it
 * came with, until that edit is undone. A board without a file does so whenever it is emptied. */
void life_document_drop_notes (LifeDocument *self);

/* A copy of the present board with its name, author and comments, fit to hand to a worker. */
LifePattern *life_document_dup_pattern (LifeDocument *self);

/* Takes the notes of details, and its board, which is the present one at any generation or
 * position. */
void life_document_set_details (LifeDocument *self, const LifePattern *details);

const char *life_document_get_title (LifeDocument *self);
const char *life_document_get_source (LifeDocument *self);
GFile *life_document_get_file (LifeDocument *self);
gboolean life_document_get_modified (LifeDocument *self);

LifeDocument *life_document_new_for_snapshot (const LifeSnapshot *snapshot);
void life_document_load_snapshot (LifeDocument *self, const LifeSnapshot *snapshot);

/* The present snapshot, valid until the next change. */
const LifeSnapshot *life_document_get_snapshot (LifeDocument *self);

/* The snapshots that were still unsaved when a load took their place, oldest first. Free the array;
 * the snapshots are valid until the next change. */
GPtrArray *life_document_list_displaced (LifeDocument *self);

/* Makes the newest of those the present one again. FALSE if there is none. This is for a
 * caller whose turn it is. */
gboolean life_document_recall_displaced (LifeDocument *self);

/* Whether it has no file, and nothing in it has been edited. */
gboolean life_document_is_untouched (LifeDocument *self);

/* Adds the snapshots that bring it back, and makes a document of them: NULL if there are none. */
void life_document_capture (LifeDocument *self, GPtrArray *snapshots);
LifeDocument *life_document_restore (GPtrArray *snapshots);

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
