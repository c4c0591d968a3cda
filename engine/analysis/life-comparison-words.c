#include "engine/analysis/life-comparison-words.h"

#include "engine/base/life-i18n.h"

#include <math.h>

/* In fewer, getting started costs more than the generations do. */
#define FEW_GENERATIONS 100

char *
life_comparison_describe_agreement (LifeComparison *self)
{
  LifeAgreement agreement = life_comparison_get_agreement (self);
  guint64 checked = G_MAXUINT64;
  gboolean is_everyone = TRUE;

  if (agreement == LIFE_AGREEMENT_DIFFERS)
    return g_strdup (_ ("The strategies did not all reach the same board"));
  if (agreement == LIFE_AGREEMENT_UNCHECKED)
    return g_strdup (_ ("No two strategies got far enough to compare their boards"));

  for (guint i = 0; i < life_comparison_get_n_timings (self); i++)
    {
      const LifeTiming *timing = life_comparison_get_timing (self, i);

      if (timing->agreement == LIFE_AGREEMENT_AGREES)
        checked = MIN (checked, timing->checked);
      else if (timing->has_run)
        is_everyone = FALSE;
    }

  g_autofree char *generation = life_count_format (life_comparison_get_task (self).start + checked);

  return g_strdup_printf (is_everyone
                            ? _ ("All that ran reached the same board at generation %s")
                            : _ ("All that finished reached the same board at generation %s"),
                          generation);
}

char *
life_comparison_describe_work (LifeComparison *self)
{
  LifeComparisonTask task = life_comparison_get_task (self);
  g_autofree char *end = life_count_format (task.start + task.workload.generations);

  if (!life_comparison_has_work (self))
    return g_strdup (_ ("The board never changes, so there is no work to compare"));
  if (task.generations == LIFE_COMPARISON_TIMED && task.workload.is_all &&
      task.workload.generations < FEW_GENERATIONS)
    return g_strdup_printf (
      _ ("Timed up to generation %s, so briefly that starting up counts most"), end);
  if (task.generations == LIFE_COMPARISON_TIMED)
    return g_strdup_printf (task.workload.is_all
                              ? _ ("Timed up to generation %s, after which nothing new happens")
                              : _ ("Timed up to generation %s at most"),
                            end);
  if (!task.workload.is_all || task.workload.generations >= task.generations)
    return NULL;
  return g_strdup_printf (
    _ ("Nothing new happens after generation %s, and some strategies skip what follows"), end);
}

const char *
life_agreement_get_label (LifeAgreement agreement)
{
  if (agreement == LIFE_AGREEMENT_UNCHECKED)
    return _ ("Not compared");
  return agreement == LIFE_AGREEMENT_AGREES ? _ ("Same board") : _ ("Different board");
}

static char *
format_power_of_ten (double mantissa, int exponent)
{
  static const char *const digits[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };

  return g_strdup_printf ("%.2f × 10%s%s", mantissa, digits[exponent / 10 % 10],
                          digits[exponent % 10]);
}

char *
life_format_rate (double speed)
{
  if (speed < 99.95)
    return g_strdup_printf ("%.*f", speed < 9.995 ? 2 : 1, speed);

  double unit = pow (10, floor (log10 (speed)) - 2);
  double rounded = round (speed / unit) * unit;
  int exponent = (int) floor (log10 (rounded));

  if (exponent < 10)
    return life_count_format ((LifeCount) llround (rounded));
  return format_power_of_ten (rounded / pow (10, exponent), exponent);
}
