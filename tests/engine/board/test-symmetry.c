#include "engine/board/life-board-edit.h"
#include "engine/board/life-symmetry-group.h"
#include "tests/support/life-test.h"

static const LifeSymmetryGroup groups[] = {
  LIFE_GROUP_NONE,     LIFE_GROUP_HALF_TURN,   LIFE_GROUP_QUARTER_TURN, LIFE_GROUP_MIRROR,
  LIFE_GROUP_DIAGONAL, LIFE_GROUP_TWO_MIRRORS, LIFE_GROUP_FOUR_MIRRORS,
};

static void
check_soup (LifeSymmetryGroup group, LifeRect area)
{
  g_autoptr (LifeBoard) soup = life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, area, 1);
  g_autoptr (LifeBoard) whole = life_symmetry_group_apply (group, soup, area, NULL, NULL);

  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    {
      g_autoptr (LifeBoard) image = life_board_transform (whole, area, transform);

      g_assert_cmpint (life_board_same_cells (image, whole), ==, group >> transform & 1);
    }
}

/* Of the cells that are images of each other, just one is copied. So none is likelier to live. */
static void
check_single_cells (LifeSymmetryGroup group, LifeRect area)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());
  gint64 n_covered = 0;

  LIFE_FOR_CELLS (cell, area)
    {
      g_autoptr (LifeBoard) one = life_board_set_cell (empty, cell.x, cell.y, 1);
      g_autoptr (LifeBoard) images = life_symmetry_group_apply (group, one, area, NULL, NULL);

      n_covered += (gint64) life_board_get_population (images);
    }
  g_assert_cmpint (n_covered, ==, area.width * area.height);
}

static void
test_groups (void)
{
  LifeRect sizes = { 9, 9, 2, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    LIFE_FOR_CELLS (size, sizes)
      {
        LifeRect area = life_symmetry_group_fit (groups[i], (LifeRect){ -3, 5, size.x, size.y });

        check_soup (groups[i], area);
        check_single_cells (groups[i], area);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/symmetry/groups", test_groups);
  return g_test_run ();
}
