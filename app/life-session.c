#include "app/life-session.h"

#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/document/life-session-store.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/window/life-opening.h"
#include "ui/window/life-window.h"

#include <glib/gi18n.h>

#define STORE_DELAY_MILLISECONDS 1000

typedef enum
{
  PHASE_NOT_LAUNCHED,
  PHASE_RESTORING,
  PHASE_RUNNING,
  PHASE_QUITTING, /* waiting for the last store */
  PHASE_GONE,
} SessionPhase;

struct _LifeSession
{
  GObject parent_instance;

  GtkApplication *application;
  LifeSessionStore *store;
  SessionPhase phase;
  GPtrArray *waiting_files;
  GPtrArray *windows;           /* in the order they were opened */
  LifeWindowState *last_closed; /* what comes back if no window is left */
  LifeProgress *job;
  gboolean outdated;
  gboolean failure_told;
  guint delay;
};

/* Goes to a worker and back, in either direction. */
typedef struct
{
  LifeSessionStore *store;
  GPtrArray *states;
  char *report;
} Transfer;

G_DEFINE_FINAL_TYPE (LifeSession, life_session, G_TYPE_OBJECT)

static void store_now (gpointer data);

static void
transfer_free (gpointer data)
{
  Transfer *transfer = data;

  g_object_unref (transfer->store);
  g_ptr_array_unref (transfer->states);
  g_free (transfer->report);
  g_free (transfer);
}

static void
start_transfer (LifeSession *self, LifeJobWork work, LifeJobDone done, GPtrArray *states)
{
  Transfer transfer = { g_object_ref (self->store), states };

  g_application_hold (G_APPLICATION (self->application));
  self->job =
    life_job_start (self, work, done, g_memdup2 (&transfer, sizeof transfer), transfer_free);
}

static void
end_transfer (LifeSession *self)
{
  g_clear_object (&self->job);
  g_application_release (G_APPLICATION (self->application));
}

static void
store_soon (LifeSession *self)
{
  self->outdated = TRUE;
  if (self->phase == PHASE_NOT_LAUNCHED || self->phase == PHASE_GONE || self->job != NULL)
    return;

  if (self->phase == PHASE_QUITTING || self->windows->len == 0)
    {
      g_clear_handle_id (&self->delay, g_source_remove);
      store_now (self);
    }
  else if (self->delay == 0)
    self->delay = g_timeout_add_once (STORE_DELAY_MILLISECONDS, store_now, self);
}

static void
for_each_window (LifeSession *self, void (*act) (GtkWindow *window))
{
  for (guint i = self->windows->len; i > 0; i--)
    act (self->windows->pdata[i - 1]);
}

static void
tell_failure (LifeSession *self, const GError *error)
{
  GtkWindow *window = gtk_application_get_active_window (self->application);
  g_autofree char *text =
    /* Translators: the placeholder is the cause, such as a full disk. */
    g_strdup_printf (_ ("Unsaved work will not come back at the next launch. %s"), error->message);

  if (window != NULL && !self->failure_told)
    life_notify (GTK_WIDGET (window), text);
}

static void
on_stored (gpointer owner, gpointer data, const GError *error)
{
  LifeSession *self = owner;

  end_transfer (self);
  if (error != NULL)
    tell_failure (self, error);
  self->failure_told = error != NULL;

  if (self->outdated)
    store_soon (self);
  else if (self->phase == PHASE_QUITTING)
    {
      self->phase = error == NULL ? PHASE_GONE : PHASE_RUNNING;
      for_each_window (self, error == NULL ? gtk_window_destroy : gtk_window_close);
    }
}

static gboolean
write_states (gpointer data, LifeProgress *progress, GError **error)
{
  Transfer *transfer = data;

  return life_session_store_save (transfer->store, transfer->states, error);
}

static void
store_now (gpointer data)
{
  LifeSession *self = data;
  GPtrArray *states = life_window_states_new ();

  self->delay = 0;
  self->outdated = FALSE;
  for (guint i = 0; i < self->windows->len; i++)
    g_ptr_array_add (states, life_window_capture (self->windows->pdata[i]));
  if (states->len == 0 && self->last_closed != NULL)
    g_ptr_array_add (states, g_steal_pointer (&self->last_closed));

  if (states->len > 0)
    start_transfer (self, write_states, on_stored, states);
  else
    g_ptr_array_unref (states);
}

static void
on_window_added (LifeSession *self, GtkWindow *window)
{
  if (!LIFE_IS_WINDOW (window))
    return;

  g_ptr_array_add (self->windows, window);
  life_signal_follow (window, "state-changed", store_soon, self);
  store_soon (self);
}

static void
on_window_removed (LifeSession *self, GtkWindow *window)
{
  if (!g_ptr_array_remove (self->windows, window))
    return;

  g_signal_handlers_disconnect_by_data (window, self);
  if (self->windows->len == 0 && self->phase != PHASE_NOT_LAUNCHED)
    {
      life_window_pause (LIFE_WINDOW (window));
      g_clear_pointer (&self->last_closed, life_window_state_free);
      self->last_closed = life_window_capture (LIFE_WINDOW (window));
    }
  store_soon (self);
}

static LifeWindow *
present_window (LifeSession *self)
{
  GtkWindow *active = gtk_application_get_active_window (self->application);
  LifeWindow *window =
    LIFE_IS_WINDOW (active) ? LIFE_WINDOW (active) : life_window_new (self->application, NULL);

  gtk_window_present (GTK_WINDOW (window));
  for (guint i = 0; i < self->waiting_files->len; i++)
    life_opening_start (window, self->waiting_files->pdata[i]);
  g_ptr_array_set_size (self->waiting_files, 0);
  return window;
}

static gboolean
read_states (gpointer data, LifeProgress *progress, GError **error)
{
  Transfer *transfer = data;

  transfer->states = life_session_store_load (transfer->store, &transfer->report);
  return TRUE;
}

static void
on_restored (gpointer owner, gpointer data, const GError *error)
{
  LifeSession *self = owner;
  Transfer *transfer = data;

  for (guint i = 0; i < transfer->states->len; i++)
    gtk_window_present (
      GTK_WINDOW (life_window_restore (self->application, transfer->states->pdata[i])));

  LifeWindow *window = present_window (self);

  if (transfer->report != NULL)
    life_dialog_tell (GTK_WIDGET (window), _ ("Not All Boards Could Be Restored"),
                      transfer->report);
  if (self->phase == PHASE_RESTORING)
    self->phase = PHASE_RUNNING;
  end_transfer (self);
  store_soon (self);
}

void
life_session_launch (LifeSession *self, GFile **files, int n_files)
{
  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (self->waiting_files, g_object_ref (files[i]));

  /* With no window left, the launch has caught the application on its way out. */
  if (self->windows->len == 0 && self->job == NULL)
    {
      self->phase = PHASE_RESTORING;
      start_transfer (self, read_states, on_restored, NULL);
    }
  else if (self->phase != PHASE_RESTORING)
    present_window (self);
}

void
life_session_quit (LifeSession *self)
{
  if (self->phase == PHASE_NOT_LAUNCHED || self->phase == PHASE_GONE)
    return;

  for (guint i = 0; i < self->windows->len; i++)
    life_window_pause (self->windows->pdata[i]);
  self->phase = PHASE_QUITTING;
  store_soon (self);
}

static void
life_session_finalize (GObject *object)
{
  LifeSession *self = LIFE_SESSION (object);

  g_clear_handle_id (&self->delay, g_source_remove);
  g_clear_pointer (&self->last_closed, life_window_state_free);
  g_ptr_array_unref (self->waiting_files);
  g_ptr_array_unref (self->windows);
  g_clear_object (&self->job);
  g_clear_object (&self->store);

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
  g_autofree char *folder =
    g_build_filename (g_get_user_state_dir (), LIFE_APP_ID, "session", NULL);

  self->store = life_session_store_new (folder);
  self->waiting_files = g_ptr_array_new_with_free_func (g_object_unref);
  self->windows = g_ptr_array_new ();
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
