#pragma once

#include "engine/document/life-snapshot.h"
#include "engine/simulation/life-simulation.h"

/* A simulation with what belongs to a file: name, author, comments, and whether it is saved.
 * For the main thread only.
 *
 * Read-only properties: "title", "modified", "file", and "source", which names the sidebar entry
 * that the board came from (NULL if none). Undoing a load brings all of them back. The signal
 * "changed" follows every change of the present snapshot, its board included. */
#define LIFE_TYPE_DOCUMENT (life_document_get_type ())
G_DECLARE_FINAL_TYPE (LifeDocument, life_document, LIFE, DOCUMENT, GObject)

/* source may be NULL. */
LifeDocument *life_document_new (const LifePattern *pattern, const char *source);

LifeSimulation *life_document_get_simulation (LifeDocument *self);

/* Replaces the board with one from the sidebar. It never needs a prompt, since it can be undone. */
void life_document_load (LifeDocument *self, const LifePattern *pattern, const char *source);

/* A copy of the present board with its name, author and comments, fit to hand to a worker. */
LifePattern *life_document_dup_pattern (LifeDocument *self);

/* Each may be NULL. Changing them makes the document unsaved. */
void life_document_set_details (LifeDocument *self,
                                const char *name,
                                const char *author,
                                const char *comments);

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

/* Makes the newest of those the present one again. FALSE if there is none. */
gboolean life_document_recall_displaced (LifeDocument *self);

/* Whether it has no file, and nothing in it has been edited. */
gboolean life_document_is_untouched (LifeDocument *self);

/* Which state a save has begun from, since editing may go on while it is written. */
typedef struct
{
  guint64 origin;
  guint64 edition;
  guint details;
} LifeRevision;

LifeRevision life_document_get_revision (LifeDocument *self);

/* Notes that saved, in its format, is now in file. If the format could not hold its rule or edges,
 * the work still counts as unsaved. */
void life_document_mark_saved (LifeDocument *self,
                               LifeRevision revision,
                               const LifePattern *saved,
                               GFile *file);
