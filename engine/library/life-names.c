#include "engine/library/life-names.h"

#include "engine/analysis/life-apgcode.h"
#include "engine/analysis/life-objects.h"
#include "engine/analysis/life-shape.h"
#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-rule-names.h"
#include "engine/strategies/table/life-strategy-table.h"

/* Of the table of the objects that soups in Conway's Life leave most often. */
enum
{
  COLUMN_APGCODE,
  COLUMN_NAME,
  COLUMN_RARITY,
  N_COLUMNS,
};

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

/* Only the rules that are met get compiled and run. */
static GArray *
get_phases (const char *rule)
{
  static GMutex mutex;
  static GHashTable *by_rule;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (by_rule == NULL)
    by_rule = g_hash_table_new (g_str_hash, g_str_equal);

  GArray *phases = g_hash_table_lookup (by_rule, rule);

  if (phases != NULL)
    return phases;

  phases = g_array_new (FALSE, FALSE, sizeof (KnownPhase));
  for (const LifeEntry *entry = life_library_get_classics (); entry->id != NULL; entry++)
    if (g_str_equal (rule, entry->rule != NULL ? entry->rule : "Life"))
      add_phases (phases, entry);
  g_hash_table_insert (by_rule, (gpointer) rule, phases);
  return phases;
}

const LifeEntry *
life_recognize (LifeBoard *board)
{
  const char *rule = life_rule_get_name (life_board_get_rule (board));

  if (rule == NULL)
    return NULL;

  GArray *phases = get_phases (rule);

  for (guint i = 0; i < phases->len; i++)
    {
      KnownPhase phase = g_array_index (phases, KnownPhase, i);

      if (life_rule_equal (life_board_get_rule (phase.board), life_board_get_rule (board)) &&
          life_shape_congruent (phase.board, board))
        return phase.entry;
    }
  return NULL;
}

/* NULL if the rule has no objects that could be Conway's. */
static LifeBoard *
dup_in_conway (LifeBoard *board)
{
  LifeRule *rule = life_board_get_rule (board);

  return life_rule_has (rule, ~LIFE_OBJECTS_FEATURES)
           ? NULL
           : life_board_with_rule (board, life_rule_conway ());
}

static gboolean
runs_as_in_conway (LifeBoard *board, guint64 period)
{
  g_autoptr (GArray) cells = life_cells_from_board (board);
  g_auto (LifePhases) own = { 0 }, conway = { 0 };

  if (period > LIFE_OBJECTS_PERIOD_MAX ||
      !life_phases_record (&own, cells, life_board_get_rule (board), period, NULL, NULL) ||
      !life_phases_record (&conway, cells, life_rule_conway (), period, NULL, NULL) ||
      own.period != period || conway.period != period)
    return FALSE;

  for (guint i = 0; i <= period; i++)
    if (!life_cells_equal (own.cells->pdata[i], conway.cells->pdata[i]))
      return FALSE;
  return TRUE;
}

static const LifeEntry *
recognize_cycle (LifeBoard *first, guint64 period)
{
  const LifeEntry *own = life_recognize (first);
  g_autoptr (LifeBoard) conway = own == NULL ? dup_in_conway (first) : NULL;
  const LifeEntry *namesake = conway != NULL ? life_recognize (conway) : NULL;

  return namesake != NULL && runs_as_in_conway (first, period) ? namesake : own;
}

LifeName
life_name_identity (const LifeIdentity *identity, LifeBoard *board)
{
  const LifeEntry *cycle = identity->cycle.first != NULL
                             ? recognize_cycle (identity->cycle.first, identity->cycle.period)
                             : NULL;

  if (cycle != NULL)
    return (LifeName){ cycle };

  g_autoptr (LifeBoard) start = life_board_without_passive_marks (board);
  LifeOutcomeKind kind = identity->outcome.kind;

  return (LifeName){ life_recognize (start),
                     kind != LIFE_OUTCOME_GUN && kind != LIFE_OUTCOME_PUFFER };
}

char *
life_name_describe (LifeName name)
{
  if (name.entry == NULL)
    return NULL;
  if (!name.is_of_start)
    return g_strdup (_ (name.entry->name));
  /* Translators: %s is the name of a pattern, such as "Acorn". */
  return g_strdup_printf (_ ("Starts as: %s"), _ (name.entry->name));
}

/* The file is part of the program, so this cannot fail. */
static gpointer
read_common_objects (gpointer unused)
{
  g_autoptr (GBytes) text = g_resources_lookup_data (
    "/org/example/Life/patterns/common-objects.tsv", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (text, NULL), "\n", -1);
  GHashTable *rows = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **line = lines; *line != NULL; line++)
    if (**line == 'x')
      {
        char **row = g_strsplit (*line, "\t", N_COLUMNS);

        g_hash_table_insert (rows, row[COLUMN_APGCODE], row);
      }
  return rows;
}

static LifeObjectName
name_object (const char *apgcode, LifeBoard *sample)
{
  static GOnce once = G_ONCE_INIT;
  char **row = g_hash_table_lookup (g_once (&once, read_common_objects, NULL), apgcode);
  guint64 period = life_apgcode_get_period (apgcode);

  if (row != NULL && life_rule_equal (life_board_get_rule (sample), life_rule_conway ()))
    return (LifeObjectName){ row[COLUMN_NAME], g_ascii_strtod (row[COLUMN_RARITY], NULL) };
  if (row != NULL && runs_as_in_conway (sample, period))
    return (LifeObjectName){ row[COLUMN_NAME] };

  const LifeEntry *known = recognize_cycle (sample, period);

  return (LifeObjectName){ known != NULL ? known->name : NULL };
}

/* A search asks about the same codes again and again, so those of the latest rule are kept. */
LifeObjectName
life_name_code (const char *code, LifeRule *rule)
{
  static GMutex mutex;
  static GHashTable *names;
  static LifeRule *latest;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (latest == NULL || !life_rule_equal (latest, rule))
    {
      g_clear_pointer (&names, g_hash_table_unref);
      names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
      life_rule_assign (&latest, rule);
    }

  const LifeObjectName *kept = g_hash_table_lookup (names, code);

  if (kept != NULL)
    return *kept;

  g_autoptr (LifeBoard) sample = life_apgcode_to_board (code, rule);
  LifeObjectName name = sample != NULL ? name_object (code, sample) : (LifeObjectName){ 0 };

  g_hash_table_insert (names, g_strdup (code), g_memdup2 (&name, sizeof name));
  return name;
}

static void
name_entry (LifeCensusEntry *entry)
{
  LifeObjectName known =
    entry->apgcode != NULL ? name_object (entry->apgcode, entry->sample) : (LifeObjectName){ 0 };

  entry->name = known.name;
  entry->rarity = known.rarity;
}

/* Of two that are as many, the one that soups leave more often comes first. */
static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const LifeCensusEntry *a = *(LifeCensusEntry *const *) first,
                        *b = *(LifeCensusEntry *const *) second;

  if (a->places->len != b->places->len)
    return a->places->len > b->places->len ? -1 : 1;
  if (a->rarity != b->rarity)
    return b->rarity == 0 || (a->rarity != 0 && a->rarity < b->rarity) ? -1 : 1;
  return g_strcmp0 (a->apgcode, b->apgcode);
}

void
life_name_census (LifeCensus *census)
{
  for (guint i = 0; i < census->entries->len; i++)
    name_entry (census->entries->pdata[i]);
  g_ptr_array_sort (census->entries, compare_entries);
}

char *
life_census_entry_describe (const LifeCensusEntry *self)
{
  if (self->name != NULL)
    return g_strdup (_ (self->name));
  return g_strdup (self->apgcode != NULL ? self->apgcode : _ ("Unnamed"));
}
