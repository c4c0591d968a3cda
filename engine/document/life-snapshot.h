#pragma once

#include "engine/formats/life-pattern.h"

#include <gio/gio.h>

/* One pattern that a document holds or has held, with all that is known about it. */
typedef struct
{
  LifePattern *pattern; /* its board is the present one; its format is the file's */
  LifeBoard *start;     /* as last loaded or edited */
  char *source;
  GFile *file;
  guint64 file_generation; /* of the pattern in the file */
  gboolean modified;
} LifeSnapshot;

/* source and file may be NULL. The snapshot takes its own copies. */
LifeSnapshot *life_snapshot_new (const LifePattern *pattern, const char *source, GFile *file);
LifeSnapshot *life_snapshot_copy (const LifeSnapshot *self);
void life_snapshot_free (LifeSnapshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSnapshot, life_snapshot_free)

/* The name of its file, or else of its pattern. */
char *life_snapshot_dup_title (const LifeSnapshot *self);
