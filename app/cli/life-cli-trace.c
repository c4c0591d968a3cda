#include "app/cli/life-cli-picture-options.h"
#include "engine/base/life-error.h"
#include "engine/walkthrough/life-narration.h"
#include "ui/paint/pictures/life-export.h"

#include <glib/gi18n.h>

#define DEFAULT_DELAY 1200

/* What was typed, or NULL. */
static char *typed_step;
static char *typed_language;

static const GOptionEntry entries[] = {
  { "step", 0, 0, G_OPTION_ARG_STRING, &typed_step, N_ ("Only this step, counted from 0"), "K" },
  { "language", 0, 0, G_OPTION_ARG_STRING, &typed_language,
    N_ ("The code on slides: python, c, java or none"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  const LifeOptions *options;
  const LifeApproach *approach;
  const LifeLanguage *language;
  const LifePictureFormat *format; /* NULL for text */
  LifeTrace *trace;
  guint first_step;
  guint n_steps;
} Request;

static gboolean
choose_approach (Request *request, GError **error)
{
  const char *id = request->options->strategy;
  g_autoptr (GString) ids = g_string_new (NULL);

  request->approach = id != NULL ? life_approach_find (id) : life_approaches ()[0];
  if (request->approach != NULL)
    return TRUE;

  for (const LifeApproach *const *approach = life_approaches (); *approach != NULL; approach++)
    g_string_append_printf (ids, ids->len == 0 ? "%s" : ", %s", (*approach)->id);
  return life_cli_fail_usage (error, _ ("There is no walkthrough of “%s”. Choose from: %s"), id,
                              ids->str);
}

static gboolean
choose_language (Request *request, GError **error)
{
  request->language =
    typed_language != NULL ? life_language_find (typed_language) : life_languages ();

  return request->language != NULL || g_str_equal (typed_language, "none") ||
         life_cli_fail_usage (error,
                              /* Translators: keep the four values in English. */
                              _ ("--language cannot be “%s”: it takes python, c, java or none"),
                              typed_language);
}

static gboolean
choose_format (Request *request, GError **error)
{
  const LifeOptions *options = request->options;

  request->format = life_cli_get_picture_format (options);
  if (request->format == NULL)
    return options->format == NULL ||
           life_cli_fail_usage (
             error, _ ("A trace cannot be written as “%s”. Choose from: pdf, gif, png, svg"),
             options->format);
  if (options->json)
    return life_cli_fail_usage (error, _ ("--json cannot be used with a picture"));
  if (!request->format->many_frames && typed_step == NULL)
    return life_cli_fail_usage (
      error, _ ("This format holds one step: choose it with --step, or write a PDF or a GIF"));
  return life_cli_check_picture_output (options, error);
}

static gboolean
choose_steps (Request *request, GError **error)
{
  guint last = life_trace_get_last (request->trace);
  guint64 step = 0;

  if (typed_step != NULL && !g_ascii_string_to_unsigned (typed_step, 10, 0, last, &step, NULL))
    return life_cli_fail_usage (
      error, _ ("--step cannot be “%s”: this walkthrough has steps 0 to %u"), typed_step, last);

  request->first_step = step;
  request->n_steps = typed_step != NULL ? 1 : last + 1;
  return TRUE;
}

static LifeTrace *
record (const Request *request, GError **error)
{
  g_autoptr (LifePattern) pattern = life_cli_load (request->options, error);

  if (pattern == NULL)
    return NULL;

  LifeScope scope = life_scope_for_board (pattern->board);

  if (!scope.is_excerpt)
    return life_trace_record (request->approach, pattern->board, scope);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               _ ("The board is too large to trace: at most %d×%d cells, including a margin of one "
                  "around an unbounded pattern"),
               LIFE_SCOPE_SIDE_MAX, LIFE_SCOPE_SIDE_MAX);
  return NULL;
}

static void
describe_for_programs (GString *json, LifeTrace *trace, guint index, const LifeNarration *narration)
{
  const LifeStep *step = life_trace_get_step (trace, index);
  g_autofree char *board = life_trace_to_matrix (trace, index);
  g_autofree char *text = g_strjoin (" ", narration->title, narration->text, NULL);

  g_string_append_printf (json, "{\"step\":%u,\"phase\":\"%s\",\"cell\":", index,
                          life_phase_to_id (step->phase));
  if (life_step_has_cell (step))
    g_string_append_printf (json, "[%d,%d]", (int) step->cell.y, (int) step->cell.x);
  else
    g_string_append (json, "null");

  if (life_step_has_neighbors (step))
    g_string_append_printf (json, ",\"neighbors\":%u", step->neighbors);
  else
    g_string_append (json, ",\"neighbors\":null");

  g_string_append_printf (json, ",\"board\":%s,\"text\":", board);
  life_cli_append_json_string (json, text);
  g_string_append_printf (json, ",\"reads\":%u,\"writes\":%u,\"extra\":%u}\n", step->counters.reads,
                          step->counters.writes, step->counters.extra);
}

/* With brackets around the current cell. */
static void
append_grid (GString *text, LifeTrace *trace, guint index)
{
  const LifeStep *step = life_trace_get_step (trace, index);
  LifeRect area = life_trace_get_scope (trace).area;
  gboolean plain = step->phase == LIFE_PHASE_START || step->phase == LIFE_PHASE_DONE;
  const LifeApproach *spelling = plain ? life_approaches ()[0] : life_trace_get_approach (trace);

  for (LifePoint cell = { 0 }; cell.y < area.height; cell.y++)
    {
      g_string_append (text, "   ");
      for (cell.x = 0; cell.x < area.width; cell.x++)
        {
          gboolean current = life_step_is_at (step, cell);
          const char *value =
            life_approach_spell (spelling, life_trace_get_cell (trace, index, cell).value);

          g_string_append_printf (text,
                                  current                   ? "[%s]"
                                  : cell.x + 1 < area.width ? " %s "
                                                            : " %s",
                                  value);
        }
      g_string_append_c (text, '\n');
    }
}

static void
describe_for_people (GString *text, LifeTrace *trace, guint index, const LifeNarration *narration)
{
  guint last = life_trace_get_last (trace);

  g_string_append_printf (text, "%u / %u  %s\n    %s\n", index, last, narration->title,
                          narration->text);
  if (life_trace_get_step (trace, index)->phase != LIFE_PHASE_COUNT)
    append_grid (text, trace, index);
  if (index == last)
    g_string_append_printf (text, "    %s\n", narration->counters);
  else
    g_string_append_c (text, '\n');
}

static gboolean
write_text (GOutputStream *stream, gpointer data, LifeProgress *progress, GError **error)
{
  const Request *request = data;

  for (guint step = request->first_step; step < request->first_step + request->n_steps; step++)
    {
      g_auto (LifeNarration) narration = life_narrate (request->trace, step);
      g_autoptr (GString) text = g_string_new (NULL);

      if (request->options->json)
        describe_for_programs (text, request->trace, step, &narration);
      else
        describe_for_people (text, request->trace, step, &narration);
      if (!g_output_stream_write_all (stream, text->str, text->len, NULL,
                                      life_progress_get_cancellable (progress), error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_slides (GOutputStream *stream, gpointer data, LifeProgress *progress, GError **error)
{
  const Request *request = data;
  g_autoptr (LifeSlides) slides =
    life_slides_new (request->trace, request->first_step, request->language);
  g_autoptr (LifeExport) export = life_export_new (NULL, slides);

  export->first_step = request->first_step;
  export->n_steps = request->n_steps;
  export->picture_format = request->format;
  export->options.delay = DEFAULT_DELAY;
  life_cli_apply_picture_options (&export->options);
  return life_export_write (stream, export, progress, error);
}

static gboolean
run_trace (const LifeOptions *options, GError **error)
{
  Request request = { options };

  if (options->has_generations && options->generations != 1)
    return life_cli_fail_usage (
      error, _ ("A trace is of one generation: for a later one, pipe “life-cli run” into it"));
  if (!choose_approach (&request, error) || !choose_language (&request, error) ||
      !choose_format (&request, error))
    return FALSE;

  g_autoptr (LifeTrace) trace = record (&request, error);

  request.trace = trace;
  return trace != NULL && choose_steps (&request, error) &&
         life_cli_write (options, request.format != NULL ? write_slides : write_text, &request,
                         error);
}

const LifeCommand life_command_trace = {
  .name = "trace",
  .summary = N_ ("Show one generation step by step, as text or as slides"),
  .entries = (const GOptionEntry *const[]){ entries, life_cli_picture_entries, NULL },
  .has_formats = TRUE,
  .run = run_trace,
};
