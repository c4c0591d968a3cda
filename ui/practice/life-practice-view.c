#include "ui/practice/life-practice-view.h"

#include "engine/base/life-file-replace.h"
#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/practice/life-check.h"
#include "engine/walkthrough/life-listing.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-chooser.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/common/life-widget-style.h"
#include "ui/practice/life-code-editor.h"
#include "ui/practice/life-replay-card.h"
#include "ui/practice/life-verdict-card.h"

#include <glib/gi18n.h>

struct _LifePracticeView
{
  AdwBin parent_instance;

  GtkDropDown *practice_language;
  GtkButton *run_button;
  LifeCodeEditor *editor;
  LifeVerdictCard *verdict_card;
  LifeReplayCard *replay_card;

  GSimpleActionGroup *actions;
  LifeProgress *checking;
  guint fault_line;    /* of the last run, or 0 */
  char *saved_name;    /* of the last copy of this code, or NULL */
  gboolean is_trusted; /* the user has agreed to run this draft or file without a sandbox */
};

enum
{
  PROP_LANGUAGE = 1,
};

static guint show_lesson_signal;

static void view_init (LifeViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LifePracticeView,
                               life_practice_view,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (LIFE_TYPE_VIEW, view_init))

/* A solution as it was when a job on it began. */
typedef struct
{
  const LifeToolchain *toolchain;
  char *source;
  gboolean is_unconfined;
  GFile *file; /* to save it to */
  LifeVerdict *verdict;
  GApplication *application; /* held, so that quitting waits for the job to clean up */
} SolutionJob;

static SolutionJob *
solution_job_new (LifePracticeView *self)
{
  SolutionJob *job = g_new (SolutionJob, 1);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  *job = (SolutionJob){ life_code_editor_get_toolchain (self->editor),
                        life_code_editor_dup_text (self->editor), self->is_trusted,
                        .application =
                          g_object_ref (G_APPLICATION (gtk_window_get_application (window))) };
  g_application_hold (job->application);
  return job;
}

static void
solution_job_free (gpointer data)
{
  g_autofree SolutionJob *job = data;

  g_free (job->source);
  g_clear_object (&job->file);
  g_clear_pointer (&job->verdict, life_verdict_free);
  g_application_release (job->application);
  g_object_unref (job->application);
}

static void
forget_replay (LifePracticeView *self)
{
  life_replay_card_clear (self->replay_card);
  life_code_editor_light (self->editor, 0, FALSE);
}

static void
on_edited (LifePracticeView *self)
{
  forget_replay (self);
  life_verdict_card_outdate (self->verdict_card);
}

/* Takes checking, which may be NULL. */
static void
set_checking (LifePracticeView *self, LifeProgress *checking)
{
  life_progress_abandon (&self->checking);
  self->checking = checking;
  gtk_button_set_label (self->run_button, checking != NULL ? _ ("Stop") : _ ("Run Tests"));
  life_widget_set_css_class (self->run_button, "suggested-action", checking == NULL);
}

static gboolean
check (gpointer data, LifeProgress *progress, GError **error)
{
  SolutionJob *job = data;

  job->verdict = life_check_solution (
    &(LifeSolution){ job->toolchain, job->source, .is_unconfined = job->is_unconfined }, progress,
    error);
  return job->verdict != NULL;
}

static void run (LifePracticeView *self);

static void
on_trust_answered (GtkWidget *widget, const char *response)
{
  LifePracticeView *self = LIFE_PRACTICE_VIEW (widget);

  self->is_trusted = g_str_equal (response, "run");
  if (self->is_trusted)
    run (self);
}

static void
ask_for_trust (LifePracticeView *self)
{
  life_dialog_ask (
    GTK_WIDGET (self), _ ("Run Without a Sandbox?"),
    _ ("This system cannot confine the solution. It could then read, change and send any of your "
       "files, so run it only if you trust it."),
    (const LifeResponse[]){ { "run", _ ("_Run Anyway"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } },
    on_trust_answered);
}

static void
on_checked (gpointer owner, gpointer data, const GError *error)
{
  LifePracticeView *self = owner;
  SolutionJob *job = data;
  g_autofree char *source = life_code_editor_dup_text (self->editor);

  g_clear_object (&self->checking);
  set_checking (self, NULL);
  if (error != NULL)
    {
      life_verdict_card_tell (self->verdict_card, _ ("It could not be run."), error->message);
      if (error->domain == LIFE_SANDBOX_ERROR)
        ask_for_trust (self);
      return;
    }

  const LifeTrial *trial = job->verdict->trial;

  /* The lines of a text that has been edited meanwhile may have moved. */
  if (g_str_equal (source, job->source))
    {
      self->fault_line = trial->line;
      life_code_editor_light (self->editor, trial->line, TRUE);
      if (job->toolchain == life_toolchain_find ("python") && trial->board != NULL &&
          trial->kind != LIFE_TRIAL_HUNG)
        life_replay_card_start (self->replay_card, source, job->is_unconfined, trial->board);
    }
  life_verdict_card_show (self->verdict_card, g_steal_pointer (&job->verdict));
  if (!g_str_equal (source, job->source))
    life_verdict_card_outdate (self->verdict_card);
}

static void
run (LifePracticeView *self)
{
  forget_replay (self);
  life_verdict_card_tell (self->verdict_card, _ ("Running the tests…"), "");
  set_checking (
    self, life_job_start (self, check, on_checked, solution_job_new (self), solution_job_free));
}

static void
run_or_stop (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LifePracticeView *self = LIFE_PRACTICE_VIEW (widget);

  if (self->checking == NULL)
    {
      run (self);
      return;
    }
  set_checking (self, NULL);
  life_verdict_card_tell (self->verdict_card, _ ("The tests were stopped."), "");
}

static void
on_line_changed (LifePracticeView *self, guint line)
{
  life_code_editor_light (self->editor, line != 0 ? line : self->fault_line, line == 0);
}

static void
on_show_lesson (LifePracticeView *self, const char *id, gpointer verdict)
{
  g_signal_emit (self, show_lesson_signal, 0, id, verdict);
}

static void
on_switched (LifePracticeView *self)
{
  const LifeLanguage *language =
    life_language_find (life_toolchain_get_id (life_code_editor_get_toolchain (self->editor)));

  set_checking (self, NULL);
  on_edited (self);
  self->is_trusted = FALSE;
  g_clear_pointer (&self->saved_name, g_free);
  life_verdict_card_tell (
    self->verdict_card, _ ("Write or paste a solution, and run the tests."),
    _ ("Life tries it on small, odd and large boards, and names its mistake. It runs only when "
       "you ask, in a sandbox that keeps it from your files and the network."));
  gtk_drop_down_set_selected (self->practice_language, language - life_languages ());
  g_object_notify (G_OBJECT (self), "language");
}

static void
choose_language (LifePracticeView *self, const char *id)
{
  const LifeToolchain *toolchain = id != NULL ? life_toolchain_find (id) : NULL;

  if (toolchain != NULL && toolchain != life_code_editor_get_toolchain (self->editor))
    life_code_editor_show_draft (self->editor, toolchain);
}

static void
on_language_chosen (LifePracticeView *self)
{
  choose_language (self,
                   life_languages ()[gtk_drop_down_get_selected (self->practice_language)].id);
}

static void
on_file_to_open (GtkWidget *widget, GFile *file)
{
  if (file != NULL)
    life_code_editor_open (LIFE_PRACTICE_VIEW (widget)->editor, file);
}

static void
open_solution (LifePracticeView *self)
{
  life_chooser_open_any (GTK_WIDGET (self), _ ("Open a Solution"), on_file_to_open);
}

static gboolean
save (gpointer data, LifeProgress *progress, GError **error)
{
  SolutionJob *job = data;

  return life_file_replace (job->file, &(LifeContent){ life_write_text, job->source }, progress,
                            error);
}

static void
on_saved (gpointer owner, gpointer data, const GError *error)
{
  if (error != NULL)
    life_dialog_show_error (owner, _ ("The Solution Could Not Be Saved"), error);
  else
    life_notify (owner, _ ("A copy of the solution was saved"));
}

static void
on_file_to_save (GtkWidget *widget, GFile *file)
{
  if (file == NULL)
    return;

  LifePracticeView *self = LIFE_PRACTICE_VIEW (widget);
  SolutionJob *job = solution_job_new (self);

  g_free (self->saved_name);
  self->saved_name = life_file_get_display_name (file);
  job->file = g_object_ref (file);
  g_object_unref (life_job_start_writing (widget, save, on_saved, job, solution_job_free));
}

static void
save_solution (LifePracticeView *self)
{
  g_autofree char *name = life_toolchain_name_file (life_code_editor_get_toolchain (self->editor));

  life_chooser_save (GTK_WIDGET (self), _ ("Save the Solution"),
                     self->saved_name != NULL ? self->saved_name : name, on_file_to_save);
}

static void
add_actions (LifePracticeView *self)
{
  self->actions = g_simple_action_group_new ();
  life_action_add (self->actions, "open", NULL, open_solution, self);
  life_action_add (self->actions, "save", NULL, save_solution, self);
  life_action_add (self->actions, "save-as", NULL, save_solution, self);
}

static LifeViewParts
view_get_parts (LifeView *view)
{
  LifePracticeView *self = LIFE_PRACTICE_VIEW (view);

  return (LifeViewParts){ .actions = self->actions, .toast_area = GTK_WIDGET (self->editor) };
}

static void
view_bind_settings (LifeView *view, GSettings *settings)
{
  life_preference_bind (settings, "practice-language", view, "language");
}

static void
view_init (LifeViewInterface *iface)
{
  iface->get_parts = view_get_parts;
  iface->bind_settings = view_bind_settings;
}

/* For a key that GTK handles, and that is only to be listed. */
static gboolean
pass_key (GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  return FALSE;
}

const LifeKey life_practice_view_keys[] = {
  { N_ ("Practice") },
  { N_ ("Run the tests, or stop them"), "<Control>Return | <Control>KP_Enter F5", "practice.run" },
  { N_ ("Leave the editor"), "<Control>Tab", .func = pass_key },
  { NULL },
};

static gboolean
life_practice_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LIFE_PRACTICE_VIEW (widget)->editor));
}

static void
life_practice_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, life_toolchain_get_id (life_code_editor_get_toolchain (
                               LIFE_PRACTICE_VIEW (object)->editor)));
}

static void
life_practice_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  choose_language (LIFE_PRACTICE_VIEW (object), g_value_get_string (value));
}

static void
life_practice_view_dispose (GObject *object)
{
  life_progress_abandon (&LIFE_PRACTICE_VIEW (object)->checking);
  g_clear_pointer (&LIFE_PRACTICE_VIEW (object)->saved_name, g_free);
  g_clear_object (&LIFE_PRACTICE_VIEW (object)->actions);

  G_OBJECT_CLASS (life_practice_view_parent_class)->dispose (object);
}

static void
life_practice_view_class_init (LifePracticeViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = life_practice_view_get_property;
  object_class->set_property = life_practice_view_set_property;
  object_class->dispose = life_practice_view_dispose;
  widget_class->grab_focus = life_practice_view_grab_focus;

  g_object_class_install_property (
    object_class, PROP_LANGUAGE,
    g_param_spec_string ("language", NULL, NULL, NULL,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  show_lesson_signal =
    g_signal_new ("show-lesson", LIFE_TYPE_PRACTICE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "practice.run", NULL, run_or_stop);

  g_type_ensure (LIFE_TYPE_CODE_EDITOR);
  g_type_ensure (LIFE_TYPE_REPLAY_CARD);
  g_type_ensure (LIFE_TYPE_VERDICT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-practice-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePracticeView, practice_language);
  gtk_widget_class_bind_template_child (widget_class, LifePracticeView, run_button);
  gtk_widget_class_bind_template_child (widget_class, LifePracticeView, editor);
  gtk_widget_class_bind_template_child (widget_class, LifePracticeView, verdict_card);
  gtk_widget_class_bind_template_child (widget_class, LifePracticeView, replay_card);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_line_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
  gtk_widget_class_bind_template_callback (widget_class, run);
}

static void
life_practice_view_init (LifePracticeView *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const LifeLanguage *language = life_languages (); language->id != NULL; language++)
    gtk_string_list_append (labels, language->label);
  gtk_drop_down_set_model (self->practice_language, G_LIST_MODEL (labels));
  life_signal_follow (self->practice_language, "notify::selected", on_language_chosen, self);
  life_signal_follow (self->verdict_card, "show-lesson", on_show_lesson, self);
  on_language_chosen (self);
  add_actions (self);

  /* Before the editor, which would take Enter with any modifier. */
  gtk_event_controller_set_propagation_phase (
    life_keys_attach (life_practice_view_keys, GTK_WIDGET (self)), GTK_PHASE_CAPTURE);
}
