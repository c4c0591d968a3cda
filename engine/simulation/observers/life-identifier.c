#include "engine/simulation/observers/life-identifier.h"

#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/board/life-board-edit.h"
#include "engine/library/life-names.h"
#include "engine/strategies/table/life-strategy-table.h"

/* A check waits for a pause in the edits, and leaves most of the machine to the board. */
#define QUIET_MS 150
#define CHECK_MS 2000
#define CHECK_GENERATIONS 100000
#define CHECK_BUDGET ((LifeBudget){ .memory = (gsize) 256 << 20, .threads = 1 })

typedef struct
{
  LifeBoard *board;
  LifeRect area;
  LifeLookahead lookahead;
  LifeIdentity identity; /* a look that is stopped still has findings */
  LifeName name;
} Identification;

struct _LifeIdentifier
{
  GObject parent_instance;

  LifeSimulation *simulation;
  gboolean active;
  gboolean watchful;
  LifeRect area;
  guint64 played_from; /* or the onset, once play has passed that */

  LifeIdentifierState state;
  LifeBoard *subject; /* of the present or the last look; NULL once that is outdated */
  LifeBoard *start;   /* of the simulation, at that time */
  LifeProgress *looking;
  guint quiet_timer;
  guint check_timer;

  LifeIdentity identity;
  LifeName name;
  GError *error;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (LifeIdentifier, life_identifier, G_TYPE_OBJECT)

static void
look_free (gpointer data)
{
  Identification *look = data;

  life_board_unref (look->board);
  life_identity_clear (&look->identity);
  g_free (look);
}

static gboolean
run_look (gpointer data, LifeProgress *progress, GError **error)
{
  Identification *look = data;
  g_autoptr (LifeBoard) board = life_board_isolate (look->board, look->area);

  look->lookahead.progress = progress;

  gboolean is_done = life_identify (&look->identity, board, &look->lookahead, error);

  look->name = life_name_identity (&look->identity, board);
  return is_done;
}

static void
set_state (LifeIdentifier *self, LifeIdentifierState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_look (LifeIdentifier *self)
{
  life_progress_abandon (&self->looking);
  g_clear_handle_id (&self->check_timer, g_source_remove);
  g_clear_handle_id (&self->quiet_timer, g_source_remove);
}

static void
forget_findings (LifeIdentifier *self)
{
  life_identity_clear (&self->identity);
  self->name = (LifeName){ 0 };
  g_clear_error (&self->error);
}

static void review_after_pause (LifeIdentifier *self);

static guint64
get_generation (LifeIdentifier *self)
{
  return life_board_get_generation (life_simulation_get_board (self->simulation));
}

static void
check_settled (LifeIdentifier *self)
{
  const LifeIdentity *identity = &self->identity;
  guint64 onset = life_identity_get_onset (identity);

  if (self->state != LIFE_IDENTIFIER_DONE ||
      (identity->cycle.first == NULL && identity->outcome.kind != LIFE_OUTCOME_SETTLES) ||
      !life_player_get_playing (LIFE_PLAYER (self->simulation)) || onset <= self->played_from ||
      onset > get_generation (self))
    return;

  self->played_from = onset;
  g_signal_emit_by_name (self, "settled");
}

static void
finish_look (gpointer owner, gpointer data, const GError *error)
{
  LifeIdentifier *self = owner;
  Identification *look = data;

  drop_look (self);
  forget_findings (self);
  self->identity = look->identity;
  self->name = look->name;
  look->identity = (LifeIdentity){ 0 };

  if (error != NULL && !life_error_is_cancel (error))
    self->error = g_error_copy (error);
  set_state (self, LIFE_IDENTIFIER_DONE);
  check_settled (self);
  review_after_pause (self);
}

static void
end_check (gpointer data)
{
  LifeIdentifier *self = data;

  self->check_timer = 0;
  life_identifier_stop (self);
}

static void
start_look (LifeIdentifier *self, LifeBoard *subject, LifeIdentifierState manner)
{
  Identification *look = g_new0 (Identification, 1);

  drop_look (self);
  life_board_assign (&self->subject, subject);
  life_board_assign (&self->start, life_simulation_get_start (self->simulation));

  look->board = life_board_ref (subject);
  look->area = self->area;
  look->lookahead =
    (LifeLookahead){ life_strategy_get_default (), .generations = LIFE_GENERATION_MAX };
  if (manner == LIFE_IDENTIFIER_CHECKING)
    {
      look->lookahead.generations = CHECK_GENERATIONS;
      look->lookahead.budget = CHECK_BUDGET;
      self->check_timer = g_timeout_add_once (CHECK_MS, end_check, self);
    }
  self->looking = life_job_start (self, run_look, finish_look, look, look_free);
}

/* The start tells from which generation the board repeats, even after the run has passed that. */
static LifeBoard *
choose_subject (LifeIdentifier *self)
{
  LifeBoard *board = life_simulation_get_board (self->simulation);
  LifeBoard *start = life_simulation_get_start (self->simulation);
  gboolean from_start = life_rect_is_empty (self->area) &&
                        life_board_get_generation (start) <= life_board_get_generation (board);

  return from_start ? start : board;
}

/* The board to check now, or NULL if the findings hold. */
static LifeBoard *
find_news (LifeIdentifier *self)
{
  if (self->subject == NULL)
    return choose_subject (self);

  LifeBoard *board = life_simulation_get_board (self->simulation);
  guint64 now = life_board_get_generation (board);
  guint64 then = life_board_get_generation (self->subject);

  if (self->start != life_simulation_get_start (self->simulation))
    return choose_subject (self);
  if (!life_rect_is_empty (self->area))
    return now != then ? board : NULL;

  /* Rewinding, and coming forward again, can cross an edit. */
  guint64 edited = life_board_get_generation (self->start);

  if (now < edited || then < edited)
    return now != then ? choose_subject (self) : NULL;

  /* A look that began late cannot tell since when the board has been like that. */
  if (now < then && life_identity_is_known (&self->identity) &&
      !life_identity_settles_later (&self->identity))
    return board;

  gboolean outrun =
    !life_identity_is_known (&self->identity) && now > then + self->identity.cycle.searched;

  return outrun ? board : NULL;
}

static void
review (gpointer data)
{
  LifeIdentifier *self = data;
  LifeBoard *subject = find_news (self);

  self->quiet_timer = 0;
  if (subject != NULL)
    start_look (self, subject, LIFE_IDENTIFIER_CHECKING);
}

/* During a run there is nothing to do, unless an edit has outdated the findings. */
static void
review_after_pause (LifeIdentifier *self)
{
  gboolean is_urgent = self->subject == NULL || self->watchful;

  if (!is_urgent || !self->active)
    g_clear_handle_id (&self->quiet_timer, g_source_remove);
  if (!self->active || self->looking != NULL || self->quiet_timer != 0)
    return;
  if (is_urgent || !life_player_get_playing (LIFE_PLAYER (self->simulation)))
    self->quiet_timer = g_timeout_add_once (QUIET_MS, review, self);
}

static void
outdate (LifeIdentifier *self)
{
  drop_look (self);
  life_board_assign (&self->subject, NULL);
  life_board_assign (&self->start, NULL);
  set_state (self, LIFE_IDENTIFIER_CHECKING);
  review_after_pause (self);
}

static void
follow_change (LifeIdentifier *self, LifeChange change)
{
  if (change == LIFE_CHANGE_LOAD)
    forget_findings (self);
  if (change == LIFE_CHANGE_RUN)
    review_after_pause (self);
  else
    {
      self->played_from = get_generation (self);
      outdate (self);
    }
  check_settled (self);
}

static void
follow_playing (LifeIdentifier *self)
{
  self->played_from = get_generation (self);
  review_after_pause (self);
}

static void
life_identifier_finalize (GObject *object)
{
  LifeIdentifier *self = LIFE_IDENTIFIER (object);

  drop_look (self);
  life_board_assign (&self->subject, NULL);
  life_board_assign (&self->start, NULL);
  forget_findings (self);
  g_object_unref (self->simulation);

  G_OBJECT_CLASS (life_identifier_parent_class)->finalize (object);
}

static void
life_identifier_class_init (LifeIdentifierClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_identifier_finalize;

  changed_signal = g_signal_new ("changed", LIFE_TYPE_IDENTIFIER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_signal_new ("settled", LIFE_TYPE_IDENTIFIER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
life_identifier_init (LifeIdentifier *self)
{
}

LifeIdentifier *
life_identifier_new (LifeSimulation *simulation)
{
  LifeIdentifier *self = g_object_new (LIFE_TYPE_IDENTIFIER, NULL);

  self->simulation = g_object_ref (simulation);
  life_signal_follow (simulation, "generation-changed", follow_change, self);
  life_signal_follow (simulation, "notify::playing", follow_playing, self);
  return self;
}

void
life_identifier_set_active (LifeIdentifier *self, gboolean active)
{
  self->active = active;
  if (!active && self->looking != NULL)
    outdate (self);
  review_after_pause (self);
}

void
life_identifier_set_watchful (LifeIdentifier *self, gboolean watchful)
{
  self->watchful = watchful;
}

void
life_identifier_set_area (LifeIdentifier *self, LifeRect area)
{
  if (life_rect_is_empty (area))
    area = (LifeRect){ 0 };
  if (life_rect_equal (area, self->area))
    return;

  self->area = area;
  outdate (self);
}

void
life_identifier_search (LifeIdentifier *self)
{
  start_look (self, choose_subject (self), LIFE_IDENTIFIER_SEARCHING);
  set_state (self, LIFE_IDENTIFIER_SEARCHING);
}

void
life_identifier_stop (LifeIdentifier *self)
{
  life_progress_cancel (self->looking);
}

LifeIdentifierState
life_identifier_get_state (LifeIdentifier *self)
{
  return self->state;
}

const LifeIdentity *
life_identifier_get_identity (LifeIdentifier *self)
{
  return &self->identity;
}

LifeName
life_identifier_get_name (LifeIdentifier *self)
{
  return self->name;
}

const GError *
life_identifier_get_error (LifeIdentifier *self)
{
  return self->error;
}
