#include "engine/editor/life-edit.h"

#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-extra-states.h"

gint64
life_cell_distance (LifePoint a, LifePoint b)
{
  return MAX (ABS (a.x - b.x), ABS (a.y - b.y));
}

static LifeBoard *
fill (const LifeEdit *self, LifeBoard *board, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeBoard) ground = life_rect_contains (self->area, life_board_get_box (board))
                                   ? life_board_with_generation (board, 0)
                                   : life_board_ref (board);
  LifeRect inside =
    life_rect_intersect (self->area, life_edges_get_bounds (life_board_get_edges (board)));
  LifeRect area = life_symmetry_group_fit (self->symmetry, inside);
  g_autoptr (LifeBoard) cleared = life_board_erase (ground, inside);
  g_autoptr (LifeBoard) filled =
    life_board_fill_random (cleared, area, self->density, self->seed, progress, error);

  return filled != NULL ? life_symmetry_group_apply (self->symmetry, filled, area, progress, error)
                        : NULL;
}

static LifeBoard *
draw_path (const LifeEdit *self, LifeBoard *board)
{
  const LifePoint *points = &g_array_index (self->path, LifePoint, 0);
  LifeBoard *drawn = life_board_ref (board);

  /* The rule may have changed while the edit waited. */
  guint state = self->state < life_rule_get_n_states (life_board_get_rule (board))
                  ? self->state
                  : LIFE_STATE_ALIVE;

  for (guint i = 1; i < self->path->len; i++)
    if (life_cell_distance (points[i - 1], points[i]) <= LIFE_SIDE_MAX)
      {
        g_autoptr (LifeBoard) before = drawn;

        drawn = life_board_draw_line (before, points[i - 1], points[i], state);
      }
  return drawn;
}

static LifeBoard *
set_rule_and_edges (const LifeEdit *self, LifeBoard *board)
{
  g_autoptr (LifeBoard) bounded = life_board_change_edges (board, self->edges);

  return life_board_with_rule (bounded, self->rule);
}

gboolean
life_edit_can_mark (LifeRule *rule)
{
  return life_rule_has_marks (rule) ||
         (life_rule_is_binary (rule) && !life_rule_has_states (rule) &&
          !life_rule_has (rule, LIFE_FEATURE_WOLFRAM));
}

/* The rule may have changed while the edit waited. */
static LifeBoard *
mark (const LifeEdit *self, LifeBoard *board)
{
  LifeRule *own = life_board_get_rule (board);
  gboolean adds = self->kind == LIFE_EDIT_MARK;
  guint8 map[LIFE_STATES_MAX] = { 0 };

  if (!(adds ? life_edit_can_mark (own) : life_rule_has_marks (own)))
    return life_board_ref (board);

  g_autoptr (LifeRule) rule = life_rule_has_marks (own)
                                ? life_rule_ref (own)
                                : life_rule_with_states (own, LIFE_FEATURE_HISTORY, 0);
  g_autoptr (LifeBoard) markable = life_board_with_rule (board, rule);

  for (guint state = 1; state < LIFE_STATES_MAX; state++)
    if (state == LIFE_STATE_BOUNDARY)
      map[state] = state;
    else if (adds)
      map[state] = state % 2 == 1 ? LIFE_STATE_MARKED_ALIVE : LIFE_STATE_MARKED_DEAD;
    else
      map[state] = state % 2;
  return life_board_map_states (markable, self->area, map);
}

LifeBoard *
life_edit_apply (const LifeEdit *self, LifeBoard *board, LifeProgress *progress, GError **error)
{
  switch (self->kind)
    {
    case LIFE_EDIT_FILL:
      return fill (self, board, progress, error);
    case LIFE_EDIT_PATH:
      return draw_path (self, board);
    case LIFE_EDIT_CLEAR:
      return life_board_new (life_board_get_rule (board), life_board_get_edges (board));
    case LIFE_EDIT_MARK:
    case LIFE_EDIT_UNMARK:
      return mark (self, board);
    case LIFE_EDIT_RULE:
      return life_board_with_rule (board, self->rule);
    case LIFE_EDIT_EDGES:
      return life_board_change_edges (board, self->edges);
    case LIFE_EDIT_RULE_AND_EDGES:
      return set_rule_and_edges (self, board);
    }
  g_return_val_if_reached (life_board_ref (board));
}

gboolean
life_edit_is_quick (const LifeEdit *self, LifeBoard *board)
{
  LifeCount cells = life_board_count_cells (board);

  gboolean sets_rule = self->kind == LIFE_EDIT_RULE || self->kind == LIFE_EDIT_RULE_AND_EDGES;

  if (self->kind == LIFE_EDIT_CLEAR || self->kind == LIFE_EDIT_EDGES ||
      (sets_rule && life_board_get_top_state (board) <= LIFE_STATE_ALIVE))
    return TRUE;

  if (self->kind == LIFE_EDIT_FILL)
    cells += (LifeCount) self->area.width * self->area.height;
  else if (self->kind == LIFE_EDIT_PATH)
    for (guint i = 1; i < self->path->len; i++)
      cells += life_cell_distance (g_array_index (self->path, LifePoint, i - 1),
                                   g_array_index (self->path, LifePoint, i));
  return cells <= LIFE_QUICK_CELLS;
}

const char *
life_edit_get_label (const LifeEdit *self)
{
  return self->kind == LIFE_EDIT_FILL ? _ ("Filling with random cells") : _ ("Editing the board");
}

GArray *
life_path_new (LifePoint from, LifePoint to)
{
  LifePoint points[] = { from, to };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (LifePoint)), points, 2);
}
