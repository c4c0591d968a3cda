#include "engine/editor/life-forecast.h"

#include "engine/analysis/life-identity.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/strategies/table/life-strategy-table.h"

/* It looks ahead by multiples of this, so that most oscillators are in the phase that they have. */
#define STRIDE 60

/* So long after the board has settled, the ships that leave are clear of the rest. */
#define AFTERMATH 12

#define GENERATIONS_MAX 6000
#define COST_MAX 100000000
#define BUDGET ((LifeBudget){ .memory = (gsize) 256 << 20, .threads = 1 })

/* For work that the cost does not foresee. What has been found by then is shown. */
#define PATIENCE_MS 1000

typedef struct
{
  LifeBoard *start;
  LifeBoard *future; /* the best so far, or NULL */
} Outlook;

struct _LifeForecast
{
  GObject parent_instance;

  LifeEditor *editor;
  LifeBoard *start; /* on which the piece floats, or NULL */
  LifeBoard *future;
  LifeProgress *job;
  guint timer;
};

G_DEFINE_FINAL_TYPE (LifeForecast, life_forecast, G_TYPE_OBJECT)

static void
outlook_free (gpointer data)
{
  g_autofree Outlook *outlook = data;

  life_board_unref (outlook->start);
  life_board_assign (&outlook->future, NULL);
}

/* A run that is cut short has still come some way. */
static gboolean
run_ahead (Outlook *outlook, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeRun) run =
    life_run_new (life_strategy_get_default (), outlook->start, BUDGET, progress, error);
  gboolean goes_on = TRUE;

  if (run == NULL)
    return FALSE;

  for (guint ahead = 0; goes_on && ahead < GENERATIONS_MAX && run->cost < COST_MAX; ahead += STRIDE)
    goes_on = life_run_advance (run, STRIDE, progress, NULL);

  outlook->future = life_run_get_board (run, error);
  return outlook->future != NULL;
}

/* Far ahead, the ships that a reaction sends out would be out of sight. */
static gboolean
return_to_onset (Outlook *outlook, LifeProgress *progress, GError **error)
{
  LifeLookahead lookahead = { life_strategy_get_default (), BUDGET,
                              life_generations_between (outlook->start, outlook->future),
                              progress };
  g_auto (LifeIdentity) identity = { 0 };

  /* Finding it takes many times as long as the run did. */
  if (lookahead.generations < GENERATIONS_MAX)
    return TRUE;
  if (!life_identify (&identity, outlook->start, &lookahead, error))
    return FALSE;
  if (!life_identity_is_known (&identity))
    return TRUE;

  guint64 ahead = life_identity_get_onset (&identity) - identity.start + AFTERMATH;
  g_autoptr (LifeBoard) settled =
    life_lookahead_advance (&lookahead, outlook->start, (ahead / STRIDE + 1) * STRIDE, error);

  if (settled != NULL)
    life_board_assign (&outlook->future, settled);
  return settled != NULL;
}

static gboolean
look_ahead (gpointer outlook, LifeProgress *progress, GError **error)
{
  return run_ahead (outlook, progress, error) && return_to_onset (outlook, progress, error);
}

static void
drop_job (LifeForecast *self)
{
  life_progress_abandon (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
}

/* Nobody has asked for it, so a failure only leaves it out. */
static void
on_done (gpointer owner, gpointer outlook, const GError *error)
{
  LifeForecast *self = owner;

  drop_job (self);
  life_board_assign (&self->future, ((Outlook *) outlook)->future);
  g_signal_emit_by_name (self, "changed");
}

static void
lose_patience (gpointer data)
{
  LifeForecast *self = data;

  self->timer = 0;
  life_progress_cancel (self->job);
}

static LifeBoard *
get_start (LifeForecast *self)
{
  const LifeFloating *floating = life_editor_get_floating (self->editor);

  return floating != NULL ? floating->board : NULL;
}

static void
follow_editor (LifeForecast *self)
{
  if (get_start (self) == self->start)
    return;

  drop_job (self);
  life_board_assign (&self->future, NULL);
  life_board_assign (&self->start, get_start (self));
  if (self->start == NULL)
    return;

  Outlook outlook = { life_board_ref (self->start) };

  self->job =
    life_job_start (self, look_ahead, on_done, g_memdup2 (&outlook, sizeof outlook), outlook_free);
  self->timer = g_timeout_add_once (PATIENCE_MS, lose_patience, self);
}

static void
life_forecast_finalize (GObject *object)
{
  LifeForecast *self = LIFE_FORECAST (object);

  drop_job (self);
  life_board_assign (&self->start, NULL);
  life_board_assign (&self->future, NULL);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (life_forecast_parent_class)->finalize (object);
}

static void
life_forecast_class_init (LifeForecastClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_forecast_finalize;

  g_signal_new ("changed", LIFE_TYPE_FORECAST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
life_forecast_init (LifeForecast *self)
{
}

LifeForecast *
life_forecast_new (LifeEditor *editor)
{
  LifeForecast *self = g_object_new (LIFE_TYPE_FORECAST, NULL);

  self->editor = g_object_ref (editor);
  life_signal_follow (editor, "changed", follow_editor, self);
  follow_editor (self);
  return self;
}

LifeBoard *
life_forecast_get_board (LifeForecast *self)
{
  gboolean holds = self->future != NULL && self->start == get_start (self) &&
                   life_editor_get_ghost (self->editor) == NULL;

  return holds && life_generations_between (life_editor_get_board (self->editor), self->future) > 0
           ? self->future
           : NULL;
}
