#include "engine/walkthrough/trace/life-wording.h"

#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-binary-spelling.h"

enum
{
  LINE_SURVIVAL,
  LINE_BIRTH,
  LINE_OTHER,
};

/* "exactly 3", "2 or 3", "3, 6 or 8". counts is a mask, and not empty. */
char *
life_word_counts (guint counts)
{
  int highest = g_bit_nth_msf (counts, -1);
  g_autofree char *others = life_counts_to_string (counts & ~(1U << highest), ", ");

  if (*others == '\0')
    /* Translators: a number of neighbors, as in "a birth takes exactly 3". */
    return g_strdup_printf (_ ("exactly %d"), highest);
  /* Translators: numbers of neighbors, as in "2 or 3" and "3, 6, 7 or 8". */
  return g_strdup_printf (_ ("%s or %d"), others, highest);
}

static char *
word_condition (gboolean alive, guint counts)
{
  if (counts == 0)
    return g_strdup (alive ? _ ("No live cell") : _ ("No dead cell"));

  g_autofree char *numbers = life_word_counts (counts);
  gulong last = (gulong) g_bit_nth_msf (counts, -1);

  if (alive)
    /* Translators: %s is a number of neighbors, such as "2 or 3" or "exactly 3". */
    return g_strdup_printf (
      P_ ("Alive, with %s live neighbor", "Alive, with %s live neighbors", last), numbers);
  /* Translators: %s is a number of neighbors, such as "2 or 3" or "exactly 3". */
  return g_strdup_printf (P_ ("Dead, with %s live neighbor", "Dead, with %s live neighbors", last),
                          numbers);
}

LifeRuleLine
life_rule_line_new (LifeRule *rule, guint line)
{
  if (line == LINE_SURVIVAL)
    return (LifeRuleLine){ word_condition (TRUE, life_rule_get_survival (rule)), _ ("survives") };
  if (line == LINE_BIRTH)
    return (LifeRuleLine){ word_condition (FALSE, life_rule_get_birth (rule)), _ ("is born") };
  return (LifeRuleLine){ g_strdup (_ ("Anything else")), _ ("dies or stays dead") };
}

void
life_rule_line_clear (LifeRuleLine *self)
{
  g_clear_pointer (&self->condition, g_free);
}

int
life_rule_line_at (const LifeStep *step)
{
  if (!step->has_fate || !step->has_neighbors)
    return -1;
  if (!life_fate_is_alive (step->fate))
    return LINE_OTHER;
  return step->fate == LIFE_FATE_BORN ? LINE_BIRTH : LINE_SURVIVAL;
}

char *
life_word_cell (LifePoint cell)
{
  return g_strdup_printf ("(%d, %d)", (int) cell.y, (int) cell.x);
}

char *
life_word_cells (const LifePoint *cells, guint n_cells)
{
  g_autoptr (GString) others = g_string_new (NULL);
  g_autofree char *last = NULL;

  for (guint i = 0; i < n_cells; i++)
    {
      if (last != NULL)
        g_string_append_printf (others, others->len == 0 ? "%s" : ", %s", last);
      g_free (last);
      last = life_word_cell (cells[i]);
    }
  if (others->len == 0)
    return g_steal_pointer (&last);
  /* Translators: cells, as in "(0, 1), (2, 0) and (2, 1)". */
  return g_strdup_printf (_ ("%s and %s"), others->str, last);
}

char *
life_word_fate (LifeFate fate, LifePoint at)
{
  g_autofree char *cell = life_word_cell (at);

  if (life_fate_was_alive (fate))
    return g_strdup_printf (fate == LIFE_FATE_DIES ? _ ("Cell %s dies.") : _ ("Cell %s survives."),
                            cell);
  return g_strdup_printf (
    fate == LIFE_FATE_BORN ? _ ("Cell %s is born.") : _ ("Cell %s stays dead."), cell);
}

static char *
word_death (guint survival, const char *takes, guint n)
{
  if ((int) n < g_bit_nth_lsf (survival, -1))
    return g_strdup_printf (
      /* Translators: here and in the next sentences, %s is such as "2 or 3" or "exactly 3". */
      P_ ("It was alive with %u live neighbor: too few, since survival takes %s.",
          "It was alive with %u live neighbors: too few, since survival takes %s.", n),
      n, takes);
  if ((int) n > g_bit_nth_msf (survival, -1))
    return g_strdup_printf (
      P_ ("It was alive with %u live neighbor: too many, since survival takes %s.",
          "It was alive with %u live neighbors: too many, since survival takes %s.", n),
      n, takes);
  return g_strdup_printf (P_ ("It was alive with %u live neighbor, but survival takes %s.",
                              "It was alive with %u live neighbors, but survival takes %s.", n),
                          n, takes);
}

static char *
word_no_birth (guint birth, const char *takes, guint n)
{
  if ((int) n < g_bit_nth_lsf (birth, -1))
    return g_strdup_printf (
      P_ ("It was dead with %u live neighbor: too few, since a birth takes %s.",
          "It was dead with %u live neighbors: too few, since a birth takes %s.", n),
      n, takes);
  if ((int) n > g_bit_nth_msf (birth, -1))
    return g_strdup_printf (
      P_ ("It was dead with %u live neighbor: too many, since a birth takes %s.",
          "It was dead with %u live neighbors: too many, since a birth takes %s.", n),
      n, takes);
  return g_strdup_printf (P_ ("It was dead with %u live neighbor, but a birth takes %s.",
                              "It was dead with %u live neighbors, but a birth takes %s.", n),
                          n, takes);
}

char *
life_word_reason (LifeRule *rule, LifeFate fate, guint n)
{
  gboolean alive = life_fate_was_alive (fate);
  guint counts = alive ? life_rule_get_survival (rule) : life_rule_get_birth (rule);

  if (counts == 0)
    return g_strdup (alive ? _ ("It was alive, and under this rule no cell survives.")
                           : _ ("It was dead, and under this rule no cell is born."));

  g_autofree char *takes = life_word_counts (counts);

  if (!life_fate_is_alive (fate))
    return (alive ? word_death : word_no_birth) (counts, takes, n);
  if (alive)
    return g_strdup_printf (P_ ("It was alive with %u live neighbor, and survival takes %s.",
                                "It was alive with %u live neighbors, and survival takes %s.", n),
                            n, takes);
  return g_strdup_printf (P_ ("It was dead with %u live neighbor, and a birth takes %s.",
                              "It was dead with %u live neighbors, and a birth takes %s.", n),
                          n, takes);
}

void
life_append_sentence (GString *text, char *sentence)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);
  g_free (sentence);
}

char *
life_word_cost (const LifeLesson *lesson)
{
  /* Translators: two costs, such as "O(mn)". */
  return g_strdup_printf (_ ("time %s · extra space %s"), _ (lesson->time), _ (lesson->space));
}
