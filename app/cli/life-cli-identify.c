#include "app/cli/life-cli.h"
#include "engine/library/life-identity.h"

#include <glib/gi18n.h>

#define DEFAULT_GENERATIONS 100000

static void
append_json (GString *json, const LifeIdentity *identity)
{
  const LifeCycle *cycle = &identity->cycle;

  g_string_append_printf (json, "{\"kind\":\"%s\",", life_behavior_to_id (identity->behavior));
  if (cycle->first == NULL)
    g_string_append (json, "\"period\":null,\"dx\":null,\"dy\":null,\"generation\":null");
  else
    g_string_append_printf (json,
                            "\"period\":%" G_GUINT64_FORMAT ",\"dx\":%" G_GINT64_FORMAT
                            ",\"dy\":%" G_GINT64_FORMAT ",\"generation\":%" G_GUINT64_FORMAT,
                            cycle->period, cycle->dx, cycle->dy,
                            life_board_get_generation (cycle->first));
  g_string_append (json, ",\"apgcode\":");
  life_cli_append_json_string (json, identity->apgcode);
  g_string_append (json, ",\"name\":");
  life_cli_append_json_string (json, identity->entry != NULL ? identity->entry->name : NULL);
  if (identity->outcome.kind == LIFE_OUTCOME_NONE)
    g_string_append (json, ",\"outcome\":null");
  else
    g_string_append_printf (json,
                            ",\"outcome\":{\"kind\":\"%s\",\"period\":%" G_GUINT64_FORMAT
                            ",\"generation\":%" G_GUINT64_FORMAT "}",
                            life_outcome_kind_to_id (identity->outcome.kind),
                            identity->outcome.period, identity->outcome.generation);
  g_string_append (json, "}\n");
}

static void
append_text (GString *text, const LifeIdentity *identity)
{
  g_autofree char *summary = life_identity_summarize (identity);
  g_autofree char *details = life_identity_explain (identity);
  g_autofree char *name = life_identity_describe_name (identity);
  const char *lines[] = { name, summary, details, identity->apgcode };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != NULL && *lines[i] != '\0')
      g_string_append_printf (text, "%s\n", lines[i]);
}

static gboolean
run_identify (const LifeOptions *options, GError **error)
{
  LifeSearch search = { life_cli_get_strategy (options, error), options->budget,
                        options->has_generations ? options->generations : DEFAULT_GENERATIONS,
                        options->progress };

  if (search.strategy == NULL)
    return FALSE;

  g_autoptr (LifePattern) pattern = life_cli_load (options, error);
  g_auto (LifeIdentity) identity = { 0 };
  g_autoptr (GString) text = g_string_new (NULL);

  if (pattern == NULL || !life_identify (&identity, pattern->board, &search, error))
    return FALSE;

  if (options->json && identity.limit != NULL)
    life_cli_notice (identity.limit);
  if (options->json)
    append_json (text, &identity);
  else
    append_text (text, &identity);
  return life_cli_print (options, text->str, error);
}

const LifeCommand life_command_identify = {
  .name = "identify",
  .summary = N_ ("Find the period and the speed"),
  .takes = LIFE_TAKES_BOARD | LIFE_TAKES_JSON,
  .run = run_identify,
};
