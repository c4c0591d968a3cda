#include "ui/board/life-board-actions.h"
#include "ui/board/life-canvas-input.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

/* With Alt, an arrow goes this many times as far. */
#define STRIDE 10

static gboolean
move_cursor (GtkWidget *widget, guint key, GdkModifierType state)
{
  LifeCanvas *canvas = LIFE_CANVAS (widget);
  LifePoint way = life_key_get_direction (key);
  LifeEditor *editor = life_canvas_get_editor (canvas);
  double cells = MAX (1, 1 / life_canvas_get_viewport (canvas)->cell_size);
  gint64 step = (gint64) MIN (cells * (state & GDK_ALT_MASK ? STRIDE : 1), LIFE_COORDINATE_MAX);

  life_canvas_fetch_cursor (canvas);

  LifePoint cell = life_editor_get_cursor (editor);

  cell = (LifePoint){ cell.x + way.x * step, cell.y + way.y * step };
  if (state & GDK_SHIFT_MASK && life_editor_get_ghost (editor) == NULL)
    life_editor_select_to (editor, cell);
  else
    life_editor_move_cursor (editor, cell);

  cell = life_editor_get_cursor (editor);
  life_canvas_reveal (canvas, life_rect_between (cell, cell));
  life_canvas_set_cursor_look (canvas, LIFE_CURSOR_KEYBOARD);
  return TRUE;
}

static gboolean
use_cursor (GtkWidget *widget, guint key, GdkModifierType state)
{
  LifeCanvas *canvas = LIFE_CANVAS (widget);
  gboolean shift = (state & GDK_SHIFT_MASK) != 0;
  LifeEditor *editor = life_canvas_get_editor (canvas);

  life_canvas_fetch_cursor (canvas);
  if (life_editor_get_ghost (editor) != NULL)
    life_board_actions_place_ghost (canvas, shift);
  else if (life_canvas_get_tool (canvas) == LIFE_TOOL_EXPLAIN)
    gtk_widget_activate_action (GTK_WIDGET (canvas), "win.explain-cell", NULL);
  else if (!shift)
    life_editor_toggle (editor);
  else if (!life_editor_draw_line (editor))
    life_notify (GTK_WIDGET (canvas), _ ("The last drawn cell is too far away for a line"));
  life_canvas_set_cursor_look (canvas, LIFE_CURSOR_KEYBOARD);
  return TRUE;
}

#define ARROWS(with) with "Left " with "Right " with "Up " with "Down"
#define PAD_ARROWS(with) ARROWS (with "KP_")

const LifeKey life_canvas_keys[] = {
  { N_ ("Cell Cursor") },
  { N_ ("Move the cursor"), ARROWS ("") " | " PAD_ARROWS (""), .func = move_cursor },
  { N_ ("Move by ten cells"), ARROWS ("<Alt>") " | " PAD_ARROWS ("<Alt>"), .func = move_cursor },
  { N_ ("Extend the selection"), ARROWS ("<Shift>") " | " ARROWS ("<Shift><Alt>"),
    .func = move_cursor },
  { N_ ("Toggle the cell, or place the ghost"), "Return | KP_Enter", .func = use_cursor },
  { N_ ("Draw a line to the cursor"), "<Shift>Return | <Shift>KP_Enter", .func = use_cursor },
  { NULL },
};
