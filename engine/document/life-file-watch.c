#include "engine/document/life-file-watch.h"

#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"

/* An editor may remove a file and write it anew, which is one change. */
#define SETTLING_MILLISECONDS 300

struct _LifeFileWatch
{
  GObject parent_instance;

  LifeDocument *document;
  GFileMonitor *monitor;
  LifeProgress *job;
  guint delay;
  gboolean is_deferred; /* until the queue is empty */
};

typedef struct
{
  GFile *file;
  char *tag;
} TagJob;

G_DEFINE_FINAL_TYPE (LifeFileWatch, life_file_watch, G_TYPE_OBJECT)

static void
tag_job_free (gpointer data)
{
  g_autofree TagJob *job = data;

  g_object_unref (job->file);
  g_free (job->tag);
}

static gboolean
read_tag (gpointer data, LifeProgress *progress, GError **error)
{
  TagJob *job = data;

  job->tag = life_snapshot_read_tag (job->file, progress, error);
  return job->tag != NULL;
}

static void
on_tag_read (gpointer owner, gpointer data, const GError *error)
{
  LifeFileWatch *self = owner;

  /* The change may be that of a save that is still under way. */
  self->is_deferred = life_queue_is_busy (life_document_get_queue (self->document));
  if (!self->is_deferred && error == NULL)
    life_document_note_file_tag (self->document, ((TagJob *) data)->tag);
}

static void
look (gpointer data)
{
  LifeFileWatch *self = data;
  TagJob job = { g_object_ref (life_document_get_file (self->document)) };

  self->delay = 0;
  self->job =
    life_job_start (self, read_tag, on_tag_read, g_memdup2 (&job, sizeof job), tag_job_free);
}

static void
stop_looking (LifeFileWatch *self)
{
  life_progress_abandon (&self->job);
  g_clear_handle_id (&self->delay, g_source_remove);
  self->is_deferred = FALSE;
}

static void
look_soon (LifeFileWatch *self)
{
  stop_looking (self);
  self->delay = g_timeout_add_once (SETTLING_MILLISECONDS, look, self);
}

static void
on_queue_emptied (LifeFileWatch *self)
{
  if (self->is_deferred)
    look_soon (self);
}

static void
stop_watching (LifeFileWatch *self)
{
  stop_looking (self);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
watch_present_file (LifeFileWatch *self)
{
  GFile *file = life_document_get_file (self->document);

  stop_watching (self);
  if (file == NULL)
    return;

  look_soon (self);
  if (g_file_is_native (file))
    self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    life_signal_follow (self->monitor, "changed", look_soon, self);
}

static void
life_file_watch_finalize (GObject *object)
{
  LifeFileWatch *self = LIFE_FILE_WATCH (object);

  stop_watching (self);
  g_object_unref (self->document);

  G_OBJECT_CLASS (life_file_watch_parent_class)->finalize (object);
}

static void
life_file_watch_class_init (LifeFileWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_file_watch_finalize;
}

static void
life_file_watch_init (LifeFileWatch *self)
{
}

LifeFileWatch *
life_file_watch_new (LifeDocument *document)
{
  LifeFileWatch *self = g_object_new (LIFE_TYPE_FILE_WATCH, NULL);

  self->document = g_object_ref (document);
  life_signal_follow (document, "notify::file", watch_present_file, self);
  life_signal_follow (life_document_get_queue (document), "emptied", on_queue_emptied, self);
  watch_present_file (self);
  return self;
}
