/* The board's operations, each against its definition cell by cell. */

#include "engine/base/life-error.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-edit.h"
#include "engine/board/life-board-read.h"
#include "tests/support/life-test.h"

#define ROUNDS 16

/* Holds every random area, wherever the tests move it. */
static const LifeRect field = { -155, -155, 330, 330 };

#define FOR_EACH_CELL(rect)                                                                        \
  for (gint64 y = (rect).y; y < (rect).y + (rect).height; y++)                                     \
    for (gint64 x = (rect).x; x < (rect).x + (rect).width; x++)

static LifeRect
random_area (GRand *random)
{
  gint64 numbers[4];

  for (int i = 0; i < 4; i++)
    numbers[i] = i < 2 ? g_rand_int_range (random, -70, 30) : g_rand_int_range (random, 1, 90);
  return (LifeRect){ numbers[0], numbers[1], numbers[2], numbers[3] };
}

/* Moved, so that its leaves lie on a grid of their own. */
static LifeBoard *
random_board (GRand *random)
{
  LifeRect area = random_area (random);
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, area, g_rand_int (random));

  return life_board_translate (soup, area.width % 13, -area.height % 11);
}

/* A board with 2^(2 level) live cells, in one node a level. */
static LifeBoard *
solid_board (guint level)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());
  guint32 rows[LIFE_LEAF_SIZE];

  memset (rows, 0xff, sizeof rows);

  g_auto (LifeTree) tree = { life_node_new_leaf (&rows, 1), LIFE_LEAF_LEVEL };

  while (tree.level < level)
    {
      LifeNode *children[] = { tree.root, life_node_ref (tree.root), life_node_ref (tree.root),
                               life_node_ref (tree.root) };

      tree.root = life_node_new_branch (++tree.level, children);
    }
  return life_board_with_tree (empty, &tree);
}

static void
test_crop_erase_and_overlay (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (LifeBoard) a = random_board (random);
      g_autoptr (LifeBoard) b = random_board (random);
      LifeRect area = random_area (random);
      g_autoptr (LifeBoard) cropped = life_board_crop (a, area);
      g_autoptr (LifeBoard) erased = life_board_erase (a, area);
      g_autoptr (LifeBoard) both = life_board_overlay (a, b, area.x, area.y);
      LifeRect box = { 0 };
      guint population = 0;

      FOR_EACH_CELL (field)
      {
        gboolean alive = life_board_get_cell (a, x, y) != 0,
                 inside = life_rect_has_cell (area, x, y);
        gboolean either = alive || life_board_get_cell (b, x - area.x, y - area.y);

        g_assert_cmpint (life_board_get_cell (cropped, x, y), ==, alive && inside);
        g_assert_cmpint (life_board_get_cell (erased, x, y), ==, alive && !inside);
        g_assert_cmpint (life_board_get_cell (both, x, y), ==, either);
        population += either;
        box = either ? life_rect_union (box, (LifeRect){ x, y, 1, 1 }) : box;
      }
      g_assert_cmpuint (life_board_get_population (both), ==, population);
      g_assert_true (life_rect_equal (life_board_get_box (both), box));
    }
}

static void
test_transforms (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (LifeBoard) corner = life_test_board ("OOO/O..", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) turned =
    life_board_transform (corner, life_board_get_box (corner), LIFE_TRANSFORM_ROTATE_RIGHT);

  life_assert_picture (turned, "OO/.O/.O");
  for (int round = 0; round < ROUNDS; round++)
    {
      LifeTransform transform = round % LIFE_N_TRANSFORMS;
      gboolean transposed = (transform & LIFE_TRANSFORM_TRANSPOSE) != 0;
      g_autoptr (LifeBoard) board = random_board (random);
      LifeRect area = random_area (random);
      LifeRect size = { 0, 0, transposed ? area.height : area.width,
                        transposed ? area.width : area.height };
      g_autoptr (LifeBoard) result = life_board_transform (board, area, transform);

      FOR_EACH_CELL (size)
      {
        gint64 u = transform & LIFE_TRANSFORM_FLIP_X ? size.width - 1 - x : x;
        gint64 v = transform & LIFE_TRANSFORM_FLIP_Y ? size.height - 1 - y : y;

        g_assert_cmpint (life_board_get_cell (result, area.x + x, area.y + y), ==,
                         life_board_get_cell (board, area.x + (transposed ? v : u),
                                              area.y + (transposed ? u : v)));
      }
    }
}

typedef struct
{
  LifeBoardBuilder *builder;
  LifePoint end; /* just past the last run */
} Copying;

static gboolean
copy_run (const LifeCellRun *run, gpointer data)
{
  Copying *copying = data;
  gint64 x = run->x, y = run->y, length = run->length;

  g_assert_true (y > copying->end.y || (y == copying->end.y && x > copying->end.x));
  copying->end = (LifePoint){ x + length, y };
  return life_board_builder_add_run (copying->builder, x, y, length, LIFE_STATE_ALIVE);
}

static void
assert_builds (LifeBoardBuilder *builder, LifeBoard *expected)
{
  g_autoptr (LifeBoard) built =
    life_board_builder_finish (builder, life_rule_conway (), life_edges_unbounded (), 0, NULL);

  g_assert_true (life_board_equal (built, expected));
  life_board_builder_free (builder);
}

static void
test_reading_and_building_agree (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (LifeBoard) board = random_board (random);
      LifeRect area = random_area (random);
      g_autoptr (LifeBoard) expected = life_board_crop (board, area);
      g_autofree guint8 *bytes = g_malloc0 (area.width * area.height);
      g_autofree guint64 *words = g_new0 (guint64, 2 * area.height);
      Copying runs = { life_board_builder_new (NULL), { G_MININT64, G_MININT64 } };
      LifeBoardBuilder *from_bytes = life_board_builder_new (board);
      LifeBoardBuilder *from_bits = life_board_builder_new (NULL);

      life_board_foreach_run (board, area, copy_run, &runs);
      assert_builds (runs.builder, expected);

      life_board_read_bytes (board, area, bytes, area.width);
      life_board_builder_add_bytes (from_bytes, area, bytes, area.width);
      assert_builds (from_bytes, expected);

      life_board_read_bits (board, area, words, 2);
      for (gint64 i = 0; i < 2 * area.height; i++)
        life_board_builder_add_bits (from_bits, area.x + i % 2 * 64, area.y + i / 2, words[i]);
      assert_builds (from_bits, expected);
    }
}

static void
test_lines_have_no_gaps (void)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());
  g_autoptr (LifeBoard) line =
    life_board_draw_line (empty, (LifePoint){ 3, 1 }, (LifePoint){ -2, -1 }, TRUE);
  g_autoptr (LifeBoard) cut =
    life_board_draw_line (line, (LifePoint){ 0, -9 }, (LifePoint){ 0, 9 }, FALSE);

  life_assert_picture (line, "OO..../..OO../....OO");
  life_assert_picture (cut, "OO..../...O../....OO");
}

static void
test_edges_cut_cells_off (void)
{
  g_autoptr (LifeBoard) board = life_test_board ("OO./.OO", LIFE_EDGES_WRAP);
  g_autoptr (LifeBoard) moved = life_board_translate (board, 1, 0);
  g_autoptr (LifeBoard) drawn = life_board_set_cell (board, 3, 0, TRUE);

  life_assert_picture (moved, ".OO/..O");
  g_assert_cmpuint (life_board_get_population (moved), ==, 3);
  g_assert_true (life_board_equal (drawn, board));
}

static void
test_huge_boards_are_never_expanded (void)
{
  g_autoptr (LifeBoard) solid = solid_board (50);
  g_autoptr (LifeBoard) doubled = life_board_overlay (solid, solid, 3, 0);
  g_autoptr (LifeBoard) holed = life_board_erase (doubled, (LifeRect){ 5, 7, 1000000007, 2 });
  g_autoptr (LifeBoard) turned =
    life_board_transform (holed, life_board_get_box (holed), LIFE_TRANSFORM_ROTATE_LEFT);
  g_autoptr (LifeBoard) back =
    life_board_transform (turned, life_board_get_box (turned), LIFE_TRANSFORM_ROTATE_RIGHT);
  g_autofree char *population = life_count_to_string (life_board_get_population (solid));

  g_assert_cmpstr (population, ==, "1267650600228229401496703205376");
  g_assert_true (life_board_get_population (turned) ==
                 life_board_get_population (solid) + ((LifeCount) 3 << 50) - 2000000014);
  g_assert_true (life_board_equal (back, holed));
  g_assert_false (life_board_equal (doubled, holed));
  g_assert_cmpuint (life_board_measure (back, NULL), <, 1000000);
}

static void
test_corners_of_the_plane (void)
{
  const gint64 far = LIFE_COORDINATE_MAX;
  g_autoptr (LifeBoard) dot = life_test_board ("O", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) first = life_board_translate (dot, -far, far);
  g_autoptr (LifeBoard) both = life_board_set_cell (first, far, -far, TRUE);
  g_autoptr (LifeBoard) moved = life_board_translate (both, 1, 0);
  LifeBoardBuilder *builder = life_board_builder_new (first);

  g_assert_true (life_rect_equal (life_board_get_box (both), LIFE_RECT_EVERYWHERE));
  g_assert_cmpuint (life_board_get_population (moved), ==, 1);
  life_board_builder_add_run (builder, far, -far, 1, LIFE_STATE_ALIVE);
  life_board_builder_add_run (builder, -far, far, 1, LIFE_STATE_ALIVE);
  assert_builds (builder, both);
}

static void
test_builder_limits (void)
{
  const gint64 runs[][2] = { { LIFE_COORDINATE_MAX, 2 },
                             { G_MININT64, 1 },
                             { 0, LIFE_COORDINATE_MAX / 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);
      g_autoptr (GError) error = NULL;

      g_assert_false (
        life_board_builder_add_run (builder, runs[i][0], 0, runs[i][1], LIFE_STATE_ALIVE));
      g_assert_null (life_board_builder_finish (builder, life_rule_conway (),
                                                life_edges_unbounded (), 0, &error));
      g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
    }
}

static void
test_an_edit_shares_the_rest (void)
{
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_DEAD, (LifeRect){ 0, 0, 512, 512 }, 1);
  g_autoptr (LifeBoard) edited =
    life_board_set_cell (soup, 9, 9, !life_board_get_cell (soup, 9, 9));

  g_assert_cmpuint (life_board_measure (soup, NULL), >, 512 * 512 / 8);
  g_assert_cmpuint (life_board_measure (edited, soup), <, 1500);
}

static void
test_fill_density (void)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());

  for (int percent = 0; percent <= 100; percent += 20)
    {
      g_autoptr (LifeBoard) filled = life_board_fill_random (empty, (LifeRect){ -7, 3, 250, 400 },
                                                             percent / 100.0, 1, NULL, NULL);

      g_assert_cmpfloat_with_epsilon ((double) life_board_get_population (filled) / 1000, percent,
                                      0.6);
    }
}

static void
test_numbers_as_typed (void)
{
  static const struct
  {
    const char *text;
    gint64 number;
  } good[] = { { "0", 0 },
               { " 1,500 ", 1500 },
               { "1.000.000", 1000000 },
               { "-20", -20 },
               { "2^60", LIFE_COORDINATE_MAX },
               { "3E9", 3000000000 } };
  static const char *const bad[] = { "",     "1.5",     "2^61",
                                     "1e19", "ten",     "99999999999999999999",
                                     "1,23", "1.250e6", "1,250e6" };
  gint64 number;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (life_count_parse (good[i].text, &number));
      g_assert_cmpint (number, ==, good[i].number);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (life_count_parse (bad[i], &number));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/crop-erase-and-overlay", test_crop_erase_and_overlay);
  g_test_add_func ("/board/transforms", test_transforms);
  g_test_add_func ("/board/reading-and-building-agree", test_reading_and_building_agree);
  g_test_add_func ("/board/lines-have-no-gaps", test_lines_have_no_gaps);
  g_test_add_func ("/board/edges-cut-cells-off", test_edges_cut_cells_off);
  g_test_add_func ("/board/huge-boards", test_huge_boards_are_never_expanded);
  g_test_add_func ("/board/corners-of-the-plane", test_corners_of_the_plane);
  g_test_add_func ("/board/builder-limits", test_builder_limits);
  g_test_add_func ("/board/an-edit-shares-the-rest", test_an_edit_shares_the_rest);
  g_test_add_func ("/board/fill-density", test_fill_density);
  g_test_add_func ("/board/numbers-as-typed", test_numbers_as_typed);
  return g_test_run ();
}
