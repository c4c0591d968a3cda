#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-json.h"
#include "engine/board/life-board-edit.h"
#include "engine/formats/life-pattern-io.h"
#include "engine/library/life-reaction-words.h"
#include "engine/search/life-placement-search.h"

#include <glib/gi18n.h>

static struct
{
  char *within;
  char *makes;
  char *at;
  gboolean flies_in;
} placing;

static const GOptionEntry place_entries[] = {
  { "within", 0, 0, G_OPTION_ARG_STRING, &placing.within,
    N_ ("How many cells to move the piece at most, 6 unless told"), "N" },
  { "makes", 0, 0, G_OPTION_ARG_STRING, &placing.makes,
    N_ ("List only what leaves an object with this name or apgcode"), N_ ("NAME") },
  { "at", 0, 0, G_OPTION_ARG_STRING, &placing.at,
    N_ ("Start with the piece’s top-left corner there"), "X,Y" },
  { "fly-in", 0, 0, G_OPTION_ARG_NONE, &placing.flies_in,
    N_ ("Leave out spaceships that could not have come from further away") },
  G_OPTION_ENTRY_NULL,
};

static char *
dup_example (const LifePlacementSearch *search, const LifeReaction *reaction, GError **error)
{
  g_autoptr (LifeBoard) piece = life_placement_dup_piece (
    &g_array_index (reaction->placements, LifePlacement, 0), search->board, search->piece);
  g_autoptr (LifeBoard) board = life_board_overlay (search->board, piece, 0, 0);
  g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);

  return life_pattern_to_text (pattern, life_format_find ("rle"), NULL, error);
}

static char *
objects_to_json (const LifeTally *objects)
{
  g_autoptr (GPtrArray) rows = life_tally_list (objects, FALSE);
  GString *json = g_string_new (rows->len == 0 ? "{" : "");

  for (guint i = 0; i < rows->len; i++)
    {
      const LifeTallyRow *row = rows->pdata[i];

      life_json_add_number (json, row->code, (gint64) row->count);
    }
  return g_string_free (g_string_append_c (json, '}'), FALSE);
}

static void
append_json (GString *json, const LifeReaction *reaction, const char *example)
{
  g_autofree char *objects = reaction->objects != NULL ? objects_to_json (reaction->objects) : NULL;
  g_autofree char *period = reaction->period > 0 ? life_count_to_string (reaction->period) : NULL;

  life_json_add_text (json, "outcome", life_reaction_kind_to_id (reaction->kind));
  life_json_add_number (json, "count", reaction->placements->len);
  life_json_add_literal (json, "objects", objects);
  life_json_add_literal (json, "survives", reaction->survives ? "true" : "false");
  life_json_add_literal (json, "sends_back", reaction->sends_back ? "true" : "false");
  life_json_add_literal (json, "period", period);
  life_json_add_text (json, "example", example);
  life_json_end (json);
}

/* The example's cells alone are RLE too, and keep the outcome to a line. */
static void
append_line (GString *text, const LifeReaction *reaction, const char *example)
{
  g_autofree char *summary = life_reaction_summarize (reaction);
  g_autofree char *objects = life_reaction_explain (reaction);
  g_autoptr (GString) cells = g_string_new (strchr (strstr (example, "x = "), '\n'));

  g_string_replace (cells, "\n", "", 0);
  g_string_append_printf (text, "%7u  %s", reaction->placements->len, summary);
  if (objects != NULL)
    g_string_append_printf (text, " (%s)", objects);
  g_string_append_printf (text, "\t%s\n", cells->str);
}

static gboolean
place (const LifeOptions *options, const LifePlacementSearch *search, GError **error)
{
  g_autoptr (GPtrArray) reactions = life_placement_search_run (search, options->progress, error);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; reactions != NULL && i < reactions->len; i++)
    if (placing.makes == NULL || life_reaction_makes (reactions->pdata[i], placing.makes))
      {
        g_autofree char *example = dup_example (search, reactions->pdata[i], error);

        if (example == NULL)
          return FALSE;
        (options->json ? append_json : append_line) (text, reactions->pdata[i], example);
      }
  if (reactions != NULL && text->len == 0)
    life_cli_notice (reactions->len > 0
                       ? _ ("No placement makes that object")
                       : _ ("Every placement touches the board’s cells or lies beyond its edges"));
  return reactions != NULL && life_cli_print (options, text->str, error);
}

static gboolean
parse_coordinate (const char *text, gint64 *number)
{
  return g_ascii_string_to_signed (text + strspn (text, " "), 10, -LIFE_COORDINATE_MAX / 2,
                                   LIFE_COORDINATE_MAX / 2, number, NULL);
}

/* Two files without a position both start at the origin, which is seldom what is meant. */
static gboolean
move_piece (LifePattern *piece, LifeBoard *board, GError **error)
{
  g_auto (GStrv) numbers = g_strsplit (placing.at != NULL ? placing.at : "", ",", -1);
  LifeRect box = life_board_get_box (piece->board);
  LifePoint corner;

  if (placing.at == NULL)
    {
      if (box.x == life_board_get_box (board).x && box.y == life_board_get_box (board).y)
        life_cli_notice (_ ("The piece starts in the board’s top-left corner. --at X,Y moves it"));
      return TRUE;
    }
  if (g_strv_length (numbers) != 2 || !parse_coordinate (numbers[0], &corner.x) ||
      !parse_coordinate (numbers[1], &corner.y))
    return life_cli_fail_usage (error, _ ("--at takes a column and a row, as in 27,13, not “%s”"),
                                placing.at);

  g_autoptr (LifeBoard) cells = life_board_copy_area (piece->board, box);
  g_autoptr (LifeBoard) moved = life_board_translate (cells, corner.x, corner.y);

  life_pattern_set_board (piece, moved);
  return TRUE;
}

static gboolean
run_place (const LifeOptions *options, GError **error)
{
  guint64 within = LIFE_PLACEMENT_WITHIN;

  if (g_strv_length ((char **) options->inputs) != 2)
    return life_cli_fail_usage (error, _ ("Name two files: the board, and the piece to place"));
  if (options->generations > LIFE_PLACEMENT_GENERATIONS_MAX ||
      (options->has_generations && options->generations == 0))
    return life_cli_fail_usage (error, _ ("A placement runs for 1 to 1,000,000 generations"));
  if (!life_cli_parse_number ("--within", placing.within, 0, LIFE_PLACEMENT_WITHIN_MAX, &within,
                              error) ||
      !life_cli_check_output (options, error))
    return FALSE;

  LifeOptions of_piece = { options->inputs[1], .rules_folder = options->rules_folder,
                           .progress = options->progress };
  g_autoptr (LifePattern) board = life_cli_load (options, error);
  g_autoptr (LifePattern) piece = board != NULL ? life_cli_load (&of_piece, error) : NULL;

  return piece != NULL && move_piece (piece, board->board, error) &&
         place (options,
                &(LifePlacementSearch){ board->board, piece->board, within,
                                        options->has_generations ? options->generations
                                                                 : LIFE_PLACEMENT_GENERATIONS,
                                        options->budget.threads, placing.flies_in },
                error);
}

static const GOptionEntry *const entries[] = { place_entries, NULL };

const LifeCommand life_command_place = {
  .name = "place",
  .summary = N_ ("Try a piece in every place nearby, and list what comes of it"),
  .entries = entries,
  .description =
    N_ ("The first INPUT is the board, and the second the piece, which starts from\n"
        "where its file puts it. Each placement runs for 4096 generations unless told."),
  .takes = LIFE_TAKES_BOARD | LIFE_TAKES_JSON | LIFE_TAKES_INPUTS | LIFE_TAKES_NO_STRATEGY,
  .run = run_place,
};
