#pragma once

#include <glib.h>

/* Looks an apgcode up among the objects that soups in Conway's Life leave most often. Gives its
 * English name, and how many objects there are for each of it. For any thread. */
gboolean life_common_object_find (const char *apgcode, const char **name, double *rarity);
