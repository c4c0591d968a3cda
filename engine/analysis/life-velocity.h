#pragma once

#include <glib.h>

/* The greatest. */
guint64 life_common_divisor (guint64 a, guint64 b);

/* Moving by dx and dy in period generations, in lowest terms of c, which is a cell a generation:
 * "c/4", "2c/7", "c". An oblique speed names both distances: "(2,1)c/6". */
char *life_velocity_to_string (gint64 dx, gint64 dy, guint64 period);

/* The same with its slope and direction, translated: "c/4 diagonal, down and to the right". */
char *life_velocity_describe (gint64 dx, gint64 dy, guint64 period);
