#pragma once

#include "app/cli/life-cli.h"

/* Writes a pattern as "run" does, in the format that the options name, or else as RLE. */
gboolean
life_cli_write_pattern (const LifeOptions *options, const LifePattern *pattern, GError **error);
