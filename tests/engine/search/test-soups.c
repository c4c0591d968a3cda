#include "engine/base/life-error.h"
#include "engine/board/life-board-edit.h"
#include "engine/search/life-incubator.h"
#include "engine/search/life-soup-fate.h"
#include "engine/search/life-soup-search.h"
#include "engine/search/life-tally-file.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "tests/support/life-test-strategy.h"
#include "tests/support/life-test.h"

static LifeSoups
get_soups (const char *rule, const char *symmetry)
{
  LifeSoups soups = { 0 };

  g_assert_true (
    life_soups_init (&soups, "life", life_symmetry_find (symmetry), life_test_rule (rule), NULL));
  return soups;
}

static LifeTally *
search (const LifeSoups *soups, guint64 n_soups, guint threads)
{
  LifeTally *tally = life_tally_new ();

  g_assert_true (
    life_soup_search_run (&(LifeSoupSearch){ soups, n_soups, threads }, tally, NULL, NULL));
  return tally;
}

static void
assert_same_tally (const LifeTally *a, const LifeTally *b, const LifeSoups *soups)
{
  g_autofree char *first = life_tally_to_text (a, soups), *second = life_tally_to_text (b, soups);

  g_assert_cmpstr (first, ==, second);
}

static LifeCensus *
take_census (const LifeSoups *soups, guint64 number)
{
  g_autoptr (LifeBoard) soup = life_soups_dup_board (soups, number);
  LifeLookahead lookahead = { life_strategy_find ("bit-parallel"), { 0, 1 }, 100000 };

  return life_census_take (soup, &lookahead, NULL);
}

static guint64
get_count (const LifeTally *tally, const char *code)
{
  const LifeTallyRow *row = g_hash_table_lookup (tally->rows, code);

  return row != NULL ? row->count : 0;
}

/* By Catagolue's recipe: SHA-256 of "life0" begins with these bytes. */
static void
test_recipe (void)
{
  g_auto (LifeSoups) soups = get_soups ("B3/S23", "C1");
  g_autoptr (LifeBoard) soup = life_soups_dup_board (&soups, 0);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, "life0", -1);
  LifeRect square = { 0, 0, 16, 16 };

  g_assert_true (life_rect_contains (square, life_board_get_box (soup)));
  LIFE_FOR_CELLS (cell, square)
    g_assert_cmpuint (life_board_get_cell (soup, cell.x, cell.y), ==,
                      g_ascii_xdigit_value (digest[4 * cell.y + cell.x / 4]) >> (3 - cell.x % 4) &
                        1);
}

static void
test_symmetries (void)
{
  for (const LifeSymmetry *symmetry = life_symmetries (); symmetry->id != NULL; symmetry++)
    {
      g_auto (LifeSoups) soups = get_soups ("B3/S23", symmetry->id);
      g_autoptr (LifeBoard) soup = life_soups_dup_board (&soups, 7);

      for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
        {
          g_autoptr (LifeBoard) image =
            life_board_transform (soup, life_board_get_box (soup), transform);

          g_assert_cmpint (life_board_same_cells (image, soup), ==,
                           symmetry->transforms >> transform & 1);
        }
    }
}

/* Soup for soup, and then all at once, which mixes their tiles in the lanes. */
static void
compare_with_census (const char *rule, const char *symmetry, guint64 n_soups)
{
  g_auto (LifeSoups) soups = get_soups (rule, symmetry);
  g_autoptr (LifeIncubator) incubator = life_incubator_new (&soups);
  g_autoptr (LifeTally) all = life_tally_new (), together = life_tally_new ();
  g_autoptr (GArray) bounds = g_array_new (FALSE, FALSE, sizeof (LifeLifespan));

  for (guint64 number = 0; number < n_soups; number++)
    {
      g_autoptr (LifeTally) found = life_tally_new (), expected = life_tally_new ();

      g_array_set_size (bounds, 0);
      g_assert_true (life_incubator_run (incubator, number, 1, found, bounds, NULL, NULL));
      life_tally_add (all, found);
      if (life_tally_count_odd (found) > 0)
        continue;

      g_autoptr (LifeCensus) census = take_census (&soups, number);

      expected->n_soups = 1;
      life_tally_add_census (expected, census, number);
      assert_same_tally (found, expected, &soups);
      g_assert_cmpuint (g_array_index (bounds, LifeLifespan, 0).generations, >=,
                        life_board_get_generation (census->board));
    }

  g_test_message ("%s %s: %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " were run again", rule,
                  symmetry, life_incubator_count_reruns (incubator), n_soups);
  g_assert_cmpuint (life_incubator_count_reruns (incubator), <=, n_soups / 2);
  g_assert_true (life_incubator_run (incubator, 0, n_soups, together, bounds, NULL, NULL));
  assert_same_tally (together, all, &soups);
}

static void
test_equals_census (void)
{
  compare_with_census ("B3/S23", "C1", g_test_thorough () ? 20000 : 120);
}

static void
test_equals_census_in_symmetries (void)
{
  for (const LifeSymmetry *symmetry = life_symmetries () + 1; symmetry->id != NULL; symmetry++)
    compare_with_census ("B3/S23", symmetry->id, g_test_thorough () ? 1000 : 12);
}

/* They have other circuits, spaceships and periods. */
static void
test_equals_census_in_rules (void)
{
  static const char *const rules[] = { "B36/S23",    "B368/S245",  "B3678/S34678", "B36/S125",
                                       "B3/S2-i34q", "B2n3/S23-q", "B3/S013V" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    compare_with_census (rules[i], "C1", g_test_thorough () ? 1000 : 20);
}

/* As apgsearch counts them. */
static void
test_known_counts (void)
{
  g_auto (LifeSoups) soups = get_soups ("B3/S23", "D8_1");
  g_autoptr (LifeTally) tally = search (&soups, 100, 2);

  g_assert_cmpuint (get_count (tally, "xp2_7"), ==, 568);
  g_assert_cmpuint (get_count (tally, "xq4_153"), ==, 16);
  g_assert_cmpuint (get_count (tally, "xp14_j9d0d9j"), ==, 4);
  g_assert_cmpuint (g_hash_table_size (tally->rows), ==, 16);
}

static void
test_longest (void)
{
  g_auto (LifeSoups) soups = get_soups ("B3/S23", "C1");
  g_autoptr (LifeTally) tally = search (&soups, 60, 2), expected = life_tally_new ();

  for (guint64 number = 0; number < tally->n_soups; number++)
    {
      g_autoptr (LifeCensus) census = take_census (&soups, number);

      life_tally_add_lifespan (expected,
                               (LifeLifespan){ number, life_board_get_generation (census->board) });
    }
  g_assert_cmpmem (tally->longest->data, tally->longest->len * sizeof (LifeLifespan),
                   expected->longest->data, LIFE_TALLY_LISTED * sizeof (LifeLifespan));
}

static void
cancel_once_begun (const LifeTally *tally, gpointer progress)
{
  if (tally->n_soups > 0)
    life_progress_cancel (progress);
}

static void
test_pause (void)
{
  g_auto (LifeSoups) soups = get_soups ("B38/S23", "C1"), stored = { 0 };
  g_autoptr (LifeProgress) progress = life_progress_new ();
  g_autoptr (LifeTally) paused = life_tally_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (life_soup_search_run (
    &(LifeSoupSearch){ &soups, LIFE_SOUPS_MAX, 3, cancel_once_begun, progress }, paused, progress,
    &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_autofree char *text = life_tally_to_text (paused, &soups);
  g_autoptr (LifeTally) resumed = life_tally_parse (text, &stored, NULL);
  g_autoptr (LifeTally) whole = search (&soups, paused->n_soups + 50, 1);

  g_assert_true (life_soups_equal (&stored, &soups));
  g_assert_true (
    life_soup_search_run (&(LifeSoupSearch){ &stored, whole->n_soups, 2 }, resumed, NULL, NULL));
  assert_same_tally (resumed, whole, &soups);
}

/* Every later version must read this. */
static void
test_stored_version_1 (void)
{
  static const char text[] =
    "[Objects]\nxs4_33=7;2;\n\n[Longest]\n3=410;\n\n"
    "[Odd]\ngrows=12;1;4;\nexplodes=0;\nunsettled=0;\n\n"
    "[Search]\nseed=\\sa=b;\nsymmetry=D2_x\nrule=B36/S23\nsoups=20\nversion=1\n";
  g_auto (LifeSoups) soups = { 0 };
  g_autoptr (LifeTally) tally = life_tally_parse (text, &soups, NULL);
  g_autofree char *again = life_tally_to_text (tally, &soups);

  g_assert_cmpstr (soups.seed, ==, " a=b;");
  g_assert_cmpstr (again, ==, text);
  for (gsize length = 0; length < strlen (text) - 1; length++)
    {
      g_autofree char *cut = g_strndup (text, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (life_tally_parse (cut, &(LifeSoups){ 0 }, &error));
      g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MALFORMED);
    }
}

static void
test_explosive_rule (void)
{
  g_auto (LifeSoups) seeds = get_soups ("B2/S", "C1"), conway = get_soups ("B3/S23", "C1");
  g_autoptr (LifeTally) exploded = search (&seeds, 12, 2), calm = search (&conway, 12, 2);

  g_assert_cmpuint (exploded->odd[LIFE_SOUP_EXPLODES].count, ==, 12);
  g_assert_cmpuint (exploded->odd[LIFE_SOUP_EXPLODES].soups->len, ==, LIFE_TALLY_LISTED);
  g_assert_true (life_tally_is_explosive (exploded));
  g_assert_false (life_tally_is_explosive (calm));
}

static void
test_growth (void)
{
  g_autoptr (LifeBoard) puffer = life_test_parse ("6bo$4bob2o$4bobo$4bo$2bo$obo!");
  LifeCensus *census;
  LifeSoupFate fate;

  g_assert_true (life_soup_find_fate (puffer, &fate, &census, NULL, NULL));
  g_assert_cmpint (fate, ==, LIFE_SOUP_GROWS);
  g_assert_null (census);
}

/* A replicator has no period, and the twin bees shuttle one that is too long for a quick look. */
static void
test_late_fates (void)
{
  g_autoptr (LifeBoard) replicator =
    life_test_parse ("x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!");
  g_autoptr (LifeBoard) shuttle =
    life_test_parse ("17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo7b2o$2o15bobo7b2o$17b2o!");
  g_autoptr (LifeCensus) census = NULL;
  LifeSoupFate fate;

  g_assert_true (life_soup_find_fate (replicator, &fate, &census, NULL, NULL));
  g_assert_cmpint (fate, ==, LIFE_SOUP_UNSETTLED);
  g_assert_true (life_soup_find_fate (shuttle, &fate, &census, NULL, NULL));
  g_assert_cmpint (fate, ==, LIFE_SOUP_SETTLES);
  g_assert_cmpuint (((LifeCensusEntry *) census->entries->pdata[0])->period, ==, 46);
}

static void
test_rules_refused (void)
{
  g_auto (LifeSoups) marked = get_soups ("LifeHistory", "C1");
  g_autoptr (GError) error = NULL;

  g_assert_true (life_rule_equal (marked.rule, life_rule_conway ()));
  g_assert_false (life_soups_init (&(LifeSoups){ 0 }, "", life_symmetries (),
                                   life_test_rule ("345/2/4"), &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED);
}

/* The R-pentomino's first glider forms in generation 69, and the pre-block is a block at once. */
static void
test_origin (void)
{
  g_autoptr (LifeBoard) pentomino = life_test_parse ("b2o$2o$bo!");
  g_autoptr (LifeBoard) corner = life_test_parse ("2o$o!");
  g_autoptr (GError) error = NULL;
  LifeOrigin origin;

  g_assert_true (life_soup_find_origin (pentomino, "xq4_153", &origin, NULL, NULL));
  g_assert_cmpuint (origin.generation, ==, 69);
  g_assert_cmpint (origin.box.width * origin.box.height, ==, 9);

  g_assert_true (life_soup_find_origin (corner, "xs4_33", &origin, NULL, NULL));
  g_assert_cmpuint (origin.generation, ==, 1);
  g_assert_false (life_soup_find_origin (corner, "xp2_7", &origin, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MALFORMED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  life_test_require_instruction_set ();
  g_test_add_func ("/soups/recipe", test_recipe);
  g_test_add_func ("/soups/symmetries", test_symmetries);
  g_test_add_func ("/soups/kernel/equals-census", test_equals_census);
  g_test_add_func ("/soups/kernel/equals-census-in-rules", test_equals_census_in_rules);
  g_test_add_func ("/soups/equals-census-in-symmetries", test_equals_census_in_symmetries);
  g_test_add_func ("/soups/known-counts", test_known_counts);
  g_test_add_func ("/soups/longest", test_longest);
  g_test_add_func ("/soups/pause", test_pause);
  g_test_add_func ("/soups/stored-version-1", test_stored_version_1);
  g_test_add_func ("/soups/explosive-rule", test_explosive_rule);
  g_test_add_func ("/soups/growth", test_growth);
  g_test_add_func ("/soups/late-fates", test_late_fates);
  g_test_add_func ("/soups/rules-refused", test_rules_refused);
  g_test_add_func ("/soups/origin", test_origin);
  return g_test_run ();
}
