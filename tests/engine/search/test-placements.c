#include "engine/analysis/life-census.h"
#include "engine/base/life-error.h"
#include "engine/board/life-board-edit.h"
#include "engine/editor/life-placer.h"
#include "engine/library/life-reaction-words.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "tests/support/life-test.h"

#define GLIDER "bo$2bo$3o!"
#define EATER "2o$obo$2bo$2b2o!"
#define GUN                                                                                        \
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$"  \
  "12b2o!"

static LifeBoard *
parse_at (const char *text, gint64 x, gint64 y)
{
  g_autoptr (LifeBoard) board = life_test_parse (text);
  LifeRect box = life_board_get_box (board);

  return life_board_translate (board, x - box.x, y - box.y);
}

static GPtrArray *
search (LifeBoard *board, LifeBoard *piece, guint within, guint threads)
{
  GPtrArray *reactions = life_placement_search_run (
    &(LifePlacementSearch){ board, piece, within, 1024, threads }, NULL, NULL);

  g_assert_nonnull (reactions);
  return reactions;
}

static const LifeReaction *
find (GPtrArray *reactions, const char *summary)
{
  for (guint i = 0; i < reactions->len; i++)
    {
      g_autofree char *own = life_reaction_summarize (reactions->pdata[i]);

      if (g_str_equal (own, summary))
        return reactions->pdata[i];
    }
  g_error ("No reaction is “%s”", summary);
}

static LifeBoard *
lay (LifeBoard *board, LifeBoard *piece, const LifeReaction *reaction, guint index)
{
  g_autoptr (LifeBoard) placed = life_placement_dup_piece (
    &g_array_index (reaction->placements, LifePlacement, index), board, piece);

  return life_board_overlay (board, placed, 0, 0);
}

static LifeBoard *
advance (LifeBoard *board, guint64 generations)
{
  return life_strategy_advance (life_strategy_get_default (), board, generations,
                                (LifeBudget){ 0, 1 }, NULL, NULL);
}

static void
test_list (void)
{
  static const struct
  {
    const char *piece;
    guint n_poses;
  } cases[] = { { "2o$2o!", 1 }, { "3o!", 2 }, { EATER, 8 }, { GLIDER, 16 }, { "b2o$2o$bo!", 8 } };
  g_autoptr (LifeBoard) dot = parse_at ("o!", 0, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifeBoard) piece = parse_at (cases[i].piece, 20, 20);
      g_autoptr (GArray) placements = life_placements_list (dot, piece, 2, NULL, NULL);

      g_assert_cmpuint (placements->len, ==, (guint64) 25 * cases[i].n_poses);
    }

  /* Sixteen places of a block touch the cell, and edges leave it nine in all. */
  g_autoptr (LifeBoard) block = parse_at ("2o$2o!", 0, 0);
  g_autoptr (GArray) beside = life_placements_list (dot, block, 3, NULL, NULL);
  g_autoptr (LifeBoard) small = life_test_board ("..../..../..../....", LIFE_EDGES_DEAD);
  g_autoptr (GArray) within = life_placements_list (small, block, 3, NULL, NULL);

  g_assert_cmpuint (beside->len, ==, 49 - 16);
  g_assert_cmpuint (within->len, ==, 9);
}

static void
test_gun (void)
{
  g_autoptr (LifeBoard) gun = parse_at (GUN, 0, 0), eater = parse_at (EATER, 36, 23);
  g_autoptr (GPtrArray) reactions = search (gun, eater, 2, 0);
  const LifeReaction *eats = find (reactions, "The piece eats the stream, period 30");

  g_assert_true (eats == reactions->pdata[0]);
  g_assert_true (find (reactions, "Wrecks the source")->objects != NULL);
  for (guint i = 0; i < eats->placements->len; i++)
    {
      guint64 onset = g_array_index (eats->placements, LifePlacement, i).onset;
      g_autoptr (LifeBoard) start = lay (gun, eater, eats, i);
      g_autoptr (LifeBoard) first = advance (start, onset), again = advance (first, 30);
      g_autoptr (LifeBoard) before = advance (start, onset - 1), unlike = advance (before, 30);

      g_assert_true (life_board_same_cells (first, again));
      g_assert_false (life_board_same_cells (before, unlike));
    }
}

/* Each placement, by the census alone. */
static void
check_reaction (const LifeReaction *reaction, LifeBoard *board, LifeBoard *piece)
{
  LifeLookahead lookahead = { life_strategy_find ("bit-parallel"), { 0, 1 }, 1024 };
  g_autofree char *key = life_reaction_dup_key (reaction);
  guint64 soonest = 0;

  for (guint i = 0; i < reaction->placements->len; i += 1 + i / 8)
    {
      g_autoptr (LifeBoard) start = lay (board, piece, reaction, i);
      g_autoptr (LifeCensus) census = life_census_take (start, &lookahead, NULL);
      LifeReaction expected = *reaction;
      g_autoptr (LifeTally) objects = census != NULL ? life_tally_new () : NULL;

      if (census != NULL)
        life_tally_add_census (objects, census, 0);
      expected.objects = objects;

      g_autofree char *expected_key = life_reaction_dup_key (&expected);

      g_assert_cmpstr (key, ==, expected_key);
      if (reaction->kind == LIFE_REACTION_SETTLES)
        {
          g_assert_cmpuint (life_board_get_generation (census->board), >=, soonest);
          soonest = life_board_get_generation (census->board);
        }
    }
}

static void
test_two_gliders (void)
{
  g_autoptr (LifeBoard) first = parse_at (GLIDER, 0, 0), second = parse_at (GLIDER, 6, 0);
  g_autoptr (GPtrArray) reactions = search (first, second, 3, 3),
                        alone = search (first, second, 3, 1);

  g_assert_true (find (reactions, "Nothing is left") == reactions->pdata[0]);
  g_assert_true (life_reaction_makes (find (reactions, "Leaves: Block"), "bloc"));
  g_assert_false (life_reaction_makes (find (reactions, "Leaves: Pond"), "xs4_33"));
  g_assert_true (find (reactions, "Never meets")->survives);
  g_assert_cmpuint (life_tally_count_objects (find (reactions, "Sends a glider back")->objects), ==,
                    1);

  g_assert_cmpuint (reactions->len, ==, alone->len);
  for (guint i = 0; i < reactions->len; i++)
    {
      const GArray *own = ((LifeReaction *) reactions->pdata[i])->placements;
      const GArray *other = ((LifeReaction *) alone->pdata[i])->placements;

      g_assert_cmpuint (own->len, ==, other->len);
      for (guint k = 0; k < own->len; k++)
        {
          LifePlacement a = g_array_index (own, LifePlacement, k);
          LifePlacement b = g_array_index (other, LifePlacement, k);

          g_assert_true (a.phase == b.phase && a.transform == b.transform &&
                         life_point_equal (a.corner, b.corner) && a.number == b.number &&
                         a.onset == b.onset);
        }
      check_reaction (reactions->pdata[i], first, second);
    }
}

/* Two gliders can be laid so that they make a tub, but none that come from afar do. */
static void
test_flying_in (void)
{
  g_autoptr (LifeBoard) first = parse_at (GLIDER, 0, 0), second = parse_at (GLIDER, 6, 0);
  g_autoptr (GPtrArray) all = search (first, second, 3, 0);
  g_autoptr (GPtrArray) flown = life_placement_search_run (
    &(LifePlacementSearch){ first, second, 3, 1024, .flies_in = TRUE }, NULL, NULL);

  find (all, "Leaves: Tub");
  g_assert_true (life_reaction_makes (find (flown, "Sends a glider back"), "kickback"));
  for (guint i = 0; i < flown->len; i++)
    g_assert_false (life_reaction_makes (flown->pdata[i], "xs4_252") &&
                    life_tally_count_objects (((LifeReaction *) flown->pdata[i])->objects) == 1);
}

static void
test_refusals (void)
{
  g_autoptr (LifeBoard) glider = parse_at (GLIDER, 0, 0);
  g_autoptr (LifeBoard) empty = life_board_crop (glider, (LifeRect){ 0 });
  g_autoptr (LifeBoard) aging = life_board_with_rule (glider, life_test_rule ("345/2/4"));
  g_autoptr (GError) no_cells = NULL, no_census = NULL;

  g_assert_null (
    life_placement_search_run (&(LifePlacementSearch){ glider, empty }, NULL, &no_cells));
  g_assert_error (no_cells, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_null (
    life_placement_search_run (&(LifePlacementSearch){ aging, glider }, NULL, &no_census));
  g_assert_error (no_census, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED);
}

/* The selection has room around it, and the board is in a later generation. */
static void
test_placer (void)
{
  g_autoptr (LifeBoard) eater = parse_at (EATER, 12, 12), glider = parse_at (GLIDER, 0, 0);
  g_autoptr (LifeBoard) both = life_board_overlay (eater, glider, 0, 0);
  g_autoptr (LifeBoard) board = life_board_with_generation (both, 7);
  g_autoptr (LifeSimulation) simulation = life_simulation_new (board);
  g_autoptr (LifeEditor) editor = life_editor_new (simulation);
  g_autoptr (LifePlacer) placer = life_placer_new (editor);

  life_editor_select (editor, (LifeRect){ -4, -1, 9, 5 });
  life_placer_start (placer, 1);
  life_assert_eventually (life_placer_get_progress (placer) == NULL);

  g_autoptr (GPtrArray) reactions = g_ptr_array_ref (life_placer_get_reactions (placer));
  guint n_laid = 0;

  for (guint i = 0; i < reactions->len; i++)
    for (guint k = 0; k < ((LifeReaction *) reactions->pdata[i])->placements->len; k++, n_laid++)
      {
        const LifeReaction *reaction = reactions->pdata[i];
        g_autoptr (LifeBoard) expected = lay (eater, glider, reaction, k);

        life_placer_lay (placer, &g_array_index (reaction->placements, LifePlacement, k));
        g_assert_true (life_board_same_cells (life_editor_get_board (editor), expected));
      }
  g_assert_cmpuint (n_laid, >, 100);

  life_editor_toggle (editor);
  g_assert_null (life_placer_get_reactions (placer));
  life_simulation_undo (simulation);
  g_assert_true (life_placer_get_reactions (placer) == reactions);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/placements/list", test_list);
  g_test_add_func ("/placements/gun", test_gun);
  g_test_add_func ("/placements/two-gliders", test_two_gliders);
  g_test_add_func ("/placements/flying-in", test_flying_in);
  g_test_add_func ("/placements/refusals", test_refusals);
  g_test_add_func ("/placements/placer", test_placer);
  return g_test_run ();
}
