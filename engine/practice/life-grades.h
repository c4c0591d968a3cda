#pragma once

#include "engine/practice/life-submission.h"

/* What a teacher keeps of submissions that have been checked. */

/* A table for a spreadsheet, which takes none of its texts for a formula. */
char *life_grades_to_csv (const GPtrArray *submissions);

/* Writes a text for each into folder, which is made if need be. It replaces no file that
 * has another text, and blocks. */
gboolean life_grades_write_feedback (const GPtrArray *submissions,
                                     GFile *folder,
                                     LifeProgress *progress,
                                     GError **error);
