#include "ui/sidebar/life-row-reader.h"

#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"

/* A larger file is read only when it is chosen, so that the rows below do not wait for it. */
#define THUMBNAIL_BYTES_MAX (8 << 20)

typedef struct
{
  LifeBrowserRow *row;
  LifeCollection *collection;
  guint position;
  LifePattern *pattern;
} RowJob;

struct _LifeRowReader
{
  GObject parent_instance;

  GtkWidget *list;
  GPtrArray *waiting;
  LifeProgress *job;
  guint idle;
};

G_DEFINE_FINAL_TYPE (LifeRowReader, life_row_reader, G_TYPE_OBJECT)

static void read_next (gpointer data);

static gboolean
read_file (gpointer data, LifeProgress *progress, GError **error)
{
  RowJob *job = data;

  job->pattern = life_collection_read (job->collection, job->position, progress, error);
  return job->pattern != NULL;
}

static void
on_read (gpointer self, gpointer data, const GError *error)
{
  RowJob *job = data;

  life_browser_row_show (job->row, job->pattern, error);
  g_clear_object (&LIFE_ROW_READER (self)->job);
  read_next (self);
}

static void
row_job_free (gpointer data)
{
  g_autofree RowJob *job = data;

  g_object_unref (job->row);
  g_clear_pointer (&job->pattern, life_pattern_free);
}

static gboolean
is_in_sight (GtkWidget *row, GtkWidget *list)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (row, list, &bounds) && bounds.origin.y > -bounds.size.height &&
         bounds.origin.y < (float) gtk_widget_get_height (list);
}

static void
read_next (gpointer data)
{
  LifeRowReader *self = data;

  g_clear_handle_id (&self->idle, g_source_remove);
  for (guint i = 0; i < self->waiting->len && self->job == NULL; i++)
    if (is_in_sight (self->waiting->pdata[i], self->list))
      {
        LifeBrowserRow *row = g_ptr_array_steal_index (self->waiting, i);
        RowJob job = { row, life_browser_row_get_collection (row),
                       life_browser_row_get_position (row) };

        self->job =
          life_job_start (self, read_file, on_read, g_memdup2 (&job, sizeof job), row_job_free);
      }
}

static void
read_soon (LifeRowReader *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_once (read_next, self);
}

void
life_row_reader_add (LifeRowReader *self, LifeBrowserRow *row)
{
  if (life_collection_get (life_browser_row_get_collection (row),
                           life_browser_row_get_position (row))
        ->size > THUMBNAIL_BYTES_MAX)
    return;

  g_ptr_array_add (self->waiting, g_object_ref (row));
  read_soon (self);
}

void
life_row_reader_remove (LifeRowReader *self, GtkWidget *row)
{
  g_ptr_array_remove (self->waiting, row);
}

void
life_row_reader_stop (LifeRowReader *self)
{
  life_progress_abandon (&self->job);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_ptr_array_set_size (self->waiting, 0);
}

static void
life_row_reader_finalize (GObject *object)
{
  life_row_reader_stop (LIFE_ROW_READER (object));
  g_ptr_array_unref (LIFE_ROW_READER (object)->waiting);

  G_OBJECT_CLASS (life_row_reader_parent_class)->finalize (object);
}

static void
life_row_reader_class_init (LifeRowReaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_row_reader_finalize;
}

static void
life_row_reader_init (LifeRowReader *self)
{
  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
}

LifeRowReader *
life_row_reader_new (GtkListView *list)
{
  LifeRowReader *self = g_object_new (LIFE_TYPE_ROW_READER, NULL);

  self->list = GTK_WIDGET (list);
  life_signal_follow (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list)), "notify", read_soon,
                      self);
  return self;
}
