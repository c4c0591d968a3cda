#include "engine/walkthrough/life-lesson-board.h"

#include "engine/library/life-library.h"

#define BLANK_SIDE 5

/* An input has its name, for what is exported. */
static LifeDetails *
details_new (const char *id)
{
  const LifeEntry *entry = life_library_find (id);
  g_autoptr (LifePattern) pattern = entry != NULL ? life_entry_dup_pattern (entry) : NULL;

  return life_details_new (pattern, g_str_equal (id, LIFE_CUSTOM_ID) ? NULL : id, 0);
}

LifeSimulation *
life_lesson_board_new (void)
{
  const LifeEntry *first = life_library_get_inputs ();
  g_autoptr (LifeBoard) board = life_entry_dup_board (first);
  g_autoptr (LifeDetails) details = details_new (first->id);
  LifeSimulation *self = life_simulation_new (board);

  life_simulation_amend_details (self, details);
  return self;
}

const char *
life_lesson_board_get_id (LifeSimulation *self)
{
  const char *source = life_simulation_get_details (self)->source;

  return source != NULL ? source : LIFE_CUSTOM_ID;
}

LifeBoard *
life_lesson_board_get_custom (LifeSimulation *self)
{
  LifeBoard *custom = life_simulation_find_own_start (self);

  return custom != NULL && life_board_count_cells (custom) > 0 ? custom : NULL;
}

static LifeBoard *
dup_custom_or_blank (LifeSimulation *self)
{
  LifeBoard *custom = life_simulation_find_own_start (self);

  if (custom != NULL)
    return life_board_ref (custom);
  return life_board_new (
    life_rule_conway (),
    life_edges_new (LIFE_EDGES_DEAD, (LifeRect){ 0, 0, BLANK_SIDE, BLANK_SIDE }));
}

void
life_lesson_board_choose (LifeSimulation *self, const char *id)
{
  const LifeEntry *entry = life_library_find (id);

  if (g_str_equal (id, life_lesson_board_get_id (self)))
    life_simulation_reset (self);
  else if (entry != NULL || g_str_equal (id, LIFE_CUSTOM_ID))
    {
      g_autoptr (LifeBoard) board =
        entry != NULL ? life_entry_dup_board (entry) : dup_custom_or_blank (self);

      life_lesson_board_show (self, board, id);
    }
}

void
life_lesson_board_show (LifeSimulation *self, LifeBoard *start, const char *id)
{
  g_autoptr (LifeDetails) details = details_new (id);

  life_simulation_revise (self, start, details);
}

void
life_lesson_board_make_custom (LifeSimulation *self)
{
  g_autoptr (LifeDetails) details = details_new (LIFE_CUSTOM_ID);

  life_simulation_amend_details (self, details);
}
