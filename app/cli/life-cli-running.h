#pragma once

#include "app/cli/life-cli.h"
#include "engine/api/life.h"

/* Running a board goes through the installed interface, so that is used every day. */

/* A run of the input. Both use the strategy and the limits that were asked for. */
LfRun *life_cli_load_run (const LifeOptions *options, GError **error);

LifeBoard *life_cli_advance (const LifeOptions *options,
                             LifeBoard *board,
                             guint64 generations,
                             GError **error);
