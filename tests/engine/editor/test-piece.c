#include "engine/base/life-error.h"
#include "engine/editor/life-island.h"
#include "engine/editor/life-pick.h"
#include "engine/editor/life-piece.h"
#include "engine/editor/life-rewind.h"
#include "engine/library/life-library.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "tests/support/life-test.h"

static LifeBoard *
advance (LifeBoard *board, guint64 generations)
{
  g_autoptr (LifeBoard) later = life_strategy_advance (life_strategy_get_default (), board,
                                                       generations, (LifeBudget){ 0 }, NULL, NULL);

  return life_board_with_generation (later, 0);
}

static LifeBoard *
dup_classic (const char *id)
{
  g_autoptr (LifePattern) pattern = life_entry_dup_pattern (life_library_find (id));

  return life_board_copy_area (pattern->board, life_board_get_box (pattern->board));
}

static void
assert_goes_back (LifeBoard *board, guint64 generations)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeBoard) later = advance (board, generations);
  g_autoptr (LifeBoard) earlier = life_rewind (later, generations, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (life_board_same_cells (earlier, board));
}

static void
test_a_salvo_goes_back (void)
{
  /* Two gliders head on, a spaceship that leaves, and a pulsar. */
  g_autoptr (LifeBoard) salvo = life_test_parse ("bo$2bo$3o8$10b3o$10bo$11bo20$bo2bo$o$o3bo$4o!");
  g_autoptr (LifeBoard) pulsar = dup_classic ("library:pulsar");
  g_autoptr (LifeBoard) board = life_board_overlay (salvo, pulsar, 40, 0);
  guint64 generations = 1;

  for (;; generations++)
    {
      g_autoptr (LifeBoard) later = advance (board, generations);
      g_autoptr (LifeBoard) gliders = life_board_crop (later, (LifeRect){ 0, 0, 20, 20 });
      LifePoint cell;

      g_assert_true (life_island_find_cell (gliders, life_board_get_box (gliders), &cell));

      g_autoptr (LifeBoard) first = life_island_take (gliders, cell, 2, NULL, NULL);

      assert_goes_back (board, generations);
      if (life_board_get_population (first) == 10)
        break;
    }
  g_assert_cmpuint (generations, >, 8);

  g_autoptr (LifeBoard) long_ago = life_rewind (salvo, 1000000, NULL, NULL);

  assert_goes_back (long_ago, 1000000);
}

static void
test_what_cannot_go_back (void)
{
  g_autoptr (LifeBoard) parting = life_test_parse ("3o$o$bo8$11bo$12bo$10b3o!");
  g_autoptr (LifeBoard) restless = life_test_parse ("bo$2bo$3o20$b2o$2o$bo!");
  g_autoptr (LifeBoard) closer = life_rewind (parting, 4, NULL, NULL);
  g_autoptr (GError) met = NULL;
  g_autoptr (GError) no_ship = NULL;

  g_assert_nonnull (closer);
  g_assert_null (life_rewind (parting, 100, NULL, &met));
  life_assert_contains (met->message, "would have met");
  g_assert_null (life_rewind (restless, 1, NULL, &no_ship));
  life_assert_contains (no_ship->message, "Only still lifes");
}

static gboolean
tile (LifePiece *piece, LifeCopies copies, LifeRect bounds, GError **error)
{
  return life_piece_change (piece, &(LifePieceChange){ LIFE_PIECE_TILE, .copies = copies },
                            life_rule_conway (), bounds, NULL, error);
}

static void
test_tiling (void)
{
  g_autoptr (LifeBoard) board = life_test_parse ("2o$o!");
  g_auto (LifePiece) piece = life_piece_take (board, (LifeRect){ 0, 0, 3, 2 });
  g_autoptr (GError) error = NULL;

  g_assert_false (
    tile (&piece, (LifeCopies){ { 3, 2 }, { 0, 1 } }, (LifeRect){ 0, 0, 8, 5 }, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_false (tile (&piece, (LifeCopies){ { LIFE_COORDINATE_MAX, 1 }, { 99, 0 } },
                        LIFE_RECT_EVERYWHERE, NULL));
  g_assert_true (tile (&piece, (LifeCopies){ { 3, 2 }, { 0, 1 } }, (LifeRect){ 0, 0, 9, 5 }, NULL));
  life_assert_picture (piece.cells, "OO.OO.OO/O..O..O./......../OO.OO.OO/O..O..O.");
  g_assert_true (life_rect_equal (piece.area, (LifeRect){ 0, 0, 9, 5 }));

  g_assert_true (tile (&piece, (LifeCopies){ { 77, 100 } }, LIFE_RECT_EVERYWHERE, NULL));
  g_assert_true (life_board_get_population (piece.cells) == (LifeCount) 18 * 7700);
}

static LifeBoard *
pick_first (LifeBoard *board, LifeRect area)
{
  LifePoint cell;

  g_assert_true (life_island_find_cell (board, area, &cell));
  return life_pick_object (board, cell, NULL, NULL);
}

static void
test_objects_are_picked_whole (void)
{
  static const char *const ids[] = { "library:pulsar", "library:pentadecathlon",
                                     "library:lightweight-spaceship", "library:gosper-glider-gun" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (LifeBoard) start = dup_classic (ids[i]);
      g_autoptr (LifeBoard) object = advance (start, 7);
      g_autoptr (LifeBoard) board = life_board_set_cell (object, -9, -9, LIFE_STATE_ALIVE);
      g_autoptr (LifeBoard) picked = pick_first (board, life_board_get_box (object));

      g_assert_true (life_board_same_cells (picked, object));
    }
}

static void
test_a_gun_is_picked_without_its_gliders (void)
{
  g_autoptr (LifeBoard) gun = dup_classic ("library:gosper-glider-gun");
  g_autoptr (LifeBoard) board = advance (gun, 3000);
  g_autoptr (LifeBoard) picked = pick_first (board, life_board_get_box (gun));

  g_assert_true (life_board_same_cells (picked, gun));
}

static void
test_other_rules_pick_what_lies_together (void)
{
  g_autoptr (LifeBoard) board = life_test_parse ("x=9,y=1,rule=/2/3\nAB.A2.A!");
  g_autoptr (LifeBoard) picked = pick_first (board, life_board_get_box (board));

  g_assert_true (life_board_count_cells (picked) == 3);
  g_assert_cmpuint (life_board_get_cell (picked, 1, 0), ==, 2);
}

static void
test_a_large_soup_is_no_object (void)
{
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, (LifeRect){ 0, 0, 600, 600 }, 1);

  g_assert_null (pick_first (soup, (LifeRect){ 300, 300, 9, 9 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/piece/a-salvo-goes-back", test_a_salvo_goes_back);
  g_test_add_func ("/piece/what-cannot-go-back", test_what_cannot_go_back);
  g_test_add_func ("/piece/tiling", test_tiling);
  g_test_add_func ("/piece/objects-are-picked-whole", test_objects_are_picked_whole);
  g_test_add_func ("/piece/a-gun-is-picked-without-its-gliders",
                   test_a_gun_is_picked_without_its_gliders);
  g_test_add_func ("/piece/other-rules-pick-what-lies-together",
                   test_other_rules_pick_what_lies_together);
  g_test_add_func ("/piece/a-large-soup-is-no-object", test_a_large_soup_is_no_object);
  return g_test_run ();
}
