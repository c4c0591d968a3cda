/* A driver has one or more meters, such as for the heap and the stack, and reports the reading of
 * each with its noise. Only growth counts: from a short board to a long one, in each direction, and
 * from a small square to a large one. */

#include "engine/practice/life-space.h"

#define SECONDS_EACH 4.0
#define SECONDS_IN_ALL 20
#define METERS_MAX 3
#define HEAP 0 /* the first meter */
/* So much for a small board may be a copy of a fixed size, which leaves a doubt. */
#define ROOMY_BYTES 100000
/* An interpreter may allocate so much once, for code that has become hot. */
#define ONCE_BYTES_MAX 6000
#define THIN_SIDE 4
/* Growth is certain from so many times the noise. Between the two it is doubtful. */
#define CERTAINTY 8
/* By how much a square must outgrow what its sides alone would explain. */
#define AREA_FACTOR 1.5

typedef enum
{
  TALL,
  WIDE,
  SQUARE,
  N_DIRECTIONS,
} Direction;

/* Each pair is the side that grows, before and after. All are multiples of the tile's. */
typedef struct
{
  int thin[2];
  int square[2];
} Scale;

/* The first is within the interview's limits, for solutions whose arrays have a fixed size. From
 * the third on even the smaller boards have indices above 256, which Python allocates. */
static const Scale scales[] = {
  { { 8, 24 }, { 8, 24 } },
  { { 8, 248 }, { 8, 40 } },
  { { 264, 2048 }, { 20, 96 } },
  { { 512, 8192 }, { 32, 256 } },
};

typedef struct
{
  gboolean is_known;
  double amounts[METERS_MAX];
  double noises[METERS_MAX];
} MeterReading;

typedef enum
{
  GROWTH_NONE,
  GROWTH_DOUBTFUL,
  GROWTH_CERTAIN,
} Growth;

typedef struct
{
  LifeHarness *harness;
  gint64 deadline;
  gboolean has_failed; /* on a board of the present scale */
  gboolean is_late;
  GError *error;
} SpaceSurvey;

/* A repeated tile, in which cells are born, die and stay. Every size thus has the same
 * neighborhoods, and a cache of those does not grow. */
static LifeValues *
make_board (int rows, int columns)
{
  static const int tile[4][4] = { { 1, 1, 0, 0 }, { 0, 1, 0, 0 }, { 1, 0, 0, 0 }, { 0, 1, 1, 0 } };
  LifeValues *board = life_values_new (rows, columns);

  for (int i = 0; i < rows * columns; i++)
    board->cells[i] = tile[i / columns % 4][i % columns % 4];
  return board;
}

/* It counts only if the result is right. */
static MeterReading
take_reading (SpaceSurvey *self, Direction direction, int side)
{
  MeterReading reading = { FALSE };

  self->is_late |= g_get_monotonic_time () > self->deadline;
  if (self->is_late || self->error != NULL)
    return reading;

  g_autoptr (LifeValues) board =
    make_board (direction == WIDE ? THIN_SIDE : side, direction == TALL ? THIN_SIDE : side);
  g_autoptr (LifeValues) wanted = life_values_advance (board);
  g_autoptr (LifeTrial) trial =
    life_harness_weigh (self->harness, board, SECONDS_EACH, &self->error);

  self->is_late = trial != NULL && trial->kind == LIFE_TRIAL_HUNG;
  reading.is_known =
    trial != NULL && trial->watched != NULL && life_values_equal (trial->got, wanted);
  self->has_failed |= !reading.is_known;

  g_autoptr (GArray) numbers = life_find_numbers (reading.is_known ? trial->watched : "");

  for (gsize i = 0; i < MIN (numbers->len / 2, METERS_MAX); i++)
    {
      reading.amounts[i] = g_array_index (numbers, int, 2 * i);
      reading.noises[i] = g_array_index (numbers, int, 2 * i + 1);
    }
  return reading;
}

static MeterReading
measure_growth (SpaceSurvey *self, Direction direction, const int sides[2])
{
  MeterReading before = take_reading (self, direction, sides[0]);
  MeterReading growth = before.is_known ? take_reading (self, direction, sides[1]) : before;
  double more = growth.amounts[HEAP] - before.amounts[HEAP];

  if (growth.is_known && more > growth.noises[HEAP] && more < ONCE_BYTES_MAX)
    {
      MeterReading again = take_reading (self, direction, sides[1]);

      growth.is_known = again.is_known;
      growth.amounts[HEAP] = MIN (growth.amounts[HEAP], again.amounts[HEAP]);
    }
  for (int i = 0; growth.is_known && i < METERS_MAX; i++)
    {
      gboolean is_roomy = i == HEAP && before.amounts[i] > ROOMY_BYTES;

      growth.noises[i] = MAX (growth.noises[i], before.noises[i]);
      growth.amounts[i] =
        MAX (growth.amounts[i] - before.amounts[i], is_roomy ? 2 * growth.noises[i] : 0);
    }
  return growth;
}

static Growth
judge_meter (const MeterReading *growth, int meter)
{
  if (!growth->is_known)
    return GROWTH_DOUBTFUL;
  if (growth->amounts[meter] <= growth->noises[meter])
    return GROWTH_NONE;
  return growth->amounts[meter] >= CERTAINTY * growth->noises[meter] ? GROWTH_CERTAIN
                                                                     : GROWTH_DOUBTFUL;
}

static Growth
judge (const MeterReading *growth)
{
  Growth most = GROWTH_NONE;

  for (int i = 0; i < METERS_MAX; i++)
    most = MAX (most, judge_meter (growth, i));
  return most;
}

static gboolean
grows_with_area (const MeterReading growths[N_DIRECTIONS], const Scale *scale)
{
  double share = (double) (scale->square[1] - scale->square[0]) / (scale->thin[1] - scale->thin[0]);

  for (int i = 0; growths[TALL].is_known && growths[WIDE].is_known && i < METERS_MAX; i++)
    if (judge_meter (&growths[SQUARE], i) == GROWTH_CERTAIN &&
        growths[SQUARE].amounts[i] >
          AREA_FACTOR * share * (growths[TALL].amounts[i] + growths[WIDE].amounts[i]) +
            growths[SQUARE].noises[i])
      return TRUE;
  return FALSE;
}

static LifeSpaceUse
survey (SpaceSurvey *self, const Scale *scale)
{
  MeterReading growths[N_DIRECTIONS];

  /* The first call loads code and fills caches. */
  take_reading (self, SQUARE, scales->square[0]);
  self->has_failed = FALSE;
  for (Direction i = 0; i < N_DIRECTIONS; i++)
    growths[i] = measure_growth (self, i, i == SQUARE ? scale->square : scale->thin);

  Growth tall = judge (&growths[TALL]), wide = judge (&growths[WIDE]);

  if (self->is_late)
    return (LifeSpaceUse){ LIFE_SPACE_UNKNOWN };
  if (grows_with_area (growths, scale))
    return (LifeSpaceUse){ LIFE_SPACE_BOARD, TRUE };
  if (tall == GROWTH_CERTAIN || (tall == GROWTH_NONE && wide == GROWTH_CERTAIN))
    return (LifeSpaceUse){ LIFE_SPACE_ROW, tall == GROWTH_CERTAIN };
  if (tall == GROWTH_NONE && wide == GROWTH_NONE && judge (&growths[SQUARE]) == GROWTH_NONE)
    return (LifeSpaceUse){ LIFE_SPACE_CONSTANT };
  return (LifeSpaceUse){ LIFE_SPACE_UNKNOWN };
}

/* A solution that fails on large boards has a limit built in. Smaller ones may show a copy, but
 * cannot show that there is none. */
static LifeSpaceUse
survey_smaller (SpaceSurvey *self, const Scale *failed)
{
  for (const Scale *scale = failed; scale > scales;)
    {
      /* What larger boards have left in a static array would hide its growth. */
      life_harness_restart (self->harness);

      LifeSpaceUse use = survey (self, --scale);

      if (use.space == LIFE_SPACE_BOARD || (use.space == LIFE_SPACE_ROW && !self->has_failed))
        return use;
    }
  return (LifeSpaceUse){ LIFE_SPACE_UNKNOWN };
}

static LifeSpaceUse
measure (SpaceSurvey *self, const Scale *scale)
{
  LifeSpaceUse use = survey (self, scale);

  if (self->has_failed)
    {
      LifeSpaceUse smaller = survey_smaller (self, scale);

      return smaller.space > use.space ? smaller : use;
    }
  if (use.space != LIFE_SPACE_UNKNOWN)
    return use;
  /* Larger boards may settle a doubt. With the largest, a second try may. */
  return survey (self, MIN (scale + 1, &scales[G_N_ELEMENTS (scales) - 1]));
}

gboolean
life_space_measure (LifeHarness *harness, LifeSpaceUse *use, GError **error)
{
  const LifeSolution *solution = life_harness_get_solution (harness);
  SpaceSurvey self = { harness, g_get_monotonic_time () + SECONDS_IN_ALL * G_TIME_SPAN_SECOND };

  *use = (LifeSpaceUse){ LIFE_SPACE_UNKNOWN };
  if (solution->command != NULL ||
      life_solution_get_challenge (solution)->shape == LIFE_SHAPE_CELLS)
    return TRUE;

  LifeSpaceUse found = measure (&self, &scales[life_toolchain_get_scale (solution->toolchain)]);

  if (g_error_matches (self.error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_propagate_error (error, self.error);
      return FALSE;
    }
  if (self.error == NULL)
    *use = found;
  g_clear_error (&self.error);
  return TRUE;
}
