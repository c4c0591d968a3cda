#pragma once

#include "ui/board/life-canvas.h"

/* The field of the Text tool. What is typed there shows on a canvas as a ghost, and once that is
 * placed, the tool is Draw again. */
#define LIFE_TYPE_TEXT_BAR (life_text_bar_get_type ())
G_DECLARE_FINAL_TYPE (LifeTextBar, life_text_bar, LIFE, TEXT_BAR, GtkBox)

/* It starts out closed, and must not outlive canvas. */
GtkWidget *life_text_bar_new (LifeCanvas *canvas);

/* Opening takes the focus and offers the last words again. Closing drops the ghost. */
void life_text_bar_set_open (LifeTextBar *self, gboolean is_open);
