#include "engine/simulation/life-history.h"

#include <math.h>

/* Small boards would else pile up until searching them took longer than recomputing. */
#define MAX_CHECKPOINTS 512

/* Checkpoints that are not in use get one part in so many of the budget. */
#define IDLE_SHARE 16

typedef struct
{
  LifeBoard *board;
  gsize bytes;
} Checkpoint;

typedef struct
{
  LifeBoard *start;
  LifeBoard *base; /* on show when it opened: start, but for details or an earlier edit */
  LifeBoard *end;  /* where running or rewinding has led from there */
  LifeDetails *details;
  GArray *checkpoints; /* later than start, in order */
  guint64 latest;
  guint64 edition;
  gboolean begins_timeline;
  gsize start_bytes; /* beyond what the end of the segment before holds */
  gsize end_bytes;   /* beyond what start holds; 0 in the last segment */
} Segment;

struct _LifeHistory
{
  GPtrArray *segments;
  guint current;
  gboolean run_undone; /* the present board is the segment's start, not its end */
  LifeBoard *previous; /* the board before the last move, if nothing else has happened since */
  LifeBoard *fork;     /* where the next segment branches off, if this one has moved from there */
  guint64 editions;
  gsize budget;
};

typedef struct
{
  gsize segment_bytes;
  gsize largest_start_bytes;
  gsize checkpoint_bytes;
  guint n_checkpoints;
} Usage;

static void
checkpoint_clear (gpointer checkpoint)
{
  life_board_unref (((Checkpoint *) checkpoint)->board);
}

static void
segment_free (gpointer data)
{
  Segment *segment = data;

  life_board_unref (segment->start);
  life_board_unref (segment->base);
  life_board_unref (segment->end);
  life_details_unref (segment->details);
  g_array_unref (segment->checkpoints);
  g_free (segment);
}

static Segment *
get_segment (LifeHistory *self, guint index)
{
  return self->segments->pdata[index];
}

static Segment *
get_current (LifeHistory *self)
{
  return get_segment (self, self->current);
}

static guint64
opens_at (const Segment *segment)
{
  return life_board_get_generation (segment->start);
}

static guint64
checkpoint_generation (const Segment *segment, guint index)
{
  return life_board_get_generation (g_array_index (segment->checkpoints, Checkpoint, index).board);
}

static guint
count_checkpoints_up_to (const Segment *segment, guint64 generation)
{
  guint count = segment->checkpoints->len;

  while (count > 0 && checkpoint_generation (segment, count - 1) > generation)
    count--;
  return count;
}

static Usage
get_usage (LifeHistory *self)
{
  Usage usage = { 0 };

  for (guint i = 0; i < self->segments->len; i++)
    {
      const Segment *segment = get_segment (self, i);

      usage.segment_bytes += sizeof *segment + segment->start_bytes + segment->end_bytes;
      usage.largest_start_bytes = MAX (usage.largest_start_bytes, segment->start_bytes);
      usage.n_checkpoints += segment->checkpoints->len;
      for (guint k = 0; k < segment->checkpoints->len; k++)
        usage.checkpoint_bytes += g_array_index (segment->checkpoints, Checkpoint, k).bytes;
    }
  return usage;
}

/* The gap that a checkpoint would leave, counting for less the further it is from the present. */
static double
checkpoint_worth (const Segment *segment, guint index, guint64 present)
{
  gboolean is_last = index + 1 == segment->checkpoints->len;
  guint64 before = index > 0 ? checkpoint_generation (segment, index - 1) : opens_at (segment);
  guint64 after = is_last ? segment->latest : checkpoint_generation (segment, index + 1);
  double distance = fabs ((double) checkpoint_generation (segment, index) - (double) present);

  return (double) (after - before) / sqrt (distance + 1);
}

static void
drop_a_checkpoint (LifeHistory *self)
{
  guint64 present = life_board_get_generation (life_history_get_board (self));
  GArray *holder = NULL;
  guint index = 0;
  double least = INFINITY;

  for (guint i = 0; i < self->segments->len; i++)
    {
      Segment *segment = get_segment (self, i);

      for (guint k = 0; k < segment->checkpoints->len; k++)
        {
          double worth = checkpoint_worth (segment, k, present);

          if (worth < least)
            {
              least = worth;
              holder = segment->checkpoints;
              index = k;
            }
        }
    }
  g_array_remove_index (holder, index);
}

static void
drop_oldest_segment (LifeHistory *self)
{
  g_ptr_array_remove_index (self->segments, 0);
  self->current--;

  Segment *oldest = get_segment (self, 0);

  oldest->begins_timeline = TRUE;
  oldest->start_bytes = life_board_measure (oldest->start, NULL);
}

/* Checkpoints go first, since they only save time, but they may keep half of the budget. The
 * segment before the present one stays whatever it takes, so that the latest edit can be undone. */
static void
keep_to_budget (LifeHistory *self)
{
  for (;;)
    {
      Usage usage = get_usage (self);

      /* Counting one huge edit would cost all the small ones around it, and free next to nothing.
       */
      gsize exempt = usage.largest_start_bytes > self->budget / 2 ? usage.largest_start_bytes : 0;
      gboolean over = usage.segment_bytes - exempt + usage.checkpoint_bytes > self->budget;

      if (over && self->current > 1 && usage.checkpoint_bytes <= self->budget / 2)
        drop_oldest_segment (self);
      else if (usage.n_checkpoints > (over ? 0 : MAX_CHECKPOINTS))
        drop_a_checkpoint (self);
      else
        return;
    }
}

static void
forget_redo (LifeHistory *self)
{
  Segment *segment = get_current (self);

  g_ptr_array_set_size (self->segments, (int) self->current + 1);
  life_board_assign (&self->fork, NULL);
  if (self->run_undone)
    life_board_assign (&segment->end, segment->base);
  segment->end_bytes = 0;
  self->run_undone = FALSE;
}

static void
set_start (LifeHistory *self, LifeBoard *board)
{
  Segment *segment = get_current (self);
  LifeBoard *before = self->current > 0 ? get_segment (self, self->current - 1)->end : NULL;

  life_board_assign (&self->previous, NULL);
  life_board_assign (&segment->start, board);
  life_board_assign (&segment->base, board);
  life_board_assign (&segment->end, board);
  g_array_set_size (segment->checkpoints, 0);
  segment->latest = opens_at (segment);
  segment->edition = ++self->editions;
  segment->start_bytes = life_board_measure (board, before);
  segment->begins_timeline |=
    before == NULL || life_board_get_generation (before) != opens_at (segment);
}

static Segment *
add_segment (LifeHistory *self, LifeDetails *details)
{
  Segment *segment = g_new0 (Segment, 1);

  segment->details = life_details_ref (details);
  segment->checkpoints = g_array_new (FALSE, FALSE, sizeof (Checkpoint));
  g_array_set_clear_func (segment->checkpoints, checkpoint_clear);
  self->current = self->segments->len;
  g_ptr_array_add (self->segments, segment);
  return segment;
}

/* Gives the segment, after which the next is to be added. */
static Segment *
close_segment (LifeHistory *self)
{
  Segment *segment = get_current (self);

  forget_redo (self);
  segment->end_bytes = life_board_measure (segment->end, segment->start);
  return segment;
}

LifeHistory *
life_history_new (LifeBoard *board, gsize budget)
{
  LifeHistory *self = g_new0 (LifeHistory, 1);
  g_autoptr (LifeDetails) none = life_details_new (NULL, NULL, 0);

  self->segments = g_ptr_array_new_with_free_func (segment_free);
  self->budget = budget;
  add_segment (self, none);
  set_start (self, board);
  return self;
}

void
life_history_free (LifeHistory *self)
{
  g_ptr_array_unref (self->segments);
  life_board_assign (&self->previous, NULL);
  life_board_assign (&self->fork, NULL);
  g_free (self);
}

LifeBoard *
life_history_get_board (LifeHistory *self)
{
  return self->run_undone ? get_current (self)->base : get_current (self)->end;
}

LifeBoard *
life_history_get_start (LifeHistory *self)
{
  return get_current (self)->start;
}

guint64
life_history_get_edition (LifeHistory *self)
{
  return get_current (self)->edition;
}

LifeDetails *
life_history_get_details (LifeHistory *self)
{
  return get_current (self)->details;
}

LifeBoard *
life_history_find_own_start (LifeHistory *self)
{
  for (guint i = self->current + 1; i > 0; i--)
    if (get_segment (self, i - 1)->details->source == NULL)
      return get_segment (self, i - 1)->start;
  return NULL;
}

void
life_history_load (LifeHistory *self, LifeBoard *board)
{
  g_autoptr (LifeDetails) details = life_details_ref (life_history_get_details (self));
  g_autoptr (LifeBoard) held = life_board_ref (board);

  forget_redo (self);
  g_ptr_array_set_size (self->segments, 0);
  add_segment (self, details);
  set_start (self, held);
}

void
life_history_edit (LifeHistory *self, LifeBoard *board)
{
  g_autoptr (LifeBoard) held = life_board_ref (board);

  add_segment (self, close_segment (self)->details);
  set_start (self, held);
  keep_to_budget (self);
}

void
life_history_resume (LifeHistory *self, LifeBoard *board)
{
  life_history_edit (self, board);
  get_current (self)->begins_timeline = FALSE;
}

void
life_history_rework (LifeHistory *self, LifeBoard *edited, LifeBoard *present)
{
  life_history_resume (self, edited);

  Segment *segment = get_current (self);

  life_board_assign (&segment->base, present);
  life_board_assign (&segment->end, present);
  segment->latest = life_board_get_generation (present);
}

void
life_history_edit_details (LifeHistory *self, LifeDetails *details)
{
  Segment *before = close_segment (self), *segment = add_segment (self, details);
  GArray *none = segment->checkpoints;

  segment->start = life_board_ref (before->start);
  segment->base = life_board_ref (before->end);
  segment->end = life_board_ref (before->end);
  segment->latest = before->latest;
  segment->edition = before->edition;
  segment->checkpoints = before->checkpoints;
  before->checkpoints = none;
}

void
life_history_amend_details (LifeHistory *self, LifeDetails *details)
{
  life_details_assign (&get_current (self)->details, details);
}

void
life_history_amend (LifeHistory *self, LifeBoard *board)
{
  forget_redo (self);
  set_start (self, board);
  keep_to_budget (self);
}

/* The segment that generation belongs to, or NULL if history no longer goes back that far. */
static Segment *
find_segment (LifeHistory *self, guint64 generation)
{
  for (guint i = self->current;; i--)
    {
      Segment *segment = get_segment (self, i);

      if (opens_at (segment) <= generation)
        return segment;
      if (segment->begins_timeline)
        return NULL;
    }
}

void
life_history_move (LifeHistory *self, LifeBoard *board)
{
  guint64 generation = life_board_get_generation (board);
  Segment *owner = find_segment (self, generation);

  /* Arriving at an edit replays it. */
  if (owner != NULL && opens_at (owner) == generation)
    board = owner->start;

  g_autoptr (LifeBoard) held = life_board_ref (board);

  if (self->fork == NULL && self->current + 1 < self->segments->len)
    life_board_assign (&self->fork, get_current (self)->end);
  life_board_assign (&self->previous, life_history_get_board (self));
  life_board_assign (&get_current (self)->end, held);
  self->run_undone = FALSE;
  get_current (self)->latest = MAX (get_current (self)->latest, generation);
}

void
life_history_add_checkpoint (LifeHistory *self, LifeBoard *board, gsize bytes)
{
  guint64 generation = life_board_get_generation (board);
  Segment *segment = find_segment (self, generation);

  if (segment == NULL || opens_at (segment) == generation)
    return;

  guint index = count_checkpoints_up_to (segment, generation);

  if (index > 0 && checkpoint_generation (segment, index - 1) == generation)
    return;

  Checkpoint checkpoint = { life_board_ref (board), bytes };

  g_array_insert_val (segment->checkpoints, index, checkpoint);
  segment->latest = MAX (segment->latest, generation);
  keep_to_budget (self);
}

void
life_history_shrink (LifeHistory *self)
{
  while (get_usage (self).checkpoint_bytes > self->budget / IDLE_SHARE)
    drop_a_checkpoint (self);
}

static gboolean
has_run (LifeHistory *self)
{
  return get_current (self)->end != get_current (self)->base;
}

gboolean
life_history_can_undo (LifeHistory *self)
{
  return self->current > 0 || (has_run (self) && !self->run_undone);
}

gboolean
life_history_can_redo (LifeHistory *self)
{
  return self->current + 1 < self->segments->len || (has_run (self) && self->run_undone);
}

static void
leave_for (LifeHistory *self, guint index)
{
  if (self->fork != NULL)
    life_board_assign (&get_current (self)->end, self->fork);
  life_board_assign (&self->fork, NULL);
  self->current = index;
}

void
life_history_undo (LifeHistory *self)
{
  g_return_if_fail (life_history_can_undo (self));

  life_board_assign (&self->previous, NULL);
  self->run_undone = has_run (self) && !self->run_undone;
  if (!self->run_undone)
    leave_for (self, self->current - 1);
}

void
life_history_redo (LifeHistory *self)
{
  g_return_if_fail (life_history_can_redo (self));

  life_board_assign (&self->previous, NULL);
  self->run_undone = !(has_run (self) && self->run_undone);
  if (self->run_undone)
    leave_for (self, self->current + 1);
}

guint64
life_history_get_first (LifeHistory *self)
{
  guint64 first = life_board_get_generation (life_history_get_board (self));

  for (guint i = self->current;; i--)
    {
      first = MIN (first, opens_at (get_segment (self, i)));
      if (get_segment (self, i)->begins_timeline)
        return first;
    }
}

guint64
life_history_get_latest (LifeHistory *self)
{
  return get_current (self)->latest;
}

/* candidate, which may be NULL, if it lies after board and not past generation. Else board. */
static LifeBoard *
nearer (LifeBoard *board, LifeBoard *candidate, guint64 generation)
{
  guint64 at = candidate != NULL ? life_board_get_generation (candidate) : 0;

  return at <= generation && at > life_board_get_generation (board) ? candidate : board;
}

LifeStartingPoint
life_history_find_starting_point (LifeHistory *self, guint64 generation)
{
  LifeBoard *present = life_history_get_board (self);
  Segment *segment = find_segment (self, generation);

  /* The present board has outlived its segment, whose edition is no longer known. */
  if (segment == NULL)
    return (LifeStartingPoint){ present, ++self->editions };

  guint count = count_checkpoints_up_to (segment, generation);
  LifeBoard *kept =
    count > 0 ? g_array_index (segment->checkpoints, Checkpoint, count - 1).board : segment->start;

  return (LifeStartingPoint){
    nearer (nearer (kept, present, generation), self->previous, generation), segment->edition
  };
}

gsize
life_history_get_bytes (LifeHistory *self)
{
  Usage usage = get_usage (self);

  return usage.segment_bytes + usage.checkpoint_bytes;
}
