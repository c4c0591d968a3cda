#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-json.h"
#include "app/cli/life-cli.h"
#include "engine/analysis/life-identity-words.h"
#include "engine/analysis/life-identity.h"
#include "engine/library/life-names.h"

#include <glib/gi18n.h>

#define DEFAULT_GENERATIONS 100000

static char *
format_outcome (const LifeOutcome *outcome)
{
  GString *json = g_string_new (NULL);

  life_json_add_text (json, "kind", life_outcome_kind_to_id (outcome->kind));
  life_json_add_number (json, "period", (gint64) outcome->period);
  life_json_add_number (json, "generation", (gint64) outcome->generation);
  life_json_end (json);
  return g_strchomp (g_string_free (json, FALSE));
}

static void
append_json (GString *json, const LifeIdentity *identity, LifeName name)
{
  const LifeCycle *cycle = &identity->cycle;
  const char *keys[] = { "period", "dx", "dy", "generation" };
  gint64 numbers[] = { (gint64) cycle->period, cycle->dx, cycle->dy,
                       (gint64) life_identity_get_onset (identity) };
  g_autofree char *outcome =
    identity->outcome.kind != LIFE_OUTCOME_NONE ? format_outcome (&identity->outcome) : NULL;

  life_json_add_text (json, "kind", life_behavior_to_id (identity->behavior));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (cycle->first != NULL)
      life_json_add_number (json, keys[i], numbers[i]);
    else
      life_json_add_literal (json, keys[i], NULL);
  life_json_add_text (json, "apgcode", identity->apgcode);
  life_json_add_text (json, "name", name.entry != NULL ? name.entry->name : NULL);
  life_json_add_literal (json, "outcome", outcome);
  life_json_end (json);
}

static void
append_text (GString *text, const LifeIdentity *identity, LifeName name)
{
  g_autofree char *summary = life_identity_summarize (identity);
  g_autofree char *details = life_identity_explain (identity);
  g_autofree char *title = life_name_describe (name);
  const char *lines[] = { title, summary, details, identity->apgcode };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != NULL && *lines[i] != '\0')
      g_string_append_printf (text, "%s\n", lines[i]);
}

static gboolean
run_identify (const LifeOptions *options, GError **error)
{
  LifeLookahead lookahead = { life_cli_get_strategy (options, error), options->budget,
                              options->has_generations ? options->generations : DEFAULT_GENERATIONS,
                              options->progress };

  if (lookahead.strategy == NULL)
    return FALSE;

  g_autoptr (LifePattern) pattern = life_cli_load (options, error);
  g_auto (LifeIdentity) identity = { 0 };
  g_autoptr (GString) text = g_string_new (NULL);

  if (pattern == NULL || !life_identify (&identity, pattern->board, &lookahead, error))
    return FALSE;

  if (options->json && identity.limit != NULL)
    life_cli_notice (identity.limit);
  (options->json ? append_json : append_text) (text, &identity,
                                               life_name_identity (&identity, pattern->board));
  return life_cli_print (options, text->str, error);
}

const LifeCommand life_command_identify = {
  .name = "identify",
  .summary = N_ ("Find the period and the speed"),
  .takes = LIFE_TAKES_BOARD | LIFE_TAKES_JSON,
  .run = run_identify,
};
