#pragma once

#include "engine/base/life-span.h"
#include "engine/formats/life-format.h"

/* Reads decoded text. With format NULL, a text that is plainly in one of the formats is read as
 * that, and in any other the board is found first. rule, unless NULL, replaces the text's own. */
LifePattern *life_read_board (LifeSpan text,
                              const LifeFormat *format,
                              const LifeRule *rule,
                              LifeProgress *progress,
                              GError **error);
