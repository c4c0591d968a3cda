#include "engine/walkthrough/life-walkthrough.h"

#include "engine/base/life-i18n.h"
#include "engine/base/life-signal.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "engine/walkthrough/lessons/life-lesson-table.h"
#include "engine/walkthrough/life-lesson-board.h"

typedef struct
{
  const char *id;
  const char *label;
  guint interval;
} StepSpeed;

/* Where the lesson on its own board was left. */
typedef struct
{
  LifeBoard *board;
  const LifeLesson *lesson;
  guint step;
  gboolean is_committed;
} LessonPlace;

struct _LifeWalkthrough
{
  GObject parent_instance;

  LifeSimulation *simulation;
  GListStore *lesson_choices;
  GListStore *speed_choices;
  const LifeLesson *lesson;
  const StepSpeed *speed;

  LifeBoard *board; /* the generation that is walked from */
  LifeScope scope;  /* empty to leave it to the board */
  LifeTrace *trace; /* NULL until it is asked for */
  guint step;
  gboolean arriving; /* the simulation is changing at our own request */
  gboolean editing;  /* and that is an edit */
  gboolean in_stroke;
  gboolean has_replaced_custom; /* and not said so yet */
  LessonPlace left;             /* its board is NULL unless another view's is being explained */

  gboolean playing;
  guint timer;
};

static const StepSpeed speeds[] = {
  { "0.25", "¼×", 4800 }, { "0.5", "½×", 2400 }, { "1", "1×", 1200 }, { "2", "2×", 600 },
  { "4", "4×", 300 },     { "16", "16×", 75 },   { "64", "64×", 19 },
};

#define DEFAULT_SPEED (&speeds[2])

enum
{
  PROP_PLAYING = 1,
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
      self->lesson, self->board,
      life_rect_is_empty (self->scope.area) ? life_scope_for_board (self->board) : self->scope);
  return self->trace;
}

const LifeLesson *
life_walkthrough_get_lesson (LifeWalkthrough *self)
{
  return self->lesson;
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

/* After a move of the user's own. */
static void
note_finish (LifeWalkthrough *self)
{
  if (self->step > 0 && self->step == get_last (self))
    g_signal_emit_by_name (self, "finished", self->lesson->id);
}

static void
forget_trace (LifeWalkthrough *self)
{
  g_clear_pointer (&self->trace, life_trace_unref);
  self->step = 0;
}

/* Goes to step 0 of another board, and leaves announcing it to the caller. */
static void
begin (LifeWalkthrough *self, LifeBoard *board, LifeScope scope)
{
  life_board_assign (&self->board, board);
  self->scope = scope;
  forget_trace (self);
}

/* Goes to a step, or to the last if there is no such step, and brings the simulation along. */
static void
set_step (LifeWalkthrough *self, guint step)
{
  self->step = MIN (step, get_last (self));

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
advance (LifeWalkthrough *self)
{
  set_step (self, self->step + 1);
  announce (self, TRUE);
  note_finish (self);
}

static void
step_forward (LifeWalkthrough *self)
{
  if (self->step < get_last (self))
    advance (self);
  else if (get_committed (self) != NULL)
    {
      begin (self, get_committed (self), (LifeScope){ 0 });
      announce (self, FALSE);
    }
}

/* History keeps only some generations. A lesson's board is small, and came here step by step. */
static void
open_previous_at_end (LifeWalkthrough *self)
{
  LifeBoard *earlier = life_simulation_get_earlier (self->simulation);
  guint64 gap = life_board_get_generation (life_simulation_get_board (self->simulation)) -
                life_board_get_generation (earlier);
  g_autoptr (LifeBoard) previous = life_strategy_advance (life_strategy_get_default (), earlier,
                                                          gap - 1, (LifeBudget){ 0 }, NULL, NULL);

  if (previous == NULL)
    return;
  begin (self, previous, (LifeScope){ 0 });
  jump (self, G_MAXUINT);
}

static gboolean
can_step_back (LifeWalkthrough *self)
{
  return self->step > 0 || (life_simulation_get_earlier (self->simulation) != NULL &&
                            !life_trace_get_scope (life_walkthrough_get_trace (self)).is_excerpt);
}

static void
step_back (LifeWalkthrough *self)
{
  if (self->step > 0)
    jump (self, self->step - 1);
  else if (can_step_back (self))
    open_previous_at_end (self);
}

static gboolean
on_timer (gpointer data)
{
  LifeWalkthrough *self = data;

  step_forward (self);
  if (self->step == get_last (self))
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
  else if (playing && self->step + 1 != get_last (self))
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

/* The lessons that can walk an excerpt visit the same cells at the same steps. */
static void
set_lesson (LifeWalkthrough *self, const LifeLesson *lesson)
{
  if (lesson == NULL || lesson == self->lesson)
    return;

  guint step = lesson->takes_excerpts && self->lesson->takes_excerpts ? self->step : 0;

  if (step > 0 && step == life_trace_get_end (life_walkthrough_get_trace (self)))
    step = G_MAXUINT;
  self->lesson = lesson;
  forget_trace (self);
  jump (self, step);
  g_object_notify (G_OBJECT (self), "strategy");
}

/* Whether the board is the present lesson's choice, and not the user's. */
static gboolean
has_given_board (LifeWalkthrough *self)
{
  const char *id = life_lesson_board_get_id (self->simulation);

  return !life_walkthrough_is_explaining (self) &&
         (g_str_equal (id, self->lesson->input) || g_str_equal (id, LIFE_FRESH_ID));
}

void
life_walkthrough_start_lesson (LifeWalkthrough *self, const char *id)
{
  const LifeLesson *lesson = life_lesson_find (id);

  if (lesson == NULL)
    return;
  if (!lesson->takes_excerpts)
    life_walkthrough_close_excerpt (self);
  life_player_seek (LIFE_PLAYER (self), 0);
  if (has_given_board (self))
    life_lesson_board_choose (self->simulation, lesson->input);
  set_lesson (self, lesson);
}

char *
life_walkthrough_dup_place (LifeWalkthrough *self)
{
  gboolean is_away = life_walkthrough_is_explaining (self);

  if (is_away ? self->left.is_committed : get_committed (self) != NULL)
    return g_strdup ("end");
  return g_strdup_printf ("%u", is_away ? self->left.step : self->step);
}

void
life_walkthrough_resume (LifeWalkthrough *self, const char *place)
{
  guint64 step;

  if (g_str_equal (place, "end"))
    step_back (self);
  else if (g_ascii_string_to_unsigned (place, 10, 1, G_MAXUINT, &step, NULL) &&
           (step < get_last (self) || life_trace_get_result (self->trace) == NULL))
    jump (self, step);
}

static void
on_generation_changed (LifeWalkthrough *self, LifeChange change)
{
  if (self->arriving)
    return;
  if (self->editing)
    life_lesson_board_make_custom (self->simulation);

  life_board_assign (&self->left.board, NULL);
  set_playing (self, FALSE);
  begin (self, life_simulation_get_board (self->simulation),
         self->in_stroke ? self->scope : (LifeScope){ 0 });
  announce (self, FALSE);
}

void
life_walkthrough_go_to_cell (LifeWalkthrough *self, LifePoint cell)
{
  guint step = life_trace_find_visit (life_walkthrough_get_trace (self), self->step, cell);

  if (step == self->step + 1)
    life_player_move (LIFE_PLAYER (self), LIFE_MOVE_FORWARD);
  else if (step != LIFE_NO_STEP)
    life_player_seek (LIFE_PLAYER (self), step);
}

void
life_walkthrough_go_to_change (LifeWalkthrough *self)
{
  life_player_seek (LIFE_PLAYER (self),
                    life_trace_find_change (life_walkthrough_get_trace (self), self->step));
}

static void
open_excerpt (LifeWalkthrough *self, LifeBoard *board, LifeScope scope)
{
  life_player_set_playing (LIFE_PLAYER (self), FALSE);
  if (!life_walkthrough_is_explaining (self))
    self->left = (LessonPlace){ life_board_ref (self->board), self->lesson, self->step,
                                get_committed (self) != NULL };
  begin (self, board, scope);
  if (self->lesson->is_mistake || !self->lesson->takes_excerpts)
    g_object_set (self, "strategy", life_lessons ()[0]->id, NULL);
}

void
life_walkthrough_explain_cell (LifeWalkthrough *self, LifeBoard *board, LifePoint cell)
{
  open_excerpt (self, board, life_scope_around_cell (board, cell));

  LifeTrace *trace = life_walkthrough_get_trace (self);
  LifePoint within = { cell.x - self->scope.area.x, cell.y - self->scope.area.y };

  jump (self,
        life_trace_has_cell (trace, within) ? life_trace_find_step (trace, "write", &within) : 0);
}

void
life_walkthrough_explain_area (LifeWalkthrough *self, LifeBoard *board, LifeRect area)
{
  open_excerpt (self, board, life_scope_of_area (board, area));
  announce (self, FALSE);
}

gboolean
life_walkthrough_is_explaining (LifeWalkthrough *self)
{
  return self->left.board != NULL;
}

void
life_walkthrough_close_excerpt (LifeWalkthrough *self)
{
  g_autoptr (LifeBoard) board = g_steal_pointer (&self->left.board);

  if (board == NULL)
    return;

  set_playing (self, FALSE);
  self->lesson = self->left.lesson;
  begin (self, board, (LifeScope){ 0 });
  jump (self, self->left.step);
  g_object_notify (G_OBJECT (self), "strategy");
}

/* Not during a stroke, whose next cell would make the report stale. */
static void
report_replaced_custom (LifeWalkthrough *self)
{
  if (!self->has_replaced_custom || self->in_stroke)
    return;

  self->has_replaced_custom = FALSE;
  g_signal_emit_by_name (self, "custom-replaced");
}

void
life_walkthrough_edit (LifeWalkthrough *self, LifeBoard *board)
{
  life_walkthrough_close_excerpt (self);
  if (self->step > 0)
    life_player_seek (LIFE_PLAYER (self), 0);
  if (life_board_equal (board, life_simulation_get_board (self->simulation)))
    return;

  self->has_replaced_custom |=
    life_lesson_board_get_custom (self->simulation) != NULL &&
    !g_str_equal (life_lesson_board_get_id (self->simulation), LIFE_CUSTOM_ID);
  self->editing = TRUE;
  life_simulation_edit (self->simulation, board);
  self->editing = FALSE;
  report_replaced_custom (self);
}

void
life_walkthrough_choose_input (LifeWalkthrough *self, const char *id)
{
  life_lesson_board_choose (self->simulation, id);
  on_generation_changed (self, LIFE_CHANGE_EDIT);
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
  report_replaced_custom (self);
}

static void
player_seek (LifePlayer *player, guint64 position)
{
  jump (LIFE_WALKTHROUGH (player), MIN (position, G_MAXUINT));
  note_finish (LIFE_WALKTHROUGH (player));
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
    player_seek (player, move == LIFE_MOVE_FIRST ? 0 : G_MAXUINT);
}

static LifePosition
player_get_position (LifePlayer *player)
{
  LifeWalkthrough *self = LIFE_WALKTHROUGH (player);

  return (LifePosition){
    .current = self->step,
    .last = get_last (self),
    .can_go_back = can_step_back (self),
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
  return G_LIST_MODEL (LIFE_WALKTHROUGH (player)->lesson_choices);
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

  if (id == PROP_PLAYING)
    g_value_set_boolean (value, self->playing);
  else
    g_value_set_string (value, id == PROP_STRATEGY ? self->lesson->id : self->speed->id);
}

static void
life_walkthrough_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeWalkthrough *self = LIFE_WALKTHROUGH (object);

  if (id == PROP_PLAYING)
    set_playing (self, g_value_get_boolean (value));
  else if (id == PROP_STRATEGY)
    set_lesson (self, life_lesson_find (g_value_get_string (value)));
  else
    set_speed (self, g_value_get_string (value));
}

static void
life_walkthrough_finalize (GObject *object)
{
  LifeWalkthrough *self = LIFE_WALKTHROUGH (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  begin (self, NULL, (LifeScope){ 0 });
  life_board_assign (&self->left.board, NULL);
  g_object_unref (self->lesson_choices);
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

  g_object_class_override_property (object_class, PROP_PLAYING, "playing");
  g_object_class_override_property (object_class, PROP_STRATEGY, "strategy");
  g_object_class_override_property (object_class, PROP_SPEED, "speed");

  step_changed_signal = g_signal_new ("step-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  g_signal_new ("finished", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("custom-replaced", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
life_walkthrough_init (LifeWalkthrough *self)
{
  self->lesson = life_lessons ()[0];
  self->speed = DEFAULT_SPEED;
  self->lesson_choices = g_list_store_new (LIFE_TYPE_CHOICE);
  self->speed_choices = g_list_store_new (LIFE_TYPE_CHOICE);

  for (const LifeLesson *const *lesson = life_lessons (); *lesson != NULL; lesson++)
    life_choice_append (self->lesson_choices, (*lesson)->id, _ ((*lesson)->label));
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
