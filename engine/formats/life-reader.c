#include "engine/formats/life-reader.h"

#include "engine/board/life-grid-text.h"
#include "engine/board/life-rule-text.h"

#include <glib/gi18n.h>

#define POLL_BYTES 65536

/* Marks are read as marks whatever rule replaces theirs, so that the live cells are known. */
static void
take_rule (LifeReader *self, LifeRule rule, guint n_states)
{
  gboolean is_replaced =
    self->forced_rule != NULL && (n_states == 2 || life_rule_has (rule, LIFE_FEATURE_GENERATIONS));

  self->rule = is_replaced ? *self->forced_rule : rule;
  self->n_states = is_replaced ? life_rule_get_n_states (self->rule) : n_states;
}

void
life_reader_reset_rule (LifeReader *self)
{
  take_rule (self, life_rule_conway (), 2);
}

void
life_reader_init (LifeReader *self,
                  LifeSpan text,
                  const LifeRule *forced_rule,
                  LifeProgress *progress)
{
  *self = (LifeReader){
    .text = text,
    .rest = text,
    .edges = life_edges_unbounded (),
    .forced_rule = forced_rule,
    .notices = g_ptr_array_new_with_free_func (g_free),
    .progress = progress,
    .origin = text.start,
    .polled = text.start,
  };
  life_reader_reset_rule (self);
  life_plotter_init (&self->plotter, life_span_length (text));
}

void
life_reader_clear (LifeReader *self)
{
  life_plotter_clear (&self->plotter);
  life_notes_clear (&self->notes);
  g_clear_pointer (&self->cells, life_board_unref);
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
  return life_reader_fail (self, at, error->code, "%s", error->message);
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
  LifeRule rule;
  guint n_states;

  if (!life_span_is_empty (spelling) &&
      life_rule_parse_span (spelling, &rule, &n_states, self->forced_rule == NULL ? &error : NULL))
    take_rule (self, rule, n_states);
  else if (error != NULL)
    return fail_with (self, at != NULL ? at : spelling.start, error);

  self->edges = life_edges_unbounded ();
  if (life_span_take_char (&text, ':') && !life_grid_parse (text, &self->edges, &error))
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
is_super (LifeReader *self)
{
  return self->n_states > life_rule_get_n_states (self->rule);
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
  if (!check_state (self, at, state, self->n_states))
    return LIFE_STATE_DEAD;

  self->has_killer_state |= state == LIFE_STATE_BOUNDARY;
  return is_super (self) && state >= LIFE_N_HISTORY_STATES ? state % 2 : state;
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
report_losses (LifeReader *self, LifeBoard *board, LifeCount n_outside)
{
  g_autofree char *number = life_count_format (n_outside);
  gboolean loses_marks = life_rule_has (self->rule, LIFE_FEATURE_HISTORY) &&
                         !life_rule_has (life_board_get_rule (board), LIFE_FEATURE_HISTORY);

  if (loses_marks)
    life_reader_add_notice (self, "%s", life_pattern_describe_dropped_marks ());
  else if (is_super (self))
    life_reader_add_notice (self, _ ("The Super rule was read as History, "
                                     "and any marks past state 6 as plain live or dead cells"));
  if (loses_marks && self->has_killer_state)
    life_reader_add_notice (self, _ ("The file has cells in state 6, which kill their neighbors. "
                                     "Without them the pattern may evolve differently"));
  if (n_outside > 0)
    life_reader_add_notice (self,
                            ngettext ("%s live cell lay outside the file’s grid and was dropped",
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
    life_board_with_rule (inside, self->forced_rule != NULL ? *self->forced_rule : self->rule);
  LifePattern *pattern = life_pattern_new (board, NULL);

  pattern->frame = self->frame;
  report_losses (self, board,
                 life_board_get_population (whole) - life_board_get_population (inside));
  g_ptr_array_extend_and_steal (pattern->notices, g_steal_pointer (&self->notices));
  life_notes_give (&self->notes, pattern);
  return pattern;
}
