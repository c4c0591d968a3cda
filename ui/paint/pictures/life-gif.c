#include "ui/paint/pictures/life-indexed-image.h"
#include "ui/paint/pictures/life-picture-writer.h"

#include <cgif.h>
#include <errno.h>

/* A GIF's pixel is there or not. Faint ones are kept, since they may stand for a few live cells. */
#define ALPHA_THRESHOLD 48

/* cgif 0.5 merges identical frames without this flag. 0.3 lacks and ignores it, but a program built
 * there may come to run with 0.5. */
#ifndef CGIF_GEN_KEEP_IDENT_FRAMES
#define CGIF_GEN_KEEP_IDENT_FRAMES 1
#endif

typedef struct
{
  LifePictureWriter *writer;
  CGIF *gif;
  gsize n_pixels;
  guint8 *indices;
  guint32 *shown; /* what the frames so far have painted; NULL if each frame stands alone */
} GifEncoder;

static int
put_for_cgif (void *writer, const uint8_t *bytes, const size_t length)
{
  return life_picture_writer_put (writer, bytes, length) ? 0 : -1;
}

/* From cairo's premultiplied alpha to either opaque or 0. */
static guint32
flatten (guint32 pixel)
{
  guint32 alpha = pixel >> 24, flat = 0xff;

  if (alpha == 0xff)
    return pixel;
  if (alpha < ALPHA_THRESHOLD)
    return 0;

  for (int shift = 16; shift >= 0; shift -= 8)
    flat = flat << 8 | MIN (0xff, (pixel >> shift & 0xff) * 0xff / alpha);
  return flat;
}

/* This keeps the file small, and leaves a frame's whole color table to what is new in it. */
static void
clear_unchanged (guint32 *pixels, guint32 *shown, gsize n_pixels)
{
  for (gsize i = 0; i < n_pixels; i++)
    {
      guint32 pixel = pixels[i];

      pixels[i] = pixel == shown[i] ? 0 : pixel;
      shown[i] = pixel;
    }
}

static gboolean
add_frame (GifEncoder *self, guint frame, guint32 *pixels)
{
  guint delay = life_picture_get_delay (self->writer->picture, frame);
  LifeColorTable table;
  CGIF_FrameConfig config = {
    .pLocalPalette = table.rgb,
    .pImageData = self->indices,
    .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
    .delay = (CLAMP (delay, LIFE_PICTURE_DELAY_MIN, LIFE_PICTURE_DELAY_MAX) + 5) / 10,
    .transIndex = LIFE_INDEX_CLEAR,
  };

  for (gsize i = 0; i < self->n_pixels; i++)
    pixels[i] = flatten (pixels[i]);

  if (self->shown == NULL)
    config.attrFlags |= CGIF_FRAME_ATTR_HAS_ALPHA;
  else
    clear_unchanged (pixels, self->shown, self->n_pixels);

  if (self->shown != NULL && frame > 0)
    {
      config.attrFlags |= CGIF_FRAME_ATTR_HAS_SET_TRANS;
      config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    }

  life_index_pixels (pixels, self->n_pixels, &table, self->indices);
  config.numLocalPaletteEntries = table.n_colors;
  return cgif_addframe (self->gif, &config) == CGIF_OK;
}

/* FALSE if the encoder failed. Other failures are left in the writer. */
static gboolean
add_frames (GifEncoder *self)
{
  LifePictureWriter *writer = self->writer;

  for (guint frame = 0;
       frame < writer->picture->n_frames && life_picture_writer_begin_frame (writer, frame);
       frame++)
    {
      g_autoptr (cairo_surface_t) surface =
        life_picture_render (writer->picture, frame, 1, &writer->error);

      if (surface != NULL &&
          !add_frame (self, frame, (guint32 *) cairo_image_surface_get_data (surface)))
        return FALSE;
    }
  return TRUE;
}

void
life_gif_write (LifePictureWriter *writer)
{
  const LifePicture *picture = writer->picture;
  gsize n_pixels = (gsize) picture->width * picture->height;
  g_autofree guint8 *indices = g_try_malloc (n_pixels);
  g_autofree guint32 *shown = picture->transparent ? NULL : g_try_new0 (guint32, n_pixels);
  GifEncoder encoder = { writer, NULL, n_pixels, indices, shown };
  CGIF_Config config = {
    .attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
    .genFlags = CGIF_GEN_KEEP_IDENT_FRAMES,
    .width = picture->width,
    .height = picture->height,
    .numLoops = CGIF_INFINITE_LOOP,
    .pWriteFn = put_for_cgif,
    .pContext = writer,
  };

  if (indices != NULL && (shown != NULL || picture->transparent))
    encoder.gif = cgif_newgif (&config);

  gboolean added = encoder.gif != NULL && add_frames (&encoder);
  gboolean closed = encoder.gif != NULL && cgif_close (encoder.gif) == CGIF_OK;

  /* A failed write has left its own error, and the encoder can lack nothing else. */
  if (!added || !closed)
    life_picture_writer_fail (writer, g_strerror (ENOMEM));
}
