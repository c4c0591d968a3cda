#pragma once

#include "engine/formats/finder/life-finding.h"
#include "engine/formats/life-reader.h"

/* Reads the board that was found in the reader's text, and keeps what surrounds it as notes. Gives
 * the format that is nearest to it. */
const LifeFormat *life_finding_read (const LifeFinding *self, LifeReader *reader);

/* What it is read as, for a message. */
const char *life_finding_get_label (const LifeFinding *self);
