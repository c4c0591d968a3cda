#include "ui/practice/life-solution-files.h"

#include "engine/base/life-file-replace.h"
#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-chooser.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/practice/life-solution-job.h"

#include <glib/gi18n.h>

/* Of the last copy of the code on show. */
#define SAVED_NAME_KEY "life-saved-name"

static void
on_file_to_open (GtkWidget *editor, GFile *file)
{
  if (file != NULL)
    life_code_editor_open (LIFE_CODE_EDITOR (editor), file);
}

static void
open_solution (GtkWidget *editor)
{
  life_chooser_open_any (editor, _ ("Open a Solution"), on_file_to_open);
}

static gboolean
save (gpointer data, LifeProgress *progress, GError **error)
{
  LifeSolutionJob *job = data;

  return life_file_replace (
    job->file, &(LifeContent){ life_write_text, (char *) job->solution.source }, progress, error);
}

static void
on_saved (gpointer editor, gpointer data, const GError *error)
{
  if (error != NULL)
    life_dialog_show_error (editor, _ ("The Solution Could Not Be Saved"), error);
  else
    life_notify (editor, _ ("A copy of the solution was saved"));
}

static void
on_file_to_save (GtkWidget *editor, GFile *file)
{
  if (file == NULL)
    return;

  g_autofree char *source = life_code_editor_dup_text (LIFE_CODE_EDITOR (editor));
  LifeSolutionJob *job = life_solution_job_new (&(LifeSolution){ .source = source });

  g_object_set_data_full (G_OBJECT (editor), SAVED_NAME_KEY, life_file_get_display_name (file),
                          g_free);
  job->file = g_object_ref (file);
  g_object_unref (life_job_start_writing (editor, save, on_saved, job, life_solution_job_free));
}

static void
save_solution (LifeCodeEditor *editor)
{
  const char *saved_name = g_object_get_data (G_OBJECT (editor), SAVED_NAME_KEY);
  g_autofree char *name = life_toolchain_name_file (life_code_editor_get_draft (editor).toolchain);

  life_chooser_save (GTK_WIDGET (editor), _ ("Save the Solution"),
                     saved_name != NULL ? saved_name : name, on_file_to_save);
}

static void
forget_name (GObject *editor)
{
  g_object_set_data (editor, SAVED_NAME_KEY, NULL);
}

void
life_solution_files_add_actions (GActionMap *actions, LifeCodeEditor *editor)
{
  life_action_add (actions, "open", NULL, open_solution, editor);
  life_action_add (actions, "save", NULL, save_solution, editor);
  life_action_add (actions, "save-as", NULL, save_solution, editor);
  g_signal_connect (editor, "switched", G_CALLBACK (forget_name), NULL);
}
