#include "ui/paint/pictures/life-deck.h"

#include "ui/paint/pictures/life-closing-page.h"
#include "ui/paint/pictures/life-worksheet.h"

#include <glib/gi18n.h>

/* An animation is for a web page, and so a little smaller. */
#define ANIMATION_WIDTH 960
/* A slide stretches to these shapes, and beyond them has empty bands at its sides. */
#define STRETCHED_WIDTH_MAX 1680
#define STRETCHED_HEIGHT_MAX 1024

struct _LifeDeck
{
  LifeSlides *slides;
  const LifePalette *palette;
  GArray *steps; /* a closing page may follow them */
  LifePicture frames;
};

static gboolean
paint_slide (cairo_t *cr, guint frame, gpointer data, GError **error)
{
  LifeDeck *self = data;
  double full_width = self->frames.width, full_height = self->frames.height;
  double scale = MIN (full_width / LIFE_SLIDE_WIDTH, full_height / LIFE_SLIDE_HEIGHT);
  double width = MIN (full_width / scale, STRETCHED_WIDTH_MAX),
         height = MIN (full_height / scale, STRETCHED_HEIGHT_MAX);

  cairo_save (cr);
  life_set_source_color (cr, self->palette->background);
  cairo_paint (cr);
  cairo_translate (cr, (full_width - width * scale) / 2, (full_height - height * scale) / 2);
  cairo_scale (cr, scale, scale);

  g_auto (LifePen) pen = life_pen_new (cr, self->palette, NULL, LIFE_SLIDE_EM);

  if (frame < self->steps->len)
    life_slides_paint (self->slides, &pen, g_array_index (self->steps, guint, frame), width,
                       height);
  else
    life_closing_page_paint (life_slides_get_trace (self->slides), &pen, width, height);
  cairo_restore (cr);
  return TRUE;
}

static gboolean
paint_worksheet (cairo_t *cr, guint frame, gpointer data, GError **error)
{
  LifeDeck *self = data;
  g_auto (LifePen) pen =
    life_pen_new (cr, life_palette_get (FALSE, FALSE), NULL, LIFE_WORKSHEET_EM);

  life_set_source_color (cr, pen.palette->card);
  cairo_paint (cr);
  life_worksheet_paint (life_slides_get_trace (self->slides), &pen, frame > 0);
  return TRUE;
}

static void
choose_slides (LifeDeck *self, const LifeDeckOptions *options, const LifePictureFormat *format)
{
  LifeTrace *trace = life_slides_get_trace (self->slides);
  int usual_width = life_picture_format_is_animated (format) ? ANIMATION_WIDTH : LIFE_SLIDE_WIDTH;

  for (guint step = 0; step <= life_trace_get_last (trace); step++)
    if (life_deck_options_include (options, trace, step))
      g_array_append_val (self->steps, step);
  self->frames.width = options->width > 0 ? options->width : usual_width;
  self->frames.height =
    options->height > 0 ? options->height : usual_width * LIFE_SLIDE_HEIGHT / LIFE_SLIDE_WIDTH;
  self->frames.n_frames = self->steps->len + (options->has_closing_page ? 1 : 0);
  self->frames.paint = paint_slide;
}

gboolean
life_deck_options_include (const LifeDeckOptions *self, LifeTrace *trace, guint step)
{
  if (self->kind == LIFE_DECK_RANGE)
    return step >= self->first_step && step <= self->last_step;
  return self->kind == LIFE_DECK_ALL || life_trace_get_step (trace, step)->is_key;
}

LifeDeck *
life_deck_new (LifeSlides *slides,
               const LifeDeckOptions *options,
               const LifePictureFormat *format,
               const LifePalette *palette,
               guint delay,
               GError **error)
{
  LifeTrace *trace = life_slides_get_trace (slides);

  if (options->kind == LIFE_DECK_WORKSHEET && !life_worksheet_check (trace, error))
    return NULL;

  LifeDeck *self = g_new (LifeDeck, 1);

  *self = (LifeDeck){ life_slides_ref (slides),
                      palette,
                      g_array_new (FALSE, FALSE, sizeof (guint)),
                      { LIFE_WORKSHEET_WIDTH, LIFE_WORKSHEET_HEIGHT, 2, delay,
                        _ (life_trace_get_lesson (trace)->label), paint_worksheet, self } };
  if (options->kind != LIFE_DECK_WORKSHEET)
    choose_slides (self, options, format);
  return self;
}

void
life_deck_free (LifeDeck *self)
{
  life_slides_unref (self->slides);
  g_array_unref (self->steps);
  g_free (self);
}

const LifePicture *
life_deck_get_frames (LifeDeck *self)
{
  return &self->frames;
}

gboolean
life_deck_parse_size (const char *text, LifeDeckOptions *options)
{
  g_auto (GStrv) sides =
    g_regex_split_simple ("[xX×]", g_utf8_validate (text, -1, NULL) ? text : "", 0, 0);
  guint64 width, height;

  if (g_strv_length (sides) != 2 ||
      !g_ascii_string_to_unsigned (g_strstrip (sides[0]), 10, LIFE_DECK_SIDE_MIN,
                                   LIFE_PICTURE_SIDE_MAX, &width, NULL) ||
      !g_ascii_string_to_unsigned (g_strstrip (sides[1]), 10, LIFE_DECK_SIDE_MIN,
                                   LIFE_PICTURE_SIDE_MAX, &height, NULL))
    return FALSE;
  options->width = (int) width;
  options->height = (int) height;
  return TRUE;
}
