#pragma once

#include "ui/paint/pictures/life-export.h"
#include "ui/paint/pictures/life-slides.h"

#include <gtk/gtk.h>

/* What the Export dialog's choices ask for, fit to hand to a worker. It owns the pattern and the
 * slides. Reference-counted, and not to be changed once shared. */
typedef struct
{
  LifeExport export;  /* slides heed its picture format, theme and delay */
  LifeSlides *slides; /* NULL to export the board */
  guint first_step;
  guint n_steps;
} LifeExportRequest;

/* slides may be NULL. The caller fills in the rest. */
LifeExportRequest *life_export_request_new (const LifePattern *pattern, LifeSlides *slides);
LifeExportRequest *life_export_request_ref (LifeExportRequest *self);
void life_export_request_unref (LifeExportRequest *self);

/* A file name from title, with the format's extension. */
char *life_export_request_suggest_name (const LifeExportRequest *self, const char *title);

/* Writes file in the background, and tells the user in window how it goes. */
void life_export_request_start (LifeExportRequest *self, GFile *file, GtkWindow *window);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeExportRequest, life_export_request_unref)
