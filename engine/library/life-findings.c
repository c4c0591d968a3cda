#include "engine/library/life-findings.h"

#include "engine/base/life-csv.h"
#include "engine/base/life-i18n.h"

static void
finding_clear (gpointer finding)
{
  g_free (((LifeSoupFinding *) finding)->code);
}

static GArray *
new_list (void)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (LifeSoupFinding));

  g_array_set_clear_func (list, finding_clear);
  return list;
}

LifeFindings
life_findings_list (const LifeTally *tally, LifeRule *rule, gboolean rarest_first)
{
  LifeFindings self = { new_list (), new_list (), new_list () };
  g_autoptr (GPtrArray) rows = life_tally_list (tally, rarest_first);

  for (guint i = 0; i < rows->len; i++)
    {
      const LifeTallyRow *row = rows->pdata[i];
      LifeSoupFinding finding = { g_strdup (row->code), life_name_code (row->code, rule),
                                  row->count, row->soup, LIFE_SOUP_SETTLES };

      g_array_append_val (self.objects, finding);
    }
  for (LifeSoupFate fate = 0; fate < LIFE_N_ODD_FATES; fate++)
    for (guint i = 0; i < tally->odd[fate].soups->len; i++)
      {
        LifeSoupFinding finding = { .count = tally->odd[fate].count,
                                    g_array_index (tally->odd[fate].soups, guint64, i),
                                    fate };

        g_array_append_val (self.odd, finding);
      }
  for (guint i = 0; i < tally->longest->len; i++)
    {
      LifeLifespan lifespan = g_array_index (tally->longest, LifeLifespan, i);
      LifeSoupFinding finding = {
        .count = 1, lifespan.soup, LIFE_SOUP_SETTLES, lifespan.generations
      };

      g_array_append_val (self.longest, finding);
    }
  return self;
}

void
life_findings_clear (LifeFindings *self)
{
  g_clear_pointer (&self->objects, g_array_unref);
  g_clear_pointer (&self->odd, g_array_unref);
  g_clear_pointer (&self->longest, g_array_unref);
}

char *
life_soup_finding_describe (const LifeSoupFinding *self)
{
  static const char *const fates[] = { N_ ("Grows for ever"), N_ ("Explodes"),
                                       N_ ("Does not settle") };

  if (self->code != NULL)
    return g_strdup (self->known.name != NULL ? _ (self->known.name) : self->code);
  if (self->fate != LIFE_SOUP_SETTLES)
    return g_strdup (_ (fates[self->fate]));

  g_autofree char *lifespan = life_count_format (self->lifespan);

  return g_strdup_printf (
    P_ ("%s generation", "%s generations", life_count_get_plural (self->lifespan)), lifespan);
}

char *
life_findings_describe_count (const LifeTally *tally)
{
  g_autofree char *count = life_count_format (tally->n_soups);

  return g_strdup_printf (P_ ("%s soup", "%s soups", life_count_get_plural (tally->n_soups)),
                          count);
}

char *
life_findings_describe_odd (const LifeTally *tally)
{
  g_autofree char *count = life_count_format (life_tally_count_odd (tally));

  /* Translators: a number of soups. */
  return life_tally_count_odd (tally) > 0 ? g_strdup_printf (_ ("%s unsettled"), count) : NULL;
}

char *
life_findings_describe_explosive (const LifeTally *tally, LifeRule *rule)
{
  g_autofree char *name = life_rule_to_string (rule);

  return g_strdup_printf (
    2 * tally->odd[LIFE_SOUP_EXPLODES].count > tally->n_soups
      ? _ ("Most soups explode under %s, so a search is slow and finds little")
      : _ ("Most soups do not settle under %s, so a search is slow and finds little"),
    name);
}

static void
append_rows (GString *csv, const GArray *findings, const char *search)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const LifeSoupFinding *finding = &g_array_index (findings, LifeSoupFinding, i);
      gboolean is_lifespan = finding->code == NULL && finding->fate == LIFE_SOUP_SETTLES;
      const char *kind = finding->code != NULL ? "object" : life_soup_fate_to_id (finding->fate);

      g_string_append_printf (csv, "%s,", is_lifespan ? "long-lived" : kind);
      life_csv_append_text (csv, finding->code != NULL ? finding->code : "", ',');
      life_csv_append_text (csv, finding->known.name != NULL ? finding->known.name : "", ',');
      g_string_append_printf (csv, "%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT ",", finding->count,
                              finding->soup);
      if (is_lifespan)
        g_string_append_printf (csv, "%" G_GUINT64_FORMAT, finding->lifespan);
      g_string_append (csv, search);
    }
}

char *
life_findings_to_csv (const LifeTally *tally, const LifeSoups *soups)
{
  g_auto (LifeFindings) findings = life_findings_list (tally, soups->rule, FALSE);
  g_autofree char *rule = life_rule_to_string (soups->rule);
  g_autoptr (GString) search = g_string_new (NULL);
  GString *csv =
    g_string_new ("kind,apgcode,name,count,soup,generations,soups,rule,symmetry,seed\n");

  g_string_printf (search, ",%" G_GUINT64_FORMAT ",%s,%s,", tally->n_soups, rule,
                   soups->symmetry->id);
  life_csv_append_text (search, soups->seed, '\n');
  append_rows (csv, findings.objects, search->str);
  append_rows (csv, findings.odd, search->str);
  append_rows (csv, findings.longest, search->str);
  return g_string_free (csv, FALSE);
}
