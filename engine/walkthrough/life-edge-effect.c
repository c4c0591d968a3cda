#include "engine/walkthrough/life-edge-effect.h"

#include "engine/base/life-i18n.h"
#include "engine/strategies/textbook/life-array-run.h"
#include "engine/walkthrough/trace/life-scope.h"

#define HORIZON 48
#define WRAP_MARGIN 2
#define WRAP_SIDE_MIN 8

static LifeEnding
name_still_life (LifeBoard *board)
{
  LifeRect box = life_board_get_box (board);

  if (life_rect_is_empty (box))
    return LIFE_ENDING_EMPTY;
  if (box.width == 2 && box.height == 2 && life_board_get_population (board) == 4)
    return LIFE_ENDING_BLOCK;
  return LIFE_ENDING_STILL_LIFE;
}

LifeEdgeEffect
life_edge_effect_find (LifeBoard *board)
{
  LifeEdges edges = life_board_get_edges (board);
  LifeEdgeEffect effect = { 0 };

  if (life_edges_get_kind (edges) != LIFE_EDGES_DEAD || life_board_get_features (board) != 0 ||
      life_scope_for_board (board).is_excerpt)
    return effect;

  g_autoptr (LifeBoard) now = life_board_ref (board);

  /* A generation within dead edges is an unbounded one with the outside cut off. */
  for (int i = 0; i < HORIZON && effect.ending == LIFE_ENDING_UNKNOWN; i++)
    {
      g_autoptr (LifeBoard) freed = life_board_with_edges (now, life_edges_unbounded ());
      g_autoptr (LifeBoard) spread =
        life_strategy_advance (&life_strategy_brute_force, freed, 1, (LifeBudget){ 0 }, NULL, NULL);

      if (spread == NULL)
        break;

      g_autoptr (LifeBoard) next = life_board_with_edges (spread, edges);

      if (effect.generation == 0 &&
          life_board_get_population (next) != life_board_get_population (spread))
        effect.generation = life_board_get_generation (next);
      if (life_board_same_cells (now, next))
        effect.ending = name_still_life (next);
      life_board_assign (&now, next);
    }
  return effect;
}

char *
life_edge_effect_describe (LifeEdgeEffect effect)
{
  g_autofree char *generation = life_count_format (effect.generation);

  switch (effect.ending)
    {
    case LIFE_ENDING_EMPTY:
      return g_strdup_printf (
        /* Translators: here and in the next sentences, %s is a number. */
        _ ("The dead edge cuts off a birth in generation %s, and the pattern dies out."),
        generation);
    case LIFE_ENDING_BLOCK:
      return g_strdup_printf (
        _ ("The dead edge cuts off a birth in generation %s, and the pattern ends as a block."),
        generation);
    case LIFE_ENDING_STILL_LIFE:
      return g_strdup_printf (
        _ (
          "The dead edge cuts off a birth in generation %s, and the pattern ends as a still life."),
        generation);
    default:
      return g_strdup_printf (
        _ ("The dead edge cuts off a birth in generation %s, which changes the outcome."),
        generation);
    }
}

LifeEdges
life_edges_wrap_larger (LifeEdges edges)
{
  LifeRect bounds = life_edges_get_bounds (edges);
  LifeRect roomy = life_rect_grow (bounds, WRAP_MARGIN);
  LifeRect larger =
    life_rect_center (bounds, MAX (roomy.width, WRAP_SIDE_MIN), MAX (roomy.height, WRAP_SIDE_MIN));

  return life_edges_new (LIFE_EDGES_WRAP, life_rect_intersect (larger, LIFE_RECT_EVERYWHERE));
}
