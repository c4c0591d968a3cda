#include "engine/editor/life-pick.h"

#include "engine/analysis/life-objects.h"
#include "engine/board/life-board-edit.h"
#include "engine/editor/life-island.h"
#include "engine/strategies/table/life-strategy-table.h"

#define REACH_MAX 64

/* So much around the cell is taken apart, or less where that has more cells. */
#define SURROUNDINGS 128
#define SURROUNDING_CELLS_MAX 1500

/* Cells further apart than this have no neighbor in common, under a rule of range 1. */
#define RANGE 2

/* How many generations objects are watched for. The long look finds slow oscillators whole, and
 * the short ones find what is about to be hit. */
static const guint windows[] = { 64, 16, 4 };

gboolean
life_pick_find_cell (LifeBoard *board, LifePoint near, gint64 reach, LifePoint *cell)
{
  for (gint64 margin = 0; margin <= MIN (reach, REACH_MAX); margin++)
    if (life_island_find_cell (board, life_rect_grow (life_rect_between (near, near), margin),
                               cell))
      return TRUE;
  return FALSE;
}

static LifeRect
choose_surroundings (LifeBoard *board, LifePoint cell)
{
  for (gint64 margin = SURROUNDINGS;; margin /= 2)
    {
      LifeRect area = life_rect_grow (life_rect_between (cell, cell), margin);

      if (life_board_count_cells (board) - life_board_count_outside (board, area) <=
          SURROUNDING_CELLS_MAX)
        return area;
    }
}

/* The cells, counted from corner, if that one is among them. */
static GArray *
place_if_has (const GArray *cells, LifePoint corner, LifePoint cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (life_point_equal (*life_cells_at (cells, i),
                          (LifePoint){ cell.x - corner.x, cell.y - corner.y }))
      {
        GArray *placed = life_cells_new ();

        life_cells_add (placed, cells, corner);
        return placed;
      }
  return NULL;
}

static GArray *
find_object (const LifeObjects *objects, LifePoint cell)
{
  GArray *found = NULL;

  for (guint i = 0; found == NULL && i < objects->objects->len; i++)
    {
      LifePoint corner;
      const GArray *cells =
        life_object_get_phase (&g_array_index (objects->objects, LifeObject, i), 0, &corner);

      found = place_if_has (cells, corner, cell);
    }
  return found;
}

/* With the sparks within its box, which die by themselves and so are groups of their own. */
static GArray *
find_rest (const LifeObjects *objects, LifePoint cell)
{
  GArray *found = NULL;

  for (guint i = 0; found == NULL && i < objects->rest->len; i++)
    found = place_if_has (objects->rest->pdata[i], (LifePoint){ 0 }, cell);
  if (found == NULL)
    return NULL;

  LifeRect box = life_cells_get_box (found);

  g_array_set_size (found, 0);
  for (guint i = 0; i < objects->rest->len; i++)
    if (!life_rect_is_empty (
          life_rect_intersect (box, life_cells_get_box (objects->rest->pdata[i]))))
      life_cells_add (found, objects->rest->pdata[i], (LifePoint){ 0 });
  return found;
}

/* What never repeats, such as a gun, is all that works together during the longest look. */
static GArray *
take_apart (LifeBoard *board, LifePoint cell, LifeProgress *progress, GError **error)
{
  LifeLookahead lookahead = { life_strategy_get_default (), .progress = progress };
  g_autoptr (GArray) rest = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (windows); i++)
    {
      g_autoptr (LifeObjects) objects =
        life_objects_find (board, windows[i], FALSE, &lookahead, error);

      if (objects == NULL)
        return NULL;

      GArray *object = find_object (objects, cell);

      if (object != NULL)
        return object;
      if (rest == NULL)
        rest = find_rest (objects, cell);
    }
  return g_steal_pointer (&rest);
}

LifeBoard *
life_pick_object (LifeBoard *board, LifePoint cell, LifeProgress *progress, GError **error)
{
  LifeRule *rule = life_board_get_rule (board);
  LifeRect surroundings = choose_surroundings (board, cell);
  g_autoptr (LifeBoard) near = life_board_isolate (board, surroundings);

  if (life_board_get_cell (board, cell.x, cell.y) != LIFE_STATE_DEAD &&
      life_features_check (LIFE_OBJECTS_FEATURES, "", near, NULL))
    {
      g_autoptr (GArray) cells = take_apart (near, cell, progress, error);

      if (cells == NULL)
        return NULL;

      /* At the rim it may be only a part of something larger. */
      if (life_rect_contains (life_rect_grow (surroundings, -RANGE), life_cells_get_box (cells)))
        return life_cells_to_board (cells, rule, error);
    }
  return life_island_take (board, cell, RANGE * (gint64) life_rule_get_reach (rule), progress,
                           error);
}
