#pragma once

#include "ui/export/life-export-dialog.h"
#include "ui/paint/pictures/life-export.h"

/* What has been chosen in the Export dialog. The strings are interned ids of LifeChoices. */
typedef struct
{
  const char *content; /* "board", "visible", "selection", or of a walkthrough "steps", "key",
                          "range", "step" or "worksheet" */
  const char *format;
  const char *cell_size;
  const char *slide_size;
  const char *theme;
  gboolean grid_lines;
  gboolean loops;
  gboolean follows;
  gboolean trails;
  gboolean closing_page;
  guint first_step; /* of a range */
  guint last_step;
  guint frames;
  guint generation_delay;
  guint step_delay; /* a slide has to be read, so it has a delay of its own */
} LifeExportChoices;

/* The choices as they were last left for this kind of subject, while the program has run. */
LifeExportChoices *life_export_choices_recall (const LifeExportSubject *subject);

gboolean life_export_choices_want_slides (const LifeExportChoices *self);
/* Whether that is several of them, and not a worksheet. */
gboolean life_export_choices_want_deck (const LifeExportChoices *self);

/* Whether a GIF of it can be one period long, and whether it can follow the pattern. */
gboolean life_export_subject_can_loop (const LifeExportSubject *subject);
gboolean life_export_subject_moves (const LifeExportSubject *subject);

/* Each gives what may be chosen, as a list of LifeChoice with the fallback first. */
GListModel *life_export_list_contents (const LifeExportSubject *subject);
GListModel *life_export_list_formats (const LifeExportChoices *choices);
GListModel *life_export_list_themes (const LifeExportChoices *choices);
GListModel *life_export_list_cell_sizes (void);
GListModel *life_export_list_slide_sizes (void);

LifeExport *life_export_choices_apply (const LifeExportChoices *self,
                                       const LifeExportSubject *subject);
