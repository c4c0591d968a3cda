#include "engine/base/life-i18n.h"
#include "engine/board/life-board-edit.h"
#include "engine/board/life-grid-text.h"
#include "engine/formats/life-codecs.h"

typedef struct
{
  LifeSpan game;
  LifeSpan rule;
  gboolean has_golly_rule; /* in Golly's spelling, which wins */
  LifePoint size;          /* 0 without a board */
  gboolean wraps;
  gboolean has_states; /* or else the letters are only colors */
  gboolean runs_diversities;
  LifeSpan diversity; /* the key of the first that is switched on, or empty */

  /* A line may end between these and their cell. */
  gint64 count;
  int n_prefixes;
} Settings;

/* MCell's Larger than Life colors its live cells by age, in states that the rule lacks. */
static int
judge_state (LifeReader *reader, int state, const Settings *settings)
{
  LifeRule *rule = life_reader_get_rule (reader);
  gboolean is_surplus =
    life_rule_has (rule, LIFE_FEATURE_RANGE) && (guint) state >= life_rule_get_n_states (rule);

  return settings->has_states && !is_surplus ? state : LIFE_STATE_ALIVE;
}

static void
read_item (LifeReader *reader, const char *at, Settings *settings)
{
  gint64 count = MAX (settings->count, 1);
  int state = settings->n_prefixes * LIFE_STATES_PER_PREFIX + *at - 'A' + 1;

  settings->count = settings->n_prefixes = 0;
  if (*at == '$')
    life_plotter_move_down (&reader->plotter, 0, count);
  else if (*at == '.')
    life_reader_draw_run (reader, at, count, LIFE_STATE_DEAD);
  else if (*at >= 'A' && *at <= 'X')
    life_reader_draw_run (reader, at, count, judge_state (reader, state, settings));
  else
    life_reader_fail_unexpected (reader, at,
                                 _ ("MCell has . for dead, A for alive and $ for a new row"));
}

static void
read_cells (LifeReader *reader, LifeSpan data, Settings *settings)
{
  for (const char *at = data.start; at < data.end && life_reader_is_going (reader); at++)
    if (g_ascii_isdigit (*at))
      settings->count = settings->count < LIFE_NUMBER_MAX / 10 ? settings->count * 10 + (*at - '0')
                                                               : LIFE_NUMBER_MAX;
    else if (*at >= 'a' && *at <= 'j')
      settings->n_prefixes = *at - 'a' + 1;
    else if (*at != ' ')
      read_item (reader, at, settings);
}

static void
read_game (LifeReader *reader, LifeSpan game, Settings *settings)
{
  g_autofree char *excerpt = life_span_excerpt (game);

  settings->has_states = life_span_is (game, "Generations");
  if (!life_span_is (game, "Life") && !life_span_is (game, "Larger than Life") &&
      !settings->has_states)
    life_reader_fail (reader, game.start, LIFE_ERROR_UNSUPPORTED,
                      _ ("The MCell family of rules “%s” is not supported"), excerpt);
}

static void
read_board (LifeReader *reader, LifeSpan text, LifePoint *size)
{
  const char *start = text.start;

  if (!life_span_take_number (&text, &size->x) || !life_span_take (&text, "x") ||
      !life_span_take_number (&text, &size->y))
    life_reader_fail_unexpected (reader, text.start, _ ("A board reads like 100x80"));
  else
    life_reader_set_size (reader, start, size->x, size->y);
}

/* Such as "#BHOLE,act=1,size=8". #SYSTEM is the switch for all of them. */
static void
read_diversity (LifeSpan text, Settings *settings)
{
  LifeSpan key = life_span_trim (life_span_take_until (&text, ","));
  gboolean is_active = FALSE;

  while (life_span_take_char (&text, ','))
    is_active |= life_span_is (life_span_trim (life_span_take_until (&text, ",")), "act=1");

  if (life_span_is (key, "#SYSTEM"))
    settings->runs_diversities = is_active;
  else if (is_active && life_span_is_empty (settings->diversity))
    settings->diversity = key;
}

static void
refuse_diversity (LifeReader *reader, LifeSpan key)
{
  /* As MCell calls them, in any language. */
  static const char *const names[][2] = {
    { "#NOISE", "Noise" },
    { "#BHOLE", "Black hole" },
    { "#SNOVA", "SuperNova" },
    { "#STRIN", "Stream injection" },
  };
  LifeSpan name = key;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (life_span_is (key, names[i][0]))
      name = life_span_of (names[i][1]);

  g_autofree char *excerpt = life_span_excerpt (name);

  life_reader_fail (
    reader, key.start, LIFE_ERROR_UNSUPPORTED,
    _ ("MCell’s diversity “%s” adds or removes cells as the pattern runs, and is not supported"),
    excerpt);
}

static void
read_setting (LifeReader *reader, LifeSpan line, Settings *settings)
{
  LifeSpan key = life_span_take_word (&line, "");
  LifeSpan value = life_span_skip_blanks (line);

  life_span_take_char (&line, ' ');
  if (life_span_is (key, "#D"))
    life_notes_add_labeled (&reader->notes, line);
  else if (life_span_is (key, "#GAME"))
    settings->game = value;
  else if (life_span_is (key, "#GOLLY") ||
           (life_span_is (key, "#RULE") && !settings->has_golly_rule))
    {
      settings->rule = value;
      settings->has_golly_rule = life_span_is (key, "#GOLLY");
    }
  else if (life_span_is (key, "#BOARD"))
    read_board (reader, value, &settings->size);
  else if (life_span_is (key, "#WRAP"))
    settings->wraps = life_span_is (value, "1");
  else if (life_span_is (key, "#DIV"))
    read_diversity (value, settings);
  else if (*key.start != '#')
    life_reader_fail_unexpected (reader, key.start,
                                 _ ("Every line of an MCell file starts with #"));
}

/* MCell centers the live cells, and an odd margin has its larger half first. */
static void
place_on_board (LifeReader *reader, const Settings *settings)
{
  LifeBoard *cells = life_reader_get_cells (reader);

  if (cells == NULL)
    return;

  LifeRect box = life_board_get_box (cells);
  LifeRect grid = life_grid_get_bounds (settings->size.x, settings->size.y);
  g_autoptr (LifeBoard) placed =
    life_board_translate (cells, grid.x + ((grid.width + 1 - box.width) >> 1) - box.x,
                          grid.y + ((grid.height + 1 - box.height) >> 1) - box.y);

  life_board_assign (&reader->cells, placed);
  reader->edges = life_edges_new (settings->wraps ? LIFE_EDGES_WRAP : LIFE_EDGES_DEAD, grid);
}

void
life_mcell_read (LifeReader *reader)
{
  Settings settings = { 0 };
  LifeSpan whole = reader->rest;

  /* The family says what language the rule is in, and both say what the cells mean. */
  for (LifeSpan line; life_reader_next_filled_line (reader, &line);)
    read_setting (reader, line, &settings);
  if (settings.game.start != NULL && !settings.has_golly_rule)
    read_game (reader, settings.game, &settings);
  if (!life_span_is_empty (settings.rule))
    {
      life_reader_set_rule (reader, settings.rule);
      settings.has_states |= life_rule_has_states (life_reader_get_rule (reader));
    }
  if (settings.runs_diversities && !life_span_is_empty (settings.diversity))
    refuse_diversity (reader, settings.diversity);

  reader->rest = whole;
  for (LifeSpan line; life_reader_next_filled_line (reader, &line);)
    if (life_span_is (life_span_take_word (&line, ""), "#L"))
      read_cells (reader, life_span_skip_blanks (line), &settings);

  if (settings.size.x > 0)
    place_on_board (reader, &settings);
}
