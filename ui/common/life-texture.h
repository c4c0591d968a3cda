#pragma once

#include <gtk/gtk.h>

/* Shares the pixels of an ARGB32 image surface, which must not be drawn on afterwards. */
GdkTexture *life_texture_new_for_surface (cairo_surface_t *surface);

/* The same for widget to draw pixel for pixel, in the way that is quickest for its renderer. */
GskRenderNode *life_render_node_new_for_surface (GtkWidget *widget, cairo_surface_t *surface);
