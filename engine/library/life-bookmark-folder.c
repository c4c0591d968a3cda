#include "engine/library/life-bookmark-folder.h"

#include "engine/base/life-error.h"
#include "engine/formats/life-pattern-io.h"

#include <glib/gi18n.h>

#define HIDDEN_PREFIX ".removed-"

/* All bookmarks are read at every launch. */
#define RLE_POPULATION_MAX 1000000

static gboolean
make_folder (GFile *folder, GError **error)
{
  return g_file_query_exists (folder, NULL) ||
         g_file_make_directory_with_parents (folder, NULL, error);
}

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
                   make_folder (damaged, NULL) && move (file, aside, NULL);
  g_autofree char *place = g_file_get_parse_name (moved ? aside : file);

  if (moved)
    /* Translators: the path of a file, and what is wrong with it. */
    return g_strdup_printf (_ ("A damaged bookmark was set aside as “%s”. %s"), place, cause);
  /* Translators: the path of a file, and what is wrong with it. */
  return g_strdup_printf (_ ("The bookmark “%s” could not be read. %s"), place, cause);
}

static void
read_file (
  GFile *folder, GFile *file, GPtrArray *bookmarks, GPtrArray *problems, LifeProgress *progress)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePattern) pattern = life_pattern_load (file, NULL, progress, &error);

  if (pattern != NULL)
    g_ptr_array_add (bookmarks, life_bookmark_new (file, pattern));
  else
    g_ptr_array_add (problems, set_aside (folder, file, error));
}

gboolean
life_bookmark_folder_read (
  GFile *folder, GPtrArray *bookmarks, GPtrArray *problems, LifeProgress *progress, GError **error)
{
  if (!g_file_query_exists (folder, NULL))
    return TRUE;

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

  if (!make_folder (folder, error) || !life_pattern_save (pattern, format, file, progress, error))
    return NULL;
  return life_bookmark_new (file, pattern);
}

static gboolean
is_own_file (LifeBookmark *bookmark, const LifeFormat *format)
{
  const LifeFormat *read_as = life_bookmark_get_pattern (bookmark)->format;
  g_autofree char *name = g_file_get_basename (life_bookmark_get_file (bookmark));

  return life_format_for_filename (name) == format && (read_as == NULL || read_as == format);
}

/* A file in another format may have no room for a name, so one of ours takes its place. */
static LifeBookmark *
replace (LifeBookmark *bookmark, LifePattern *pattern, LifeProgress *progress, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (life_bookmark_get_file (bookmark));
  LifeBookmark *added = life_bookmark_folder_add (folder, pattern, progress, error);

  if (added != NULL)
    life_bookmark_folder_hide (bookmark, NULL);
  return added;
}

LifeBookmark *
life_bookmark_folder_rename (LifeBookmark *bookmark,
                             const char *name,
                             LifeProgress *progress,
                             GError **error)
{
  g_autoptr (LifePattern) pattern = life_pattern_copy (life_bookmark_get_pattern (bookmark));
  const LifeFormat *format = life_format_get_lossless (pattern->board, RLE_POPULATION_MAX);
  GFile *file = life_bookmark_get_file (bookmark);

  g_free (pattern->name);
  pattern->name = g_strdup (name);
  pattern->format = format;
  if (!is_own_file (bookmark, format))
    return replace (bookmark, pattern, progress, error);
  if (!life_pattern_save (pattern, format, file, progress, error))
    return NULL;
  return life_bookmark_new (file, pattern);
}

static GFile *
get_hiding_place (LifeBookmark *bookmark)
{
  g_autoptr (GFile) folder = g_file_get_parent (life_bookmark_get_file (bookmark));
  g_autofree char *name = g_file_get_basename (life_bookmark_get_file (bookmark));
  g_autofree char *hidden = g_strconcat (HIDDEN_PREFIX, name, NULL);

  return g_file_get_child (folder, hidden);
}

gboolean
life_bookmark_folder_hide (LifeBookmark *bookmark, GError **error)
{
  g_autoptr (GFile) hidden = get_hiding_place (bookmark);
  GFile *file = life_bookmark_get_file (bookmark);

  return !g_file_query_exists (file, NULL) || move (file, hidden, error);
}

gboolean
life_bookmark_folder_unhide (LifeBookmark *bookmark, GError **error)
{
  g_autoptr (GFile) hidden = get_hiding_place (bookmark);

  return move (hidden, life_bookmark_get_file (bookmark), error);
}
