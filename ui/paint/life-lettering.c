#include "ui/paint/life-lettering.h"

#include "engine/base/life-error.h"
#include "engine/board/life-board-builder.h"
#include "ui/paint/life-palette.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

/* DejaVu is hinted for whole pixels, so its small letters keep their shapes. */
#define FONT "DejaVu Sans,sans-serif"

/* One character may be as wide as a line, and accents may be piled up. */
#define SIDE_MAX 16384
#define AREA_MAX (1 << 21)

/* Hinting may move ink beyond the box that Pango measures. */
#define MARGIN 2

/* A pixel has one of these bits if it is more than half bright, or more than half opaque. */
#define BRIGHT 0x00808080
#define OPAQUE 0x80000000

static PangoLayout *
lay_out (const char *text, int size)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_NONE);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_FULL);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_ON);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* White on a clear ground. */
static cairo_surface_t *
render (PangoLayout *layout, LifeRect area)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) area.width, (int) area.height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, (double) -area.x, (double) -area.y);
  pango_cairo_show_layout (cr, layout);
  cairo_surface_flush (image);
  return image;
}

typedef struct
{
  const guint32 *pixels;
  LifeRect area; /* of the pixels */
  LifeBoardBuilder *builder;
} Tracing;

/* Adds the pixels of part that have a bit of mask. FALSE if there are none. */
static gboolean
trace (const Tracing *self, LifeRect part, guint32 mask)
{
  gboolean has_cells = FALSE;

  part = life_rect_intersect (part, self->area);
  for (gint64 y = part.y; y < part.y + part.height; y++)
    for (gint64 x = part.x; x < part.x + part.width; x++)
      if (self->pixels[(y - self->area.y) * self->area.width + x - self->area.x] & mask)
        has_cells = life_board_builder_add_bits (self->builder, x, y, 1);
  return has_cells;
}

static LifeRect
to_cells (PangoRectangle rect)
{
  pango_extents_to_pixels (&rect, NULL);
  return (LifeRect){ rect.x, rect.y, rect.width, rect.height };
}

/* A face keeps its eyes because dark parts are left out, but a black heart has no others. */
static void
trace_dark_emoji (const Tracing *self, PangoLayout *layout)
{
  PangoLayoutIter *iter = pango_layout_get_iter (layout);
  PangoRectangle ink;

  do
    {
      pango_layout_iter_get_cluster_extents (iter, &ink, NULL);
      if (!trace (self, to_cells (ink), BRIGHT))
        trace (self, to_cells (ink), OPAQUE);
    }
  while (pango_layout_iter_next_cluster (iter));
  pango_layout_iter_free (iter);
}

static LifeBoard *
find_cells (PangoLayout *layout, LifeRect area, GError **error)
{
  g_autoptr (cairo_surface_t) image = render (layout, area);
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);
  Tracing tracing = { (const guint32 *) cairo_image_surface_get_data (image), area, builder };

  trace (&tracing, area, BRIGHT);
  trace_dark_emoji (&tracing, layout);
  return life_board_builder_finish (builder, life_rule_conway (), life_edges_unbounded (), 0,
                                    error);
}

static LifeBoard *
refuse (GError **error, int code, const char *message)
{
  g_set_error_literal (error, LIFE_ERROR, code, message);
  return NULL;
}

LifeBoard *
life_lettering_draw (const char *text, int size, GError **error)
{
  g_return_val_if_fail (size >= LIFE_LETTERING_SIZE_MIN && size <= LIFE_LETTERING_SIZE_MAX, NULL);

  if (g_utf8_strlen (text, -1) > LIFE_LETTERING_CHARACTERS_MAX)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("The text may have at most %d characters"), LIFE_LETTERING_CHARACTERS_MAX);
      return NULL;
    }

  g_autoptr (PangoLayout) layout = lay_out (text, size);
  PangoRectangle ink;

  pango_layout_get_extents (layout, &ink, NULL);

  LifeRect area = life_rect_grow (to_cells (ink), MARGIN);

  if (pango_layout_get_unknown_glyphs_count (layout) > 0)
    return refuse (error, LIFE_ERROR_UNSUPPORTED,
                   _ ("A character is missing from the installed fonts"));
  if (MAX (area.width, area.height) > SIDE_MAX || area.width * area.height > AREA_MAX)
    return refuse (error, LIFE_ERROR_LIMIT, _ ("The text is too large at this size"));

  g_autoptr (LifeBoard) board = find_cells (layout, area, error);

  if (board != NULL && life_board_count_cells (board) == 0)
    return refuse (error, LIFE_ERROR_UNSUPPORTED, _ ("This text draws no cells"));
  return g_steal_pointer (&board);
}
