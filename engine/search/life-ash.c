#include "engine/search/life-ash.h"

#include "engine/analysis/life-apgcode.h"
#include "engine/analysis/life-split.h"
#include "engine/search/life-blot.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"

#define CLUSTER_REACH 28

/* With so many it starts afresh, which keeps its memory flat. The common ones are soon back. */
#define CLUSTERS_MAX 4096

struct _LifeAsh
{
  LifeRule *rule;
  GHashTable *objects; /* the apgcode of each, or NULL */
  GHashTable
    *clusters; /* a list of those for each, which ends in NULL and is empty for a failure */
};

LifeAsh *
life_ash_new (LifeRule *rule)
{
  LifeAsh *self = g_new (LifeAsh, 1);

  *self =
    (LifeAsh){ life_rule_ref (rule), life_blot_table_new (g_free), life_blot_table_new (g_free) };
  return self;
}

void
life_ash_free (LifeAsh *self)
{
  life_rule_unref (self->rule);
  g_hash_table_unref (self->objects);
  g_hash_table_unref (self->clusters);
  g_free (self);
}

/* Whether the cells repeat where they are. */
static gboolean
record (LifeAsh *self, LifePhases *phases, const GArray *cells)
{
  return life_phases_record (phases, cells, self->rule, LIFE_ASH_PERIOD_MAX, NULL, NULL) &&
         phases->period != 0 && !life_phases_move (phases);
}

static char *
find_apgcode (LifeAsh *self, const GArray *cells)
{
  LifeLookahead lookahead = { &life_strategy_bit_parallel, { G_MAXSIZE, 1 } };
  g_auto (LifePhases) phases = { 0 };
  char *apgcode = NULL;

  if (!record (self, &phases, cells))
    return NULL;

  g_auto (LifeCycle) cycle = { life_cells_to_board (cells, self->rule, NULL), phases.period };

  life_apgcode_find (&cycle, &lookahead, &apgcode, NULL);
  return apgcode;
}

/* NULL if it has none. */
static char *
get_apgcode (LifeAsh *self, GArray *cells)
{
  gpointer apgcode;
  LifeBlot object;

  life_cells_normalize (cells);
  life_blot_set_cells (&object, cells);
  if (!g_hash_table_lookup_extended (self->objects, &object, NULL, &apgcode))
    life_blot_table_insert (self->objects, &object, apgcode = find_apgcode (self, cells));
  return apgcode;
}

/* As the census does. */
static char **
take_apart (LifeAsh *self, const LifeBlot *cluster)
{
  g_autoptr (GArray) cells = life_blot_dup_cells (cluster);
  g_auto (LifePhases) phases = { 0 };
  g_autoptr (GPtrArray) groups =
    record (self, &phases, cells) ? life_phases_split (&phases, self->rule, NULL, NULL) : NULL;
  char **codes = g_new0 (char *, groups != NULL ? groups->len + 1 : 1);

  for (guint i = 0; groups != NULL && i < groups->len; i++)
    if ((codes[i] = get_apgcode (self, groups->pdata[i])) == NULL)
      {
        codes[0] = NULL;
        break;
      }
  return codes;
}

static gboolean
count_cluster (
  LifeAsh *self, const LifeDish *dish, LifeDish *envelope, LifePoint cell, GPtrArray *codes)
{
  LifeBlot cluster;
  LifePoint corner;

  if (!life_blot_take (&cluster, envelope, cell, CLUSTER_REACH, dish, &corner))
    return FALSE;

  char **found = g_hash_table_lookup (self->clusters, &cluster);

  if (found == NULL)
    life_blot_table_insert (self->clusters, &cluster, found = take_apart (self, &cluster));
  for (char **code = found; *code != NULL; code++)
    g_ptr_array_add (codes, *code);
  return *found != NULL;
}

gboolean
life_ash_count (LifeAsh *self, const LifeDish *dish, LifeDish *envelope, GPtrArray *codes)
{
  if (g_hash_table_size (self->clusters) > CLUSTERS_MAX)
    {
      g_hash_table_remove_all (self->clusters);
      g_hash_table_remove_all (self->objects);
    }

  LIFE_FOR_TILES (tile, envelope->used)
    {
      const guint64 *rows = life_dish_get_tile (envelope, tile);

      for (gint64 y = 0; y < LIFE_DISH_TILE_HEIGHT; y++)
        while (rows[y] != 0)
          if (!count_cluster (
                self, dish, envelope,
                (LifePoint){ tile.x * LIFE_DISH_TILE_WIDTH + __builtin_ctzll (rows[y]),
                             tile.y * LIFE_DISH_TILE_HEIGHT + y },
                codes))
            return FALSE;
    }
  return TRUE;
}
