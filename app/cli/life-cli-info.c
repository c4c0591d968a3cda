#include "app/cli/life-cli-running.h"

#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-json.h"
#include "engine/board/life-board-read.h"
#include "engine/board/life-grid-text.h"
#include "engine/board/rules/life-rule-names.h"

#include <glib/gi18n.h>

static char *
list_states (LifeBoard *board)
{
  GString *object = g_string_new ("{");
  LifeCount counts[LIFE_STATES_MAX];

  life_board_count_states (board, counts);
  for (guint state = 1; state < LIFE_STATES_MAX; state++)
    if (counts[state] > 0)
      {
        g_autofree char *count = life_count_to_string (counts[state]);

        g_string_append_printf (object, "%s\"%u\":%s", object->len > 1 ? "," : "", state, count);
      }
  return g_string_free (g_string_append_c (object, '}'), FALSE);
}

/* The pattern has only the live cells of whole. */
static void
describe_for_programs (GString *json, const LifePattern *pattern, LifeBoard *whole)
{
  LifeBoard *board = pattern->board;
  LifeEdges edges = life_board_get_edges (board);
  LifeRect box = life_board_get_box (board);
  g_autofree char *rule = life_rule_to_string (life_board_get_rule (board));
  g_autofree char *grid = life_grid_to_string (edges);
  g_autofree char *population = life_count_to_string (life_board_get_population (board));
  g_autofree char *by_state = list_states (whole);

  life_json_add_text (json, "format", pattern->format->id);
  life_json_add_text (json, "name", pattern->name);
  life_json_add_text (json, "rule", rule);
  life_json_add_text (json, "edges", life_edges_kind_to_id (life_edges_get_kind (edges)));
  life_json_add_number (json, "generation", (gint64) life_board_get_generation (board));
  life_json_add_literal (json, "population", population);
  life_json_add_number (json, "x", box.x);
  life_json_add_number (json, "y", box.y);
  life_json_add_number (json, "width", box.width);
  life_json_add_number (json, "height", box.height);
  life_json_add_text (json, "author", pattern->author);
  life_json_add_text (json, "comments", pattern->comments);
  life_json_add_text (json, "grid", grid);
  life_json_add_number (json, "states", life_rule_get_n_states (life_board_get_rule (board)));
  life_json_add_literal (json, "by_state", by_state);
  life_json_end (json);
}

static char *
describe_rule (LifeRule *rule)
{
  g_autofree char *text = life_rule_to_string (rule);
  const char *name = life_rule_get_name (rule);

  return name != NULL && !g_str_equal (name, text) ? g_strdup_printf ("%s (%s)", text, name)
                                                   : g_steal_pointer (&text);
}

static char *
describe_edges (LifeEdges edges)
{
  LifeRect bounds = life_edges_get_bounds (edges);

  g_autofree char *grid = life_grid_to_string (edges);

  if (life_edges_are_unbounded (edges))
    return g_strdup (_ ("unbounded"));
  if (life_edges_get_features (edges) != 0)
    return g_strdup_printf ("%s (%s)", grid,
                            life_edges_kind_get_label (life_edges_get_kind (edges)));
  if (life_edges_get_kind (edges) == LIFE_EDGES_WRAP)
    /* Translators: the edges of a board, with its width and height. */
    return g_strdup_printf (_ ("wrap around, %d×%d"), (int) bounds.width, (int) bounds.height);
  /* Translators: the edges of a board, with its width and height. */
  return g_strdup_printf (_ ("dead, %d×%d"), (int) bounds.width, (int) bounds.height);
}

static char *
describe_box (LifeRect box)
{
  if (life_rect_is_empty (box))
    return NULL;
  /* Translators: the width and height of the box around the live cells, and its top-left corner. */
  return g_strdup_printf (_ ("%lld×%lld at x = %lld, y = %lld"), (long long) box.width,
                          (long long) box.height, (long long) box.x, (long long) box.y);
}

/* Further lines stand below the first. A file's control characters do not reach the terminal. */
static void
append_fact (GString *text, const char *label, const char *value, int label_width)
{
  g_string_append_printf (text, "%s%*s", label, label_width - (int) g_utf8_strlen (label, -1), "");
  for (const char *at = value; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == '\n')
      g_string_append_printf (text, "\n%*s", at[1] != '\n' ? label_width : 0, "");
    else
      g_string_append_unichar (
        text, g_unichar_iscntrl (g_utf8_get_char (at)) ? ' ' : g_utf8_get_char (at));
  g_string_append_c (text, '\n');
}

static void
describe_for_people (GString *text, const LifePattern *pattern)
{
  LifeBoard *board = pattern->board;
  g_autofree char *rule = describe_rule (life_board_get_rule (board));
  g_autofree char *edges = describe_edges (life_board_get_edges (board));
  g_autofree char *generation = life_count_format (life_board_get_generation (board));
  g_autofree char *population = life_count_format (life_board_get_population (board));
  g_autofree char *box = describe_box (life_board_get_box (board));
  const char *const facts[][2] = {
    { _ ("Name"), pattern->name },
    { _ ("Author"), pattern->author },
    { _ ("Format"), _ (pattern->format->label) },
    { _ ("Rule"), rule },
    { _ ("Edges"), edges },
    { _ ("Generation"), generation },
    { _ ("Population"), population },
    { _ ("Live cells in"), box },
    { _ ("Comments"), pattern->comments },
  };
  int label_width = 0;

  for (guint i = 0; i < G_N_ELEMENTS (facts); i++)
    label_width = MAX (label_width, (int) g_utf8_strlen (facts[i][0], -1) + 2);
  for (guint i = 0; i < G_N_ELEMENTS (facts); i++)
    if (facts[i][1] != NULL)
      append_fact (text, facts[i][0], facts[i][1], label_width);
}

static gboolean
run_info (const LifeOptions *options, GError **error)
{
  const LifeStrategy *strategy = life_cli_get_strategy (options, error);
  g_autoptr (LifePattern) pattern = strategy != NULL ? life_cli_load (options, error) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (pattern == NULL)
    return FALSE;

  /* All facts but the count of each state are of the live cells, and marks slow a run. */
  gboolean keeps_marks = options->json && (options->generations == 0 ||
                                           life_strategy_can_run (strategy, pattern->board, NULL));
  g_autoptr (LifeBoard) start = keeps_marks ? life_board_ref (pattern->board)
                                            : life_board_without_passive_marks (pattern->board);
  g_autoptr (LifeBoard) later = life_cli_advance (options, start, options->generations, error);

  if (later == NULL)
    return FALSE;

  g_autoptr (LifeBoard) unmarked = life_board_without_marks (later);
  g_autoptr (LifeBoard) live =
    life_board_with_rule (unmarked, life_board_get_rule (pattern->board));

  life_pattern_set_board (pattern, live);
  if (options->json)
    describe_for_programs (text, pattern, later);
  else
    describe_for_people (text, pattern);
  return life_cli_print (options, text->str, error);
}

const LifeCommand life_command_info = {
  .name = "info",
  .summary = N_ ("Advance (0 generations unless told) and print facts"),
  .takes = LIFE_TAKES_BOARD | LIFE_TAKES_JSON,
  .run = run_info,
};
