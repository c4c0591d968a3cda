#pragma once

#include "engine/practice/life-verdict.h"

/* Both block, and may run on any thread. They fail only if the solution could not be tried, or is
 * cancelled. */

/* Tries a solution on all boards of its challenge. Measures the space of a right one; of a wrong
 * one it names the mistakes, and shrinks a board that shows them. */
LifeVerdict *
life_check_solution (const LifeSolution *solution, LifeProgress *progress, GError **error);

/* Only tries it on one board, which is too little to name a mistake by. */
LifeVerdict *life_check_case (const LifeSolution *solution,
                              LifeCase one,
                              LifeProgress *progress,
                              GError **error);
