/* A population that gains evenly gives a span to try, after which the emitter must be back. Then
 * the board is run far ahead, where anything that was on its way has arrived. The population must
 * have kept to its line, and the emitter and all that it has left must still repeat. The period is
 * the smallest part of the span after which they do. */

#include "engine/analysis/life-growth.h"

#include "engine/analysis/life-gain.h"
#include "engine/board/life-board-edit.h"

/* An emitter that comes back mirrored or turned has its population again before it is itself. */
#define N_TURNS_MAX 4

/* How long it takes a slow spaceship to cross a cell. */
#define GENERATIONS_PER_CELL 16

#define GLIDER_PERIOD 4

typedef struct
{
  const LifeLookahead *lookahead;
  LifeBoard *start;
  guint64 span;        /* a multiple of the period */
  LifeBoard *board;    /* whole spans after the start */
  LifeBoard *next;     /* one span after that */
  LifeBoard *far;      /* and many */
  LifeEmitter emitter; /* as on board */
  LifeGrowth growth;
} Candidate;

static void
candidate_clear (Candidate *self)
{
  life_board_assign (&self->board, NULL);
  life_board_assign (&self->next, NULL);
  life_board_assign (&self->far, NULL);
  life_emitter_clear (&self->emitter);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Candidate, candidate_clear)

/* Looks at the first whole span that follows late. */
static gboolean
find_emitter (Candidate *self, LifeBoard *late, GError **error)
{
  guint64 wait = self->span - life_generations_between (self->start, late) % self->span;

  self->board = life_lookahead_advance (self->lookahead, late, wait, error);
  if (self->board != NULL)
    self->next = life_lookahead_advance (self->lookahead, self->board, self->span, error);
  return self->next != NULL &&
         life_emitter_find (&self->emitter, self->board, self->next, self->lookahead, error);
}

/* How far the emitter has come on a board of another generation, whole periods away. */
static LifePoint
find_way (const Candidate *self, const LifeGrowth *growth, LifeBoard *board)
{
  gint64 n_periods = life_generations_between (self->board, board) / (gint64) growth->period;

  return (LifePoint){ n_periods * growth->offset.x, n_periods * growth->offset.y };
}

/* Whether such a board has the same cells in the emitter's box, with the objects there. */
static gboolean
has_emitter (const Candidate *self, const LifeGrowth *growth, LifeBoard *board)
{
  LifePoint way = find_way (self, growth, board);
  g_autoptr (LifeBoard) known = life_board_copy_area (self->board, self->emitter.box);
  g_autoptr (LifeBoard) seen =
    life_board_copy_area (board, life_rect_move (self->emitter.box, way.x, way.y));

  return life_board_same_cells (known, seen);
}

/* Whether the population of other, whole spans away, is in line with those of a board and of the
 * one a span later. */
static gboolean
is_in_line (LifeBoard *board, LifeBoard *next, LifeBoard *other)
{
  gint64 n_spans = life_generations_between (board, other) / life_generations_between (board, next);
  LifeCount population = life_board_get_population (board);

  return population + n_spans * (life_board_get_population (next) - population) ==
         life_board_get_population (other);
}

/* The cells in which two boards differ, once the first has moved along with the emitter. */
static LifeCount
count_changes (const LifeGrowth *growth, LifeBoard *board, LifeBoard *later)
{
  g_autoptr (LifeBoard) changes =
    life_board_overlay_exclusively (later, board, growth->offset.x, growth->offset.y);

  return life_board_get_population (changes);
}

typedef gboolean (*PeriodCheck) (const Candidate *self,
                                 const LifeGrowth *growth,
                                 gboolean *holds,
                                 GError **error);

static gboolean
check_emitter (const Candidate *self, const LifeGrowth *growth, gboolean *holds, GError **error)
{
  g_autoptr (LifeBoard) later =
    life_lookahead_advance (self->lookahead, self->board, growth->period, error);

  *holds = later != NULL && has_emitter (self, growth, later);
  return later != NULL;
}

/* Seen from the emitter, a true period changes only the far end of what it has left. Any other
 * changes something all along that, and so at least a cell more with each span. */
static gboolean
check_output (const Candidate *self, const LifeGrowth *growth, gboolean *holds, GError **error)
{
  g_autoptr (LifeBoard) later =
    life_lookahead_advance (self->lookahead, self->board, growth->period, error);
  g_autoptr (LifeBoard) farther =
    later != NULL ? life_lookahead_advance (self->lookahead, self->far, growth->period, error)
                  : NULL;
  guint64 n_spans = life_generations_between (self->board, self->far) / self->span;

  *holds = farther != NULL && count_changes (growth, self->far, farther) <
                                count_changes (growth, self->board, later) + n_spans;
  return farther != NULL;
}

static gboolean
check_both (const Candidate *self, const LifeGrowth *growth, gboolean *holds, GError **error)
{
  return check_emitter (self, growth, holds, error) &&
         (!*holds || check_output (self, growth, holds, error));
}

static gboolean
check_far_ahead (Candidate *self, gboolean *holds, GError **error)
{
  LifeRect box = life_board_get_box (self->board);
  guint64 crossing = MIN (MAX (box.width, box.height), G_MAXINT32) * GENERATIONS_PER_CELL;

  /* A glider's population does not tell its phase, which must be the same again too. */
  guint64 round = GLIDER_PERIOD * self->span;

  self->far =
    life_lookahead_advance (self->lookahead, self->board, (crossing / round + 1) * round, error);
  if (self->far == NULL)
    return FALSE;

  *holds =
    has_emitter (self, &self->growth, self->far) && is_in_line (self->board, self->next, self->far);
  return TRUE;
}

/* Divides the period for as long as the check holds. */
static gboolean
shorten (const Candidate *self, LifeGrowth *growth, PeriodCheck check, GError **error)
{
  for (gint64 parts = 2; parts <= (gint64) growth->period; parts++)
    for (gboolean holds = TRUE; holds && growth->period % parts == 0 &&
                                growth->offset.x % parts == 0 && growth->offset.y % parts == 0;)
      {
        LifeGrowth shorter = *growth;

        shorter.period /= parts;
        shorter.offset = (LifePoint){ growth->offset.x / parts, growth->offset.y / parts };
        if (!check (self, &shorter, &holds, error))
          return FALSE;
        if (holds)
          *growth = shorter;
      }
  return TRUE;
}

/* The span is longer than the period if what is left oscillates. And a gun's own may be longer than
 * that of its stream, as where a glider makes a boat and the next takes it away. */
static gboolean
find_periods (Candidate *self, GError **error)
{
  if (!shorten (self, &self->growth, check_both, error))
    return FALSE;

  LifeGrowth stream = self->growth;

  if (!life_growth_moves (&stream) && !shorten (self, &stream, check_output, error))
    return FALSE;
  self->growth.output_period = stream.period;
  return TRUE;
}

/* A gun may work from the start while a wreck beside it still burns, so its population counts too.
 * That of a puffer's newest debris need not keep to a line. */
static gboolean
check_steady (const Candidate *self, LifeBoard *board, gboolean *holds, GError **error)
{
  *holds = life_emitter_is_on (&self->emitter, board, find_way (self, &self->growth, board));
  if (!*holds || life_growth_moves (&self->growth))
    return TRUE;

  g_autoptr (LifeBoard) in_step =
    life_lookahead_advance (self->lookahead, self->board,
                            life_generations_between (self->start, board) % self->span, error);
  g_autoptr (LifeBoard) next =
    in_step != NULL ? life_lookahead_advance (self->lookahead, in_step, self->span, error) : NULL;

  *holds = next != NULL && is_in_line (in_step, next, board);
  return next != NULL;
}

static gboolean
find_onset (Candidate *self, GError **error)
{
  LifeGrowth *growth = &self->growth;
  g_autoptr (LifeBoard) before = life_board_ref (self->start);
  gboolean holds;

  if (!check_steady (self, before, &holds, error))
    return FALSE;

  growth->generation = life_board_get_generation (holds ? before : self->board);
  for (guint64 gap;
       (gap = (growth->generation - life_board_get_generation (before)) / growth->period) > 1;)
    {
      g_autoptr (LifeBoard) middle =
        life_lookahead_advance (self->lookahead, before, gap / 2 * growth->period, error);

      if (middle == NULL || !check_steady (self, middle, &holds, error))
        return FALSE;
      if (holds)
        growth->generation = life_board_get_generation (middle);
      else
        life_board_assign (&before, middle);
    }
  return TRUE;
}

/* Sets *found if the candidate stands every test, and else *may_turn if a longer span could. */
static gboolean
try_candidate (Candidate *self, LifeGrowth *found, gboolean *may_turn, GError **error)
{
  LifeGrowth *growth = &self->growth;
  gboolean holds;

  *growth = (LifeGrowth){ self->span, self->emitter.offset, .output = self->emitter.output };
  *may_turn = !self->emitter.is_back && self->emitter.may_turn;

  /* Debris that piles up around an emitter in one place is no gun's work. */
  if (!self->emitter.is_back || (!life_growth_moves (growth) && growth->output.has_debris))
    return TRUE;
  if (!check_far_ahead (self, &holds, error))
    return FALSE;
  if (!holds)
    return TRUE;
  if (!check_output (self, growth, &holds, error) ||
      (holds && !(find_periods (self, error) && find_onset (self, error))))
    return FALSE;

  *may_turn = !holds;
  if (holds)
    *found = *growth;
  return TRUE;
}

gboolean
life_growth_find (LifeGrowth *self,
                  LifeBoard *start,
                  LifeBoard *end,
                  const LifeLookahead *lookahead,
                  GError **error)
{
  g_autoptr (LifeBoard) late =
    life_lookahead_advance (lookahead, start, life_generations_between (start, end) / 2, error);
  guint64 step;

  if (late == NULL || !life_gain_find_period (late, end, lookahead, &step, error))
    return FALSE;

  gboolean may_turn = step != 0;

  for (guint n_turns = 1; may_turn && n_turns <= N_TURNS_MAX; n_turns++)
    {
      g_auto (Candidate) candidate = { lookahead, start, n_turns * step };

      if (!find_emitter (&candidate, late, error) ||
          !try_candidate (&candidate, self, &may_turn, error))
        return FALSE;
    }
  return TRUE;
}
