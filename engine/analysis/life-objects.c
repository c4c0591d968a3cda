/* A board is first cut into clusters that cannot affect each other for a while, by the envelope
 * that it leaves under its History rule. Each cluster is then split on its own. Ash has few shapes,
 * so what comes of a cluster, and of a group in it, is looked up far more often than it is worked
 * out.
 */

#include "engine/analysis/life-objects.h"

#include "engine/analysis/life-split.h"
#include "engine/analysis/life-velocity.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"

#include <math.h>

/* Cells further apart than this have no neighbor in common. */
#define RANGE 2

/* What a cluster consists of, counted from the corner of its box. */
typedef struct
{
  GArray *objects; /* of LifeObject, whose phases may have no period */
  LifeRect reach;
} Cluster;

typedef struct
{
  LifeObjects *found;
  LifeRule *rule;
  LifeEdges edges;
  guint window;
  LifeProgress *progress;
  GHashTable *clusters; /* by their cells */

  LifeBoard *envelope_board;
  GArray *envelope;
  guint8 *is_taken; /* for each cell of the envelope */
} ObjectSearch;

static void
phases_free (gpointer phases)
{
  life_phases_clear (phases);
  g_free (phases);
}

static void
cluster_free (gpointer cluster)
{
  g_array_unref (((Cluster *) cluster)->objects);
  g_free (cluster);
}

static GHashTable *
new_table_by_cells (GDestroyNotify free_value)
{
  return g_hash_table_new_full (life_cells_hash, life_cells_equal, (GDestroyNotify) g_array_unref,
                                free_value);
}

static const LifePhases *
get_phases (ObjectSearch *self, GArray *cells, GError **error)
{
  LifePhases *phases = g_hash_table_lookup (self->found->phases_by_shape, cells);

  if (phases != NULL)
    return phases;

  phases = g_new0 (LifePhases, 1);
  g_hash_table_insert (self->found->phases_by_shape, g_array_ref (cells), phases);
  return life_phases_record (phases, cells, self->rule, self->window, self->progress, error)
           ? phases
           : NULL;
}

static const Cluster *
get_cluster (ObjectSearch *self, GArray *cells, GError **error)
{
  Cluster *cluster = g_hash_table_lookup (self->clusters, cells);

  if (cluster != NULL)
    return cluster;

  const LifePhases *whole = get_phases (self, cells, error);
  g_autoptr (GPtrArray) groups =
    whole != NULL ? life_phases_split (whole, self->rule, self->progress, error) : NULL;

  if (groups == NULL)
    return NULL;

  cluster = g_new (Cluster, 1);
  *cluster = (Cluster){ g_array_new (FALSE, FALSE, sizeof (LifeObject)), whole->reach };
  g_hash_table_insert (self->clusters, g_array_ref (cells), cluster);
  for (guint i = 0; i < groups->len; i++)
    {
      LifeObject object = { .corner = life_cells_normalize (groups->pdata[i]) };

      object.phases = get_phases (self, groups->pdata[i], error);
      if (object.phases == NULL)
        return NULL;
      g_array_append_val (cluster->objects, object);
    }
  return cluster;
}

static void
add_rest (ObjectSearch *self, GArray *cells, LifePoint corner)
{
  GArray *placed = life_cells_new ();

  life_cells_add (placed, cells, corner);
  g_ptr_array_add (self->found->rest, placed);
}

static gboolean
crosses_dead_edge (LifeEdges edges, LifeRect area)
{
  LifePoint first = { area.x, area.y },
            last = { area.x + area.width - 1, area.y + area.height - 1 };

  return !life_edges_resolve (edges, &first) || !life_edges_resolve (edges, &last);
}

static gboolean
add_cluster (ObjectSearch *self, GArray *cells, GError **error)
{
  LifePoint corner = life_cells_normalize (cells);
  const Cluster *cluster = get_cluster (self, cells, error);

  if (cluster == NULL)
    return FALSE;
  if (crosses_dead_edge (self->edges, life_rect_move (cluster->reach, corner.x, corner.y)))
    {
      add_rest (self, cells, corner);
      return TRUE;
    }

  for (guint i = 0; i < cluster->objects->len; i++)
    {
      LifeObject object = g_array_index (cluster->objects, LifeObject, i);

      object.corner = (LifePoint){ corner.x + object.corner.x, corner.y + object.corner.y };
      if (object.phases->period != 0)
        g_array_append_val (self->found->objects, object);
      else
        add_rest (self, object.phases->cells->pdata[0], object.corner);
    }
  return TRUE;
}

/* cell may lie beyond a join, and is then taken as it is seen from this side. */
static void
take_cell (ObjectSearch *self, LifePoint cell, GArray *taken, GArray *live)
{
  LifePoint real = cell;
  if (!life_edges_resolve (self->edges, &real) ||
      !life_board_get_cell (self->envelope_board, real.x, real.y))
    return;

  guint index = life_cells_seek (self->envelope, real, 0);

  if (self->is_taken[index])
    return;

  self->is_taken[index] = TRUE;
  g_array_append_val (taken, cell);
  if (life_board_get_cell (self->found->board, real.x, real.y))
    g_array_append_val (live, cell);
}

/* The live cells in the part of the envelope that a cell is in. */
static GArray *
take_cluster (ObjectSearch *self, LifePoint start)
{
  g_autoptr (GArray) taken = life_cells_new ();
  GArray *live = life_cells_new ();

  take_cell (self, start, taken, live);
  for (guint i = 0; i < taken->len; i++)
    {
      LifeRect around = life_rect_grow (
        life_rect_between (*life_cells_at (taken, i), *life_cells_at (taken, i)), RANGE);

      LIFE_FOR_CELLS (cell, around)
        take_cell (self, cell, taken, live);
    }
  return live;
}

static LifeBoard *
find_envelope (LifeBoard *board, guint window, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LifeRule) history =
    life_rule_with_states (life_board_get_rule (board), LIFE_FEATURE_HISTORY, 0);
  g_autoptr (LifeBoard) marked = life_board_with_rule (board, history);
  g_autoptr (LifeBoard) start = life_board_with_generation (marked, 0);
  return life_strategy_advance (&life_strategy_bit_parallel, start, window, lookahead->budget,
                                lookahead->progress, error);
}

gboolean
life_objects_check_size (LifeBoard *board, GError **error)
{
  if (life_board_get_population (board) <= LIFE_OBJECTS_POPULATION_MAX)
    return TRUE;

  g_set_error_literal (
    error, LIFE_ERROR, LIFE_ERROR_LIMIT,
    _ ("The board reaches more than 2^20 live cells, which is the limit for telling its objects "
       "apart"));
  return FALSE;
}

LifeObjects *
life_objects_find (LifeBoard *board,
                   guint window,
                   gboolean stops_at_rest,
                   const LifeLookahead *lookahead,
                   GError **error)
{
  g_autoptr (LifeBoard) envelope_board =
    life_objects_check_size (board, error) ? find_envelope (board, window, lookahead, error) : NULL;

  if (envelope_board == NULL)
    return NULL;

  g_autoptr (LifeObjects) found = g_new (LifeObjects, 1);
  g_autoptr (GHashTable) clusters = new_table_by_cells (cluster_free);
  g_autoptr (GArray) envelope = life_cells_from_board (envelope_board);
  g_autofree guint8 *is_taken = g_new0 (guint8, envelope->len);
  ObjectSearch self = { found,
                        life_board_get_rule (board),
                        life_board_get_edges (board),
                        window,
                        lookahead->progress,
                        clusters,
                        envelope_board,
                        envelope,
                        is_taken };

  *found = (LifeObjects){ life_board_ref (board), g_array_new (FALSE, FALSE, sizeof (LifeObject)),
                          g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                          new_table_by_cells (phases_free) };
  for (guint i = 0; i < envelope->len && !(stops_at_rest && found->rest->len > 0); i++)
    if (!is_taken[i])
      {
        g_autoptr (GArray) cells = take_cluster (&self, *life_cells_at (envelope, i));

        if (life_progress_is_cancelled (lookahead->progress, error) ||
            !add_cluster (&self, cells, error))
          return NULL;
      }
  return g_steal_pointer (&found);
}

void
life_objects_free (LifeObjects *self)
{
  life_board_unref (self->board);
  g_array_unref (self->objects);
  g_ptr_array_unref (self->rest);
  g_hash_table_unref (self->phases_by_shape);
  g_free (self);
}

static const LifeObject *
get_object (const LifeObjects *self, guint index)
{
  return &g_array_index (self->objects, LifeObject, index);
}

const GArray *
life_object_get_phase (const LifeObject *self, gint64 time, LifePoint *corner)
{
  gint64 period = self->phases->period, phase = (time % period + period) % period;

  corner->x = self->corner.x + (time - phase) / period * self->phases->offset.x;
  corner->y = self->corner.y + (time - phase) / period * self->phases->offset.y;
  return self->phases->cells->pdata[phase];
}

LifeBoard *
life_objects_predict (const LifeObjects *self, guint64 generation, GError **error)
{
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (self->board);
  gint64 time = (gint64) generation - (gint64) life_board_get_generation (self->board);

  for (guint i = 0; i < self->objects->len; i++)
    {
      LifePoint corner;
      const GArray *cells = life_object_get_phase (get_object (self, i), time, &corner);

      for (guint k = 0; k < cells->len; k++)
        life_board_builder_add_bits (builder, corner.x + life_cells_at (cells, k)->x,
                                     corner.y + life_cells_at (cells, k)->y, 1);
    }
  return life_board_builder_finish (builder, life_board_get_rule (self->board),
                                    life_edges_unbounded (), generation, error);
}

/* How much faster a moves than b, times both periods. */
static LifePoint
compare_velocities (const LifePhases *a, const LifePhases *b)
{
  return (LifePoint){ a->offset.x * b->period - b->offset.x * a->period,
                      a->offset.y * b->period - b->offset.y * a->period };
}

/* Narrows a span of time to when a stretch that moves at speed overlaps one that lies ahead of it.
 */
static void
narrow (double span[2], double speed, double ahead, gint64 length, gint64 other_length)
{
  double meeting = ahead - (double) length, parting = ahead + (double) other_length;

  if (speed == 0 && (meeting >= 0 || parting <= 0))
    span[1] = -INFINITY;
  if (speed == 0)
    return;

  span[0] = MAX (span[0], (speed > 0 ? meeting : parting) / speed);
  span[1] = MIN (span[1], (speed > 0 ? parting : meeting) / speed);
}

/* Where it is at any time, if this box is moved on at an even speed. */
static LifeRect
get_room (const LifeObject *object)
{
  const LifePhases *phases = object->phases;

  return life_rect_move (
    life_rect_union (phases->reach,
                     life_rect_move (phases->reach, -phases->offset.x, -phases->offset.y)),
    object->corner.x, object->corner.y);
}

double
life_object_find_meeting (const LifeObject *self, const LifeObject *other, guint lead)
{
  LifePoint speed = compare_velocities (self->phases, other->phases), way = other->phases->offset;
  LifeRect own = life_rect_grow (get_room (self), RANGE), room = get_room (other);
  double periods = (double) self->phases->period * other->phases->period;
  double gone = (double) lead / other->phases->period, span[2] = { 0, INFINITY };

  narrow (span, (double) speed.x / periods, (double) (room.x - own.x) + gone * (double) way.x,
          own.width, room.width);
  narrow (span, (double) speed.y / periods, (double) (room.y - own.y) + gone * (double) way.y,
          own.height, room.height);
  return span[0] < span[1] ? span[0] : INFINITY;
}

static gboolean
may_meet (const LifeObject *a, const LifeObject *b)
{
  return !life_point_equal (compare_velocities (a->phases, b->phases), (LifePoint){ 0 }) &&
         !isinf (life_object_find_meeting (a, b, 0));
}

gboolean
life_objects_may_collide (const LifeObjects *self)
{
  for (guint i = 0; i < self->objects->len; i++)
    for (guint k = 0; life_phases_move (get_object (self, i)->phases) && k < self->objects->len;
         k++)
      if (may_meet (get_object (self, i), get_object (self, k)))
        return TRUE;
  return FALSE;
}

gboolean
life_objects_move_together (const LifeObjects *self)
{
  for (guint i = 1; i < self->objects->len; i++)
    if (!life_point_equal (
          compare_velocities (get_object (self, 0)->phases, get_object (self, i)->phases),
          (LifePoint){ 0 }))
      return FALSE;
  return TRUE;
}

guint64
life_objects_get_period (const LifeObjects *self)
{
  guint64 period = 1;

  for (guint i = 0; i < self->objects->len; i++)
    {
      guint own = get_object (self, i)->phases->period;

      if (!g_uint64_checked_mul (&period, period, own / life_common_divisor (period, own)) ||
          period > LIFE_GENERATION_MAX)
        return G_MAXUINT64;
    }
  return period;
}
