#include "engine/bookmarks/life-bookmark-folder.h"

#include "engine/base/life-error.h"
#include "engine/base/life-file-replace.h"
#include "engine/base/life-folder.h"
#include "engine/base/life-i18n.h"
#include "engine/formats/life-pattern-io.h"

#include <glib/gstdio.h>

/* A removed bookmark is kept under this for Undo, beside the copy in the trash, until a launch. */
#define HIDDEN_PREFIX ".removed-"
#define NAMES_FOLDER ".names"

/* All bookmarks are read at every launch. */
#define RLE_POPULATION_MAX 1000000

/* A file of that name in folder, with a number in front if the name is taken. */
static GFile *
find_free_name (GFile *folder, const char *name)
{
  GFile *file = g_file_get_child (folder, name);

  for (guint number = 2; g_file_query_exists (file, NULL); number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%u-%s", number, name);

      g_object_unref (file);
      file = g_file_get_child (folder, numbered);
    }
  return file;
}

static gboolean
move (GFile *from, GFile *to, GError **error)
{
  return g_file_move (from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

/* Only what is malformed is moved. A file that is locked, or has a rule from a later version, may
 * well be whole. */
static char *
set_aside (GFile *folder, GFile *file, const GError *error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GFile) damaged = g_file_get_child (folder, "damaged");
  g_autoptr (GFile) aside = find_free_name (damaged, name);
  g_autofree char *cause = life_error_describe (error);
  gboolean moved = g_error_matches (error, LIFE_ERROR, LIFE_ERROR_MALFORMED) &&
                   life_folder_make (g_file_peek_path (damaged), NULL) && move (file, aside, NULL);
  g_autofree char *place = g_file_get_parse_name (moved ? aside : file);

  if (moved)
    /* Translators: the path of a file, and what is wrong with it. */
    return g_strdup_printf (_ ("A damaged bookmark was set aside as “%s”. %s"), place, cause);
  /* Translators: the path of a file, and what is wrong with it. */
  return g_strdup_printf (_ ("The bookmark “%s” could not be read. %s"), place, cause);
}

/* A new name is kept beside the file, which may be the user's own and hold more than Life writes.
 */
static char *
get_name_path (GFile *file)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  g_autofree char *name = g_file_get_basename (file);

  return g_build_filename (folder, NAMES_FOLDER, name, NULL);
}

static LifeBookmark *
make_named (GFile *file, const LifePattern *pattern, const char *name)
{
  LifePattern named = *pattern;

  named.name = (char *) name;
  return life_bookmark_new (file, &named);
}

static LifeBookmark *
make_with_stored_name (GFile *file, const LifePattern *pattern)
{
  g_autofree char *path = get_name_path (file), *text = NULL;
  g_autofree char *name =
    g_file_get_contents (path, &text, NULL, NULL) ? g_utf8_make_valid (text, -1) : NULL;

  return make_named (file, pattern, name != NULL ? name : pattern->name);
}

/* So that a later file of the same name does not take them over. */
static void
delete_stale_names (GFile *folder)
{
  g_autofree char *names_folder = g_build_filename (g_file_peek_path (folder), NAMES_FOLDER, NULL);
  g_auto (GStrv) names = life_folder_list (names_folder, "");

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, *name);
      g_autofree char *path = get_name_path (file);

      if (!g_file_query_exists (file, NULL))
        g_unlink (path);
    }
}

static void
read_file (
  GFile *folder, GFile *file, GPtrArray *bookmarks, GPtrArray *problems, LifeProgress *progress)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePattern) pattern = life_pattern_load (file, NULL, progress, &error);

  if (pattern != NULL)
    g_ptr_array_add (bookmarks, make_with_stored_name (file, pattern));
  else
    g_ptr_array_add (problems, set_aside (folder, file, error));
}

gboolean
life_bookmark_folder_read (
  GFile *folder, GPtrArray *bookmarks, GPtrArray *problems, LifeProgress *progress, GError **error)
{
  if (!g_file_query_exists (folder, NULL))
    return TRUE;
  delete_stale_names (folder);

  GCancellable *cancellable = life_progress_get_cancellable (progress);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
    folder, "standard::name,standard::type", G_FILE_QUERY_INFO_NONE, cancellable, error);
  GFileInfo *info;
  GFile *file;

  while (children != NULL && g_file_enumerator_iterate (children, &info, &file, cancellable, error))
    {
      if (info == NULL)
        return TRUE;

      const char *name = g_file_info_get_name (info);

      if (g_str_has_prefix (name, HIDDEN_PREFIX))
        g_file_delete (file, NULL, NULL);
      else if (name[0] != '.' && g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR)
        read_file (folder, file, bookmarks, problems, progress);
    }
  return FALSE;
}

LifeBookmark *
life_bookmark_folder_add (GFile *folder,
                          const LifePattern *pattern,
                          LifeProgress *progress,
                          GError **error)
{
  const LifeFormat *format = life_format_get_lossless (pattern->board, RLE_POPULATION_MAX);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *moment = g_date_time_format (now, "%Y%m%d-%H%M%S-%f");
  g_autofree char *name = g_strdup_printf ("%s.%s", moment, format->extensions[0]);
  g_autoptr (GFile) file = find_free_name (folder, name);

  if (!life_folder_make (g_file_peek_path (folder), error) ||
      !life_pattern_save (pattern, format, file, progress, error))
    return NULL;
  return life_bookmark_new (file, pattern);
}

LifeBookmark *
life_bookmark_folder_rename (LifeBookmark *bookmark, const char *name, GError **error)
{
  GFile *file = life_bookmark_get_file (bookmark);
  g_autofree char *path = get_name_path (file);

  return life_file_store (path, name, error)
           ? make_named (file, life_bookmark_get_pattern (bookmark), name)
           : NULL;
}

static GFile *
get_hiding_place (LifeBookmark *bookmark)
{
  g_autoptr (GFile) folder = g_file_get_parent (life_bookmark_get_file (bookmark));
  g_autofree char *name = g_file_get_basename (life_bookmark_get_file (bookmark));
  g_autofree char *hidden = g_strconcat (HIDDEN_PREFIX, name, NULL);

  return g_file_get_child (folder, hidden);
}

/* GIO cannot take a file back out of the trash by itself, so Undo needs a copy. */
gboolean
life_bookmark_folder_remove (LifeBookmark *bookmark, GError **error)
{
  g_autoptr (GFile) hidden = get_hiding_place (bookmark);
  GFile *file = life_bookmark_get_file (bookmark);

  return !g_file_query_exists (file, NULL) ||
         (g_file_copy (file, hidden,
                       G_FILE_COPY_OVERWRITE | G_FILE_COPY_NOFOLLOW_SYMLINKS |
                         G_FILE_COPY_ALL_METADATA,
                       NULL, NULL, NULL, error) &&
          g_file_trash (file, NULL, error));
}

gboolean
life_bookmark_folder_restore (LifeBookmark *bookmark, GError **error)
{
  g_autoptr (GFile) hidden = get_hiding_place (bookmark);

  return move (hidden, life_bookmark_get_file (bookmark), error);
}
