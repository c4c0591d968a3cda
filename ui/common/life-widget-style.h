#pragma once

#include "ui/paint/stage/life-pen.h"

#include <gtk/gtk.h>

/* The size of widget's text, in pixels. */
double life_widget_get_em (GtkWidget *widget);

/* The least width or height that it can do with. */
int life_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation);

/* The screen's pixels to a unit, which from GTK 4.12 on may be a fraction. */
double life_widget_get_scale (GtkWidget *widget);

/* Moves what follows in widget's snapshot to the nearest whole pixel of the screen. */
void life_widget_snap_to_pixels (GtkWidget *widget, GtkSnapshot *snapshot);

/* A pen with widget's font and the present theme. */
LifePen life_widget_pen_new (GtkWidget *widget, cairo_t *cr);

/* Adds or removes a style class. */
void life_widget_set_css_class (gpointer widget, const char *css_class, gboolean present);

/* Leaves a label alone if it has that text, which spares a layout. */
void life_label_update (gpointer label, const char *text);
