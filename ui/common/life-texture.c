#include "ui/common/life-texture.h"

GdkTexture *
life_texture_new_for_surface (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);

  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
    cairo_image_surface_get_data (surface), stride * height, (GDestroyNotify) cairo_surface_destroy,
    cairo_surface_reference (surface));

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, bytes, stride);
}

GskRenderNode *
life_render_node_new_for_surface (GtkWidget *widget, cairo_surface_t *surface)
{
  double scale_x, scale_y;

  cairo_surface_get_device_scale (surface, &scale_x, &scale_y);

  graphene_rect_t bounds =
    GRAPHENE_RECT_INIT (0, 0, cairo_image_surface_get_width (surface) / scale_x,
                        cairo_image_surface_get_height (surface) / scale_y);

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    {
      g_autoptr (GdkTexture) texture = life_texture_new_for_surface (surface);

      return gsk_texture_node_new (texture, &bounds);
    }

  /* That renderer would convert each pixel of a texture, which takes as long as a whole frame. */
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}
