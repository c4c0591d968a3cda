#include "ui/practice/life-replay-box.h"

#include "ui/common/life-theme.h"
#include "ui/common/life-widget-style.h"
#include "ui/common/life-wrapping.h"
#include "ui/paint/stage/life-stage.h"
#include "ui/workarounds/life-wheel.h"

#include <glib/gi18n.h>

#define STEP_MILLISECONDS 700

struct _LifeReplayBox
{
  GtkBox parent_instance;

  GtkButton *replay_play;
  GtkAdjustment *position;
  GtkLabel *replay_position;
  GtkLabel *replay_text;
  GtkLabel *count_label;
  GtkLabel *variables_label;

  GtkDrawingArea *stage;
  LifeReplay *replay; /* may be NULL */
  guint timer;
};

static guint line_changed_signal;

G_DEFINE_FINAL_TYPE (LifeReplayBox, life_replay_box, GTK_TYPE_BOX)

static guint
get_step (LifeReplayBox *self)
{
  return MIN ((guint) gtk_adjustment_get_value (self->position),
              life_trace_get_last (life_replay_get_trace (self->replay)));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LifeReplayBox *self = data;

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
show_step (LifeReplayBox *self)
{
  if (self->replay == NULL)
    return;

  g_autofree char *text = life_replay_describe (self->replay, get_step (self));
  g_autofree char *position =
    g_strdup_printf ("%u / %.0f", get_step (self), gtk_adjustment_get_upper (self->position));
  g_autofree char *count = life_replay_describe_count (self->replay, get_step (self));

  life_wrapping_set_text (self->replay_text, text);
  life_wrapping_show_text (self->count_label, count);
  life_wrapping_show_text (self->variables_label,
                           life_replay_get_variables (self->replay, get_step (self)));
  gtk_label_set_text (self->replay_position, position);

  /* As wide as at the last step, so that the slider stays where it is. */
  gtk_label_set_width_chars (self->replay_position, 2 * (int) strlen (strrchr (position, ' ')) + 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->stage));
  g_signal_emit (self, line_changed_signal, 0,
                 life_replay_get_line (self->replay, get_step (self)));
}

static gboolean on_timer (gpointer data);

static void
set_playing (LifeReplayBox *self, gboolean playing)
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
move (LifeReplayBox *self, int steps)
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
toggle_play (LifeReplayBox *self)
{
  if (!move (self, 0))
    gtk_adjustment_set_value (self->position, 0);
  set_playing (self, self->timer == 0);
}

static void
step_back (LifeReplayBox *self)
{
  set_playing (self, FALSE);
  move (self, -1);
}

static void
step_forward (LifeReplayBox *self)
{
  set_playing (self, FALSE);
  move (self, 1);
}

void
life_replay_box_set_stage (LifeReplayBox *self, GtkDrawingArea *stage)
{
  self->stage = stage;
  gtk_drawing_area_set_draw_func (stage, draw, self, NULL);
  life_theme_watch (GTK_WIDGET (stage));
}

void
life_replay_box_show (LifeReplayBox *self, LifeReplay *replay)
{
  set_playing (self, FALSE);
  g_clear_pointer (&self->replay, life_replay_free);
  gtk_widget_set_visible (GTK_WIDGET (self), replay != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->stage), replay != NULL);
  if (replay == NULL)
    return;

  gtk_adjustment_configure (self->position, life_replay_find_fault (replay), 0,
                            life_trace_get_last (life_replay_get_trace (replay)), 1, 10, 0);
  self->replay = replay;
  show_step (self);
}

static void
life_replay_box_dispose (GObject *object)
{
  LifeReplayBox *self = LIFE_REPLAY_BOX (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->replay, life_replay_free);

  G_OBJECT_CLASS (life_replay_box_parent_class)->dispose (object);
}

static void
life_replay_box_class_init (LifeReplayBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_replay_box_dispose;

  line_changed_signal = g_signal_new ("line-changed", LIFE_TYPE_REPLAY_BOX, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-replay-box.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeReplayBox, replay_play);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayBox, position);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayBox, replay_position);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayBox, replay_text);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayBox, count_label);
  gtk_widget_class_bind_template_child (widget_class, LifeReplayBox, variables_label);
  gtk_widget_class_bind_template_callback (widget_class, show_step);
  gtk_widget_class_bind_template_callback (widget_class, step_back);
  gtk_widget_class_bind_template_callback (widget_class, step_forward);
  gtk_widget_class_bind_template_callback (widget_class, toggle_play);
}

static void
life_replay_box_init (LifeReplayBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_wheel_ignore_in_fields (GTK_WIDGET (self));
}
