#include "engine/editor/life-editor.h"

#include "engine/base/life-error.h"
#include "engine/base/life-signal.h"
#include "engine/board/life-hexagonal.h"
#include "engine/formats/life-pattern-io.h"

#include <glib/gi18n.h>

/* Undo brings back the selection for this many edits. */
#define MEMORIES_MAX 8

typedef struct
{
  LifeBoard *board;
  LifeRect selection;
} Memory;

typedef struct
{
  LifeBoard *base; /* NULL unless one is under way */
  GArray *path;    /* from the last point drawn, through those that wait for the queue */
  gboolean has_drawn;
  guint state;
  gboolean straight;
} Stroke;

struct _LifeEditor
{
  GObject parent_instance;

  LifeSimulation *simulation;
  LifeBoard *board; /* as last announced */
  gboolean editing; /* the announcement under way is of an edit made here */
  GArray *memories;

  LifePoint cursor;
  LifePoint last_drawn;
  guint pen;
  Stroke stroke;
  LifeRect selection;
  LifePoint anchor;
  gboolean anchored;
  LifeGhost ghost;
  LifePoint grip; /* from the ghost's corner to the cursor */
  LifeBoard *backdrop;
};

typedef struct
{
  LifeEdit edit;
  LifeEditor *editor; /* weak */
  gboolean is_cut;    /* the area is written as text first */
  char *text;
} EditJob;

static guint changed_signal;
static guint cut_signal;

G_DEFINE_FINAL_TYPE (LifeEditor, life_editor, G_TYPE_OBJECT)

static void
emit_changed (LifeEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
must_wait (LifeEditor *self)
{
  return life_queue_is_busy (life_simulation_get_queue (self->simulation));
}

static LifeRect
get_bounds (LifeEditor *self)
{
  return life_edges_get_bounds (life_board_get_edges (self->board));
}

static LifePoint
corner_of (LifeRect area)
{
  return (LifePoint){ area.x, area.y };
}

static LifePoint
keep_within_edges (LifeEditor *self, LifePoint cell)
{
  return corner_of (life_rect_move_into (life_rect_between (cell, cell), get_bounds (self)));
}

static void
memory_clear (gpointer memory)
{
  life_board_unref (((Memory *) memory)->board);
}

static void
remember_selection (LifeEditor *self)
{
  Memory memory = { life_board_ref (self->board), self->selection };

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

        g_array_remove_index (self->memories, i);
        remember_selection (self);
        self->selection = selection;
        return;
      }
}

static void
commit (LifeEditor *self, LifeBoard *board)
{
  self->editing = TRUE;
  life_simulation_edit (self->simulation, board);
  self->editing = FALSE;
}

static LifeBoard *
run_job (LifeBoard *board, gpointer data, LifeProgress *progress, GError **error)
{
  EditJob *job = data;

  if (job->is_cut)
    {
      g_autoptr (LifeBoard) cells = life_board_copy_area (board, job->edit.area);
      g_autoptr (LifePattern) pattern = life_pattern_new (cells, NULL);

      job->text = life_pattern_to_text (pattern, life_format_find ("rle"), progress, error);
      if (job->text == NULL)
        return NULL;
    }
  return life_edit_apply (&job->edit, board, progress, error);
}

static void
job_free (gpointer data)
{
  g_autofree EditJob *job = data;
  g_autofree char *text = job->text;

  if (job->editor != NULL && text != NULL)
    {
      if (life_rect_equal (job->editor->selection, job->edit.area))
        life_editor_select (job->editor, (LifeRect){ 0 });
      g_signal_emit (job->editor, cut_signal, 0, text);
    }
  g_clear_weak_pointer (&job->editor);
  g_clear_pointer (&job->edit.cells, life_board_unref);
  g_clear_pointer (&job->edit.path, g_array_unref);
}

static void
start_job (LifeEditor *self, const LifeEdit *edit, gboolean is_cut)
{
  EditJob *job = g_new (EditJob, 1);

  *job = (EditJob){ *edit, .is_cut = is_cut };
  if (edit->cells != NULL)
    life_board_ref (edit->cells);
  if (edit->path != NULL)
    g_array_ref (edit->path);
  if (is_cut)
    g_set_weak_pointer (&job->editor, self);
  life_simulation_edit_in_background (self->simulation, life_edit_get_label (edit), run_job, job,
                                      job_free);
}

static void
drop_ghost (LifeEditor *self)
{
  if (self->backdrop != NULL)
    life_simulation_end_stroke (self->simulation);
  g_clear_pointer (&self->backdrop, life_board_unref);
  g_clear_pointer (&self->ghost.cells, life_board_unref);
  self->ghost = (LifeGhost){ 0 };
}

/* A lifted selection and a stroke both belong to the board that they began on. */
static void
let_go (LifeEditor *self)
{
  life_editor_end_stroke (self);
  if (self->backdrop != NULL)
    drop_ghost (self);
}

static void
prepare_edit (LifeEditor *self)
{
  let_go (self);
  if (!life_rect_is_empty (self->selection) && !must_wait (self))
    remember_selection (self);
}

/* A quick edit is made at once, which spares a frame that shows the board without it. */
static void
submit (LifeEditor *self, const LifeEdit *edit, LifeRect selection_after)
{
  prepare_edit (self);
  self->selection = life_rect_intersect (selection_after, get_bounds (self));
  self->anchored = FALSE;

  if (!must_wait (self) && life_edit_is_quick (edit, self->board))
    {
      g_autoptr (LifeBoard) edited = life_edit_apply (edit, self->board, NULL, NULL);

      commit (self, edited);
    }
  else
    start_job (self, edit, FALSE);
  emit_changed (self);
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
      self->selection = (LifeRect){ 0 };
      self->cursor = corner_of (life_rect_center (life_board_get_extent (board), 1, 1));
      self->last_drawn = self->cursor;
      self->anchored = FALSE;
      drop_ghost (self);
    }
  else if (change == LIFE_CHANGE_EDIT && !self->editing)
    recall_selection (self, board);

  if (self->board == NULL || !have_same_states (self->board, board))
    self->pen = LIFE_STATE_ALIVE;
  life_board_assign (&self->board, board);
  self->selection = life_rect_intersect (self->selection, get_bounds (self));
  self->cursor = keep_within_edges (self, self->cursor);
  emit_changed (self);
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
  Stroke *stroke = &self->stroke;

  if (!has_waiting_points (self) || must_wait (self))
    return;

  LifeEdit edit = { LIFE_EDIT_PATH, .path = stroke->path, .state = stroke->state };
  g_autoptr (LifeBoard) drawn =
    life_edit_apply (&edit, stroke->straight ? stroke->base : self->board, NULL, NULL);

  g_array_remove_range (stroke->path, stroke->straight ? 1 : 0, stroke->path->len - 1);
  stroke->has_drawn = TRUE;
  commit (self, drawn);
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
  drop_ghost (self);
  g_clear_pointer (&self->memories, g_array_unref);
  g_clear_pointer (&self->board, life_board_unref);
  g_clear_object (&self->simulation);

  G_OBJECT_CLASS (life_editor_parent_class)->finalize (object);
}

static void
life_editor_class_init (LifeEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_editor_finalize;

  changed_signal = g_signal_new ("changed", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  cut_signal = g_signal_new ("cut", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE);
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

static void
carry_ghost (LifeEditor *self)
{
  self->ghost.area.x = self->cursor.x - self->grip.x;
  self->ghost.area.y = self->cursor.y - self->grip.y;
  self->ghost.area = life_rect_move_into (self->ghost.area, LIFE_RECT_EVERYWHERE);
}

void
life_editor_move_cursor (LifeEditor *self, LifePoint cell)
{
  self->cursor = keep_within_edges (self, cell);
  self->anchored = FALSE;
  if (self->stroke.base != NULL)
    extend_stroke (self, cell);
  if (self->ghost.cells != NULL)
    carry_ghost (self);
  emit_changed (self);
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
  emit_changed (self);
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
  drop_ghost (self);
  life_simulation_begin_stroke (self->simulation);
  self->stroke = (Stroke){ life_board_ref (self->board), new_path (self->cursor, self->cursor),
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
    start_job (self, &(LifeEdit){ LIFE_EDIT_PATH, .path = path, .state = self->stroke.state },
               FALSE);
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
  drop_ghost (self);
  self->selection = life_rect_intersect (area, get_bounds (self));
  self->anchored = FALSE;
  emit_changed (self);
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
life_editor_erase (LifeEditor *self, LifeRect area)
{
  submit (self, &(LifeEdit){ LIFE_EDIT_ERASE, area }, (LifeRect){ 0 });
}

void
life_editor_cut (LifeEditor *self)
{
  prepare_edit (self);
  start_job (self, &(LifeEdit){ LIFE_EDIT_ERASE, self->selection }, TRUE);
}

void
life_editor_clear (LifeEditor *self)
{
  drop_ghost (self);
  submit (self, &(LifeEdit){ LIFE_EDIT_CLEAR }, (LifeRect){ 0 });
}

void
life_editor_fill (LifeEditor *self, LifeRect area, double density, guint32 seed)
{
  submit (self, &(LifeEdit){ LIFE_EDIT_FILL, area, .density = density, .seed = seed },
          self->selection);
}

void
life_editor_crop (LifeEditor *self)
{
  submit (self, &(LifeEdit){ LIFE_EDIT_CROP, self->selection }, self->selection);
}

static LifeRect
turn_area (LifeRect area, LifeTransform transform)
{
  return transform & LIFE_TRANSFORM_TRANSPOSE ? life_rect_center (area, area.height, area.width)
                                              : area;
}

/* Takes over cells. */
static void
hold_ghost (LifeEditor *self, LifeBoard *cells, LifeRect area)
{
  g_clear_pointer (&self->ghost.cells, life_board_unref);
  self->ghost.cells = cells;
  self->ghost.area = life_rect_move_into (area, LIFE_RECT_EVERYWHERE);
  self->grip = (LifePoint){ self->cursor.x - area.x, self->cursor.y - area.y };
  emit_changed (self);
}

/* Moves the place for a turned selection onto the board. */
static gboolean
fit_turned (LifeEditor *self, LifeRect *area, GError **error)
{
  *area = life_rect_move_into (*area, get_bounds (self));
  if (life_rect_contains (get_bounds (self), *area))
    return TRUE;

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                       _ ("Rotated, the selection would not fit on the board"));
  return FALSE;
}

/* An area does not keep its shape in this, so it becomes the box of its cells. */
static gboolean
transform_hexagonal (LifeEditor *self, LifeTransform transform, GError **error)
{
  gboolean has_ghost = self->ghost.cells != NULL;
  LifeRect area = has_ghost ? self->ghost.area : self->selection;

  if (!has_ghost && must_wait (self))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("Wait until the board is ready"));
      return FALSE;
    }

  g_autoptr (LifeBoard) cells =
    has_ghost ? life_board_ref (self->ghost.cells) : life_board_copy_area (self->board, area);
  g_autoptr (LifeBoard) turned = life_hexagonal_transform (cells, transform, error);

  if (turned == NULL || life_board_count_cells (turned) == 0)
    return turned != NULL;

  LifeRect box = life_board_get_box (turned);
  LifeRect target = life_rect_center (life_rect_move (life_board_get_box (cells), area.x, area.y),
                                      box.width, box.height);

  if (has_ghost)
    hold_ghost (self, g_steal_pointer (&turned), target);
  else if (fit_turned (self, &target, error))
    submit (self, &(LifeEdit){ LIFE_EDIT_PLACE, area, corner_of (target), .cells = turned },
            target);
  else
    return FALSE;
  return TRUE;
}

gboolean
life_editor_transform (LifeEditor *self, LifeTransform transform, GError **error)
{
  if (life_rule_has (life_board_get_rule (self->board), LIFE_FEATURE_HEXAGONAL))
    return transform_hexagonal (self, transform, error);
  if (self->ghost.cells != NULL)
    {
      LifeRect whole = { 0, 0, self->ghost.area.width, self->ghost.area.height };

      hold_ghost (self, life_board_transform (self->ghost.cells, whole, transform),
                  turn_area (self->ghost.area, transform));
      return TRUE;
    }

  LifeRect turned = turn_area (self->selection, transform);

  if (!fit_turned (self, &turned, error))
    return FALSE;

  submit (
    self,
    &(LifeEdit){ LIFE_EDIT_TRANSFORM, self->selection, corner_of (turned), .transform = transform },
    turned);
  return TRUE;
}

const LifeGhost *
life_editor_get_ghost (LifeEditor *self)
{
  return self->ghost.cells != NULL ? &self->ghost : NULL;
}

void
life_editor_stamp (LifeEditor *self, LifeBoard *pattern)
{
  LifeRect box = life_board_get_box (pattern);

  g_return_if_fail (!life_rect_is_empty (box));

  life_editor_end_stroke (self);
  life_editor_select (self, (LifeRect){ 0 });
  hold_ghost (
    self, life_board_copy_area (pattern, box),
    life_rect_center (life_rect_between (self->cursor, self->cursor), box.width, box.height));
}

void
life_editor_lift (LifeEditor *self)
{
  if (life_rect_is_empty (self->selection) || self->ghost.cells != NULL || must_wait (self))
    return;

  life_editor_end_stroke (self);
  life_simulation_begin_stroke (self->simulation);
  self->cursor = corner_of (
    life_rect_move_into (life_rect_between (self->cursor, self->cursor), self->selection));
  self->backdrop = life_board_erase (self->board, self->selection);
  self->ghost.source = self->selection;
  hold_ghost (self, life_board_copy_area (self->board, self->selection), self->selection);
}

static LifeCount
count_outside (LifeBoard *board, LifeRect area)
{
  g_autoptr (LifeBoard) inside = life_board_crop (board, area);

  return life_board_count_cells (board) - life_board_count_cells (inside);
}

LifeCount
life_editor_place (LifeEditor *self, gboolean keep_ghost)
{
  g_return_val_if_fail (self->ghost.cells != NULL, 0);

  LifeGhost ghost = self->ghost;
  g_autoptr (LifeBoard) cells = life_board_ref (ghost.cells);
  gboolean lifted = self->backdrop != NULL;

  drop_ghost (self);
  submit (self,
          &(LifeEdit){ LIFE_EDIT_PLACE, ghost.source, corner_of (ghost.area), .cells = cells },
          lifted && !keep_ghost ? ghost.area : (LifeRect){ 0 });
  if (keep_ghost)
    hold_ghost (self, life_board_ref (cells), ghost.area);
  return count_outside (cells, life_rect_move (get_bounds (self), -ghost.area.x, -ghost.area.y));
}

gboolean
life_editor_cancel (LifeEditor *self)
{
  if (self->stroke.base != NULL)
    {
      g_array_set_size (self->stroke.path, 1);
      commit (self, self->stroke.base);
      life_editor_end_stroke (self);
    }
  else if (self->ghost.cells != NULL)
    drop_ghost (self);
  else if (!life_rect_is_empty (self->selection))
    life_editor_select (self, (LifeRect){ 0 });
  else
    return FALSE;

  emit_changed (self);
  return TRUE;
}

LifeCount
life_editor_set_edges (LifeEditor *self, LifeEdges edges)
{
  LifeCount lost = count_outside (self->board, life_edges_get_bounds (edges));

  submit (self, &(LifeEdit){ LIFE_EDIT_EDGES, .edges = edges }, self->selection);
  return lost;
}

LifeCount
life_editor_set_rule (LifeEditor *self, LifeRule rule, const LifeEdges *edges)
{
  LifeEdit edit = { LIFE_EDIT_RULE, .rule = rule };
  LifeCount lost = edges != NULL ? count_outside (self->board, life_edges_get_bounds (*edges)) : 0;

  if (edges != NULL)
    edit = (LifeEdit){ LIFE_EDIT_RULE_AND_EDGES, .rule = rule, .edges = *edges };
  submit (self, &edit, self->selection);
  return lost;
}
