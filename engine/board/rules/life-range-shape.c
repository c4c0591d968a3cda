#include "engine/board/rules/life-range-shape.h"

#include "engine/base/life-i18n.h"
#include "engine/base/life-inline.h"

int
life_range_shape_get_max_range (char letter)
{
  return letter == 'G' ? 50 : letter == 'L' ? 250 : 500;
}

int
life_range_shape_get_reach (const LifeRangeShape *self)
{
  return self->letter == 'L' ? 2 * self->range : self->range;
}

LIFE_INLINE int
weigh (const LifeRangeShape *self, int x, int y)
{
  int r = self->range;

  switch (self->letter)
    {
    case 'M':
      return 1;
    case 'N':
      return ABS (x) + ABS (y) <= r;
    case 'C':
      return x * x + y * y <= r * r + r;
    case '2':
      return x * x + y * y <= r * r;
    case 'B':
      return (x + y) % 2 != 0;
    case 'D':
      return (x + y) % 2 == 0;
    case '3':
      return (x == 0 && y <= 0) || (y == 0 && x <= 0) || (x == y && x > 0);
    case '+':
      return x == 0 || y == 0;
    case 'X':
      return ABS (x) == ABS (y);
    case '*':
      return x == 0 || y == 0 || ABS (x) == ABS (y);
    case '#':
      return ABS (x) == 1 || ABS (y) == 1;
    case 'H':
      return ABS (x - y) <= r;
    case 'A':
      return x == 0 || y == 0 || x == y;
    case 'L':
      return ABS (x) <= (y < 0 ? 2 * r + 1 + y : 2 * r - y);
    case 'G':
      return (r + 1 - ABS (x)) * (r + 1 - ABS (y));
    default:
      return self->weights[(y + r) * (2 * r + 1) + x + r];
    }
}

int
life_range_shape_get_weight (const LifeRangeShape *self, int x, int y)
{
  return weigh (self, x, y);
}

void
life_range_shape_read_row (const LifeRangeShape *self, int y, int *weights)
{
  LifeRangeShape shape = *self;
  int reach = life_range_shape_get_reach (self);

  for (int x = -reach; x <= reach; x++)
    weights[x + reach] = weigh (&shape, x, y);
}

LifeRangeTotals
life_range_shape_add_up (const LifeRangeShape *self)
{
  int reach = life_range_shape_get_reach (self);
  LifeRangeTotals totals = { 0 };

  for (int y = -self->range; y <= self->range; y++)
    for (int x = -reach; x <= reach; x++)
      {
        int weight = weigh (self, x, y);

        totals.positive += MAX (weight, 0);
        totals.negative += MIN (weight, 0);
      }
  return totals;
}

/* Two mirrors make all eight symmetries. */
gboolean
life_range_shape_is_isotropic (const LifeRangeShape *self)
{
  if (self->weights != NULL)
    for (int y = -self->range; y <= self->range; y++)
      for (int x = -self->range; x <= self->range; x++)
        if (weigh (self, x, y) != weigh (self, y, x) || weigh (self, x, y) != weigh (self, -x, y))
          return FALSE;
  return self->grid == 0;
}

gboolean
life_range_shape_equal (const LifeRangeShape *a, const LifeRangeShape *b)
{
  gsize side = 2 * a->range + 1;

  return a->letter == b->letter && a->range == b->range && a->grid == b->grid &&
         (a->weights == NULL || memcmp (a->weights, b->weights, side * side) == 0);
}

const char *
life_range_shape_get_name (const LifeRangeShape *self)
{
  static const char letters[] = LIFE_RANGE_SHAPE_LETTERS "@W";
  static const char *const names[] = {
    NC_ ("neighborhood", "square"),       NC_ ("neighborhood", "diamond"),
    NC_ ("neighborhood", "circle"),       NC_ ("neighborhood", "Euclidean circle"),
    NC_ ("neighborhood", "checkerboard"), NC_ ("neighborhood", "aligned checkerboard"),
    NC_ ("neighborhood", "tripod"),       NC_ ("neighborhood", "cross"),
    NC_ ("neighborhood", "saltire"),      NC_ ("neighborhood", "star"),
    NC_ ("neighborhood", "hash sign"),    NC_ ("neighborhood", "hexagon"),
    NC_ ("neighborhood", "asterisk"),     NC_ ("neighborhood", "triangular"),
    NC_ ("neighborhood", "Gaussian"),     NC_ ("neighborhood", "custom"),
    NC_ ("neighborhood", "weighted"),
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (names) == sizeof letters - 1);

  return g_dpgettext2 (NULL, "neighborhood", names[strchr (letters, self->letter) - letters]);
}
