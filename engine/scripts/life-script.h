#pragma once

#include "engine/base/life-progress.h"
#include "engine/formats/life-pattern.h"

/* What a script has printed. */
typedef struct
{
  char *text;           /* NULL if it has not run */
  LifePattern *pattern; /* the first in that, or NULL */
} LifeScriptOutput;

void life_script_output_clear (LifeScriptOutput *self);

/* Whether there is a pattern, and nothing else to read. */
gboolean life_script_output_is_pattern (const LifeScriptOutput *self);

/* Runs a program with the user's rights, in its own folder, with the board as RLE on its standard
 * input. environment may be NULL for Life's own. A percentage on standard error is its progress.
 *
 * It blocks. A failure's message ends in the program's last words. After a cancel, which is an
 * interrupt at first, output has what was printed until then. output must be zeroed. */
gboolean life_script_run (const char *path,
                          const char *const *environment,
                          LifeBoard *board,
                          LifeScriptOutput *output,
                          LifeProgress *progress,
                          GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeScriptOutput, life_script_output_clear)
