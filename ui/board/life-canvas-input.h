#pragma once

#include "ui/board/life-canvas.h"
#include "ui/common/life-keys.h"

/* Makes a canvas, which has its editor, answer to mouse, touch and touchpad. */
void life_canvas_pointer_attach (LifeCanvas *canvas);

/* Makes it take drops of a LifeBoard. */
void life_canvas_drop_attach (LifeCanvas *canvas);

/* The keys that move and use its cell cursor. */
extern const LifeKey life_canvas_keys[];
