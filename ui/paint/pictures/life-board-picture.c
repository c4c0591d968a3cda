#include "ui/paint/pictures/life-board-picture.h"

#include "engine/analysis/life-velocity.h"
#include "engine/board/life-board-edit.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "ui/paint/pictures/life-animation.h"
#include "ui/paint/pictures/life-board-frame.h"

#include <math.h>

/* What an automatic cell size aims to fill. */
#define STILL_WIDTH 1920
#define ANIMATION_WIDTH 1280
#define AUTOMATIC_CELL_SIZE 96

#define CELL_SIZE_MAX 512

/* Around a slanted board, whose edges the picture's own cannot show. */
#define BORDER_ROOM 12

/* A loop of a gun or a puffer is framed after it has left this much behind. */
#define GROWTH_PERIODS 3
#define LEAD_PERIODS_MAX 4096

struct _LifeBoardPicture
{
  LifePicture frames;
  LifeViewport viewport;
  LifeGridStyle style;
  LifeRect area;
  LifePattern *pattern;
  LifeMotion motion;
  LifeAnimation animation;
};

LifeBoardPictureOptions
life_board_picture_defaults (void)
{
  return (LifeBoardPictureOptions){ .grid_lines = TRUE,
                                    .theme = LIFE_PICTURE_THEME_LIGHT,
                                    .every = 1,
                                    .delay = 100,
                                    .strategy = life_strategy_get_default () };
}

guint64
life_board_picture_count_frames (const LifeBoardPictureOptions *options)
{
  guint64 period = options->motion.period;

  return options->loops ? period / life_common_divisor (period, options->every)
                        : MIN (options->generations / options->every, LIFE_GENERATION_MAX) + 1;
}

gboolean
life_board_picture_parse_cell_size (const char *text, double *cell_size)
{
  char *end;
  double size = g_ascii_strtod (text, &end);

  if (*end == '/')
    size /= g_ascii_strtod (end + 1, &end);

  if (g_str_equal (text, "auto"))
    *cell_size = 0;
  else if (*end == '\0' && size >= 1.0 / LIFE_COORDINATE_MAX && size <= CELL_SIZE_MAX)
    *cell_size = size;
  else
    return FALSE;
  return TRUE;
}

/* How far the picture has moved with a ship, in cells. */
static LifeViewPoint
get_drift (LifeBoardPicture *self, guint frame)
{
  double periods =
    (double) frame * (double) self->animation.every / (double) MAX (self->motion.period, 1);

  return (LifeViewPoint){ periods * (double) self->motion.offset.x,
                          periods * (double) self->motion.offset.y };
}

/* The corners beside a slanted area would show cells that are not in it. */
static LifeBoard *
dup_shown (LifeBoardPicture *self, LifeBoard *board, LifeViewPoint drift)
{
  return self->viewport.is_slanted
           ? life_board_crop (board,
                              life_rect_move (self->area, llround (drift.x), llround (drift.y)))
           : life_board_ref (board);
}

static gboolean
paint_frame (cairo_t *cr, guint frame, gpointer data, GError **error)
{
  LifeBoardPicture *self = data;
  LifeBoard *board = life_animation_get_frame (&self->animation, frame, error);
  LifeViewPoint drift = get_drift (self, frame);
  LifeViewport viewport = self->viewport;
  LifeGridStyle style = self->style;

  if (board == NULL)
    return FALSE;

  g_autoptr (LifeBoard) shown = dup_shown (self, board, drift);

  if (drift.x != 0 || drift.y != 0)
    life_viewport_pan (
      &viewport, round ((drift.x - (viewport.is_slanted ? drift.y / 2 : 0)) * viewport.cell_size),
      round (drift.y * viewport.cell_size));
  for (guint i = 0; i < LIFE_TRAIL_LENGTH && self->animation.earlier[i] != NULL; i++)
    style.earlier[i] = dup_shown (self, self->animation.earlier[i], drift);

  gboolean painted = life_board_frame_paint (cr, shown, &viewport, &style, error);

  life_earlier_assign (style.earlier, NULL);
  return painted;
}

/* Of the earlier ones, whose cells may lie beyond those of the present one. */
static guint
count_boards_shown (LifeColoring coloring)
{
  return coloring == LIFE_COLORING_TRAILS ? LIFE_TRAIL_LENGTH : coloring == LIFE_COLORING_CHANGES;
}

/* The box around every cell that any frame shows, with room to breathe. */
static gboolean
find_reach (LifeBoardPicture *self, LifeRect *reach, GError **error)
{
  for (guint frame = 0; frame < self->frames.n_frames; frame++)
    {
      LifeBoard *board = life_animation_get_frame (&self->animation, frame, error);
      LifeViewPoint drift = get_drift (self, frame);

      if (board == NULL)
        return FALSE;
      *reach = life_rect_union (*reach, life_rect_move (life_board_get_box (board),
                                                        -llround (drift.x), -llround (drift.y)));
    }

  guint n_shown = count_boards_shown (self->style.coloring);
  LifeViewPoint trail = get_drift (self, n_shown);

  for (guint i = 0; i < n_shown && self->animation.before_start[i] != NULL; i++)
    *reach = life_rect_union (*reach, life_board_get_box (self->animation.before_start[i]));
  *reach =
    life_rect_union (*reach, life_rect_move (*reach, -llround (trail.x), -llround (trail.y)));
  *reach = life_edges_frame (life_board_get_edges (self->pattern->board),
                             life_rect_grow (*reach, 2 + MAX (reach->width, reach->height) / 40));
  return TRUE;
}

static gboolean
find_area (LifeBoardPicture *self, LifeRect *area, GError **error)
{
  LifeEdges edges = life_board_get_edges (self->pattern->board);

  *area = life_edges_are_finite (edges) ? life_edges_get_bounds (edges) : (LifeRect){ 0 };
  return life_edges_are_finite (edges) || find_reach (self, area, error);
}

/* Whole pixels a cell, or a power of two of cells a pixel, so that all cells come out alike. The
 * latter is rounded up, since a larger picture is a lesser loss than cells that merge. */
static double
choose_cell_size (double columns, double rows, double width)
{
  double fit = MIN (width / columns, width * 9 / 16 / rows);

  return fit >= 1 ? MIN (floor (fit), AUTOMATIC_CELL_SIZE) : exp2 (ceil (log2 (fit)));
}

/* Saturates just past the limit, for life_picture_check() to refuse. */
static int
count_pixels (LifeBoardPicture *self, double cells, double cell_size)
{
  double pixels = ceil (cells * cell_size - 1e-6) + (self->style.border ? 2 * BORDER_ROOM : 0);

  return (int) CLAMP (pixels, 1, LIFE_PICTURE_SIDE_MAX + 1);
}

static void
lay_out (LifeBoardPicture *self, LifeRect area, double cell_size)
{
  LifeBoard *board = self->pattern->board;
  gboolean is_slanted = life_rule_has (life_board_get_rule (board), LIFE_FEATURE_HEXAGONAL);
  double columns = life_viewport_measure_width (area, is_slanted), rows = (double) area.height;

  if (cell_size <= 0)
    cell_size =
      choose_cell_size (columns, rows, self->frames.n_frames > 1 ? ANIMATION_WIDTH : STILL_WIDTH);

  self->area = area;
  self->style.border = is_slanted && !life_edges_are_unbounded (life_board_get_edges (board));
  self->frames.width = count_pixels (self, columns, cell_size);
  self->frames.height = count_pixels (self, rows, cell_size);
  self->viewport = (LifeViewport){ .origin = { area.x, area.y },
                                   .cell_size = cell_size,
                                   .width = self->frames.width,
                                   .height = self->frames.height,
                                   .is_slanted = is_slanted };
  if (is_slanted)
    life_viewport_center (&self->viewport, area);
}

static LifeBoardPicture *
create (const LifePattern *pattern,
        const LifeBoardPictureOptions *options,
        const LifePictureFormat *format,
        LifeProgress *progress)
{
  LifeBoardPicture *self = g_new0 (LifeBoardPicture, 1);
  gboolean is_animated = life_picture_format_is_animated (format);
  guint64 n_frames = is_animated ? life_board_picture_count_frames (options) : 1;

  self->pattern = life_pattern_copy (pattern);
  self->motion = is_animated ? options->motion : (LifeMotion){ 0 };

  /* With a progress of its own, since the strategy's fraction would start over at every frame. */
  self->animation = (LifeAnimation){ life_board_ref (pattern->board),
                                     .every = options->every,
                                     .strategy = options->strategy,
                                     .budget = options->budget,
                                     .progress = life_progress_new_part (progress),
                                     .keeps_trail = options->coloring != LIFE_COLORING_PLAIN };
  life_earlier_assign (self->animation.before_start, options->earlier);
  self->style = (LifeGridStyle){ .palette = options->palette != NULL
                                              ? options->palette
                                              : life_picture_theme_get_palette (options->theme),
                                 .grid_lines = options->grid_lines,
                                 .transparent = options->theme == LIFE_PICTURE_THEME_TRANSPARENT,
                                 .bold = TRUE,
                                 .coloring = options->coloring,
                                 .vector = format->vector };
  self->frames = (LifePicture){ .width = 1,
                                .height = 1,
                                .n_frames = MIN (n_frames, LIFE_PICTURE_FRAMES_MAX + 1),
                                .delay = options->delay,
                                .hold = options->hold,
                                .title = self->pattern->name,
                                .paint = paint_frame,
                                .data = self,
                                .transparent = self->style.transparent };
  return self;
}

/* Moves the start of the animation, and area with it if the picture follows a ship. */
static gboolean
skip_periods (LifeBoardPicture *self, guint64 periods, LifeRect *area, GError **error)
{
  LifePoint offset = self->motion.offset;

  *area = life_rect_move (*area, offset.x * (gint64) periods, offset.y * (gint64) periods);
  return life_animation_skip (&self->animation, periods * self->motion.period, error);
}

static guint64
count_lead_periods (LifeMotion motion)
{
  return (motion.wait + motion.period - 1) / motion.period + (motion.grows ? GROWTH_PERIODS : 0);
}

static gboolean
repeats_within (LifeBoardPicture *self, LifeRect area, gboolean *repeats, GError **error)
{
  g_autoptr (LifeBoard) first = life_board_copy_area (self->animation.start, area);

  if (!skip_periods (self, 1, &area, error))
    return FALSE;

  g_autoptr (LifeBoard) second = life_board_copy_area (self->animation.start, area);

  *repeats = life_board_same_cells (first, second);
  return TRUE;
}

/* What a gun or a puffer leaves must first have reached the edge of the picture. */
static gboolean
start_loop (LifeBoardPicture *self, LifeRect *area, GError **error)
{
  LifePoint offset = self->motion.offset;
  gboolean repeats = FALSE;

  for (guint64 periods = 1; !repeats && periods <= LEAD_PERIODS_MAX; periods *= 2)
    {
      if (!repeats_within (self, *area, &repeats, error))
        return FALSE;
      *area = life_rect_move (*area, offset.x, offset.y);
      if (!repeats && !skip_periods (self, periods, area, error))
        return FALSE;
    }

  /* The trail of the first frame must be that of the last ones. */
  if (self->animation.keeps_trail)
    {
      guint64 rounds = (LIFE_TRAIL_LENGTH + self->frames.n_frames - 1) / self->frames.n_frames;
      gint64 periods =
        (gint64) (rounds * self->frames.n_frames * self->animation.every / self->motion.period);

      self->animation.lead = rounds * self->frames.n_frames;
      *area = life_rect_move (*area, offset.x * periods, offset.y * periods);
    }
  return TRUE;
}

LifeBoardPicture *
life_board_picture_new (const LifePattern *pattern,
                        const LifeBoardPictureOptions *options,
                        const LifePictureFormat *format,
                        LifeProgress *progress,
                        GError **error)
{
  g_autoptr (LifeBoardPicture) self = create (pattern, options, format, progress);
  gboolean loops = options->loops && life_picture_format_is_animated (format);
  LifeRect area = options->area;

  /* The first check refuses too many frames before any of them is computed. */
  if (!life_picture_check (&self->frames, format, error) ||
      (loops && !skip_periods (self, count_lead_periods (self->motion), &area, error)) ||
      (life_rect_is_empty (area) && !find_area (self, &area, error)) ||
      (loops && !start_loop (self, &area, error)))
    return NULL;

  lay_out (self, area, options->cell_size);
  return life_picture_check (&self->frames, format, error) ? g_steal_pointer (&self) : NULL;
}

void
life_board_picture_free (LifeBoardPicture *self)
{
  life_animation_clear (&self->animation);
  life_pattern_free (self->pattern);
  g_free (self);
}

const LifePicture *
life_board_picture_get_frames (LifeBoardPicture *self)
{
  return &self->frames;
}

double
life_board_picture_get_cell_size (LifeBoardPicture *self)
{
  return self->viewport.cell_size;
}
