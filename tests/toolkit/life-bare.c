#include "tests/toolkit/life-bare.h"

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
life_bare_wait (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, set_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

void
life_bare_xdotool (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);
  g_autoptr (GSubprocess) process = g_subprocess_newv ((const char *const *) argv, 0, NULL);

  g_assert_nonnull (process);
  do
    life_bare_wait (200);
  while (g_subprocess_get_identifier (process) != NULL);
  life_bare_wait (200);
}

GtkWindow *
life_bare_open (GtkWidget *child)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 400,
                                    "default-height", 300, "child", child, NULL);

  gtk_window_present (window);
  life_bare_wait (500);
  life_bare_xdotool ("getactivewindow windowmove 0 0");
  return window;
}
