/* The simulation as the control bar sees it. */

#include "engine/simulation/life-simulation-private.h"

#include <glib/gi18n.h>

/* A seek waits for a job that is younger than this, so that scrubbing shows boards on the way. */
#define SEEK_PATIENCE (100 * G_TIME_SPAN_MILLISECOND)

static void
player_move (LifePlayer *player, LifeMove move)
{
  LifeSimulation *self = LIFE_SIMULATION (player);
  guint64 from = self->has_goal ? self->goal : life_simulation_get_generation (self);
  guint64 start = life_board_get_generation (life_simulation_get_start (self));

  switch (move)
    {
    case LIFE_MOVE_FIRST:
      life_simulation_go_to (self, from > start ? start : 0);
      break;
    case LIFE_MOVE_BACK:
      life_simulation_aim_at (self, MAX (from, 1) - 1);
      break;
    case LIFE_MOVE_FORWARD:
      life_simulation_aim_at (self, MIN (from, LIFE_GENERATION_MAX) + 1);
      break;
    case LIFE_MOVE_LAST:
      life_simulation_go_to (self, life_history_get_latest (self->history));
      break;
    }
}

static void
player_seek (LifePlayer *player, guint64 position)
{
  LifeSimulation *self = LIFE_SIMULATION (player);

  if (!self->job_edits && g_get_monotonic_time () - self->job_began > SEEK_PATIENCE)
    life_simulation_drop_job (self);
  life_simulation_aim_at (self, position);
}

static LifePosition
player_get_position (LifePlayer *player)
{
  LifeSimulation *self = LIFE_SIMULATION (player);
  guint64 first = life_history_get_first (self->history),
          current = life_simulation_get_generation (self);

  return (LifePosition){ first, current, life_history_get_latest (self->history), current > first,
                         current < LIFE_GENERATION_MAX };
}

static char *
player_describe_position (LifePlayer *player)
{
  g_autofree char *generation =
    life_count_format (life_simulation_get_generation (LIFE_SIMULATION (player)));

  /* Translators: short for "Generation 420". */
  return g_strdup_printf (_ ("Gen %s"), generation);
}

static GListModel *
player_get_strategies (LifePlayer *player)
{
  return LIFE_SIMULATION (player)->strategies;
}

static GListModel *
player_get_speeds (LifePlayer *player)
{
  return LIFE_SIMULATION (player)->speeds;
}

void
life_simulation_player_init (LifePlayerInterface *iface)
{
  iface->move = player_move;
  iface->seek = player_seek;
  iface->get_position = player_get_position;
  iface->describe_position = player_describe_position;
  iface->get_strategies = player_get_strategies;
  iface->get_speeds = player_get_speeds;
}
