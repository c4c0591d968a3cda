#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-json.h"
#include "app/cli/life-cli-picture-options.h"
#include "engine/base/life-error.h"
#include "engine/walkthrough/lessons/life-lesson-table.h"
#include "engine/walkthrough/life-pane-text.h"
#include "engine/walkthrough/trace/life-narration.h"
#include "ui/paint/pictures/life-export.h"

#include <glib/gi18n.h>

#define DEFAULT_DELAY 1200

/* What was typed, or NULL. */
static char *typed_step;
static char *typed_steps;
static char *typed_language;
static char *typed_size;
static gboolean wants_worksheet;
static gboolean wants_closing_page;

static const GOptionEntry entries[] = {
  { "step", 0, 0, G_OPTION_ARG_STRING, &typed_step, N_ ("Only this step, counted from 0"), "K" },
  /* Translators: keep the values in English. */
  { "steps", 0, 0, G_OPTION_ARG_STRING, &typed_steps, N_ ("Which steps: all, key, or a range"),
    "all|key|A-B" },
  { "language", 0, 0, G_OPTION_ARG_STRING, &typed_language,
    N_ ("The code on slides: python, c, java, cpp, javascript or none"), N_ ("NAME") },
  { "picture-size", 0, 0, G_OPTION_ARG_STRING, &typed_size,
    N_ ("The size of a slide, such as 1920x1080"), "WxH" },
  { "closing-page", 0, 0, G_OPTION_ARG_NONE, &wants_closing_page,
    N_ ("End with a slide that compares the lessons") },
  { "worksheet", 0, 0, G_OPTION_ARG_NONE, &wants_worksheet,
    N_ ("Write a worksheet and its answers, as a PDF") },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  const LifeOptions *options;
  const LifeLesson *lesson;
  const LifeLanguage *language;
  const LifePictureFormat *format; /* NULL for text */
  LifeTrace *trace;
  LifeDeckOptions deck;
} Request;

static gboolean
choose_lesson (Request *request, GError **error)
{
  const char *id = request->options->strategy;
  g_autoptr (GString) ids = g_string_new (NULL);

  request->lesson = id != NULL ? life_lesson_find (id) : life_lessons ()[0];
  if (request->lesson != NULL)
    return TRUE;

  for (const LifeLesson *const *lesson = life_lessons (); *lesson != NULL; lesson++)
    g_string_append_printf (ids, ids->len == 0 ? "%s" : ", %s", (*lesson)->id);
  return life_cli_fail_usage (error, _ ("There is no walkthrough of “%s”. Choose from: %s"), id,
                              ids->str);
}

static gboolean
choose_language (Request *request, GError **error)
{
  request->language =
    typed_language != NULL ? life_language_find (typed_language) : life_languages ();

  return request->language != NULL || g_str_equal (typed_language, "none") ||
         life_cli_fail_usage (
           error,
           /* Translators: keep the values in English. */
           _ ("--language cannot be “%s”: it takes python, c, java, cpp, javascript or none"),
           typed_language);
}

static gboolean
choose_text (const LifeOptions *options, GError **error)
{
  if (options->format != NULL)
    return life_cli_fail_usage (
      error, _ ("A trace cannot be written as “%s”. Choose from: pdf, gif, png, svg"),
      options->format);
  if (typed_size != NULL || wants_closing_page)
    return life_cli_fail_usage (
      error, _ ("--picture-size and --closing-page are for slides: write a picture with -o"));
  return TRUE;
}

static gboolean
choose_format (Request *request, GError **error)
{
  const LifeOptions *options = request->options;

  request->format = life_cli_get_picture_format (options);
  if (wants_worksheet && request->format != life_picture_format_find ("pdf"))
    return life_cli_fail_usage (error, _ ("A worksheet is a PDF: name one with -o"));
  if (request->format == NULL)
    return choose_text (options, error);
  if (options->json)
    return life_cli_fail_usage (error, _ ("--json cannot be used with a picture"));
  if (!request->format->many_frames && (typed_step == NULL || wants_closing_page))
    return life_cli_fail_usage (
      error, _ ("This format holds one step: choose it with --step, or write a PDF or a GIF"));
  if (typed_size != NULL && !life_deck_parse_size (typed_size, &request->deck))
    return life_cli_fail_usage (
      error,
      _ ("--picture-size cannot be “%s”: it takes two sides from %d to %d, such as 1920x1080"),
      typed_size, LIFE_DECK_SIDE_MIN, LIFE_PICTURE_SIDE_MAX);
  return life_cli_check_picture_output (options, error);
}

static gboolean
parse_range (const char *from, const char *to, guint last, LifeDeckOptions *deck)
{
  guint64 first_step, last_step;

  if (!g_ascii_string_to_unsigned (from, 10, 0, last, &first_step, NULL) ||
      !g_ascii_string_to_unsigned (to, 10, first_step, last, &last_step, NULL))
    return FALSE;
  deck->kind = LIFE_DECK_RANGE;
  deck->first_step = first_step;
  deck->last_step = last_step;
  return TRUE;
}

static gboolean
choose_steps (Request *request, GError **error)
{
  guint last = life_trace_get_last (request->trace);
  g_auto (GStrv) range = g_strsplit (typed_steps != NULL ? typed_steps : "all", "-", 0);
  LifeDeckOptions *deck = &request->deck;

  if ((typed_step != NULL) + (typed_steps != NULL) + wants_worksheet > 1)
    return life_cli_fail_usage (error, _ ("Choose only one of --step, --steps and --worksheet"));
  if (wants_worksheet && (typed_size != NULL || wants_closing_page))
    return life_cli_fail_usage (
      error, _ ("A worksheet is two A4 pages, so it takes no --picture-size or --closing-page"));
  deck->has_closing_page = wants_closing_page;

  if (typed_step != NULL)
    return parse_range (typed_step, typed_step, last, deck) ||
           life_cli_fail_usage (error,
                                _ ("--step cannot be “%s”: this walkthrough has steps 0 to %u"),
                                typed_step, last);
  if (wants_worksheet)
    deck->kind = LIFE_DECK_WORKSHEET;
  else if (g_strcmp0 (typed_steps, "key") == 0)
    deck->kind = LIFE_DECK_KEY;
  else if (typed_steps != NULL && !g_str_equal (typed_steps, "all") &&
           (g_strv_length (range) != 2 || !parse_range (range[0], range[1], last, deck)))
    /* Translators: keep "all" and "key" in English. */
    return life_cli_fail_usage (
      error, _ ("--steps cannot be “%s”: it takes all, key, or a range within 0-%u"), typed_steps,
      last);
  deck->has_closing_page |=
    deck->kind == LIFE_DECK_KEY && request->format == life_picture_format_find ("pdf");
  return TRUE;
}

static LifeTrace *
record (const Request *request, GError **error)
{
  g_autoptr (LifePattern) pattern = life_cli_load (request->options, error);

  if (pattern == NULL)
    return NULL;
  life_cli_drop_marks (request->options, pattern);

  LifeScope scope = life_scope_for_board (pattern->board);
  g_autoptr (LifeTrace) trace = life_trace_record (request->lesson, pattern->board, scope);

  if (!life_trace_check_features (trace, error))
    return NULL;
  if (!scope.is_excerpt)
    return g_steal_pointer (&trace);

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
  g_autofree char *cell = g_strdup_printf ("[%d,%d]", (int) step->cell.y, (int) step->cell.x);
  g_autofree char *neighbors = g_strdup_printf ("%u", step->neighbors);

  life_json_add_number (json, "step", index);
  life_json_add_text (json, "phase", step->tag);
  life_json_add_literal (json, "cell", step->has_cell ? cell : NULL);
  life_json_add_literal (json, "neighbors", step->has_neighbors ? neighbors : NULL);
  life_json_add_literal (json, "board", board);
  life_json_add_text (json, "text", text);
  life_json_add_number (json, "reads", step->counters.reads);
  life_json_add_number (json, "writes", step->counters.writes);
  life_json_add_number (json, "extra", step->counters.extra);
  life_json_end (json);
}

static void
describe_for_people (GString *text, LifeTrace *trace, guint index, const LifeNarration *narration)
{
  guint last = life_trace_get_last (trace);

  g_string_append_printf (text, "%u / %u  %s\n    %s\n", index, last, narration->title,
                          narration->text);
  if (!life_step_is_count (life_trace_get_step (trace, index)))
    life_pane_text_append (text, trace, index);
  if (index == last)
    g_string_append_printf (text, "    %s\n", narration->counters);
  else
    g_string_append_c (text, '\n');
}

static gboolean
write_text (GOutputStream *stream, gpointer data, LifeProgress *progress, GError **error)
{
  const Request *request = data;

  for (guint step = 0; step <= life_trace_get_last (request->trace); step++)
    {
      if (!life_deck_options_include (&request->deck, request->trace, step))
        continue;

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
  g_autoptr (LifeSlides) slides = life_slides_new (request->trace, 0, request->language);
  g_autoptr (LifeExport) export = life_export_new (NULL, slides);

  export->deck = request->deck;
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
  if (!choose_lesson (&request, error) || !choose_language (&request, error) ||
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
  .takes = LIFE_TAKES_BOARD | LIFE_TAKES_FORMAT | LIFE_TAKES_JSON,
  .run = run_trace,
};
