#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-json.h"
#include "app/cli/life-cli.h"
#include "engine/analysis/life-census.h"
#include "engine/library/life-names.h"

#include <glib/gi18n.h>

static void
append_json (GString *json, const LifeCensusEntry *entry)
{
  life_json_add_text (json, "apgcode", entry->apgcode);
  life_json_add_text (json, "name", entry->name);
  life_json_add_number (json, "count", entry->places->len);
  life_json_end (json);
}

static void
append_line (GString *text, const LifeCensusEntry *entry)
{
  g_autofree char *name = life_census_entry_describe (entry);

  g_string_append_printf (text, "%7u  %s", entry->places->len, name);
  if (entry->name != NULL)
    g_string_append_printf (text, " (%s)", entry->apgcode);
  g_string_append_c (text, '\n');
}

static gboolean
run_census (const LifeOptions *options, GError **error)
{
  LifeLookahead lookahead = { life_cli_get_strategy (options, error), options->budget,
                              options->has_generations ? options->generations
                                                       : LIFE_CENSUS_GENERATIONS,
                              options->progress };
  g_autoptr (LifePattern) pattern =
    lookahead.strategy != NULL ? life_cli_load (options, error) : NULL;
  g_autoptr (LifeCensus) census =
    pattern != NULL ? life_census_take (pattern->board, &lookahead, error) : NULL;

  if (census == NULL)
    return FALSE;
  life_name_census (census);

  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *generation = life_count_format (life_board_get_generation (census->board));

  if (!options->json)
    {
      g_string_printf (text, _ ("Settles at generation %s"), generation);
      g_string_append_c (text, '\n');
    }
  for (guint i = 0; i < census->entries->len; i++)
    (options->json ? append_json : append_line) (text, census->entries->pdata[i]);
  return life_cli_print (options, text->str, error);
}

const LifeCommand life_command_census = {
  .name = "census",
  .summary = N_ ("Count the objects that the board settles into"),
  .takes = LIFE_TAKES_BOARD | LIFE_TAKES_JSON,
  .run = run_census,
};
