#include "engine/practice/life-diagnosis.h"

#define ALL_NEIGHBORS (0x1ffU & ~(1U << LIFE_PLACE_MIDDLE))
#define ALL_SIDES 0xfU

/* A way to compute a generation. Each field can be wrong by itself. */
typedef struct
{
  guint places;        /* a mask of those that are counted */
  int weights[4];      /* by LifeFate: what a neighbor that has been visited adds to a count */
  gboolean by_columns; /* the order of the visits */
  guint
    wrapping; /* a mask of sides beyond which the opposite one is read: left, right, top, bottom */
  guint doubled; /* a mask of places that are counted twice */
  guint ignored; /* a mask of sides whose own cells count as beyond the edge */
} Variant;

static const Variant right_variant = { ALL_NEIGHBORS,
                                       { [LIFE_FATE_DIES] = 1, [LIFE_FATE_SURVIVES] = 1 } };

/* The row or column that is read for position, or -1. The masks have the two sides of this axis. */
static gint64
resolve (gint64 position, int length, guint wrapping, guint ignored)
{
  if (position < 0 || position == length)
    return (wrapping & (position < 0 ? 1 : 2)) != 0 ? (position + length) % length : -1;
  return (position == 0 && (ignored & 1)) || (position == length - 1 && (ignored & 2)) ? -1
                                                                                       : position;
}

/* fates has -1 for the cells that have not been visited. */
static int
count (const Variant *self, const LifeValues *board, const LifeValues *fates, LifePoint cell)
{
  int sum = 0;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    {
      LifePoint beside = life_point_beside (cell, place);
      gint64 x = resolve (beside.x, board->columns, self->wrapping, self->ignored);
      gint64 y = resolve (beside.y, board->rows, self->wrapping >> 2, self->ignored >> 2);
      gint64 index = y * board->columns + x;

      if ((self->places >> place & 1) && x >= 0 && y >= 0)
        sum +=
          (fates->cells[index] >= 0 ? self->weights[fates->cells[index]] : board->cells[index]) *
          ((self->doubled >> place & 1) ? 2 : 1);
    }
  return sum;
}

static gboolean
reproduces (const Variant *self, const LifeTrial *trial)
{
  const LifeValues *board = trial->board;
  g_autoptr (LifeValues) fates = life_values_new (board->rows, board->columns);

  memset (fates->cells, -1, sizeof (int) * life_values_get_size (fates));
  for (int i = 0; i < life_values_get_size (board); i++)
    {
      int index = self->by_columns ? i % board->rows * board->columns + i / board->rows : i;
      int sum = count (self, board, fates, life_values_get_point (board, index));
      gboolean next = sum == 3 || (sum == 2 && board->cells[index]);

      if (trial->got->cells[index] != next)
        return FALSE;
      fates->cells[index] = life_fate_of (board->cells[index], next);
    }
  return TRUE;
}

static gboolean
fits (Variant variant, const GPtrArray *trials)
{
  for (guint i = 0; i < trials->len; i++)
    if (!reproduces (&variant, trials->pdata[i]))
      return FALSE;
  return TRUE;
}

/* Markers may be taken for 0 or 1, or be added up as they are. */
static LifeMistake
find_misreading (const GPtrArray *trials)
{
  static const int values[] = { 0, 1, -1, 2, 3, 4, -2, 10, 11 };
  const guint n = G_N_ELEMENTS (values);

  for (guint i = 0; i < 2 * n * n * n; i++)
    {
      int dying = values[i / 2 % n], born = values[i / 2 / n % n],
          surviving = values[i / 2 / n / n];
      Variant variant = { ALL_NEIGHBORS, { 0, dying, born, surviving }, i % 2 == 1 };

      if (fits (variant, trials))
        return dying == 0 && born == 1 && surviving == 1 ? LIFE_MISTAKE_OVERWRITES
                                                         : LIFE_MISTAKE_MISREADS_MARKERS;
    }
  return LIFE_MISTAKE_OTHER;
}

static LifeMistake
find_miscount (const GPtrArray *trials)
{
  Variant variant = right_variant;

  variant.places |= 1U << LIFE_PLACE_MIDDLE;
  if (fits (variant, trials))
    return LIFE_MISTAKE_COUNTS_ITSELF;

  /* With hardly any neighbors all cells die, which has many other causes. */
  for (variant.places = 0; variant.places < ALL_NEIGHBORS; variant.places++)
    if ((variant.places & ~ALL_NEIGHBORS) == 0 && __builtin_popcount (variant.places) > 1 &&
        fits (variant, trials))
      return LIFE_MISTAKE_MISSES_NEIGHBORS;

  /* A slip in a table of directions names one twice, in place of another. */
  for (guint i = 0; i < LIFE_N_PLACES * LIFE_N_PLACES; i++)
    {
      variant.places = ALL_NEIGHBORS & ~(1U << i / LIFE_N_PLACES);
      variant.doubled = 1U << i % LIFE_N_PLACES;
      if (variant.places != ALL_NEIGHBORS && fits (variant, trials))
        return LIFE_MISTAKE_MISSES_NEIGHBORS;
    }

  for (guint sides = 1; sides <= ALL_SIDES; sides++)
    {
      Variant wrapping = right_variant, ignoring = right_variant;

      wrapping.wrapping = ignoring.ignored = sides;
      if (fits (wrapping, trials))
        return LIFE_MISTAKE_WRAPS;
      if (fits (ignoring, trials))
        return LIFE_MISTAKE_MISSES_NEIGHBORS;
    }
  return LIFE_MISTAKE_OTHER;
}

/* Whether the next state follows from a cell's state and its true count, and is not always the
 * same. */
static gboolean
find_rule (const GPtrArray *trials, LifeDiagnosis *diagnosis)
{
  guint seen[2][2] = { { 0 } }; /* masks of counts, by the state before and after */

  for (guint t = 0; t < trials->len; t++)
    {
      const LifeTrial *trial = trials->pdata[t];

      for (int i = 0; i < life_values_get_size (trial->board); i++)
        seen[trial->board->cells[i]][trial->got->cells[i] != 0] |=
          1U << life_values_count_neighbors (trial->board, i);
    }
  *diagnosis = (LifeDiagnosis){ LIFE_MISTAKE_WRONG_RULE, 0, seen[0][1], seen[1][1] };
  return (seen[0][0] & seen[0][1]) == 0 && (seen[1][0] & seen[1][1]) == 0 &&
         (seen[0][1] | seen[1][1]) != 0 && (seen[0][0] | seen[1][0]) != 0;
}

static gboolean
is_right (const LifeTrial *self)
{
  g_autoptr (LifeValues) expected =
    self->kind == LIFE_TRIAL_RAN ? life_values_advance (self->board) : NULL;

  return life_values_equal (self->got, expected);
}

static gboolean
has_same_shape (const LifeTrial *trial)
{
  return trial->got != NULL && trial->got->rows == trial->board->rows &&
         trial->got->columns == trial->board->columns;
}

static gboolean
has_markers (const LifeTrial *trial)
{
  for (int i = 0; trial->got != NULL && i < life_values_get_size (trial->got); i++)
    if (trial->got->cells[i] != 0 && trial->got->cells[i] != 1)
      return TRUE;
  return FALSE;
}

gboolean
life_trial_shows (const LifeTrial *self, LifeMistake mistake)
{
  return mistake == LIFE_MISTAKE_UNSETTLED ? has_markers (self) : !is_right (self);
}

static gboolean
is_unchanged (const LifeTrial *trial)
{
  return life_values_equal (trial->got, trial->board);
}

static gboolean
returns_right (const LifeTrial *trial)
{
  g_autoptr (LifeValues) expected = life_values_advance (trial->board);

  return life_values_equal (trial->returned, expected);
}

static guint
count_trials (const GPtrArray *trials, gboolean (*holds) (const LifeTrial *trial))
{
  guint n = 0;

  for (guint i = 0; i < trials->len; i++)
    n += holds (trials->pdata[i]);
  return n;
}

LifeDiagnosis
life_diagnose (const GPtrArray *trials, guint evidence_min)
{
  guint n_wrong = trials->len - count_trials (trials, is_right),
        n_marked = count_trials (trials, has_markers);
  LifeDiagnosis diagnosis = { n_wrong == 0 ? LIFE_MISTAKE_NONE : LIFE_MISTAKE_OTHER }, rule;

  if (n_wrong < evidence_min || count_trials (trials, has_same_shape) < trials->len)
    return diagnosis;
  if (n_marked > 0)
    return (LifeDiagnosis){ n_marked >= evidence_min ? LIFE_MISTAKE_UNSETTLED
                                                     : LIFE_MISTAKE_OTHER };
  if (count_trials (trials, is_unchanged) == trials->len)
    return (LifeDiagnosis){ count_trials (trials, returns_right) == trials->len
                              ? LIFE_MISTAKE_NOT_IN_PLACE
                              : LIFE_MISTAKE_UNCHANGED };

  /* On little evidence several may fit, so the commonest comes first. Counting itself is also
   * another rule, so the rule comes last. */
  if (fits ((Variant){ ALL_NEIGHBORS, { 0, 0, 1, 1 } }, trials))
    return (LifeDiagnosis){ LIFE_MISTAKE_OVERWRITES };
  diagnosis.mistake = find_miscount (trials);
  if (diagnosis.mistake == LIFE_MISTAKE_OTHER)
    diagnosis.mistake = find_misreading (trials);
  return diagnosis.mistake == LIFE_MISTAKE_OTHER && find_rule (trials, &rule) ? rule : diagnosis;
}
