#pragma once

#include "ui/paint/stage/life-pen.h"

#include <gtk/gtk.h>

/* The size of widget's text, in pixels. */
double life_widget_get_em (GtkWidget *widget);

/* A pen with widget's font and the present theme. */
LifePen life_widget_pen_new (GtkWidget *widget, cairo_t *cr);

/* Adds or removes a style class. */
void life_widget_set_css_class (gpointer widget, const char *css_class, gboolean present);
