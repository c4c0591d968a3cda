#include "ui/board/life-board-actions.h"
#include "ui/board/life-canvas-input.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

/* With Alt, an arrow goes this many times as far. */
#define STRIDE 10

static void
move_cursor (LifeCanvas *canvas, int dx, int dy, GdkModifierType state)
{
  LifeEditor *editor = life_canvas_get_editor (canvas);
  double cells = MAX (1, 1 / life_canvas_get_viewport (canvas)->cell_size);
  gint64 step = (gint64) MIN (cells * (state & GDK_ALT_MASK ? STRIDE : 1), LIFE_COORDINATE_MAX);

  life_canvas_fetch_cursor (canvas);

  LifePoint cell = life_editor_get_cursor (editor);

  cell = (LifePoint){ cell.x + dx * step, cell.y + dy * step };
  if (state & GDK_SHIFT_MASK && life_editor_get_ghost (editor) == NULL)
    life_editor_select_to (editor, cell);
  else
    life_editor_move_cursor (editor, cell);

  cell = life_editor_get_cursor (editor);
  life_canvas_reveal (canvas, life_rect_between (cell, cell));
}

static void
use_cursor (LifeCanvas *canvas, gboolean shift)
{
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
}

static gboolean
on_key_pressed (LifeCanvas *canvas, guint key, guint code, GdkModifierType state)
{
  int dx = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
           (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  int dy =
    (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);

  if (state & GDK_CONTROL_MASK)
    return GDK_EVENT_PROPAGATE;

  if (dx != 0 || dy != 0)
    move_cursor (canvas, dx, dy, state);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    use_cursor (canvas, (state & GDK_SHIFT_MASK) != 0);
  else
    return GDK_EVENT_PROPAGATE;

  life_canvas_set_cursor_look (canvas, LIFE_CURSOR_KEYBOARD);
  return GDK_EVENT_STOP;
}

void
life_canvas_keys_attach (LifeCanvas *canvas)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), canvas);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);
}
