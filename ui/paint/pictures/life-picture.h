#pragma once

#include "engine/base/life-progress.h"
#include "ui/paint/life-palette.h"

/* A side may be no longer than that of the largest PDF page. */
#define LIFE_PICTURE_SIDE_MAX 14400
#define LIFE_PICTURE_FRAMES_MAX 20000

/* In milliseconds. Browsers slow down an animation that asks for less. */
#define LIFE_PICTURE_DELAY_MIN 20
#define LIFE_PICTURE_DELAY_MAX 60000

/* One row of the table of picture formats. */
typedef struct
{
  const char *id;    /* "png", "svg", "pdf" or "gif": as life-cli spells it, and the extension */
  const char *label; /* to be translated */
  gboolean vector;
  gboolean many_frames; /* holds pages or an animation */
} LifePictureFormat;

typedef enum
{
  LIFE_PICTURE_THEME_LIGHT,
  LIFE_PICTURE_THEME_DARK,
  LIFE_PICTURE_THEME_TRANSPARENT, /* the light colors, with no background */
} LifePictureTheme;

/* Frames of one size, to be painted in order. */
typedef struct
{
  int width;
  int height;
  guint n_frames;
  guint delay;       /* milliseconds from frame to frame */
  const char *title; /* may be NULL */
  gboolean (*paint) (cairo_t *cr, guint frame, gpointer data, GError **error);
  gpointer data;
  gboolean transparent; /* paint leaves the background out */
  guint hold;           /* milliseconds for the first frame, if that is more than delay */
} LifePicture;

guint life_picture_get_delay (const LifePicture *self, guint frame);

/* The ids are "light", "dark" and "transparent". */
gboolean life_picture_theme_from_id (const char *id, LifePictureTheme *theme);
const LifePalette *life_picture_theme_get_palette (LifePictureTheme theme);

/* The table, with NULL at its end. */
const LifePictureFormat *const *life_picture_formats (void);

/* Both give NULL where there is none. */
const LifePictureFormat *life_picture_format_find (const char *id);
const LifePictureFormat *life_picture_format_for_filename (const char *filename);

/* Whether the format plays its frames by itself. */
gboolean life_picture_format_is_animated (const LifePictureFormat *self);

/* Refuses a picture that is absurdly large, or has more frames than the format holds. */
gboolean
life_picture_check (const LifePicture *self, const LifePictureFormat *format, GError **error);

/* One frame as an image surface, scale times the picture's size. */
cairo_surface_t *
life_picture_render (const LifePicture *self, guint frame, double scale, GError **error);

/* Checks the picture before painting any of it. Blocks; may run on any thread. */
gboolean life_picture_write (const LifePicture *self,
                             const LifePictureFormat *format,
                             GOutputStream *stream,
                             LifeProgress *progress,
                             GError **error);
