#include "app/life-session.h"

#include "app/life-stored-window.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "ui/common/life-dialogs.h"
#include "ui/window/life-opening.h"
#include "ui/window/life-restoring.h"

#include <glib/gi18n.h>

typedef enum
{
  PHASE_IDLE, /* before a launch, and after quitting: windows are not stored */
  PHASE_RESTORING,
  PHASE_RUNNING,
  PHASE_QUITTING, /* waiting for every window to settle */
  PHASE_ASKING,   /* about the windows whose work could not be stored, before quitting */
} SessionPhase;

struct _LifeSession
{
  GObject parent_instance;

  GtkApplication *application;
  char *folder;
  SessionPhase phase;
  GPtrArray *windows; /* of LifeStoredWindow, closed ones too until they have settled */
  LifeWindowFolder *restored_folder; /* of the window that is being restored */
  GPtrArray *waiting_files;
  gboolean launch_waits; /* for closed windows to settle */
  gboolean quit_waits;   /* for the windows to be restored */
};

typedef struct
{
  char *folder;
  GPtrArray *states;
  char *report;
} RestoreJob;

G_DEFINE_FINAL_TYPE (LifeSession, life_session, G_TYPE_OBJECT)

static LifeWindow *
get_window (LifeSession *self, guint index)
{
  return life_stored_window_get_window (self->windows->pdata[index]);
}

static guint
count_windows (LifeSession *self, gboolean (*matches) (LifeStoredWindow *window))
{
  guint count = 0;

  for (guint i = 0; i < self->windows->len; i++)
    if (matches (self->windows->pdata[i]))
      count++;
  return count;
}

static gboolean
is_open (LifeStoredWindow *window)
{
  return life_stored_window_get_window (window) != NULL;
}

static void
forget_window (LifeSession *self, LifeStoredWindow *window)
{
  g_ptr_array_remove (self->windows, window);
  g_application_release (G_APPLICATION (self->application));
}

static void
set_phase (LifeSession *self, SessionPhase phase)
{
  self->phase = phase;
  for (guint i = 0; i < self->windows->len; i++)
    if (get_window (self, i) != NULL)
      life_closer_set_unattended (life_window_get_closer (get_window (self, i)),
                                  phase == PHASE_QUITTING);
}

static void
destroy_windows (LifeSession *self)
{
  self->phase = PHASE_IDLE;
  while (self->windows->len > 0)
    {
      LifeWindow *window = get_window (self, 0);

      forget_window (self, self->windows->pdata[0]);
      if (window != NULL)
        gtk_window_destroy (GTK_WINDOW (window));
    }
}

static void
ask_about_lacking_work (LifeSession *self)
{
  set_phase (self, PHASE_ASKING);
  for (guint i = 0; i < self->windows->len; i++)
    if (life_stored_window_lacks_work (self->windows->pdata[i]))
      {
        gtk_window_present (GTK_WINDOW (get_window (self, i)));
        gtk_window_close (GTK_WINDOW (get_window (self, i)));
        return;
      }
}

static void
go_on_quitting (LifeSession *self)
{
  if (self->phase != PHASE_QUITTING ||
      count_windows (self, life_stored_window_is_idle) < self->windows->len)
    return;

  if (count_windows (self, life_stored_window_lacks_work) > 0)
    ask_about_lacking_work (self);
  else
    destroy_windows (self);
}

void
life_session_flush (LifeSession *self)
{
  for (guint i = 0; i < self->windows->len; i++)
    life_stored_window_flush (self->windows->pdata[i]);
}

void
life_session_quit (LifeSession *self)
{
  self->quit_waits = self->phase == PHASE_RESTORING;
  if (self->phase != PHASE_RUNNING && self->phase != PHASE_ASKING)
    return;

  for (guint i = 0; i < self->windows->len; i++)
    if (get_window (self, i) != NULL)
      life_window_pause (get_window (self, i));
  life_session_flush (self);
  set_phase (self, PHASE_QUITTING);
  go_on_quitting (self);
}

void
life_session_finish (LifeSession *self)
{
  life_session_quit (self);
  while (self->phase == PHASE_QUITTING || self->phase == PHASE_RESTORING)
    g_main_context_iteration (NULL, TRUE);
}

static LifeWindow *
present_window (LifeSession *self)
{
  GtkWindow *active = gtk_application_get_active_window (self->application);
  const char *view = self->waiting_files->len > 0 ? "board" : NULL;
  LifeWindow *window = LIFE_IS_WINDOW (active) ? LIFE_WINDOW (active)
                                               : life_window_new (self->application, NULL, view);

  gtk_window_present (GTK_WINDOW (window));
  for (guint i = 0; i < self->waiting_files->len; i++)
    life_opening_start (window, self->waiting_files->pdata[i]);
  g_ptr_array_set_size (self->waiting_files, 0);
  return window;
}

static void
restore_job_free (gpointer data)
{
  g_autofree RestoreJob *job = data;

  g_free (job->folder);
  g_ptr_array_unref (job->states);
  g_free (job->report);
}

static gboolean
read_states (gpointer data, LifeProgress *progress, GError **error)
{
  RestoreJob *job = data;

  job->states = life_window_folder_load_all (job->folder, &job->report);
  return TRUE;
}

static void
on_restored (gpointer owner, gpointer data, const GError *error)
{
  LifeSession *self = owner;
  RestoreJob *job = data;

  self->phase = PHASE_RUNNING;
  for (guint i = 0; i < job->states->len; i++)
    {
      const LifeWindowState *state = job->states->pdata[i];

      self->restored_folder = g_object_ref (state->folder);
      gtk_window_present (GTK_WINDOW (life_window_restore (self->application, state)));
    }

  LifeWindow *window = present_window (self);

  if (job->report != NULL)
    life_dialog_tell (GTK_WIDGET (window), _ ("Not All Boards Could Be Restored"), job->report);
  g_application_release (G_APPLICATION (self->application));
  if (self->quit_waits)
    life_session_quit (self);
}

static void
restore (LifeSession *self)
{
  RestoreJob job = { g_strdup (self->folder) };

  self->phase = PHASE_RESTORING;
  self->launch_waits = FALSE;
  g_application_hold (G_APPLICATION (self->application));
  g_object_unref (life_job_start (self, read_states, on_restored, g_memdup2 (&job, sizeof job),
                                  restore_job_free));
}

/* What a closed window has stored can be restored only once its folder is let go. */
static void
restore_when_idle (gpointer data)
{
  LifeSession *self = data;

  restore (self);
  g_application_release (G_APPLICATION (self->application));
}

void
life_session_launch (LifeSession *self, GFile **files, int n_files)
{
  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (self->waiting_files, g_object_ref (files[i]));
  if (self->phase == PHASE_RESTORING)
    return;

  /* A launch may catch the application on its way out, and then keeps it. */
  if (count_windows (self, is_open) > 0)
    {
      set_phase (self, PHASE_RUNNING);
      present_window (self);
    }
  else if (self->windows->len > 0)
    self->launch_waits = TRUE;
  else
    restore (self);
}

static void
on_window_idle (LifeSession *self, LifeStoredWindow *window)
{
  if (!is_open (window) && self->launch_waits && self->windows->len == 1)
    {
      self->phase = PHASE_RESTORING;
      g_application_hold (G_APPLICATION (self->application));
      g_idle_add_once (restore_when_idle, self);
    }
  if (!is_open (window))
    forget_window (self, window);
  go_on_quitting (self);
}

static void
on_queue_emptied (LifeSession *self)
{
  if (self->phase != PHASE_QUITTING)
    return;

  life_session_flush (self);
  go_on_quitting (self);
}

static void
on_close_cancelled (LifeSession *self)
{
  if (self->phase == PHASE_ASKING)
    set_phase (self, PHASE_RUNNING);
}

static void
on_window_added (LifeSession *self, GtkWindow *added)
{
  if (!LIFE_IS_WINDOW (added) || self->phase == PHASE_IDLE)
    return;

  LifeWindow *window = LIFE_WINDOW (added);
  g_autoptr (LifeWindowFolder) folder = self->restored_folder != NULL
                                          ? g_steal_pointer (&self->restored_folder)
                                          : life_window_folder_new (self->folder);
  LifeStoredWindow *stored = life_stored_window_new (window, folder);

  g_application_hold (G_APPLICATION (self->application));
  g_ptr_array_add (self->windows, stored);
  life_signal_follow (stored, "idle", on_window_idle, self);
  life_signal_follow (life_window_get_closer (window), "cancelled", on_close_cancelled, self);
  life_signal_follow (life_window_get_tabs (window), "emptied", on_queue_emptied, self);
}

/* The last window to close comes back. */
static void
on_window_removed (LifeSession *self, GtkWindow *window)
{
  for (guint i = 0; i < self->windows->len; i++)
    if ((GtkWindow *) get_window (self, i) == window)
      life_stored_window_close (self->windows->pdata[i], count_windows (self, is_open) == 1);
  if (self->phase == PHASE_ASKING)
    life_session_quit (self);
}

static void
life_session_finalize (GObject *object)
{
  LifeSession *self = LIFE_SESSION (object);

  g_ptr_array_unref (self->waiting_files);
  g_ptr_array_unref (self->windows);
  g_free (self->folder);

  G_OBJECT_CLASS (life_session_parent_class)->finalize (object);
}

static void
life_session_class_init (LifeSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_session_finalize;
}

static void
life_session_init (LifeSession *self)
{
  self->folder = g_build_filename (g_get_user_state_dir (), LIFE_APP_ID, "session", NULL);
  self->waiting_files = g_ptr_array_new_with_free_func (g_object_unref);
  self->windows = g_ptr_array_new_with_free_func (g_object_unref);
}

LifeSession *
life_session_new (GtkApplication *application)
{
  LifeSession *self = g_object_new (LIFE_TYPE_SESSION, NULL);

  self->application = application;
  life_signal_follow (application, "window-added", on_window_added, self);
  life_signal_follow (application, "window-removed", on_window_removed, self);
  return self;
}
