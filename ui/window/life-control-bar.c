#include "ui/window/life-control-bar.h"

#include "ui/common/life-actions.h"
#include "ui/window/life-choice-drop-down.h"
#include "ui/window/life-step-button.h"
#include "ui/window/life-timeline.h"

#include <glib/gi18n.h>
#include <math.h>

struct _LifeControlBar
{
  AdwBin parent_instance;

  LifePlayer *player;
  GActionMap *actions;
  GBinding *strategy_binding;
  GBinding *speed_binding;

  GtkDropDown *strategy_selector;
  GtkButton *play_button;
  GtkRange *scrubber;
  GtkLabel *position_label;
  GtkInscription *real_speed;
  LifeStepButton *step;
  GtkDropDown *speed_selector;
  GtkWidget *leave_fullscreen_button;
};

G_DEFINE_FINAL_TYPE (LifeControlBar, life_control_bar, ADW_TYPE_BIN)

static void
show_real_speed (LifeControlBar *self)
{
  g_autofree char *text = life_player_describe_real_speed (self->player);

  gtk_inscription_set_text (self->real_speed, text);
  gtk_widget_set_visible (GTK_WIDGET (self->real_speed), text != NULL);
}

static void
show_position (LifeControlBar *self)
{
  LifePosition position = life_player_get_position (self->player);
  g_autofree char *text = life_player_describe_position (self->player);
  double length = (double) (position.last - position.first);

  /* Counted from the first position, since a double cannot tell late generations apart. */
  gtk_adjustment_configure (gtk_range_get_adjustment (self->scrubber),
                            (double) (position.current - position.first), 0, MAX (length, 1), 1,
                            ceil (MAX (length, 1) / 10), 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), length > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scrubber),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
  gtk_label_set_text (self->position_label, text);
  life_action_set_enabled (self->actions, "go-first", position.current > position.first);
  life_action_set_enabled (self->actions, "step-back", position.can_go_back);
  life_action_set_enabled (self->actions, "step-forward", position.can_go_forward);
  life_action_set_enabled (self->actions, "go-last", position.current < position.last);
}

/* Only when it is asked for: setting a tooltip's text waits for the display. */
static gboolean
show_whole_position (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
show_playing (LifeControlBar *self)
{
  gboolean playing = life_player_get_playing (self->player);
  const char *name = playing ? _ ("Pause") : _ ("Play");

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static gboolean
on_scrubbed (LifeControlBar *self, GtkScrollType scroll, double value)
{
  LifePosition position = life_player_get_position (self->player);
  guint64 length = position.last - position.first;
  guint64 offset = value >= (double) length ? length : (guint64) round (MAX (value, 0));

  life_player_seek (self->player, position.first + offset);
  return GDK_EVENT_STOP;
}

static void
unbind (GBinding **binding)
{
  if (*binding != NULL)
    g_binding_unbind (g_steal_pointer (binding));
}

void
life_control_bar_set_player (LifeControlBar *self, LifePlayer *player)
{
  if (player == self->player)
    return;

  unbind (&self->strategy_binding);
  unbind (&self->speed_binding);
  if (self->player != NULL)
    g_signal_handlers_disconnect_by_data (self->player, self);
  g_set_object (&self->player, player);
  life_step_button_set_player (self->step, player);
  if (player == NULL)
    return;

  self->strategy_binding = life_choice_drop_down_bind (
    self->strategy_selector, life_player_get_strategies (player), player, "strategy");
  self->speed_binding = life_choice_drop_down_bind (
    self->speed_selector, life_player_get_speeds (player), player, "speed");
  g_signal_connect_swapped (player, "moved", G_CALLBACK (show_position), self);
  g_signal_connect_swapped (player, "notify::playing", G_CALLBACK (show_playing), self);
  g_signal_connect_swapped (player, "moved", G_CALLBACK (show_real_speed), self);
  g_signal_connect_swapped (player, "notify", G_CALLBACK (show_real_speed), self);
  show_position (self);
  show_playing (self);
  show_real_speed (self);
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  LifePlayer *player = LIFE_CONTROL_BAR (self)->player;

  life_player_set_playing (player, !life_player_get_playing (player));
}

static void
on_go_first (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_move (LIFE_CONTROL_BAR (self)->player, LIFE_MOVE_FIRST);
}

static void
on_step_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_move (LIFE_CONTROL_BAR (self)->player, LIFE_MOVE_BACK);
}

static void
on_step_forward (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_move (LIFE_CONTROL_BAR (self)->player, LIFE_MOVE_FORWARD);
}

static void
on_go_last (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_move (LIFE_CONTROL_BAR (self)->player, LIFE_MOVE_LAST);
}

static void
on_faster (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_shift_speed (LIFE_CONTROL_BAR (self)->player, 1);
}

static void
on_slower (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_shift_speed (LIFE_CONTROL_BAR (self)->player, -1);
}

void
life_control_bar_add_actions (LifeControlBar *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "play", on_play },           { "go-first", on_go_first },
    { "step-back", on_step_back }, { "step-forward", on_step_forward },
    { "go-last", on_go_last },     { "faster", on_faster },
    { "slower", on_slower },
  };

  self->actions = actions;
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
}

void
life_control_bar_set_fullscreen (LifeControlBar *self, gboolean fullscreen)
{
  gtk_widget_set_visible (self->leave_fullscreen_button, fullscreen);
}

static void
life_control_bar_dispose (GObject *object)
{
  life_control_bar_set_player (LIFE_CONTROL_BAR (object), NULL);

  G_OBJECT_CLASS (life_control_bar_parent_class)->dispose (object);
}

static void
life_control_bar_class_init (LifeControlBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_control_bar_dispose;

  g_type_ensure (LIFE_TYPE_STEP_BUTTON);
  g_type_ensure (LIFE_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-control-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeControlBar, strategy_selector);
  gtk_widget_class_bind_template_child (widget_class, LifeControlBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, LifeControlBar, scrubber);
  gtk_widget_class_bind_template_child (widget_class, LifeControlBar, position_label);
  gtk_widget_class_bind_template_child (widget_class, LifeControlBar, real_speed);
  gtk_widget_class_bind_template_child (widget_class, LifeControlBar, step);
  gtk_widget_class_bind_template_child (widget_class, LifeControlBar, speed_selector);
  gtk_widget_class_bind_template_child (widget_class, LifeControlBar, leave_fullscreen_button);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, show_whole_position);
}

static void
life_control_bar_init (LifeControlBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_choice_drop_down_set_up (self->strategy_selector, 14);
  life_choice_drop_down_set_up (self->speed_selector, 10);

  /* Time runs from left to right in every language, as on any media player. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->play_button)),
                            GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->scrubber), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->position_label), GTK_TEXT_DIR_LTR);
}
