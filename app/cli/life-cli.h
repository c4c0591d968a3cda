#pragma once

#include "engine/base/life-file.h"
#include "engine/formats/life-format.h"
#include "engine/strategies/life-strategy.h"

/* What the options that all commands share have said. A string is NULL where none was given. */
typedef struct
{
  const char *input;
  gboolean has_generations;
  guint64 generations;
  const char *strategy;
  const char *output;
  gboolean replaces_input; /* the output is the very file that is read */
  const char *format;
  LifeBudget budget;
  gboolean json;
  const LifeFormat *input_format;
  gboolean has_rule;
  LifeRule rule;
  gboolean has_edges;
  LifeEdges edges;        /* how the sides join, whatever its size */
  LifePoint size;         /* 0 by 0 if none was given */
  LifeProgress *progress; /* shown on a terminal, and cancelled by an interrupt */
} LifeOptions;

/* The shared options that a command takes, besides --output. */
typedef enum
{
  LIFE_TAKES_BOARD = 1 << 0, /* and all options for reading and running it */
  LIFE_TAKES_FORMAT = 1 << 1,
  LIFE_TAKES_JSON = 1 << 2,
} LifeTakes;

/* One row of the table of commands. An error of the G_OPTION_ERROR domain means wrong usage. */
typedef struct
{
  const char *name;
  const char *summary;                /* to be translated */
  const GOptionEntry *const *entries; /* sets of its own options, NULL at the end; may be NULL */
  const char *description;            /* for a command that takes no board; to be translated */
  LifeTakes takes;
  gboolean writes_board; /* so it may be asked to write over its input */
  gboolean (*run) (const LifeOptions *options, GError **error);
} LifeCommand;

/* An error of this domain means that a check has said "wrong", and needs no more words. */
#define LIFE_CLI_WRONG (g_quark_from_static_string ("life-cli-wrong"))

/* The input, whatever it holds. */
GInputStream *life_cli_open (const LifeOptions *options, GError **error);
/* Reads the input, and applies --input-format, --rule, --edges and --size. */
LifePattern *life_cli_load (const LifeOptions *options, GError **error);

/* For what runs no History rule. Says that marks are dropped, and drops them unless there are
 * boundary cells, which change the future. */
void life_cli_drop_marks (const LifeOptions *options, LifePattern *pattern);

/* Whether the output, which may be NULL, is the input's own file. */
gboolean life_cli_is_same_file (const char *input, const char *output);
/* Fails with a sentence on what writing over the input would lose. */
gboolean life_cli_keep_input (const LifeOptions *options, const char *loss, GError **error);

/* The strategy that was asked for, or the default. */
const LifeStrategy *life_cli_get_strategy (const LifeOptions *options, GError **error);

/* Writes to the --output file, all or nothing, or else to standard output. */
gboolean
life_cli_write (const LifeOptions *options, LifeWriteFunc write, gpointer data, GError **error);
gboolean life_cli_print (const LifeOptions *options, const char *text, GError **error);

/* Appends text as a JSON string, or null for NULL. */
void life_cli_append_json_string (GString *json, const char *text);

/* A sentence for the user that is not an error, on standard error. */
void life_cli_notice (const char *text);

/* Sets an error that means wrong usage, and returns FALSE. */
gboolean life_cli_fail_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
