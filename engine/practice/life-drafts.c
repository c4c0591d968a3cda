#include "engine/practice/life-drafts.h"

#include "engine/base/life-file-replace.h"

/* Each challenge but the first has a subfolder. */
static char *
get_path (LifeDraft self)
{
  g_autofree char *name = life_toolchain_name_file (self.toolchain);
  const char *folder = self.challenge != life_challenges ? self.challenge->id : "";

  return g_build_filename (g_get_user_data_dir (), LIFE_APP_ID, "drafts", folder, name, NULL);
}

char *
life_draft_load (LifeDraft self, GError **error)
{
  g_autofree char *path = get_path (self), *text = NULL;
  gsize length;

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_file_get_contents (path, &text, &length, error)
             ? g_utf8_make_valid (text, (gssize) length)
             : NULL;
  return life_toolchain_dup_blank (self.toolchain, self.challenge->shape);
}

static gboolean
keep_beside (const LifeToolchain *toolchain, const char *folder, const char *text, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%F-%H%M%S.%f");
  g_autofree char *name = life_toolchain_name_file (toolchain);
  g_autofree char *path = g_strdup_printf ("%s/%s-%s", folder, time, name);

  return life_file_store (path, text, error);
}

gboolean
life_draft_store (LifeDraft self, const char *text, const char *known, GError **error)
{
  g_autofree char *path = get_path (self), *folder = g_path_get_dirname (path), *old = NULL;

  if (g_file_get_contents (path, &old, NULL, NULL) && !g_str_equal (old, known) &&
      !keep_beside (self.toolchain, folder, old, error))
    return FALSE;
  if (life_file_store (path, text, error))
    return TRUE;

  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}
