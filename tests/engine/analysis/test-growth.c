#include "engine/analysis/life-identity-words.h"
#include "engine/analysis/life-identity.h"
#include "engine/board/life-board-edit.h"
#include "engine/library/life-library.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "tests/support/life-test.h"

#define LOOKAHEAD (&(LifeLookahead){ life_strategy_get_default (), .generations = 20000 })

static LifeBoard *
classic (const char *name)
{
  g_autofree char *id = g_strconcat ("library:", name, NULL);

  return life_entry_dup_board (life_library_find (id));
}

static LifeBoard *
pair (const char *name, const char *other_name, gint64 dx, gint64 dy)
{
  g_autoptr (LifeBoard) one = classic (name);
  g_autoptr (LifeBoard) other = classic (other_name);

  return life_board_overlay (one, other, dx, dy);
}

/* Takes over board, and gives the summary and the lines of detail. */
static char *
describe (LifeBoard *board)
{
  g_autoptr (LifeBoard) owned = board;
  g_auto (LifeIdentity) identity = { 0 };

  g_assert_true (life_identify (&identity, owned, LOOKAHEAD, NULL));

  g_autofree char *summary = life_identity_summarize (&identity);
  g_autofree char *details = life_identity_explain (&identity);

  return g_strconcat (summary, "\n", details, NULL);
}

static void
check (LifeBoard *board, const char *expected)
{
  g_autofree char *text = describe (board);

  g_assert_cmpstr (text, ==, expected);
}

/* The engine alone is back after 96 generations, and in some phases no debris lies near it. */
static void
test_what_is_left_must_repeat (void)
{
  g_autoptr (LifeBoard) start = classic ("switch-engine");

  for (guint phase = 0; phase < 288; phase += 136)
    {
      g_autofree char *text = describe (life_lookahead_advance (LOOKAHEAD, start, phase, NULL));

      life_assert_contains (text, "Puffer, c/12, period 288\n");
    }
}

static void
test_two_guns (void)
{
  check (pair ("simkin-glider-gun", "new-gun", 0, 300), "Gun, period 2,760, emits gliders\n");
}

static void
test_a_stream_of_a_shorter_period (void)
{
  check (pair ("gosper-glider-gun", "twin-bees-shuttle", 0, -60),
         "Gun, period 690, emits gliders\nWhat it emits has period 30");
}

/* So the population gains more in one phase than in another. */
static void
test_ships_in_step (void)
{
  check (life_test_parse ("x=5,y=6,rule=B3/S2-i34q\n2ob2o$o3bo$obobo$b3o$bobo$2bo!"),
         "Gun, period 160, emits spaceships\nFrom generation 160");
}

static void
test_rake_or_puffer (void)
{
  g_autofree char *rake = describe (classic ("space-rake"));
  g_autofree char *puffer = describe (classic ("blinker-puffer"));

  life_assert_contains (rake, "A rake");
  life_assert_contains (puffer, "Puffer, c/2, period 8\n");
  g_assert_null (strstr (puffer, "A rake"));
}

/* The stream meets the eater long after the search has ended. */
static void
test_a_far_obstacle (void)
{
  check (pair ("gosper-glider-gun", "eater", 10034, 10020),
         "No repeat yet\nLooked 20,000 generations ahead");
}

/* Neither pattern is an object, but there are ever more of the one. */
static void
test_pieces_are_output (void)
{
  g_autoptr (LifeBoard) board = pair ("r-pentomino", "pi-heptomino", 100, 0);
  g_autoptr (LifeBoard) piece = classic ("pi-heptomino");
  g_autoptr (LifeBoard) more = life_board_overlay (board, piece, 200, 0);
  g_autoptr (LifeBoard) later = life_board_translate (more, -7, 0);
  g_auto (LifeEmitter) emitter = { 0 };

  g_assert_true (life_emitter_find (&emitter, board, later, LOOKAHEAD, NULL));
  g_assert_true (emitter.is_back);
  g_assert_cmpuint (emitter.cells->len, ==, 5);
  g_assert_cmpint (emitter.offset.x, ==, -7);
  g_assert_true (emitter.output.has_other_ships);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/growth/what-is-left-must-repeat", test_what_is_left_must_repeat);
  g_test_add_func ("/growth/two-guns", test_two_guns);
  g_test_add_func ("/growth/a-stream-of-a-shorter-period", test_a_stream_of_a_shorter_period);
  g_test_add_func ("/growth/ships-in-step", test_ships_in_step);
  g_test_add_func ("/growth/rake-or-puffer", test_rake_or_puffer);
  g_test_add_func ("/growth/a-far-obstacle", test_a_far_obstacle);
  g_test_add_func ("/growth/pieces-are-output", test_pieces_are_output);
  return g_test_run ();
}
