#pragma once

#include "engine/walkthrough/life-walkthrough.h"

#include <adwaita.h>

/* The walked board as a matrix that can be typed over, with its rows and columns.
 *
 * Signals:
 *   done ()   Enter was pressed on a valid matrix */
#define LIFE_TYPE_BOARD_FIELD (life_board_field_get_type ())
G_DECLARE_FINAL_TYPE (LifeBoardField, life_board_field, LIFE, BOARD_FIELD, AdwBin)

void life_board_field_set_walkthrough (LifeBoardField *self, LifeWalkthrough *walkthrough);

/* Follows the board, and leaves what is being typed alone unless that has changed. */
void life_board_field_update (LifeBoardField *self);
