#include "engine/document/life-board-folder.h"

#include "engine/base/life-error.h"
#include "engine/formats/life-pattern-io.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define NAME_PREFIX "board-"

typedef struct
{
  char *name;
  gboolean used;
} BoardFile;

struct _LifeBoardFolder
{
  char *folder;
  GHashTable *entries; /* by LifeBoard */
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
  return self;
}

void
life_board_folder_free (LifeBoardFolder *self)
{
  g_hash_table_unref (self->entries);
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

static const char *
add_entry (LifeBoardFolder *self, LifeBoard *board, const char *name)
{
  BoardFile entry = { g_strdup (name), TRUE };

  g_hash_table_replace (self->entries, life_board_ref (board), g_memdup2 (&entry, sizeof entry));
  return entry.name;
}

static gboolean
has_file (LifeBoardFolder *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

const char *
life_board_folder_write (LifeBoardFolder *self, LifeBoard *board, GError **error)
{
  BoardFile *entry = g_hash_table_lookup (self->entries, board);

  if (entry != NULL && has_file (self, entry->name))
    {
      entry->used = TRUE;
      return entry->name;
    }

  g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);
  g_autofree char *text =
    life_pattern_to_text (pattern, life_format_find ("macrocell"), NULL, error);

  if (text == NULL)
    return NULL;

  g_autofree char *name = name_for_text (text, strlen (text));
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  if (!g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error))
    return NULL;
  return add_entry (self, board, name);
}

static LifeBoard *
find_board (LifeBoardFolder *self, const char *name)
{
  GHashTableIter iter;
  gpointer board, entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, &board, &entry))
    if (g_str_equal (((BoardFile *) entry)->name, name))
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

void
life_board_folder_sweep (LifeBoardFolder *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  const char *name;

  g_hash_table_foreach_remove (self->entries, forget_if_unused, NULL);

  /* This also finds what a kill has left half written. */
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_prefix (name, NAME_PREFIX) && find_board (self, name) == NULL)
      {
        g_autofree char *path = g_build_filename (self->folder, name, NULL);

        g_unlink (path);
      }
}
