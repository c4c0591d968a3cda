#pragma once

#include "engine/practice/life-values.h"

#include <gtk/gtk.h>

/* A whole board under its title. */
#define LIFE_TYPE_VALUES_PICTURE (life_values_picture_get_type ())
G_DECLARE_FINAL_TYPE (LifeValuesPicture, life_values_picture, LIFE, VALUES_PICTURE, GtkWidget)

/* Without values, it is hidden. Cells that differ from expected, which may be NULL, are marked as
 * wrong. The axes count from origin. title must last. */
void life_values_picture_show (LifeValuesPicture *self,
                               const char *title,
                               const LifeValues *values,
                               const LifeValues *expected,
                               LifePoint origin);
