#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-options.h"
#include "app/cli/life-cli-watch.h"
#include "app/life-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

enum
{
  STATUS_DONE,
  STATUS_FAILED,
  STATUS_WRONG_USAGE,
  STATUS_WRONG_SOLUTION,
};

extern const LifeCommand life_command_run;
extern const LifeCommand life_command_info;
extern const LifeCommand life_command_trace;
extern const LifeCommand life_command_compare;
extern const LifeCommand life_command_identify;
extern const LifeCommand life_command_census;
extern const LifeCommand life_command_search;
extern const LifeCommand life_command_place;
extern const LifeCommand life_command_check;

static const LifeCommand *const commands[] = {
  &life_command_run,     &life_command_info,     &life_command_trace,
  &life_command_compare, &life_command_identify, &life_command_census,
  &life_command_search,  &life_command_place,    &life_command_check,
};

static const LifeCommand *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  return NULL;
}

static gboolean
print_help (const LifeOptions *options, GError **error)
{
  g_autoptr (GString) help =
    g_string_new (_ ("Usage:\n  life-cli COMMAND INPUT [OPTION…]\n\n"
                     "Conway’s Game of Life, for scripts and slides.\n\nCommands:\n"));
  g_autofree char *names = life_options_describe_names ();

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  %-10s%s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (
    help, "\n%s\n%s\n", names,
    _ ("“life-cli COMMAND --help” lists the options, and “life-cli --version” the version."));
  return life_cli_print (options, help->str, error);
}

static gboolean
dispatch (LifeOptions *options, int argc, char **argv, GError **error)
{
  if (argc < 2)
    return life_cli_fail_usage (error, _ ("Name a command. “life-cli --help” lists them"));
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[1]))
    return print_help (options, error);
  if (g_str_equal (argv[1], "--version"))
    return life_cli_print (options, "life-cli " LIFE_VERSION "\n", error);

  const LifeCommand *command = find_command (argv[1]);

  if (command == NULL)
    return life_cli_fail_usage (error, _ ("There is no command “%s”. “life-cli --help” lists them"),
                                argv[1]);

  g_autofree char *name = g_strconcat ("life-cli ", command->name, NULL);

  g_set_prgname (name);
  if (!life_options_parse (options, command, argc - 1, argv + 1, error))
    return FALSE;
  if (options->replaces_input && !command->writes_board)
    return life_cli_keep_input (options, _ ("A report would take its place"), error);
  return command->run (options, error);
}

/* Scripts often run in the C locale, where GLib would print “?” for all that is not ASCII. */
static void
prefer_utf8 (void)
{
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");
}

int
main (int argc, char **argv)
{
  g_autoptr (LifeProgress) progress = life_progress_new ();
  g_autoptr (GError) error = NULL;
  LifeOptions options = { .progress = progress };

  life_locale_init ();
  prefer_utf8 ();
  life_watch_start (progress);

  gboolean done = dispatch (&options, argc, argv, &error);

  life_watch_finish ();
  if (done)
    return STATUS_DONE;
  if (error->domain == LIFE_CLI_WRONG)
    return STATUS_WRONG_SOLUTION;

  /* A reader that has had enough, as head has, needs no telling. */
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    life_cli_notice (error->message);
  return error->domain == G_OPTION_ERROR ? STATUS_WRONG_USAGE : STATUS_FAILED;
}
