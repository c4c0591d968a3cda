#include "app/cli/life-cli-options.h"

#include "app/cli/life-cli-io.h"
#include "engine/board/life-grid-text.h"
#include "engine/formats/life-rule-finder.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "ui/paint/pictures/life-picture.h"

#include <glib/gi18n.h>
#include <locale.h>

#define THREADS_MAX 1024
#define MEBIBYTE_SHIFT 20

/* The options as they were typed. */
static struct
{
  char **inputs;
  char *generations;
  char *strategy;
  char *rule;
  char *rules;
  char *edges;
  char *size;
  char *output;
  char *format;
  char *input_format;
  char *threads;
  char *memory;
  gboolean json;
} typed;

static const GOptionEntry board_entries[] = {
  { "generations", 'g', 0, G_OPTION_ARG_STRING, &typed.generations,
    N_ ("How many generations to advance"), "N" },
  { "rules", 0, 0, G_OPTION_ARG_FILENAME, &typed.rules,
    N_ ("Look for rule files here before the user’s folder and Golly’s"), N_ ("FOLDER") },
  { "edges", 0, 0, G_OPTION_ARG_STRING, &typed.edges, N_ ("Replace the edges"),
    "dead|wrap|unbounded" },
  { "size", 0, 0, G_OPTION_ARG_STRING, &typed.size,
    N_ ("Center the pattern on a finite board, width first"), "WxH" },
  { "input-format", 0, 0, G_OPTION_ARG_STRING, &typed.input_format,
    N_ ("The format to read, where content is ambiguous"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry strategy_entries[] = {
  { "strategy", 's', 0, G_OPTION_ARG_STRING, &typed.strategy,
    N_ ("The strategy that computes them"), N_ ("NAME") },
  { "memory", 0, 0, G_OPTION_ARG_STRING, &typed.memory, N_ ("Use at most this much working memory"),
    "MIB" },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry rule_entries[] = {
  { "rule", 0, 0, G_OPTION_ARG_STRING, &typed.rule,
    N_ ("Replace the rule, as in B36/S23, HighLife or 345/2/4:K80*,60"), N_ ("RULE") },
  { "threads", 0, 0, G_OPTION_ARG_STRING, &typed.threads, N_ ("Use at most this many threads"),
    "N" },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry format_entries[] = {
  { "format", 'f', 0, G_OPTION_ARG_STRING, &typed.format,
    N_ ("The format to write, whatever the extension"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry json_entries[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &typed.json, N_ ("Print JSON, for programs") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry shared_entries[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.output,
    N_ ("Write to a file instead of standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry input_entries[] = {
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.inputs, NULL, N_ ("INPUT") },
  G_OPTION_ENTRY_NULL,
};

static char *
list_formats (gboolean written)
{
  GString *list = g_string_new (NULL);

  for (const LifeFormat *const *format = life_formats (); *format != NULL; format++)
    if (!written || life_format_can_write (*format))
      g_string_append_printf (list, list->len > 0 ? ", %s" : "%s", (*format)->id);
  for (const LifePictureFormat *const *format = life_picture_formats (); written && *format != NULL;
       format++)
    g_string_append_printf (list, list->len > 0 ? ", %s" : "%s", (*format)->id);
  return g_string_free (list, FALSE);
}

char *
life_options_describe_names (void)
{
  g_autofree char *strategies = life_strategies_list ();
  g_autofree char *read = list_formats (FALSE);
  g_autofree char *written = list_formats (TRUE);

  return g_strdup_printf (
    _ ("INPUT is a file, or - for standard input. Its format is told by content.\n\n"
       "Strategies:\n  %s\nFormats read:\n  %s\nFormats written:\n  %s\n"),
    strategies, read, written);
}

const LifeStrategy *
life_cli_get_strategy (const LifeOptions *options, GError **error)
{
  const LifeStrategy *strategy = options->strategy != NULL ? life_strategy_find (options->strategy)
                                                           : life_strategy_get_default ();
  g_autofree char *known = life_strategies_list ();

  if (strategy == NULL)
    life_cli_fail_usage (error, _ ("There is no strategy “%s”. Choose from: %s"), options->strategy,
                         known);
  return strategy;
}

gboolean
life_cli_parse_number (
  const char *option, const char *text, guint64 min, guint64 max, guint64 *number, GError **error)
{
  return text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, NULL) ||
         /* Translators: the first %s is an option, such as --threads. */
         life_cli_fail_usage (error, _ ("%s takes a whole number from %llu to %llu, not “%s”"),
                              option, (unsigned long long) min, (unsigned long long) max, text);
}

static gboolean
parse_numbers (LifeOptions *options, GError **error)
{
  guint64 threads = 0, memory = 0;

  if (!life_cli_parse_number ("--generations", typed.generations, 0, LIFE_GENERATION_MAX,
                              &options->generations, error) ||
      !life_cli_parse_number ("--threads", typed.threads, 1, THREADS_MAX, &threads, error) ||
      !life_cli_parse_number ("--memory", typed.memory, 1, G_MAXINT32, &memory, error))
    return FALSE;
  options->has_generations = typed.generations != NULL;
  options->budget = (LifeBudget){ memory << MEBIBYTE_SHIFT, threads };
  return TRUE;
}

/* A grid after the rule stands for --edges and --size. */
static gboolean
parse_rule (LifeOptions *options, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GFile) input =
    g_vfs_get_file_for_path (g_vfs_get_local (), options->input != NULL ? options->input : "-");
  LifeRulePlaces places = life_rule_places_beside (input);
  static LifeRuleAndGrid parsed; /* for as long as the program runs */

  places.folder = typed.rules;
  if (!life_rule_and_grid_find (&parsed, typed.rule, &places, &failure))
    return life_cli_fail_usage (error, "--rule: %s", failure->message);

  LifeRect size = life_edges_frame (parsed.edges, (LifeRect){ 0, 0, 1, 1 });

  options->rule = parsed.rule;
  options->has_edges = parsed.has_grid;
  options->edges = parsed.edges;
  if (!life_edges_are_unbounded (parsed.edges))
    options->size = (LifePoint){ size.width, size.height };
  return TRUE;
}

static gboolean
parse_size (LifePoint *size, GError **error)
{
  LifeSpan text = life_span_of (typed.size);

  if (!life_span_take_number (&text, &size->x) ||
      !(life_span_take (&text, "x") || life_span_take (&text, "×")) ||
      !life_span_take_number (&text, &size->y) || !life_span_is_empty (text) || size->x == 0 ||
      size->y == 0)
    return life_cli_fail_usage (
      error, _ ("--size takes a width and a height, as in 80x60, not “%s”"), typed.size);
  return life_edges_check_size (size->x, size->y, error);
}

static gboolean
parse_edges (LifeOptions *options, GError **error)
{
  LifeEdgesKind kind = LIFE_EDGES_DEAD;

  if (typed.edges != NULL &&
      (!life_edges_kind_from_id (typed.edges, &kind) || kind > LIFE_EDGES_UNBOUNDED))
    return life_cli_fail_usage (error, _ ("--edges takes dead, wrap or unbounded, not “%s”"),
                                typed.edges);
  options->has_edges |= typed.edges != NULL;
  if (typed.edges != NULL)
    options->edges = life_edges_new (kind, (LifeRect){ 0, 0, 1, 1 });

  if (typed.size != NULL && !parse_size (&options->size, error))
    return FALSE;
  if (options->has_edges && life_edges_are_unbounded (options->edges) && options->size.x > 0)
    return life_cli_fail_usage (error, _ ("An unbounded board cannot have a size"));
  return TRUE;
}

gboolean
life_cli_ask_for_input (GError **error)
{
  return life_cli_fail_usage (error, _ ("Name an input file, or - for standard input"));
}

static gboolean
parse_input (LifeOptions *options, LifeTakes takes, GError **error)
{
  g_autofree char *known = list_formats (FALSE);

  if (typed.inputs == NULL || *typed.inputs[0] == '\0')
    return life_cli_ask_for_input (error);
  if (typed.inputs[1] != NULL && (takes & LIFE_TAKES_INPUTS) == 0)
    return life_cli_fail_usage (error, _ ("There can be only one input, and “%s” is a second"),
                                typed.inputs[1]);
  options->input = typed.inputs[0];
  options->inputs = (const char *const *) typed.inputs;
  for (char **input = typed.inputs; *input != NULL; input++)
    options->replaces_input |= life_cli_is_same_file (*input, options->output);
  options->input_format = life_format_find (typed.input_format);
  return typed.input_format == NULL || options->input_format != NULL ||
         life_cli_fail_usage (error, _ ("There is no input format “%s”. Choose from: %s"),
                              typed.input_format, known);
}

gboolean
life_options_parse (
  LifeOptions *options, const LifeCommand *command, int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *names = life_options_describe_names ();
  gboolean takes_board = (command->takes & LIFE_TAKES_BOARD) != 0;
  g_autofree char *description =
    command->description != NULL
      ? g_strjoin ("\n\n", _ (command->description), takes_board ? names : NULL, NULL)
      : g_strdup (names);

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, description);
  if (takes_board)
    g_option_context_add_main_entries (context, board_entries, GETTEXT_PACKAGE);
  if (takes_board && (command->takes & LIFE_TAKES_NO_STRATEGY) == 0)
    g_option_context_add_main_entries (context, strategy_entries, GETTEXT_PACKAGE);
  if (takes_board || command->takes & LIFE_TAKES_RULE)
    g_option_context_add_main_entries (context, rule_entries, GETTEXT_PACKAGE);
  if (command->takes & LIFE_TAKES_FORMAT)
    g_option_context_add_main_entries (context, format_entries, GETTEXT_PACKAGE);
  if (command->takes & LIFE_TAKES_JSON)
    g_option_context_add_main_entries (context, json_entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, shared_entries, GETTEXT_PACKAGE);
  if ((command->takes & LIFE_TAKES_RULE) == 0)
    g_option_context_add_main_entries (context, input_entries, GETTEXT_PACKAGE);
  for (const GOptionEntry *const *entries = command->entries; entries != NULL && *entries != NULL;
       entries++)
    g_option_context_add_main_entries (context, *entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (command->takes & LIFE_TAKES_RULE && argc > 1)
    return life_cli_fail_usage (error, _ ("A search reads no file. Name its rule with --rule"));

  options->strategy = typed.strategy;
  options->output = g_strcmp0 (typed.output, "-") != 0 ? typed.output : NULL;
  options->format = typed.format;
  options->json = typed.json;
  options->rules_folder = typed.rules;
  if (typed.rules != NULL && !g_file_test (typed.rules, G_FILE_TEST_IS_DIR))
    return life_cli_fail_usage (error, _ ("--rules must name a folder"));
  /* JSON holds sentences too, and programs must get the same ones everywhere. */
  if (options->json)
    {
      setlocale (LC_MESSAGES, "C");
      setlocale (LC_NUMERIC, "C");
    }

  gboolean is_about_board =
    typed.rule != NULL || typed.edges != NULL || typed.size != NULL || typed.input_format != NULL;
  gboolean lacks_input =
    typed.inputs == NULL &&
    (!takes_board || ((command->takes & LIFE_TAKES_NO_INPUT) != 0 && !is_about_board));

  return (lacks_input || parse_input (options, command->takes, error)) &&
         parse_numbers (options, error) && (typed.rule == NULL || parse_rule (options, error)) &&
         parse_edges (options, error);
}
