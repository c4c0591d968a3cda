#include "engine/analysis/life-velocity.h"

#include "engine/base/life-i18n.h"

guint64
life_common_divisor (guint64 a, guint64 b)
{
  return b == 0 ? a : life_common_divisor (b, a % b);
}

static gboolean
is_oblique (gint64 dx, gint64 dy)
{
  return dx != 0 && dy != 0 && ABS (dx) != ABS (dy);
}

char *
life_velocity_to_string (gint64 dx, gint64 dy, guint64 period)
{
  g_return_val_if_fail (period > 0, NULL);

  guint64 far = MAX (ABS (dx), ABS (dy)), near = MIN (ABS (dx), ABS (dy));
  guint64 divisor = life_common_divisor (period, life_common_divisor (far, near));
  GString *text = g_string_new (NULL);

  if (is_oblique (dx, dy))
    g_string_printf (text, "(%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT ")", far / divisor,
                     near / divisor);
  else if (far != divisor)
    g_string_printf (text, "%" G_GUINT64_FORMAT, far / divisor);
  g_string_append_c (text, 'c');
  if (period != divisor)
    g_string_append_printf (text, "/%" G_GUINT64_FORMAT, period / divisor);
  return g_string_free (text, FALSE);
}

static const char *
describe_direction (gint64 dx, gint64 dy)
{
  static const char *const directions[3][3] = {
    { N_ ("up and to the left"), N_ ("upward"), N_ ("up and to the right") },
    { N_ ("to the left"), NULL, N_ ("to the right") },
    { N_ ("down and to the left"), N_ ("downward"), N_ ("down and to the right") },
  };

  return _ (directions[CLAMP (dy, -1, 1) + 1][CLAMP (dx, -1, 1) + 1]);
}

char *
life_velocity_describe (gint64 dx, gint64 dy, guint64 period)
{
  g_return_val_if_fail (dx != 0 || dy != 0, NULL);

  g_autofree char *speed = life_velocity_to_string (dx, dy, period);
  const char *direction = describe_direction (dx, dy);

  if (is_oblique (dx, dy))
    /* Translators: a speed such as "(2,1)c/6", and a direction such as "up and to the left". */
    return g_strdup_printf (_ ("%s oblique, %s"), speed, direction);
  if (dx != 0 && dy != 0)
    /* Translators: a speed such as "c/4", and a direction such as "up and to the left". */
    return g_strdup_printf (_ ("%s diagonal, %s"), speed, direction);
  /* Translators: a speed such as "c/2", and a direction such as "to the left". */
  return g_strdup_printf (_ ("%s orthogonal, %s"), speed, direction);
}
