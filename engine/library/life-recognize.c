#include "engine/library/life-recognize.h"

#include "engine/analysis/life-shape.h"
#include "engine/strategies/table/life-strategy-table.h"

typedef struct
{
  const LifeEntry *entry;
  LifeBoard *board;
} KnownPhase;

/* What never returns to its own shape is known by its start alone. */
static guint
count_phases (const LifeEntry *entry)
{
  switch (entry->kind)
    {
    case LIFE_ENTRY_OSCILLATOR:
    case LIFE_ENTRY_SPACESHIP:
    case LIFE_ENTRY_GUN:
      return entry->generations;
    default:
      return 1;
    }
}

static void
add_phases (GArray *phases, const LifeEntry *entry)
{
  g_autoptr (LifeBoard) start = life_entry_dup_board (entry);
  g_autoptr (LifeRun) run =
    life_run_new (life_strategy_get_default (), start, (LifeBudget){ .threads = 1 }, NULL, NULL);

  for (guint i = 0; run != NULL && i < count_phases (entry); i++)
    {
      KnownPhase phase = { entry, life_run_get_board (run, NULL) };

      if (phase.board != NULL)
        g_array_append_val (phases, phase);
      life_run_advance (run, 1, NULL, NULL);
    }
}

static gpointer
collect_phases (gpointer unused)
{
  GArray *phases = g_array_new (FALSE, FALSE, sizeof (KnownPhase));

  for (const LifeEntry *entry = life_library_get_classics (); entry->id != NULL; entry++)
    add_phases (phases, entry);
  return phases;
}

const LifeEntry *
life_recognize (LifeBoard *board)
{
  static GOnce once = G_ONCE_INIT;
  GArray *phases = g_once (&once, collect_phases, NULL);

  for (guint i = 0; i < phases->len; i++)
    {
      KnownPhase phase = g_array_index (phases, KnownPhase, i);

      if (life_rule_equal (life_board_get_rule (phase.board), life_board_get_rule (board)) &&
          life_shape_congruent (phase.board, board))
        return phase.entry;
    }
  return NULL;
}
