#pragma once

#include "engine/board/life-board.h"

/* The size of a font in cells. A capital is about three quarters as high. */
#define LIFE_LETTERING_SIZE_MIN 8
#define LIFE_LETTERING_SIZE_DEFAULT 14
#define LIFE_LETTERING_SIZE_MAX 64

/* With no more than this, lettering is quick enough for the main thread. */
#define LIFE_LETTERING_CHARACTERS_MAX 100

/* Plain text as the live cells of an unbounded board, in whatever fonts are installed. Refuses text
 * that is too long, has a character that no font has, or draws nothing. */
LifeBoard *life_lettering_draw (const char *text, int size, GError **error);
