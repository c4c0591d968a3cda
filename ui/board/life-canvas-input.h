#pragma once

#include "ui/board/life-canvas.h"

/* Makes a canvas, which has its editor, answer to mouse, touch and touchpad. */
void life_canvas_pointer_attach (LifeCanvas *canvas);

/* And to the keys that move and use the cell cursor. */
void life_canvas_keys_attach (LifeCanvas *canvas);
