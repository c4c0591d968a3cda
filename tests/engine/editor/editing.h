#pragma once

#include "engine/editor/life-editor.h"
#include "tests/support/life-test.h"

/* Takes over board. */
static inline LifeEditor *
editor_for (LifeBoard *board)
{
  g_autoptr (LifeBoard) owned = board;
  g_autoptr (LifeSimulation) simulation = life_simulation_new (owned);

  return life_editor_new (simulation);
}

static inline LifeBoard *
settle (LifeEditor *editor)
{
  life_assert_eventually (!life_simulation_is_busy (life_editor_get_simulation (editor)));
  return life_editor_get_board (editor);
}

static inline void
undo (LifeEditor *editor)
{
  life_simulation_undo (life_editor_get_simulation (editor));
}

static inline void
assert_selection (LifeEditor *editor, LifeRect expected)
{
  g_assert_true (life_rect_equal (life_editor_get_selection (editor), expected));
}

static inline void
transform (LifeEditor *editor, LifeTransform how)
{
  life_editor_change_piece (editor, (LifePieceChange){ LIFE_PIECE_TRANSFORM, .transform = how });
}

static inline void
nudge (LifeEditor *editor, gint64 dx, gint64 dy)
{
  life_editor_change_piece (editor, (LifePieceChange){ LIFE_PIECE_MOVE, { dx, dy } });
}
