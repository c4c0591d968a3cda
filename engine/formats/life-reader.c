#include "engine/formats/life-reader.h"

#include "engine/base/life-i18n.h"
#include "engine/board/life-grid-text.h"
#include "engine/board/rules/life-extra-states.h"
#include "engine/board/rules/life-rule-text.h"

#define POLL_BYTES 65536

/* Marks are read as marks whatever rule replaces theirs, so that the live cells are known. Only a
 * table may give any state a meaning of its own. */
static void
take_rule (LifeReader *self, LifeRule *rule)
{
  LifeStateKind kind = life_rule_get_state_kind (rule);
  gboolean is_replaced =
    self->forced_rule != NULL && ((kind != LIFE_STATES_MARKS && kind != LIFE_STATES_AGENTS) ||
                                  life_rule_get_state_kind (self->forced_rule) == LIFE_STATES_OWN);

  life_rule_assign (&self->rule, is_replaced ? self->forced_rule : rule);
}

LifeRule *
life_reader_get_rule (LifeReader *self)
{
  return self->rule;
}

void
life_reader_reset_rule (LifeReader *self)
{
  take_rule (self, life_rule_conway ());
}

void
life_reader_init (LifeReader *self,
                  LifeSpan text,
                  const LifeReadOptions *options,
                  LifeProgress *progress)
{
  *self = (LifeReader){
    .text = text,
    .rest = text,
    .edges = life_edges_unbounded (),
    .places = options->places,
    .forced_rule = options->rule,
    .notices = g_ptr_array_new_with_free_func (g_free),
    .progress = progress,
    .origin = text.start,
    .polled = text.start,
  };
  self->places.text = text;
  self->places.text_origin = text.start;
  life_reader_reset_rule (self);
  life_plotter_init (&self->plotter, life_span_length (text));
}

void
life_reader_clear (LifeReader *self)
{
  life_plotter_clear (&self->plotter);
  life_notes_clear (&self->notes);
  g_clear_pointer (&self->cells, life_board_unref);
  g_clear_pointer (&self->rule, life_rule_unref);
  g_clear_pointer (&self->notices, g_ptr_array_unref);
  g_clear_error (&self->error);
}

gboolean
life_reader_is_going (LifeReader *self)
{
  if (ABS (self->rest.start - self->polled) >= POLL_BYTES && self->error == NULL)
    {
      self->polled = self->rest.start;
      life_progress_set_fraction (self->progress, (double) (self->rest.start - self->text.start) /
                                                    (double) life_span_length (self->text));
      life_progress_is_cancelled (self->progress, &self->error);
    }
  return self->error == NULL && !self->plotter.stuck;
}

void
life_reader_read_part (LifeReader *self, const LifeFormat *format, LifeSpan part)
{
  self->text = self->rest = part;
  format->read (self);
}

void
life_reader_read_part_of_copy (LifeReader *self,
                               const LifeFormat *format,
                               LifeSpan part,
                               const char *copy)
{
  const char *origin = self->origin;

  self->origin = self->polled = copy;
  life_reader_read_part (self, format,
                         (LifeSpan){ copy + (part.start - origin), copy + (part.end - origin) });
  self->origin = self->polled = origin;
  self->text = self->rest = part;
}

gboolean
life_reader_next_line (LifeReader *self, LifeSpan *line)
{
  if (life_span_is_empty (self->rest) || !life_reader_is_going (self))
    return FALSE;
  *line = life_span_take_line (&self->rest);
  return TRUE;
}

gboolean
life_reader_next_filled_line (LifeReader *self, LifeSpan *line)
{
  while (life_reader_next_line (self, line))
    {
      *line = life_span_trim (*line);
      if (!life_span_is_empty (*line))
        return TRUE;
    }
  return FALSE;
}

/* Columns count characters, not bytes. */
static void
locate (const LifeReader *self, const char *at, gsize *line, gsize *column)
{
  *line = *column = at != NULL ? 1 : 0;
  for (const char *c = self->origin; at != NULL && c < at; c++)
    {
      if (*c == '\n')
        (*line)++;
      *column = *c == '\n' ? 1 : *column + ((*c & 0xc0) != 0x80);
    }
}

gboolean
life_reader_fail (LifeReader *self, const char *at, LifeError code, const char *format, ...)
{
  va_list arguments;
  gsize line, column;

  if (self->error != NULL || self->plotter.stuck)
    return FALSE;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  locate (self, at, &line, &column);
  life_error_set_at (&self->error, code, line, column, "%s", message);
  return FALSE;
}

static gboolean
fail_with (LifeReader *self, const char *at, const GError *error)
{
  gsize line, column;

  /* An error in the text of a rule has its own place. */
  life_error_get_place (error, &line, &column);
  if (line != 0 && self->error == NULL)
    self->error = g_error_copy (error);
  return life_reader_fail (self, at,
                           error->domain == LIFE_ERROR ? error->code : LIFE_ERROR_MALFORMED, "%s",
                           error->message);
}

gboolean
life_reader_fail_unexpected (LifeReader *self, const char *at, const char *expectation)
{
  if (at == self->text.end || *at == '\n')
    /* Translators: %s says what was expected. */
    return life_reader_fail (self, at, LIFE_ERROR_MALFORMED, _ ("The line ends too soon. %s"),
                             expectation);

  LifeSpan character = life_span_take_character (&(LifeSpan){ at, self->text.end });
  g_autofree char *excerpt = life_span_excerpt (character);

  /* Translators: the first %s is a character, and the second says what was expected. */
  return life_reader_fail (self, at, LIFE_ERROR_MALFORMED, _ ("Unexpected “%s”. %s"), excerpt,
                           expectation);
}

void
life_reader_add_notice (LifeReader *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->notices, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

gboolean
life_reader_set_decoded_rule (LifeReader *self, LifeSpan text, const char *at)
{
  g_autoptr (GError) error = NULL;
  LifeSpan spelling = life_span_trim (life_span_take_until (&text, ":"));
  g_autoptr (LifeRule) rule = NULL;

  if (self->forced_rule != NULL)
    rule = life_rule_parse_span (spelling, NULL);
  else if (!life_span_is_empty (spelling))
    rule = life_rule_find (spelling, &self->places, &error);

  if (rule != NULL)
    take_rule (self, rule);
  else if (error != NULL)
    return fail_with (self, at != NULL ? at : spelling.start, error);

  self->edges = life_edges_unbounded ();
  if (life_span_take_char (&text, ':') &&
      !life_grid_parse_for_rule (text, self->rule, &self->edges, &error))
    return fail_with (self, at != NULL ? at : text.start, error);
  return TRUE;
}

gboolean
life_reader_set_rule (LifeReader *self, LifeSpan text)
{
  return life_reader_set_decoded_rule (self, text, NULL);
}

gboolean
life_reader_take_generation (LifeReader *self, LifeSpan *text)
{
  const char *at = text->start;
  gint64 generation;

  if (!life_span_take_number (text, &generation) || g_ascii_isgraph (life_span_peek (*text)))
    return life_reader_fail_unexpected (self, text->start,
                                        _ ("A generation is a whole number from 0"));
  if ((guint64) generation > LIFE_GENERATION_MAX)
    return life_reader_fail (self, at, LIFE_ERROR_LIMIT,
                             _ ("The generation is beyond the limit of 2^60"));
  self->generation = generation;
  return TRUE;
}

gboolean
life_reader_check_point (LifeReader *self, const char *at, LifePoint point)
{
  return life_rect_has_cell (LIFE_RECT_EVERYWHERE, point.x, point.y) ||
         life_reader_fail (self, at, LIFE_ERROR_LIMIT, "%s",
                           life_limit_describe (LIFE_LIMIT_DISTANCE));
}

gboolean
life_reader_set_size (LifeReader *self, const char *at, gint64 width, gint64 height)
{
  /* The numbers are only what has been counted so far, so the message leaves them out. */
  if (!life_edges_check_size (width, height, NULL))
    return life_reader_fail (self, at, LIFE_ERROR_LIMIT,
                             _ ("A finite board has 1 to 65,536 rows and columns"));
  self->edges = life_edges_new (LIFE_EDGES_DEAD, (LifeRect){ 0, 0, width, height });
  return TRUE;
}

static gboolean
check_state (LifeReader *self, const char *at, gint64 state, guint n_states)
{
  return state < n_states ||
         life_reader_fail (self, at, LIFE_ERROR_MALFORMED,
                           _ ("A cell is in state %lld, but the rule’s states end at %u"),
                           (long long) state, n_states - 1);
}

guint
life_reader_judge_state (LifeReader *self, const char *at, gint64 state)
{
  if (!check_state (self, at, state, life_rule_get_n_states (self->rule)))
    return LIFE_STATE_DEAD;

  self->has_killer_state |= state == LIFE_STATE_BOUNDARY;
  return state;
}

void
life_reader_draw_run (LifeReader *self, const char *at, gint64 length, gint64 state)
{
  life_plotter_draw_run (&self->plotter, length, life_reader_judge_state (self, at, state));

  /* Such a run is drawn at once, and takes as long as a great deal of text. */
  if (state > LIFE_STATE_ALIVE && length > POLL_BYTES && self->error == NULL)
    life_progress_is_cancelled (self->progress, &self->error);
}

LifeBoard *
life_reader_get_cells (LifeReader *self)
{
  if (self->error == NULL && self->cells == NULL)
    self->cells = life_plotter_finish (&self->plotter, self->progress, &self->error);
  return self->error == NULL ? self->cells : NULL;
}

static void
report_losses (LifeReader *self, LifeBoard *read, LifeBoard *board, LifeCount n_outside)
{
  g_autofree char *change = life_board_describe_rule_change (read, life_board_get_rule (board));
  g_autofree char *number = life_count_format (n_outside);
  gboolean loses_marks =
    life_rule_has_marks (self->rule) && !life_rule_has_marks (life_board_get_rule (board));

  if (loses_marks)
    life_reader_add_notice (self, "%s", life_pattern_describe_dropped_marks ());
  else if (change != NULL)
    life_reader_add_notice (self, "%s", change);
  if (loses_marks && self->has_killer_state)
    life_reader_add_notice (self, _ ("The file has cells in state 6, which kill their neighbors. "
                                     "Without them the pattern may evolve differently"));
  if (n_outside > 0)
    life_reader_add_notice (self,
                            P_ ("%s live cell lay outside the file’s grid and was dropped",
                                "%s live cells lay outside the file’s grid and were dropped",
                                life_count_get_plural (n_outside)),
                            number);
}

LifePattern *
life_reader_finish (LifeReader *self, GError **error)
{
  /* A rule may come after the cells. */
  if (life_reader_get_cells (self) == NULL ||
      !check_state (self, NULL, life_board_get_top_state (self->cells),
                    life_rule_get_n_states (self->rule)))
    {
      g_propagate_error (error, g_steal_pointer (&self->error));
      return NULL;
    }

  g_autoptr (LifeBoard) whole = life_board_new_full (life_board_get_tree (self->cells), self->rule,
                                                     life_edges_unbounded (), self->generation);
  g_autoptr (LifeBoard) inside = life_board_with_edges (whole, self->edges);
  g_autoptr (LifeBoard) board =
    life_board_with_rule (inside, self->forced_rule != NULL ? self->forced_rule : self->rule);
  LifePattern *pattern = life_pattern_new (board, NULL);

  pattern->frame = self->frame;
  report_losses (self, inside, board,
                 life_board_get_population (whole) - life_board_get_population (inside));
  g_ptr_array_extend_and_steal (pattern->notices, g_steal_pointer (&self->notices));
  life_notes_give (&self->notes, pattern);
  return pattern;
}
