#include "app/life-application.h"
#include "app/life-locale.h"

/* A plain frame buffer has a card in /dev/dri too, but no render node. */
static gboolean
has_graphics_processor (void)
{
  g_autoptr (GDir) nodes = g_dir_open ("/dev/dri", 0, NULL);

  for (const char *name; nodes != NULL && (name = g_dir_read_name (nodes)) != NULL;)
    if (g_str_has_prefix (name, "renderD"))
      return TRUE;
  return g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS) ||
         g_file_test ("/dev/dxg", G_FILE_TEST_EXISTS);
}

/* Without one, GTK would emulate GL, which is slower than cairo and takes four times the memory. */
static void
choose_renderer (void)
{
  if (has_graphics_processor () || g_getenv ("GSK_RENDERER") != NULL)
    return;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  choose_renderer ();
  life_locale_init ();

  LifeApplication *application = life_application_new ();
  int status = g_application_run (G_APPLICATION (application), argc, argv);

  g_object_unref (application);

  /* Abandoned jobs may still run, and exit() would take resources and fonts from under them. */
  (void) fflush (NULL);
  _Exit (status);
}
