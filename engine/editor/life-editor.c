#include "engine/editor/life-editor.h"

#include "engine/base/life-signal.h"
#include "engine/editor/life-editor-private.h"

enum
{
  PROP_PASTE_MODE = 1,
};

static const char *const paste_mode_ids[] = { "or", "xor", "replace" };

G_DEFINE_FINAL_TYPE (LifeEditor, life_editor, G_TYPE_OBJECT)

static LifePoint
corner_of (LifeRect area)
{
  return (LifePoint){ area.x, area.y };
}

static LifePoint
keep_within_edges (LifeEditor *self, LifePoint cell)
{
  return corner_of (
    life_rect_move_into (life_rect_between (cell, cell), life_editor_get_bounds (self)));
}

/* A quick edit is made at once, which spares a frame that shows the board without it. */
static void
submit (LifeEditor *self, const LifeEdit *edit, LifeRect selection_after)
{
  life_editor_prepare_edit (self);
  if (!life_rect_equal (selection_after, self->selection.area))
    life_editor_set_selection (self, selection_after);

  if (!life_editor_must_wait (self) && life_edit_is_quick (edit, self->board))
    {
      g_autoptr (LifeBoard) edited = life_edit_apply (edit, self->board, NULL, NULL);

      life_editor_commit (self, edited);
    }
  else
    life_editor_start_job (self, edit);
  life_editor_emit_changed (self);
}

static gboolean
have_same_states (LifeBoard *a, LifeBoard *b)
{
  LifeRule *rule = life_board_get_rule (a), *other = life_board_get_rule (b);

  return life_rule_get_n_states (rule) == life_rule_get_n_states (other) &&
         life_rule_get_state_kind (rule) == life_rule_get_state_kind (other);
}

static void
on_generation_changed (LifeEditor *self, LifeChange change)
{
  LifeBoard *board = life_simulation_get_board (self->simulation);

  /* A stroke that has not had its turn yet goes on, on the board that it has waited for. */
  if (!self->editing && self->stroke.base != NULL && !self->stroke.has_drawn)
    life_board_assign (&self->stroke.base, board);
  else if (!self->editing)
    life_editor_end_gesture (self);
  if (change == LIFE_CHANGE_LOAD)
    {
      life_selection_forget (&self->selection);
      life_selection_set (&self->selection, board, (LifeRect){ 0 });
      self->cursor = corner_of (life_rect_center (life_board_get_extent (board), 1, 1));
      self->last_drawn = self->cursor;
      self->anchored = FALSE;
      life_editor_drop_ghost (self);
    }
  else if (change == LIFE_CHANGE_EDIT && !self->editing)
    life_selection_recall (&self->selection, self->board, board);

  gboolean has_other_states = self->board == NULL || !have_same_states (self->board, board);

  life_board_assign (&self->board, board);
  if (has_other_states)
    self->pen = LIFE_STATE_ALIVE;
  life_ghost_set_rule (&self->ghost, life_board_get_rule (board));
  life_selection_follow (&self->selection, board,
                         life_simulation_get_present_edition (self->simulation));
  self->cursor = keep_within_edges (self, self->cursor);
  life_editor_emit_changed (self);
}

static void
life_editor_finalize (GObject *object)
{
  LifeEditor *self = LIFE_EDITOR (object);

  life_editor_end_stroke (self);
  life_editor_clear_ghost (self);
  life_selection_clear (&self->selection);
  g_clear_pointer (&self->board, life_board_unref);
  g_clear_object (&self->simulation);

  G_OBJECT_CLASS (life_editor_parent_class)->finalize (object);
}

static void
life_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, paste_mode_ids[LIFE_EDITOR (object)->paste_mode]);
}

static void
life_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeEditor *self = LIFE_EDITOR (object);

  for (guint mode = 0; mode < G_N_ELEMENTS (paste_mode_ids); mode++)
    if (g_strcmp0 (g_value_get_string (value), paste_mode_ids[mode]) == 0)
      self->paste_mode = mode;
  if (life_editor_get_floating (self) != NULL)
    life_editor_change_piece (self, (LifePieceChange){ LIFE_PIECE_KEEP });
}

static void
life_editor_class_init (LifeEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = life_editor_get_property;
  object_class->set_property = life_editor_set_property;
  object_class->finalize = life_editor_finalize;

  g_object_class_install_property (
    object_class, PROP_PASTE_MODE,
    g_param_spec_string ("paste-mode", NULL, NULL, "or",
                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_signal_new ("changed", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("ghost-held", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("ghost-dropped", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("cut", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE);
  g_signal_new ("placed", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_POINTER);
  g_signal_new ("refused", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_ERROR);
}

static void
life_editor_init (LifeEditor *self)
{
  life_selection_init (&self->selection);
}

LifeEditor *
life_editor_new (LifeSimulation *simulation)
{
  LifeEditor *self = g_object_new (LIFE_TYPE_EDITOR, NULL);

  self->simulation = g_object_ref (simulation);
  life_signal_follow (simulation, "generation-changed", on_generation_changed, self);
  life_signal_follow (life_simulation_get_queue (simulation), "emptied",
                      life_editor_draw_waiting_points, self);
  on_generation_changed (self, LIFE_CHANGE_LOAD);
  return self;
}

LifeSimulation *
life_editor_get_simulation (LifeEditor *self)
{
  return self->simulation;
}

LifeBoard *
life_editor_get_board (LifeEditor *self)
{
  return life_simulation_get_board (self->simulation);
}

LifePoint
life_editor_get_cursor (LifeEditor *self)
{
  return self->cursor;
}

void
life_editor_move_cursor (LifeEditor *self, LifePoint cell)
{
  self->cursor = keep_within_edges (self, cell);
  self->anchored = FALSE;
  if (self->stroke.base != NULL)
    life_editor_extend_stroke (self, cell);
  life_ghost_carry (&self->ghost, self->cursor);
  life_editor_emit_changed (self);
}

gboolean
life_editor_draw_line (LifeEditor *self, gboolean draws)
{
  if (life_cell_distance (self->last_drawn, self->cursor) > LIFE_SIDE_MAX)
    return FALSE;

  g_autoptr (GArray) path = life_path_new (self->last_drawn, self->cursor);

  self->last_drawn = self->cursor;
  submit (self,
          &(LifeEdit){ LIFE_EDIT_PATH, .path = path, .state = draws ? self->pen : LIFE_STATE_DEAD },
          self->selection.area);
  return TRUE;
}

void
life_editor_select_to (LifeEditor *self, LifePoint cell)
{
  if (!self->anchored)
    self->anchor = self->cursor;
  self->cursor = keep_within_edges (self, cell);
  life_editor_select (self, life_rect_between (self->anchor, self->cursor));
  self->anchored = TRUE;
}

void
life_editor_clear (LifeEditor *self)
{
  life_editor_drop_ghost (self);
  submit (self, &(LifeEdit){ LIFE_EDIT_CLEAR }, (LifeRect){ 0 });
}

void
life_editor_fill (
  LifeEditor *self, LifeRect area, double density, LifeSymmetryGroup symmetry, guint32 seed)
{
  submit (
    self,
    &(LifeEdit){ LIFE_EDIT_FILL, area, .density = density, .seed = seed, .symmetry = symmetry },
    self->selection.area);
}

void
life_editor_mark (LifeEditor *self, gboolean adds)
{
  LifeRect area =
    life_rect_is_empty (self->selection.area) ? LIFE_RECT_EVERYWHERE : self->selection.area;

  submit (self, &(LifeEdit){ adds ? LIFE_EDIT_MARK : LIFE_EDIT_UNMARK, area },
          self->selection.area);
}

gboolean
life_editor_cancel (LifeEditor *self)
{
  if (self->stroke.base != NULL)
    {
      g_array_set_size (self->stroke.path, 1);
      life_editor_commit (self, self->stroke.base);
      life_editor_end_stroke (self);
    }
  else if (self->ghost.cells != NULL)
    life_editor_drop_ghost (self);
  else if (!life_rect_is_empty (self->selection.area))
    life_editor_select (self, (LifeRect){ 0 });
  else
    return FALSE;

  life_editor_emit_changed (self);
  return TRUE;
}

LifeCount
life_editor_set_edges (LifeEditor *self, LifeEdges edges)
{
  LifeCount lost = life_board_count_outside (self->board, life_edges_get_bounds (edges));

  submit (self, &(LifeEdit){ LIFE_EDIT_EDGES, .edges = edges }, self->selection.area);
  return lost;
}

LifeCount
life_editor_set_rule (LifeEditor *self, LifeRule *rule, const LifeEdges *edges)
{
  LifeEdit edit = { LIFE_EDIT_RULE, .rule = rule };
  LifeCount lost =
    edges != NULL ? life_board_count_outside (self->board, life_edges_get_bounds (*edges)) : 0;

  if (edges != NULL)
    edit = (LifeEdit){ LIFE_EDIT_RULE_AND_EDGES, .rule = rule, .edges = *edges };
  submit (self, &edit, self->selection.area);
  return lost;
}
