#include "ui/sidebar/life-browser.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "ui/common/life-notify.h"
#include "ui/common/life-wrapping.h"
#include "ui/sidebar/life-browser-row.h"
#include "ui/sidebar/life-pattern-row.h"
#include "ui/sidebar/life-row-reader.h"

#include <glib/gi18n.h>

/* In characters. Details has the rest. */
#define NOTES_MAX 4000

typedef struct
{
  GFile *place;
  LifeCollection *collection;
  GPtrArray *keys;
  guint position;
  LifeSnapshot *snapshot;
} Browsing;

struct _LifeBrowser
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkLabel *place_label;
  GtkLabel *status_label;
  GtkListView *file_list;
  GtkSingleSelection *selection;
  GtkLabel *notes_label;
  GtkScrolledWindow *notes_pane;

  GFile *place;
  char *path;
  char *search;
  LifeCollection *collection;
  GPtrArray *keys;      /* the folded name of each file */
  GtkStringList *shown; /* the positions of those that match */
  gboolean is_updating;
  guint scrolling;
  int frames_to_wait;

  LifeProgress *listing;
  LifeProgress *loading;
  LifeRowReader *row_reader;
};

G_DEFINE_FINAL_TYPE (LifeBrowser, life_browser, ADW_TYPE_BIN)

static void
browsing_free (gpointer data)
{
  g_autofree Browsing *job = data;

  g_clear_object (&job->place);
  g_clear_object (&job->collection);
  g_clear_pointer (&job->keys, g_ptr_array_unref);
  g_clear_pointer (&job->snapshot, life_snapshot_free);
}

static LifeProgress *
start_job (LifeBrowser *self, LifeJobWork work, LifeJobDone done, Browsing job)
{
  if (job.place == NULL)
    job.collection = g_object_ref (self->collection);
  return life_job_start (self, work, done, g_memdup2 (&job, sizeof job), browsing_free);
}

static guint
get_file_position (gpointer item)
{
  return g_ascii_strtoull (gtk_string_object_get_string (item), NULL, 10);
}

static gboolean
read_file (gpointer data, LifeProgress *progress, GError **error)
{
  Browsing *job = data;
  g_autoptr (GFile) file = life_collection_dup_file (job->collection, job->position);

  if (file != NULL)
    {
      job->snapshot = life_snapshot_read (file, progress, error);
      return job->snapshot != NULL;
    }

  g_autoptr (LifePattern) pattern =
    life_collection_read (job->collection, job->position, progress, error);
  g_autofree char *name =
    g_path_get_basename (life_collection_get (job->collection, job->position)->name);

  if (pattern == NULL)
    return FALSE;

  if (pattern->name == NULL)
    pattern->name = life_file_name_get_stem (name);
  job->snapshot = life_snapshot_new (pattern, NULL, NULL);
  return TRUE;
}

static void
on_stamp (LifeBrowser *self, LifeBoard *board)
{
  g_signal_emit_by_name (self, "stamp", board);
}

static void
bind_row (LifeBrowser *self, GtkListItem *item)
{
  GtkWidget *row =
    life_browser_row_new (self->collection, get_file_position (gtk_list_item_get_item (item)));

  life_signal_follow (row, "seen", life_row_reader_add, self->row_reader);
  life_signal_follow (row, "stamp", on_stamp, self);
  gtk_list_item_set_child (item, row);
}

static void
unbind_row (LifeBrowser *self, GtkListItem *item)
{
  life_row_reader_remove (self->row_reader, gtk_list_item_get_child (item));
  gtk_list_item_set_child (item, NULL);
}

static char *
describe_pattern (const LifePattern *pattern)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (4, NULL, TRUE);
  const char *notes[] = { pattern->name, pattern->author, pattern->comments };

  g_ptr_array_extend (parts, pattern->notices, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    if (notes[i] != NULL)
      g_ptr_array_add (parts, (char *) notes[i]);
  return g_strjoinv ("\n", (char **) parts->pdata);
}

static void
show_notes (LifeBrowser *self, const char *text, gboolean is_error)
{
  g_autofree char *head = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), NOTES_MAX));

  life_wrapping_set_text (self->notes_label,
                          *head != '\0' ? head : _ ("This file has no comments"));
  gtk_widget_set_css_classes (GTK_WIDGET (self->notes_label),
                              (const char *[]){ "caption",
                                                is_error        ? "error"
                                                : *head == '\0' ? "dim-label"
                                                                : NULL,
                                                NULL });
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->notes_pane), 0);
}

static void
show_loaded (gpointer owner, gpointer data, const GError *error)
{
  LifeBrowser *self = owner;
  Browsing *job = data;

  if (life_error_is_cancel (error))
    return;

  g_autofree char *text =
    error != NULL ? life_error_describe (error) : describe_pattern (job->snapshot->pattern);

  show_notes (self, text, error != NULL);
  if (error != NULL)
    return;

  self->is_updating = TRUE;
  g_signal_emit_by_name (self, "opened", job->snapshot);
  self->is_updating = FALSE;
}

static void
set_path (LifeBrowser *self, const char *path)
{
  g_free (self->path);
  self->path = g_strdup (path);
  g_signal_emit_by_name (self, "changed");
}

static void
load_selected (LifeBrowser *self)
{
  gpointer item = gtk_single_selection_get_selected_item (self->selection);

  if (item == NULL || self->is_updating)
    return;

  life_progress_abandon (&self->loading);
  self->loading =
    start_job (self, read_file, show_loaded, (Browsing){ .position = get_file_position (item) });
  life_notify_progress (GTK_WIDGET (self), _ ("Opening the pattern"), self->loading);
  set_path (self, life_collection_get (self->collection, get_file_position (item))->id);
}

static void
on_activated (LifeBrowser *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  g_signal_emit_by_name (self, "chosen");
}

/* Once another pattern has taken its place, a click on the file must bring it back. */
void
life_browser_mark (LifeBrowser *self, GFile *file, const char *source)
{
  if (self->is_updating || self->path == NULL)
    return;

  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
  set_path (self, NULL);
}

static void
show_status (LifeBrowser *self, const char *text)
{
  gtk_label_set_text (self->status_label, text);
  gtk_stack_set_visible_child_name (self->pages, "status");
}

/* A list that is asked to scroll before its rows are laid out stops short, and shows too few. */
static gboolean
scroll_to_present (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  LifeBrowser *self = data;
  guint present = gtk_single_selection_get_selected (self->selection);

  if (!gtk_widget_get_mapped (list) || self->frames_to_wait-- > 0)
    return G_SOURCE_CONTINUE;

  if (present != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", present);
  else
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list)), 0);
  self->scrolling = 0;
  return G_SOURCE_REMOVE;
}

static void
fill_list (LifeBrowser *self)
{
  g_autoptr (GPtrArray) positions = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint present = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; self->collection != NULL && i < self->keys->len; i++)
    if (life_search_matches (self->search, self->keys->pdata[i]))
      {
        if (g_strcmp0 (life_collection_get (self->collection, i)->id, self->path) == 0)
          present = positions->len;
        g_ptr_array_add (positions, g_strdup_printf ("%u", i));
      }

  self->is_updating = TRUE;
  gtk_string_list_splice (self->shown, 0, g_list_model_get_n_items (G_LIST_MODEL (self->shown)),
                          (const char *const *) positions->pdata);
  gtk_single_selection_set_selected (self->selection, present);
  self->is_updating = FALSE;

  if (positions->len > 0)
    {
      gtk_stack_set_visible_child_name (self->pages, "files");
      self->frames_to_wait = 1;
      if (self->scrolling == 0)
        self->scrolling = gtk_widget_add_tick_callback (GTK_WIDGET (self->file_list),
                                                        scroll_to_present, self, NULL);
    }
  else if (self->collection != NULL)
    show_status (self, _ ("No patterns found"));
}

static gboolean
list_files (gpointer data, LifeProgress *progress, GError **error)
{
  Browsing *job = data;

  job->collection = life_collection_list (job->place, progress, error);
  job->keys = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; job->collection != NULL && i < life_collection_get_size (job->collection); i++)
    g_ptr_array_add (job->keys, life_search_fold (life_collection_get (job->collection, i)->name));
  return job->collection != NULL;
}

static void
show_listed (gpointer owner, gpointer data, const GError *error)
{
  LifeBrowser *self = owner;
  Browsing *job = data;
  g_autofree char *text = error != NULL ? life_error_describe (error) : g_strdup ("");

  if (error != NULL)
    {
      show_status (self, text);
      return;
    }
  self->collection = g_steal_pointer (&job->collection);
  self->keys = g_steal_pointer (&job->keys);
  show_notes (self, self->path != NULL ? text : _ ("Click a file, and go on with the arrow keys"),
              FALSE);
  fill_list (self);
}

static void
stop_reading (LifeBrowser *self)
{
  life_progress_abandon (&self->listing);
  life_progress_abandon (&self->loading);
  life_row_reader_stop (self->row_reader);
}

void
life_browser_open (LifeBrowser *self, GFile *place, const char *path)
{
  g_autofree char *display_name = life_file_get_display_name (place);
  g_autofree char *name = life_abridge_name (display_name);
  g_autofree char *whole_name = g_file_get_parse_name (place);

  stop_reading (self);
  g_set_object (&self->place, place);
  g_clear_object (&self->collection);
  g_clear_pointer (&self->keys, g_ptr_array_unref);
  fill_list (self);
  set_path (self, path);

  gtk_label_set_text (self->place_label, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->place_label), whole_name);
  show_status (self, _ ("Looking for patterns…"));
  self->listing = start_job (self, list_files, show_listed, (Browsing){ g_object_ref (place) });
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

  self->search = life_search_fold (text);
  if (!g_str_equal (before, self->search))
    fill_list (self);
}

gboolean
life_browser_choose_first (LifeBrowser *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->shown)) == 0)
    return FALSE;

  gtk_single_selection_set_selected (self->selection, 0);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->file_list)));
  return TRUE;
}

/* Tab leaves the list after one row. The arrow keys move within it. */
static gboolean
life_browser_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (LIFE_BROWSER (widget)->file_list));

  if (row != NULL && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return (
      direction == GTK_DIR_TAB_BACKWARD
        ? gtk_widget_child_focus (
            gtk_widget_get_parent (GTK_WIDGET (LIFE_BROWSER (widget)->place_label)), direction)
        : gtk_widget_grab_focus (GTK_WIDGET (LIFE_BROWSER (widget)->notes_pane)));
  return GTK_WIDGET_CLASS (life_browser_parent_class)->focus (widget, direction);
}

static void
life_browser_dispose (GObject *object)
{
  LifeBrowser *self = LIFE_BROWSER (object);

  self->is_updating = TRUE;
  G_OBJECT_CLASS (life_browser_parent_class)->dispose (object);
  stop_reading (self);
}

static void
life_browser_finalize (GObject *object)
{
  LifeBrowser *self = LIFE_BROWSER (object);

  g_clear_object (&self->place);
  g_clear_object (&self->collection);
  g_clear_pointer (&self->keys, g_ptr_array_unref);
  g_object_unref (self->row_reader);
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
  widget_class->focus = life_browser_focus;

  g_signal_new ("changed", LIFE_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("opened", LIFE_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("chosen", LIFE_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("stamp", LIFE_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                LIFE_TYPE_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, pages);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, place_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, status_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, file_list);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, selection);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, shown);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, notes_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBrowser, notes_pane);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, load_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static gboolean
stamp_focused (GtkWidget *list, guint key, GdkModifierType modifiers)
{
  GtkWidget *item = gtk_widget_get_focus_child (list);

  if (item != NULL)
    life_browser_row_stamp (LIFE_BROWSER_ROW (gtk_widget_get_first_child (item)));
  return item != NULL;
}

const LifeKey life_browser_keys[] = {
  { N_ ("Folder") },
  { N_ ("Stamp a file, after reaching it with Ctrl and the arrow keys"), "<Control>Return",
    .func = stamp_focused },

  /* A row would take this for itself. */
  { NULL, "space", "win.play" },
  { NULL },
};

static void
life_browser_init (LifeBrowser *self)
{
  self->search = g_strdup ("");
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (
    life_keys_attach (life_browser_keys, GTK_WIDGET (self->file_list)), GTK_PHASE_CAPTURE);
  self->row_reader = life_row_reader_new (self->file_list);
}
