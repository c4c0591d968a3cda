#pragma once

#include "engine/formats/finder/life-finding.h"
#include "engine/formats/life-reader.h"

/* Draws a grid, a sheet or a drawing, and fails at its first mistake. */
void life_finding_read_rows (const LifeFinding *self, LifeReader *reader);

/* Fails for a lone row in the text before or after the others. It shows that the lines between are
 * mistakes, and not where the board ends. */
void life_finding_check_strays (const LifeFinding *self,
                                LifeReader *reader,
                                LifeSpan before,
                                LifeSpan after);
