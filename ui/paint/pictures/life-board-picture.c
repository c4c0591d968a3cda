#include "ui/paint/pictures/life-board-picture.h"

#include "engine/board/life-board-edit.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "ui/paint/pictures/life-board-frame.h"

#include <math.h>

/* What an automatic cell size aims to fill. */
#define STILL_WIDTH 1920
#define ANIMATION_WIDTH 1280
#define AUTOMATIC_CELL_SIZE 96

#define CELL_SIZE_MAX 512

/* Around a slanted board, whose edges the picture's own cannot show. */
#define BORDER_ROOM 12

struct _LifeBoardPicture
{
  LifePicture frames;
  LifeViewport viewport;
  LifeGridStyle style;
  LifeRect area;
  gboolean hides_marks;
  LifePattern *pattern;
  LifeProgress *progress; /* for the strategy, whose fraction would start over at every frame */
  LifeRun *run;           /* NULL for a still picture */
};

LifeBoardPictureOptions
life_board_picture_defaults (void)
{
  return (LifeBoardPictureOptions){ .grid_lines = TRUE,
                                    .theme = LIFE_PICTURE_THEME_LIGHT,
                                    .delay = 100,
                                    .strategy = life_strategy_get_default () };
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

static LifeBoard *
run_to_frame (LifeBoardPicture *self, guint frame, GError **error)
{
  guint64 generation = life_board_get_generation (self->pattern->board) + frame;

  if (life_progress_is_cancelled (self->progress, error))
    return NULL;
  if (frame == 0)
    return life_board_ref (self->pattern->board);

  g_return_val_if_fail (generation >= self->run->generation, NULL);
  if (!life_run_advance (self->run, generation - self->run->generation, self->progress, error))
    return NULL;
  return life_run_get_board (self->run, error);
}

static LifeBoard *
get_frame_board (LifeBoardPicture *self, guint frame, GError **error)
{
  g_autoptr (LifeBoard) board = run_to_frame (self, frame, error);

  return board != NULL && self->hides_marks ? life_board_without_marks (board)
                                            : g_steal_pointer (&board);
}

static gboolean
paint_frame (cairo_t *cr, guint frame, gpointer data, GError **error)
{
  LifeBoardPicture *self = data;
  g_autoptr (LifeBoard) board = get_frame_board (self, frame, error);

  if (board == NULL)
    return FALSE;

  /* The corners beside a slanted area would show cells that are not in it. */
  g_autoptr (LifeBoard) shown =
    self->viewport.is_slanted ? life_board_crop (board, self->area) : life_board_ref (board);

  return life_board_frame_paint (cr, shown, &self->viewport, &self->style, error);
}

static gboolean
start_run (LifeBoardPicture *self, const LifeBoardPictureOptions *options, GError **error)
{
  g_clear_pointer (&self->run, life_run_free);
  if (self->frames.n_frames == 1)
    return TRUE;

  self->run =
    life_run_new (options->strategy, self->pattern->board, options->budget, self->progress, error);
  return self->run != NULL;
}

/* The box around every cell that any frame shows, with room to breathe. */
static gboolean
find_reach (LifeBoardPicture *self,
            const LifeBoardPictureOptions *options,
            LifeRect *reach,
            GError **error)
{
  if (!start_run (self, options, error))
    return FALSE;

  for (guint frame = 0; frame < self->frames.n_frames; frame++)
    {
      g_autoptr (LifeBoard) board = get_frame_board (self, frame, error);

      if (board == NULL)
        return FALSE;
      *reach = life_rect_union (*reach, life_board_get_box (board));
    }

  *reach = life_edges_frame (life_board_get_edges (self->pattern->board),
                             life_rect_grow (*reach, 2 + MAX (reach->width, reach->height) / 40));
  return TRUE;
}

static gboolean
find_area (LifeBoardPicture *self,
           const LifeBoardPictureOptions *options,
           LifeRect *area,
           GError **error)
{
  LifeEdges edges = life_board_get_edges (self->pattern->board);

  if (!life_rect_is_empty (options->area))
    *area = options->area;
  else if (life_edges_are_finite (edges))
    *area = life_edges_get_bounds (edges);
  else
    return find_reach (self, options, area, error);
  return TRUE;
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
  guint64 generations = life_picture_format_is_animated (format) ? options->generations : 0;

  self->pattern = life_pattern_copy (pattern);
  self->hides_marks = options->hides_marks;
  self->progress = life_progress_new_part (progress);
  self->style = (LifeGridStyle){ .palette = life_picture_theme_get_palette (options->theme),
                                 .grid_lines = options->grid_lines,
                                 .transparent = options->theme == LIFE_PICTURE_THEME_TRANSPARENT,
                                 .vector = format->vector };
  self->frames = (LifePicture){ .width = 1,
                                .height = 1,
                                .n_frames = MIN (generations, LIFE_PICTURE_FRAMES_MAX) + 1,
                                .delay = options->delay,
                                .title = self->pattern->name,
                                .paint = paint_frame,
                                .data = self,
                                .transparent = self->style.transparent };
  return self;
}

LifeBoardPicture *
life_board_picture_new (const LifePattern *pattern,
                        const LifeBoardPictureOptions *options,
                        const LifePictureFormat *format,
                        LifeProgress *progress,
                        GError **error)
{
  g_autoptr (LifeBoardPicture) self = create (pattern, options, format, progress);
  LifeRect area = { 0 };

  /* The first check refuses too many frames before any of them is computed. */
  if (!life_picture_check (&self->frames, format, error) ||
      !find_area (self, options, &area, error))
    return NULL;

  lay_out (self, area, options->cell_size);
  if (!life_picture_check (&self->frames, format, error) || !start_run (self, options, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
life_board_picture_free (LifeBoardPicture *self)
{
  g_clear_pointer (&self->run, life_run_free);
  g_clear_object (&self->progress);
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
