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
} LifeSheet;

/* source and file may be NULL. The sheet takes its own copies. */
LifeSheet *life_sheet_new (const LifePattern *pattern, const char *source, GFile *file);
LifeSheet *life_sheet_copy (const LifeSheet *self);
void life_sheet_free (LifeSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSheet, life_sheet_free)

/* The name of its file, or else of its pattern. */
char *life_sheet_dup_title (const LifeSheet *self);

/* The last part of a file's name, as UTF-8. It does no I/O. */
char *life_file_get_display_name (GFile *file);
