/* A population that gains the same in every so many generations gives a period to try. The board is
 * taken apart before and after it, and what is no object must be the same cells both times: that is
 * the engine. Last, the board is run far ahead, where anything that was on its way has arrived. The
 * engine must still be there, and the population must have kept to its line. */

#include "engine/analysis/life-growth.h"

#include "engine/board/life-board-edit.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"

/* The population is watched for three times the longest period, or for half of the search. */
#define N_PERIODS_WATCHED 3

/* An engine that comes back mirrored or turned has its population again before it is itself. */
#define N_TURNS_MAX 4

/* How long it takes a glider to cross a cell, there and back. */
#define GENERATIONS_PER_CELL 8

#define POPULATION_MAX 200000
#define WINDOW 32
#define GLIDER_POPULATION 5
#define GLIDER_PERIOD 4

typedef struct
{
  const LifeSearch *search;
  LifeBoard *start;
  LifeBoard *board; /* whole periods later */
  LifeRect engine;  /* its box on that board */
  LifeCount gain;   /* of the population, in a period as first found */
} Candidate;

static void
candidate_clear (Candidate *self)
{
  life_board_assign (&self->board, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Candidate, candidate_clear)

/* 0 if there is none. */
static guint
find_even_gain (const gint64 *populations, guint length)
{
  for (guint period = 1; period * N_PERIODS_WATCHED <= length; period++)
    {
      gint64 gain = populations[period] - populations[0];
      guint i = 1;

      while (gain > 0 && i + period < length && populations[i + period] - populations[i] == gain)
        i++;
      if (i + period == length)
        return period;
    }
  return 0;
}

static gboolean
watch_population (
  LifeBoard *board, guint length, const LifeSearch *search, guint *period, GError **error)
{
  g_autofree gint64 *populations = g_new (gint64, length);
  g_autoptr (LifeRun) run =
    life_run_new (&life_strategy_bit_parallel, board, search->budget, search->progress, error);

  for (guint i = 0; i < length; i++)
    {
      g_autoptr (LifeBoard) now = run != NULL && life_run_advance (run, 1, search->progress, error)
                                    ? life_run_get_board (run, error)
                                    : NULL;

      if (now == NULL)
        return FALSE;
      populations[i] = (gint64) life_board_get_population (now);
      if (populations[i] > POPULATION_MAX)
        return TRUE;
    }
  *period = find_even_gain (populations, length);
  return TRUE;
}

/* With its box at the origin. */
static GArray *
gather_engine (const LifeObjects *objects, LifePoint *corner)
{
  GArray *cells = life_cells_new ();

  for (guint i = 0; i < objects->rest->len; i++)
    {
      const GArray *group = objects->rest->pdata[i];

      g_array_append_vals (cells, group->data, group->len);
    }
  *corner = life_cells_normalize (cells);
  return cells;
}

static gboolean
is_glider (const LifeFilm *film)
{
  return film->period == GLIDER_PERIOD && ABS (film->offset.x) == 1 && ABS (film->offset.y) == 1 &&
         ((const GArray *) film->phases->pdata[0])->len == GLIDER_POPULATION;
}

static void
note_output (LifeGrowth *self, const LifeObjects *before, const LifeObjects *after)
{
  const LifeObjects *both[] = { before, after };
  int debris = 0, gliders = 0, other_ships = 0;

  for (int side = 0; side < 2; side++)
    for (guint i = 0; i < both[side]->objects->len; i++)
      {
        const LifeFilm *film = g_array_index (both[side]->objects, LifeObject, i).film;

        *(is_glider (film)         ? &gliders
          : life_film_moves (film) ? &other_ships
                                   : &debris) += 2 * side - 1;
      }
  self->leaves_debris = debris > 0;
  self->emits_gliders = gliders > 0;
  self->emits_other_ships = other_ships > 0;
}

/* Sets the period to the first multiple of step after which the engine is back, if there is one. */
static gboolean
find_engine (LifeGrowth *self, Candidate *candidate, guint step, GError **error)
{
  g_autoptr (LifeObjects) before =
    life_objects_find (candidate->board, WINDOW, FALSE, candidate->search, error);
  LifePoint corner, later_corner;
  g_autoptr (GArray) engine = before != NULL ? gather_engine (before, &corner) : NULL;

  for (guint period = step; engine != NULL && engine->len > 0 && period <= N_TURNS_MAX * step;
       period *= 2)
    {
      g_autoptr (LifeBoard) later =
        life_search_advance (candidate->search, candidate->board, period, error);
      g_autoptr (LifeObjects) after =
        later != NULL ? life_objects_find (later, WINDOW, FALSE, candidate->search, error) : NULL;

      if (after == NULL)
        return FALSE;

      g_autoptr (GArray) later_engine = gather_engine (after, &later_corner);

      if (life_cells_equal (engine, later_engine))
        {
          candidate->engine = life_rect_move (life_cells_get_box (engine), corner.x, corner.y);
          *self = (LifeGrowth){ period, { later_corner.x - corner.x, later_corner.y - corner.y } };
          note_output (self, before, after);
          return TRUE;
        }
    }
  return before != NULL;
}

/* Whether a board of another generation, whole periods away, has the same cells in the engine's
 * box. */
static gboolean
has_engine (const LifeGrowth *self, const Candidate *candidate, LifeBoard *board)
{
  gint64 n_periods = ((gint64) life_board_get_generation (board) -
                      (gint64) life_board_get_generation (candidate->board)) /
                     (gint64) self->period;
  g_autoptr (LifeBoard) known = life_board_copy_area (candidate->board, candidate->engine);
  g_autoptr (LifeBoard) seen =
    life_board_copy_area (board, life_rect_move (candidate->engine, n_periods * self->offset.x,
                                                 n_periods * self->offset.y));

  return life_board_same_cells (known, seen);
}

/* The population has a longer period than the engine if the debris oscillates. */
static gboolean
shorten_period (LifeGrowth *self, const Candidate *candidate, GError **error)
{
  for (gint64 parts = (gint64) self->period; parts > 1; parts--)
    if ((gint64) self->period % parts == 0 && self->offset.x % parts == 0 &&
        self->offset.y % parts == 0)
      {
        LifeGrowth shorter = *self;
        g_autoptr (LifeBoard) later =
          life_search_advance (candidate->search, candidate->board, self->period / parts, error);

        shorter.period /= parts;
        shorter.offset = (LifePoint){ self->offset.x / parts, self->offset.y / parts };
        if (later == NULL)
          return FALSE;
        if (has_engine (&shorter, candidate, later))
          {
            *self = shorter;
            break;
          }
      }
  return TRUE;
}

static gboolean
confirm (const LifeGrowth *self, Candidate *candidate, gboolean *holds, GError **error)
{
  LifeBoard *board = candidate->board;
  LifeRect box = life_board_get_box (board);
  guint64 n_periods =
    MIN (MAX (box.width, box.height), G_MAXINT32) * GENERATIONS_PER_CELL / self->period + 2;
  g_autoptr (LifeBoard) next = life_search_advance (candidate->search, board, self->period, error);
  g_autoptr (LifeBoard) far =
    next != NULL ? life_search_advance (candidate->search, board, n_periods * self->period, error)
                 : NULL;
  LifeCount population = life_board_get_population (board);

  if (far == NULL)
    return FALSE;

  candidate->gain = life_board_get_population (next) - population;
  *holds = has_engine (self, candidate, far) &&
           life_board_get_population (far) - population == n_periods * candidate->gain;
  return TRUE;
}

/* A gun may work from the start while a wreck beside it still burns, so its population counts too.
 * That of a puffer's newest debris need not keep to a line. */
static gboolean
is_steady (const LifeGrowth *self, const Candidate *candidate, LifeBoard *board)
{
  guint64 ahead = life_board_get_generation (candidate->board) - life_board_get_generation (board);

  return has_engine (self, candidate, board) &&
         (self->offset.x != 0 || self->offset.y != 0 ||
          life_board_get_population (board) + ahead / self->period * candidate->gain ==
            life_board_get_population (candidate->board));
}

static gboolean
find_onset (LifeGrowth *self, const Candidate *candidate, GError **error)
{
  g_autoptr (LifeBoard) before = life_board_ref (candidate->start);

  self->generation =
    life_board_get_generation (is_steady (self, candidate, before) ? before : candidate->board);
  for (guint64 gap;
       (gap = (self->generation - life_board_get_generation (before)) / self->period) > 1;)
    {
      g_autoptr (LifeBoard) middle =
        life_search_advance (candidate->search, before, gap / 2 * self->period, error);

      if (middle == NULL)
        return FALSE;
      if (is_steady (self, candidate, middle))
        self->generation = life_board_get_generation (middle);
      else
        life_board_assign (&before, middle);
    }
  return TRUE;
}

static gboolean
try_step (LifeGrowth *self, Candidate *candidate, guint step, GError **error)
{
  LifeGrowth found = { 0 };
  gboolean holds = FALSE;

  if (!find_engine (&found, candidate, step, error))
    return FALSE;

  /* Debris that piles up around an engine in one place is no gun's work. */
  gboolean moves = found.offset.x != 0 || found.offset.y != 0;

  if (found.period == 0 || (!moves && found.leaves_debris))
    return TRUE;
  if (!confirm (&found, candidate, &holds, error))
    return FALSE;
  if (!holds)
    return TRUE;

  /* The gain is known only for the longer period. */
  if ((!moves && !find_onset (&found, candidate, error)) ||
      !shorten_period (&found, candidate, error) ||
      (moves && !find_onset (&found, candidate, error)))
    return FALSE;
  *self = found;
  return TRUE;
}

gboolean
life_growth_find (LifeGrowth *self, LifeBoard *board, const LifeSearch *search, GError **error)
{
  guint64 limit =
    MIN (search->generations, (LIFE_GENERATION_MAX - life_board_get_generation (board)) / 2);
  guint length = MIN (limit / 2, (guint64) N_PERIODS_WATCHED * LIFE_OBJECTS_PERIOD_MAX);
  g_autoptr (LifeBoard) late = life_search_advance (search, board, limit / 2, error);
  guint step = 0;

  if (late == NULL)
    return FALSE;
  if (life_board_get_population (late) <= POPULATION_MAX &&
      !watch_population (late, length, search, &step, error))
    return FALSE;
  if (step == 0)
    return TRUE;

  guint longest = N_TURNS_MAX * step;
  g_auto (Candidate) candidate = {
    search, board, life_search_advance (search, late, longest - limit / 2 % longest, error)
  };

  return candidate.board != NULL && try_step (self, &candidate, step, error);
}
