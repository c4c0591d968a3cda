#pragma once

#include "app/cli/life-cli.h"

/* The input, whatever it holds. */
GInputStream *life_cli_open (const LifeOptions *options, GError **error);
/* Reads the input, and applies --input-format, --rule, --edges and --size. */
LifePattern *life_cli_load (const LifeOptions *options, GError **error);

/* For what runs no History rule. Says that marks are dropped, and drops them unless there are
 * boundary cells, which change the future. */
void life_cli_drop_marks (const LifeOptions *options, LifePattern *pattern);

/* Whether the output, which may be NULL, is the input's own file. */
gboolean life_cli_is_same_file (const char *input, const char *output);
/* Fails with a sentence on what writing over the input would lose. */
gboolean life_cli_keep_input (const LifeOptions *options, const char *loss, GError **error);

/* For a report on long work, which is not to be lost at its end: fails if --output cannot be
 * written, or would pass for a pattern. */
gboolean life_cli_check_output (const LifeOptions *options, GError **error);

/* Writes to the --output file, all or nothing, or else to standard output. */
gboolean
life_cli_write (const LifeOptions *options, LifeWriteFunc write, gpointer data, GError **error);
gboolean life_cli_print (const LifeOptions *options, const char *text, GError **error);
