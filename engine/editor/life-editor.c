#include "engine/base/life-signal.h"
#include "engine/editor/life-editor-private.h"

/* Undo brings back the selection for this many edits. */
#define MEMORIES_MAX 32

typedef struct
{
  LifeBoard *board;
  LifeRect selection;
  LifeFloating *floating;
} Memory;

enum
{
  PROP_PASTE_MODE = 1,
};

static const char *const paste_mode_ids[] = { "or", "xor", "replace" };

static guint changed_signal;

G_DEFINE_FINAL_TYPE (LifeEditor, life_editor, G_TYPE_OBJECT)

void
life_editor_emit_changed (LifeEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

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

static void
memory_clear (gpointer data)
{
  Memory *memory = data;

  life_board_unref (memory->board);
  g_clear_pointer (&memory->floating, life_floating_unref);
}

static LifeFloating *
ref_floating (LifeFloating *floating)
{
  return floating != NULL ? g_rc_box_acquire (floating) : NULL;
}

static void
set_selection (LifeEditor *self, LifeRect area)
{
  g_clear_pointer (&self->floating, life_floating_unref);
  self->selection = life_rect_intersect (area, life_editor_get_bounds (self));
  self->selection_id++;
  self->anchored = FALSE;
}

static void
remember_selection (LifeEditor *self)
{
  Memory memory = { life_board_ref (self->board), self->selection, ref_floating (self->floating) };

  g_array_prepend_val (self->memories, memory);
  g_array_set_size (self->memories, MIN (self->memories->len, MEMORIES_MAX));
}

/* Undo and redo return to the very board, so its address tells. */
static void
recall_selection (LifeEditor *self, LifeBoard *board)
{
  for (guint i = 0; i < self->memories->len; i++)
    if (g_array_index (self->memories, Memory, i).board == board)
      {
        LifeRect selection = g_array_index (self->memories, Memory, i).selection;
        LifeFloating *floating = ref_floating (g_array_index (self->memories, Memory, i).floating);

        g_array_remove_index (self->memories, i);
        remember_selection (self);
        g_clear_pointer (&self->floating, life_floating_unref);
        self->selection = selection;
        self->floating = floating;
        return;
      }
}

void
life_editor_commit (LifeEditor *self, LifeBoard *board)
{
  self->editing = TRUE;
  life_simulation_edit (self->simulation, board);
  self->editing = FALSE;
}

static LifeBoard *
run_job (LifeBoard *board, gpointer edit, LifeProgress *progress, GError **error)
{
  return life_edit_apply (edit, board, progress, error);
}

static void
job_free (gpointer data)
{
  g_autofree LifeEdit *edit = data;

  g_clear_pointer (&edit->path, g_array_unref);
}

static void
start_job (LifeEditor *self, const LifeEdit *edit)
{
  if (edit->path != NULL)
    g_array_ref (edit->path);
  life_simulation_edit_in_background (self->simulation, life_edit_get_label (edit), run_job,
                                      g_memdup2 (edit, sizeof *edit), job_free);
}

/* A lifted selection and a stroke both belong to the board that they began on. */
static void
let_go (LifeEditor *self)
{
  life_editor_end_stroke (self);
  if (self->backdrop != NULL)
    life_editor_drop_ghost (self);
}

void
life_editor_prepare_edit (LifeEditor *self)
{
  let_go (self);
  if (!life_rect_is_empty (self->selection) && !life_editor_must_wait (self))
    remember_selection (self);
}

/* A quick edit is made at once, which spares a frame that shows the board without it. */
static void
submit (LifeEditor *self, const LifeEdit *edit, LifeRect selection_after)
{
  life_editor_prepare_edit (self);
  if (!life_rect_equal (selection_after, self->selection))
    set_selection (self, selection_after);

  if (!life_editor_must_wait (self) && life_edit_is_quick (edit, self->board))
    {
      g_autoptr (LifeBoard) edited = life_edit_apply (edit, self->board, NULL, NULL);

      life_editor_commit (self, edited);
    }
  else
    start_job (self, edit);
  life_editor_emit_changed (self);
}

static gboolean
have_same_states (LifeBoard *a, LifeBoard *b)
{
  LifeRule rule = life_board_get_rule (a), other = life_board_get_rule (b);

  return life_rule_get_n_states (rule) == life_rule_get_n_states (other) &&
         life_rule_has (rule, LIFE_FEATURE_HISTORY) == life_rule_has (other, LIFE_FEATURE_HISTORY);
}

static void
on_generation_changed (LifeEditor *self, LifeChange change)
{
  LifeBoard *board = life_simulation_get_board (self->simulation);

  /* A stroke that has not had its turn yet goes on, on the board that it has waited for. */
  if (!self->editing && self->stroke.base != NULL && !self->stroke.has_drawn)
    life_board_assign (&self->stroke.base, board);
  else if (!self->editing)
    let_go (self);
  if (change == LIFE_CHANGE_LOAD)
    {
      g_array_set_size (self->memories, 0);
      g_clear_pointer (&self->floating, life_floating_unref);
      self->selection = (LifeRect){ 0 };
      self->selection_id++;
      self->cursor = corner_of (life_rect_center (life_board_get_extent (board), 1, 1));
      self->last_drawn = self->cursor;
      self->anchored = FALSE;
      life_editor_drop_ghost (self);
    }
  else if (change == LIFE_CHANGE_EDIT && !self->editing)
    recall_selection (self, board);

  gboolean has_other_states = self->board == NULL || !have_same_states (self->board, board);

  life_board_assign (&self->board, board);
  life_board_assign (&self->counted.board, NULL);
  if (has_other_states)
    self->pen = LIFE_STATE_ALIVE;
  if (self->held.cells != NULL &&
      !life_rule_equal (life_board_get_rule (self->ghost.cells), life_board_get_rule (board)))
    life_editor_show_ghost (self);
  self->selection = life_rect_intersect (self->selection, life_editor_get_bounds (self));
  self->cursor = keep_within_edges (self, self->cursor);
  life_editor_emit_changed (self);
}

static GArray *
new_path (LifePoint from, LifePoint to)
{
  LifePoint points[] = { from, to };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (LifePoint)), points, 2);
}

static gboolean
has_waiting_points (LifeEditor *self)
{
  return self->stroke.base != NULL && self->stroke.path->len > 1;
}

static void
draw_waiting_points (LifeEditor *self)
{
  LifeStroke *stroke = &self->stroke;

  if (!has_waiting_points (self) || life_editor_must_wait (self))
    return;

  LifeEdit edit = { LIFE_EDIT_PATH, .path = stroke->path, .state = stroke->state };
  g_autoptr (LifeBoard) drawn =
    life_edit_apply (&edit, stroke->straight ? stroke->base : self->board, NULL, NULL);

  g_array_remove_range (stroke->path, stroke->straight ? 1 : 0, stroke->path->len - 1);
  stroke->has_drawn = TRUE;
  life_editor_commit (self, drawn);
}

/* A stroke follows the pointer beyond the edges too, so that it does not smear along them. */
static void
extend_stroke (LifeEditor *self, LifePoint cell)
{
  GArray *path = self->stroke.path;

  self->last_drawn = cell;
  if (self->stroke.straight &&
      life_cell_distance (g_array_index (path, LifePoint, 0), cell) > LIFE_SIDE_MAX)
    return;

  if (self->stroke.straight)
    g_array_set_size (path, 1);
  g_array_append_val (path, cell);
  draw_waiting_points (self);
}

static void
life_editor_finalize (GObject *object)
{
  LifeEditor *self = LIFE_EDITOR (object);

  life_editor_end_stroke (self);
  life_editor_release_ghost (self);
  g_clear_pointer (&self->memories, g_array_unref);
  g_clear_pointer (&self->floating, life_floating_unref);
  g_clear_pointer (&self->counted.board, life_board_unref);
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
  if (life_editor_is_floating (self))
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

  changed_signal = g_signal_new ("changed", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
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
  self->memories = g_array_new (FALSE, FALSE, sizeof (Memory));
  g_array_set_clear_func (self->memories, memory_clear);
}

LifeEditor *
life_editor_new (LifeSimulation *simulation)
{
  LifeEditor *self = g_object_new (LIFE_TYPE_EDITOR, NULL);

  self->simulation = g_object_ref (simulation);
  life_signal_follow (simulation, "generation-changed", on_generation_changed, self);
  life_signal_follow (life_simulation_get_queue (simulation), "emptied", draw_waiting_points, self);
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

LifeBoard *
life_editor_get_backdrop (LifeEditor *self)
{
  return self->backdrop != NULL ? self->backdrop : self->board;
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
    extend_stroke (self, cell);
  if (self->held.cells != NULL)
    life_editor_carry_ghost (self);
  life_editor_emit_changed (self);
}

guint
life_editor_get_pen (LifeEditor *self)
{
  return self->pen;
}

void
life_editor_set_pen (LifeEditor *self, guint state)
{
  g_return_if_fail (state > 0 &&
                    state < life_rule_get_n_states (life_board_get_rule (self->board)));

  self->pen = state;
  life_editor_emit_changed (self);
}

gboolean
life_editor_is_on_drawn_cell (LifeEditor *self)
{
  return life_board_get_cell (self->board, self->cursor.x, self->cursor.y) == self->pen;
}

void
life_editor_begin_stroke (LifeEditor *self, gboolean draws, gboolean straight)
{
  life_editor_end_stroke (self);
  life_editor_drop_ghost (self);
  if (life_editor_is_floating (self))
    life_editor_select (self, (LifeRect){ 0 });
  life_simulation_begin_stroke (self->simulation);
  self->stroke = (LifeStroke){ life_board_ref (self->board), new_path (self->cursor, self->cursor),
                               .state = draws ? self->pen : LIFE_STATE_DEAD, .straight = straight };
  self->last_drawn = self->cursor;
  draw_waiting_points (self);
}

void
life_editor_end_stroke (LifeEditor *self)
{
  if (self->stroke.base == NULL)
    return;

  gboolean is_waiting = has_waiting_points (self);
  g_autoptr (GArray) path = g_steal_pointer (&self->stroke.path);

  g_clear_pointer (&self->stroke.base, life_board_unref);
  life_simulation_end_stroke (self->simulation);
  if (is_waiting)
    start_job (self, &(LifeEdit){ LIFE_EDIT_PATH, .path = path, .state = self->stroke.state });
}

void
life_editor_toggle (LifeEditor *self)
{
  life_editor_begin_stroke (self, !life_editor_is_on_drawn_cell (self), FALSE);
  life_editor_end_stroke (self);
}

gboolean
life_editor_draw_line (LifeEditor *self)
{
  if (life_cell_distance (self->last_drawn, self->cursor) > LIFE_SIDE_MAX)
    return FALSE;

  g_autoptr (GArray) path = new_path (self->last_drawn, self->cursor);

  self->last_drawn = self->cursor;
  submit (self, &(LifeEdit){ LIFE_EDIT_PATH, .path = path, .state = self->pen }, self->selection);
  return TRUE;
}

LifeRect
life_editor_get_selection (LifeEditor *self)
{
  return self->selection;
}

void
life_editor_select (LifeEditor *self, LifeRect area)
{
  life_editor_drop_ghost (self);
  set_selection (self, area);
  life_editor_emit_changed (self);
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
life_editor_fill (LifeEditor *self, LifeRect area, double density, guint32 seed)
{
  submit (self, &(LifeEdit){ LIFE_EDIT_FILL, area, .density = density, .seed = seed },
          self->selection);
}

LifeCount
life_count_outside (LifeBoard *board, LifeRect area)
{
  g_autoptr (LifeBoard) inside = life_board_crop (board, area);

  return life_board_count_cells (board) - life_board_count_cells (inside);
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
  else if (self->held.cells != NULL)
    life_editor_drop_ghost (self);
  else if (!life_rect_is_empty (self->selection))
    life_editor_select (self, (LifeRect){ 0 });
  else
    return FALSE;

  life_editor_emit_changed (self);
  return TRUE;
}

LifeCount
life_editor_set_edges (LifeEditor *self, LifeEdges edges)
{
  LifeCount lost = life_count_outside (self->board, life_edges_get_bounds (edges));

  submit (self, &(LifeEdit){ LIFE_EDIT_EDGES, .edges = edges }, self->selection);
  return lost;
}

LifeCount
life_editor_set_rule (LifeEditor *self, LifeRule rule, const LifeEdges *edges)
{
  LifeEdit edit = { LIFE_EDIT_RULE, .rule = rule };
  LifeCount lost =
    edges != NULL ? life_count_outside (self->board, life_edges_get_bounds (*edges)) : 0;

  if (edges != NULL)
    edit = (LifeEdit){ LIFE_EDIT_RULE_AND_EDGES, .rule = rule, .edges = *edges };
  submit (self, &edit, self->selection);
  return lost;
}
