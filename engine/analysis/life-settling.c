#include "engine/analysis/life-settling.h"

/* A multiple of all common periods. The population is watched at this distance, since that is free
 * and taking the board apart is not. */
#define CALM_PERIOD 120
#define N_CALM_PERIODS 3

/* For other periods, the board is also taken apart whenever the run has become so much longer,
 * unless it has grown since. */
#define FIRST_BLIND_TRY 8192
#define BLIND_TRY_GROWTH 4

#define FIRST_WINDOW 32

/* Steps grow with the run, and overshoot by at most this part of it. */
#define STEPS_PER_RUN 4

typedef struct
{
  const LifeLookahead *lookahead;
  LifeBoard *start;
  LifeRun *run;
  LifeBoard *board; /* where that is */
  gboolean is_calm;
} PopulationWatch;

static void
watch_clear (PopulationWatch *self)
{
  g_clear_pointer (&self->run, life_run_free);
  life_board_assign (&self->board, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PopulationWatch, watch_clear)

static guint64
get_elapsed (const PopulationWatch *self)
{
  return self->run->generation - life_board_get_generation (self->start);
}

static gboolean
go_on (PopulationWatch *self, guint64 generations, GError **error)
{
  return life_lookahead_step (self->lookahead, self->run, generations, &self->board, error);
}

/* Until the population repeats, or so many generations have passed since the start. */
static gboolean
wait_for_calm (PopulationWatch *self, guint64 until, GError **error)
{
  for (self->is_calm = FALSE; !self->is_calm && get_elapsed (self) < until;)
    {
      if (!go_on (self, MIN (get_elapsed (self) / STEPS_PER_RUN, until - get_elapsed (self)),
                  error))
        return FALSE;

      LifeCount population = life_board_get_population (self->board);

      self->is_calm = TRUE;
      for (guint i = 0; i < N_CALM_PERIODS && self->is_calm; i++)
        {
          if (!go_on (self, MIN (CALM_PERIOD, until - get_elapsed (self)), error))
            return FALSE;
          self->is_calm =
            population == life_board_get_population (self->board) && get_elapsed (self) < until;
        }
    }
  return TRUE;
}

/* Sets *holds to whether the objects alone account for a board. */
static gboolean
check_prediction (const LifeObjects *objects, LifeBoard *board, gboolean *holds, GError **error)
{
  g_autoptr (LifeBoard) predicted =
    life_objects_predict (objects, life_board_get_generation (board), error);

  *holds = predicted != NULL && life_board_same_cells (predicted, board);
  return predicted != NULL;
}

/* Objects that move alike and leave each other alone for one common period do so forever. */
static gboolean
try_objects (LifeSettling *self, const PopulationWatch *watch, guint window, GError **error)
{
  g_autoptr (LifeObjects) objects =
    life_objects_find (watch->board, window, TRUE, watch->lookahead, error);

  if (objects == NULL)
    return FALSE;

  guint64 period = life_objects_get_period (objects);
  gboolean holds;

  if (objects->rest->len > 0 || period == G_MAXUINT64 || life_objects_may_collide (objects))
    return TRUE;

  g_autoptr (LifeBoard) later =
    life_lookahead_advance (watch->lookahead, watch->board, period, error);

  if (later == NULL || !check_prediction (objects, later, &holds, error))
    return FALSE;
  if (holds)
    self->objects = g_steal_pointer (&objects);
  return TRUE;
}

/* Bisects for the generation from which the objects, run backwards, are the board. */
static gboolean
find_first (LifeSettling *self, LifeBoard *start, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LifeBoard) before = life_board_ref (start);
  gboolean holds;

  if (!check_prediction (self->objects, start, &holds, error))
    return FALSE;

  self->first = life_board_ref (holds ? start : self->objects->board);
  for (guint64 gap;
       (gap = life_board_get_generation (self->first) - life_board_get_generation (before)) > 1;)
    {
      g_autoptr (LifeBoard) middle = life_lookahead_advance (lookahead, before, gap / 2, error);

      if (middle == NULL || !check_prediction (self->objects, middle, &holds, error))
        return FALSE;
      life_board_assign (holds ? &self->first : &before, middle);
    }
  return TRUE;
}

static gboolean
settle_on_the_plane (LifeSettling *self, PopulationWatch *watch, guint64 limit, GError **error)
{
  guint64 blind_try = FIRST_BLIND_TRY;
  guint window = FIRST_WINDOW;
  LifeCount earlier = 0; /* the population at the last blind try */

  do
    {
      if (!wait_for_calm (watch, MIN (blind_try, limit), error) ||
          !life_objects_check_size (watch->board, error))
        return FALSE;

      LifeCount population = life_board_get_population (watch->board);
      gboolean is_growing =
        !watch->is_calm && blind_try > FIRST_BLIND_TRY && population > earlier + earlier / 8;

      if (!is_growing && !try_objects (self, watch, window, error))
        return FALSE;
      if (get_elapsed (watch) >= blind_try)
        {
          earlier = population;
          blind_try *= BLIND_TRY_GROWTH;
          window = MIN (window * BLIND_TRY_GROWTH, LIFE_OBJECTS_PERIOD_MAX);
        }
    }
  while (self->objects == NULL && get_elapsed (watch) < limit);
  return self->objects == NULL || find_first (self, watch->start, watch->lookahead, error);
}

static gboolean
settle_within_edges (LifeSettling *self, PopulationWatch *watch, guint64 limit, GError **error)
{
  g_auto (LifeCycle) cycle = { 0 };
  LifeLookahead lookahead = *watch->lookahead;

  if (!wait_for_calm (watch, MIN (limit, FIRST_BLIND_TRY), error))
    return FALSE;

  lookahead.generations = MAX (limit - get_elapsed (watch), MIN (limit, CALM_PERIOD));
  if (!life_cycle_find (&cycle, watch->board, &lookahead, error))
    return FALSE;
  if (cycle.first == NULL)
    return TRUE;
  if (!life_objects_check_size (cycle.first, error))
    return FALSE;

  self->first = life_cycle_find_first (watch->start, cycle.first, cycle.period, &lookahead, error);
  for (guint window = FIRST_WINDOW; self->first != NULL && self->objects == NULL; window *= 2)
    {
      g_autoptr (LifeObjects) objects =
        life_objects_find (self->first, window, FALSE, &lookahead, error);

      if (objects == NULL)
        return FALSE;
      if (objects->rest->len == 0 || window >= MIN (cycle.period, LIFE_OBJECTS_PERIOD_MAX))
        self->objects = g_steal_pointer (&objects);
    }
  return self->first != NULL;
}

gboolean
life_settling_find (LifeSettling *self,
                    LifeBoard *board,
                    const LifeLookahead *lookahead,
                    GError **error)
{
  guint64 limit =
    MIN (lookahead->generations, (LIFE_GENERATION_MAX - life_board_get_generation (board)) / 2);
  g_auto (PopulationWatch) watch = { lookahead, board,
                                     life_run_new (lookahead->strategy, board, lookahead->budget,
                                                   lookahead->progress, error),
                                     life_board_ref (board) };

  if (watch.run == NULL)
    return FALSE;
  if (life_edges_are_unbounded (life_board_get_edges (board)))
    return settle_on_the_plane (self, &watch, limit, error);
  return settle_within_edges (self, &watch, limit, error);
}

void
life_settling_clear (LifeSettling *self)
{
  g_clear_pointer (&self->objects, life_objects_free);
  life_board_assign (&self->first, NULL);
}
