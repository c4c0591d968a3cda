#include "engine/practice/life-attempts.h"

#include "engine/base/life-file-replace.h"

#include <glib/gstdio.h>

#define GROUP "Attempt"

void
life_attempt_free (LifeAttempt *self)
{
  g_free (self->source);
  g_free (self->label);
  g_free (self);
}

static char *
get_folder (const LifeChallenge *challenge)
{
  return g_build_filename (g_get_user_data_dir (), LIFE_APP_ID, "attempts", challenge->id, NULL);
}

static char *
get_path (const LifeChallenge *challenge, gint64 time)
{
  g_autofree char *folder = get_folder (challenge);

  return g_strdup_printf ("%s/%" G_GINT64_FORMAT ".ini", folder, time);
}

static LifeAttempt *
load (const LifeChallenge *challenge, gint64 time)
{
  g_autofree char *path = get_path (challenge, time);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return NULL;

  g_autofree char *language = g_key_file_get_string (file, GROUP, "language", NULL);
  g_autofree char *source = g_key_file_get_string (file, GROUP, "source", NULL);
  const LifeToolchain *toolchain = language != NULL ? life_toolchain_find (language) : NULL;

  if (toolchain == NULL || source == NULL)
    return NULL;

  LifeAttempt attempt = { time, toolchain, g_steal_pointer (&source),
                          g_key_file_get_string (file, GROUP, "label", NULL) };

  return g_memdup2 (&attempt, sizeof attempt);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(LifeAttempt *const *) a)->time, second = (*(LifeAttempt *const *) b)->time;

  return (first < second) - (first > second);
}

GPtrArray *
life_attempts_load (const LifeChallenge *challenge)
{
  GPtrArray *attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) life_attempt_free);
  g_autofree char *folder = get_folder (challenge);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      char *end;
      gint64 time = g_ascii_strtoll (name, &end, 10);
      LifeAttempt *attempt = g_str_equal (end, ".ini") ? load (challenge, time) : NULL;

      if (attempt != NULL)
        g_ptr_array_add (attempts, attempt);
    }
  g_ptr_array_sort (attempts, compare_times);
  return attempts;
}

static gboolean
store (const LifeChallenge *challenge, const LifeAttempt *attempt, GError **error)
{
  g_autofree char *path = get_path (challenge, attempt->time);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_string (file, GROUP, "language", life_toolchain_get_id (attempt->toolchain));
  if (attempt->label != NULL)
    g_key_file_set_string (file, GROUP, "label", attempt->label);
  g_key_file_set_string (file, GROUP, "source", attempt->source);

  g_autofree char *text = g_key_file_to_data (file, NULL, NULL);

  return life_file_store (path, text, error);
}

static gboolean
is_same (gconstpointer a, gconstpointer b)
{
  const LifeAttempt *one = a, *other = b;

  return one->toolchain == other->toolchain && g_str_equal (one->source, other->source);
}

gboolean
life_attempts_add (const LifeChallenge *challenge, const LifeAttempt *attempt, GError **error)
{
  g_autoptr (GPtrArray) earlier = life_attempts_load (challenge);

  if (attempt->label == NULL && g_ptr_array_find_with_equal_func (earlier, attempt, is_same, NULL))
    return TRUE;
  if (!store (challenge, attempt, error))
    return FALSE;

  for (guint i = 0, n_kept = 1; i < earlier->len; i++)
    {
      const LifeAttempt *old = earlier->pdata[i];
      g_autofree char *path = get_path (challenge, old->time);

      if (old->time != attempt->time && (is_same (old, attempt) || ++n_kept > LIFE_ATTEMPTS_MAX))
        g_remove (path);
    }
  return TRUE;
}
