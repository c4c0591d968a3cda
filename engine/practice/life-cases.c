#include "engine/practice/life-cases.h"

#define SEED 1970
#define SIDE_MAX 25
#define N_RANDOM 24
/* So many neighborhoods lie side by side on one board, across and down. */
#define TILES 8

LifeValues *
life_case_from_bits (int rows, int columns, guint bits)
{
  LifeValues *board = life_values_new (rows, columns);

  for (int i = 0; i < rows * columns; i++)
    board->cells[i] = (int) (bits >> i & 1);
  return board;
}

static void
add_small_boards (GPtrArray *cases)
{
  static const struct
  {
    int rows;
    int columns;
    guint bits;
  } boards[] = {
    { 4, 3, 0x1e2 },                           /* the problem's two examples */
    { 2, 2, 0x7 },        { 1, 1, 0 },         /* the smallest */
    { 1, 1, 1 },          { 1, 7, 0x6e },      /* one row, and one column */
    { 7, 1, 0x3b },       { 4, 5, 0xfffff },   /* all alive, and all dead */
    { 4, 5, 0 },          { 5, 5, 0x1100011 }, /* the corners, alone and with company */
    { 5, 6, 0x33840873 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    g_ptr_array_add (cases,
                     life_case_from_bits (boards[i].rows, boards[i].columns, boards[i].bits));
}

/* They share boards, since a command is started anew for each. */
static void
add_neighborhoods (GPtrArray *cases)
{
  for (int first = 0; first < 1 << LIFE_N_PLACES; first += TILES * TILES)
    {
      LifeValues *board = life_values_new (3 * TILES, 3 * TILES);

      for (int i = 0; i < life_values_get_size (board); i++)
        {
          LifePoint cell = life_values_get_point (board, i);

          board->cells[i] =
            (int) ((first + cell.y / 3 * TILES + cell.x / 3) >> (cell.y % 3 * 3 + cell.x % 3) & 1);
        }
      g_ptr_array_add (cases, board);
    }
}

static void
add_random_boards (GPtrArray *cases)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int n = 1; n <= N_RANDOM; n++)
    {
      int side = 1 + n * (SIDE_MAX - 1) / N_RANDOM,
          other = n == N_RANDOM ? side : g_rand_int_range (random, 2, side + 2);
      LifeValues *board = life_values_new (n % 2 == 0 ? side : other, n % 2 == 0 ? other : side);
      double density = g_rand_double_range (random, 0.2, 0.6);

      for (int i = 0; i < life_values_get_size (board); i++)
        board->cells[i] = g_rand_double (random) < density;
      g_ptr_array_add (cases, board);
    }
}

GPtrArray *
life_cases_new (void)
{
  GPtrArray *cases = g_ptr_array_new_with_free_func (g_free);

  add_small_boards (cases);
  add_random_boards (cases);
  add_neighborhoods (cases);
  return cases;
}
