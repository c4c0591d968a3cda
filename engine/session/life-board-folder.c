#include "engine/session/life-board-folder.h"

#include "engine/base/life-error.h"
#include "engine/base/life-file-replace.h"
#include "engine/base/life-folder.h"
#include "engine/base/life-i18n.h"
#include "engine/formats/life-pattern-io.h"

#include <glib/gstdio.h>

#define NAME_PREFIX "board-"

typedef struct
{
  char *name; /* NULL for a board that is too large, which takes seconds to find out */
  gboolean used;
} BoardFile;

struct _LifeBoardFolder
{
  char *folder;
  GHashTable *entries; /* by LifeBoard */
  GHashTable *latest;  /* from a series to a LifeBoard */
};

static void
entry_free (gpointer entry)
{
  g_free (((BoardFile *) entry)->name);
  g_free (entry);
}

LifeBoardFolder *
life_board_folder_new (const char *folder)
{
  LifeBoardFolder *self = g_new0 (LifeBoardFolder, 1);

  self->folder = g_strdup (folder);
  self->entries = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) life_board_unref, entry_free);
  self->latest = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) life_board_unref);
  return self;
}

void
life_board_folder_free (LifeBoardFolder *self)
{
  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->latest);
  g_free (self->folder);
  g_free (self);
}

static char *
name_for_text (const char *text, gsize length)
{
  g_autofree char *checksum =
    g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) text, length);

  return g_strconcat (NAME_PREFIX, checksum, ".mc", NULL);
}

static BoardFile *
add_entry (LifeBoardFolder *self, LifeBoard *board, const char *name)
{
  BoardFile *entry = g_new0 (BoardFile, 1);

  entry->name = g_strdup (name);
  entry->used = TRUE;
  g_hash_table_replace (self->entries, life_board_ref (board), entry);
  return entry;
}

static gboolean
has_file (LifeBoardFolder *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static BoardFile *
write_file (LifeBoardFolder *self, LifeBoard *board, GError **error)
{
  g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);
  g_autoptr (GBytes) text =
    life_pattern_to_bytes (pattern, life_format_find ("macrocell"), FALSE, NULL, NULL);

  if (text == NULL)
    return add_entry (self, board, NULL);

  g_autofree char *name = name_for_text (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);
  LifeContent content = life_content_of_bytes (text);

  return life_file_replace (file, &content, NULL, error) ? add_entry (self, board, name) : NULL;
}

const char *
life_board_folder_write (LifeBoardFolder *self, LifeBoard *board, GError **error)
{
  BoardFile *entry = g_hash_table_lookup (self->entries, board);

  if (entry == NULL || (entry->name != NULL && !has_file (self, entry->name)))
    entry = write_file (self, board, error);
  if (entry == NULL)
    return NULL;

  entry->used = TRUE;
  if (entry->name == NULL)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT, _ ("The board is too large"));
  return entry->name;
}

void
life_board_folder_remember (LifeBoardFolder *self, guint64 series, LifeBoard *board)
{
  g_hash_table_replace (self->latest, GSIZE_TO_POINTER (series), life_board_ref (board));
}

const char *
life_board_folder_recall (LifeBoardFolder *self, guint64 series)
{
  LifeBoard *board = g_hash_table_lookup (self->latest, GSIZE_TO_POINTER (series));

  return board != NULL ? life_board_folder_write (self, board, NULL) : NULL;
}

static LifeBoard *
find_board (LifeBoardFolder *self, const char *name)
{
  GHashTableIter iter;
  gpointer board, entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, &board, &entry))
    if (g_strcmp0 (((BoardFile *) entry)->name, name) == 0)
      return board;
  return NULL;
}

LifeBoard *
life_board_folder_read (LifeBoardFolder *self, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autofree char *text = NULL;
  LifeBoard *known = find_board (self, name);
  gsize length;

  if (known != NULL)
    return life_board_ref (known);
  if (!g_file_get_contents (path, &text, &length, error))
    return NULL;

  g_autofree char *true_name = name_for_text (text, length);

  if (!g_str_equal (name, true_name))
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                   _ ("“%s” has changed since it was written"), name);
      return NULL;
    }

  g_autoptr (LifePattern) pattern =
    life_pattern_parse (text, (gssize) length, life_format_find ("macrocell"), NULL, error);

  if (pattern == NULL)
    return NULL;

  add_entry (self, pattern->board, name);
  return life_board_ref (pattern->board);
}

static gboolean
forget_if_unused (gpointer board, gpointer data, gpointer user_data)
{
  BoardFile *entry = data;
  gboolean used = entry->used;

  entry->used = FALSE;
  return !used;
}

static gboolean
is_forgotten (gpointer series, gpointer board, gpointer entries)
{
  return !g_hash_table_contains (entries, board);
}

GStrv
life_board_folder_list (LifeBoardFolder *self)
{
  return life_folder_list (self->folder, NAME_PREFIX);
}

void
life_board_folder_sweep (LifeBoardFolder *self)
{
  g_auto (GStrv) names = life_board_folder_list (self);

  g_hash_table_foreach_remove (self->entries, forget_if_unused, NULL);
  g_hash_table_foreach_remove (self->latest, is_forgotten, self->entries);

  /* This also finds what a kill has left before it was listed. */
  for (char **name = names; *name != NULL; name++)
    if (find_board (self, *name) == NULL)
      {
        g_autofree char *path = g_build_filename (self->folder, *name, NULL);

        g_unlink (path);
      }
}

void
life_board_folder_clear (LifeBoardFolder *self)
{
  g_hash_table_remove_all (self->entries);
  life_board_folder_sweep (self);
}
