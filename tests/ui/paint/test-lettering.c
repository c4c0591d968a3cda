#include "engine/base/life-error.h"
#include "tests/support/life-test.h"
#include "ui/paint/life-lettering.h"

static LifeBoard *
draw (const char *text, int size)
{
  g_autoptr (GError) error = NULL;
  LifeBoard *board = life_lettering_draw (text, size, &error);

  g_assert_no_error (error);
  return board;
}

static LifeRect
measure (const char *text, int size)
{
  g_autoptr (LifeBoard) board = draw (text, size);

  return life_board_get_box (board);
}

static void
test_a_letter_has_its_shape (void)
{
  g_autoptr (LifeBoard) board = draw ("L", LIFE_LETTERING_SIZE_DEFAULT);
  LifeRect box = life_board_get_box (board);

  g_assert_cmpint (box.height, >=, 9);
  for (gint64 y = 0; y < box.height; y++)
    for (gint64 x = 0; x < box.width; x++)
      g_assert_cmpuint (life_board_get_cell (board, box.x + x, box.y + y), ==,
                        x == 0 || y == box.height - 1);
  g_assert_cmpint (measure ("L", 4 * LIFE_LETTERING_SIZE_DEFAULT).height, >, 3 * box.height);
}

static void
test_scripts (void)
{
  const int size = LIFE_LETTERING_SIZE_DEFAULT;

  g_assert_cmpint (measure ("Å", size).height, >, measure ("A", size).height);
  g_assert_cmpint (measure ("Жизнь", size).width, >, 2L * size);
  g_assert_cmpint (measure ("♥", size).height, >, size / 2);

  /* Arabic letters join, unless something keeps them apart. */
  g_assert_cmpint (measure ("ببب", size).width, <, measure ("ب\u200cب\u200cب", size).width);
}

static void
assert_refused (const char *text, int code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (life_lettering_draw (text, LIFE_LETTERING_SIZE_MAX, &error));
  g_assert_error (error, LIFE_ERROR, code);
  life_assert_contains (error->message, words);
}

static void
test_refusals (void)
{
  g_autofree char *letters = g_strnfill (LIFE_LETTERING_CHARACTERS_MAX + 1, 'W');

  assert_refused (letters, LIFE_ERROR_LIMIT, "at most 100 characters");
  g_assert_cmpint (measure (letters + 1, LIFE_LETTERING_SIZE_MAX).width, >, 5000);

  memset (letters + 40, '\n', 50);
  assert_refused (letters + 1, LIFE_ERROR_LIMIT, "too large");
  assert_refused ("", LIFE_ERROR_UNSUPPORTED, "no cells");
  assert_refused (" \u200b", LIFE_ERROR_UNSUPPORTED, "no cells");
  assert_refused ("a\U000DFFF0", LIFE_ERROR_UNSUPPORTED, "fonts");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/lettering/a-letter-has-its-shape", test_a_letter_has_its_shape);
  g_test_add_func ("/lettering/scripts", test_scripts);
  g_test_add_func ("/lettering/refusals", test_refusals);
  return g_test_run ();
}
