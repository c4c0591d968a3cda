#pragma once

#include "engine/practice/life-verdict.h"

/* Tries a solution on all test boards, names its mistake, and shrinks a board that shows it.
 * Blocks, and may run on any thread. Fails only if the solution could not be tried, or is
 * cancelled. */
LifeVerdict *
life_check_solution (const LifeSolution *solution, LifeProgress *progress, GError **error);
