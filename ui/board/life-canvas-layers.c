#include "ui/board/life-canvas-layers.h"
#include "ui/common/life-texture.h"

#include <math.h>

/* However far the view is zoomed out, an outline is at least this large. */
#define OUTLINE_SIDE_MIN 6

/* More would slow each frame, and point at nothing in particular. */
#define OUTLINES_MAX 400

#define FORECAST_OPACITY 0.35

static gboolean
same_viewport (const LifeViewport *a, const LifeViewport *b)
{
  return a->origin.x == b->origin.x && a->origin.y == b->origin.y && a->offset_x == b->offset_x &&
         a->offset_y == b->offset_y && a->cell_size == b->cell_size && a->width == b->width &&
         a->height == b->height && a->is_slanted == b->is_slanted;
}

static gboolean
same_style (const LifeGridStyle *a, const LifeGridStyle *b)
{
  return a->palette == b->palette && a->grid_lines == b->grid_lines && a->scale == b->scale &&
         a->coloring == b->coloring &&
         (a->coloring == LIFE_COLORING_PLAIN || a->earlier[0] == b->earlier[0]);
}

/* tint, if there is one, stands in for the color of live cells. */
static void
snapshot_layer (LifeLayer *self,
                GtkSnapshot *snapshot,
                LifeBoard *board,
                const LifeViewport *viewport,
                const LifeGridStyle *style,
                const LifeColor *tint)
{
  if (board != self->board || !same_viewport (viewport, &self->viewport) ||
      !same_style (style, &self->style))
    {
      LifePalette palette = *style->palette;
      LifeGridStyle tinted = *style;

      life_layer_clear (self);
      palette.alive = tint != NULL ? *tint : palette.alive;
      tinted.palette = &palette;

      g_autoptr (cairo_surface_t) image = life_render_grid (board, viewport, &tinted);

      if (image == NULL)
        return;
      *self = (LifeLayer){ self->widget,
                           life_render_node_new_for_surface (self->widget, image),
                           cairo_surface_reference (image),
                           life_board_ref (board),
                           *viewport,
                           *style };
    }
  gtk_snapshot_append_node (snapshot, self->node);
}

void
life_layer_snapshot (LifeLayer *self,
                     GtkSnapshot *snapshot,
                     LifeBoard *board,
                     const LifeViewport *viewport,
                     const LifeGridStyle *style)
{
  snapshot_layer (self, snapshot, board, viewport, style, NULL);
}

void
life_layer_clear (LifeLayer *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->board, life_board_unref);
}

static GdkRGBA
to_rgba (LifeColor color)
{
  return (GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue,
                    (float) color.alpha };
}

static graphene_rect_t
locate (const LifeViewport *viewport, LifeRect area)
{
  cairo_rectangle_t frame = life_viewport_locate (viewport, area);
  double width = MAX (frame.width, OUTLINE_SIDE_MIN), height = MAX (frame.height, OUTLINE_SIDE_MIN);

  return GRAPHENE_RECT_INIT (floor (0.5 + frame.x - (width - frame.width) / 2),
                             floor (0.5 + frame.y - (height - frame.height) / 2), round (width),
                             round (height));
}

/* Just outside rect, where a cell's own grid line counts as outside. */
static void
append_outline (
  GtkSnapshot *snapshot, graphene_rect_t rect, gboolean is_round, float width, LifeColor color)
{
  GdkRGBA rgba = to_rgba (color);
  GskRoundedRect outline;

  graphene_rect_init (&rect, rect.origin.x - width, rect.origin.y - width,
                      rect.size.width - 1 + 2 * width, rect.size.height - 1 + 2 * width);
  gsk_rounded_rect_init_from_rect (&outline, &rect, is_round ? rect.size.width / 2 : width + 1);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ rgba, rgba, rgba, rgba });
}

static void
append_marquee (
  GtkSnapshot *snapshot, const LifeViewport *viewport, LifeRect area, float width, LifeColor color)
{
  GdkRGBA wash = to_rgba (life_color_fade (color, 0.06 * width));
  LifeViewport straight = *viewport;
  g_autoptr (GskTransform) slant = gsk_transform_skew (NULL, (float) (atan (-0.5) * 180 / G_PI), 0);

  straight.is_slanted = FALSE;
  straight.width += viewport->is_slanted ? viewport->height / 2 : 0;

  graphene_rect_t rect = locate (&straight, area);

  gtk_snapshot_save (snapshot);
  if (viewport->is_slanted)
    gtk_snapshot_transform (snapshot, slant);
  gtk_snapshot_append_color (snapshot, &wash, &rect);
  append_outline (snapshot, rect, FALSE, width, color);
  gtk_snapshot_restore (snapshot);
}

void
life_layer_append_ghost (GtkSnapshot *snapshot,
                         LifeLayer *layer,
                         const LifeGhost *ghost,
                         const LifeViewport *viewport,
                         const LifeGridStyle *board_style)
{
  LifeGridStyle style = { board_style->palette, .transparent = TRUE, .scale = board_style->scale };
  LifeColor tint = life_color_fade (style.palette->highlight, 0.8);
  LifeViewport own = *viewport;

  own.origin =
    (LifePoint){ own.origin.x - ghost->piece.area.x, own.origin.y - ghost->piece.area.y };
  append_marquee (snapshot, viewport, ghost->piece.area, 1, style.palette->highlight);
  snapshot_layer (layer, snapshot, ghost->cells, &own, &style, &tint);
}

void
life_layer_append_forecast (GtkSnapshot *snapshot,
                            LifeLayer *layer,
                            LifeBoard *future,
                            const LifeViewport *viewport,
                            const LifeGridStyle *board_style)
{
  LifeGridStyle style = { board_style->palette, .transparent = TRUE, .scale = board_style->scale };

  if (future == NULL)
    {
      life_layer_clear (layer);
      return;
    }
  gtk_snapshot_push_opacity (snapshot, FORECAST_OPACITY);
  snapshot_layer (layer, snapshot, future, viewport, &style, &style.palette->born);
  gtk_snapshot_pop (snapshot);
}

void
life_layer_append_followed (GtkSnapshot *snapshot,
                            LifeRect place,
                            const LifeViewport *viewport,
                            const LifePalette *palette)
{
  append_marquee (snapshot, viewport, life_rect_grow (place, 1), 1, palette->dim_text);
}

void
life_layer_append_selection (GtkSnapshot *snapshot,
                             LifeRect selection,
                             const LifeViewport *viewport,
                             const LifePalette *palette)
{
  if (!life_rect_is_empty (selection))
    append_marquee (snapshot, viewport, selection, 2, palette->highlight);
}

void
life_layer_append_outlines (GtkSnapshot *snapshot,
                            GArray *places,
                            const LifeViewport *viewport,
                            const LifePalette *palette)
{
  LifeRect sight = life_viewport_get_area (viewport);

  for (guint i = 0, n_shown = 0; i < places->len && n_shown < OUTLINES_MAX; i++)
    {
      LifeRect place = life_rect_grow (g_array_index (places, LifeRect, i), 1);

      if (life_rect_is_empty (life_rect_intersect (place, sight)))
        continue;
      append_outline (snapshot, locate (viewport, place), FALSE, 2, palette->born);
      n_shown++;
    }
}

void
life_layer_append_cursor (GtkSnapshot *snapshot,
                          LifePoint cell,
                          gboolean bold,
                          const LifeViewport *viewport,
                          const LifePalette *palette)
{
  graphene_rect_t rect = locate (viewport, life_rect_between (cell, cell));

  if (bold)
    {
      append_outline (snapshot, rect, viewport->is_slanted, 3, palette->background);
      append_outline (snapshot, rect, viewport->is_slanted, 2, palette->text);
    }
  else if (viewport->cell_size >= OUTLINE_SIDE_MIN)
    append_outline (snapshot, rect, viewport->is_slanted, 1, palette->dim_text);
}
