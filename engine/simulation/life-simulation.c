#include "engine/simulation/life-simulation.h"

#include "engine/base/life-i18n.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/simulation/life-pace.h"
#include "engine/simulation/life-stepper.h"
#include "engine/simulation/life-strategy-choices.h"
#include "engine/strategies/table/life-strategy-table.h"

/* A seek waits for a job that is younger than this, so that scrubbing shows boards on the way. */
#define SEEK_PATIENCE (100 * G_TIME_SPAN_MILLISECOND)

#define GENERATION_DIGITS_MAX 12

typedef struct
{
  LifeBackgroundEdit edit;
  LifeBoard *before;
  LifeBoard *edited;
  LifeBoard *caught_up; /* what edited has been run to, if it is of another generation */
} PendingEdit;

struct _LifeSimulation
{
  GObject parent_instance;

  LifeHistory *history;
  LifeStepper *stepper;
  const LifeStrategy *strategy;
  GListModel *strategies;
  GListModel *speeds;
  LifePace pace;
  guint64 step_size;

  /* What is wanted: the queue comes first, then the goal, then play. */
  LifeQueue *queue;
  LifeProgress *edit_job;
  gboolean has_goal;
  guint64 goal;
  gboolean playing;
  LifeProgress *job; /* a step towards the goal, or of play */
  gint64 job_began;  /* 0 until the stepper has had one */
  guint tick;

  gboolean in_stroke;
  guint64 stroke_edition; /* of the stroke's last edit */
  guint64 cut_generation; /* of a later edit that was cut off and is not yet reported, or 0 */
};

enum
{
  PROP_BOARD = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_STEP_SIZE,
  N_OWN_PROPS,
  PROP_PLAYING = N_OWN_PROPS,
  PROP_STRATEGY,
  PROP_SPEED,
};

static GParamSpec *properties[N_OWN_PROPS];
static guint generation_changed_signal;

static void player_init (LifePlayerInterface *iface);
static void proceed (LifeSimulation *self);

G_DEFINE_FINAL_TYPE_WITH_CODE (LifeSimulation,
                               life_simulation,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (LIFE_TYPE_PLAYER, player_init))

static guint64
get_generation (LifeSimulation *self)
{
  return life_board_get_generation (life_simulation_get_board (self));
}

static void
pending_edit_clear (gpointer data)
{
  PendingEdit *pending = data;

  if (pending->edit.free_data != NULL)
    pending->edit.free_data (pending->edit.data);
  g_clear_pointer (&pending->before, life_board_unref);
  g_clear_pointer (&pending->edited, life_board_unref);
  g_clear_pointer (&pending->caught_up, life_board_unref);
}

static void
pending_edit_unref (gpointer data)
{
  g_rc_box_release_full (data, pending_edit_clear);
}

/* Whatever the job comes back with is outdated from now on. */
static void
drop_job (LifeSimulation *self)
{
  life_progress_abandon (&self->job);
  g_clear_handle_id (&self->tick, g_source_remove);
}

static void
drop_work (LifeSimulation *self)
{
  drop_job (self);
  self->has_goal = FALSE;
}

static void
set_playing (LifeSimulation *self, gboolean playing)
{
  if (self->playing == playing)
    return;

  self->playing = playing;
  self->has_goal = FALSE;
  drop_job (self);
  life_pace_restart (&self->pace);
  proceed (self);
  g_object_notify (G_OBJECT (self), "playing");
}

static void
stop (LifeSimulation *self)
{
  drop_work (self);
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
  drop_job (self);
  life_pace_restart (&self->pace);
  g_object_notify (G_OBJECT (self), "strategy");
}

static void
announce (LifeSimulation *self, LifeChange change)
{
  LifeBoard *board = life_simulation_get_board (self);
  g_autoptr (GError) obstacle = NULL;

  life_strategy_choices_check (self->strategies, board);
  if (!life_strategy_can_run (self->strategy, board, &obstacle))
    {
      set_strategy (self, life_strategy_get_default ());
      g_signal_emit_by_name (self, "strategy-dropped", obstacle);
    }
  if (change == LIFE_CHANGE_LOAD)
    life_strategy_choices_show_working (self->strategies, self->strategy, NULL);

  g_signal_emit (self, generation_changed_signal, 0, change);
  for (guint i = PROP_BOARD; i <= PROP_CAN_REDO; i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
  life_player_emit_moved (LIFE_PLAYER (self));
}

static void
move_to (LifeSimulation *self, LifeBoard *board)
{
  if (self->has_goal && self->goal == life_board_get_generation (board))
    self->has_goal = FALSE;
  if (life_board_get_generation (board) == get_generation (self))
    return;

  life_history_move (self->history, board);
  announce (self, LIFE_CHANGE_RUN);
}

/* Not during a stroke, whose next cell would make the report stale. */
static void
report_cut_edit (LifeSimulation *self)
{
  guint64 generation = self->cut_generation;

  if (generation == 0 || self->in_stroke)
    return;

  self->cut_generation = 0;
  g_signal_emit_by_name (self, "edit-cut-off", generation);
}

static void
note_cut_edit (LifeSimulation *self, guint64 generation)
{
  guint64 edited = life_board_get_generation (life_history_get_start (self->history));

  if (edited > generation)
    self->cut_generation = edited;
}

static void
apply_edit (LifeSimulation *self, LifeBoard *board, gboolean is_of_stroke)
{
  LifeBoard *present = life_simulation_get_board (self);

  if (board == present || life_board_equal (board, present))
    return;

  note_cut_edit (self, get_generation (self));
  if (is_of_stroke && self->stroke_edition == life_history_get_edition (self->history) &&
      present == life_history_get_start (self->history))
    life_history_amend (self->history, board);
  else
    life_history_edit (self->history, board);
  self->stroke_edition = is_of_stroke ? life_history_get_edition (self->history) : 0;
  announce (self, LIFE_CHANGE_EDIT);
  report_cut_edit (self);
}

static void
apply_rework (LifeSimulation *self, LifeBoard *edited, LifeBoard *caught_up)
{
  if (life_board_equal (edited, life_history_get_start (self->history)))
    return;

  note_cut_edit (self, life_board_get_generation (edited));
  life_history_rework (self->history, edited, caught_up);
  announce (self, LIFE_CHANGE_EDIT);
  report_cut_edit (self);
}

static void
aim_at (LifeSimulation *self, guint64 generation)
{
  self->has_goal = TRUE;
  self->goal = generation;
  proceed (self);
}

static void
set_speed (LifeSimulation *self, const char *id)
{
  if (!life_pace_set_speed (&self->pace, id))
    return;

  if (self->playing)
    drop_job (self);
  g_object_notify (G_OBJECT (self), "speed");
}

static void
set_step_size (LifeSimulation *self, guint64 step_size)
{
  self->step_size = step_size;
  life_pace_label_speeds (self->speeds, step_size);
  life_pace_restart (&self->pace);
  if (self->playing)
    drop_job (self);
}

static void
fail (LifeSimulation *self, const GError *error)
{
  stop (self);
  g_signal_emit_by_name (self, "failed", error);
}

static gboolean
run_step (gpointer step, LifeProgress *progress, GError **error)
{
  return life_step_job_run (step, progress, error);
}

static void
on_step_done (gpointer owner, gpointer data, const GError *error)
{
  LifeSimulation *self = owner;
  LifeStepJob *step = data;

  g_clear_object (&self->job);
  if (life_error_is_cancel (error))
    {
      stop (self);
      life_player_emit_moved (LIFE_PLAYER (self));
      return;
    }

  life_pace_learn (&self->pace, step->advancing, step->converting, g_get_monotonic_time ());
  life_strategy_choices_show_working (self->strategies, self->strategy, step->working);
  if (step->checkpoint != NULL)
    life_history_add_checkpoint (self->history, step->checkpoint, step->checkpoint_bytes);
  if (step->board != NULL)
    move_to (self, step->board);

  if (error != NULL)
    fail (self, error);
  proceed (self);
}

static void
start_step (LifeSimulation *self, guint64 generation)
{
  LifeStartingPoint from = life_history_find_starting_point (self->history, generation);

  if (life_board_get_generation (from.board) == generation)
    {
      move_to (self, from.board);
      proceed (self);
      return;
    }

  LifeStepJob *step = life_step_job_new (self->stepper, self->strategy, from, generation);
  g_autofree char *number = life_count_format (generation);
  g_autofree char *label =
    self->playing ? NULL : g_strdup_printf (_ ("Going to generation %s"), number);

  step->rewinding = generation < get_generation (self);
  self->job =
    life_job_start (self, run_step, on_step_done, step, (GDestroyNotify) life_step_job_free);
  self->job_began = g_get_monotonic_time ();
  if (label != NULL)
    g_signal_emit_by_name (self, "work-started", label, self->job);
}

static gboolean
on_tick (gpointer data)
{
  LifeSimulation *self = data;

  guint64 steps = life_pace_take_step (&self->pace, g_get_monotonic_time ());

  /* Beyond the last generation in any case, but short of an overflow. */
  steps = MIN (steps, 2 * LIFE_GENERATION_MAX / self->step_size);
  self->tick = 0;
  start_step (self, get_generation (self) + steps * self->step_size);
  return G_SOURCE_REMOVE;
}

static gboolean
run_edit (gpointer data, LifeProgress *progress, GError **error)
{
  PendingEdit *pending = data;

  pending->edited = pending->edit.run (pending->before, pending->edit.data, progress, error);
  if (pending->edited == NULL)
    return FALSE;

  guint64 now = life_board_get_generation (pending->before);
  guint64 then = life_board_get_generation (pending->edited);

  if (!pending->edit.keeps_timeline || then == now)
    return TRUE;

  pending->caught_up = then > now
                         ? life_board_ref (pending->edited)
                         : life_strategy_advance (life_strategy_get_default (), pending->edited,
                                                  now - then, (LifeBudget){ 0 }, progress, error);
  return pending->caught_up != NULL;
}

static void
set_edit_job (LifeSimulation *self, LifeProgress *job)
{
  g_set_object (&self->edit_job, job);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
}

static void
on_edit_done (gpointer owner, gpointer data, const GError *error)
{
  LifeSimulation *self = owner;
  PendingEdit *pending = data;

  if (error == NULL && pending->caught_up != NULL)
    apply_rework (self, pending->edited, pending->caught_up);
  else if (error == NULL)
    apply_edit (self, pending->edited, FALSE);
  else if (!life_error_is_cancel (error))
    g_signal_emit_by_name (self, "edit-failed", error);
  set_edit_job (self, NULL);
  if (error == NULL && pending->edit.applied != NULL)
    pending->edit.applied (pending->edit.data);
  life_queue_release (self->queue);
}

static void
start_edit (gpointer owner, gpointer data)
{
  LifeSimulation *self = owner;
  PendingEdit *pending = g_rc_box_acquire (data);

  drop_job (self);
  life_queue_hold (self->queue);
  pending->before = life_board_ref (life_simulation_get_board (self));

  g_autoptr (LifeProgress) job =
    life_job_start (self, run_edit, on_edit_done, pending, pending_edit_unref);

  set_edit_job (self, job);
  g_signal_emit_by_name (self, "work-started", pending->edit.label, job);
}

/* Starts on whatever is wanted next, unless something is under way. */
static void
proceed (LifeSimulation *self)
{
  if (self->job != NULL || self->tick != 0 || life_queue_is_busy (self->queue))
    return;

  if (self->has_goal)
    {
      self->goal = MAX (self->goal, life_history_get_first (self->history));
      start_step (self, self->goal);
    }
  else if (self->playing && !self->in_stroke)
    {
      GTimeSpan wait = life_pace_get_due (&self->pace) - g_get_monotonic_time ();

      self->tick = g_timeout_add ((MAX (wait, 0) + 999) / G_TIME_SPAN_MILLISECOND, on_tick, self);
    }
}

static void
player_move (LifePlayer *player, LifeMove move)
{
  LifeSimulation *self = LIFE_SIMULATION (player);
  guint64 from = self->has_goal ? self->goal : get_generation (self);
  guint64 start = life_board_get_generation (life_simulation_get_start (self));

  switch (move)
    {
    case LIFE_MOVE_FIRST:
      life_simulation_go_to (self, from > start ? start : 0);
      break;
    case LIFE_MOVE_BACK:
      aim_at (self, from - MIN (from, self->step_size));
      break;
    case LIFE_MOVE_FORWARD:
      aim_at (self, MIN (from, LIFE_GENERATION_MAX) + self->step_size);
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

  if (g_get_monotonic_time () - self->job_began > SEEK_PATIENCE)
    drop_job (self);
  aim_at (self, position);
}

static LifePosition
player_get_position (LifePlayer *player)
{
  LifeSimulation *self = LIFE_SIMULATION (player);
  guint64 first = life_history_get_first (self->history), current = get_generation (self);

  return (LifePosition){ first, current, life_history_get_latest (self->history), current > first,
                         current < LIFE_GENERATION_MAX };
}

/* A long number is written as a power of ten if that is exact. */
static char *
format_generation (guint64 generation)
{
  g_autofree char *brief = life_count_format_briefly (generation, GENERATION_DIGITS_MAX);
  gint64 read;

  if (strchr (brief, 'e') == NULL ||
      (life_count_parse (brief, &read) && (guint64) read == generation))
    return g_steal_pointer (&brief);
  return life_count_format (generation);
}

static char *
player_describe_position (LifePlayer *player)
{
  g_autofree char *generation = format_generation (get_generation (LIFE_SIMULATION (player)));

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

static char *
player_describe_real_speed (LifePlayer *player)
{
  LifeSimulation *self = LIFE_SIMULATION (player);

  return life_pace_describe_real_speed (&self->pace, self->step_size);
}

static void
player_init (LifePlayerInterface *iface)
{
  iface->move = player_move;
  iface->seek = player_seek;
  iface->get_position = player_get_position;
  iface->describe_position = player_describe_position;
  iface->get_strategies = player_get_strategies;
  iface->get_speeds = player_get_speeds;
  iface->describe_real_speed = player_describe_real_speed;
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
    case PROP_STEP_SIZE:
      g_value_set_uint64 (value, self->step_size);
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
    case PROP_STEP_SIZE:
      set_step_size (self, g_value_get_uint64 (value));
      break;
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
  proceed (self);
}

static void
life_simulation_finalize (GObject *object)
{
  LifeSimulation *self = LIFE_SIMULATION (object);

  drop_work (self);
  life_progress_abandon (&self->edit_job);
  g_clear_object (&self->queue);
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
  properties[PROP_STEP_SIZE] = g_param_spec_uint64 ("step-size", NULL, NULL, 1, LIFE_GENERATION_MAX,
                                                    1, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_OWN_PROPS, properties);
  g_object_class_override_property (object_class, PROP_PLAYING, "playing");
  g_object_class_override_property (object_class, PROP_STRATEGY, "strategy");
  g_object_class_override_property (object_class, PROP_SPEED, "speed");

  generation_changed_signal =
    g_signal_new ("generation-changed", LIFE_TYPE_SIMULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_signal_new ("work-started", LIFE_TYPE_SIMULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, LIFE_TYPE_PROGRESS);
  g_signal_new ("edit-failed", LIFE_TYPE_SIMULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_ERROR);
  g_signal_new ("strategy-dropped", LIFE_TYPE_SIMULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_ERROR);
  g_signal_new ("edit-cut-off", LIFE_TYPE_SIMULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT64);
  g_signal_new ("failed", LIFE_TYPE_SIMULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_ERROR);
}

static void
life_simulation_init (LifeSimulation *self)
{
  self->queue = life_queue_new ();
  life_signal_follow (self->queue, "emptied", proceed, self);
  self->stepper = life_stepper_new ();
  self->strategy = life_strategy_get_default ();
  self->strategies = life_strategy_choices_new ();
  self->speeds = life_pace_list_speeds ();
  self->step_size = 1;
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

LifeQueue *
life_simulation_get_queue (LifeSimulation *self)
{
  return self->queue;
}

LifeBoard *
life_simulation_get_board (LifeSimulation *self)
{
  return life_history_get_board (self->history);
}

guint64
life_simulation_get_step_size (LifeSimulation *self)
{
  return self->step_size;
}

LifeBoard *
life_simulation_get_earlier (LifeSimulation *self)
{
  guint64 generation = get_generation (self);

  if (generation <= life_board_get_generation (life_simulation_get_start (self)))
    return NULL;
  return life_history_find_starting_point (self->history, generation - 1).board;
}

LifeBoard *
life_simulation_get_start (LifeSimulation *self)
{
  return life_history_get_start (self->history);
}

LifeBoard *
life_simulation_get_first (LifeSimulation *self)
{
  return life_history_find_starting_point (self->history, life_history_get_first (self->history))
    .board;
}

guint64
life_simulation_get_edition (LifeSimulation *self)
{
  return life_history_get_edition (self->history);
}

LifeDetails *
life_simulation_get_details (LifeSimulation *self)
{
  return life_history_get_details (self->history);
}

LifeBoard *
life_simulation_find_own_start (LifeSimulation *self)
{
  return life_history_find_own_start (self->history);
}

guint64
life_simulation_get_present_edition (LifeSimulation *self)
{
  return life_history_find_starting_point (self->history, get_generation (self)).edition;
}

void
life_simulation_load (LifeSimulation *self, LifeBoard *board)
{
  stop (self);
  life_history_load (self->history, board);
  announce (self, LIFE_CHANGE_LOAD);
}

void
life_simulation_resume (LifeSimulation *self, LifeBoard *board)
{
  life_history_resume (self->history, board);
  announce (self, LIFE_CHANGE_EDIT);
}

void
life_simulation_revise (LifeSimulation *self, LifeBoard *board, LifeDetails *details)
{
  stop (self);
  if (board == NULL)
    life_history_edit_details (self->history, details);
  else
    {
      life_history_edit (self->history, board);
      life_history_amend_details (self->history, details);
    }
  announce (self, board != NULL ? LIFE_CHANGE_EDIT : LIFE_CHANGE_RUN);
}

void
life_simulation_amend_details (LifeSimulation *self, LifeDetails *details)
{
  life_history_amend_details (self->history, details);
}

static void
edit_now (gpointer self, gpointer board)
{
  drop_job (self);
  apply_edit (self, board, LIFE_SIMULATION (self)->in_stroke);
}

void
life_simulation_edit (LifeSimulation *self, LifeBoard *board)
{
  if (life_board_equal (board, life_simulation_get_board (self)))
    return;

  self->has_goal = FALSE;
  life_queue_add (self->queue, self, edit_now, life_board_ref (board),
                  (GDestroyNotify) life_board_unref);
}

void
life_simulation_edit_in_background (LifeSimulation *self, LifeBackgroundEdit edit)
{
  PendingEdit pending = { edit };

  self->has_goal = FALSE;
  life_queue_add (self->queue, self, start_edit, g_rc_box_dup (sizeof pending, &pending),
                  pending_edit_unref);
}

void
life_simulation_begin_stroke (LifeSimulation *self)
{
  drop_work (self);
  self->in_stroke = TRUE;
  self->stroke_edition = 0;
}

void
life_simulation_end_stroke (LifeSimulation *self)
{
  self->in_stroke = FALSE;
  report_cut_edit (self);
  proceed (self);
}

gboolean
life_simulation_can_undo (LifeSimulation *self)
{
  return self->edit_job != NULL || life_history_can_undo (self->history);
}

gboolean
life_simulation_can_redo (LifeSimulation *self)
{
  return life_history_can_redo (self->history);
}

static void
travel (LifeSimulation *self, void (*undo_or_redo) (LifeHistory *history))
{
  guint64 edition = life_simulation_get_edition (self);

  stop (self);
  undo_or_redo (self->history);
  announce (self,
            edition != life_simulation_get_edition (self) ? LIFE_CHANGE_EDIT : LIFE_CHANGE_RUN);
}

static void
undo_now (gpointer self, gpointer data)
{
  if (life_simulation_can_undo (self))
    travel (self, life_history_undo);
}

void
life_simulation_undo (LifeSimulation *self)
{
  /* The latest edit need not be finished just to be taken back. */
  if (self->edit_job != NULL && !life_queue_has_waiting (self->queue) &&
      !life_progress_is_cancelled (self->edit_job, NULL))
    life_progress_cancel (self->edit_job);
  else
    life_queue_add (self->queue, self, undo_now, NULL, NULL);
}

static void
redo_now (gpointer self, gpointer data)
{
  if (life_simulation_can_redo (self))
    travel (self, life_history_redo);
}

void
life_simulation_redo (LifeSimulation *self)
{
  life_queue_add (self->queue, self, redo_now, NULL, NULL);
}

static void
reset_now (gpointer self, gpointer data)
{
  life_simulation_arrive (self, life_simulation_get_start (self));
}

void
life_simulation_reset (LifeSimulation *self)
{
  life_queue_add (self->queue, self, reset_now, NULL, NULL);
}

void
life_simulation_go_to (LifeSimulation *self, guint64 generation)
{
  stop (self);
  aim_at (self, generation);
}

void
life_simulation_arrive (LifeSimulation *self, LifeBoard *board)
{
  stop (self);
  move_to (self, board);
}

void
life_simulation_put_away (LifeSimulation *self)
{
  stop (self);
  life_history_shrink (self->history);
  if (self->job_began != 0)
    {
      life_stepper_discard (self->stepper);
      self->stepper = life_stepper_new ();
      self->job_began = 0;
    }
  life_player_emit_moved (LIFE_PLAYER (self));
}

gboolean
life_simulation_is_busy (LifeSimulation *self)
{
  return self->job != NULL || life_queue_is_busy (self->queue);
}
