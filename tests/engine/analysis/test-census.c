#include "engine/analysis/life-census.h"
#include "engine/analysis/life-identity-words.h"
#include "engine/board/life-board-edit.h"
#include "engine/library/life-names.h"
#include "engine/simulation/observers/life-identifier.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "tests/support/life-test.h"

#define LOOKAHEAD (&(LifeLookahead){ life_strategy_get_default (), .generations = 20000 })

static LifeBoard *
classic (const char *id)
{
  return life_entry_dup_board (life_library_find (id));
}

/* Takes over board. */
static void
check_census (LifeBoard *board, const char *expected)
{
  g_autoptr (LifeBoard) owned = board;
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeCensus) census = life_census_take (owned, LOOKAHEAD, &error);
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_no_error (error);
  life_name_census (census);
  g_string_printf (text, "%d:", (int) life_board_get_generation (census->board));
  for (guint i = 0; i < census->entries->len; i++)
    {
      const LifeCensusEntry *entry = census->entries->pdata[i];

      g_string_append_printf (text, " %u %s", entry->places->len, entry->name);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_r_pentomino (void)
{
  check_census (classic ("library:r-pentomino"),
                "1103: 8 Block 6 Glider 4 Blinker 4 Beehive 1 Loaf 1 Boat 1 Ship");
}

static void
test_close_objects_count_apart (void)
{
  check_census (life_test_board ("OO.OO/OO.OO", LIFE_EDGES_UNBOUNDED), "0: 2 Block");
  check_census (life_test_parse ("2b3o2$o5bo$o5bo$o5bo2$2b3o!"), "0: 4 Blinker");
  check_census (classic ("library:pulsar"), "0: 1 Pulsar");
  check_census (life_test_board ("O", LIFE_EDGES_UNBOUNDED), "1:");
}

static void
test_a_glider_on_its_way_has_not_settled (void)
{
  g_autoptr (LifeBoard) glider = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) block = classic ("library:block");
  g_autoptr (LifeBoard) board = life_board_overlay (glider, block, 900, 900);
  g_autoptr (LifeCensus) census = life_census_take (board, LOOKAHEAD, NULL);

  g_assert_cmpuint (life_board_get_generation (census->board), >, 3500);
}

/* The places hold all the cells, and the population is the same many periods later. */
static void
test_soups (void)
{
  for (guint32 seed = 1; seed <= 6; seed++)
    {
      g_autoptr (LifeBoard) soup = life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED,
                                                   (LifeRect){ -5, 3, 16, 16 }, seed);
      g_autoptr (LifeCensus) census = life_census_take (soup, LOOKAHEAD, NULL);
      g_autoptr (LifeBoard) rest = life_board_ref (census->board);
      g_autoptr (LifeBoard) later = life_lookahead_advance (LOOKAHEAD, census->board, 60000, NULL);

      for (guint i = 0; i < census->entries->len; i++)
        for (guint j = 0; j < ((LifeCensusEntry *) census->entries->pdata[i])->places->len; j++)
          {
            g_autoptr (LifeBoard) before = rest;

            rest = life_board_erase (
              before,
              g_array_index (((LifeCensusEntry *) census->entries->pdata[i])->places, LifeRect, j));
          }
      g_assert_true (life_board_count_cells (rest) == 0);
      g_assert_true (life_board_get_population (later) ==
                     life_board_get_population (census->board));
    }
}

static void
test_refusals (void)
{
  g_autoptr (LifeBoard) gun = classic ("library:gosper-glider-gun");
  g_autoptr (LifeBoard) brain = life_test_parse ("x=2,y=1,rule=/2/3\n2A!");
  g_autoptr (GError) unsettled = NULL;
  g_autoptr (GError) refused = NULL;

  g_assert_null (life_census_take (gun, LOOKAHEAD, &unsettled));
  life_assert_contains (unsettled->message, "settle");
  g_assert_null (life_census_take (brain, LOOKAHEAD, &refused));
  life_assert_contains (refused->message, "Generations");
}

static void
check_summary (const char *id, const char *expected)
{
  g_autoptr (LifeBoard) board = classic (id);
  g_auto (LifeIdentity) identity = { 0 };

  g_assert_true (life_identify (&identity, board, LOOKAHEAD, NULL));

  g_autofree char *summary = life_identity_summarize (&identity);

  g_assert_cmpstr (summary, ==, expected);
}

static void
test_outcomes (void)
{
  check_summary ("library:gosper-glider-gun", "Gun, period 30, emits gliders");
  check_summary ("library:simkin-glider-gun", "Gun, period 120, emits gliders");
  check_summary ("library:space-rake", "Puffer, c/2, period 20");
  check_summary ("library:acorn", "Settles at generation 5,206");
}

static void
test_a_wreck_beside_a_gun (void)
{
  g_autoptr (LifeBoard) gun = classic ("library:gosper-glider-gun");
  g_autoptr (LifeBoard) wreck = classic ("library:diehard");
  g_autoptr (LifeBoard) block = classic ("library:block");
  g_autoptr (LifeBoard) two = life_board_overlay (gun, wreck, -90, -90);
  g_autoptr (LifeBoard) board = life_board_overlay (two, block, -200, 0);
  g_auto (LifeIdentity) identity = { 0 };

  g_assert_true (life_identify (&identity, board, LOOKAHEAD, NULL));
  g_assert_cmpuint (life_identity_get_onset (&identity), ==, 150);

  g_autoptr (LifeBoard) later = life_lookahead_advance (LOOKAHEAD, board, 600, NULL);
  g_autoptr (LifeCensus) census = life_census_take_now (later, LOOKAHEAD, NULL);

  life_name_census (census);
  g_assert_cmpstr (((LifeCensusEntry *) census->entries->pdata[0])->name, ==, "Glider");
  g_assert_cmpstr (((LifeCensusEntry *) census->entries->pdata[1])->name, ==, "Block");
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
play_beyond (LifeSimulation *simulation, LifeIdentifier *identifier, guint64 generation)
{
  g_object_set (simulation, "speed", "32-per-frame", "playing", TRUE, NULL);
  life_assert_eventually (life_board_get_generation (life_simulation_get_board (simulation)) >
                            generation &&
                          life_identity_is_known (life_identifier_get_identity (identifier)));
  g_object_set (simulation, "playing", FALSE, NULL);
}

static void
test_settling_is_told_once (void)
{
  g_autoptr (LifeBoard) board = classic ("library:diehard");
  g_autoptr (LifeSimulation) simulation = life_simulation_new (board);
  g_autoptr (LifeIdentifier) identifier = life_identifier_new (simulation);
  guint n_told = 0;

  g_signal_connect_swapped (identifier, "settled", G_CALLBACK (count), &n_told);
  life_identifier_set_active (identifier, TRUE);
  life_identifier_set_watchful (identifier, TRUE);
  play_beyond (simulation, identifier, 200);
  g_assert_cmpuint (n_told, ==, 1);
  play_beyond (simulation, identifier,
               life_board_get_generation (life_simulation_get_board (simulation)) + 5);
  g_assert_cmpuint (n_told, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/census/r-pentomino", test_r_pentomino);
  g_test_add_func ("/census/close-objects-count-apart", test_close_objects_count_apart);
  g_test_add_func ("/census/a-glider-on-its-way-has-not-settled",
                   test_a_glider_on_its_way_has_not_settled);
  g_test_add_func ("/census/soups", test_soups);
  g_test_add_func ("/census/refusals", test_refusals);
  g_test_add_func ("/outcome/summaries", test_outcomes);
  g_test_add_func ("/outcome/a-wreck-beside-a-gun", test_a_wreck_beside_a_gun);
  g_test_add_func ("/outcome/settling-is-told-once", test_settling_is_told_once);
  return g_test_run ();
}
