#include "ui/window/life-saving.h"

#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/formats/life-pattern-io.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/window/life-recent-files.h"

#include <glib/gi18n.h>

/* Past this, only a format that keeps the tree is quick to write and to read. */
#define LARGEST_POPULATION_FOR_RLE 50000000

struct _LifeSaving
{
  GObject parent_instance;

  LifeWindow *window; /* which owns this */
  LifeDocument *document;
  LifeProgress *job;
  gboolean closing;   /* once the save that is under way has succeeded */
  gboolean discarded; /* the user has given up the unsaved work */
};

G_DEFINE_FINAL_TYPE (LifeSaving, life_saving, G_TYPE_OBJECT)

typedef struct
{
  LifePattern *pattern; /* with the format to write */
  GFile *file;
  LifeRevision revision;
} SaveJob;

static void
save_job_free (gpointer data)
{
  SaveJob *job = data;

  life_pattern_free (job->pattern);
  g_object_unref (job->file);
  g_free (job);
}

static const LifeSnapshot *
get_snapshot (LifeSaving *self)
{
  return life_document_get_snapshot (self->document);
}

static gboolean
write_pattern (gpointer data, LifeProgress *progress, GError **error)
{
  SaveJob *job = data;

  return life_pattern_save (job->pattern, job->pattern->format, job->file, progress, error);
}

static void
on_pattern_written (gpointer owner, gpointer data, const GError *error)
{
  LifeSaving *self = owner;
  SaveJob *job = data;
  g_autofree char *name = life_file_get_display_name (job->file);
  g_autofree char *loss = life_format_describe_loss (job->pattern->format, job->pattern->board);
  g_autofree char *text = NULL;

  g_clear_object (&self->job);
  self->closing &= error == NULL && loss == NULL;
  if (error != NULL)
    {
      text = g_strdup_printf (_ ("Could Not Save “%s”"), name);
      life_dialog_show_error (GTK_WIDGET (self->window), text, error);
      return;
    }

  life_document_mark_saved (self->document, job->revision, job->pattern, job->file);
  life_recent_files_add (job->file);
  if (loss != NULL)
    {
      text =
        /* Translators: the placeholder is a sentence that says what the format has lost. */
        g_strdup_printf (_ ("%s\n\nThe board still counts as unsaved. RLE keeps all of it."), loss);
      life_dialog_tell (GTK_WIDGET (self->window), _ ("Only the Cells Were Saved"), text);
    }
  else if (self->closing)
    gtk_window_close (GTK_WINDOW (self->window));
  else
    {
      text = g_strdup_printf (_ ("Saved “%s”"), name);
      life_notify (GTK_WIDGET (self->window), text);
    }
}

static void
on_saving_finished (LifeSaving *self, LifeProgress *progress)
{
  /* Still set only if the user cancelled. */
  if (progress == self->job)
    {
      g_clear_object (&self->job);
      self->closing = FALSE;
    }
}

static void
save (LifeSaving *self, LifeBoard *board, const LifeFormat *format, GFile *file)
{
  SaveJob job = { life_document_dup_pattern (self->document), g_object_ref (file),
                  life_document_get_revision (self->document) };

  life_pattern_set_board (job.pattern, board);
  job.pattern->format = format;

  life_progress_abandon (&self->job);
  self->job = life_job_start (self, write_pattern, on_pattern_written, g_memdup2 (&job, sizeof job),
                              save_job_free);
  life_signal_follow (self->job, "finished", on_saving_finished, self);
  life_notify_progress (GTK_WIDGET (self->window), _ ("Saving the pattern"), self->job);
}

static const LifeFormat *
get_lossless_format (LifeBoard *board)
{
  return life_format_find (
    life_board_get_population (board) > LARGEST_POPULATION_FOR_RLE ? "macrocell" : "rle");
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  LifeSaving *self = life_window_get_saving (LIFE_WINDOW (widget));
  LifeBoard *board = get_snapshot (self)->pattern->board;

  if (file == NULL)
    {
      self->closing = FALSE;
      return;
    }

  g_autofree char *name = life_file_get_display_name (file);
  const LifeFormat *format = life_format_for_filename (name);

  save (self, board, format != NULL ? format : get_lossless_format (board), file);
}

static void
save_as (LifeSaving *self)
{
  const LifeSnapshot *snapshot = get_snapshot (self);
  g_autofree char *stem = life_snapshot_dup_title (snapshot);
  char *dot = snapshot->file != NULL ? strrchr (stem, '.') : NULL;

  if (dot != NULL && dot != stem)
    *dot = '\0';

  g_autofree char *name =
    g_strconcat (stem, ".", get_lossless_format (snapshot->pattern->board)->extensions[0], NULL);

  life_window_pause (self->window);
  life_dialog_save (GTK_WIDGET (self->window), _ ("Save the Pattern"), name, on_file_chosen);
}

static void
on_generation_answered (GtkWidget *widget, const char *response)
{
  LifeSaving *self = life_window_get_saving (LIFE_WINDOW (widget));
  const LifeSnapshot *snapshot = get_snapshot (self);

  if (g_str_equal (response, "cancel") || snapshot->file == NULL)
    self->closing = FALSE;
  else if (g_str_equal (response, "save-as"))
    save_as (self);
  else
    save (self, g_str_equal (response, "start") ? snapshot->start : snapshot->pattern->board,
          snapshot->pattern->format, snapshot->file);
}

static void
ask_which_generation (LifeSaving *self)
{
  const LifeSnapshot *snapshot = get_snapshot (self);
  g_autofree char *held = life_count_format (snapshot->file_generation);
  g_autofree char *shown = life_count_format (life_board_get_generation (snapshot->pattern->board));
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” holds generation %s, and the board is at generation %s."),
                     life_document_get_title (self->document), held, shown);
  g_autofree char *keep = g_strdup_printf (_ ("Save _Generation %s"), held);
  gboolean start_fits = life_board_get_generation (snapshot->start) == snapshot->file_generation;
  const LifeResponse answers[] = {
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), start_fits ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_SUGGESTED },
    { start_fits ? "start" : NULL, keep, ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  life_window_pause (self->window);
  life_dialog_ask (GTK_WIDGET (self->window), _ ("Replace the Pattern with Another Generation?"),
                   body, answers, on_generation_answered);
}

/* Not over a file that holds more than was read from it, or that we would write differently. */
static gboolean
can_save_in_place (const LifeSnapshot *snapshot)
{
  if (snapshot->file == NULL || snapshot->pattern->format == NULL)
    return FALSE;

  g_autofree char *name = life_file_get_display_name (snapshot->file);

  return life_format_can_write (snapshot->pattern->format) &&
         snapshot->pattern->notices->len == 0 && !g_str_has_suffix (name, ".gz");
}

static void
save_in_place (LifeSaving *self)
{
  const LifeSnapshot *snapshot = get_snapshot (self);

  if (!can_save_in_place (snapshot))
    save_as (self);
  else if (life_board_get_generation (snapshot->pattern->board) != snapshot->file_generation)
    ask_which_generation (self);
  else
    save (self, snapshot->pattern->board, snapshot->pattern->format, snapshot->file);
}

static void
on_close_answered (GtkWidget *widget, const char *response)
{
  LifeSaving *self = life_window_get_saving (LIFE_WINDOW (widget));

  self->closing = g_str_equal (response, "save");
  self->discarded = g_str_equal (response, "discard");
  if (self->closing)
    save_in_place (self);
  else if (self->discarded)
    gtk_window_close (GTK_WINDOW (self->window));
}

static void
ask_before_closing (LifeSaving *self)
{
  g_autoptr (GPtrArray) others = life_document_list_displaced (self->document);
  g_autoptr (GString) body = g_string_new (NULL);
  const LifeResponse answers[] = {
    { "discard", others->len > 0 ? _ ("_Discard All") : _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  g_string_printf (body, _ ("“%s” has unsaved changes. They are lost if you discard them."),
                   life_document_get_title (self->document));
  if (others->len > 0)
    {
      g_string_append (body, "\n\n");
      g_string_append_printf (
        body,
        ngettext ("%u board that you edited earlier in this window is unsaved too.",
                  "%u boards that you edited earlier in this window are unsaved too.", others->len),
        others->len);
    }
  life_window_pause (self->window);
  life_dialog_ask (GTK_WIDGET (self->window), _ ("Save Changes?"), body->str, answers,
                   on_close_answered);
}

/* Whether the window must stay, having asked the user about unsaved work. */
static gboolean
hold_close (LifeSaving *self)
{
  self->closing = self->job != NULL;
  if (self->closing)
    return TRUE;

  if (self->discarded || !(life_document_get_modified (self->document) ||
                           life_document_recall_displaced (self->document)))
    return FALSE;

  ask_before_closing (self);
  return TRUE;
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_in_place (self);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_as (self);
}

static void
life_saving_finalize (GObject *object)
{
  g_clear_object (&LIFE_SAVING (object)->job);

  G_OBJECT_CLASS (life_saving_parent_class)->finalize (object);
}

static void
life_saving_class_init (LifeSavingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_saving_finalize;
}

static void
life_saving_init (LifeSaving *self)
{
}

LifeSaving *
life_saving_new (LifeWindow *window)
{
  static const GActionEntry entries[] = { { "save", on_save }, { "save-as", on_save_as } };
  LifeSaving *self = g_object_new (LIFE_TYPE_SAVING, NULL);

  self->window = window;
  self->document = life_window_get_document (window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  life_signal_follow (window, "close-request", hold_close, self);
  return self;
}

gboolean
life_saving_is_discarded (LifeSaving *self)
{
  return self->discarded;
}
