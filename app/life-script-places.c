#include "app/life-script-places.h"

#include "app/life-locale.h"
#include "ui/scripts/life-script-menu.h"
#include "ui/scripts/life-script-runner.h"

static const struct
{
  const char *variable;
  const char *built;
  const char *installed;
} places[] = {
  { "LD_LIBRARY_PATH", "../engine/api", "../" LIFE_LIBDIR },
  { "GI_TYPELIB_PATH", "../engine/api", "../" LIFE_LIBDIR "/girepository-1.0" },
  { "PYTHONPATH", "../data/python", "../" LIFE_PYTHON_DIR },
};

void
life_script_places_init (void)
{
  g_autofree char *examples = life_locate ("../data/scripts", "../share/" LIFE_APP_ID "/scripts");
  g_auto (GStrv) environment = g_get_environ ();

  /* The system's own folders are searched anyway, and must not come before a script's. */
  for (gsize i = 0; !g_str_has_prefix (examples, "/usr/share/") && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = life_locate (places[i].built, places[i].installed);
      const char *others = g_getenv (places[i].variable);
      g_autofree char *path =
        g_strjoin (":", folder, g_strcmp0 (others, "") > 0 ? others : NULL, NULL);

      environment = g_environ_setenv (environment, places[i].variable, path, TRUE);
    }
  life_script_menu_set_examples (examples);
  life_script_runner_set_environment ((const char *const *) environment);
}
