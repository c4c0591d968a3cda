#include "engine/search/life-placement.h"

#include "engine/analysis/life-phases.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-edit.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"

#define PHASES_MAX 256
#define PLACEMENTS_MAX 1000000

/* A piece in one phase and orientation, where it is before any offset. */
typedef struct
{
  LifePlacement placement;
  GArray *cells;
  LifeRect box;
} Pose;

static void
pose_clear (gpointer pose)
{
  g_array_unref (((Pose *) pose)->cells);
}

static void
add_pose (GArray *poses, GHashTable *seen, const GArray *phase, LifePlacement placement)
{
  LifeRect box = life_cells_get_box (phase);
  g_autoptr (GArray) cells = life_cells_new ();

  for (guint i = 0; i < phase->len; i++)
    {
      LifePoint cell = life_transform_apply (placement.transform, life_cells_at (phase, i)->x,
                                             life_cells_at (phase, i)->y, 0);

      g_array_append_val (cells, cell);
    }
  life_cells_normalize (cells);
  if (g_hash_table_contains (seen, cells))
    return;

  if (placement.transform & LIFE_TRANSFORM_TRANSPOSE)
    box = life_rect_center (box, box.height, box.width);
  g_hash_table_add (seen, cells);
  g_array_append_vals (poses, &(Pose){ placement, g_array_ref (cells), box }, 1);
}

static GArray *
list_poses (LifeBoard *piece, LifeRule *rule, LifeProgress *progress, GError **error)
{
  g_autoptr (GArray) cells = life_cells_from_board (piece);
  g_auto (LifePhases) phases = { 0 };

  if (!life_phases_record (&phases, cells, rule, PHASES_MAX, progress, error))
    return NULL;

  g_autoptr (GHashTable) seen = g_hash_table_new (life_cells_hash, life_cells_equal);
  GArray *poses = g_array_new (FALSE, FALSE, sizeof (Pose));

  g_array_set_clear_func (poses, pose_clear);
  for (guint phase = 0; phase < MAX (phases.period, 1); phase++)
    for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
      add_pose (poses, seen, phases.cells->pdata[phase], (LifePlacement){ phase, transform });
  return poses;
}

static gboolean
is_free (LifeBoard *board, const Pose *pose, LifeRect box)
{
  LifeEdges edges = life_board_get_edges (board);

  if (!life_rect_contains (life_edges_get_bounds (edges), box))
    return FALSE;

  for (guint i = 0; i < pose->cells->len; i++)
    {
      LifePoint own = *life_cells_at (pose->cells, i);
      LifeRect around = { box.x + own.x - 1, box.y + own.y - 1, 3, 3 };

      LIFE_FOR_CELLS (neighbor, around)
        {
          LifePoint cell = neighbor;

          if (life_edges_resolve (edges, &cell) && life_board_get_cell (board, cell.x, cell.y))
            return FALSE;
        }
    }
  return TRUE;
}

static void
add_offset (GArray *placements, LifeBoard *board, const GArray *poses, LifePoint offset)
{
  for (guint i = 0; i < poses->len; i++)
    {
      const Pose *pose = &g_array_index (poses, Pose, i);
      LifeRect box = life_rect_move (pose->box, offset.x, offset.y);
      LifePlacement placement = pose->placement;

      placement.corner = (LifePoint){ box.x, box.y };
      placement.number = placements->len;
      if (is_free (board, pose, box))
        g_array_append_val (placements, placement);
    }
}

GArray *
life_placements_list (
  LifeBoard *board, LifeBoard *piece, guint within, LifeProgress *progress, GError **error)
{
  g_autoptr (GArray) poses = list_poses (piece, life_board_get_rule (board), progress, error);
  g_autoptr (GArray) placements = g_array_new (FALSE, FALSE, sizeof (LifePlacement));

  if (poses == NULL)
    return NULL;
  if ((guint64) poses->len * (2 * within + 1) * (2 * within + 1) > PLACEMENTS_MAX)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("That is more than a million placements. Search a smaller distance"));
      return NULL;
    }

  for (gint64 ring = 0; ring <= within; ring++)
    {
      LifeRect square = life_rect_grow ((LifeRect){ 0, 0, 1, 1 }, ring);

      LIFE_FOR_CELLS (offset, square)
        if (life_progress_is_cancelled (progress, error))
          return NULL;
        else if (MAX (ABS (offset.x), ABS (offset.y)) == ring)
          add_offset (placements, board, poses, offset);
    }
  return g_steal_pointer (&placements);
}

LifeBoard *
life_placement_dup_piece (const LifePlacement *self, LifeBoard *board, LifeBoard *piece)
{
  g_autoptr (LifeBoard) copy = life_board_copy_area (piece, life_board_get_box (piece));
  g_autoptr (LifeBoard) start = life_board_with_rule (copy, life_board_get_rule (board));
  g_autoptr (LifeBoard) phase =
    self->phase > 0 ? life_strategy_advance (&life_strategy_bit_parallel, start, self->phase,
                                             (LifeBudget){ G_MAXSIZE, 1 }, NULL, NULL)
                    : life_board_ref (start);
  LifeRect box = life_board_get_box (phase);
  g_autoptr (LifeBoard) turned = life_board_transform (phase, box, self->transform);
  g_autoptr (LifeBoard) empty = life_board_crop (board, (LifeRect){ 0 });

  return life_board_overlay (empty, turned, self->corner.x - box.x, self->corner.y - box.y);
}
