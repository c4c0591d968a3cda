#include "engine/analysis/life-fingerprint.h"
#include "engine/analysis/life-identity-words.h"
#include "engine/analysis/life-shape.h"
#include "engine/analysis/life-velocity.h"
#include "engine/board/life-board-edit.h"
#include "engine/library/life-names.h"
#include "engine/simulation/observers/life-identifier.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "tests/support/life-reference.h"
#include "tests/support/life-test.h"

static const char *const behaviors[] = { "unknown", "empty", "still-life", "oscillator",
                                         "spaceship" };

static LifeBoard *
classic (const char *name)
{
  g_autofree char *id = g_strconcat ("library:", name, NULL);

  return life_entry_dup_board (life_library_find (id));
}

static LifeIdentity
identify (LifeBoard *board, guint64 generations)
{
  LifeLookahead lookahead = { life_strategy_get_default (), .generations = generations };
  LifeIdentity identity = { 0 };
  g_autoptr (GError) error = NULL;

  life_identify (&identity, board, &lookahead, &error);
  g_assert_no_error (error);
  return identity;
}

/* expected is the behavior, period, displacement, first generation, apgcode and name. */
static void
check (LifeBoard *board, guint64 generations, const char *expected)
{
  g_auto (LifeIdentity) identity = identify (board, generations);
  LifeCycle cycle = identity.cycle;
  const LifeEntry *entry = life_name_identity (&identity, board).entry;
  g_autofree char *found = g_strdup_printf (
    "%s p%d %d,%d g%d %s %s", behaviors[identity.behavior], (int) cycle.period, (int) cycle.dx,
    (int) cycle.dy, cycle.first != NULL ? (int) life_board_get_generation (cycle.first) : 0,
    identity.apgcode != NULL ? identity.apgcode : "-", entry != NULL ? entry->name : "-");

  g_assert_cmpstr (found, ==, expected);
}

static void
check_classic (const char *name, guint64 generations, const char *expected)
{
  g_autoptr (LifeBoard) board = classic (name);

  check (board, generations, expected);
}

static void
check_rows (const char *rows, LifeEdgesKind edges, const char *expected)
{
  g_autoptr (LifeBoard) board = life_test_board (rows, edges);

  check (board, 1000, expected);
}

static void
test_known_values (void)
{
  check_classic ("glider", 1000, "spaceship p4 1,1 g0 xq4_153 Glider");
  check_classic ("lightweight-spaceship", 1000,
                 "spaceship p4 2,0 g0 xq4_6frc Lightweight spaceship");
  check_classic ("pentadecathlon", 1000, "oscillator p15 0,0 g0 xp15_4r4z4r4 Pentadecathlon");
  check_classic ("pulsar", 1000,
                 "oscillator p3 0,0 g0 xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 Pulsar");
  check_classic ("diehard", 1000, "empty p1 0,0 g130 - Diehard");
  check_classic ("eater", 1000, "still-life p1 0,0 g0 xs7_178c Eater");
  check_classic ("beehive", 1000, "still-life p1 0,0 g0 xs6_696 Beehive");
  check_classic ("blinker", 1000, "oscillator p2 0,0 g0 xp2_7 Blinker");
  check_classic ("acorn", 20000, "unknown p0 0,0 g0 - Acorn");
  check_rows ("OO/O.", LIFE_EDGES_UNBOUNDED, "still-life p1 0,0 g1 xs4_33 Block");
  check_rows ("OOOOOOOOOO", LIFE_EDGES_UNBOUNDED,
              "oscillator p15 0,0 g2 xp15_4r4z4r4 Pentadecathlon");
  check_rows ("...", LIFE_EDGES_UNBOUNDED, "empty p1 0,0 g0 - -");
}

static void
test_limit (void)
{
  check_classic ("glider", 0, "unknown p0 0,0 g0 - Glider");
  check_classic ("glider", 3, "unknown p0 0,0 g0 - Glider");
  check_classic ("glider", 4, "spaceship p4 1,1 g0 xq4_153 Glider");
  check_classic ("diehard", 129, "unknown p0 0,0 g0 - Diehard");
  check_classic ("diehard", 130, "empty p1 0,0 g130 - Diehard");
}

static void
test_finite (void)
{
  check_rows (LIFE_TEST_GLIDER, LIFE_EDGES_DEAD, "still-life p1 0,0 g5 xs4_33 Block");
  check_rows (".O..../..O.../OOO.../....../....../......", LIFE_EDGES_WRAP,
              "oscillator p24 0,0 g0 - Glider");
  /* Still only because the row closes on itself. */
  check_rows ("OOOO/..../OOOO/....", LIFE_EDGES_WRAP, "still-life p1 0,0 g0 - -");
}

static void
test_any_phase_and_orientation (void)
{
  g_autoptr (LifeBoard) loafer = classic ("loafer");

  for (guint i = 0; i < 7 * LIFE_N_TRANSFORMS; i++)
    {
      g_autoptr (LifeBoard) phase = life_reference_advance (loafer, i / LIFE_N_TRANSFORMS);
      g_autoptr (LifeBoard) turned =
        life_board_transform (phase, life_board_get_box (phase), i % LIFE_N_TRANSFORMS);
      g_autoptr (LifeBoard) far = life_board_translate (turned, -(1LL << 50), 1LL << 40);
      g_auto (LifeIdentity) identity = identify (far, 100);

      g_assert_cmpstr (identity.apgcode, ==, "xq7_3nw17862z6952");
      g_assert_cmpstr (life_name_identity (&identity, far).entry->name, ==, "Loafer");
    }
}

static void
test_name_needs_the_behavior (void)
{
  g_autoptr (LifeBoard) glider = classic ("glider");
  g_autoptr (LifeBoard) other = life_board_with_rule (glider, life_test_rule ("HighLife"));
  g_autoptr (LifeBoard) still = life_test_parse ("x = 3, y = 1, rule = B4/S12\n3o!");

  check (other, 100, "spaceship p4 1,1 g0 xq4_153 Glider");
  check (still, 100, "still-life p1 0,0 g0 xs3_7 -");
}

static void
check_two_blocks (gint64 gap, const char *expected)
{
  g_autoptr (LifeBoard) block = classic ("block");
  g_autoptr (LifeBoard) both = life_board_overlay (block, block, 2 + gap, 0);
  g_auto (LifeIdentity) identity = identify (both, 10);

  g_assert_cmpint (identity.behavior, ==, LIFE_BEHAVIOR_STILL_LIFE);
  g_assert_cmpstr (identity.apgcode, ==, expected);
}

static void
test_apgcode_gaps (void)
{
  check_two_blocks (1, "xs8_rr");
  check_two_blocks (2, "xs8_33w33");
  check_two_blocks (4, "xs8_33z66");
  check_two_blocks (39, "xs8_33yz33");
  check_two_blocks (40, "xs8_33yz033");
  check_two_blocks (43, "xs8_33yzy033");
  check_two_blocks (1LL << 40, NULL);
}

static void
test_gun_with_eater (void)
{
  g_autoptr (LifeBoard) gun = classic ("gosper-glider-gun");
  g_autoptr (LifeBoard) eater = classic ("eater");
  g_autoptr (LifeBoard) both = life_board_overlay (gun, eater, 34, 20);
  g_auto (LifeIdentity) identity = identify (both, 1000);

  g_assert_cmpint (identity.behavior, ==, LIFE_BEHAVIOR_OSCILLATOR);
  g_assert_cmpuint (identity.cycle.period, ==, 30);
  check (gun, 2000, "unknown p0 0,0 g0 - Gosper glider gun");
}

/* 2^40 blinkers, in a few dozen nodes. */
static void
test_huge (void)
{
  g_autoptr (LifeBoard) board = classic ("blinker");

  for (int i = 0; i < 40; i++)
    {
      g_autoptr (LifeBoard) half = board;
      gint64 step = 8LL << (i / 2);

      board = life_board_overlay (half, half, i % 2 ? 0 : step, i % 2 ? step : 0);
    }
  check (board, 100, "oscillator p2 0,0 g0 - -");
}

/* The box does not grow, so it allows no leaps. */
static void
test_a_long_flight (void)
{
  g_autoptr (LifeBoard) glider = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) block = classic ("block");
  g_autoptr (LifeBoard) near = life_board_overlay (glider, block, 10, 10);
  g_autoptr (LifeBoard) far = life_board_overlay (glider, block, 300010, 300010);
  g_auto (LifeIdentity) expected = identify (near, 1000);
  g_auto (LifeIdentity) found = identify (far, 1300000);

  g_assert_true (life_identity_is_known (&found));
  g_assert_cmpuint (life_identity_get_onset (&found), ==,
                    life_identity_get_onset (&expected) + 1200000);
}

/* The repeat is found exactly when it is within reach, wherever it falls in a stride. */
static void
test_long_cycles (void)
{
  g_autoptr (LifeBoard) glider = classic ("glider");

  for (gint64 side = 100; side < 103; side++)
    {
      g_autoptr (LifeBoard) torus = life_board_with_edges (
        glider, life_edges_new (LIFE_EDGES_WRAP, (LifeRect){ -5, -5, side, side }));

      for (gint64 limit = 4 * side - 1; limit < 4 * side + 20; limit++)
        {
          g_auto (LifeIdentity) identity = identify (torus, limit);

          g_assert_cmpint (identity.cycle.period, ==, limit < 4 * side ? 0 : 4 * side);
        }
    }
}

static void
test_fingerprints (void)
{
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, (LifeRect){ 0, 0, 300, 200 }, 1);
  g_autoptr (LifeBoard) seed = life_test_board ("O", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) with_seed = life_board_overlay (seed, soup, 77, -1005);
  g_autoptr (LifeBoard) recut = life_board_set_cell (with_seed, 0, 0, 0);
  guint64 fingerprint = life_fingerprint (soup, (LifePoint){ 0 });

  g_assert_cmpuint (life_fingerprint (recut, (LifePoint){ 77, -1005 }), ==, fingerprint);
  g_assert_cmpuint (life_fingerprint (recut, (LifePoint){ 78, -1005 }), !=, fingerprint);
  g_assert_cmpuint (life_fingerprint (with_seed, (LifePoint){ 77, -1005 }), !=, fingerprint);
}

/* The board with many copies of a tile above and to its left. */
static LifeBoard *
add_field (LifeBoard *board, const char *rows, gint64 pitch, int n_doublings)
{
  g_autoptr (LifeBoard) field = life_test_board (rows, LIFE_EDGES_UNBOUNDED);

  for (int i = 0; i < n_doublings; i++)
    {
      g_autoptr (LifeBoard) half = field;
      gint64 step = -(pitch << (i / 2));

      field = life_board_overlay (half, half, i % 2 ? 0 : step, i % 2 ? step : 0);
    }
  return life_board_overlay (board, field, -32, -32);
}

static void
test_size_limit (void)
{
  g_autoptr (LifeBoard) start = life_test_parse ("2o9bo$2o10bo$10b3o!");
  g_autoptr (LifeBoard) shrinking = add_field (start, "O", 2, 21);
  g_autoptr (LifeBoard) staying = add_field (start, "OO/OO", 4, 19);
  g_auto (LifeIdentity) settled = identify (shrinking, 100);
  g_auto (LifeIdentity) unknown = identify (staying, 100);
  g_autofree char *details = life_identity_explain (&unknown);

  g_assert_cmpint (settled.outcome.kind, ==, LIFE_OUTCOME_SETTLES);
  g_assert_null (settled.limit);
  life_assert_contains (details, "more than 2^20 live cells");
}

/* The plain way: keep every board, and compare each with all before it. */
static LifeCycle
find_cycle_by_history (LifeBoard *start, guint limit)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func ((GDestroyNotify) life_board_unref);
  gboolean finite = life_edges_are_finite (life_board_get_edges (start));

  g_ptr_array_add (seen, life_board_ref (start));
  for (guint now = 1; now <= limit; now++)
    {
      LifeBoard *board = life_reference_advance (seen->pdata[now - 1], 1);

      g_ptr_array_add (seen, board);
      if (life_board_get_population (board) == 0)
        return (LifeCycle){ life_board_ref (board), 1 };
      for (guint then = 0; then < now; then++)
        if ((finite ? life_board_same_cells : life_shape_equal) (seen->pdata[then], board))
          return (LifeCycle){ life_board_ref (seen->pdata[then]), now - then };
    }
  return (LifeCycle){ NULL };
}

static void
test_against_history (void)
{
  for (guint32 seed = 1; seed <= 90; seed++)
    {
      g_autoptr (LifeBoard) soup =
        life_test_soup (life_rule_conway (), seed % 3, (LifeRect){ -3, 5, 7, 6 }, seed);
      guint limit = 20 + seed;
      g_auto (LifeCycle) expected = find_cycle_by_history (soup, limit);
      g_auto (LifeIdentity) identity = identify (soup, limit);

      g_assert_cmpuint (identity.cycle.period, ==, expected.period);
      if (expected.first != NULL)
        g_assert_true (life_board_equal (identity.cycle.first, expected.first));
      else
        g_assert_cmpuint (identity.cycle.searched, ==, limit);
    }
}

static void
test_cancel (void)
{
  g_autoptr (LifeBoard) acorn = classic ("acorn");
  g_autoptr (LifeProgress) progress = life_progress_new ();
  LifeLookahead lookahead = { life_strategy_get_default (), { 0 }, G_MAXUINT64, progress };
  g_auto (LifeIdentity) identity = { 0 };
  g_autoptr (GError) error = NULL;

  life_progress_cancel (progress);
  g_assert_false (life_identify (&identity, acorn, &lookahead, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
check_speed (gint64 dx, gint64 dy, guint64 period, const char *expected)
{
  g_autofree char *text = life_velocity_describe (dx, dy, period);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_speeds (void)
{
  check_speed (1, 1, 4, "c/4 diagonal, down and to the right");
  check_speed (-2, 0, 4, "c/2 orthogonal, to the left");
  check_speed (0, -2, 7, "2c/7 orthogonal, upward");
  check_speed (0, 1, 1, "c orthogonal, downward");
  check_speed (2, -4, 12, "(2,1)c/6 oblique, up and to the right");
}

static void
count (guint *counter)
{
  (*counter)++;
}

/* A slow machine may cut a check short, but not a search. */
static LifeBehavior
await_behavior (LifeIdentifier *identifier)
{
  life_assert_eventually (life_identifier_get_state (identifier) == LIFE_IDENTIFIER_DONE);
  if (life_identifier_get_identity (identifier)->behavior == LIFE_BEHAVIOR_UNKNOWN)
    life_identifier_search (identifier);
  life_assert_eventually (life_identifier_get_state (identifier) == LIFE_IDENTIFIER_DONE);
  return life_identifier_get_identity (identifier)->behavior;
}

/* The glider reaches the corner, and becomes a block, only after the first look has given up. */
static void
test_late_findings_do_not_reach_back (void)
{
  g_autoptr (LifeBoard) glider = classic ("glider");
  g_autoptr (LifeBoard) start = life_board_with_edges (
    glider, life_edges_new (LIFE_EDGES_DEAD, (LifeRect){ -10, -10, 30000, 30000 }));
  g_autoptr (LifeSimulation) simulation = life_simulation_new (start);
  g_autoptr (LifeIdentifier) identifier = life_identifier_new (simulation);
  const LifeIdentity *identity = life_identifier_get_identity (identifier);

  life_identifier_set_active (identifier, TRUE);
  life_assert_eventually (life_identifier_get_state (identifier) == LIFE_IDENTIFIER_DONE);
  g_assert_false (life_identity_is_known (identity));
  life_simulation_go_to (simulation, 200000);
  life_assert_eventually (identity->behavior == LIFE_BEHAVIOR_STILL_LIFE);
  life_simulation_reset (simulation);
  life_assert_eventually (!life_identity_is_known (identity));
}

static void
test_identifier (void)
{
  g_autoptr (LifeBoard) blinker = classic ("blinker");
  g_autoptr (LifeBoard) glider = classic ("glider");
  g_autoptr (LifeBoard) both = life_board_overlay (blinker, glider, 20, 20);
  g_autoptr (LifeSimulation) simulation = life_simulation_new (blinker);
  g_autoptr (LifeIdentifier) identifier = life_identifier_new (simulation);
  guint changes = 0;

  life_identifier_set_active (identifier, TRUE);
  g_assert_cmpint (await_behavior (identifier), ==, LIFE_BEHAVIOR_OSCILLATOR);
  g_assert_true (life_simulation_get_board (simulation) == blinker);

  g_signal_connect_swapped (identifier, "changed", G_CALLBACK (count), &changes);
  life_player_set_playing (LIFE_PLAYER (simulation), TRUE);
  life_assert_eventually (life_board_get_generation (life_simulation_get_board (simulation)) > 3);
  g_assert_cmpuint (changes, ==, 0);

  life_simulation_load (simulation, both);
  g_assert_cmpint (life_identifier_get_state (identifier), ==, LIFE_IDENTIFIER_CHECKING);
  g_assert_null (life_identifier_get_name (identifier).entry);
  life_identifier_set_area (identifier, (LifeRect){ 10, 10, 20, 20 });
  g_assert_cmpint (await_behavior (identifier), ==, LIFE_BEHAVIOR_SPACESHIP);

  life_identifier_set_area (identifier, (LifeRect){ 0 });
  life_identifier_search (identifier);
  life_identifier_stop (identifier);
  life_assert_eventually (life_identifier_get_state (identifier) == LIFE_IDENTIFIER_DONE);
  g_assert_cmpint (life_identifier_get_identity (identifier)->behavior, ==, LIFE_BEHAVIOR_UNKNOWN);
  g_assert_null (life_identifier_get_error (identifier));
}

static void
test_other_rules_and_grids (void)
{
  static const struct
  {
    const char *text;
    LifeBehavior behavior;
    guint period;
    gboolean has_apgcode;
  } cases[] = {
    { "x=3,y=3,rule=LifeHistory\nBC$2.A$3A!", LIFE_BEHAVIOR_SPACESHIP, 4, TRUE },
    { "x=9,y=1,rule=LifeHistory\n3A5.F!", LIFE_BEHAVIOR_OSCILLATOR, 2, FALSE },
    { "x=3,y=2,rule=LifeHistory\n2AF$2A!", LIFE_BEHAVIOR_EMPTY, 1, FALSE },
    { "x=2,y=2,rule=/2/3\nAB$AB!", LIFE_BEHAVIOR_SPACESHIP, 1, FALSE },
    { "x=3,y=3,rule=B3/S23:T0,7\nbo$2bo$3o!", LIFE_BEHAVIOR_SPACESHIP, 28, FALSE },
    { "x=3,y=3,rule=B3/S23:K8*,8\nbo$2bo$3o!", LIFE_BEHAVIOR_OSCILLATOR, 64, FALSE },

  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifeBoard) board = life_test_parse (cases[i].text);
      g_auto (LifeIdentity) identity = identify (board, 200);

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (identity.behavior, ==, cases[i].behavior);
      g_assert_cmpuint (identity.cycle.period, ==, cases[i].period);
      g_assert_cmpint (identity.apgcode != NULL, ==, cases[i].has_apgcode);
    }
}

/* The same cell differs from a background that blinks. */
static void
test_a_repeat_needs_the_same_parity (void)
{
  g_autoptr (LifeBoard) board = life_test_parse ("x=1,y=1,rule=B012345678/S\no!");
  g_autoptr (LifeBoard) next = life_reference_advance (board, 1);
  g_auto (LifeIdentity) identity = identify (board, 20);

  g_assert_true (life_board_same_cells (board, next));
  g_assert_cmpuint (identity.cycle.period, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/identity/known-values", test_known_values);
  g_test_add_func ("/identity/limit", test_limit);
  g_test_add_func ("/identity/finite", test_finite);
  g_test_add_func ("/identity/any-phase-and-orientation", test_any_phase_and_orientation);
  g_test_add_func ("/identity/name-needs-the-behavior", test_name_needs_the_behavior);
  g_test_add_func ("/identity/apgcode-gaps", test_apgcode_gaps);
  g_test_add_func ("/identity/gun-with-eater", test_gun_with_eater);
  g_test_add_func ("/identity/against-history", test_against_history);
  g_test_add_func ("/identity/a-long-flight", test_a_long_flight);
  g_test_add_func ("/identity/long-cycles", test_long_cycles);
  g_test_add_func ("/identity/fingerprints", test_fingerprints);
  g_test_add_func ("/identity/size-limit", test_size_limit);
  g_test_add_func ("/identity/cancel", test_cancel);
  g_test_add_func ("/identity/speeds", test_speeds);
  g_test_add_func ("/identity/identifier", test_identifier);
  g_test_add_func ("/identity/late-findings-do-not-reach-back",
                   test_late_findings_do_not_reach_back);
  g_test_add_func ("/identity/huge", test_huge);
  g_test_add_func ("/identity/other-rules-and-grids", test_other_rules_and_grids);
  g_test_add_func ("/identity/a-repeat-needs-the-same-parity", test_a_repeat_needs_the_same_parity);
  return g_test_run ();
}
