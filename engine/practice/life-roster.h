#pragma once

#include "engine/practice/life-submission.h"

/* Tells from the paths of submissions whose they are. Gives them names and titles, sorts them, and
 * excuses the tests and other files that only go with a student's solution. */
void life_roster_arrange (GPtrArray *submissions);
