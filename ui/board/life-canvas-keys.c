#include "ui/board/life-canvas-input.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

/* With Alt, an arrow goes this many times as far. */
#define STRIDE 10

/* By single cells at any zoom, since it is the exact place that decides a collision. */
static gboolean
nudge (LifeCanvas *canvas, LifePoint way, gint64 step)
{
  LifeEditor *editor = life_canvas_get_editor (canvas);

  life_editor_change_piece (editor,
                            (LifePieceChange){ LIFE_PIECE_MOVE, { way.x * step, way.y * step } });
  life_canvas_keep_in_sight (canvas, life_editor_get_selection (editor));
  return TRUE;
}

static gboolean
move_cursor (GtkWidget *widget, guint key, GdkModifierType state)
{
  LifeCanvas *canvas = LIFE_CANVAS (widget);
  LifePoint way = life_key_get_direction (key);
  LifeEditor *editor = life_canvas_get_editor (canvas);
  double cells = MAX (1, 1 / life_canvas_get_viewport (canvas)->cell_size);
  gint64 step = (gint64) MIN (cells * (state & GDK_ALT_MASK ? STRIDE : 1), LIFE_COORDINATE_MAX);

  if (!(state & GDK_SHIFT_MASK) && life_editor_get_ghost (editor) == NULL &&
      !life_rect_is_empty (life_editor_get_selection (editor)))
    return nudge (canvas, way, state & GDK_ALT_MASK ? STRIDE : 1);

  life_canvas_fetch_cursor (canvas);

  LifePoint cell = life_editor_get_cursor (editor);

  cell = (LifePoint){ cell.x + way.x * step, cell.y + way.y * step };
  if (state & GDK_SHIFT_MASK && life_editor_get_ghost (editor) == NULL)
    life_editor_select_to (editor, cell);
  else
    life_editor_move_cursor (editor, cell);

  cell = life_editor_get_cursor (editor);
  const LifeGhost *ghost = life_editor_get_ghost (editor);
  LifeRect sight = life_viewport_get_area (life_canvas_get_viewport (canvas));
  gboolean fits = ghost != NULL && ghost->piece.area.width < sight.width &&
                  ghost->piece.area.height < sight.height;

  life_canvas_reveal (canvas, fits ? ghost->piece.area : life_rect_between (cell, cell));
  life_canvas_set_cursor_look (canvas, LIFE_CURSOR_KEYBOARD);
  return TRUE;
}

static gboolean
use_cursor (GtkWidget *widget, guint key, GdkModifierType state)
{
  LifeCanvas *canvas = LIFE_CANVAS (widget);
  gboolean shift = (state & GDK_SHIFT_MASK) != 0;
  LifeTool tool = life_canvas_get_tool (canvas);
  gboolean draws = tool != LIFE_TOOL_ERASE;
  LifeEditor *editor = life_canvas_get_editor (canvas);

  life_canvas_fetch_cursor (canvas);
  if (life_editor_get_ghost (editor) != NULL)
    life_editor_place (editor, shift);
  else if (!life_rect_is_empty (life_editor_get_selection (editor)))
    life_editor_select (editor, (LifeRect){ 0 });
  else if (tool == LIFE_TOOL_EXPLAIN)
    gtk_widget_activate_action (GTK_WIDGET (canvas), "win.explain-cell", NULL);
  else if (tool == LIFE_TOOL_SELECT)
    life_canvas_pick (canvas);
  else if (tool == LIFE_TOOL_MOVE)
    gtk_widget_error_bell (widget);
  else if (!shift && draws)
    life_editor_toggle (editor);
  else if (!shift)
    life_editor_erase (editor);
  else if (!life_editor_draw_line (editor, draws))
    life_notify (GTK_WIDGET (canvas), _ ("The last drawn cell is too far away for a line"));
  life_canvas_set_cursor_look (canvas, LIFE_CURSOR_KEYBOARD);
  return TRUE;
}

#define ARROWS(with) with "Left " with "Right " with "Up " with "Down"
#define PAD_ARROWS(with) ARROWS (with "KP_")

const LifeKey life_canvas_keys[] = {
  { N_ ("Cell Cursor") },
  { N_ ("Move the cursor, or nudge the selection"), ARROWS ("") " | " PAD_ARROWS (""),
    .func = move_cursor },
  { N_ ("Move by ten cells"), ARROWS ("<Alt>") " | " PAD_ARROWS ("<Alt>"), .func = move_cursor },
  { N_ ("Extend the selection"), ARROWS ("<Shift>") " | " ARROWS ("<Shift><Alt>"),
    .func = move_cursor },
  { N_ ("Toggle the cell, select its object, or put down what is held"), "Return | KP_Enter",
    .func = use_cursor },
  { N_ ("Draw a line to the cursor"), "<Shift>Return | <Shift>KP_Enter", .func = use_cursor },
  { NULL },
};
