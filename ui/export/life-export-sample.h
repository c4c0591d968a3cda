#pragma once

#include "ui/paint/pictures/life-export.h"

/* The beginning of what an export would write, small enough to show. */
typedef struct
{
  GPtrArray *frames; /* of GdkTexture; empty for text */
  guint first_delay; /* these two in milliseconds */
  guint delay;
  char *text;    /* NULL for a picture */
  char *caption; /* on the size of the whole; may be NULL */
} LifeExportSample;

/* Fails where the export would be refused. Blocks; may run on any thread. */
LifeExportSample *
life_export_sample_new (const LifeExport *export, LifeProgress *progress, GError **error);
void life_export_sample_free (LifeExportSample *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeExportSample, life_export_sample_free)
