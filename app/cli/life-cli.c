#include "app/cli/life-cli.h"

#include "app/cli/life-cli-watch.h"

gboolean
life_cli_fail_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
    error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

void
life_cli_notice (const char *text)
{
  g_autofree char *line = g_utf8_make_valid (text, -1);

  /* A file's name may hold anything. */
  for (char *at = line; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';

  life_watch_pause ();
  g_printerr ("life-cli: %s\n", line);
  life_watch_resume ();
}
