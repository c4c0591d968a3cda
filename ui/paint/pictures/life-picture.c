#include "ui/paint/pictures/life-picture.h"

#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "ui/paint/pictures/life-picture-writer.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#define FRAME_PIXELS_MAX (G_GINT64_CONSTANT (8192) * 8192)
#define ANIMATION_PIXELS_MAX (G_GINT64_CONSTANT (1) << 32)

typedef struct
{
  LifePictureFormat format;
  void (*write) (LifePictureWriter *writer);
} FormatRow;

gboolean
life_picture_theme_from_id (const char *id, LifePictureTheme *theme)
{
  static const char *const ids[] = {
    [LIFE_PICTURE_THEME_LIGHT] = "light",
    [LIFE_PICTURE_THEME_DARK] = "dark",
    [LIFE_PICTURE_THEME_TRANSPARENT] = "transparent",
  };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    if (g_str_equal (id, ids[i]))
      {
        *theme = i;
        return TRUE;
      }
  return FALSE;
}

const LifePalette *
life_picture_theme_get_palette (LifePictureTheme theme)
{
  return life_palette_get (theme == LIFE_PICTURE_THEME_DARK, FALSE);
}

static void
check_status (LifePictureWriter *writer, cairo_status_t status)
{
  if (status != CAIRO_STATUS_SUCCESS)
    life_picture_writer_fail (writer, cairo_status_to_string (status));
}

static cairo_status_t
put_for_cairo (void *writer, const unsigned char *bytes, unsigned int length)
{
  return life_picture_writer_put (writer, bytes, length) ? CAIRO_STATUS_SUCCESS
                                                         : CAIRO_STATUS_WRITE_ERROR;
}

static void
write_png (LifePictureWriter *writer)
{
  g_autoptr (cairo_surface_t) surface = life_picture_render (writer->picture, 0, 1, &writer->error);

  life_progress_set_fraction (writer->progress, 0.5);
  if (surface != NULL)
    check_status (writer, cairo_surface_write_to_png_stream (surface, put_for_cairo, writer));
}

static void
write_pages (LifePictureWriter *writer, cairo_surface_t *surface)
{
  for (guint frame = 0; frame < writer->picture->n_frames; frame++)
    {
      if (!life_picture_writer_begin_frame (writer, frame) ||
          !life_picture_paint (writer->picture, surface, frame, 1, &writer->error))
        break;
      cairo_surface_show_page (surface);
    }

  cairo_surface_finish (surface);
  check_status (writer, cairo_surface_status (surface));
}

static void
write_svg (LifePictureWriter *writer)
{
  g_autoptr (cairo_surface_t) surface = cairo_svg_surface_create_for_stream (
    put_for_cairo, writer, writer->picture->width, writer->picture->height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  write_pages (writer, surface);
}

static void
write_pdf (LifePictureWriter *writer)
{
  const LifePicture *picture = writer->picture;
  g_autoptr (cairo_surface_t) surface =
    cairo_pdf_surface_create_for_stream (put_for_cairo, writer, picture->width, picture->height);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Life " LIFE_VERSION);
  if (picture->title != NULL)
    {
      g_autofree char *title = g_utf8_make_valid (picture->title, -1);

      cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
    }
  write_pages (writer, surface);
}

static const FormatRow png_row = { { "png", N_ ("PNG Image"), FALSE, FALSE }, write_png };
static const FormatRow svg_row = { { "svg", N_ ("SVG Drawing"), TRUE, FALSE }, write_svg };
static const FormatRow pdf_row = { { "pdf", N_ ("PDF Document"), TRUE, TRUE }, write_pdf };
static const FormatRow gif_row = { { "gif", N_ ("GIF Animation"), FALSE, TRUE }, life_gif_write };

const LifePictureFormat *const *
life_picture_formats (void)
{
  static const LifePictureFormat *const formats[] = { &png_row.format, &svg_row.format,
                                                      &pdf_row.format, &gif_row.format, NULL };

  return formats;
}

const LifePictureFormat *
life_picture_format_find (const char *id)
{
  for (const LifePictureFormat *const *format = life_picture_formats (); *format != NULL; format++)
    if (id != NULL && g_ascii_strcasecmp (id, (*format)->id) == 0)
      return *format;
  return NULL;
}

const LifePictureFormat *
life_picture_format_for_filename (const char *filename)
{
  g_autofree char *extension = life_file_name_get_extension (filename != NULL ? filename : "");

  return life_picture_format_find (extension);
}

gboolean
life_picture_format_is_animated (const LifePictureFormat *self)
{
  return self->many_frames && !self->vector;
}

static gboolean
check_size (const LifePicture *self, const LifePictureFormat *format, GError **error)
{
  gint64 pixels = (gint64) self->width * self->height;

  if (MAX (self->width, self->height) > LIFE_PICTURE_SIDE_MAX)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 _ ("The picture would be too large: a side may have at most %d pixels"),
                 LIFE_PICTURE_SIDE_MAX);
  else if (!format->vector && pixels > FRAME_PIXELS_MAX)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 _ ("The picture would be too large: %d × %d pixels is more than 8192 × 8192"),
                 self->width, self->height);
  else if (!format->vector && pixels * self->n_frames > ANIMATION_PIXELS_MAX)
    g_set_error (
      error, LIFE_ERROR, LIFE_ERROR_LIMIT,
      _ ("The animation would be too large: at this size, the most frames allowed is %lld"),
      (long long) (ANIMATION_PIXELS_MAX / pixels));
  else
    return TRUE;
  return FALSE;
}

gboolean
life_picture_check (const LifePicture *self, const LifePictureFormat *format, GError **error)
{
  g_return_val_if_fail (self->width > 0 && self->height > 0 && self->n_frames > 0, FALSE);

  if (self->n_frames > 1 && !format->many_frames)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                         _ ("This format holds one picture only: use PDF or GIF for more"));
  else if (self->n_frames > LIFE_PICTURE_FRAMES_MAX)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 _ ("The file would be too large: it may have at most %d frames or pages"),
                 LIFE_PICTURE_FRAMES_MAX);
  else
    return check_size (self, format, error);
  return FALSE;
}

gboolean
life_picture_write (const LifePicture *self,
                    const LifePictureFormat *format,
                    GOutputStream *stream,
                    LifeProgress *progress,
                    GError **error)
{
  LifePictureWriter writer = { self, stream, progress };

  if (!life_picture_check (self, format, error))
    return FALSE;

  ((const FormatRow *) format)->write (&writer);
  if (writer.error == NULL)
    return TRUE;

  g_propagate_error (error, writer.error);
  return FALSE;
}
