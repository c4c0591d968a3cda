#include "engine/search/life-incubator.h"

#include "engine/search/life-ash.h"
#include "engine/search/life-flight.h"
#include "engine/search/life-soup-fate.h"

#define N_CULTURES 16
#define STEP LIFE_DISH_MARGIN

/* Ships are looked for often in tiles that have few columns with cells, and now and then in those
 * that have not many that change. One that is lifted among ash mostly has to land again at once. */
#define LIFT_INTERVAL (2 * STEP)
#define TAKEN_COLUMNS_MAX 4
#define THOROUGH_INTERVAL (16 * STEP)
#define CHANGED_COLUMNS_MAX 16

/* Periods other than 2 show in a hash that comes again. This is a multiple of the common ones, and
 * the rarer ones fit into a few of these. */
#define HASH_INTERVAL 120
#define N_HASHES 8

#define GENERATION_MAX 24000

G_STATIC_ASSERT (HASH_INTERVAL % STEP == 0 && LIFE_SOUP_FIRST_COUNT % HASH_INTERVAL == 0);

/* A soup's corner, such that one without symmetry starts in the middle of a tile. */
static const LifePoint soup_corner = { LIFE_DISH_WIDTH / 2, LIFE_DISH_HEIGHT / 2 - STEP };

typedef enum
{
  STAGE_VACANT,
  STAGE_RUNNING,
  STAGE_SETTLED, /* or so it seems */
  STAGE_ASTRAY,  /* it needs the slow way */
} Stage;

/* A soup in its dish. */
typedef struct
{
  Stage stage;
  guint64 soup;
  guint generation;
  guint last_awake;
  LifeDish *dish;
  LifeFlight flight;
  guint64 hashes[N_HASHES];
  gsize n_visits; /* in this round */
} Culture;

struct _LifeIncubator
{
  LifeSoups soups;
  LifeCircuit circuit;
  LifeDishKernel *kernel;
  Culture cultures[N_CULTURES];
  LifeDishVisit *visits;
  gpointer scratch;

  LifeFleet *fleet;
  LifeAsh *ash;
  LifeDish *envelope;
  LifeDish *spare;
  GPtrArray *codes; /* of the soup that is being counted */
  guint64 n_reruns;
};

LifeIncubator *
life_incubator_new (const LifeSoups *soups)
{
  g_autoptr (LifeBoard) empty = life_board_new (soups->rule, life_edges_unbounded ());
  LifeIncubator *self = g_new (LifeIncubator, 1);
  gsize n_visits = N_CULTURES * (gsize) LIFE_DISH_TILES + LIFE_DISH_BATCH;

  *self = (LifeIncubator){
    life_soups_copy (soups),
    life_circuit_rule_new (empty).from[0],
    LIFE_CHOOSE_KERNEL (life_dish_kernel),
    .visits = g_new (LifeDishVisit, n_visits),
    .scratch = g_aligned_alloc (n_visits, LIFE_DISH_TILE_ROWS * sizeof (guint64),
                                LIFE_DISH_BATCH * sizeof (guint64)),
    .fleet = life_fleet_new (soups->rule),
    .ash = life_ash_new (soups->rule),
    .envelope = life_dish_new (),
    .spare = life_dish_new (),
    .codes = g_ptr_array_new (),
  };
  for (Culture *culture = self->cultures; culture < self->cultures + N_CULTURES; culture++)
    {
      culture->dish = life_dish_new ();
      life_flight_init (&culture->flight);
    }
  return self;
}

void
life_incubator_free (LifeIncubator *self)
{
  for (Culture *culture = self->cultures; culture < self->cultures + N_CULTURES; culture++)
    {
      life_dish_free (culture->dish);
      life_flight_clear (&culture->flight);
    }
  life_soups_clear (&self->soups);
  g_free (self->visits);
  g_aligned_free (self->scratch);
  life_fleet_free (self->fleet);
  life_ash_free (self->ash);
  life_dish_free (self->envelope);
  life_dish_free (self->spare);
  g_ptr_array_unref (self->codes);
  g_free (self);
}

static void
sow (LifeIncubator *self, Culture *culture, guint64 soup)
{
  guint32 rows[LIFE_SOUP_SIDE];

  *culture = (Culture){ STAGE_RUNNING, soup, .dish = culture->dish, .flight = culture->flight };
  life_dish_clear (culture->dish);
  life_flight_reset (&culture->flight);
  life_soups_read (&self->soups, soup, rows);
  life_dish_wake (culture->dish,
                  (LifeRect){ soup_corner.x, soup_corner.y, LIFE_SOUP_SIDE, LIFE_SOUP_SIDE });
  for (guint y = 0; y < LIFE_SOUP_SIDE; y++)
    life_dish_toggle (culture->dish, soup_corner.x, soup_corner.y + y, rows[y]);
}

static gboolean
is_narrow (guint64 columns)
{
  return columns != 0 && columns >> __builtin_ctzll (columns) >> TAKEN_COLUMNS_MAX == 0;
}

static void
lift_ships (LifeIncubator *self, Culture *culture, const LifeDishVisit *visits)
{
  gboolean is_thorough = culture->generation % THOROUGH_INTERVAL == 0;

  for (const LifeDishVisit *visit = visits; visit < visits + culture->n_visits; visit++)
    if (visit->changed_columns != 0 &&
        (is_thorough ? __builtin_popcountll (visit->changed_columns) <= CHANGED_COLUMNS_MAX
                     : is_narrow (visit->taken_columns)))
      life_flight_lift (&culture->flight, self->fleet, culture->dish,
                        life_dish_locate (culture->dish, visit), visit->changed_columns,
                        culture->generation);
}

static gboolean
seems_to_repeat (Culture *culture)
{
  guint64 hash = life_dish_hash (culture->dish);
  gboolean is_known = FALSE;

  for (int i = 0; i < N_HASHES; i++)
    is_known |= culture->hashes[i] == hash;
  culture->hashes[culture->generation / HASH_INTERVAL % N_HASHES] = hash;
  return is_known;
}

/* With room to spare for what is in flight, and for the other phases. */
static gboolean
may_explode (const Culture *culture)
{
  guint n_counts = culture->generation / LIFE_SOUP_FIRST_COUNT;

  return culture->generation % LIFE_SOUP_FIRST_COUNT == 0 && (n_counts & (n_counts - 1)) == 0 &&
         life_dish_count_cells (culture->dish) > LIFE_SOUP_POPULATION_MAX / 2;
}

/* Only the ships in flight have anything to do, until they have left or one lands. */
static Stage
wait_for_ships (Culture *culture)
{
  while (life_dish_is_asleep (culture->dish))
    {
      if (life_flight_has_left (&culture->flight, culture->dish, culture->generation))
        return STAGE_SETTLED;

      culture->generation += STEP;
      if (culture->generation > GENERATION_MAX ||
          !life_flight_land (&culture->flight, culture->dish, culture->generation))
        return STAGE_ASTRAY;
    }
  return STAGE_RUNNING;
}

static Stage
follow_step (LifeIncubator *self, Culture *culture, const LifeDishVisit *visits)
{
  culture->last_awake = culture->generation += STEP;
  if (!life_dish_follow (culture->dish, visits, culture->n_visits) ||
      culture->generation > GENERATION_MAX || may_explode (culture))
    return STAGE_ASTRAY;

  if (culture->generation % LIFT_INTERVAL == 0)
    lift_ships (self, culture, visits);
  if (!life_flight_land (&culture->flight, culture->dish, culture->generation))
    return STAGE_ASTRAY;

  if (culture->generation % HASH_INTERVAL == 0 && seems_to_repeat (culture) &&
      life_flight_has_left (&culture->flight, culture->dish, culture->generation))
    return STAGE_SETTLED;
  return wait_for_ships (culture);
}

static void
step_all (LifeIncubator *self)
{
  Culture *end = self->cultures + N_CULTURES;
  LifeDishVisit *visits = self->visits;

  for (Culture *culture = self->cultures; culture < end; visits += culture++->n_visits)
    culture->n_visits =
      culture->stage == STAGE_RUNNING
        ? life_dish_list (culture->dish, &culture->dish->awake, culture->dish, visits)
        : 0;
  self->kernel (&self->circuit, self->visits, visits - self->visits, 0, self->scratch);

  visits = self->visits;
  for (Culture *culture = self->cultures; culture < end; visits += culture++->n_visits)
    if (culture->stage == STAGE_RUNNING)
      culture->stage = follow_step (self, culture, visits);
}

static void
trace (LifeIncubator *self, const LifeDish *dish, const LifeTileSet *tiles, guint generations)
{
  gsize n_visits = life_dish_list (dish, tiles, self->envelope, self->visits);

  self->kernel (&self->circuit, self->visits, n_visits, generations, self->scratch);
  self->envelope->used = dish->used;
}

/* Gathers the cells of all phases. Fails if the dish spreads meanwhile. */
static gboolean
find_envelope (LifeIncubator *self, const LifeDish *dish)
{
  LifeDish *spare = self->spare;

  life_dish_clear (self->envelope);
  trace (self, dish, &dish->used, 1);
  if (life_dish_is_asleep (dish))
    return TRUE;

  life_dish_clear (spare);
  life_dish_copy (spare, dish);
  for (guint generation = 0; generation < LIFE_ASH_PERIOD_MAX; generation += STEP)
    {
      trace (self, spare, &spare->awake, STEP);

      gsize n_visits = life_dish_list (spare, &spare->awake, spare, self->visits);

      self->kernel (&self->circuit, self->visits, n_visits, 0, self->scratch);
      if (!life_dish_follow (spare, self->visits, n_visits) ||
          memcmp (&spare->used, &dish->used, sizeof dish->used) != 0)
        return FALSE;
    }
  return TRUE;
}

/* Clusters that repeat by themselves, within envelopes that keep apart, prove that it has settled.
 */
static gboolean
harvest (LifeIncubator *self, const Culture *culture, LifeTally *tally, GArray *bounds)
{
  LifeLifespan bound = { culture->soup, culture->last_awake };

  g_ptr_array_set_size (self->codes, 0);
  if (!find_envelope (self, culture->dish) ||
      !life_ash_count (self->ash, culture->dish, self->envelope, self->codes))
    return FALSE;

  life_flight_count (&culture->flight, self->codes);
  for (guint i = 0; i < self->codes->len; i++)
    life_tally_add_object (tally, self->codes->pdata[i], 1, culture->soup);
  g_array_append_val (bounds, bound);
  return TRUE;
}

static gboolean
rerun (LifeIncubator *self,
       guint64 soup,
       LifeTally *tally,
       GArray *bounds,
       LifeProgress *progress,
       GError **error)
{
  g_autoptr (LifeBoard) board = life_soups_dup_board (&self->soups, soup);
  g_autoptr (LifeCensus) census = NULL;
  LifeSoupFate fate;

  self->n_reruns++;
  if (!life_soup_find_fate (board, &fate, &census, progress, error))
    return FALSE;
  if (fate != LIFE_SOUP_SETTLES)
    {
      life_tally_add_odd (tally, fate, soup);
      return TRUE;
    }

  life_tally_add_census (tally, census, soup);
  for (guint i = 0; i < census->entries->len; i++)
    {
      const LifeCensusEntry *entry = census->entries->pdata[i];

      if (entry->moves && entry->apgcode != NULL)
        life_fleet_add (self->fleet, entry->sample, entry->apgcode);
    }
  g_array_append_vals (bounds, &(LifeLifespan){ soup, life_board_get_generation (census->board) },
                       1);
  return TRUE;
}

gboolean
life_incubator_run (LifeIncubator *self,
                    guint64 first,
                    guint64 n_soups,
                    LifeTally *tally,
                    GArray *bounds,
                    LifeProgress *progress,
                    GError **error)
{
  Culture *end = self->cultures + N_CULTURES;
  guint64 n_sown = 0, n_done = 0;

  for (Culture *culture = self->cultures; culture < end; culture++)
    culture->stage = STAGE_VACANT;
  for (; n_done < n_soups; step_all (self))
    {
      if (life_progress_is_cancelled (progress, error))
        return FALSE;

      for (Culture *culture = self->cultures; culture < end; culture++)
        {
          if (culture->stage == STAGE_SETTLED || culture->stage == STAGE_ASTRAY)
            {
              if ((culture->stage == STAGE_ASTRAY || !harvest (self, culture, tally, bounds)) &&
                  !rerun (self, culture->soup, tally, bounds, progress, error))
                return FALSE;
              culture->stage = STAGE_VACANT;
              n_done++;
            }
          if (culture->stage == STAGE_VACANT && n_sown < n_soups)
            sow (self, culture, first + n_sown++);
        }
    }
  tally->n_soups += n_soups;
  return TRUE;
}

guint64
life_incubator_count_reruns (LifeIncubator *self)
{
  return self->n_reruns;
}
