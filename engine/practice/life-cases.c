#include "engine/practice/life-cases.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-read.h"
#include "engine/formats/life-pattern-io.h"

#define SEED 1970
#define FAR 1000000000
#define COORDINATE_MAX (FAR + LIFE_CASE_SIDE_MAX)
#define N_FAR 3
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
      int side = 1 + n * (LIFE_CASE_SIDE_MAX - 1) / N_RANDOM,
          other = n == N_RANDOM ? side : g_rand_int_range (random, 2, side + 2);
      LifeValues *board = life_values_new (n % 2 == 0 ? side : other, n % 2 == 0 ? other : side);
      double density = g_rand_double_range (random, 0.2, 0.6);

      for (int i = 0; i < life_values_get_size (board); i++)
        board->cells[i] = g_rand_double (random) < density;
      g_ptr_array_add (cases, board);
    }
}

/* With a dead border. A board that is split gets two dead columns in its middle as well. */
static LifeCase
place (const LifeValues *board, LifePoint origin, gboolean is_split)
{
  int half = board->columns / 2, gap = is_split ? 2 : 0;
  LifeValues *framed = life_values_new (board->rows + 2, board->columns + 2 + gap);

  LIFE_FOR_CELLS (cell, ((LifeRect){ 0, 0, board->columns, board->rows }))
    framed->cells[(cell.y + 1) * framed->columns + cell.x + 1 + (cell.x >= half ? gap : 0)] =
      board->cells[life_values_get_index (board, cell)];
  return (LifeCase){ framed, { { origin.x - 1, origin.y - 1 }, is_split ? half + 2 : 0 } };
}

static void
case_clear (gpointer data)
{
  g_free (((LifeCase *) data)->board);
}

GArray *
life_cases_new (LifeShape shape)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func (g_free);
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (LifeCase));

  g_array_set_clear_func (cases, case_clear);
  add_small_boards (boards);
  add_random_boards (boards);
  add_neighborhoods (boards);
  for (guint i = 0; i < boards->len; i++)
    {
      const LifeValues *board = boards->pdata[i];
      LifePoint origin = { i % 2 == 1 ? -board->columns / 2 : 0, i % 3 == 2 ? -board->rows : 0 };
      LifeCase one = shape == LIFE_SHAPE_CELLS ? place (board, origin, i + N_FAR >= boards->len)
                                               : (LifeCase){ life_values_copy (board) };

      g_array_append_val (cases, one);
    }
  return cases;
}

LifePoint
life_case_place_locate (LifeCasePlace self, LifePoint cell)
{
  gint64 away = self.split > 0 && cell.x >= self.split ? FAR : 0;

  return (LifePoint){ self.origin.x + cell.x + away, self.origin.y + cell.y - away };
}

gboolean
life_case_place_suits (LifeCasePlace self, const LifeValues *board)
{
  LifeRect inside = life_rect_grow ((LifeRect){ 0, 0, board->columns, board->rows }, -1);

  for (int i = 0; i < life_values_get_size (board); i++)
    {
      LifePoint cell = life_values_get_point (board, i);

      if (board->cells[i] != 0 && (!life_rect_has_cell (inside, cell.x, cell.y) ||
                                   cell.x == self.split || cell.x == self.split - 1))
        return FALSE;
    }
  return TRUE;
}

static GArray *
list_cells (LifeCase self)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LifePoint));

  for (int i = 0; i < life_values_get_size (self.board); i++)
    if (self.board->cells[i] != 0)
      {
        LifePoint cell =
          life_case_place_locate (self.placement, life_values_get_point (self.board, i));

        g_array_append_val (cells, cell);
      }
  return cells;
}

/* Of a cell of the plane, or -1. */
static int
find_index (LifeCase self, LifePoint at)
{
  gint64 away = self.placement.split > 0 && at.x > FAR / 2 ? FAR : 0;
  LifeRect area = { self.placement.origin.x + away, self.placement.origin.y - away,
                    self.board->columns, self.board->rows };

  if (!life_rect_has_cell (area, at.x, at.y))
    return -1;

  LifePoint cell = { at.x - area.x, at.y - area.y };

  return life_case_place_locate (self.placement, cell).x == at.x
           ? (int) (cell.y * area.width + cell.x)
           : -1;
}

const LifePoint *
life_case_find_stray (LifeCase self, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    if (find_index (self, g_array_index (cells, LifePoint, i)) < 0)
      return &g_array_index (cells, LifePoint, i);
  return NULL;
}

/* NULL if a cell lies beyond the board. */
static LifeValues *
gather (LifeCase self, const GArray *cells)
{
  g_autoptr (LifeValues) values = life_values_new (self.board->rows, self.board->columns);

  for (guint i = 0; i < cells->len; i++)
    {
      int index = find_index (self, g_array_index (cells, LifePoint, i));

      if (index < 0)
        return NULL;
      values->cells[index] = 1;
    }
  return g_steal_pointer (&values);
}

LifeTrial *
life_case_try (LifeCase self, LifeShape shape, LifeHarness *harness, double seconds, GError **error)
{
  if (shape != LIFE_SHAPE_CELLS)
    return life_harness_try (harness, self.board, seconds, error);

  g_autoptr (GArray) cells = list_cells (self);
  LifeTrial *trial = life_harness_try_cells (harness, cells, self.board, seconds, error);

  if (trial != NULL && trial->cells != NULL)
    trial->got = gather (self, trial->cells);
  return trial;
}

char *
life_cells_to_text (const GArray *cells)
{
  GString *text = g_string_new ("[");

  for (guint i = 0; i < cells->len; i++)
    g_string_append_printf (text, "%s[%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT "]", i > 0 ? "," : "",
                            g_array_index (cells, LifePoint, i).y,
                            g_array_index (cells, LifePoint, i).x);
  return g_string_free (g_string_append_c (text, ']'), FALSE);
}

char *
life_case_to_text (LifeCase self, LifeShape shape)
{
  g_autoptr (GArray) cells = shape == LIFE_SHAPE_CELLS ? list_cells (self) : NULL;

  return cells != NULL ? life_cells_to_text (cells) : life_values_to_matrix (self.board);
}

static gboolean
check_area (LifeRect area, GError **error)
{
  gboolean fits = !life_rect_is_empty (area) && MAX (area.width, area.height) <= LIFE_CASE_SIDE_MAX;

  if (!fits)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT, _ ("Type a board of 1 × 1 to %d × %d cells"),
                 LIFE_CASE_SIDE_MAX, LIFE_CASE_SIDE_MAX);
  return fits;
}

static gboolean
parse_cells (LifeCase *self, const char *text, GError **error)
{
  g_autoptr (GArray) numbers = life_find_numbers (text);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (LifePoint));
  gboolean is_valid = numbers->len % 2 == 0;
  LifeRect area = { 0, 0, numbers->len == 0, numbers->len == 0 };

  for (guint i = 0; i + 1 < numbers->len; i += 2)
    {
      LifePoint cell = { g_array_index (numbers, int, i + 1), g_array_index (numbers, int, i) };

      is_valid = is_valid && MAX (ABS (cell.x), ABS (cell.y)) <= COORDINATE_MAX;
      area = life_rect_union (area, life_rect_between (cell, cell));
      g_array_append_val (cells, cell);
    }
  is_valid = is_valid && check_area (area, NULL);
  if (!is_valid)
    {
      g_set_error (
        error, LIFE_ERROR, LIFE_ERROR_LIMIT,
        _ ("Type each live cell as (row, column). Here they must fit into %d × %d cells."),
        LIFE_CASE_SIDE_MAX, LIFE_CASE_SIDE_MAX);
      return FALSE;
    }

  g_autoptr (LifeValues) frame = life_values_new ((int) area.height + 2, (int) area.width + 2);

  *self = (LifeCase){ frame, { { area.x - 1, area.y - 1 } } };
  self->board = gather (*self, cells);
  return TRUE;
}

gboolean
life_case_parse (LifeCase *self, LifeShape shape, const char *text, GError **error)
{
  if (shape == LIFE_SHAPE_CELLS)
    return parse_cells (self, text, error);

  g_autoptr (LifePattern) pattern = life_pattern_parse (text, -1, NULL, NULL, error);
  g_autoptr (LifeBoard) board = pattern != NULL ? life_pattern_dup_framed_board (pattern) : NULL;

  if (board == NULL || !check_area (life_board_get_extent (board), error))
    return FALSE;
  *self = (LifeCase){ life_values_from_board (board, life_board_get_extent (board)) };
  return TRUE;
}
