#include "ui/search/life-soup-page.h"

#include "engine/analysis/life-apgcode.h"
#include "engine/base/life-abridge.h"
#include "engine/base/life-file-replace.h"
#include "engine/base/life-signal.h"
#include "engine/session/life-soup-session.h"
#include "ui/common/life-chooser.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-style.h"
#include "ui/files/life-writing.h"
#include "ui/search/life-result-list.h"
#include "ui/search/life-soup-form.h"
#include "ui/search/life-soup-opener.h"

#include <glib/gi18n.h>

#define TEXT_LENGTH_MAX 200

struct _LifeSoupPage
{
  AdwBin parent_instance;

  GtkStack *stages;
  LifeSoupForm *form;
  GtkWidget *tally_stage;
  GtkLabel *trouble;
  GtkLabel *count_label;
  GtkLabel *rate_label;
  GtkLabel *soups_label;
  GtkButton *pause_button;
  GtkToggleButton *soups_button;
  LifeResultList *list;
  GtkWidget *origin_button;

  LifeSoupSession *session;
  LifeSoupReport *report; /* that is on show, or NULL */
  LifeSoupOpener *opener;
};

G_DEFINE_FINAL_TYPE (LifeSoupPage, life_soup_page, ADW_TYPE_BIN)

/* A result's key is an object's code, or a soup's number. */
static gboolean
is_object (const char *key)
{
  return key != NULL && !g_ascii_isdigit (*key);
}

static guint64
get_soup (LifeSoupPage *self, const char *key)
{
  const LifeTallyRow *row = g_hash_table_lookup (self->report->tally->rows, key);

  return row != NULL ? row->soup : g_ascii_strtoull (key, NULL, 10);
}

static LifeBoard *
dup_picture (gpointer page, const char *key)
{
  LifeSoupPage *self = page;

  return is_object (key) ? life_apgcode_to_board (key, self->report->soups.rule)
                         : life_soups_dup_board (&self->report->soups, get_soup (self, key));
}

static void
add_results (GArray *results, const GArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const LifeSoupFinding *finding = &g_array_index (findings, LifeSoupFinding, i);
      g_autofree char *soup = life_count_to_string (finding->soup);
      g_autofree char *count = life_count_format (finding->count);
      g_autofree char *title = life_soup_finding_describe (finding);

      life_results_add (
        results, (LifeResult){ g_strdup (finding->code != NULL ? finding->code : soup),
                               life_abridge (title, TEXT_LENGTH_MAX, 1),
                               finding->code != NULL
                                 /* Translators: how many were found, and the number of a soup. */
                                 ? g_strdup_printf (_ ("%s × · first in soup %s"), count, soup)
                                 : g_strdup_printf (_ ("Soup %s"), soup) });
    }
}

static GArray *
list_results (LifeSoupPage *self)
{
  GArray *results = life_results_new ();

  if (self->report != NULL && gtk_toggle_button_get_active (self->soups_button))
    {
      add_results (results, self->report->findings.odd);
      add_results (results, self->report->findings.longest);
    }
  else if (self->report != NULL)
    add_results (results, self->report->findings.objects);
  return results;
}

static void
replace_results (LifeSoupPage *self)
{
  g_autoptr (GArray) results = list_results (self);

  life_result_list_replace (self->list, results);
  gtk_widget_set_sensitive (self->origin_button, FALSE);
}

static void
show_card (LifeSoupPage *self)
{
  const LifeSoups *soups = &self->report->soups;
  gboolean is_running = life_soup_session_is_running (self->session);
  g_autofree char *count = life_findings_describe_count (self->report->tally);
  g_autofree char *number = life_count_format ((LifeCount) (self->report->rate + 0.5));
  g_autofree char *rate = g_strdup_printf (_ ("%s a second"), number);
  g_autofree char *odd = life_findings_describe_odd (self->report->tally);
  g_autofree char *state = g_strjoin (" · ", is_running ? rate : _ ("Paused"), odd, NULL);
  g_autofree char *rule = life_rule_to_string (soups->rule);
  g_autofree char *seed = life_abridge (soups->seed, TEXT_LENGTH_MAX, 1);
  g_autofree char *which = g_strjoin (" · ", rule, soups->symmetry->id, seed, NULL);

  gtk_label_set_text (self->count_label, count);
  gtk_label_set_text (self->rate_label, state);
  life_label_update (self->soups_label, which);
  gtk_button_set_label (self->pause_button, is_running ? _ ("Pause") : _ ("Resume"));
}

static void
show_trouble (LifeSoupPage *self)
{
  g_autofree char *text = g_strdup (life_soup_session_get_trouble (self->session));

  if (text == NULL && self->report != NULL && life_tally_is_explosive (self->report->tally))
    text = life_findings_describe_explosive (self->report->tally, self->report->soups.rule);
  gtk_label_set_text (self->trouble, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), text != NULL);
}

static void
show_session (LifeSoupPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (LifeSoupReport) earlier = g_steal_pointer (&self->report);
  LifeSoupReport *report = life_soup_session_get_report (self->session);

  self->report = report != NULL ? life_soup_report_ref (report) : NULL;
  if (report == NULL || earlier == NULL || !life_soups_equal (&report->soups, &earlier->soups))
    replace_results (self);
  else if (report != earlier)
    {
      g_autoptr (GArray) results = list_results (self);

      life_result_list_update (self->list, results);
    }
  if (report != NULL)
    show_card (self);
  show_trouble (self);
  gtk_stack_set_visible_child (self->stages,
                               report != NULL ? self->tally_stage : GTK_WIDGET (self->form));
}

static void
toggle_running (LifeSoupPage *self)
{
  life_soup_session_set_running (self->session, !life_soup_session_is_running (self->session));
}

static void
open_chosen (LifeSoupPage *self)
{
  const char *key = life_result_list_get_chosen (self->list);

  gtk_widget_set_sensitive (self->origin_button, is_object (key));
  life_soup_opener_open (self->opener, &self->report->soups, get_soup (self, key), NULL);
}

static void
show_origin (LifeSoupPage *self)
{
  const char *key = life_result_list_get_chosen (self->list);

  life_soup_opener_open (self->opener, &self->report->soups, get_soup (self, key), key);
}

static gboolean
write_csv (GFile *file, gpointer data, LifeProgress *progress, GError **error)
{
  const LifeSoupReport *report = data;
  g_autofree char *csv = life_findings_to_csv (report->tally, &report->soups);

  return life_file_replace (file, &(LifeContent){ life_write_text, csv }, progress, error);
}

static void
export_to (GtkWidget *widget, GFile *file)
{
  LifeSoupReport *report = LIFE_SOUP_PAGE (widget)->report;

  if (file != NULL && report != NULL)
    life_writing_start (widget, file, write_csv, life_soup_report_ref (report),
                        (GDestroyNotify) life_soup_report_unref);
}

static void export(GtkWidget *widget)
{
  /* Translators: the name of a file. */
  life_chooser_save (widget, _ ("Export the Tally"), _ ("soups.csv"), export_to);
}

static void
on_answered (GtkWidget *widget, const char *response)
{
  if (g_str_equal (response, "discard"))
    life_soup_session_discard (LIFE_SOUP_PAGE (widget)->session);
  else if (g_str_equal (response, "export"))
    export(widget);
}

static void
start_anew (LifeSoupPage *self)
{
  const LifeResponse answers[] = { { "export", _ ("_Export…") },
                                   { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                   { NULL } };

  life_dialog_ask (GTK_WIDGET (self), _ ("Discard This Search?"),
                   _ ("Life keeps one search at a time. Its tally can be exported first."), answers,
                   on_answered);
}

static void
life_soup_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (life_soup_page_parent_class)->map (widget);
  show_session (LIFE_SOUP_PAGE (widget));
}

static void
life_soup_page_finalize (GObject *object)
{
  LifeSoupPage *self = LIFE_SOUP_PAGE (object);

  g_clear_pointer (&self->report, life_soup_report_unref);
  g_object_unref (self->opener);
  g_object_unref (self->session);

  G_OBJECT_CLASS (life_soup_page_parent_class)->finalize (object);
}

static void
life_soup_page_class_init (LifeSoupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_soup_page_finalize;
  widget_class->map = life_soup_page_map;

  g_type_ensure (LIFE_TYPE_RESULT_LIST);
  g_type_ensure (LIFE_TYPE_SOUP_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-soup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, stages);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, form);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, tally_stage);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, count_label);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, rate_label);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, soups_label);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, soups_button);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, list);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupPage, origin_button);
  gtk_widget_class_bind_template_callback (widget_class, export);
  gtk_widget_class_bind_template_callback (widget_class, open_chosen);
  gtk_widget_class_bind_template_callback (widget_class, replace_results);
  gtk_widget_class_bind_template_callback (widget_class, show_origin);
  gtk_widget_class_bind_template_callback (widget_class, start_anew);
  gtk_widget_class_bind_template_callback (widget_class, toggle_running);
}

static void
life_soup_page_init (LifeSoupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_result_list_set_up (self->list, _ ("Results"), dup_picture, self);
  self->session = g_object_ref (life_soup_session_get_default ());
  life_signal_follow (self->session, "changed", show_session, self);
}

LifeSoupPage *
life_soup_page_new (LifeTabs *tabs)
{
  LifeSoupPage *self = g_object_new (LIFE_TYPE_SOUP_PAGE, NULL);

  self->opener = life_soup_opener_new (tabs);
  return self;
}

void
life_soup_page_set_canvas (LifeSoupPage *self, LifeCanvas *canvas)
{
  life_soup_form_set_editor (self->form, life_canvas_get_editor (canvas));
  life_soup_opener_set_canvas (self->opener, canvas);
}
