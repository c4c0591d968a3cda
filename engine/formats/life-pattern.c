#include "engine/formats/life-pattern.h"

#include "engine/base/life-i18n.h"

LifePattern *
life_pattern_new (LifeBoard *board, const char *name)
{
  LifePattern *self = g_new0 (LifePattern, 1);

  self->board = life_board_ref (board);
  self->name = g_strdup (name);
  self->notices = g_ptr_array_new_with_free_func (g_free);
  return self;
}

LifePattern *
life_pattern_copy (const LifePattern *self)
{
  LifePattern *copy = life_pattern_new (self->board, self->name);

  copy->author = g_strdup (self->author);
  copy->comments = g_strdup (self->comments);
  copy->format = self->format;
  copy->frame = self->frame;
  copy->has_extras = self->has_extras;
  copy->has_more_boards = self->has_more_boards;
  copy->has_unnamed_pairs = self->has_unnamed_pairs;
  copy->was_compressed = self->was_compressed;
  for (guint i = 0; i < self->notices->len; i++)
    g_ptr_array_add (copy->notices, g_strdup (self->notices->pdata[i]));
  return copy;
}

void
life_pattern_free (LifePattern *self)
{
  life_board_unref (self->board);
  g_free (self->name);
  g_free (self->author);
  g_free (self->comments);
  g_ptr_array_unref (self->notices);
  g_free (self);
}

void
life_pattern_set_board (LifePattern *self, LifeBoard *board)
{
  life_board_ref (board);
  life_board_unref (self->board);
  self->board = board;
}

LifeBoard *
life_pattern_dup_framed_board (const LifePattern *self)
{
  if (!life_edges_are_unbounded (life_board_get_edges (self->board)) ||
      !life_edges_check_size (self->frame.width, self->frame.height, NULL))
    return life_board_ref (self->board);
  return life_board_with_edges (self->board, life_edges_new (LIFE_EDGES_DEAD, self->frame));
}

const char *
life_pattern_describe_dropped_marks (void)
{
  return _ ("The marks of LifeHistory or LifeSuper were dropped, and the live cells kept");
}
