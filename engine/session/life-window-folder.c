#include "engine/session/life-window-folder.h"

#include "engine/base/life-error.h"
#include "engine/base/life-file-replace.h"
#include "engine/base/life-folder.h"
#include "engine/base/life-i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define FOLDER_PREFIX "window-"
#define INDEX_NAME "windows.ini"
#define LOCK_NAME "lock"

struct _LifeWindowFolder
{
  GObject parent_instance;

  char *session;
  char *path;
  char *index_path;
  char *index_text; /* as last written */
  char *lock_path;
  int lock;
  LifeBoardFolder *boards;
};

G_DEFINE_FINAL_TYPE (LifeWindowFolder, life_window_folder, G_TYPE_OBJECT)

static void
unlock (LifeWindowFolder *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

/* FALSE if another instance has it. A file system without locks refuses nobody. */
static gboolean
take_lock (LifeWindowFolder *self)
{
  unlock (self);
  self->lock = open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;

  unlock (self);
  return FALSE;
}

static LifeWindowFolder *
open_folder (const char *session, const char *name)
{
  LifeWindowFolder *self = g_object_new (LIFE_TYPE_WINDOW_FOLDER, NULL);

  self->session = g_strdup (session);
  self->path = g_build_filename (session, name, NULL);
  self->index_path = g_build_filename (self->path, INDEX_NAME, NULL);
  self->lock_path = g_build_filename (self->path, LOCK_NAME, NULL);
  self->boards = life_board_folder_new (self->path);
  return self;
}

LifeWindowFolder *
life_window_folder_new (const char *session)
{
  static guint count;

  /* Windows come back in the order of these names. */
  g_autofree char *name =
    g_strdup_printf (FOLDER_PREFIX "%014" G_GINT64_MODIFIER "x-%04x-%08x", g_get_real_time (),
                     (guint) g_atomic_int_add (&count, 1), g_random_int ());

  return open_folder (session, name);
}

static gboolean
has_index (LifeWindowFolder *self)
{
  return g_file_test (self->index_path, G_FILE_TEST_EXISTS);
}

/* window may be NULL. */
static gboolean
write_index (LifeWindowFolder *self,
             const LifeWindowState *window,
             LifeStored *stored,
             GError **error)
{
  g_autoptr (GError) shortfall = NULL;
  g_autofree char *text = life_session_index_write (window, self->boards, stored, &shortfall);

  if ((g_strcmp0 (text, self->index_text) != 0 || !has_index (self)) &&
      !life_file_store (self->index_path, text, error))
    return FALSE;

  g_free (self->index_text);
  self->index_text = g_steal_pointer (&text);
  if (shortfall != NULL)
    g_propagate_error (error, g_steal_pointer (&shortfall));
  return TRUE;
}

/* An empty index comes before any board, since boards without one count as damage. */
static gboolean
prepare (LifeWindowFolder *self, GError **error)
{
  g_autoptr (GError) failure = NULL;
  LifeStored stored;

  if (life_folder_make (self->path, &failure) &&
      (self->lock < 0 || !g_file_test (self->lock_path, G_FILE_TEST_EXISTS)) && !take_lock (self))
    life_error_set_errno (&failure, EWOULDBLOCK);
  if (failure != NULL)
    {
      g_autofree char *name = g_filename_display_name (self->path);

      g_set_error (error, failure->domain, failure->code, _ ("Cannot make the folder “%s”: %s"),
                   name, failure->message);
      return FALSE;
    }
  return has_index (self) || write_index (self, NULL, &stored, error);
}

static gboolean
has_unsaved_work (const LifeWindowState *window)
{
  for (guint i = 0; i < window->tabs->len; i++)
    if (((LifeTabState *) window->tabs->pdata[i])->snapshot->modified)
      return TRUE;
  return window->ghost != NULL || window->custom != NULL;
}

LifeStored
life_window_folder_store (LifeWindowFolder *self, const LifeWindowState *window, GError **shortfall)
{
  LifeStored stored;

  if (!prepare (self, shortfall) || !write_index (self, window, &stored, shortfall))
    return has_unsaved_work (window) ? LIFE_STORED_PART : LIFE_STORED_WORK;

  life_board_folder_sweep (self->boards);
  return stored;
}

static void
remove_empty (LifeWindowFolder *self)
{
  g_unlink (self->lock_path);
  unlock (self);
  g_rmdir (self->path);
}

void
life_window_folder_remove (LifeWindowFolder *self)
{
  LifeStored stored;

  if (self->lock < 0)
    return;

  /* After a kill in between, an empty index says that the boards are not wanted. */
  write_index (self, NULL, &stored, NULL);
  life_board_folder_clear (self->boards);
  g_unlink (self->index_path);
  remove_empty (self);
}

static gboolean
move_file (LifeWindowFolder *self, const char *name, const char *place)
{
  g_autofree char *from = g_build_filename (self->path, name, NULL);
  g_autofree char *to = g_build_filename (place, name, NULL);

  return g_rename (from, to) == 0 || errno == ENOENT;
}

/* Moves the index and the boards out of the session, and gives the folder that then has them. */
static char *
set_aside (LifeWindowFolder *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *place = g_strconcat (self->session, "-damaged-", date, "-XXXXXX", NULL);
  g_auto (GStrv) names = life_board_folder_list (self->boards);

  if (g_mkdtemp (place) == NULL || !move_file (self, INDEX_NAME, place))
    return g_filename_display_name (self->path);

  for (char **name = names; *name != NULL; name++)
    move_file (self, *name, place);
  remove_empty (self);
  return g_filename_display_name (place);
}

/* Without an index, each board comes back as unsaved work, all in one window. */
static gboolean
recover_boards (LifeWindowFolder *self, GPtrArray *windows)
{
  g_auto (GStrv) names = life_board_folder_list (self->boards);
  g_autoptr (LifeWindowState) window = life_window_state_new ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (LifeBoard) board = life_board_folder_read (self->boards, *name, NULL);

      if (board == NULL)
        continue;

      g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);
      LifeSnapshot *snapshot = life_snapshot_new (pattern, NULL, NULL);

      snapshot->modified = TRUE;
      g_ptr_array_add (window->tabs, life_tab_state_new (snapshot));
    }
  if (window->tabs->len == 0)
    return FALSE;

  g_hash_table_insert (window->choices, g_strdup ("view"), g_strdup ("board"));
  g_ptr_array_add (windows, g_steal_pointer (&window));
  return TRUE;
}

static void
tell_damage (GString *report, const GError *damage, gboolean recovered, const char *place)
{
  /* The message may quote a line of the damaged file, which can be anything. */
  g_autofree char *cause =
    g_utf8_make_valid (damage->message, (gssize) strnlen (damage->message, 300));

  if (report->len > 0)
    g_string_append (report, "\n\n");
  /* Translators: the first is the cause, and the second a folder. */
  g_string_append_printf (
    report, _ ("%s\n\nNothing has been deleted. The stored files are in “%s”."), cause, place);
  if (recovered)
    g_string_append_printf (report, " %s", _ ("The boards among them are open as unsaved tabs."));
}

/* Gives each window a new folder. FALSE if not all of them could be stored there. */
static gboolean
move_to_new_folders (GPtrArray *windows, const char *session)
{
  gboolean all_stored = TRUE;

  for (guint i = 0; i < windows->len; i++)
    {
      LifeWindowState *window = windows->pdata[i];

      window->folder = life_window_folder_new (session);
      if (life_window_folder_store (window->folder, window, NULL) != LIFE_STORED_ALL)
        all_stored = FALSE;
    }
  return all_stored;
}

static gboolean
has_boards (LifeWindowFolder *self)
{
  g_auto (GStrv) names = life_board_folder_list (self->boards);

  return names[0] != NULL;
}

/* Gives the windows in a locked folder. Those that cannot stay in it move to new ones. */
static GPtrArray *
load (LifeWindowFolder *self, GString *report)
{
  GPtrArray *windows = life_window_states_new ();
  g_autoptr (GError) damage = NULL;
  gboolean is_listed =
    has_index (self) && life_session_index_read (self->index_path, self->boards, windows, &damage);

  if (!has_index (self) && has_boards (self))
    g_set_error_literal (&damage, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                         _ ("The list of stored boards is missing"));

  if (damage != NULL)
    {
      gboolean recovered = !is_listed && recover_boards (self, windows);

      move_to_new_folders (windows, self->session);

      g_autofree char *place = set_aside (self);

      tell_damage (report, damage, recovered, place);
    }
  else if (windows->len == 1 && !g_str_equal (self->path, self->session))
    ((LifeWindowState *) windows->pdata[0])->folder = g_object_ref (self);
  else if (move_to_new_folders (windows, self->session))
    life_window_folder_remove (self);
  return windows;
}

GPtrArray *
life_window_folder_load_all (const char *session, char **report)
{
  g_auto (GStrv) names = life_folder_list (session, FOLDER_PREFIX);
  g_autoptr (GString) reports = g_string_new (NULL);
  GPtrArray *windows = life_window_states_new ();

  /* Version 1 kept all windows in the session's own folder. */
  g_autoptr (LifeWindowFolder) whole = open_folder (session, NULL);

  if ((has_index (whole) || has_boards (whole)) && take_lock (whole))
    g_ptr_array_extend_and_steal (windows, load (whole, reports));

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (LifeWindowFolder) folder = open_folder (session, *name);

      if (take_lock (folder))
        g_ptr_array_extend_and_steal (windows, load (folder, reports));
    }
  *report = reports->len > 0 ? g_strdup (reports->str) : NULL;
  return windows;
}

static void
life_window_folder_finalize (GObject *object)
{
  LifeWindowFolder *self = LIFE_WINDOW_FOLDER (object);

  unlock (self);
  life_board_folder_free (self->boards);
  g_free (self->session);
  g_free (self->path);
  g_free (self->index_path);
  g_free (self->index_text);
  g_free (self->lock_path);

  G_OBJECT_CLASS (life_window_folder_parent_class)->finalize (object);
}

static void
life_window_folder_class_init (LifeWindowFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_window_folder_finalize;
}

static void
life_window_folder_init (LifeWindowFolder *self)
{
  self->lock = -1;
}
