#include "ui/practice/life-trial-card.h"

#include "engine/base/life-job.h"
#include "ui/common/life-notify.h"
#include "ui/common/life-widget-style.h"
#include "ui/common/life-wrapping.h"
#include "ui/practice/life-replay-box.h"
#include "ui/practice/life-solution-job.h"
#include "ui/practice/life-values-picture.h"

#include <glib/gi18n.h>

/* Beside the replay of a larger board there is no room for pictures. */
#define SMALL_SIDE_MAX 5

struct _LifeTrialCard
{
  AdwBin parent_instance;

  GtkLabel *entry_label;
  GtkEditable *replay_entry;
  GtkOrientable *boards_box;
  GtkDrawingArea *replay_stage;
  GtkFlowBox *pictures_box;
  LifeValuesPicture *board_picture;
  LifeValuesPicture *expected_picture;
  LifeValuesPicture *yours_picture;
  LifeReplayBox *replay_box;
  GtkLabel *trial_text;
  GtkLabel *note_label;

  LifeShape shape;
  gboolean is_small;
  LifeProgress *running;
};

enum
{
  TYPED,
  LINE_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LifeTrialCard, life_trial_card, ADW_TYPE_BIN)

static void
show_picture (gpointer picture, gboolean visible)
{
  gtk_widget_set_visible (gtk_widget_get_parent (picture), visible);
}

/* Takes replay, which may be NULL. It stands in for the picture of the board. */
static void
show_replay (LifeTrialCard *self, LifeReplay *replay)
{
  gboolean is_beside = replay != NULL && self->is_small;

  life_replay_box_show (self->replay_box, replay);
  show_picture (self->board_picture, replay == NULL);
  gtk_orientable_set_orientation (self->boards_box, is_beside ? GTK_ORIENTATION_HORIZONTAL
                                                              : GTK_ORIENTATION_VERTICAL);
  gtk_flow_box_set_max_children_per_line (
    self->pictures_box,
    is_beside ? 1
              : (replay == NULL) + 1 + gtk_widget_get_visible (GTK_WIDGET (self->yours_picture)));
  life_widget_set_css_class (self->pictures_box, "beside", is_beside);
  g_object_set (self->pictures_box, "hexpand", !is_beside, "vexpand", replay == NULL, "valign",
                is_beside ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL, NULL);
}

void
life_trial_card_outdate (LifeTrialCard *self)
{
  life_progress_abandon (&self->running);
  show_replay (self, NULL);
}

/* got may be NULL. */
static void
show_case (
  LifeTrialCard *self, LifeCase one, const LifeValues *got, const char *text, const char *note)
{
  g_autoptr (LifeValues) expected = life_values_advance (one.board);
  g_autofree char *spelling = life_case_to_text (one, self->shape);
  LifePoint origin = one.placement.origin;

  gtk_editable_set_text (self->replay_entry, spelling);
  life_values_picture_show (self->board_picture, _ ("Board"), one.board, NULL, origin);
  life_values_picture_show (self->expected_picture, _ ("Expected"), expected, NULL, origin);
  life_values_picture_show (self->yours_picture, _ ("Yours"), got, expected, origin);
  show_picture (self->yours_picture, got != NULL);
  life_wrapping_show_text (self->trial_text, text);
  life_wrapping_show_text (self->note_label, note);
  self->is_small = MAX (one.board->rows, one.board->columns) <= SMALL_SIDE_MAX;
  life_trial_card_outdate (self);
}

void
life_trial_card_show_example (LifeTrialCard *self, const LifeChallenge *challenge)
{
  LifeCase example;

  self->shape = challenge->shape;
  gtk_label_set_text (self->entry_label, self->shape == LIFE_SHAPE_CELLS ? "live =" : "board =");
  if (!life_case_parse (&example, self->shape, challenge->given, NULL))
    g_return_if_reached ();

  show_case (
    self, example, NULL,
    self->shape == LIFE_SHAPE_CELLS
      ? _ ("A live cell stays alive with 2 or 3 live neighbors, and a dead one is born with "
           "3. All others are dead next.")
      : _ ("A live cell (1) stays alive with 2 or 3 live neighbors, and a dead one (0) is "
           "born with 3. All others are dead next, as is all beyond the edges."),
    _ ("Type any board above, and press Enter to try your code on it."));
  g_free (example.board);
}

static gboolean
record (gpointer data, LifeProgress *progress, GError **error)
{
  LifeSolutionJob *job = data;

  job->replay = life_replay_record (&job->solution, job->one.board, progress, error);
  return job->replay != NULL;
}

static void
on_recorded (gpointer owner, gpointer data, const GError *error)
{
  LifeTrialCard *self = owner;

  g_clear_object (&self->running);
  show_replay (self, g_steal_pointer (&((LifeSolutionJob *) data)->replay));
  if (error != NULL)
    life_wrapping_show_text (self->note_label, error->message);
}

static void
show_trial (LifeTrialCard *self,
            const LifeSolution *solution,
            const LifeVerdict *verdict,
            const char *text)
{
  const LifeTrial *trial = verdict->trial;
  gboolean has_replay = life_solution_can_be_watched (solution);

  show_case (self, (LifeCase){ trial->board, verdict->placement }, trial->got, text,
             has_replay ? ""
                        : _ ("There is a replay only for Python, in the first two challenges."));
  if (!has_replay || trial->kind == LIFE_TRIAL_HUNG)
    return;

  LifeSolutionJob *job = life_solution_job_new (solution);

  job->one.board = life_values_copy (trial->board);
  self->running = life_job_start (self, record, on_recorded, job, life_solution_job_free);
}

void
life_trial_card_show (LifeTrialCard *self, const LifeSolution *solution, const LifeVerdict *verdict)
{
  /* A replay explains the wrong cells by itself. */
  g_autofree char *text =
    verdict->trial->kind == LIFE_TRIAL_RAN && !life_solution_can_be_watched (solution)
      ? life_verdict_word_trial (verdict)
      : g_strdup ("");

  if (verdict->trial->board != NULL && verdict->other_challenge == NULL)
    show_trial (self, solution, verdict, text);
  else
    life_trial_card_show_example (self, verdict->challenge);
}

static gboolean
try_case (gpointer data, LifeProgress *progress, GError **error)
{
  LifeSolutionJob *job = data;

  job->verdict = life_check_case (&job->solution, job->one, progress, error);
  return job->verdict != NULL;
}

static char *
word_case (const LifeVerdict *verdict)
{
  if (life_verdict_is_right (verdict))
    return g_strdup (_ ("Right on this board."));

  g_autofree char *title = life_verdict_word_title (verdict);
  g_autofree char *trial = life_verdict_word_trial (verdict);

  if (verdict->trial->kind == LIFE_TRIAL_RAN && *trial == '\0')
    return life_verdict_word_details (verdict);
  return verdict->trial->kind == LIFE_TRIAL_RAN ? g_steal_pointer (&trial)
                                                : g_strchomp (g_strjoin ("\n", title, trial, NULL));
}

static void
on_tried (gpointer owner, gpointer data, const GError *error)
{
  LifeTrialCard *self = owner;
  const LifeSolutionJob *job = data;
  g_autofree char *text = error == NULL ? word_case (job->verdict) : g_strdup (error->message);

  g_clear_object (&self->running);
  if (error == NULL && job->verdict->trial->board != NULL)
    show_trial (self, &job->solution, job->verdict, text);
  else
    show_case (self, job->one, NULL, text, "");
}

void
life_trial_card_try (LifeTrialCard *self, const LifeSolution *solution)
{
  g_autoptr (GError) error = NULL;
  LifeCase one;

  if (!life_case_parse (&one, self->shape, gtk_editable_get_text (self->replay_entry), &error))
    {
      life_notify (GTK_WIDGET (self), error->message);
      return;
    }

  LifeSolutionJob *job = life_solution_job_new (solution);

  job->one = one;
  show_case (self, one, NULL, "", "");
  self->running = life_job_start (self, try_case, on_tried, job, life_solution_job_free);
  life_notify_progress (GTK_WIDGET (self), _ ("Running your code"), self->running);
}

static void
on_typed (LifeTrialCard *self)
{
  g_signal_emit (self, signals[TYPED], 0);
}

static void
on_line_changed (LifeTrialCard *self, guint line)
{
  g_signal_emit (self, signals[LINE_CHANGED], 0, line);
}

static void
life_trial_card_dispose (GObject *object)
{
  life_progress_abandon (&LIFE_TRIAL_CARD (object)->running);

  G_OBJECT_CLASS (life_trial_card_parent_class)->dispose (object);
}

static void
life_trial_card_class_init (LifeTrialCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_trial_card_dispose;

  signals[TYPED] = g_signal_new ("typed", LIFE_TYPE_TRIAL_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  signals[LINE_CHANGED] = g_signal_new ("line-changed", LIFE_TYPE_TRIAL_CARD, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (LIFE_TYPE_REPLAY_BOX);
  g_type_ensure (LIFE_TYPE_VALUES_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-trial-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, entry_label);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, replay_entry);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, boards_box);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, replay_stage);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, pictures_box);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, board_picture);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, expected_picture);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, yours_picture);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, replay_box);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, trial_text);
  gtk_widget_class_bind_template_child (widget_class, LifeTrialCard, note_label);
  gtk_widget_class_bind_template_callback (widget_class, on_line_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
life_trial_card_init (LifeTrialCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_replay_box_set_stage (self->replay_box, self->replay_stage);
}
