#include "app/cli/life-cli-run.h"

#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-picture-options.h"
#include "app/cli/life-cli-running.h"
#include "engine/base/life-file-name.h"
#include "ui/paint/pictures/life-export.h"

#include <glib/gi18n.h>

/* Leaves both formats NULL where the options name none. */
static gboolean
choose_format (const LifeOptions *options, LifeExport *export, GError **error)
{
  export->picture_format = life_cli_get_picture_format (options);
  if (export->picture_format != NULL)
    return life_cli_check_picture_output (options, error);

  if (options->format != NULL && !life_export_set_format (export, options->format))
    return life_cli_fail_usage (error, _ ("“%s” is not a format that can be written"),
                                options->format);

  if (options->format != NULL || options->output == NULL)
    return TRUE;

  g_autofree char *extension = life_file_name_get_extension (options->output);

  export->text_format = life_format_for_filename (options->output);
  if (export->text_format == NULL && *extension != '\0')
    return life_cli_fail_usage (
      error, _ ("The extension of “%s” names no format that can be written: use --format"),
      options->output);
  return TRUE;
}

static void
fall_back_on_input_format (LifeExport *export)
{
  const LifePattern *pattern = export->pattern;

  if (export->text_format == NULL && export->picture_format == NULL &&
      !(life_format_check_for_others (pattern->format, pattern->board, NULL) &&
        life_export_set_format (export, pattern->format->id)))
    life_export_set_format (export, "rle");
}

static gboolean
must_drop_marks (const LifeExport *export)
{
  return export->options.generations > 0 &&
         (life_board_get_features (export->pattern->board) & ~export->options.strategy->features &
          (LIFE_FEATURE_HISTORY | LIFE_FEATURE_SUPER)) != 0;
}

/* What the input holds and the output would not, or NULL. */
static char *
describe_overwriting (const LifeExport *export)
{
  const LifePattern *pattern = export->pattern;
  LifeRect area = export->options.area;

  if (export->text_format == NULL)
    return g_strdup (_ ("A picture would take its place"));
  if (pattern->has_extras)
    return g_strdup (_ ("It holds more than Life writes back, such as a title, labels or code"));
  if (must_drop_marks (export))
    return g_strdup (_ ("This strategy would drop its marks"));
  if (!life_rect_is_empty (area) && !life_rect_contains (area, life_board_get_box (pattern->board)))
    return g_strdup (_ ("It has cells outside the area"));
  return life_export_describe_loss (export, LIFE_PARTS_ALL);
}

static gboolean
check_overwriting (const LifeOptions *options, const LifeExport *export, GError **error)
{
  g_autofree char *loss = options->replaces_input ? describe_overwriting (export) : NULL;

  return loss == NULL || life_cli_keep_input (options, loss, error);
}

static gboolean
advance (const LifeOptions *options, LifeExport *export, GError **error)
{
  guint64 generations = export->options.generations;

  /* An animation runs the board by itself, and converting a file needs no strategy at all. */
  if (generations == 0 ||
      (export->picture_format != NULL && life_picture_format_is_animated (export->picture_format)))
    return TRUE;

  g_autoptr (LifeBoard) board =
    life_cli_advance (options, export->pattern->board, generations, error);

  if (board != NULL)
    life_pattern_set_board (export->pattern, board);
  return board != NULL;
}

/* Whoever gives a format without a generation or a position expects none back. */
static gboolean
write_result (const LifeOptions *options, LifeExport *export, GError **error)
{
  g_autofree char *loss =
    life_export_describe_loss (export, export->pattern->format->holds | LIFE_PART_NOTES);

  if (!life_cli_write (options, life_export_write, export, error))
    return FALSE;

  if (loss != NULL)
    life_cli_notice (loss);
  return TRUE;
}

static gboolean
run (const LifeOptions *options, GError **error)
{
  g_autoptr (LifeExport) export = life_export_new (NULL, NULL);

  life_cli_apply_picture_options (&export->options);
  export->options.generations = options->has_generations ? options->generations : 1;
  export->options.budget = options->budget;
  export->options.strategy = life_cli_get_strategy (options, error);
  if (export->options.strategy == NULL || !choose_format (options, export, error))
    return FALSE;

  export->pattern = life_cli_load (options, error);
  if (export->pattern == NULL)
    return FALSE;

  fall_back_on_input_format (export);
  if (!check_overwriting (options, export, error))
    return FALSE;
  if (must_drop_marks (export))
    life_cli_drop_marks (options, export->pattern);
  return advance (options, export, error) && write_result (options, export, error);
}

gboolean
life_cli_write_pattern (const LifeOptions *options, const LifePattern *pattern, GError **error)
{
  g_autoptr (LifeExport) export = life_export_new (pattern, NULL);

  life_cli_apply_picture_options (&export->options);
  export->options.strategy = life_cli_get_strategy (options, error);
  export->pattern->format = life_format_find ("rle");
  if (!choose_format (options, export, error))
    return FALSE;

  fall_back_on_input_format (export);
  return write_result (options, export, error);
}

static const GOptionEntry *const entries[] = { life_cli_board_picture_entries,
                                               life_cli_picture_entries, NULL };

const LifeCommand life_command_run = {
  .name = "run",
  .summary = N_ ("Advance the board and write it, as text or as a picture"),
  .entries = entries,
  .takes = LIFE_TAKES_BOARD | LIFE_TAKES_FORMAT,
  .writes_board = TRUE,
  .run = run,
};
