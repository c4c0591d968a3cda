#pragma once

#include "tests/support/life-test-window.h"
#include "ui/board/life-canvas.h"

/* The mouse on the Board view, by cells. */

LifeCanvas *life_test_get_canvas (void);
const LifeViewport *life_test_get_viewport (void);
LifeEditor *life_test_get_editor (void);
void life_test_point_at (gint64 x, gint64 y);
void life_test_press_cell (gint64 x, gint64 y, int button);
void life_test_click_cell (gint64 x, gint64 y, int button);

/* In one leap, as the fastest of drags. */
void life_test_drag_cells (gint64 x, gint64 y, gint64 to_x, gint64 to_y, int button);
guint64 life_test_get_population (GtkWindow *window);
guint64 life_test_get_generation (GtkWindow *window);
