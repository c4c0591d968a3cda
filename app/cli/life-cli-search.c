#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-json.h"
#include "app/cli/life-cli-picture-options.h"
#include "app/cli/life-cli-run.h"
#include "engine/base/life-file-name.h"
#include "engine/library/life-findings.h"
#include "engine/search/life-soup-search.h"

#include <glib/gi18n.h>

#define DEFAULT_SOUPS 10000

static struct
{
  char *soups;
  char *seed;
  char *symmetry;
  char *soup;
} searching;

static const GOptionEntry search_entries[] = {
  { "soups", 0, 0, G_OPTION_ARG_STRING, &searching.soups,
    N_ ("How many soups to run, 10000 unless told"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &searching.seed,
    N_ ("The text that the soups are made from, as on Catagolue"), N_ ("TEXT") },
  { "symmetry", 0, 0, G_OPTION_ARG_STRING, &searching.symmetry,
    N_ ("Their symmetry, such as C1 or D8_4"), N_ ("NAME") },
  { "soup", 0, 0, G_OPTION_ARG_STRING, &searching.soup,
    N_ ("Write the soup with this number instead"), "K" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
fail_symmetry (GError **error)
{
  g_autofree char *known = life_symmetries_list ();

  return life_cli_fail_usage (error, _ ("There is no symmetry “%s”. Choose from: %s"),
                              searching.symmetry, known);
}

static gboolean
choose_soups (LifeSoups *soups, const LifeOptions *options, GError **error)
{
  const LifeSymmetry *symmetry =
    searching.symmetry != NULL ? life_symmetry_find (searching.symmetry) : life_symmetries ();
  g_autofree char *seed =
    searching.seed != NULL ? g_strdup (searching.seed) : life_soups_pick_seed ();
  g_autofree char *notice = g_strdup_printf (_ ("The seed is %s"), seed);

  if (symmetry == NULL)
    return fail_symmetry (error);
  if (options->size.x > 0)
    return life_cli_fail_usage (error,
                                _ ("Soups run on the plane, so the rule cannot have a grid"));
  if (!life_soups_init (soups, seed, symmetry,
                        options->rule != NULL ? options->rule : life_rule_conway (), error))
    return FALSE;
  if (searching.seed == NULL)
    life_cli_notice (notice);
  return TRUE;
}

static gboolean
write_soup (const LifeOptions *options, const LifeSoups *soups, GError **error)
{
  guint64 number = 0;

  if (!life_cli_parse_number ("--soup", searching.soup, 0, LIFE_SOUPS_MAX, &number, error))
    return FALSE;

  g_autoptr (LifePattern) pattern = life_soups_dup_pattern (soups, number);

  return life_cli_write_pattern (options, pattern, error);
}

/* Of the soups with an odd fate, only the first of each has a line. */
static void
append_json (GString *json, const GArray *findings)
{
  const LifeSoupFinding *first = (const LifeSoupFinding *) findings->data;

  for (const LifeSoupFinding *finding = first; finding < first + findings->len; finding++)
    if (finding->code != NULL || finding == first || finding->fate != finding[-1].fate)
      {
        life_json_add_text (json, "apgcode", finding->code);
        life_json_add_text (json, "name", finding->known.name);
        life_json_add_number (json, "count", (gint64) finding->count);
        life_json_add_number (json, "soup", (gint64) finding->soup);
        if (finding->code == NULL)
          life_json_add_text (json, "fate", life_soup_fate_to_id (finding->fate));
        life_json_end (json);
      }
}

static void
append_lines (GString *text, const char *heading, const GArray *findings)
{
  if (findings->len > 0)
    g_string_append_printf (text, "\n%s\n", heading);
  for (guint i = 0; i < findings->len; i++)
    {
      const LifeSoupFinding *finding = &g_array_index (findings, LifeSoupFinding, i);
      g_autofree char *name = life_soup_finding_describe (finding);

      if (finding->code != NULL)
        g_string_append_printf (text, "%10" G_GUINT64_FORMAT "  ", finding->count);
      g_string_append_printf (text, "%10" G_GUINT64_FORMAT "  %s", finding->soup, name);
      if (finding->known.name != NULL)
        g_string_append_printf (text, " (%s)", finding->code);
      g_string_append_c (text, '\n');
    }
}

static char *
summarize (const LifeTally *tally)
{
  g_autofree char *count = life_findings_describe_count (tally);
  g_autofree char *odd = life_findings_describe_odd (tally);

  return g_strjoin (", ", count, odd, NULL);
}

static char *
word_tally (const LifeOptions *options, const LifeTally *tally, const LifeSoups *soups)
{
  g_auto (LifeFindings) findings = life_findings_list (tally, soups->rule, FALSE);
  GString *text = g_string_new (NULL);

  if (options->json)
    {
      append_json (text, findings.objects);
      append_json (text, findings.odd);
      return g_string_free (text, FALSE);
    }

  g_autofree char *counted = summarize (tally);

  g_string_printf (text, "%s\n", counted);
  append_lines (text, _ ("Objects: how many, and the first soup that made one"), findings.objects);
  append_lines (text, _ ("The first soups that did not settle"), findings.odd);
  append_lines (text, _ ("The longest-lived soups"), findings.longest);
  return g_string_free (text, FALSE);
}

typedef struct
{
  LifeRule *rule;
  gboolean has_warned;
} Warning;

static void
warn_of_explosions (const LifeTally *tally, gpointer data)
{
  Warning *warning = data;

  if (warning->has_warned || !life_tally_is_explosive (tally))
    return;

  g_autofree char *text = life_findings_describe_explosive (tally, warning->rule);

  life_cli_notice (text);
  warning->has_warned = TRUE;
}

static gboolean
wants_csv (const LifeOptions *options)
{
  g_autofree char *extension =
    options->output != NULL ? life_file_name_get_extension (options->output) : NULL;

  return !options->json &&
         g_strcmp0 (options->format != NULL ? options->format : extension, "csv") == 0;
}

static gboolean
search (const LifeOptions *options, const LifeSoups *soups, GError **error)
{
  g_autoptr (LifeTally) tally = life_tally_new ();
  LifeSoupSearch plan = { soups, DEFAULT_SOUPS, options->budget.threads, warn_of_explosions,
                          &(Warning){ soups->rule } };

  if (!life_cli_parse_number ("--soups", searching.soups, 1, LIFE_SOUPS_MAX, &plan.n_soups,
                              error) ||
      !life_cli_check_output (options, error))
    return FALSE;

  if (!life_soup_search_run (&plan, tally, options->progress, error))
    {
      g_autofree char *counted = summarize (tally);

      if (!life_progress_is_cancelled (options->progress, NULL))
        return FALSE;
      g_clear_error (error);
      life_cli_notice (counted);
    }

  g_autofree char *text =
    wants_csv (options) ? life_findings_to_csv (tally, soups) : word_tally (options, tally, soups);
  LifeOptions uninterrupted = *options;

  uninterrupted.progress = NULL;
  return life_cli_print (&uninterrupted, text, error);
}

static gboolean
run_search (const LifeOptions *options, GError **error)
{
  g_auto (LifeSoups) soups = { 0 };

  if (searching.soup != NULL && (searching.seed == NULL || options->json))
    return life_cli_fail_usage (error, _ ("--soup needs --seed, and writes a board and no JSON"));
  if (searching.soup == NULL && options->format != NULL && !wants_csv (options))
    return life_cli_fail_usage (error, _ ("Without --soup, the only format is csv"));
  return choose_soups (&soups, options, error) &&
         (searching.soup != NULL ? write_soup : search) (options, &soups, error);
}

static const GOptionEntry *const entries[] = { search_entries, life_cli_board_picture_entries,
                                               life_cli_picture_entries, NULL };

const LifeCommand life_command_search = {
  .name = "search",
  .summary = N_ ("Run random soups, and count what they settle into"),
  .entries = entries,
  .description = N_ ("It reads no INPUT. An interrupt prints what has been counted, and\n"
                     "-o tally.csv writes a table."),
  .takes = LIFE_TAKES_RULE | LIFE_TAKES_FORMAT | LIFE_TAKES_JSON,
  .run = run_search,
};
