#include "engine/document/life-saver.h"

#include "engine/base/life-file-name.h"
#include "engine/base/life-file-replace.h"
#include "engine/base/life-file-tag.h"
#include "engine/base/life-file.h"
#include "engine/base/life-i18n.h"
#include "engine/base/life-job.h"
#include "engine/formats/life-pattern-io.h"

/* What has been settled about the save that is under way. */
typedef struct
{
  gboolean in_place;
  gboolean drops_extras;
  LifeBoard *board;
  char *dropped_tag; /* of a changed file that the user has agreed to replace */
} SavePlan;

struct _LifeSaver
{
  GObject parent_instance;

  LifeDocument *document;
  LifeQuestion question;
  SavePlan plan;
  gboolean unattended;
};

/* Writes a file, or with no pattern only looks at it. */
typedef struct
{
  LifeSaver *saver; /* which lives until its file is written */
  GFile *file;
  LifePattern *pattern; /* with the format to write */
  gboolean checks;      /* it is written only if it has expected_tag, or is gone */
  char *expected_tag;
  char *tag; /* that the file has afterwards */
  gboolean written;
} FileJob;

G_DEFINE_FINAL_TYPE (LifeSaver, life_saver, G_TYPE_OBJECT)

static const LifeSnapshot *
get_snapshot (LifeSaver *self)
{
  return life_document_get_snapshot (self->document);
}

static void
clear_plan (LifeSaver *self)
{
  life_board_assign (&self->plan.board, NULL);
  g_free (self->plan.dropped_tag);
  self->plan = (SavePlan){ 0 };
}

static void
end_request (LifeSaver *self)
{
  clear_plan (self);
  life_queue_release (life_document_get_queue (self->document));
}

static void
ask (LifeSaver *self, LifeQuestion question)
{
  if (self->unattended)
    {
      end_request (self);
      return;
    }
  self->question = question;
  g_signal_emit_by_name (self, "ask", question);
}

static gboolean
look_at_file (gpointer data, LifeProgress *progress, GError **error)
{
  FileJob *job = data;

  job->tag = life_snapshot_read_tag (job->file, progress, error);
  return job->tag != NULL;
}

static gboolean
has_changed (const FileJob *job)
{
  return !g_str_equal (job->tag, LIFE_FILE_TAG_NOTHING) &&
         g_strcmp0 (job->tag, job->expected_tag) != 0;
}

/* The text is made first, so that little time passes between the check and the write. */
static gboolean
write_file (gpointer data, LifeProgress *progress, GError **error)
{
  FileJob *job = data;

  if (!life_format_check_for_others (job->pattern->format, job->pattern->board, error))
    return FALSE;

  g_autoptr (GBytes) bytes = life_pattern_to_bytes (job->pattern, job->pattern->format,
                                                    job->pattern->was_compressed, progress, error);

  if (bytes == NULL || (job->checks && !look_at_file (job, progress, error)))
    return FALSE;
  if (job->checks && has_changed (job))
    return TRUE;

  LifeContent content = life_content_of_bytes (bytes);

  job->written = life_file_replace (job->file, &content, progress, error);
  g_free (job->tag);
  job->tag = life_file_tag_bytes (bytes);
  return job->written;
}

/* What a file has lacked all along is told only when it is named. */
static void
on_written (LifeSaver *self, const FileJob *job)
{
  const LifeFormat *format = job->pattern->format;

  life_document_note_written (self->document, job->pattern, job->file, job->tag);

  LifeParts lost = life_format_find_lost_parts (format, job->pattern);
  LifeParts typed = get_snapshot (self)->typed & lost;
  g_autofree char *setting = life_format_describe_loss (format, job->pattern->board);
  g_autofree char *lacks =
    life_format_describe_all (format, job->pattern->board, self->plan.in_place ? typed : lost);
  gboolean is_loss = setting != NULL || typed != 0;

  g_signal_emit_by_name (self, "saved", lacks, is_loss);
  end_request (self);
}

static void
fail (LifeSaver *self, GFile *file, const GError *error)
{
  if (!life_error_is_cancel (error))
    g_signal_emit_by_name (self, "failed", file, error);
  end_request (self);
}

static void
on_looked (LifeSaver *self, const FileJob *job)
{
  /* A file that cannot be read is not known to hold anything. */
  life_document_note_file_tag (self->document, job->tag != NULL ? job->tag : LIFE_FILE_TAG_NOTHING);
  end_request (self);
}

static void
on_found_changed (LifeSaver *self, const FileJob *job)
{
  g_free (self->plan.dropped_tag);
  self->plan.dropped_tag = g_strdup (job->tag);
  life_document_note_file_tag (self->document, job->tag);
  ask (self, LIFE_QUESTION_CHANGED);
}

static void
on_job_done (gpointer self, gpointer data, const GError *error)
{
  const FileJob *job = data;

  if (job->pattern == NULL)
    on_looked (self, job);
  else if (error != NULL)
    fail (self, job->file, error);
  else if (job->written)
    on_written (self, job);
  else
    on_found_changed (self, job);
}

static void
file_job_free (gpointer data)
{
  g_autofree FileJob *job = data;

  g_clear_pointer (&job->pattern, life_pattern_free);
  g_free (job->expected_tag);
  g_free (job->tag);
  g_object_unref (job->file);
  g_object_unref (job->saver);
}

static void
start_job (LifeSaver *self, LifeJobWork work, FileJob job, const char *label)
{
  job.saver = g_object_ref (self);
  g_object_ref (job.file);

  g_autoptr (LifeProgress) progress =
    life_job_start_writing (self, work, on_job_done, g_memdup2 (&job, sizeof job), file_job_free);

  g_signal_emit_by_name (self, "work-started", label, progress);
}

static LifePattern *
dup_planned_pattern (LifeSaver *self)
{
  LifePattern *pattern = life_document_dup_pattern (self->document);

  life_pattern_set_board (pattern, self->plan.board);
  return pattern;
}

static void
write_in_place (LifeSaver *self)
{
  const LifeSnapshot *snapshot = get_snapshot (self);
  const char *tag = self->plan.dropped_tag != NULL ? self->plan.dropped_tag : snapshot->file_tag;
  FileJob job = { .file = snapshot->file,
                  .pattern = dup_planned_pattern (self),
                  .checks = TRUE,
                  .expected_tag = g_strdup (tag) };

  start_job (self, write_file, job, _ ("Saving the pattern"));
}

static gboolean
is_generation_in_doubt (LifeSaver *self)
{
  const LifeSnapshot *snapshot = get_snapshot (self);
  guint64 shown = life_board_get_generation (snapshot->pattern->board);
  guint64 edited = life_board_get_generation (snapshot->start);

  return shown < edited || (shown > edited && life_document_has_unsaved_board (self->document)) ||
         (self->plan.in_place && shown != snapshot->file_generation);
}

/* Asks the next thing that the plan lacks, or else writes. */
static void
go_on_saving (LifeSaver *self)
{
  const LifeSnapshot *snapshot = get_snapshot (self);
  SavePlan *plan = &self->plan;

  if (plan->board == NULL && !is_generation_in_doubt (self))
    life_board_assign (&plan->board, snapshot->pattern->board);

  if (plan->in_place && snapshot->pattern->has_extras && !plan->drops_extras)
    ask (self, LIFE_QUESTION_EXTRAS);
  else if (plan->board == NULL)
    ask (self, LIFE_QUESTION_GENERATION);
  else if (plan->in_place)
    write_in_place (self);
  else
    ask (self, LIFE_QUESTION_FILE);
}

static void
begin_request (LifeSaver *self)
{
  LifeSimulation *simulation = life_document_get_simulation (self->document);

  life_queue_hold (life_document_get_queue (self->document));

  /* This stops a run, so that the board stays the one that a question is about. */
  life_simulation_arrive (simulation, life_simulation_get_board (simulation));
}

static void
save_now (gpointer owner, gpointer in_place)
{
  LifeSaver *self = owner;
  const LifeSnapshot *snapshot = get_snapshot (self);
  const LifeFormat *format = snapshot->pattern->format;

  begin_request (self);
  self->plan.in_place = GPOINTER_TO_INT (in_place) && snapshot->file != NULL && format != NULL &&
                        life_format_can_write (format);
  go_on_saving (self);
}

void
life_saver_save (LifeSaver *self)
{
  life_queue_add (life_document_get_queue (self->document), self, save_now, GINT_TO_POINTER (TRUE),
                  NULL);
}

void
life_saver_save_as (LifeSaver *self)
{
  life_queue_add (life_document_get_queue (self->document), self, save_now, GINT_TO_POINTER (FALSE),
                  NULL);
}

static void
check_now (gpointer owner, gpointer data)
{
  LifeSaver *self = owner;
  const LifeSnapshot *snapshot = get_snapshot (self);

  if (!snapshot->file_has_edits || snapshot->modified)
    return;

  begin_request (self);
  start_job (self, look_at_file, (FileJob){ .file = snapshot->file }, _ ("Checking the file"));
}

void
life_saver_check (LifeSaver *self)
{
  life_queue_add (life_document_get_queue (self->document), self, check_now, NULL, NULL);
}

gboolean
life_saver_takes (LifeSaver *self, LifeReply reply)
{
  const LifeSnapshot *snapshot = get_snapshot (self);
  LifeQuestion question = self->question;

  switch (reply)
    {
    case LIFE_REPLY_REPLACE:
      return question == LIFE_QUESTION_EXTRAS || question == LIFE_QUESTION_CHANGED;
    case LIFE_REPLY_SAVE_AS:
      return question != LIFE_QUESTION_NONE && self->plan.in_place;
    case LIFE_REPLY_KEEP_EDITED:
      return question == LIFE_QUESTION_GENERATION &&
             life_board_get_generation (snapshot->start) !=
               life_board_get_generation (snapshot->pattern->board);
    case LIFE_REPLY_KEEP_SHOWN:
      return question == LIFE_QUESTION_GENERATION;
    default:
      return question != LIFE_QUESTION_NONE;
    }
}

static void
extend_plan (LifeSaver *self, LifeQuestion question, LifeReply reply)
{
  const LifeSnapshot *snapshot = get_snapshot (self);

  if (reply == LIFE_REPLY_SAVE_AS)
    self->plan.in_place = FALSE;
  else if (question == LIFE_QUESTION_EXTRAS)
    self->plan.drops_extras = TRUE;
  else if (question == LIFE_QUESTION_GENERATION)
    life_board_assign (&self->plan.board, reply == LIFE_REPLY_KEEP_EDITED
                                            ? snapshot->start
                                            : snapshot->pattern->board);
}

void
life_saver_answer (LifeSaver *self, LifeReply reply)
{
  LifeQuestion question = self->question;

  if (!life_saver_takes (self, reply))
    return;

  self->question = LIFE_QUESTION_NONE;
  if (reply == LIFE_REPLY_CANCEL)
    end_request (self);
  else
    {
      extend_plan (self, question, reply);
      go_on_saving (self);
    }
}

static const LifeFormat *
get_usual_format (LifeSaver *self)
{
  return life_format_get_lossless (self->plan.board, LIFE_RLE_POPULATION_MAX);
}

void
life_saver_choose_file (LifeSaver *self, GFile *file)
{
  if (self->question != LIFE_QUESTION_FILE)
    return;

  g_autoptr (GError) error = NULL;
  g_autofree char *name = life_file_get_display_name (file);
  g_autoptr (LifePattern) pattern = dup_planned_pattern (self);

  self->question = LIFE_QUESTION_NONE;
  pattern->was_compressed = life_file_name_is_compressed (name);
  pattern->format = life_format_choose (name, get_usual_format (self), &error);
  if (pattern->format == NULL)
    fail (self, file, error);
  else
    start_job (self, write_file, (FileJob){ .file = file, .pattern = g_steal_pointer (&pattern) },
               _ ("Saving the pattern"));
}

char *
life_saver_suggest_name (LifeSaver *self)
{
  g_return_val_if_fail (self->question == LIFE_QUESTION_FILE, NULL);

  const char *title = life_document_get_title (self->document);
  g_autofree char *stem =
    get_snapshot (self)->file != NULL ? life_file_name_get_stem (title) : g_strdup (title);

  return g_strconcat (stem, ".", get_usual_format (self)->extensions[0], NULL);
}

void
life_saver_set_unattended (LifeSaver *self, gboolean unattended)
{
  self->unattended = unattended;
  if (unattended)
    life_saver_answer (self, LIFE_REPLY_CANCEL);
}

static void
life_saver_finalize (GObject *object)
{
  LifeSaver *self = LIFE_SAVER (object);

  clear_plan (self);
  g_object_unref (self->document);

  G_OBJECT_CLASS (life_saver_parent_class)->finalize (object);
}

static void
life_saver_class_init (LifeSaverClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_saver_finalize;

  g_signal_new ("ask", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("work-started", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, LIFE_TYPE_PROGRESS);
  g_signal_new ("saved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_BOOLEAN);
  g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_FILE,
                G_TYPE_ERROR);
}

static void
life_saver_init (LifeSaver *self)
{
}

LifeSaver *
life_saver_new (LifeDocument *document)
{
  LifeSaver *self = g_object_new (LIFE_TYPE_SAVER, NULL);

  self->document = g_object_ref (document);
  return self;
}
