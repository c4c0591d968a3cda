#include "engine/practice/life-reach.h"

#include "engine/base/life-folder.h"

#include <glib/gstdio.h>

#define HOPS_MAX 16

static const char *const system_paths[] = {
  "/usr", "/bin",       "/sbin",      "/lib",      "/lib64",      "/opt",         "/snap", "/proc",
  "/sys", "/nix/store", "/gnu/store", "/dev/zero", "/dev/random", "/dev/urandom", NULL,
};

/* What lies beside "bin" in an installation. The rest of such a folder may be the user's own. */
static const char *const installed_parts[] = {
  "bin",   "lib",        "lib64",         "libexec",         "include",
  "share", "pyvenv.cfg", "conf/security", "ssl/openssl.cnf", "x86_64-conda-linux-gnu",
  NULL,
};

/* Without links, as far as it exists. */
static char *
resolve (const char *path)
{
  char *real = realpath (path, NULL);

  return real != NULL ? real : g_strdup (path);
}

static gboolean
holds (const char *folder, const char *path)
{
  gsize length = strlen (folder);

  return g_str_has_prefix (path, folder) &&
         (length == 1 || path[length] == '/' || path[length] == '\0');
}

static gboolean
is_private (const LifeReach *self, const char *real_path)
{
  return holds (real_path, self->home) || holds (real_path, self->data_folder);
}

static void
add_path (LifeReach *self, const char *path)
{
  g_autofree char *real = resolve (path);

  if (!is_private (self, real))
    g_ptr_array_add (self->paths, g_steal_pointer (&real));
}

/* Leaves out what only its owner may read, as the passwords' hashes, in case that is the user. */
static void
add_public_entries (LifeReach *self, const char *folder)
{
  g_autofree char *real = resolve (folder);
  g_auto (GStrv) names = life_folder_list (real, "");

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (real, *name, NULL);
      GStatBuf status;

      if (g_lstat (path, &status) == 0 && !S_ISLNK (status.st_mode) && (status.st_mode & S_IROTH) &&
          !is_private (self, path))
        g_ptr_array_add (self->paths, g_steal_pointer (&path));
    }
}

char *
life_reach_get_user_prefix (void)
{
  return g_build_filename (g_get_home_dir (), ".local", NULL);
}

void
life_reach_init (LifeReach *self)
{
  g_autofree char *prefix = life_reach_get_user_prefix ();
  g_autofree char *packages = g_build_filename (prefix, "lib", NULL);

  *self =
    (LifeReach){ g_ptr_array_new_with_free_func (g_free), g_ptr_array_new_with_free_func (g_free),
                 resolve (g_get_home_dir ()), resolve (g_get_user_data_dir ()) };
  for (const char *const *path = system_paths; *path != NULL; path++)
    (is_private (self, *path) ? add_public_entries : add_path) (self, *path);
  add_public_entries (self, "/etc");
  add_path (self, packages);
}

void
life_reach_clear (LifeReach *self)
{
  g_ptr_array_unref (self->paths);
  g_ptr_array_unref (self->program_folders);
  g_free (self->home);
  g_free (self->data_folder);
}

/* A version manager's "shims" lead to any of the installations that lie beside them. */
static void
add_installation (LifeReach *self, const char *program)
{
  g_autofree char *folder = g_path_get_dirname (program), *parent = g_path_get_dirname (folder);
  g_autofree char *prefix = resolve (parent);

  if (g_str_has_suffix (folder, "/shims"))
    add_path (self, prefix);
  else if (g_str_has_suffix (folder, "/bin") && !holds (prefix, self->home))
    for (const char *const *part = installed_parts; *part != NULL; part++)
      {
        g_autofree char *path = g_build_filename (prefix, *part, NULL);

        add_path (self, path);
      }
}

/* Where a link leads, or NULL if path is none. */
static char *
follow_link (const char *path)
{
  g_autofree char *target = g_file_read_link (path, NULL), *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = resolve (folder);

  return target != NULL ? g_canonicalize_filename (target, real_folder) : NULL;
}

/* Each link on the way counts: a virtual environment's packages lie beside the first. */
static void
add_program (LifeReach *self, const char *name)
{
  g_autofree char *path = g_find_program_in_path (name);

  if (path == NULL)
    return;
  add_path (self, path);
  g_ptr_array_add (self->program_folders, g_path_get_dirname (path));
  for (int i = 0; path != NULL && i < HOPS_MAX; i++)
    {
      g_autofree char *hop = path;

      add_installation (self, hop);
      path = follow_link (hop);
    }
}

/* Of a script's first line only the program counts, since its author chose those words. */
static void
add_interpreter (LifeReach *self, const char *name)
{
  g_autofree char *path = g_find_program_in_path (name);
  FILE *script = path != NULL ? g_fopen (path, "re") : NULL;
  char line[256], program[sizeof line];

  if (script == NULL)
    return;
  if (fgets (line, sizeof line, script) != NULL &&
      (sscanf (line, "#! /usr/bin/env %255s", program) == 1 ||
       sscanf (line, "#! %255s", program) == 1))
    add_program (self, program);
  fclose (script);
}

void
life_reach_add_command (LifeReach *self, const char *const *words)
{
  add_interpreter (self, words[0]);
  for (const char *const *word = words; *word != NULL; word++)
    {
      if (g_path_is_absolute (*word))
        add_path (self, *word);
      if (g_path_is_absolute (*word) || strchr (*word, '/') == NULL)
        add_program (self, *word);
    }
}

void
life_reach_hide (LifeReach *self, const char *path)
{
  g_autofree char *hidden = resolve (path);

  /* A folder that holds it gives way to its entries, which come last and are looked at in turn. */
  for (guint i = 0; i < self->paths->len;)
    if (holds (hidden, self->paths->pdata[i]))
      g_ptr_array_remove_index (self->paths, i);
    else if (holds (self->paths->pdata[i], hidden))
      {
        g_autofree char *folder = g_ptr_array_steal_index (self->paths, i);

        add_public_entries (self, folder);
      }
    else
      i++;
}
