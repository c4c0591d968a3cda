#pragma once

#include "engine/formats/life-pattern.h"
#include "engine/strategies/life-strategy.h"
#include "ui/paint/grid/life-grid-painter.h"
#include "ui/paint/pictures/life-picture.h"

/* How a pattern, or the engine of a gun or a puffer, comes back. */
typedef struct
{
  guint64 period; /* 0 if that is not known */
  LifePoint offset;
  gboolean grows;
  guint64 wait; /* the generations until it begins to */
} LifeMotion;

/* How a board is pictured. */
typedef struct
{
  LifeRect area;    /* empty for the whole board, framed so that no frame loses a cell */
  double cell_size; /* in pixels; 0 for what suits a slide */
  gboolean grid_lines;
  LifePictureTheme theme;
  const LifePalette *palette; /* NULL for that of the theme */
  LifeColoring coloring;
  LifeBoard *earlier[LIFE_TRAIL_LENGTH]; /* as in LifeGridStyle */

  /* For an animated format alone. */
  guint64 generations; /* after the first frame */
  guint64 every;       /* of those from frame to frame */
  LifeMotion motion;   /* the picture moves by its offset */
  gboolean loops;      /* in place of generations, the fewest whole periods that every divides */
  guint delay;         /* milliseconds */
  guint hold;          /* the same for the first frame, if that is longer */
  const LifeStrategy *strategy;
  LifeBudget budget;
} LifeBoardPictureOptions;

LifeBoardPictureOptions life_board_picture_defaults (void);

guint64 life_board_picture_count_frames (const LifeBoardPictureOptions *options);

/* Takes "auto", or up to 512 pixels, such as "8", "0.5" or "1/16". */
gboolean life_board_picture_parse_cell_size (const char *text, double *cell_size);

/* A board, or its next generations, laid out for one format. For one thread at a time. */
typedef struct _LifeBoardPicture LifeBoardPicture;

/* Fails where life_picture_check() would. It blocks, since framing an animation means running it.
 * progress is kept, so that it can cancel the painting of frames too. */
LifeBoardPicture *life_board_picture_new (const LifePattern *pattern,
                                          const LifeBoardPictureOptions *options,
                                          const LifePictureFormat *format,
                                          LifeProgress *progress,
                                          GError **error);
void life_board_picture_free (LifeBoardPicture *self);

/* Owned by self. Its frames must be painted in rising order. */
const LifePicture *life_board_picture_get_frames (LifeBoardPicture *self);
double life_board_picture_get_cell_size (LifeBoardPicture *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeBoardPicture, life_board_picture_free)
