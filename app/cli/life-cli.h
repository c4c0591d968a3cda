#pragma once

#include "engine/base/life-content.h"
#include "engine/formats/life-format.h"
#include "engine/strategies/life-strategy.h"

/* What the options that all commands share have said. A string is NULL where none was given. */
typedef struct
{
  const char *input;
  const char *const *inputs; /* that and the others, for a command that takes several */
  gboolean has_generations;
  guint64 generations;
  const char *strategy;
  const char *output;
  gboolean replaces_input; /* the output is the very file that is read */
  const char *format;
  LifeBudget budget;
  gboolean json;
  const LifeFormat *input_format;
  LifeRule *rule; /* or NULL, like the next */
  const char *rules_folder;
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
  LIFE_TAKES_INPUTS = 1 << 3,      /* more than one */
  LIFE_TAKES_NO_INPUT = 1 << 4,    /* or none, and then it says so itself if it needs one */
  LIFE_TAKES_RULE = 1 << 5,        /* and --threads, but no board */
  LIFE_TAKES_NO_STRATEGY = 1 << 6, /* and no --memory, though it takes a board */
} LifeTakes;

/* One row of the table of commands. An error of the G_OPTION_ERROR domain means wrong usage. */
typedef struct
{
  const char *name;
  const char *summary;                /* to be translated */
  const GOptionEntry *const *entries; /* sets of its own options, NULL at the end; may be NULL */
  const char *description;            /* to be translated; may be NULL */
  LifeTakes takes;
  gboolean writes_board; /* so it may be asked to write over its input */
  gboolean (*run) (const LifeOptions *options, GError **error);
} LifeCommand;

/* An error of this domain means that a check has said "wrong", and needs no more words. */
#define LIFE_CLI_WRONG (g_quark_from_static_string ("life-cli-wrong"))

/* The strategy that was asked for, or the default. */
const LifeStrategy *life_cli_get_strategy (const LifeOptions *options, GError **error);

/* The value of an option as a whole number. Leaves number alone if text is NULL. */
gboolean life_cli_parse_number (
  const char *option, const char *text, guint64 min, guint64 max, guint64 *number, GError **error);

/* Fails as wrong usage, for lack of an input. */
gboolean life_cli_ask_for_input (GError **error);

/* A sentence for the user that is not an error, on standard error. */
void life_cli_notice (const char *text);

/* Sets an error that means wrong usage, and returns FALSE. */
gboolean life_cli_fail_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
