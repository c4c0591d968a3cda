#include "engine/scripts/life-script-list.h"

#include <elf.h>
#include <stdio.h>

#define SCRIPTS_MAX 200

char *
life_scripts_dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), LIFE_APP_ID, "scripts", NULL);
}

gboolean
life_script_is_program (const char *path)
{
  FILE *file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? fopen (path, "re") : NULL;
  char start[SELFMAG + 1] = "";

  if (file == NULL)
    return FALSE;

  start[fread (start, 1, SELFMAG, file)] = '\0';
  fclose (file);
  return g_str_has_prefix (start, "#!") || g_str_equal (start, ELFMAG);
}

static void
file_clear (gpointer file)
{
  g_free (((LifeScriptFile *) file)->path);
  g_free (((LifeScriptFile *) file)->name);
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (((const LifeScriptFile *) a)->name, ((const LifeScriptFile *) b)->name);
}

GArray *
life_scripts_list (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  GArray *files = g_array_new (FALSE, FALSE, sizeof (LifeScriptFile));

  g_array_set_clear_func (files, file_clear);
  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      gboolean is_executable = g_file_test (path, G_FILE_TEST_IS_EXECUTABLE);

      if (*name != '.' && !g_str_has_suffix (name, "~") &&
          g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
          (is_executable || life_script_is_program (path)))
        g_array_append_vals (
          files,
          &(LifeScriptFile){ g_strdup (path), g_filename_display_name (name), is_executable }, 1);
    }
  g_array_sort (files, compare_files);
  return g_array_set_size (files, MIN (files->len, SCRIPTS_MAX));
}
