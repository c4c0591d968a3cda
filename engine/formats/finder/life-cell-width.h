#pragma once

#include "engine/formats/finder/life-finding.h"

/* Characters are twice as high as wide, so people draw a cell with two: "* * *" or "██". Sets
 * has_wide_cells and first_column if the rows were drawn that way. */
void life_finding_measure_cells (LifeFinding *self);
