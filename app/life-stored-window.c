#include "app/life-stored-window.h"

#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "ui/window/life-restoring.h"

#include <glib/gi18n.h>

#define STORE_DELAY_MILLISECONDS 1000

struct _LifeStoredWindow
{
  GObject parent_instance;

  LifeWindow *window;
  LifeWindowFolder *folder;
  LifeWindowState *last_state; /* of a closed window that comes back */
  LifeProgress *job;
  LifeStored stored;
  gboolean outdated;
  gboolean hurried;
  guint delay;
};

typedef struct
{
  LifeWindowFolder *folder;
  LifeWindowState *state; /* NULL to remove the folder */
  LifeStored stored;
} StoreJob;

G_DEFINE_FINAL_TYPE (LifeStoredWindow, life_stored_window, G_TYPE_OBJECT)

static void schedule (LifeStoredWindow *self);

static void
store_job_free (gpointer data)
{
  g_autofree StoreJob *job = data;

  g_clear_object (&job->folder);
  g_clear_pointer (&job->state, life_window_state_free);
}

static gboolean
store (gpointer data, LifeProgress *progress, GError **error)
{
  StoreJob *job = data;

  if (job->state != NULL)
    job->stored = life_window_folder_store (job->folder, job->state, error);
  else
    life_window_folder_remove (job->folder);
  return job->stored == LIFE_STORED_ALL;
}

static char *
describe_shortfall (LifeStored stored, const GError *error)
{
  if (stored == LIFE_STORED_PART)
    /* Translators: the placeholder is the cause, such as a full disk. */
    return g_strdup_printf (_ ("Unsaved work will not come back at the next launch. %s"),
                            error->message);
  /* Translators: the placeholder is the cause, such as a full disk. */
  return g_strdup_printf (_ ("This board will not come back as it is now at the next launch. %s"),
                          error->message);
}

static void
on_stored (gpointer owner, gpointer data, const GError *error)
{
  LifeStoredWindow *self = owner;
  StoreJob *job = data;
  g_autofree char *shortfall = error != NULL ? describe_shortfall (job->stored, error) : NULL;

  g_clear_object (&self->job);
  self->stored = job->stored;
  if (self->window != NULL)
    life_window_show_shortfall (self->window, shortfall);

  if (self->outdated)
    schedule (self);
  else
    g_signal_emit_by_name (self, "idle");
}

static void
start_job (gpointer data)
{
  LifeStoredWindow *self = data;
  StoreJob job = { g_object_ref (self->folder), self->window != NULL
                                                  ? life_window_capture (self->window)
                                                  : g_steal_pointer (&self->last_state) };

  self->delay = 0;
  self->outdated = self->hurried = FALSE;
  self->job =
    life_job_start_writing (self, store, on_stored, g_memdup2 (&job, sizeof job), store_job_free);
}

static void
schedule (LifeStoredWindow *self)
{
  if (self->job != NULL)
    return;

  if (self->hurried)
    {
      g_clear_handle_id (&self->delay, g_source_remove);
      start_job (self);
    }
  else if (self->delay == 0)
    self->delay = g_timeout_add_once (STORE_DELAY_MILLISECONDS, start_job, self);
}

static void
on_state_changed (LifeStoredWindow *self)
{
  self->outdated = TRUE;
  schedule (self);
}

void
life_stored_window_flush (LifeStoredWindow *self)
{
  /* What failed before may work now, so that is tried again too. */
  if (self->window == NULL || (!self->outdated && self->stored == LIFE_STORED_ALL))
    return;

  self->hurried = TRUE;
  on_state_changed (self);
}

void
life_stored_window_close (LifeStoredWindow *self, gboolean comes_back)
{
  LifeWindow *window = g_steal_pointer (&self->window);

  g_signal_handlers_disconnect_by_data (window, self);
  life_window_pause (window);
  if (comes_back)
    self->last_state = life_window_capture (window);
  self->hurried = TRUE;
  on_state_changed (self);
}

LifeWindow *
life_stored_window_get_window (LifeStoredWindow *self)
{
  return self->window;
}

gboolean
life_stored_window_is_idle (LifeStoredWindow *self)
{
  if (self->window != NULL && life_tabs_are_busy (life_window_get_tabs (self->window)))
    return FALSE;
  return self->job == NULL && !self->outdated;
}

gboolean
life_stored_window_lacks_work (LifeStoredWindow *self)
{
  return self->window != NULL && self->stored == LIFE_STORED_PART;
}

static void
life_stored_window_finalize (GObject *object)
{
  LifeStoredWindow *self = LIFE_STORED_WINDOW (object);

  g_clear_handle_id (&self->delay, g_source_remove);
  g_clear_pointer (&self->last_state, life_window_state_free);
  g_clear_object (&self->job);
  g_clear_object (&self->folder);

  G_OBJECT_CLASS (life_stored_window_parent_class)->finalize (object);
}

static void
life_stored_window_class_init (LifeStoredWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_stored_window_finalize;

  g_signal_new ("idle", LIFE_TYPE_STORED_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
life_stored_window_init (LifeStoredWindow *self)
{
}

LifeStoredWindow *
life_stored_window_new (LifeWindow *window, LifeWindowFolder *folder)
{
  LifeStoredWindow *self = g_object_new (LIFE_TYPE_STORED_WINDOW, NULL);

  self->window = window;
  self->folder = g_object_ref (folder);
  life_signal_follow (window, "state-changed", on_state_changed, self);
  on_state_changed (self);
  return self;
}
