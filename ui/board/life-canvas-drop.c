/* A pattern that is dragged over the canvas shows as a ghost, and is placed where it is dropped. */

#include "ui/board/life-board-actions.h"
#include "ui/board/life-canvas-input.h"

static void
point_at (LifeCanvas *canvas, double x, double y)
{
  life_editor_move_cursor (life_canvas_get_editor (canvas),
                           life_viewport_get_cell (life_canvas_get_viewport (canvas), x, y));
}

static GdkDragAction
on_motion (LifeCanvas *canvas, double x, double y, GtkDropTarget *target)
{
  LifeEditor *editor = life_canvas_get_editor (canvas);
  const GValue *value = gtk_drop_target_get_value (target);

  point_at (canvas, x, y);
  if (value != NULL && life_editor_get_ghost (editor) == NULL &&
      life_board_count_cells (g_value_get_boxed (value)) > 0)
    life_editor_stamp (editor, g_value_get_boxed (value));
  return GDK_ACTION_COPY;
}

static void
drop_ghost (LifeCanvas *canvas)
{
  if (life_editor_get_ghost (life_canvas_get_editor (canvas)) != NULL)
    life_editor_cancel (life_canvas_get_editor (canvas));
}

static GdkDragAction
on_enter (LifeCanvas *canvas, double x, double y, GtkDropTarget *target)
{
  drop_ghost (canvas);
  return on_motion (canvas, x, y, target);
}

static gboolean
on_drop (LifeCanvas *canvas, const GValue *value, double x, double y)
{
  point_at (canvas, x, y);
  life_board_actions_stamp (canvas, g_value_get_boxed (value));
  if (life_editor_get_ghost (life_canvas_get_editor (canvas)) != NULL)
    life_editor_place (life_canvas_get_editor (canvas), FALSE);
  return TRUE;
}

void
life_canvas_drop_attach (LifeCanvas *canvas)
{
  GtkDropTarget *target = gtk_drop_target_new (LIFE_TYPE_BOARD, GDK_ACTION_COPY);

  gtk_drop_target_set_preload (target, TRUE);
  g_signal_connect_swapped (target, "enter", G_CALLBACK (on_enter), canvas);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_motion), canvas);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (drop_ghost), canvas);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), canvas);
  gtk_widget_add_controller (GTK_WIDGET (canvas), GTK_EVENT_CONTROLLER (target));
}
