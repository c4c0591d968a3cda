#include "engine/document/life-session-store.h"

#include "engine/base/life-error.h"
#include "engine/document/life-board-folder.h"
#include "engine/formats/life-format.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FORMAT_VERSION 1
#define INDEX_NAME "windows.ini"
#define SESSION_GROUP "Session"
#define CHOICE_PREFIX "choice-"

struct _LifeSessionStore
{
  GObject parent_instance;

  char *folder;
  char *index_path;
  char *index_text; /* as last written */
  LifeBoardFolder *boards;
  gboolean blocked; /* by a damaged folder that could not be moved */
};

G_DEFINE_FINAL_TYPE (LifeSessionStore, life_session_store, G_TYPE_OBJECT)

static char *
window_group (guint window)
{
  return g_strdup_printf ("Window %u", window + 1);
}

static char *
snapshot_group (guint window, guint snapshot)
{
  return g_strdup_printf ("Window %u Sheet %u", window + 1, snapshot + 1);
}

static void
set_text (GKeyFile *index, const char *group, const char *key, const char *text)
{
  if (text != NULL)
    g_key_file_set_string (index, group, key, text);
}

static gboolean
write_board (LifeSessionStore *self,
             GKeyFile *index,
             const char *group,
             const char *key,
             LifeBoard *board,
             GError **error)
{
  const char *name = life_board_folder_write (self->boards, board, error);

  set_text (index, group, key, name);
  return name != NULL;
}

static gboolean
write_snapshot (LifeSessionStore *self,
                GKeyFile *index,
                const char *group,
                const LifeSnapshot *snapshot,
                GError **error)
{
  const LifePattern *pattern = snapshot->pattern;
  g_autofree char *uri = snapshot->file != NULL ? g_file_get_uri (snapshot->file) : NULL;

  set_text (index, group, "name", pattern->name);
  set_text (index, group, "author", pattern->author);
  set_text (index, group, "comments", pattern->comments);
  set_text (index, group, "source", snapshot->source);
  set_text (index, group, "file", uri);
  set_text (index, group, "file-format", pattern->format != NULL ? pattern->format->id : NULL);
  g_key_file_set_uint64 (index, group, "file-generation", snapshot->file_generation);
  if (pattern->notices->len > 0)
    g_key_file_set_string_list (index, group, "file-notices",
                                (const char *const *) pattern->notices->pdata,
                                pattern->notices->len);
  g_key_file_set_boolean (index, group, "unsaved", snapshot->modified);

  return write_board (self, index, group, "start", snapshot->start, error) &&
         write_board (self, index, group, "board", pattern->board, error);
}

static gboolean
write_window (LifeSessionStore *self,
              GKeyFile *index,
              guint number,
              const LifeWindowState *window,
              GError **error)
{
  g_autofree char *group = window_group (number);
  GHashTableIter iter;
  gpointer name, choice;

  g_key_file_set_integer (index, group, "width", window->width);
  g_key_file_set_integer (index, group, "height", window->height);
  g_key_file_set_boolean (index, group, "maximized", window->maximized);
  g_key_file_set_uint64 (index, group, "sheets", window->snapshots->len);

  g_hash_table_iter_init (&iter, window->choices);
  while (g_hash_table_iter_next (&iter, &name, &choice))
    {
      g_autofree char *key = g_strconcat (CHOICE_PREFIX, name, NULL);

      set_text (index, group, key, choice);
    }

  for (guint i = 0; i < window->snapshots->len; i++)
    {
      g_autofree char *inner = snapshot_group (number, i);

      if (!write_snapshot (self, index, inner, window->snapshots->pdata[i], error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
prepare_folder (LifeSessionStore *self, GError **error)
{
  if (!self->blocked && g_mkdir_with_parents (self->folder, 0700) == 0)
    return TRUE;

  int cause = self->blocked ? EEXIST : errno;
  g_autofree char *name = g_filename_display_name (self->folder);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
               _ ("Cannot make the folder “%s”: %s"), name, g_strerror (cause));
  return FALSE;
}

gboolean
life_session_store_save (LifeSessionStore *self, GPtrArray *windows, GError **error)
{
  g_autoptr (GKeyFile) index = g_key_file_new ();

  if (!prepare_folder (self, error))
    return FALSE;
  for (guint i = 0; i < windows->len; i++)
    if (!write_window (self, index, i, windows->pdata[i], error))
      return FALSE;

  /* Last, so that an index which has been cut short has no version. */
  g_key_file_set_uint64 (index, SESSION_GROUP, "windows", windows->len);
  g_key_file_set_integer (index, SESSION_GROUP, "version", FORMAT_VERSION);

  g_autofree char *text = g_key_file_to_data (index, NULL, NULL);

  if ((g_strcmp0 (text, self->index_text) != 0 ||
       !g_file_test (self->index_path, G_FILE_TEST_EXISTS)) &&
      !g_file_set_contents_full (self->index_path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                 error))
    return FALSE;

  g_free (self->index_text);
  self->index_text = g_steal_pointer (&text);
  life_board_folder_sweep (self->boards);
  return TRUE;
}

/* Reading goes on past damage, and keeps the first error for the report. */
typedef struct
{
  LifeBoardFolder *boards;
  GKeyFile *index;
  GError *damage;
} Reading;

static GError **
damage_slot (Reading *reading)
{
  return reading->damage == NULL ? &reading->damage : NULL;
}

/* A count of groups, which cannot be more than there are. */
static guint
read_count (Reading *reading, const char *group, const char *key)
{
  guint64 count = g_key_file_get_uint64 (reading->index, group, key, damage_slot (reading));
  gsize n_groups;

  g_strfreev (g_key_file_get_groups (reading->index, &n_groups));
  return MIN (count, n_groups);
}

static LifeBoard *
read_board (Reading *reading, const char *group, const char *key)
{
  g_autofree char *name = g_key_file_get_string (reading->index, group, key, damage_slot (reading));

  return name != NULL ? life_board_folder_read (reading->boards, name, damage_slot (reading))
                      : NULL;
}

static char *
read_text (Reading *reading, const char *group, const char *key)
{
  if (!g_key_file_has_key (reading->index, group, key, NULL))
    return NULL;
  return g_key_file_get_string (reading->index, group, key, damage_slot (reading));
}

static LifePattern *
read_pattern (Reading *reading, const char *group, LifeBoard *board)
{
  LifePattern *pattern = life_pattern_new (board, NULL);
  g_autofree char *format = read_text (reading, group, "file-format");
  g_autofree char **notices =
    g_key_file_get_string_list (reading->index, group, "file-notices", NULL, NULL);

  pattern->name = read_text (reading, group, "name");
  pattern->author = read_text (reading, group, "author");
  pattern->comments = read_text (reading, group, "comments");
  pattern->format = format != NULL ? life_format_find (format) : NULL;
  for (char **notice = notices; notice != NULL && *notice != NULL; notice++)
    g_ptr_array_add (pattern->notices, *notice);
  return pattern;
}

static LifeSnapshot *
read_snapshot (Reading *reading, const char *group)
{
  g_autoptr (LifeBoard) start = read_board (reading, group, "start");
  g_autoptr (LifeBoard) board = read_board (reading, group, "board");

  if (start == NULL && board == NULL)
    return NULL;

  g_autoptr (LifePattern) pattern = read_pattern (reading, group, board != NULL ? board : start);
  g_autofree char *source = read_text (reading, group, "source");
  g_autofree char *uri = read_text (reading, group, "file");
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  LifeSnapshot *snapshot = life_snapshot_new (pattern, source, file);

  life_board_assign (&snapshot->start, start != NULL ? start : board);
  snapshot->file_generation =
    g_key_file_get_uint64 (reading->index, group, "file-generation", damage_slot (reading));
  snapshot->modified =
    g_key_file_get_boolean (reading->index, group, "unsaved", damage_slot (reading));
  return snapshot;
}

static LifeWindowState *
read_window (Reading *reading, guint number)
{
  LifeWindowState *window = life_window_state_new ();
  g_autofree char *group = window_group (number);
  g_auto (GStrv) keys = g_key_file_get_keys (reading->index, group, NULL, NULL);
  guint n_snapshots = read_count (reading, group, "sheets");

  window->width = g_key_file_get_integer (reading->index, group, "width", NULL);
  window->height = g_key_file_get_integer (reading->index, group, "height", NULL);
  window->maximized = g_key_file_get_boolean (reading->index, group, "maximized", NULL);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    if (g_str_has_prefix (*key, CHOICE_PREFIX))
      g_hash_table_replace (window->choices, g_strdup (*key + strlen (CHOICE_PREFIX)),
                            read_text (reading, group, *key));

  for (guint i = 0; i < n_snapshots; i++)
    {
      g_autofree char *inner = snapshot_group (number, i);
      LifeSnapshot *snapshot = read_snapshot (reading, inner);

      if (snapshot != NULL)
        g_ptr_array_add (window->snapshots, snapshot);
    }
  return window;
}

static gboolean
read_index (LifeSessionStore *self, Reading *reading)
{
  if (!g_key_file_load_from_file (reading->index, self->index_path, G_KEY_FILE_NONE,
                                  &reading->damage))
    return FALSE;

  int version = g_key_file_get_integer (reading->index, SESSION_GROUP, "version", &reading->damage);

  if (reading->damage == NULL && version != FORMAT_VERSION)
    g_set_error (&reading->damage, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("They are stored in format %d, which this version of Life does not know"),
                 version);
  return reading->damage == NULL;
}

static char *
set_aside (LifeSessionStore *self, const GError *damage)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *place = g_strconcat (self->folder, "-damaged-", date, "-XXXXXX", NULL);
  /* The message may quote a line of the damaged file, which can be anything. */
  g_autofree char *cause =
    g_utf8_make_valid (damage->message, (gssize) strnlen (damage->message, 300));

  self->blocked = g_mkdtemp (place) == NULL || g_rename (self->folder, place) != 0;

  g_autofree char *name = g_filename_display_name (self->blocked ? self->folder : place);

  /* Translators: the first is the cause, and the second a folder. */
  return g_strdup_printf (_ ("%s\n\nNothing has been deleted. The stored files are in “%s”."),
                          cause, name);
}

GPtrArray *
life_session_store_load (LifeSessionStore *self, char **report)
{
  g_autoptr (GKeyFile) index = g_key_file_new ();
  GPtrArray *windows = life_window_states_new ();
  Reading reading = { self->boards, index };

  if (g_file_test (self->index_path, G_FILE_TEST_EXISTS) && read_index (self, &reading))
    for (guint i = 0, count = read_count (&reading, SESSION_GROUP, "windows"); i < count; i++)
      g_ptr_array_add (windows, read_window (&reading, i));

  *report = reading.damage != NULL ? set_aside (self, reading.damage) : NULL;
  g_clear_error (&reading.damage);
  return windows;
}

static void
life_session_store_finalize (GObject *object)
{
  LifeSessionStore *self = LIFE_SESSION_STORE (object);

  life_board_folder_free (self->boards);
  g_free (self->folder);
  g_free (self->index_path);
  g_free (self->index_text);

  G_OBJECT_CLASS (life_session_store_parent_class)->finalize (object);
}

static void
life_session_store_class_init (LifeSessionStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_session_store_finalize;
}

static void
life_session_store_init (LifeSessionStore *self)
{
}

LifeSessionStore *
life_session_store_new (const char *folder)
{
  LifeSessionStore *self = g_object_new (LIFE_TYPE_SESSION_STORE, NULL);

  self->folder = g_strdup (folder);
  self->index_path = g_build_filename (folder, INDEX_NAME, NULL);
  self->boards = life_board_folder_new (folder);
  return self;
}
