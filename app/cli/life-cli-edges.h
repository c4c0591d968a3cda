#pragma once

#include "app/cli/life-cli.h"

/* Gives the pattern the edges that --edges and --size ask for. It fails if that cuts cells off. */
gboolean life_cli_apply_edges (const LifeOptions *options, LifePattern *pattern, GError **error);
