#include "engine/editor/life-selection.h"

/* Undo brings back the selection for this many edits. */
#define MEMORIES_MAX 32

typedef struct
{
  LifeBoard *board;
  LifeRect area;
  LifeFloating *floating;
} Memory;

static void
floating_clear (gpointer data)
{
  LifeFloating *self = data;

  life_piece_clear (&self->piece);
  life_board_unref (self->under);
  life_board_unref (self->board);
}

/* Takes floating, which may be NULL. */
static void
replace_floating (LifeFloating **place, LifeFloating *floating)
{
  if (*place != NULL)
    g_rc_box_release_full (*place, floating_clear);
  *place = floating;
}

static void
memory_clear (gpointer data)
{
  Memory *memory = data;

  life_board_unref (memory->board);
  replace_floating (&memory->floating, NULL);
}

void
life_selection_init (LifeSelection *self)
{
  *self = (LifeSelection){ .memories = g_array_new (FALSE, FALSE, sizeof (Memory)) };
  g_array_set_clear_func (self->memories, memory_clear);
}

void
life_selection_clear (LifeSelection *self)
{
  g_clear_pointer (&self->memories, g_array_unref);
  replace_floating (&self->floating, NULL);
  replace_floating (&self->put_down, NULL);
  replace_floating (&self->picked, NULL);
  replace_floating (&self->taken, NULL);
  life_board_assign (&self->counted.board, NULL);
}

static LifeRect
cut_to_edges (LifeRect area, LifeBoard *board)
{
  return life_rect_intersect (area, life_edges_get_bounds (life_board_get_edges (board)));
}

void
life_selection_set (LifeSelection *self, LifeBoard *board, LifeRect area)
{
  if (self->floating != NULL)
    replace_floating (&self->put_down, g_steal_pointer (&self->floating));
  replace_floating (&self->picked, NULL);
  replace_floating (&self->taken, NULL);
  self->area = cut_to_edges (area, board);
  self->id++;
}

void
life_selection_float (
  LifeSelection *self, guint id, LifeBoard *laid, const LifePiece *piece, LifeBoard *under)
{
  LifeFloating floating = { life_piece_copy (piece), life_board_ref (under), life_board_ref (laid),
                            self->edition, id };

  replace_floating (id == self->id ? &self->floating : &self->put_down,
                    g_rc_box_dup (sizeof floating, &floating));
  if (id == self->id)
    self->area = cut_to_edges (piece->area, laid);
}

void
life_selection_pick (LifeSelection *self,
                     LifeBoard *board,
                     const LifePiece *piece,
                     LifeBoard *under)
{
  life_selection_float (self, self->id, board, piece, under);
  replace_floating (&self->picked, g_steal_pointer (&self->floating));
}

void
life_selection_follow (LifeSelection *self, LifeBoard *board, guint64 edition)
{
  if (self->picked != NULL && self->picked->edition == edition && self->floating == NULL &&
      life_board_get_generation (board) > life_board_get_generation (self->picked->board))
    replace_floating (&self->floating, g_steal_pointer (&self->picked));
  self->edition = edition;
  replace_floating (&self->taken, NULL);
  life_board_assign (&self->counted.board, NULL);
  self->area = cut_to_edges (self->area, board);
}

static gboolean
leads_to (const LifeSelection *self, const LifeFloating *floating, LifeBoard *board)
{
  return floating != NULL && floating->edition == self->edition &&
         life_board_get_generation (floating->board) <= life_board_get_generation (board);
}

const LifeFloating *
life_selection_get_floating (const LifeSelection *self, LifeBoard *board)
{
  return leads_to (self, self->floating, board) ? self->floating : NULL;
}

const LifeFloating *
life_selection_find (const LifeSelection *self, guint id, LifeBoard *board)
{
  if (id == self->id)
    return life_selection_get_floating (self, board);
  return leads_to (self, self->put_down, board) && self->put_down->id == id ? self->put_down : NULL;
}

gboolean
life_selection_floats_on (const LifeSelection *self, LifeBoard *board)
{
  return life_selection_get_floating (self, board) != NULL &&
         life_board_get_generation (self->floating->board) == life_board_get_generation (board);
}

const LifeFloating *
life_selection_take (LifeSelection *self, LifeBoard *board)
{
  if (life_selection_get_floating (self, board) != NULL)
    return self->floating;

  if (self->taken == NULL)
    {
      LifeFloating taken = { life_piece_take (board, self->area),
                             life_board_erase (board, self->area), life_board_ref (board),
                             self->edition };

      self->taken = g_rc_box_dup (sizeof taken, &taken);
    }
  return self->taken;
}

LifeCount
life_selection_count (LifeSelection *self, LifeBoard *board)
{
  if (life_selection_floats_on (self, board))
    return life_board_get_population (self->floating->piece.cells);

  if (self->counted.board != board || !life_rect_equal (self->counted.area, self->area))
    {
      g_autoptr (LifeBoard) inside = life_board_crop (board, self->area);

      life_board_assign (&self->counted.board, board);
      self->counted.area = self->area;
      self->counted.population = life_board_get_population (inside);
    }
  return self->counted.population;
}

void
life_selection_remember (LifeSelection *self, LifeBoard *board)
{
  Memory memory = { life_board_ref (board), self->area,
                    self->floating != NULL ? g_rc_box_acquire (self->floating) : NULL };

  g_array_prepend_val (self->memories, memory);
  g_array_set_size (self->memories, MIN (self->memories->len, MEMORIES_MAX));
}

void
life_selection_recall (LifeSelection *self, LifeBoard *left, LifeBoard *board)
{
  /* Undo and redo return to the very board, so its address tells. */
  for (guint i = 0; i < self->memories->len; i++)
    if (g_array_index (self->memories, Memory, i).board == board)
      {
        LifeRect area = g_array_index (self->memories, Memory, i).area;
        LifeFloating *floating =
          g_steal_pointer (&g_array_index (self->memories, Memory, i).floating);

        g_array_remove_index (self->memories, i);
        life_selection_remember (self, left);
        replace_floating (&self->floating, floating);
        self->area = area;
        return;
      }
}

void
life_selection_forget (LifeSelection *self)
{
  g_array_set_size (self->memories, 0);
  replace_floating (&self->floating, NULL);
  replace_floating (&self->put_down, NULL);
}
