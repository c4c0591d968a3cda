#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-json.h"
#include "app/cli/life-cli-running.h"

#include <glib/gi18n.h>

#define DEFAULT_GENERATIONS 100000

static const char *
name_kind (LfKind kind)
{
  g_autoptr (GEnumClass) kinds = g_type_class_ref (LF_TYPE_KIND);

  return g_enum_get_value (kinds, (int) kind)->value_nick;
}

static char *
format_outcome (LfIdentity *identity)
{
  GString *json = g_string_new (NULL);

  life_json_add_text (json, "kind", name_kind (lf_identity_get_kind (identity)));
  life_json_add_number (json, "period", (gint64) lf_identity_get_period (identity));
  life_json_add_number (json, "generation", (gint64) lf_identity_get_generation (identity));
  life_json_end (json);
  return g_strchomp (g_string_free (json, FALSE));
}

static char *
format_json (LfIdentity *identity)
{
  LfKind kind = lf_identity_get_kind (identity);
  gboolean has_outcome = kind == LF_KIND_GUN || kind == LF_KIND_PUFFER || kind == LF_KIND_SETTLES;
  const char *keys[] = { "period", "dx", "dy", "generation" };
  gint64 numbers[] = { (gint64) lf_identity_get_period (identity), lf_identity_get_dx (identity),
                       lf_identity_get_dy (identity),
                       (gint64) lf_identity_get_generation (identity) };
  const char *name = lf_identity_get_name (identity);
  g_autofree char *outcome = has_outcome ? format_outcome (identity) : NULL;
  GString *json = g_string_new (NULL);

  life_json_add_text (json, "kind", name_kind (has_outcome ? LF_KIND_UNKNOWN : kind));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (kind != LF_KIND_UNKNOWN && !has_outcome)
      life_json_add_number (json, keys[i], numbers[i]);
    else
      life_json_add_literal (json, keys[i], NULL);
  life_json_add_text (json, "apgcode", lf_identity_get_apgcode (identity));
  life_json_add_text (json, "name", name != NULL ? name : lf_identity_get_start_name (identity));
  life_json_add_literal (json, "outcome", outcome);
  life_json_end (json);
  return g_string_free (json, FALSE);
}

static gboolean
run_identify (const LifeOptions *options, GError **error)
{
  guint64 generations = options->has_generations ? options->generations : DEFAULT_GENERATIONS;
  GCancellable *cancellable = life_progress_get_cancellable (options->progress);
  g_autoptr (LfRun) run = life_cli_load_run (options, error);
  g_autoptr (LfIdentity) identity =
    run != NULL ? lf_run_identify (run, generations, cancellable, error) : NULL;

  if (identity == NULL)
    return FALSE;
  if (options->json && lf_identity_get_notice (identity) != NULL)
    life_cli_notice (lf_identity_get_notice (identity));

  g_autofree char *lines = lf_identity_to_string (identity);
  g_autofree char *text = options->json ? format_json (identity) : g_strconcat (lines, "\n", NULL);

  return life_cli_print (options, text, error);
}

const LifeCommand life_command_identify = {
  .name = "identify",
  .summary = N_ ("Find the period and the speed"),
  .takes = LIFE_TAKES_BOARD | LIFE_TAKES_JSON,
  .run = run_identify,
};
