/* Not all that an emitter leaves is told as an object. A spaceship in a dense stream is parted from
 * its sparks, and one of a long period falls into many pieces. But those are shapes of which there
 * are ever more, and the emitter's are not. */

#include "engine/analysis/life-emitter.h"

#include "engine/strategies/bit-parallel/life-bit-parallel.h"

#define WINDOW 32

/* A Cordership lays blocks too and clears them again, so debris must stay for a while. */
#define N_LOOKS_AT_DEBRIS 16
#define GENERATIONS_PER_LOOK 64

#define GLIDER_POPULATION 5
#define GLIDER_PERIOD 4

/* A board taken apart. The groups of its rest have their boxes at the origin. */
typedef struct
{
  LifeObjects *found;
  GArray *corners;    /* where each of those was */
  GHashTable *counts; /* of each shape among them */
  guint n_cells;      /* in all of them */
} Parts;

static void
parts_clear (Parts *self)
{
  g_clear_pointer (&self->counts, g_hash_table_unref);
  g_clear_pointer (&self->corners, g_array_unref);
  g_clear_pointer (&self->found, life_objects_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, parts_clear)

static guint
count_shape (const Parts *self, const GArray *shape)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, shape));
}

static gboolean
take_apart (Parts *self, LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  *self = (Parts){ life_objects_find (board, WINDOW, FALSE, lookahead, error), life_cells_new (),
                   g_hash_table_new (life_cells_hash, life_cells_equal) };
  for (guint i = 0; self->found != NULL && i < self->found->rest->len; i++)
    {
      GArray *shape = self->found->rest->pdata[i];
      LifePoint corner = life_cells_normalize (shape);

      g_array_append_val (self->corners, corner);
      g_hash_table_insert (self->counts, shape, GUINT_TO_POINTER (count_shape (self, shape) + 1));
      self->n_cells += shape->len;
    }
  return self->found != NULL;
}

static gboolean
is_output (const GArray *shape, const Parts *before, const Parts *after)
{
  guint count = count_shape (before, shape);

  return count > 0 && count_shape (after, shape) > count;
}

/* From either of the two, with its box at the origin. */
static GArray *
gather_emitter (const Parts *parts, const Parts *before, const Parts *after, LifePoint *corner)
{
  GArray *cells = life_cells_new ();

  for (guint i = 0; i < parts->corners->len; i++)
    if (!is_output (parts->found->rest->pdata[i], before, after))
      life_cells_add (cells, parts->found->rest->pdata[i], *life_cells_at (parts->corners, i));
  *corner = life_cells_normalize (cells);
  return cells;
}

static gboolean
has_cells (LifeBoard *board, const GArray *cells, LifePoint corner)
{
  for (guint i = 0; i < cells->len; i++)
    if (!life_board_get_cell (board, corner.x + life_cells_at (cells, i)->x,
                              corner.y + life_cells_at (cells, i)->y))
      return FALSE;
  return TRUE;
}

static gboolean
is_glider (const LifePhases *phases)
{
  return phases->period == GLIDER_PERIOD && ABS (phases->offset.x) == 1 &&
         ABS (phases->offset.y) == 1 &&
         ((const GArray *) phases->cells->pdata[0])->len == GLIDER_POPULATION;
}

static guint
count_other_ships (const LifeObjects *found)
{
  guint count = 0;

  for (guint i = 0; i < found->objects->len; i++)
    {
      const LifePhases *phases = g_array_index (found->objects, LifeObject, i).phases;

      count += life_phases_move (phases) && !is_glider (phases);
    }
  return count;
}

static gboolean
count_debris (const LifeObjects *found,
              const LifeLookahead *lookahead,
              guint *count,
              GError **error)
{
  g_autoptr (GArray) lasting = g_array_copy (found->objects);
  g_autoptr (LifeBoard) board = NULL;
  g_autoptr (LifeRun) run = life_run_new (&life_strategy_bit_parallel, found->board,
                                          lookahead->budget, lookahead->progress, error);

  for (gint64 look = 1; look <= N_LOOKS_AT_DEBRIS; look++)
    {
      if (run == NULL || !life_lookahead_step (lookahead, run, GENERATIONS_PER_LOOK, &board, error))
        return FALSE;

      for (guint i = lasting->len; i-- > 0;)
        {
          const LifeObject *object = &g_array_index (lasting, LifeObject, i);
          LifePoint corner;
          const GArray *cells =
            life_object_get_phase (object, look * GENERATIONS_PER_LOOK, &corner);

          if (life_phases_move (object->phases) || !has_cells (board, cells, corner))
            g_array_remove_index_fast (lasting, i);
        }
    }
  *count = lasting->len;
  return TRUE;
}

static gboolean
leaves_pieces (const Parts *before, const Parts *after)
{
  for (guint i = 0; i < before->found->rest->len; i++)
    if (is_output (before->found->rest->pdata[i], before, after))
      return TRUE;
  return FALSE;
}

static gboolean
find_output (LifeEmitter *self,
             const Parts *before,
             const Parts *after,
             const LifeLookahead *lookahead,
             GError **error)
{
  guint debris, later_debris;

  if (!count_debris (before->found, lookahead, &debris, error) ||
      !count_debris (after->found, lookahead, &later_debris, error))
    return FALSE;

  self->output.has_debris = later_debris > debris;
  self->output.has_other_ships =
    count_other_ships (after->found) > count_other_ships (before->found) ||
    leaves_pieces (before, after);
  return TRUE;
}

gboolean
life_emitter_find (LifeEmitter *self,
                   LifeBoard *board,
                   LifeBoard *later,
                   const LifeLookahead *lookahead,
                   GError **error)
{
  g_auto (Parts) before = { 0 };
  g_auto (Parts) after = { 0 };

  if (!take_apart (&before, board, lookahead, error) ||
      !take_apart (&after, later, lookahead, error))
    return FALSE;

  LifePoint from, to;
  g_autoptr (GArray) cells = gather_emitter (&before, &before, &after, &from);
  g_autoptr (GArray) later_cells = gather_emitter (&after, &before, &after, &to);

  *self = (LifeEmitter){
    .cells = g_array_ref (cells),
    .is_back = cells->len > 0 && life_cells_equal (cells, later_cells),
    .may_turn =
      cells->len > 0 && (cells->len == later_cells->len || before.n_cells == after.n_cells),
    .box = life_rect_move (life_cells_get_box (cells), from.x, from.y),
    .offset = { to.x - from.x, to.y - from.y },
  };
  return !self->is_back || find_output (self, &before, &after, lookahead, error);
}

void
life_emitter_clear (LifeEmitter *self)
{
  g_clear_pointer (&self->cells, g_array_unref);
}

gboolean
life_emitter_is_on (const LifeEmitter *self, LifeBoard *board, LifePoint offset)
{
  return has_cells (board, self->cells,
                    (LifePoint){ self->box.x + offset.x, self->box.y + offset.y });
}
