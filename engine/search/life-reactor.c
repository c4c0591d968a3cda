/* Most placements miss, and most of the others leave a gun firing. Both show in the last
 * generation, so only the few that remain pay for a census. */

#include "engine/search/life-reactor.h"

#include "engine/analysis/life-census.h"
#include "engine/analysis/life-growth.h"
#include "engine/analysis/life-velocity.h"
#include "engine/board/life-board-edit.h"
#include "engine/search/life-soup-fate.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"

/* A multiple of the common periods. */
#define CALM_PERIOD 120

/* Around the board and the piece: where a reaction is watched, and what its picture shows. */
#define SURROUNDINGS 24

/* An eater is out of shape while it eats, so it is looked for in so many generations. */
#define RECOVERY_MAX 64

/* How far spaceships are taken back, and the longest period with which they can be. */
#define APPROACH 32

/* What some cells come to. */
typedef struct
{
  LifeTally *objects; /* NULL if they do not settle */
  guint directions;   /* of the spaceships among them, a bit each */
  guint64 onset;
  LifeBoard *first; /* of that generation */
} Remains;

struct _LifeReactor
{
  LifeBoard *board;
  LifeBoard *piece;
  guint64 generations;

  LifeBoard *late; /* the board by itself after those */
  Remains of_board;
  Remains of_piece;
  LifeBoard *earlier;       /* the board before its approach, or NULL if that is not known */
  LifeCount population_max; /* beyond which a reaction has exploded */

  /* For a gun or a puffer. */
  guint64 period;
  LifeEmitter emitter;
};

/* One placement, on its way to a reaction. */
typedef struct
{
  const LifeReactor *reactor;
  LifeLookahead lookahead;
  LifeBoard *piece;
  LifeBoard *start;
  LifeBoard *late;
  LifeBoard *late_piece;
  LifeRect area;
  gboolean is_calm; /* its population has stopped growing */
  guint64 onset;
} Experiment;

static void
remains_clear (Remains *self)
{
  g_clear_pointer (&self->objects, life_tally_free);
  life_board_assign (&self->first, NULL);
}

static void
experiment_clear (Experiment *self)
{
  life_board_assign (&self->piece, NULL);
  life_board_assign (&self->start, NULL);
  life_board_assign (&self->late, NULL);
  life_board_assign (&self->late_piece, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Remains, remains_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Experiment, experiment_clear)

static LifeLookahead
look_ahead (guint64 generations, LifeProgress *progress)
{
  return (LifeLookahead){ &life_strategy_bit_parallel, { 0, 1 }, generations, progress };
}

/* The nine directions are numbered like the cells of a block, so the opposite of n is 8 − n. */
static guint
find_direction (LifePoint way)
{
  return 3 * (CLAMP (way.y, -1, 1) + 1) + CLAMP (way.x, -1, 1) + 1;
}

static guint
reverse (guint directions)
{
  guint reversed = 0;

  for (guint direction = 0; direction < 9; direction++)
    reversed |= (directions >> direction & 1) << (8 - direction);
  return reversed;
}

static gboolean
find_remains (Remains *self, LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_auto (LifeSettling) settling = { 0 };

  if (!life_settling_find (&settling, board, lookahead, error))
    return FALSE;
  if (settling.objects == NULL)
    return TRUE;

  g_autoptr (LifeCensus) census = life_census_count (&settling, lookahead, error);

  if (census == NULL)
    return FALSE;

  *self = (Remains){ life_tally_new (), 0, life_generations_between (board, settling.first),
                     life_board_ref (settling.first) };
  life_tally_add_census (self->objects, census, 0);
  for (guint i = 0; i < settling.objects->objects->len; i++)
    {
      const LifePhases *phases = g_array_index (settling.objects->objects, LifeObject, i).phases;

      self->directions |= (guint) life_phases_move (phases) << find_direction (phases->offset);
    }
  return TRUE;
}

static gboolean
find_emitter (LifeReactor *self, const LifeLookahead *lookahead, GError **error)
{
  LifeGrowth growth = { 0 };

  if (!life_edges_are_unbounded (life_board_get_edges (self->board)))
    return TRUE;
  if (!life_growth_find (&growth, self->board, self->late, lookahead, error))
    return FALSE;

  g_autoptr (LifeBoard) next = life_lookahead_advance (lookahead, self->late, growth.period, error);

  self->period = growth.period;
  return next != NULL && (growth.period == 0 ||
                          life_emitter_find (&self->emitter, self->late, next, lookahead, error));
}

/* NULL unless the cells are objects on the plane. */
static LifeBoard *
take_back (LifeBoard *board, LifeProgress *progress)
{
  LifeLookahead lookahead = look_ahead (0, progress);
  g_autoptr (LifeBoard) now = life_board_with_generation (board, APPROACH);
  g_autoptr (LifeObjects) objects = life_edges_are_unbounded (life_board_get_edges (board))
                                      ? life_objects_find (now, APPROACH, TRUE, &lookahead, NULL)
                                      : NULL;

  return objects != NULL && objects->rest->len == 0 ? life_objects_predict (objects, 0, NULL)
                                                    : NULL;
}

static gboolean
leads_to (LifeBoard *earlier, LifeBoard *board)
{
  LifeLookahead lookahead = look_ahead (0, NULL);
  g_autoptr (LifeBoard) later = life_lookahead_advance (&lookahead, earlier, APPROACH, NULL);

  return later != NULL && life_board_same_cells (later, board);
}

LifeReactor *
life_reactor_new (
  LifeBoard *board, LifeBoard *piece, guint64 generations, LifeProgress *progress, GError **error)
{
  LifeLookahead lookahead = look_ahead (generations, progress);
  g_autoptr (LifeReactor) self = g_new (LifeReactor, 1);

  *self = (LifeReactor){ life_board_ref (board), life_board_ref (piece), generations,
                         life_lookahead_advance (&lookahead, board, generations, error) };
  if (self->late == NULL || !life_objects_check_size (self->late, error) ||
      !find_emitter (self, &lookahead, error) ||
      (self->period == 0 && !find_remains (&self->of_board, board, &lookahead, error)) ||
      !find_remains (&self->of_piece, piece, &lookahead, error))
    return NULL;

  self->earlier = take_back (board, progress);
  if (self->earlier != NULL && !leads_to (self->earlier, board))
    life_board_assign (&self->earlier, NULL);
  self->population_max =
    2 * (life_board_get_population (self->late) + life_board_get_population (board) +
         life_board_get_population (piece)) +
    LIFE_SOUP_POPULATION_MAX;
  return g_steal_pointer (&self);
}

void
life_reactor_free (LifeReactor *self)
{
  life_board_unref (self->board);
  life_board_unref (self->piece);
  life_board_assign (&self->late, NULL);
  life_board_assign (&self->earlier, NULL);
  remains_clear (&self->of_board);
  remains_clear (&self->of_piece);
  life_emitter_clear (&self->emitter);
  g_free (self);
}

gboolean
life_reactor_can_fly_in (const LifeReactor *self, LifePlacement placement)
{
  /* What does not move may well be laid where it reacts at once. */
  if (self->earlier == NULL || (self->of_board.directions | self->of_piece.directions) == 0)
    return TRUE;

  g_autoptr (LifeBoard) piece = life_placement_dup_piece (&placement, self->board, self->piece);
  g_autoptr (LifeBoard) earlier_piece = take_back (piece, NULL);

  if (earlier_piece == NULL)
    return TRUE;

  g_autoptr (LifeBoard) earlier = life_board_overlay (self->earlier, earlier_piece, 0, 0);
  g_autoptr (LifeBoard) start = life_board_overlay (self->board, piece, 0, 0);

  return leads_to (earlier, start);
}

static gboolean
has_exploded (const Experiment *self)
{
  return life_board_get_population (self->late) > self->reactor->population_max;
}

/* To the last generation, unless it explodes before. */
static gboolean
run_to_end (Experiment *self, GError **error)
{
  guint64 end = self->lookahead.generations, period = MAX (self->reactor->period, 1);
  guint64 span = MIN (period * (CALM_PERIOD / life_common_divisor (period, CALM_PERIOD)), end);
  g_autoptr (LifeRun) run = life_run_new (self->lookahead.strategy, self->start,
                                          self->lookahead.budget, self->lookahead.progress, error);
  guint64 done = 0;

  self->late = life_board_ref (self->start);
  while (run != NULL && done < end - span && !has_exploded (self))
    {
      guint64 step = MIN (MAX (3 * done, LIFE_SOUP_FIRST_COUNT), end - span - done);

      if (!life_lookahead_step (&self->lookahead, run, step, &self->late, error))
        return FALSE;
      done += step;
    }

  LifeCount earlier = life_board_get_population (self->late);

  if (run == NULL || !life_lookahead_step (&self->lookahead, run, span, &self->late, error))
    return FALSE;
  self->is_calm = span == end || earlier == life_board_get_population (self->late);
  return TRUE;
}

static gboolean
keeps_apart (const Experiment *self)
{
  if (life_board_get_population (self->late) != life_board_get_population (self->reactor->late) +
                                                  life_board_get_population (self->late_piece))
    return FALSE;

  g_autoptr (LifeBoard) both = life_board_overlay (self->reactor->late, self->late_piece, 0, 0);

  return life_board_same_cells (both, self->late);
}

/* Whether the watched area is the same again a period after that board. */
static gboolean
repeats_from (const Experiment *self, LifeBoard *board, guint64 period)
{
  g_autoptr (LifeBoard) later = life_lookahead_advance (&self->lookahead, board, period, NULL);
  g_autoptr (LifeBoard) a = life_board_crop (board, self->area);
  g_autoptr (LifeBoard) b = later != NULL ? life_board_crop (later, self->area) : NULL;

  return b != NULL && life_board_same_cells (a, b);
}

static guint64
find_period (const Experiment *self)
{
  guint64 own = self->reactor->period;

  for (guint64 times = 1; times <= CALM_PERIOD / life_common_divisor (own, CALM_PERIOD); times++)
    if (repeats_from (self, self->late, times * own))
      return times * own;
  return 0;
}

static guint64
find_onset (const Experiment *self, guint64 period)
{
  g_autoptr (LifeBoard) before = life_board_ref (self->start);
  guint64 passed = 0, onset = repeats_from (self, before, period) ? 0 : self->lookahead.generations;

  while (onset - passed > 1 && onset > 0)
    {
      guint64 half = (onset - passed) / 2;
      g_autoptr (LifeBoard) middle = life_lookahead_advance (&self->lookahead, before, half, NULL);

      if (middle == NULL || repeats_from (self, middle, period))
        onset = passed + half;
      else
        {
          life_board_assign (&before, middle);
          passed += half;
        }
    }
  return onset;
}

static gboolean
survives (const Experiment *self, guint64 n_looks)
{
  g_autoptr (LifeBoard) board = life_board_ref (self->late);
  g_autoptr (LifeBoard) piece = life_board_ref (self->late_piece);

  while (board != NULL && piece != NULL && life_board_get_population (piece) > 0)
    {
      g_autoptr (GArray) cells = life_cells_from_board (piece);

      if (life_cells_stand_alone (cells, (LifePoint){ 0 }, board))
        return TRUE;
      if (--n_looks == 0)
        break;

      g_autoptr (LifeBoard) last_board = board, last_piece = piece;

      board = life_lookahead_advance (&self->lookahead, last_board, 1, NULL);
      piece = life_lookahead_advance (&self->lookahead, last_piece, 1, NULL);
    }
  return FALSE;
}

static LifeReaction *
judge_apart (Experiment *self)
{
  const LifeReactor *reactor = self->reactor;
  LifeReaction *reaction = life_reaction_new (LIFE_REACTION_APART);
  g_auto (Remains) remains = { 0 };

  reaction->survives = life_board_get_population (self->late_piece) > 0;
  reaction->sample = life_board_ref (self->start);

  /* Within edges, what becomes of the piece depends on where it is. */
  if (!life_edges_are_unbounded (life_board_get_edges (self->start)))
    {
      find_remains (&remains, self->start, &self->lookahead, NULL);
      reaction->objects = g_steal_pointer (&remains.objects);
    }
  else if (reactor->of_board.objects != NULL && reactor->of_piece.objects != NULL)
    {
      reaction->objects = life_tally_copy (reactor->of_board.objects);
      life_tally_add (reaction->objects, reactor->of_piece.objects);
    }
  return reaction;
}

static LifeReaction *
judge_emitter (Experiment *self)
{
  guint64 period = self->is_calm ? find_period (self) : 0;
  LifeReaction *reaction =
    life_reaction_new (period > 0 ? LIFE_REACTION_PERIODIC : LIFE_REACTION_DISTURBED);

  reaction->period = period;
  reaction->survives = survives (self, period > 0 ? MIN (period, RECOVERY_MAX) : 1);
  reaction->sample = life_board_crop (self->late, self->area);
  self->onset = period > 0 ? find_onset (self, period) : 0;
  return reaction;
}

static LifeReaction *
judge_remains (Experiment *self)
{
  guint incoming = self->reactor->of_board.directions;
  g_auto (Remains) remains = { 0 };

  if (!has_exploded (self) && (self->is_calm || self->reactor->period == 0))
    find_remains (&remains, self->start, &self->lookahead, NULL);

  LifeReaction *reaction =
    life_reaction_new (remains.objects != NULL ? LIFE_REACTION_SETTLES : LIFE_REACTION_UNSETTLED);
  LifePoint way = { 0 };

  reaction->objects = g_steal_pointer (&remains.objects);
  reaction->survives = !has_exploded (self) && survives (self, 1);
  reaction->is_wreck = self->reactor->period > 0 && reaction->objects != NULL;
  reaction->is_alone = reaction->survives && life_board_same_cells (self->late, self->late_piece);
  reaction->sample = remains.first != NULL ? life_board_ref (remains.first)
                                           : life_board_crop (self->late, self->area);

  /* A piece that flies does so as it has been turned. */
  if (self->reactor->of_piece.directions != 0)
    {
      LifeRect from = life_board_get_box (self->piece), to = life_board_get_box (self->late_piece);
      gint64 far = MAX (ABS (to.x - from.x), ABS (to.y - from.y)) / 2 + 1;

      way = (LifePoint){ (to.x - from.x) / far, (to.y - from.y) / far };
    }
  incoming |= 1 << find_direction (way);
  reaction->sends_back = (remains.directions & reverse (incoming) & ~incoming) != 0;
  self->onset = remains.onset;
  return reaction;
}

static LifeReaction *
judge (Experiment *self)
{
  const LifeReactor *reactor = self->reactor;

  if (has_exploded (self))
    return judge_remains (self);
  if (keeps_apart (self))
    return judge_apart (self);
  if (reactor->period > 0 && life_emitter_is_on (&reactor->emitter, self->late, (LifePoint){ 0 }))
    return judge_emitter (self);
  return judge_remains (self);
}

LifeReaction *
life_reactor_try (const LifeReactor *self,
                  LifePlacement placement,
                  LifeProgress *progress,
                  GError **error)
{
  g_auto (Experiment) experiment = { self, look_ahead (self->generations, progress),
                                     life_placement_dup_piece (&placement, self->board,
                                                               self->piece) };

  experiment.start = life_board_overlay (self->board, experiment.piece, 0, 0);
  experiment.area = life_rect_grow (life_board_get_box (experiment.start), SURROUNDINGS);
  if (!run_to_end (&experiment, error))
    return NULL;

  experiment.late_piece =
    life_lookahead_advance (&experiment.lookahead, experiment.piece,
                            life_generations_between (experiment.start, experiment.late), error);
  if (experiment.late_piece == NULL)
    return NULL;

  g_autoptr (LifeReaction) reaction = judge (&experiment);

  placement.onset = experiment.onset;
  g_array_append_val (reaction->placements, placement);
  return life_progress_is_cancelled (progress, error) ? NULL : g_steal_pointer (&reaction);
}
