#pragma once

#include <gtk/gtk.h>

/* Shares the pixels of an ARGB32 image surface, which must not be drawn on afterwards. */
GdkTexture *life_texture_new_for_surface (cairo_surface_t *surface);
