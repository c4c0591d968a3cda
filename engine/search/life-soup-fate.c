#include "engine/search/life-soup-fate.h"

#include "engine/analysis/life-growth.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"
#include "engine/strategies/table/life-strategy-table.h"

/* A soup is looked at in these generations, and in those between that are four times the last. */
#define FIRST_LOOK ((guint64) 16 * LIFE_SOUP_FIRST_COUNT)
#define LAST_LOOK 100000

/* Only if its population repeats does the census get the time in which it finds long periods. */
#define N_SAMPLES 768
#define SAMPLE_STRIDE 4
#define COMMON_PERIOD (120 / SAMPLE_STRIDE)
#define PATIENCE 140000

/* A bound on a lifespan is seldom further off than this. */
#define BOUND_SLACK 512

/* A gun or a puffer is looked for in so many generations before a look. */
#define GROWTH_SPAN 7680

#define ORIGIN_STRIDE 16

static LifeLookahead
look_ahead (guint64 generations, LifeProgress *progress)
{
  return (LifeLookahead){ &life_strategy_bit_parallel, { G_MAXSIZE, 1 }, generations, progress };
}

static gboolean
find_growth (LifeGrowth *growth,
             LifeBoard *soup,
             LifeBoard *board,
             const LifeLookahead *lookahead,
             GError **error)
{
  guint64 end = life_board_get_generation (board);
  g_autoptr (LifeBoard) start =
    life_lookahead_advance (lookahead, soup, end - MIN (end, GROWTH_SPAN), error);

  return start != NULL && life_growth_find (growth, start, board, lookahead, error);
}

static gboolean
settle (LifeBoard *board,
        LifeSoupFate *fate,
        LifeCensus **census,
        const LifeLookahead *lookahead,
        GError **error)
{
  g_auto (LifeSettling) settling = { 0 };

  if (!life_settling_find (&settling, board, lookahead, error))
    return FALSE;
  if (settling.objects == NULL)
    return TRUE;

  *fate = LIFE_SOUP_SETTLES;
  *census = life_census_count (&settling, lookahead, error);
  return *census != NULL;
}

static gboolean
has_period (const guint64 *samples, gsize n_samples, gsize period)
{
  return memcmp (samples, samples + period, (n_samples - period) * sizeof *samples) == 0;
}

static gboolean
population_repeats (LifeBoard *start, LifeProgress *progress)
{
  LifeLookahead lookahead = look_ahead (0, progress);
  g_autoptr (LifeRun) run =
    life_run_new (lookahead.strategy, start, lookahead.budget, progress, NULL);
  g_autoptr (LifeBoard) board = NULL;
  guint64 samples[N_SAMPLES];

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      if (run == NULL || !life_lookahead_step (&lookahead, run, SAMPLE_STRIDE, &board, NULL) ||
          life_board_get_population (board) > LIFE_SOUP_POPULATION_MAX)
        return FALSE;
      samples[i] = (guint64) life_board_get_population (board);
      if (i + 1 == 3 * COMMON_PERIOD && has_period (samples, i + 1, COMMON_PERIOD))
        return TRUE;
    }
  for (gsize period = 1; period <= N_SAMPLES / 2; period++)
    if (has_period (samples, N_SAMPLES, period))
      return TRUE;
  return FALSE;
}

static gboolean
look (LifeBoard *soup,
      LifeBoard *board,
      LifeSoupFate *fate,
      LifeCensus **census,
      const LifeLookahead *lookahead,
      GError **error)
{
  LifeGrowth growth = { 0 };

  if (population_repeats (board, lookahead->progress))
    return settle (board, fate, census, lookahead, error);
  if (!find_growth (&growth, soup, board, lookahead, error))
    return FALSE;

  if (growth.period != 0)
    *fate = LIFE_SOUP_GROWS;
  return TRUE;
}

static gboolean
follow (
  LifeBoard *soup, LifeSoupFate *fate, LifeCensus **census, LifeProgress *progress, GError **error)
{
  /* HashLife makes light work of a replicator, which never settles and is slow to explode. */
  LifeLookahead lookahead = { life_strategy_get_default (), { 0, 1 }, PATIENCE, progress };
  g_autoptr (LifeRun) run =
    life_run_new (lookahead.strategy, soup, lookahead.budget, progress, error);
  g_autoptr (LifeBoard) board = NULL;

  for (guint64 count = LIFE_SOUP_FIRST_COUNT, next_look = FIRST_LOOK;
       run != NULL && *fate == LIFE_SOUP_UNSETTLED && run->generation < LAST_LOOK; count *= 2)
    {
      gboolean is_look = count == next_look || count > LAST_LOOK;

      if (!life_lookahead_step (&lookahead, run, MIN (count, LAST_LOOK) - run->generation, &board,
                                error))
        return FALSE;

      if (life_board_get_population (board) > LIFE_SOUP_POPULATION_MAX)
        *fate = LIFE_SOUP_EXPLODES;
      else if (is_look && !look (soup, board, fate, census, &lookahead, error))
        return FALSE;
      next_look *= is_look ? 4 : 1;
    }
  return run != NULL;
}

gboolean
life_soup_find_fate (
  LifeBoard *soup, LifeSoupFate *fate, LifeCensus **census, LifeProgress *progress, GError **error)
{
  *fate = LIFE_SOUP_UNSETTLED;
  *census = NULL;

  /* Nothing but a cancel or sheer size can stop it. */
  if (!follow (soup, fate, census, progress, NULL))
    *fate = LIFE_SOUP_EXPLODES;
  return !life_progress_is_cancelled (progress, error);
}

static gboolean
settle_from (LifeSettling *settling,
             LifeBoard *soup,
             guint64 generation,
             LifeProgress *progress,
             GError **error)
{
  LifeLookahead lookahead = look_ahead (LIFE_CENSUS_GENERATIONS, progress);
  g_autoptr (LifeBoard) start = life_lookahead_advance (&lookahead, soup, generation, error);

  life_settling_clear (settling);
  if (start == NULL || !life_settling_find (settling, start, &lookahead, error))
    return FALSE;
  if (settling->objects == NULL)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT, _ ("The soup does not settle"));
  return settling->objects != NULL;
}

gboolean
life_soup_find_lifespan (
  LifeBoard *soup, guint64 bound, guint64 *lifespan, LifeProgress *progress, GError **error)
{
  g_auto (LifeSettling) settling = { 0 };
  guint64 start = bound - MIN (bound, BOUND_SLACK);

  if (!settle_from (&settling, soup, start, progress, error) ||
      (life_board_get_generation (settling.first) == start &&
       !settle_from (&settling, soup, 0, progress, error)))
    return FALSE;

  *lifespan = life_board_get_generation (settling.first);
  return TRUE;
}

/* Its box in a generation, which is empty unless it stands by itself on that board. */
static LifeRect
find_on (const LifeObject *object, const LifeObjects *objects, LifeBoard *board)
{
  LifePoint corner;
  const GArray *cells =
    life_object_get_phase (object, life_generations_between (objects->board, board), &corner);

  return life_cells_stand_alone (cells, corner, board)
           ? life_rect_move (life_cells_get_box (cells), corner.x, corner.y)
           : (LifeRect){ 0 };
}

static const LifeObject *
find_object (const LifeSettling *settling, const LifeCensus *census, const char *code)
{
  for (guint i = 0; i < census->entries->len; i++)
    {
      const LifeCensusEntry *entry = census->entries->pdata[i];
      g_autofree char *own = life_census_entry_dup_code (entry);

      for (guint k = 0; g_str_equal (own, code) && k < settling->objects->objects->len; k++)
        {
          const LifeObject *object = &g_array_index (settling->objects->objects, LifeObject, k);

          if (life_rect_equal (find_on (object, settling->objects, settling->first),
                               g_array_index (entry->places, LifeRect, 0)))
            return object;
        }
    }
  return NULL;
}

/* Looks at every so many generations from *missing on, up to that of the origin. It moves *missing
 * to the last board without the object, and the origin to the one after. */
static gboolean
narrow (LifeOrigin *origin,
        LifeBoard **missing,
        guint64 stride,
        const LifeObject *object,
        const LifeObjects *objects,
        LifeProgress *progress,
        GError **error)
{
  LifeLookahead lookahead = look_ahead (0, progress);
  g_autoptr (LifeBoard) board = life_board_ref (*missing);
  g_autoptr (LifeRun) run =
    life_run_new (lookahead.strategy, board, lookahead.budget, progress, error);
  const LifeOrigin known = *origin;

  while (run != NULL && run->generation < known.generation)
    {
      LifeRect box = find_on (object, objects, board);

      if (life_rect_is_empty (box))
        {
          life_board_assign (missing, board);
          *origin = known;
        }
      else if (origin->generation == known.generation)
        *origin = (LifeOrigin){ run->generation, box };
      if (!life_lookahead_step (&lookahead, run, stride, &board, error))
        return FALSE;
    }
  return run != NULL;
}

gboolean
life_soup_find_origin (
  LifeBoard *soup, const char *code, LifeOrigin *origin, LifeProgress *progress, GError **error)
{
  LifeLookahead lookahead = look_ahead (0, progress);
  g_auto (LifeSettling) settling = { 0 };
  g_autoptr (LifeCensus) census = settle_from (&settling, soup, 0, progress, error)
                                    ? life_census_count (&settling, &lookahead, error)
                                    : NULL;

  if (census == NULL)
    return FALSE;

  const LifeObject *object = find_object (&settling, census, code);
  g_autoptr (LifeBoard) missing = life_board_ref (soup);

  if (object == NULL)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                           _ ("The soup does not leave that object"));
      return FALSE;
    }

  *origin = (LifeOrigin){ life_board_get_generation (settling.first),
                          find_on (object, settling.objects, settling.first) };
  return narrow (origin, &missing, ORIGIN_STRIDE, object, settling.objects, progress, error) &&
         narrow (origin, &missing, 1, object, settling.objects, progress, error);
}
