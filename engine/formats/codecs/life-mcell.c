#include "engine/board/life-board-edit.h"
#include "engine/board/life-grid-text.h"
#include "engine/formats/life-codecs.h"

#include <glib/gi18n.h>

typedef struct
{
  LifeSpan rule;
  gboolean has_golly_rule; /* in Golly's spelling, which wins */
  LifePoint size;          /* 0 without a board */
  gboolean wraps;
  gboolean has_diversities;
  gboolean has_states;   /* in the family Life, the letters are only colors */
  const char *late_cell; /* the first whose letter is not A */
  gint64 count;          /* a line may end between a count and its cell */
} Settings;

static void
read_cells (LifeReader *reader, LifeSpan data, Settings *settings)
{
  for (const char *at = data.start; at < data.end && life_reader_is_going (reader); at++)
    {
      gint64 count = settings->count;

      if (g_ascii_isdigit (*at))
        settings->count = count < LIFE_NUMBER_MAX / 10 ? count * 10 + (*at - '0') : LIFE_NUMBER_MAX;
      if (g_ascii_isdigit (*at) || (*at >= 'a' && *at <= 'j') || *at == ' ')
        continue;

      settings->count = 0;
      if (settings->late_cell == NULL && *at > 'A' && *at <= 'X')
        settings->late_cell = at;
      if (*at == '$')
        life_plotter_move_down (&reader->plotter, 0, MAX (count, 1));
      else if (*at == '.' || (*at >= 'A' && *at <= 'X'))
        life_plotter_draw_run (&reader->plotter, MAX (count, 1), *at != '.');
      else
        life_reader_fail_unexpected (reader, at,
                                     _ ("MCell has . for dead, A for alive and $ for a new row"));
    }
}

static void
read_game (LifeReader *reader, LifeSpan game, Settings *settings)
{
  g_autofree char *excerpt = life_span_excerpt (game);

  settings->has_states = life_span_is (game, "Generations");
  if (!life_span_is (game, "Life") && !settings->has_states)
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

static void
read_line (LifeReader *reader, LifeSpan line, Settings *settings)
{
  LifeSpan key = life_span_take_until (&line, " \t");
  LifeSpan value = life_span_skip_blanks (line);

  life_span_take_char (&line, ' ');
  if (life_span_is (key, "#L"))
    read_cells (reader, value, settings);
  else if (life_span_is (key, "#D"))
    life_notes_add_labeled (&reader->notes, line);
  else if (life_span_is (key, "#GAME"))
    read_game (reader, value, settings);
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
    settings->has_diversities = TRUE;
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

  for (LifeSpan line; life_reader_next_filled_line (reader, &line);)
    read_line (reader, line, &settings);

  /* Only now, because the family says what language the rule is in. */
  if (settings.rule.start != NULL)
    life_reader_set_rule (reader, settings.rule);
  if (settings.has_states && settings.late_cell != NULL)
    life_reader_judge_state (reader, settings.late_cell, *settings.late_cell - 'A' + 1);
  if (settings.has_diversities)
    life_reader_add_notice (
      reader,
      _ ("MCell’s diversities, which add and remove cells as a pattern runs, were dropped"));
  if (settings.size.x > 0)
    place_on_board (reader, &settings);
}
