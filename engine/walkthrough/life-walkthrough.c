#include "engine/walkthrough/life-walkthrough.h"

#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "engine/walkthrough/life-quiz.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *id;
  const char *label;
  guint interval;
} StepSpeed;

struct _LifeWalkthrough
{
  GObject parent_instance;

  LifeSimulation *simulation;
  GListStore *approach_choices;
  GListStore *speed_choices;
  const LifeApproach *approach;
  const StepSpeed *speed;

  LifeBoard *board; /* the generation that is walked from */
  LifeScope scope;  /* empty to leave it to the board */
  LifeTrace *trace; /* NULL until it is asked for */
  guint step;
  GPtrArray *walked; /* the generations that were stepped on from, to step back to */
  gboolean arriving; /* the simulation is changing at our own request */
  gboolean in_stroke;
  LifeProgress *rewinding;

  gboolean playing;
  guint timer;

  gboolean predicting;
  GHashTable *answered; /* steps of the trace */
  LifeScore score;
  int answer;
};

static const StepSpeed speeds[] = {
  { "0.25", "¼×", 4800 }, { "0.5", "½×", 2400 }, { "1", "1×", 1200 }, { "2", "2×", 600 },
  { "4", "4×", 300 },     { "16", "16×", 75 },   { "64", "64×", 19 },
};

#define DEFAULT_SPEED (&speeds[2])

enum
{
  PROP_PREDICTING = 1,
  PROP_PLAYING,
  PROP_STRATEGY,
  PROP_SPEED,
};

static guint step_changed_signal;

static void player_init (LifePlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LifeWalkthrough,
                               life_walkthrough,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (LIFE_TYPE_PLAYER, player_init))

LifeSimulation *
life_walkthrough_get_simulation (LifeWalkthrough *self)
{
  return self->simulation;
}

LifeTrace *
life_walkthrough_get_trace (LifeWalkthrough *self)
{
  if (self->trace == NULL)
    self->trace = life_trace_record (
      self->approach, self->board,
      life_rect_is_empty (self->scope.area) ? life_scope_for_board (self->board) : self->scope);
  return self->trace;
}

guint
life_walkthrough_get_step (LifeWalkthrough *self)
{
  return self->step;
}

guint
life_walkthrough_get_interval (LifeWalkthrough *self)
{
  return self->speed->interval;
}

static guint
get_last (LifeWalkthrough *self)
{
  return life_trace_get_last (life_walkthrough_get_trace (self));
}

static LifePhase
get_phase (LifeWalkthrough *self)
{
  return life_trace_get_step (life_walkthrough_get_trace (self), self->step)->phase;
}

/* The next generation, if this step commits it. */
static LifeBoard *
get_committed (LifeWalkthrough *self)
{
  if (self->step == 0 || self->step < get_last (self))
    return NULL;
  return life_trace_get_result (life_walkthrough_get_trace (self));
}

static void
announce (LifeWalkthrough *self, gboolean stepped)
{
  g_signal_emit (self, step_changed_signal, 0, stepped);
  life_player_emit_moved (LIFE_PLAYER (self));
}

static void
forget_trace (LifeWalkthrough *self)
{
  g_clear_pointer (&self->trace, life_trace_unref);
  g_hash_table_remove_all (self->answered);
  self->step = 0;
  self->answer = -1;
}

/* Goes to step 0 of another board, and leaves announcing it to the caller. */
static void
begin (LifeWalkthrough *self, LifeBoard *board, LifeScope scope)
{
  life_progress_abandon (&self->rewinding);
  life_board_assign (&self->board, board);
  self->scope = scope;
  forget_trace (self);
}

/* Goes to a step, or to the last if there is no such step, and brings the simulation along. */
static void
set_step (LifeWalkthrough *self, guint step)
{
  self->step = MIN (step, get_last (self));
  self->answer = -1;

  LifeBoard *committed = get_committed (self);
  LifeBoard *board = committed != NULL ? committed : self->board;
  LifeBoard *present = life_simulation_get_board (self->simulation);

  if (self->scope.is_excerpt ||
      life_board_get_generation (board) == life_board_get_generation (present))
    return;

  self->arriving = TRUE;
  life_simulation_arrive (self->simulation, board);
  self->arriving = FALSE;
}

static void
jump (LifeWalkthrough *self, guint step)
{
  set_step (self, step);
  announce (self, FALSE);
}

static void
step_forward (LifeWalkthrough *self)
{
  if (self->step < get_last (self))
    {
      set_step (self, self->step + 1);
      announce (self, TRUE);
    }
  else if (get_committed (self) != NULL)
    {
      g_ptr_array_add (self->walked, life_board_ref (self->board));
      begin (self, get_committed (self), (LifeScope){ 0 });
      announce (self, FALSE);
    }
}

static void
step_back (LifeWalkthrough *self)
{
  if (self->step > 0)
    jump (self, self->step - 1);
  else if (self->walked->len > 0)
    {
      g_autoptr (LifeBoard) previous =
        g_ptr_array_steal_index (self->walked, self->walked->len - 1);

      begin (self, previous, (LifeScope){ 0 });
      jump (self, G_MAXUINT);
    }
}

static gboolean
on_timer (gpointer data)
{
  LifeWalkthrough *self = data;

  if (!life_walkthrough_is_asking (self))
    step_forward (self);
  if (self->step == get_last (self) || life_walkthrough_is_asking (self))
    life_player_set_playing (data, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
restart_timer (LifeWalkthrough *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);

  /* Below redrawing, so that fast play cannot starve it. */
  if (self->playing)
    self->timer =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, self->speed->interval, on_timer, self, NULL);
}

static void
set_playing (LifeWalkthrough *self, gboolean playing)
{
  if (playing == self->playing)
    return;

  if (playing && self->step == get_last (self) && get_committed (self) == NULL)
    jump (self, 0);
  else if (playing && self->step + 1 != get_last (self) && !life_walkthrough_is_asking (self))
    step_forward (self);

  self->playing = playing;
  restart_timer (self);
  g_object_notify (G_OBJECT (self), "playing");
}

static void
set_speed (LifeWalkthrough *self, const char *id)
{
  guint position = life_choice_find (G_LIST_MODEL (self->speed_choices), id);

  if (position == G_MAXUINT || self->speed == &speeds[position])
    return;

  self->speed = &speeds[position];
  restart_timer (self);
  g_object_notify (G_OBJECT (self), "speed");
}

static void
set_approach (LifeWalkthrough *self, const LifeApproach *approach)
{
  if (approach == NULL || approach == self->approach)
    return;

  guint step = get_phase (self) == LIFE_PHASE_DONE ? G_MAXUINT : self->step;

  self->approach = approach;
  forget_trace (self);
  jump (self, step);
  g_object_notify (G_OBJECT (self), "strategy");
}

static void
set_predicting (LifeWalkthrough *self, gboolean predicting)
{
  if (predicting == self->predicting)
    return;

  self->predicting = predicting;
  self->score = (LifeScore){ 0 };
  self->answer = -1;
  g_hash_table_remove_all (self->answered);
  g_object_notify (G_OBJECT (self), "predicting");
  announce (self, FALSE);
}

static void
on_generation_changed (LifeWalkthrough *self, LifeChange change)
{
  if (self->arriving)
    return;

  set_playing (self, FALSE);
  g_ptr_array_set_size (self->walked, 0);
  if (change == LIFE_CHANGE_LOAD)
    self->score = (LifeScore){ 0 };
  begin (self, life_simulation_get_board (self->simulation),
         self->in_stroke ? self->scope : (LifeScope){ 0 });
  announce (self, FALSE);
}

void
life_walkthrough_go_to_cell (LifeWalkthrough *self, LifePoint cell)
{
  LifeTrace *trace = life_walkthrough_get_trace (self);
  LifePhase phase = get_phase (self);
  gboolean settling = phase == LIFE_PHASE_SECOND_PASS || phase == LIFE_PHASE_SETTLE;

  g_return_if_fail (life_trace_has_cell (trace, cell));

  guint step = life_trace_find_step (trace, cell, settling ? LIFE_PHASE_SETTLE : LIFE_PHASE_COUNT);

  if (step == self->step && !settling)
    life_player_move (LIFE_PLAYER (self), LIFE_MOVE_FORWARD);
  else
    life_player_seek (LIFE_PLAYER (self), step);
}

void
life_walkthrough_go_to_change (LifeWalkthrough *self)
{
  LifeTrace *trace = life_walkthrough_get_trace (self);
  guint step = life_trace_find_change (trace, self->step);

  /* Stop short of the answer. */
  if (self->predicting && life_trace_get_step (trace, step)->phase == LIFE_PHASE_WRITE &&
      step - 1 > self->step)
    step--;
  life_player_seek (LIFE_PLAYER (self), step);
}

static void
open_excerpt (LifeWalkthrough *self, LifeBoard *board, LifeScope scope)
{
  life_player_set_playing (LIFE_PLAYER (self), FALSE);
  g_ptr_array_set_size (self->walked, 0);
  begin (self, board, scope);
  if (self->approach->is_mistake)
    g_object_set (self, "strategy", life_approaches ()[0]->id, NULL);
}

static void
open_at_cell (LifeWalkthrough *self, LifeBoard *board, LifePoint cell)
{
  open_excerpt (self, board, life_scope_around_cell (board, cell));

  LifeTrace *trace = life_walkthrough_get_trace (self);
  LifePoint within = { cell.x - self->scope.area.x, cell.y - self->scope.area.y };

  jump (self, life_trace_has_cell (trace, within)
                ? life_trace_find_step (trace, within, LIFE_PHASE_WRITE)
                : 0);
}

/* History keeps only some generations of a fast run; the one before may have to be run again. */
typedef struct
{
  LifeBoard *board;
  guint64 generations;
  LifePoint cell;
} Rewind;

static gboolean
rewind_work (gpointer data, LifeProgress *progress, GError **error)
{
  Rewind *rewind = data;
  g_autoptr (LifeBoard) earlier = rewind->board;

  rewind->board = life_strategy_advance (life_strategy_get_default (), earlier, rewind->generations,
                                         (LifeBudget){ 0 }, progress, error);
  return rewind->board != NULL;
}

static void
rewind_done (gpointer owner, gpointer data, const GError *error)
{
  LifeWalkthrough *self = owner;
  Rewind *rewind = data;

  g_clear_object (&self->rewinding);
  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error);
  else
    open_at_cell (self, rewind->board, rewind->cell);
}

static void
rewind_free (gpointer data)
{
  life_board_assign (&((Rewind *) data)->board, NULL);
  g_free (data);
}

void
life_walkthrough_explain_cell (LifeWalkthrough *self, LifePoint cell)
{
  LifeBoard *present = life_simulation_get_board (self->simulation);
  gboolean was_run = life_board_get_generation (present) >
                     life_board_get_generation (life_simulation_get_start (self->simulation));
  LifeBoard *earlier = was_run ? life_simulation_get_earlier (self->simulation) : NULL;
  guint64 gap =
    earlier != NULL ? life_board_get_generation (present) - life_board_get_generation (earlier) : 0;

  open_at_cell (self, gap == 1 ? earlier : present, cell);
  if (gap <= 1)
    return;

  Rewind rewind = { life_board_ref (earlier), gap - 1, cell };

  self->rewinding = life_job_start (self, rewind_work, rewind_done,
                                    g_memdup2 (&rewind, sizeof rewind), rewind_free);
  g_signal_emit_by_name (self, "work-started", _ ("Finding the generation before"),
                         self->rewinding);
}

void
life_walkthrough_explain_area (LifeWalkthrough *self, LifeRect area)
{
  LifeBoard *present = life_simulation_get_board (self->simulation);

  open_excerpt (self, present, life_scope_of_area (present, area));
  announce (self, FALSE);
}

void
life_walkthrough_close_excerpt (LifeWalkthrough *self)
{
  if (self->scope.is_excerpt)
    on_generation_changed (self, LIFE_CHANGE_RUN);
}

void
life_walkthrough_edit (LifeWalkthrough *self, LifeBoard *board)
{
  life_walkthrough_close_excerpt (self);
  if (self->step > 0)
    life_player_seek (LIFE_PLAYER (self), 0);
  life_simulation_edit (self->simulation, board);
}

void
life_walkthrough_begin_stroke (LifeWalkthrough *self)
{
  self->scope = life_trace_get_scope (life_walkthrough_get_trace (self));
  self->in_stroke = TRUE;
  life_simulation_begin_stroke (self->simulation);
}

void
life_walkthrough_end_stroke (LifeWalkthrough *self)
{
  life_simulation_end_stroke (self->simulation);
  self->in_stroke = FALSE;
  on_generation_changed (self, LIFE_CHANGE_EDIT);
}

gboolean
life_walkthrough_is_asking (LifeWalkthrough *self)
{
  return self->predicting && get_phase (self) == LIFE_PHASE_COUNT;
}

void
life_walkthrough_answer (LifeWalkthrough *self, guint8 answer)
{
  if (!life_walkthrough_is_asking (self) || answer >= life_quiz_get_n_answers (self->trace))
    return;

  if (g_hash_table_add (self->answered, GUINT_TO_POINTER (self->step)))
    {
      self->score.asked++;
      if (life_quiz_is_right (self->trace, self->step, answer))
        self->score.right++;
    }
  life_player_set_playing (LIFE_PLAYER (self), FALSE);
  set_step (self, self->step + 1);
  self->answer = answer;
  announce (self, TRUE);
}

LifeScore
life_walkthrough_get_score (LifeWalkthrough *self)
{
  return self->score;
}

int
life_walkthrough_get_answer (LifeWalkthrough *self)
{
  return self->answer;
}

static void
player_move (LifePlayer *player, LifeMove move)
{
  LifeWalkthrough *self = LIFE_WALKTHROUGH (player);

  if (move == LIFE_MOVE_FORWARD)
    step_forward (self);
  else if (move == LIFE_MOVE_BACK)
    step_back (self);
  else
    jump (self, move == LIFE_MOVE_FIRST ? 0 : G_MAXUINT);
}

static void
player_seek (LifePlayer *player, guint64 position)
{
  jump (LIFE_WALKTHROUGH (player), MIN (position, G_MAXUINT));
}

static LifePosition
player_get_position (LifePlayer *player)
{
  LifeWalkthrough *self = LIFE_WALKTHROUGH (player);

  return (LifePosition){
    .current = self->step,
    .last = get_last (self),
    .can_go_back = self->step > 0 || self->walked->len > 0,
    .can_go_forward = self->step < get_last (self) || get_committed (self) != NULL,
  };
}

static char *
player_describe_position (LifePlayer *player)
{
  LifeWalkthrough *self = LIFE_WALKTHROUGH (player);

  return g_strdup_printf ("%u / %u", self->step, get_last (self));
}

static GListModel *
player_get_strategies (LifePlayer *player)
{
  return G_LIST_MODEL (LIFE_WALKTHROUGH (player)->approach_choices);
}

static GListModel *
player_get_speeds (LifePlayer *player)
{
  return G_LIST_MODEL (LIFE_WALKTHROUGH (player)->speed_choices);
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
}

static void
life_walkthrough_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeWalkthrough *self = LIFE_WALKTHROUGH (object);

  if (id == PROP_PREDICTING || id == PROP_PLAYING)
    g_value_set_boolean (value, id == PROP_PLAYING ? self->playing : self->predicting);
  else
    g_value_set_string (value, id == PROP_STRATEGY ? self->approach->id : self->speed->id);
}

static void
life_walkthrough_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeWalkthrough *self = LIFE_WALKTHROUGH (object);

  if (id == PROP_PREDICTING)
    set_predicting (self, g_value_get_boolean (value));
  else if (id == PROP_PLAYING)
    set_playing (self, g_value_get_boolean (value));
  else if (id == PROP_STRATEGY)
    set_approach (self, life_approach_find (g_value_get_string (value)));
  else
    set_speed (self, g_value_get_string (value));
}

static void
life_walkthrough_finalize (GObject *object)
{
  LifeWalkthrough *self = LIFE_WALKTHROUGH (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  begin (self, NULL, (LifeScope){ 0 });
  g_ptr_array_unref (self->walked);
  g_hash_table_unref (self->answered);
  g_object_unref (self->approach_choices);
  g_object_unref (self->speed_choices);
  g_object_unref (self->simulation);

  G_OBJECT_CLASS (life_walkthrough_parent_class)->finalize (object);
}

static void
life_walkthrough_class_init (LifeWalkthroughClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = life_walkthrough_get_property;
  object_class->set_property = life_walkthrough_set_property;
  object_class->finalize = life_walkthrough_finalize;

  g_object_class_install_property (
    object_class, PROP_PREDICTING,
    g_param_spec_boolean ("predicting", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  g_object_class_override_property (object_class, PROP_PLAYING, "playing");
  g_object_class_override_property (object_class, PROP_STRATEGY, "strategy");
  g_object_class_override_property (object_class, PROP_SPEED, "speed");

  step_changed_signal = g_signal_new ("step-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  g_signal_new ("work-started", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, LIFE_TYPE_PROGRESS);
  g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_ERROR);
}

static void
life_walkthrough_init (LifeWalkthrough *self)
{
  self->approach = life_approaches ()[0];
  self->speed = DEFAULT_SPEED;
  self->walked = g_ptr_array_new_with_free_func ((GDestroyNotify) life_board_unref);
  self->answered = g_hash_table_new (NULL, NULL);
  self->approach_choices = g_list_store_new (LIFE_TYPE_CHOICE);
  self->speed_choices = g_list_store_new (LIFE_TYPE_CHOICE);

  for (const LifeApproach *const *approach = life_approaches (); *approach != NULL; approach++)
    life_choice_append (self->approach_choices, (*approach)->id, _ ((*approach)->label));
  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    life_choice_append (self->speed_choices, speeds[i].id, speeds[i].label);
}

LifeWalkthrough *
life_walkthrough_new (LifeSimulation *simulation)
{
  LifeWalkthrough *self = g_object_new (LIFE_TYPE_WALKTHROUGH, NULL);

  self->simulation = g_object_ref (simulation);
  begin (self, life_simulation_get_board (simulation), (LifeScope){ 0 });
  life_signal_follow (simulation, "generation-changed", on_generation_changed, self);
  return self;
}
