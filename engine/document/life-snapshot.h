#pragma once

#include "engine/formats/life-format.h"

#include <gio/gio.h>

/* A document's pattern at one moment, with all that is known about it. */
typedef struct
{
  LifePattern *pattern; /* its board is the present one; its format is the file's */
  LifeBoard *start;     /* as last loaded or edited */
  LifeBoard *first;     /* the earliest that rewinding leads to; start if there is none before it */
  char *source;
  GFile *file;
  guint64 file_generation; /* of the pattern in the file */
  char *file_tag;          /* of the file as last read or written, or NULL if that is not known */
  gboolean file_has_edits; /* the user has saved work of their own in it */
  gboolean modified;
  LifeParts typed; /* what the user has set in Details */
  guint64 id;      /* the same in each snapshot of one pattern in a document */
} LifeSnapshot;

/* source and file may be NULL. The snapshot takes its own copies. */
LifeSnapshot *life_snapshot_new (const LifePattern *pattern, const char *source, GFile *file);

/* Loads a file. It blocks. */
LifeSnapshot *life_snapshot_read (GFile *file, LifeProgress *progress, GError **error);

LifeSnapshot *life_snapshot_copy (const LifeSnapshot *self);
void life_snapshot_free (LifeSnapshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSnapshot, life_snapshot_free)

/* Whether rewinding leads to a board from before the latest edit. */
gboolean life_snapshot_has_past (const LifeSnapshot *self);

/* The name of its file, or else of its pattern. */
char *life_snapshot_dup_title (const LifeSnapshot *self);

/* The tag that a snapshot would have if it were read from file now. It blocks. */
char *life_snapshot_read_tag (GFile *file, LifeProgress *progress, GError **error);
