#include "engine/simulation/life-simulation-private.h"

#include "engine/strategies/table/life-strategy-choices.h"
#include "engine/strategies/table/life-strategy-table.h"

enum
{
  PROP_BOARD = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_OWN_PROPS,
  PROP_PLAYING = N_OWN_PROPS,
  PROP_STRATEGY,
  PROP_SPEED,
};

static GParamSpec *properties[N_OWN_PROPS];
static guint generation_changed_signal;

G_DEFINE_FINAL_TYPE_WITH_CODE (LifeSimulation,
                               life_simulation,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (LIFE_TYPE_PLAYER,
                                                      life_simulation_player_init))

guint64
life_simulation_get_generation (LifeSimulation *self)
{
  return life_board_get_generation (life_simulation_get_board (self));
}

static void
set_playing (LifeSimulation *self, gboolean playing)
{
  if (self->playing == playing)
    return;

  self->playing = playing;
  self->has_goal = FALSE;
  if (!self->job_edits)
    life_simulation_drop_job (self);
  life_pace_restart (&self->pace);
  life_simulation_proceed (self);
  g_object_notify (G_OBJECT (self), "playing");
}

void
life_simulation_stop (LifeSimulation *self)
{
  life_simulation_drop_work (self);
  set_playing (self, FALSE);
}

static void
set_strategy (LifeSimulation *self, const LifeStrategy *strategy)
{
  if (strategy == NULL || strategy == self->strategy ||
      !life_strategy_can_run (strategy, life_simulation_get_board (self), NULL))
    return;

  self->strategy = strategy;
  life_strategy_choices_show_working (self->strategies, strategy, NULL);
  if (!self->job_edits)
    life_simulation_drop_job (self);
  life_pace_restart (&self->pace);
  g_object_notify (G_OBJECT (self), "strategy");
}

static void
announce (LifeSimulation *self, LifeChange change)
{
  LifeBoard *board = life_simulation_get_board (self);

  life_strategy_choices_check (self->strategies, board);
  if (!life_strategy_can_run (self->strategy, board, NULL))
    set_strategy (self, life_strategy_get_default ());
  if (change == LIFE_CHANGE_LOAD)
    life_strategy_choices_show_working (self->strategies, self->strategy, NULL);

  g_signal_emit (self, generation_changed_signal, 0, change);
  for (guint i = PROP_BOARD; i < N_OWN_PROPS; i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
  life_player_emit_moved (LIFE_PLAYER (self));
}

void
life_simulation_move_to (LifeSimulation *self, LifeBoard *board)
{
  if (self->has_goal && self->goal == life_board_get_generation (board))
    self->has_goal = FALSE;
  if (life_board_get_generation (board) == life_simulation_get_generation (self))
    return;

  life_history_move (self->history, board);
  announce (self, LIFE_CHANGE_RUN);
}

void
life_simulation_apply_edit (LifeSimulation *self, LifeBoard *board)
{
  LifeBoard *present = life_simulation_get_board (self);

  if (board == present || life_board_equal (board, present))
    return;

  if (self->in_stroke && self->stroke_edition == life_history_get_edition (self->history) &&
      present == life_history_get_start (self->history))
    life_history_amend (self->history, board);
  else
    life_history_edit (self->history, board);
  self->stroke_edition = life_history_get_edition (self->history);
  announce (self, LIFE_CHANGE_EDIT);
}

void
life_simulation_aim_at (LifeSimulation *self, guint64 generation)
{
  self->has_goal = TRUE;
  self->goal = generation;
  life_simulation_proceed (self);
}

static void
set_speed (LifeSimulation *self, const char *id)
{
  if (!life_pace_set_speed (&self->pace, id))
    return;

  if (self->playing && !self->job_edits)
    life_simulation_drop_job (self);
  g_object_notify (G_OBJECT (self), "speed");
}

static void
life_simulation_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeSimulation *self = LIFE_SIMULATION (object);

  switch (id)
    {
    case PROP_BOARD:
      g_value_set_boxed (value, life_simulation_get_board (self));
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, life_simulation_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, life_simulation_can_redo (self));
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, self->playing);
      break;
    case PROP_STRATEGY:
      g_value_set_string (value, self->strategy->id);
      break;
    case PROP_SPEED:
      g_value_set_string (value, life_pace_get_speed (&self->pace));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
life_simulation_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeSimulation *self = LIFE_SIMULATION (object);

  switch (id)
    {
    case PROP_PLAYING:
      set_playing (self, g_value_get_boolean (value));
      break;
    case PROP_STRATEGY:
      set_strategy (self, life_strategy_find (g_value_get_string (value)));
      break;
    case PROP_SPEED:
      set_speed (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  life_simulation_proceed (self);
}

static void
life_simulation_finalize (GObject *object)
{
  LifeSimulation *self = LIFE_SIMULATION (object);

  life_simulation_drop_work (self);
  g_clear_pointer (&self->history, life_history_free);
  g_clear_object (&self->stepper);
  g_clear_object (&self->strategies);
  g_clear_object (&self->speeds);

  G_OBJECT_CLASS (life_simulation_parent_class)->finalize (object);
}

static void
life_simulation_class_init (LifeSimulationClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = life_simulation_get_property;
  object_class->set_property = life_simulation_set_property;
  object_class->finalize = life_simulation_finalize;

  properties[PROP_BOARD] = g_param_spec_boxed ("board", NULL, NULL, LIFE_TYPE_BOARD, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_OWN_PROPS, properties);
  g_object_class_override_property (object_class, PROP_PLAYING, "playing");
  g_object_class_override_property (object_class, PROP_STRATEGY, "strategy");
  g_object_class_override_property (object_class, PROP_SPEED, "speed");

  generation_changed_signal =
    g_signal_new ("generation-changed", LIFE_TYPE_SIMULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_signal_new ("work-started", LIFE_TYPE_SIMULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, LIFE_TYPE_PROGRESS);
  g_signal_new ("failed", LIFE_TYPE_SIMULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_ERROR);
}

static void
life_simulation_init (LifeSimulation *self)
{
  self->stepper = life_stepper_new ();
  self->strategy = life_strategy_get_default ();
  self->strategies = life_strategy_choices_new ();
  self->speeds = life_pace_list_speeds ();
  life_pace_init (&self->pace);
}

LifeSimulation *
life_simulation_new (LifeBoard *board)
{
  LifeSimulation *self = g_object_new (LIFE_TYPE_SIMULATION, NULL);

  self->history = life_history_new (board, LIFE_HISTORY_DEFAULT_BUDGET);
  life_strategy_choices_check (self->strategies, board);
  return self;
}

LifeBoard *
life_simulation_get_board (LifeSimulation *self)
{
  return life_history_get_board (self->history);
}

LifeBoard *
life_simulation_get_earlier (LifeSimulation *self)
{
  guint64 generation = life_simulation_get_generation (self);

  if (generation <= life_history_get_first (self->history))
    return NULL;
  return life_history_find_starting_point (self->history, generation - 1).board;
}

LifeBoard *
life_simulation_get_start (LifeSimulation *self)
{
  return life_history_get_start (self->history);
}

guint64
life_simulation_get_edition (LifeSimulation *self)
{
  return life_history_get_edition (self->history);
}

guint64
life_simulation_get_origin (LifeSimulation *self)
{
  return life_history_get_origin (self->history);
}

void
life_simulation_load (LifeSimulation *self, LifeBoard *board)
{
  life_simulation_stop (self);
  life_history_load (self->history, board);
  announce (self, LIFE_CHANGE_LOAD);
}

void
life_simulation_edit (LifeSimulation *self, LifeBoard *board)
{
  life_simulation_drop_work (self);
  life_simulation_apply_edit (self, board);
  life_simulation_proceed (self);
}

void
life_simulation_begin_stroke (LifeSimulation *self)
{
  if (!self->job_edits)
    life_simulation_drop_work (self);
  self->in_stroke = TRUE;
  self->stroke_edition = 0;
}

void
life_simulation_end_stroke (LifeSimulation *self)
{
  self->in_stroke = FALSE;
  life_simulation_proceed (self);
}

gboolean
life_simulation_can_undo (LifeSimulation *self)
{
  return life_history_can_undo (self->history);
}

gboolean
life_simulation_can_redo (LifeSimulation *self)
{
  return life_history_can_redo (self->history);
}

static void
travel (LifeSimulation *self, void (*undo_or_redo) (LifeHistory *history))
{
  guint64 origin = life_simulation_get_origin (self), edition = life_simulation_get_edition (self);

  life_simulation_stop (self);
  undo_or_redo (self->history);
  if (origin != life_simulation_get_origin (self))
    announce (self, LIFE_CHANGE_LOAD);
  else
    announce (self,
              edition != life_simulation_get_edition (self) ? LIFE_CHANGE_EDIT : LIFE_CHANGE_RUN);
}

void
life_simulation_undo (LifeSimulation *self)
{
  if (life_simulation_can_undo (self))
    travel (self, life_history_undo);
}

void
life_simulation_redo (LifeSimulation *self)
{
  if (life_simulation_can_redo (self))
    travel (self, life_history_redo);
}

void
life_simulation_reset (LifeSimulation *self)
{
  life_simulation_arrive (self, life_simulation_get_start (self));
}

void
life_simulation_go_to (LifeSimulation *self, guint64 generation)
{
  life_simulation_stop (self);
  life_simulation_aim_at (self, generation);
}

void
life_simulation_arrive (LifeSimulation *self, LifeBoard *board)
{
  life_simulation_stop (self);
  life_simulation_move_to (self, board);
}
