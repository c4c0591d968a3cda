#include "ui/practice/life-replay-card.h"

#include "engine/base/life-error.h"
#include "engine/base/life-job.h"
#include "engine/board/life-board-read.h"
#include "engine/formats/life-pattern-io.h"
#include "ui/common/life-notify.h"
#include "ui/common/life-theme.h"
#include "ui/common/life-widget-style.h"
#include "ui/common/life-wrapping.h"
#include "ui/paint/stage/life-stage.h"
#include "ui/workarounds/life-wheel.h"

#include <glib/gi18n.h>

#define STEP_MILLISECONDS 700

struct _LifeReplayCard
{
  AdwBin parent_instance;

  GtkEditable *replay_entry;
  GtkDrawingArea *replay_stage;
  GtkButton *replay_play;
  GtkAdjustment *position;
  GtkLabel *replay_position;
  GtkLabel *replay_text;

  char *source;
  gboolean is_unconfined;
  LifeReplay *replay; /* may be NULL */
  LifeProgress *recording;
  guint timer;
};

static guint line_changed_signal;

G_DEFINE_FINAL_TYPE (LifeReplayCard, life_replay_card, ADW_TYPE_BIN)

static guint
get_step (LifeReplayCard *self)
{
  return MIN ((guint) gtk_adjustment_get_value (self->position),
              life_trace_get_last (life_replay_get_trace (self->replay)));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LifeReplayCard *self = data;

  if (self->replay == NULL)
    return;

  g_auto (LifePen) pen = life_widget_pen_new (GTK_WIDGET (area), cr);
  LifeMoment moment = { life_replay_get_trace (self->replay), get_step (self), 1 };
  LifeSpot camera = { 0 };

  life_stage_find_focus (moment.trace, moment.step, &camera);

  LifeStageLayout layout = life_stage_lay_out (moment.trace, camera, width, height, pen.em);

  life_stage_paint (&pen, &layout, moment);
}

static void
show_text (LifeReplayCard *self, const char *text, gboolean is_error)
{
  life_wrapping_set_text (self->replay_text, text);
  life_widget_set_css_class (self->replay_text, "error", is_error);
}

static void
show_step (LifeReplayCard *self)
{
  if (self->replay == NULL)
    return;

  g_autofree char *text = life_replay_describe (self->replay, get_step (self));
  g_autofree char *position =
    g_strdup_printf ("%u / %.0f", get_step (self), gtk_adjustment_get_upper (self->position));

  show_text (self, text, FALSE);
  gtk_label_set_text (self->replay_position, position);

  /* As wide as at the last step, so that the slider stays where it is. */
  gtk_label_set_width_chars (self->replay_position, 2 * (int) strlen (strrchr (position, ' ')) + 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->replay_stage));
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    g_signal_emit (self, line_changed_signal, 0,
                   life_replay_get_line (self->replay, get_step (self)));
}

static gboolean on_timer (gpointer data);

static void
set_playing (LifeReplayCard *self, gboolean playing)
{
  const char *name = playing ? _ ("Pause") : _ ("Play");

  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing)
    self->timer = g_timeout_add (STEP_MILLISECONDS, on_timer, self);
  gtk_button_set_icon_name (self->replay_play, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->replay_play), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->replay_play), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

/* FALSE at the last step. */
static gboolean
move (LifeReplayCard *self, int steps)
{
  gtk_adjustment_set_value (self->position, gtk_adjustment_get_value (self->position) + steps);
  return gtk_adjustment_get_value (self->position) < gtk_adjustment_get_upper (self->position);
}

static gboolean
on_timer (gpointer data)
{
  if (!move (data, 1) || !gtk_widget_get_mapped (data))
    set_playing (data, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
toggle_play (LifeReplayCard *self)
{
  if (!move (self, 0))
    gtk_adjustment_set_value (self->position, 0);
  set_playing (self, self->timer == 0);
}

static void
step_back (LifeReplayCard *self)
{
  set_playing (self, FALSE);
  move (self, -1);
}

static void
step_forward (LifeReplayCard *self)
{
  set_playing (self, FALSE);
  move (self, 1);
}

typedef struct
{
  char *source;
  gboolean is_unconfined;
  LifeValues *board;
  LifeReplay *replay;
} ReplayJob;

static void
replay_job_free (gpointer data)
{
  g_autofree ReplayJob *job = data;

  g_free (job->source);
  g_free (job->board);
  g_clear_pointer (&job->replay, life_replay_free);
}

static gboolean
record (gpointer data, LifeProgress *progress, GError **error)
{
  ReplayJob *job = data;

  job->replay = life_replay_record (job->source, job->is_unconfined, job->board, progress, error);
  return job->replay != NULL;
}

static void
on_recorded (gpointer owner, gpointer data, const GError *error)
{
  LifeReplayCard *self = owner;
  ReplayJob *job = data;
  g_autofree char *matrix = life_values_to_matrix (job->board);

  g_clear_object (&self->recording);
  if (error != NULL)
    {
      show_text (self, error->message, TRUE);
      return;
    }
  g_clear_pointer (&self->replay, life_replay_free);
  self->replay = g_steal_pointer (&job->replay);
  gtk_editable_set_text (self->replay_entry, matrix);
  gtk_adjustment_configure (self->position, life_replay_find_fault (self->replay), 0,
                            life_trace_get_last (life_replay_get_trace (self->replay)), 1, 10, 0);
  gtk_widget_show (owner);
  show_step (self);
}

void
life_replay_card_start (LifeReplayCard *self,
                        const char *source,
                        gboolean is_unconfined,
                        const LifeValues *board)
{
  ReplayJob job = { g_strdup (source), is_unconfined, life_values_copy (board) };

  g_free (self->source);
  self->source = g_strdup (job.source);
  self->is_unconfined = is_unconfined;
  set_playing (self, FALSE);
  life_progress_abandon (&self->recording);
  self->recording =
    life_job_start (self, record, on_recorded, g_memdup2 (&job, sizeof job), replay_job_free);
}

static void
on_board_typed (LifeReplayCard *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePattern) pattern =
    life_pattern_parse (gtk_editable_get_text (self->replay_entry), -1, NULL, NULL, &error);
  g_autoptr (LifeBoard) board = pattern != NULL ? life_pattern_dup_framed_board (pattern) : NULL;
  LifeRect area = board != NULL ? life_board_get_extent (board) : (LifeRect){ 0 };

  if (board != NULL &&
      (life_rect_is_empty (area) || MAX (area.width, area.height) > LIFE_REPLAY_SIDE_MAX))
    g_set_error (&error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 _ ("A replay takes a board of 1 × 1 to %d × %d cells"), LIFE_REPLAY_SIDE_MAX,
                 LIFE_REPLAY_SIDE_MAX);
  if (error != NULL)
    {
      life_notify (GTK_WIDGET (self), error->message);
      return;
    }

  g_autoptr (LifeValues) values = life_values_from_board (board, area);

  life_replay_card_start (self, self->source, self->is_unconfined, values);
}

void
life_replay_card_clear (LifeReplayCard *self)
{
  set_playing (self, FALSE);
  life_progress_abandon (&self->recording);
  gtk_widget_hide (GTK_WIDGET (self));
}

static void
life_replay_card_dispose (GObject *object)
{
  LifeReplayCard *self = LIFE_REPLAY_CARD (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  life_progress_abandon (&self->recording);
  g_clear_pointer (&self->replay, life_replay_free);
  g_clear_pointer (&self->source, g_free);

  G_OBJECT_CLASS (life_replay_card_parent_class)->dispose (object);
}

static void
life_replay_card_class_init (LifeReplayCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_replay_card_dispose;

  line_changed_signal = g_signal_new ("line-changed", LIFE_TYPE_REPLAY_CARD, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-replay-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeReplayCard, replay_entry);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayCard, replay_stage);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayCard, replay_play);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayCard, position);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayCard, replay_position);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayCard, replay_text);
  gtk_widget_class_bind_template_callback (widget_class, on_board_typed);
  gtk_widget_class_bind_template_callback (widget_class, show_step);
  gtk_widget_class_bind_template_callback (widget_class, step_back);
  gtk_widget_class_bind_template_callback (widget_class, step_forward);
  gtk_widget_class_bind_template_callback (widget_class, toggle_play);
}

static void
life_replay_card_init (LifeReplayCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_wheel_ignore_in_fields (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->replay_stage, draw, self, NULL);
  life_theme_watch (GTK_WIDGET (self->replay_stage));
}
