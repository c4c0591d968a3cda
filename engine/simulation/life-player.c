#include "engine/simulation/life-player.h"

G_DEFINE_INTERFACE (LifePlayer, life_player, G_TYPE_OBJECT)

static guint moved_signal;

static void
life_player_default_init (LifePlayerInterface *iface)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  g_object_interface_install_property (iface,
                                       g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags));
  g_object_interface_install_property (iface,
                                       g_param_spec_string ("strategy", NULL, NULL, NULL, flags));
  g_object_interface_install_property (iface,
                                       g_param_spec_string ("speed", NULL, NULL, NULL, flags));

  moved_signal = g_signal_new ("moved", LIFE_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

void
life_player_move (LifePlayer *self, LifeMove move)
{
  life_player_set_playing (self, FALSE);
  LIFE_PLAYER_GET_IFACE (self)->move (self, move);
}

void
life_player_seek (LifePlayer *self, guint64 position)
{
  life_player_set_playing (self, FALSE);
  LIFE_PLAYER_GET_IFACE (self)->seek (self, position);
}

LifePosition
life_player_get_position (LifePlayer *self)
{
  return LIFE_PLAYER_GET_IFACE (self)->get_position (self);
}

char *
life_player_describe_position (LifePlayer *self)
{
  return LIFE_PLAYER_GET_IFACE (self)->describe_position (self);
}

char *
life_player_describe_real_speed (LifePlayer *self)
{
  LifePlayerInterface *iface = LIFE_PLAYER_GET_IFACE (self);

  return iface->describe_real_speed != NULL ? iface->describe_real_speed (self) : NULL;
}

gboolean
life_player_has_step_size (LifePlayer *self)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (self), "step-size") != NULL;
}

GListModel *
life_player_get_strategies (LifePlayer *self)
{
  return LIFE_PLAYER_GET_IFACE (self)->get_strategies (self);
}

GListModel *
life_player_get_speeds (LifePlayer *self)
{
  return LIFE_PLAYER_GET_IFACE (self)->get_speeds (self);
}

gboolean
life_player_get_playing (LifePlayer *self)
{
  gboolean playing;

  g_object_get (self, "playing", &playing, NULL);
  return playing;
}

void
life_player_set_playing (LifePlayer *self, gboolean playing)
{
  g_object_set (self, "playing", playing, NULL);
}

void
life_player_shift_speed (LifePlayer *self, int notches)
{
  GListModel *speeds = life_player_get_speeds (self);
  g_autofree char *speed = NULL;

  g_object_get (self, "speed", &speed, NULL);

  int fastest = (int) g_list_model_get_n_items (speeds) - 1;
  int position = (int) life_choice_find (speeds, speed) + notches;
  g_autoptr (LifeChoice) choice = g_list_model_get_item (speeds, CLAMP (position, 0, fastest));

  g_object_set (self, "speed", life_choice_get_id (choice), NULL);
}

void
life_player_emit_moved (LifePlayer *self)
{
  g_signal_emit (self, moved_signal, 0);
}
