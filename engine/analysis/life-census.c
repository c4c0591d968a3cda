#include "engine/analysis/life-census.h"

#include "engine/analysis/life-apgcode.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"

/* The generations through which the cells of an unsettled board are watched, to tell them apart. */
#define UNSETTLED_WINDOW 32

typedef struct
{
  LifeCensus *census;
  LifeLookahead lookahead;
  GHashTable *by_phases;
} Counting;

static void
entry_free (gpointer data)
{
  g_autofree LifeCensusEntry *entry = data;

  g_free (entry->apgcode);
  life_board_unref (entry->sample);
  g_array_unref (entry->places);
}

/* Takes over apgcode. Without one, only the very same cells are of a kind. */
static LifeCensusEntry *
get_entry (LifeCensus *self, char *apgcode, LifeBoard *sample)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      LifeCensusEntry *entry = self->entries->pdata[i];

      if (g_strcmp0 (entry->apgcode, apgcode) == 0 &&
          (apgcode != NULL || life_board_same_cells (entry->sample, sample)))
        {
          g_free (apgcode);
          return entry;
        }
    }

  LifeCensusEntry *entry = g_new (LifeCensusEntry, 1);

  *entry = (LifeCensusEntry){ apgcode, .sample = life_board_ref (sample),
                              .places = g_array_new (FALSE, FALSE, sizeof (LifeRect)) };
  g_ptr_array_add (self->entries, entry);
  return entry;
}

static LifeCensusEntry *
find_entry (Counting *self, const LifePhases *phases, GError **error)
{
  LifeCensusEntry *entry = g_hash_table_lookup (self->by_phases, phases);
  char *apgcode;

  if (entry != NULL)
    return entry;

  g_auto (LifeCycle) cycle = {
    life_cells_to_board (phases->cells->pdata[0], life_board_get_rule (self->census->board), error),
    phases->period, phases->offset.x, phases->offset.y
  };

  if (cycle.first == NULL || !life_apgcode_find (&cycle, &self->lookahead, &apgcode, error))
    return NULL;

  entry = get_entry (self->census, apgcode, cycle.first);
  entry->period = phases->period;
  entry->moves = life_phases_move (phases);
  g_hash_table_insert (self->by_phases, (gpointer) phases, entry);
  return entry;
}

/* An object may have been found across a join. */
static void
add_place (LifeCensus *self, LifeCensusEntry *entry, LifeRect box)
{
  LifeEdges edges = life_board_get_edges (self->board);
  LifePoint middle = { box.x + box.width / 2, box.y + box.height / 2 };

  life_edges_resolve (edges, &middle);
  box = life_rect_intersect (
    life_rect_center (life_rect_between (middle, middle), box.width, box.height),
    life_edges_get_bounds (edges));
  g_array_append_val (entry->places, box);
  self->n_objects++;
}

static gboolean
count_objects (Counting *self, const LifeObjects *found, GError **error)
{
  gint64 time = (gint64) life_board_get_generation (self->census->board) -
                (gint64) life_board_get_generation (found->board);

  for (guint i = 0; i < found->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (found->objects, LifeObject, i);
      LifeCensusEntry *entry = find_entry (self, object->phases, error);
      LifePoint corner;
      const GArray *cells = life_object_get_phase (object, time, &corner);

      if (entry == NULL)
        return FALSE;
      add_place (self->census, entry,
                 life_rect_move (life_cells_get_box (cells), corner.x, corner.y));
    }
  return TRUE;
}

static gboolean
count_rest (LifeCensus *self, const LifeObjects *found, GError **error)
{
  for (guint i = 0; i < found->rest->len; i++)
    {
      GArray *cells = found->rest->pdata[i];
      LifeRect box = life_cells_get_box (cells);

      life_cells_normalize (cells);

      g_autoptr (LifeBoard) sample =
        life_cells_to_board (cells, life_board_get_rule (self->board), error);

      if (sample == NULL)
        return FALSE;
      add_place (self, get_entry (self, NULL, sample), box);
    }
  return TRUE;
}

static gboolean
settle (LifeSettling *settling, LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_autofree char *limit = life_count_format (lookahead->generations);

  if (!life_features_check (LIFE_OBJECTS_FEATURES, _ ("The census"), board, error) ||
      !life_settling_find (settling, board, lookahead, error))
    return FALSE;

  if (settling->objects == NULL)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 P_ ("The board has not settled within %s generation",
                     "The board has not settled within %s generations",
                     life_count_get_plural (lookahead->generations)),
                 limit);
  return settling->objects != NULL;
}

static LifeCensus *
count (LifeBoard *board, const LifeObjects *objects, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LifeCensus) self = g_new (LifeCensus, 1);
  g_autoptr (GHashTable) by_phases = g_hash_table_new (NULL, NULL);
  Counting counting = {
    self,
    { &life_strategy_bit_parallel, { G_MAXSIZE, 1 }, .progress = lookahead->progress },
    by_phases
  };

  *self = (LifeCensus){ life_board_ref (board), g_ptr_array_new_with_free_func (entry_free) };
  if (!count_objects (&counting, objects, error) || !count_rest (self, objects, error))
    return NULL;

  return g_steal_pointer (&self);
}

LifeCensus *
life_census_count (const LifeSettling *settling, const LifeLookahead *lookahead, GError **error)
{
  return count (settling->first, settling->objects, lookahead, error);
}

LifeCensus *
life_census_take (LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LifeBoard) unmarked = life_board_without_passive_marks (board);
  g_auto (LifeSettling) settling = { 0 };

  return settle (&settling, unmarked, lookahead, error)
           ? life_census_count (&settling, lookahead, error)
           : NULL;
}

LifeCensus *
life_census_take_now (LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LifeBoard) unmarked = life_board_without_passive_marks (board);

  if (!life_features_check (LIFE_OBJECTS_FEATURES, _ ("The census"), unmarked, error))
    return NULL;

  g_autoptr (LifeObjects) objects =
    life_objects_find (unmarked, UNSETTLED_WINDOW, FALSE, lookahead, error);

  return objects != NULL ? count (unmarked, objects, lookahead, error) : NULL;
}

char *
life_census_entry_dup_code (const LifeCensusEntry *self)
{
  if (self->apgcode != NULL)
    return g_strdup (self->apgcode);
  if (self->period > 1 || self->moves)
    return g_strdup_printf ("ov_%c%u", self->moves ? 'q' : 'p', self->period);
  return g_strdup_printf ("ov_s%u", (guint) life_board_get_population (self->sample));
}

void
life_census_free (LifeCensus *self)
{
  life_board_unref (self->board);
  g_ptr_array_unref (self->entries);
  g_free (self);
}
