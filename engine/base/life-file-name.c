#include "engine/base/life-file-name.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"

#define GZIP_SUFFIX ".gz"

gboolean
life_file_name_is_compressed (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, GZIP_SUFFIX) == 0;
}

char *
life_file_name_get_extension (const char *name)
{
  g_autofree char *base = g_path_get_basename (name);

  if (life_file_name_is_compressed (base))
    base[strlen (base) - strlen (GZIP_SUFFIX)] = '\0';

  const char *dot = strrchr (base, '.');

  return g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);
}

char *
life_file_name_get_stem (const char *name)
{
  char *stem = g_strdup (name);

  if (life_file_name_is_compressed (stem))
    *strrchr (stem, '.') = '\0';

  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot != stem)
    *dot = '\0';
  return stem;
}

gboolean
life_file_name_check_neutral (const char *name, const char *usual_extension, GError **error)
{
  g_autofree char *extension = life_file_name_get_extension (name);
  g_autofree char *sample = g_strconcat ("name.", extension, NULL);
  g_autofree char *type = g_content_type_guess (sample, NULL, 0, NULL);

  /* Digits alone are a version, as in "soup 1.5", although manual pages end so too. */
  if (extension[strspn (extension, "0123456789")] == '\0' || g_content_type_is_unknown (type) ||
      g_content_type_equals (type, "text/plain"))
    return TRUE;
  return life_file_name_refuse (name, usual_extension, error);
}

gboolean
life_file_name_refuse (const char *name, const char *usual_extension, GError **error)
{
  g_autofree char *extension = life_file_name_get_extension (name);

  g_set_error (
    error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
    /* Translators: two extensions of file names, such as "jpg" and "rle". */
    _ ("This cannot be written as a “.%s” file. Give the name another ending, such as “.%s”"),
    extension, usual_extension);
  return FALSE;
}
