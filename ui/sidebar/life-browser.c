#include "ui/sidebar/life-browser.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "engine/collection/life-search-index.h"
#include "engine/collection/life-search-text.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

#define FAILURE_LENGTH_MAX 400
#define FAILURE_LINES_MAX 6

/* In milliseconds. Indexing that takes less shows no progress at all. */
#define PROGRESS_INTERVAL 250

typedef struct
{
  GFile *place;
  LifeCollection *collection;
  guint position;
  LifeCollectionItem *top;
  LifeSearchIndex *index;
  LifeSnapshot *snapshot;
} Browsing;

struct _LifeBrowser
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkLabel *place_label;
  GtkLabel *status_label;
  LifeFileList *files;
  GtkProgressBar *index_bar;
  GtkLabel *failure_label;

  GFile *place;
  char *path;
  char *search;
  LifeCollection *collection;
  LifeSearchIndex *index;

  LifeProgress *listing;
  LifeProgress *indexing;
  LifeProgress *loading;
  guint progress_timer;
};

G_DEFINE_FINAL_TYPE (LifeBrowser, life_browser, ADW_TYPE_BIN)

static void
browsing_free (gpointer data)
{
  g_autofree Browsing *job = data;

  g_object_unref (job->place);
  g_clear_object (&job->collection);
  g_clear_object (&job->top);
  g_clear_pointer (&job->index, life_search_index_free);
  g_clear_pointer (&job->snapshot, life_snapshot_free);
}

static LifeProgress *
start_job (LifeBrowser *self, LifeJobWork work, LifeJobDone done, guint position)
{
  Browsing job = { g_object_ref (self->place), .position = position };

  g_set_object (&job.collection, self->collection);
  return life_job_start (self, work, done, g_memdup2 (&job, sizeof job), browsing_free);
}

static char *
name_member (GFile *archive, const char *id)
{
  g_autofree char *uri = g_file_get_uri (archive);
  g_autofree char *escaped = g_uri_escape_string (id, NULL, FALSE);

  return g_strconcat ("archive:", uri, "#", escaped, NULL);
}

static LifeSnapshot *
read_member (const Browsing *job, LifeProgress *progress, GError **error)
{
  const LifeCollectionFile *member = life_collection_get (job->collection, job->position);
  g_autoptr (LifePattern) pattern =
    life_collection_read (job->collection, job->position, progress, error);
  g_autofree char *name = g_path_get_basename (member->name);
  g_autofree char *source = name_member (job->place, member->id);

  if (pattern == NULL)
    return NULL;

  if (pattern->name == NULL)
    pattern->name = life_file_name_get_stem (name);
  return life_snapshot_new (pattern, source, NULL);
}

static gboolean
read_file (gpointer data, LifeProgress *progress, GError **error)
{
  Browsing *job = data;
  g_autoptr (GFile) file = life_collection_dup_file (job->collection, job->position);

  job->snapshot =
    file != NULL ? life_snapshot_read (file, progress, error) : read_member (job, progress, error);
  return job->snapshot != NULL;
}

/* error may be NULL. */
static void
show_failure (LifeBrowser *self, const GError *error)
{
  g_autofree char *whole = error != NULL ? life_error_describe (error) : g_strdup ("");
  g_autofree char *text = life_abridge (whole, FAILURE_LENGTH_MAX, FAILURE_LINES_MAX);

  gtk_label_set_text (self->failure_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->failure_label), error != NULL);
}

static void
on_read (gpointer self, gpointer data, const GError *error)
{
  if (error == NULL)
    g_signal_emit_by_name (self, "opened", ((Browsing *) data)->snapshot);
  else if (!life_error_is_cancel (error))
    show_failure (self, error);
}

static void
set_path (LifeBrowser *self, const char *path)
{
  g_autofree char *before = self->path;

  self->path = g_strdup (path);
  show_failure (self, NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
on_selected (LifeBrowser *self, guint position)
{
  life_progress_abandon (&self->loading);
  self->loading = start_job (self, read_file, on_read, position);
  life_notify_progress (GTK_WIDGET (self), _ ("Opening the pattern"), self->loading);
  set_path (self, life_collection_get (self->collection, position)->id);
}

static void
on_chosen (LifeBrowser *self)
{
  g_signal_emit_by_name (self, "chosen");
}

static void
on_stamp (LifeBrowser *self, LifeBoard *board)
{
  g_signal_emit_by_name (self, "stamp", board);
}

static void
show_status (LifeBrowser *self, const char *text)
{
  gtk_label_set_text (self->status_label, text);
  gtk_stack_set_visible_child_name (self->pages, "status");
}

static void
fill_list (LifeBrowser *self)
{
  g_autoptr (GArray) found =
    *self->search != '\0' ? life_search_index_find (self->index, self->search) : NULL;

  if (found != NULL)
    life_file_list_show_files (self->files, found);
  else
    life_file_list_show_tree (self->files);

  if ((found != NULL ? found->len : life_collection_get_size (self->collection)) > 0)
    gtk_stack_set_visible_child_name (self->pages, "files");
  else
    show_status (self, found != NULL && self->indexing != NULL
                         ? _ ("Looking through names and comments…")
                         : _ ("No patterns found"));
}

static gboolean
show_progress (gpointer data)
{
  LifeBrowser *self = data;

  gtk_progress_bar_set_fraction (self->index_bar, life_progress_get_fraction (self->indexing));
  gtk_widget_set_visible (GTK_WIDGET (self->index_bar), TRUE);
  return G_SOURCE_CONTINUE;
}

static void
stop_indexing (LifeBrowser *self)
{
  life_progress_abandon (&self->indexing);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->index_bar), FALSE);
}

static gboolean
index_files (gpointer data, LifeProgress *progress, GError **error)
{
  Browsing *job = data;

  job->index = life_search_index_read (job->collection, progress, error);
  return job->index != NULL;
}

/* After a failure, the paths can still be searched. */
static void
on_indexed (gpointer owner, gpointer data, const GError *error)
{
  LifeBrowser *self = owner;

  g_clear_object (&self->indexing);
  stop_indexing (self);
  if (error == NULL)
    {
      life_search_index_free (self->index);
      self->index = g_steal_pointer (&((Browsing *) data)->index);
    }
  fill_list (self);
}

static gboolean
list_files (gpointer data, LifeProgress *progress, GError **error)
{
  Browsing *job = data;

  job->collection = life_collection_list (job->place, progress, error);
  if (job->collection == NULL)
    return FALSE;

  job->top = life_collection_item_new_tree (job->collection);
  job->index = life_search_index_new (job->collection);
  return TRUE;
}

/* Until the files are listed, any id may be one of theirs. */
static void
mark_id (LifeBrowser *self, const char *id)
{
  if (self->collection != NULL)
    {
      guint position =
        id != NULL ? life_collection_find (self->collection, id) : LIFE_COLLECTION_NOWHERE;

      life_file_list_mark (self->files, position);
      if (position == LIFE_COLLECTION_NOWHERE)
        id = NULL;
    }
  if (g_strcmp0 (id, self->path) != 0)
    set_path (self, id);
}

static void
on_listed (gpointer owner, gpointer data, const GError *error)
{
  LifeBrowser *self = owner;
  Browsing *job = data;

  if (error != NULL)
    {
      g_autofree char *text = life_error_describe (error);

      show_status (self, text);
      return;
    }
  self->collection = g_steal_pointer (&job->collection);
  self->index = g_steal_pointer (&job->index);
  self->indexing = start_job (self, index_files, on_indexed, 0);
  self->progress_timer = g_timeout_add (PROGRESS_INTERVAL, show_progress, self);
  life_file_list_set_top (self->files, job->top);
  mark_id (self, self->path);
  fill_list (self);
}

static void
forget_files (LifeBrowser *self)
{
  life_progress_abandon (&self->listing);
  life_progress_abandon (&self->indexing);
  life_progress_abandon (&self->loading);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->collection);
  g_clear_pointer (&self->index, life_search_index_free);
}

void
life_browser_open (LifeBrowser *self, GFile *place, const char *path)
{
  g_autofree char *display_name = life_file_get_display_name (place);
  g_autofree char *name = life_abridge_name (display_name);
  g_autofree char *whole_name = g_file_get_parse_name (place);

  stop_indexing (self);
  forget_files (self);
  life_file_list_set_top (self->files, NULL);
  g_set_object (&self->place, place);
  set_path (self, path);

  gtk_label_set_text (self->place_label, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->place_label), whole_name);
  show_status (self, _ ("Looking for patterns…"));
  self->listing = start_job (self, list_files, on_listed, 0);
}

/* A member that has been saved has a file, and is then no longer the archive's. */
static char *
dup_id (GFile *place, GFile *file, const char *source)
{
  g_autofree char *prefix = name_member (place, "");

  if (file != NULL)
    return g_file_get_relative_path (place, file);
  if (source != NULL && g_str_has_prefix (source, prefix))
    return g_uri_unescape_string (source + strlen (prefix), NULL);
  return NULL;
}

void
life_browser_mark (LifeBrowser *self, GFile *file, const char *source)
{
  g_autofree char *id = self->place != NULL ? dup_id (self->place, file, source) : NULL;

  mark_id (self, id);
}

GFile *
life_browser_get_place (LifeBrowser *self)
{
  return self->place;
}

const char *
life_browser_get_path (LifeBrowser *self)
{
  return self->path;
}

void
life_browser_search (LifeBrowser *self, const char *text)
{
  g_autofree char *before = self->search;

  self->search = g_strstrip (life_search_fold (text));
  if (self->collection != NULL && !g_str_equal (before, self->search))
    fill_list (self);
}

gboolean
life_browser_choose_first (LifeBrowser *self)
{
  return life_file_list_select_first (self->files);
}

static void
life_browser_dispose (GObject *object)
{
  forget_files (LIFE_BROWSER (object));

  G_OBJECT_CLASS (life_browser_parent_class)->dispose (object);
}

static void
life_browser_finalize (GObject *object)
{
  LifeBrowser *self = LIFE_BROWSER (object);

  g_clear_object (&self->place);
  g_free (self->path);
  g_free (self->search);

  G_OBJECT_CLASS (life_browser_parent_class)->finalize (object);
}

static void
life_browser_class_init (LifeBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_browser_dispose;
  G_OBJECT_CLASS (klass)->finalize = life_browser_finalize;

  g_signal_new ("changed", LIFE_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("opened", LIFE_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("chosen", LIFE_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("stamp", LIFE_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                LIFE_TYPE_BOARD);

  g_type_ensure (LIFE_TYPE_FILE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, pages);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, place_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, status_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, files);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, index_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, failure_label);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_stamp);
}

static void
life_browser_init (LifeBrowser *self)
{
  self->search = g_strdup ("");
  gtk_widget_init_template (GTK_WIDGET (self));
}
