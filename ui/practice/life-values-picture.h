#pragma once

#include "engine/practice/life-values.h"

#include <gtk/gtk.h>

/* A whole board under its title, sized for type of em pixels. Cells that differ from expected,
 * which may be NULL, are marked as wrong. */
GtkWidget *life_values_picture_new (const char *title,
                                    const LifeValues *values,
                                    const LifeValues *expected,
                                    double em);
