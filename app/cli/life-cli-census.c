#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-json.h"
#include "app/cli/life-cli-running.h"
#include "engine/analysis/life-census.h"

#include <glib/gi18n.h>

static void
append_json (gpointer data, gpointer json)
{
  const LfEntry *entry = data;

  life_json_add_text (json, "apgcode", entry->apgcode);
  life_json_add_text (json, "name", entry->name);
  life_json_add_number (json, "count", (gint64) entry->count);
  life_json_end (json);
}

static void
append_line (gpointer data, gpointer text)
{
  const LfEntry *entry = data;

  g_string_append_printf (text, "%7" G_GUINT64_FORMAT "  ", entry->count);
  if (entry->name != NULL)
    g_string_append_printf (text, "%s (%s)\n", _ (entry->name), entry->apgcode);
  else
    g_string_append_printf (text, "%s\n", entry->apgcode != NULL ? entry->apgcode : _ ("Unnamed"));
}

static gboolean
run_census (const LifeOptions *options, GError **error)
{
  guint64 generations = options->has_generations ? options->generations : LIFE_CENSUS_GENERATIONS;
  GCancellable *cancellable = life_progress_get_cancellable (options->progress);
  g_autoptr (LfRun) run = life_cli_load_run (options, error);
  g_autoptr (LfCensus) census =
    run != NULL ? lf_run_take_census (run, generations, cancellable, error) : NULL;

  if (census == NULL)
    return FALSE;

  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *generation =
    life_count_format (lf_board_get_generation (lf_census_get_board (census)));

  if (!options->json)
    {
      g_string_printf (text, _ ("Settles at generation %s"), generation);
      g_string_append_c (text, '\n');
    }
  g_ptr_array_foreach (lf_census_get_entries (census), options->json ? append_json : append_line,
                       text);
  return life_cli_print (options, text->str, error);
}

const LifeCommand life_command_census = {
  .name = "census",
  .summary = N_ ("Count the objects that the board settles into"),
  .takes = LIFE_TAKES_BOARD | LIFE_TAKES_JSON,
  .run = run_census,
};
