#include "ui/practice/life-class-page.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-file-name.h"
#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "engine/practice/life-class.h"
#include "engine/practice/life-gathering.h"
#include "ui/common/life-chooser.h"
#include "ui/common/life-notify.h"
#include "ui/practice/life-class-export.h"
#include "ui/practice/life-class-table.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 100

typedef struct
{
  GFile *place;
  const LifeChallenge *challenge;
  GAsyncQueue *arrivals;
  GPtrArray *submissions;    /* the worker's, until it is done */
  GApplication *application; /* held, so that quitting waits for the job to clean up */
} ClassJob;

struct _LifeClassPage
{
  AdwBin parent_instance;

  GtkLabel *class_title;
  GtkLabel *class_summary;
  GtkDropDown *class_challenge;
  GtkButton *class_stop_button;
  GtkProgressBar *class_progress;
  GMenu *sort_menu;
  GtkStack *class_stack;
  GtkColumnView *class_table;
  GtkLabel *class_failure;
  GtkLabel *class_mistakes;

  GFile *place;
  const LifeChallenge *challenge;
  GListStore *rows;
  GPtrArray *submissions; /* in their order; NULL until the check has ended */
  LifeProgress *checking;
  GAsyncQueue *arrivals;
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (LifeClassPage, life_class_page, ADW_TYPE_BIN)

static guint opened_signal;

static void
job_free (gpointer data)
{
  g_autofree ClassJob *job = data;

  g_application_release (job->application);
  g_object_unref (job->place);
  g_async_queue_unref (job->arrivals);
  g_clear_pointer (&job->submissions, g_ptr_array_unref);
}

static void
pass_on (LifeSubmission *submission, gpointer arrivals)
{
  g_async_queue_push (arrivals, g_object_ref (submission));
}

static gboolean
check_class (gpointer data, LifeProgress *progress, GError **error)
{
  ClassJob *job = data;
  const char *paths[] = { g_file_peek_path (job->place), NULL };

  if (paths[0] == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("Copy it to this computer first"));
      return FALSE;
    }
  job->submissions = life_gather_submissions (paths, NULL, progress, error);
  return job->submissions != NULL &&
         life_class_check (job->submissions,
                           (LifeClassPlan){ job->challenge, .arrived = pass_on,
                                            .data = job->arrivals, .paths = paths },
                           progress, error);
}

static void
show_totals (LifeClassPage *self)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->rows)); i++)
    g_ptr_array_add (shown, g_list_model_get_item (G_LIST_MODEL (self->rows), i));

  g_autofree char *summary = life_class_word_summary (shown);
  g_autofree char *mistakes = life_class_word_mistakes (shown);

  gtk_label_set_text (self->class_summary, self->checking != NULL ? _ ("Checking…")
                                           : shown->len > 0       ? summary
                                                                  : "");
  gtk_label_set_text (self->class_mistakes, mistakes);
}

static void
show_state (LifeClassPage *self)
{
  gtk_button_set_label (self->class_stop_button,
                        self->checking != NULL ? _ ("Stop") : _ ("Check Again"));
  gtk_progress_bar_set_fraction (self->class_progress, 0);
  gtk_widget_set_child_visible (GTK_WIDGET (self->class_progress), self->checking != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.export-csv", self->submissions != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.export-feedback",
                                 self->submissions != NULL);
  show_totals (self);
}

static gboolean
take_arrivals (gpointer data)
{
  LifeClassPage *self = data;
  g_autoptr (GPtrArray) arrived = g_ptr_array_new_with_free_func (g_object_unref);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->class_table));
  gboolean is_at_top = gtk_adjustment_get_value (scroll) == 0;

  for (gpointer each; (each = g_async_queue_try_pop (self->arrivals)) != NULL;)
    g_ptr_array_add (arrived, each);
  gtk_progress_bar_set_fraction (self->class_progress, life_progress_get_fraction (self->checking));
  if (arrived->len == 0)
    return G_SOURCE_CONTINUE;

  g_list_store_splice (self->rows, g_list_model_get_n_items (G_LIST_MODEL (self->rows)), 0,
                       arrived->pdata, arrived->len);
  /* The list would follow its first row, when others are sorted in before that. */
  if (is_at_top)
    gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->class_table)),
                                "list.scroll-to-item", "u", 0);
  show_totals (self);
  return G_SOURCE_CONTINUE;
}

static void
drop_job (LifeClassPage *self)
{
  life_progress_abandon (&self->checking);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_clear_pointer (&self->arrivals, g_async_queue_unref);
}

static void
on_checked (gpointer owner, gpointer data, const GError *error)
{
  LifeClassPage *self = owner;
  ClassJob *job = data;

  take_arrivals (self);
  g_clear_object (&self->checking);
  drop_job (self);
  if (error == NULL || life_error_is_cancel (error))
    self->submissions = g_steal_pointer (&job->submissions);
  else
    {
      g_list_store_remove_all (self->rows);
      gtk_label_set_text (self->class_failure, error->message);
      gtk_stack_set_visible_child_name (self->class_stack, "failure");
    }
  show_state (self);
}

static void
start (LifeClassPage *self)
{
  ClassJob *job = g_new (ClassJob, 1);

  drop_job (self);
  g_clear_pointer (&self->submissions, g_ptr_array_unref);
  g_list_store_remove_all (self->rows);
  gtk_stack_set_visible_child_name (self->class_stack, "table");

  self->arrivals = g_async_queue_new_full (g_object_unref);
  *job =
    (ClassJob){ g_object_ref (self->place), self->challenge, g_async_queue_ref (self->arrivals),
                .application = g_application_get_default () };
  g_application_hold (job->application);
  self->checking = life_job_start (self, check_class, on_checked, job, job_free);
  self->poll_source = g_timeout_add (POLL_MILLISECONDS, take_arrivals, self);
  show_state (self);
}

void
life_class_page_check (LifeClassPage *self, GFile *folder_or_zip, const LifeChallenge *challenge)
{
  g_return_if_fail (LIFE_IS_CLASS_PAGE (self));
  g_return_if_fail (G_IS_FILE (folder_or_zip));

  g_autofree char *name = life_file_get_display_name (folder_or_zip);
  g_autofree char *brief = life_abridge_name (name);

  g_set_object (&self->place, folder_or_zip);
  self->challenge = challenge != NULL ? challenge : self->challenge;
  gtk_label_set_text (self->class_title, brief);
  gtk_drop_down_set_selected (self->class_challenge, self->challenge - life_challenges);
  start (self);
}

static void
on_challenge (LifeClassPage *self)
{
  const LifeChallenge *chosen =
    &life_challenges[gtk_drop_down_get_selected (self->class_challenge)];

  if (self->place != NULL && chosen != self->challenge)
    life_class_page_check (self, self->place, chosen);
}

static void
on_stop (LifeClassPage *self)
{
  if (self->checking != NULL)
    life_progress_cancel (self->checking);
  else if (self->place != NULL)
    start (self);
}

static void
on_activate (LifeClassPage *self, guint position)
{
  g_autoptr (LifeSubmission) submission =
    g_list_model_get_item (G_LIST_MODEL (gtk_column_view_get_model (self->class_table)), position);

  if (submission->source != NULL)
    g_signal_emit (self, opened_signal, 0, submission, self->challenge);
  else
    life_notify (GTK_WIDGET (self), submission->excuse);
}

/* The keyboard cannot reach the heads of the columns. */
static void
on_sort (GtkWidget *widget, const char *action, GVariant *number)
{
  GtkColumnView *table = LIFE_CLASS_PAGE (widget)->class_table;
  g_autoptr (GtkColumnViewColumn) column =
    g_list_model_get_item (gtk_column_view_get_columns (table), g_variant_get_int32 (number));

  gtk_column_view_sort_by_column (table, NULL, GTK_SORT_ASCENDING);
  gtk_column_view_sort_by_column (table, column, GTK_SORT_ASCENDING);
}

static void
on_csv_chosen (GtkWidget *widget, GFile *file)
{
  if (file != NULL && LIFE_CLASS_PAGE (widget)->submissions != NULL)
    life_class_export_csv (widget, LIFE_CLASS_PAGE (widget)->submissions, file);
}

static void
on_export_csv (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = life_file_get_display_name (LIFE_CLASS_PAGE (widget)->place);
  g_autofree char *stem = life_file_name_get_stem (name);
  g_autofree char *suggested = g_strconcat (stem, ".csv", NULL);

  life_chooser_save (widget, _ ("Export"), suggested, on_csv_chosen);
}

static void
on_folder_chosen (GtkWidget *widget, GFile *folder)
{
  if (folder != NULL && LIFE_CLASS_PAGE (widget)->submissions != NULL)
    life_class_export_feedback (widget, LIFE_CLASS_PAGE (widget)->submissions, folder);
}

static void
on_export_feedback (GtkWidget *widget, const char *action, GVariant *parameter)
{
  life_chooser_open_folder (widget, _ ("Export Feedback"), on_folder_chosen);
}

static void
life_class_page_dispose (GObject *object)
{
  LifeClassPage *self = LIFE_CLASS_PAGE (object);

  drop_job (self);
  g_clear_object (&self->place);
  g_clear_object (&self->rows);
  g_clear_pointer (&self->submissions, g_ptr_array_unref);

  G_OBJECT_CLASS (life_class_page_parent_class)->dispose (object);
}

static void
life_class_page_class_init (LifeClassPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_class_page_dispose;

  opened_signal = g_signal_new ("opened", LIFE_TYPE_CLASS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, LIFE_TYPE_SUBMISSION, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "class.sort", "i", on_sort);
  gtk_widget_class_install_action (widget_class, "class.export-csv", NULL, on_export_csv);
  gtk_widget_class_install_action (widget_class, "class.export-feedback", NULL, on_export_feedback);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-class-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, class_title);
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, class_summary);
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, class_challenge);
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, class_stop_button);
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, class_progress);
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, sort_menu);
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, class_stack);
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, class_table);
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, class_failure);
  gtk_widget_class_bind_template_child (widget_class, LifeClassPage, class_mistakes);
  gtk_widget_class_bind_template_callback (widget_class, on_challenge);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
life_class_page_init (LifeClassPage *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < LIFE_N_CHALLENGES; i++)
    gtk_string_list_append (titles, _ (life_challenges[i].title));
  gtk_drop_down_set_model (self->class_challenge, G_LIST_MODEL (titles));

  self->challenge = life_challenges;
  self->rows = g_list_store_new (LIFE_TYPE_SUBMISSION);
  life_class_table_fill (self->class_table, G_LIST_MODEL (self->rows), self->sort_menu);
  show_state (self);
}

GtkWidget *
life_class_page_new (void)
{
  return g_object_new (LIFE_TYPE_CLASS_PAGE, NULL);
}
