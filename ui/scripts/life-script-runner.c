#include "ui/scripts/life-script-runner.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/scripts/life-output-dialog.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  LifeBoard *board;
  LifeScriptOutput output;
} ScriptJob;

struct _LifeScriptRunner
{
  GObject parent_instance;

  GtkWidget *widget; /* owns this */
  LifeTabs *tabs;
  GSimpleAction *stop_action;
  GSimpleAction *show_action;
  GSimpleAction *place_action;

  LifeProgress *job;
  LifeTab *tab; /* weak; that the script has read */
  char *name;   /* of the script whose output this is */
  LifeScriptOutput output;
};

G_DEFINE_FINAL_TYPE (LifeScriptRunner, life_script_runner, G_TYPE_OBJECT)

static GStrv script_environment;

void
life_script_runner_set_environment (const char *const *environment)
{
  g_strfreev (script_environment);
  script_environment = g_strdupv ((GStrv) environment);
}

static gboolean
run (gpointer data, LifeProgress *progress, GError **error)
{
  ScriptJob *job = data;

  return life_script_run (job->path, (const char *const *) script_environment, job->board,
                          &job->output, progress, error);
}

static void
job_free (gpointer data)
{
  g_autofree ScriptJob *job = data;

  g_free (job->path);
  life_board_unref (job->board);
  life_script_output_clear (&job->output);
}

static char *
dup_name (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return life_abridge_name (name);
}

static LifeEditor *
get_editor (LifeScriptRunner *self)
{
  return life_tab_get_editor (life_tabs_get_selected (self->tabs));
}

/* A ghost has its middle at the cursor. */
static void
aim_at (LifeScriptRunner *self, LifeBoard *board)
{
  LifeRect middle = life_rect_center (life_board_get_box (board), 1, 1);

  life_editor_move_cursor (get_editor (self), (LifePoint){ middle.x, middle.y });
}

static void
stamp (LifeScriptRunner *self, LifeBoard *board)
{
  aim_at (self, board);
  g_signal_emit_by_name (self, "stamp", board);
}

static void
place (LifeScriptRunner *self)
{
  stamp (self, self->output.pattern->board);
  aim_at (self, self->output.pattern->board);
  life_editor_place (get_editor (self), FALSE);
}

static void
open_in_tab (LifeScriptRunner *self)
{
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (self->output.pattern, NULL, NULL);

  snapshot->modified = TRUE;
  life_tabs_open (self->tabs, snapshot);
}

static void
show (LifeScriptRunner *self, const char *title, const LifeScriptOutput *output)
{
  GtkWindow *dialog = life_output_dialog_new (title, output);

  life_signal_follow (dialog, "stamp", stamp, self);
  life_signal_follow (dialog, "open", open_in_tab, self);
  life_dialog_present (dialog, GTK_WINDOW (gtk_widget_get_root (self->widget)));
}

static void
show_output (LifeScriptRunner *self)
{
  show (self, self->name, &self->output);
}

/* A traceback needs its columns. */
static void
show_failure (LifeScriptRunner *self, const char *title, const GError *error)
{
  if (strchr (error->message, '\n') != NULL)
    show (self, title, &(LifeScriptOutput){ error->message, NULL });
  else
    life_dialog_show_error (self->widget, title, error);
}

static void
update_actions (LifeScriptRunner *self)
{
  g_simple_action_set_enabled (self->stop_action, self->job != NULL);
  g_simple_action_set_enabled (self->show_action, self->job == NULL && self->output.text != NULL);
  g_simple_action_set_enabled (self->place_action,
                               self->job == NULL && self->output.pattern != NULL);
}

/* Whoever has gone on to something else meanwhile is not interrupted. */
static gboolean
is_awaited (LifeScriptRunner *self)
{
  LifeEditor *editor = get_editor (self);

  return gtk_widget_get_mapped (self->widget) && self->tab == life_tabs_get_selected (self->tabs) &&
         life_editor_get_ghost (editor) == NULL && !life_editor_has_stroke (editor);
}

static gboolean
keep_output (LifeScriptRunner *self, ScriptJob *job)
{
  if (job->output.text == NULL || job->output.text[strspn (job->output.text, " \n")] == '\0')
    return FALSE;

  life_script_output_clear (&self->output);
  self->output = job->output;
  job->output = (LifeScriptOutput){ 0 };
  g_free (self->name);
  self->name = dup_name (job->path);
  return TRUE;
}

static void
on_done (gpointer owner, gpointer job, const GError *error)
{
  LifeScriptRunner *self = owner;
  g_autofree char *name = dup_name (((ScriptJob *) job)->path);
  gboolean has_output = keep_output (self, job), is_stopped = life_error_is_cancel (error);
  g_autofree char *text = g_strdup_printf (is_stopped      ? _ ("“%s” was stopped")
                                           : error != NULL ? _ ("“%s” Has Failed")
                                           : has_output    ? _ ("“%s” has finished")
                                                           : _ ("“%s” has printed nothing"),
                                           name);

  g_clear_object (&self->job);
  update_actions (self);
  if (error != NULL && !is_stopped)
    show_failure (self, text, error);
  else if (!has_output || !gtk_widget_get_mapped (self->widget))
    life_notify (self->widget, text);
  else if (is_stopped || !is_awaited (self))
    life_notify_with_action (self->widget, text, _ ("_Show Output"), "win.show-script-output");
  else if (!life_script_output_is_pattern (&self->output))
    show_output (self);
  else
    {
      life_notify_with_action (self->widget, text, _ ("_Place at Its Position"),
                               "win.place-script-output");
      stamp (self, self->output.pattern->board);
    }
}

static LifeBoard *
dup_input (LifeEditor *editor)
{
  if (life_rect_is_empty (life_editor_get_selection (editor)))
    return life_board_ref (life_editor_get_board (editor));

  g_autoptr (LifeBoard) cells = life_editor_dup_selected (editor);
  LifeRect area = life_editor_locate_selected (editor);
  g_autoptr (LifeBoard) placed = life_board_translate (cells, area.x, area.y);

  return life_board_with_generation (placed,
                                     life_board_get_generation (life_editor_get_board (editor)));
}

static void
start_now (gpointer runner, gpointer path)
{
  LifeScriptRunner *self = runner;
  g_autofree char *name = dup_name (path);
  g_autofree char *text = g_strdup_printf (_ ("Running “%s”"), name);

  if (self->job != NULL || self->tab == NULL)
    return;

  ScriptJob job = { g_strdup (path), dup_input (life_tab_get_editor (self->tab)) };

  self->job = life_job_start (self, run, on_done, g_memdup2 (&job, sizeof job), job_free);
  update_actions (self);
  life_notify_long_work (self->widget, text, self->job);
}

void
life_script_runner_start (LifeScriptRunner *self, const char *path)
{
  if (self->job != NULL)
    {
      life_notify_with_action (self->widget, _ ("Another script is still running"),
                               _ ("_Stop Script"), "win.stop-script");
      return;
    }

  g_set_weak_pointer (&self->tab, life_tabs_get_selected (self->tabs));
  life_queue_add (life_simulation_get_queue (life_tab_get_simulation (self->tab)), self, start_now,
                  g_strdup (path), g_free);
}

static void
stop (LifeScriptRunner *self)
{
  life_progress_cancel (self->job);
}

static void
life_script_runner_finalize (GObject *object)
{
  LifeScriptRunner *self = LIFE_SCRIPT_RUNNER (object);

  life_progress_abandon (&self->job);
  g_clear_weak_pointer (&self->tab);
  g_object_unref (self->tabs);
  life_script_output_clear (&self->output);
  g_free (self->name);

  G_OBJECT_CLASS (life_script_runner_parent_class)->finalize (object);
}

static void
life_script_runner_class_init (LifeScriptRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_script_runner_finalize;

  g_signal_new ("stamp", LIFE_TYPE_SCRIPT_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, LIFE_TYPE_BOARD);
}

static void
life_script_runner_init (LifeScriptRunner *self)
{
}

LifeScriptRunner *
life_script_runner_new (GtkWidget *widget, LifeTabs *tabs, GActionMap *actions)
{
  LifeScriptRunner *self = g_object_new (LIFE_TYPE_SCRIPT_RUNNER, NULL);

  self->widget = widget;
  self->tabs = g_object_ref (tabs);
  self->stop_action = life_action_add (actions, "stop-script", NULL, stop, self);
  self->show_action = life_action_add (actions, "show-script-output", NULL, show_output, self);
  self->place_action = life_action_add (actions, "place-script-output", NULL, place, self);
  update_actions (self);
  return self;
}
