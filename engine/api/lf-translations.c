/* Only the shared library has this file. Life's own programs bind the domain themselves. */

#include <dlfcn.h>
#include <glib/gi18n-lib.h>

/* They are found from where the library is, so that an installation can be moved. */
__attribute__ ((constructor)) static void
bind_translations (void)
{
  static const char anchor;
  Dl_info library;

  if (dladdr (&anchor, &library) == 0)
    return;

  g_autofree char *path = g_canonicalize_filename (library.dli_fname, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *translations = g_build_filename (folder, LIFE_LOCALE_FROM_LIBDIR, NULL);

  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}
