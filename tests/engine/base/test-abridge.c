#include "engine/base/life-abridge.h"

static void
test_abridging (void)
{
  static const struct
  {
    const char *text;
    guint characters, lines;
    const char *shown;
  } cases[] = {
    { "", 9, 1, "" },
    { "äöüäöüäöü", 9, 1, "äöüäöüäöü" },
    { "äöü1234äöü", 9, 1, "äöü12…äöü" },
    { "a\nb", 9, 2, "a\nb" },
    { "a\nb\nc", 9, 2, "a b c" },
    { "a\tb\rc\033d\u2028e\u2029f", 20, 9, "a b c d e f" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *shown = life_abridge (cases[i].text, cases[i].characters, cases[i].lines);

      g_assert_cmpstr (shown, ==, cases[i].shown);
    }
}

static void
test_folding (void)
{
  static const LifeRoom room = { 16, 8 };
  static const struct
  {
    const char *text, *folded, *edited, *result;
  } cases[] = {
    { "12345678\n1234567", "12345678\n1234567", "a⋯", "a⋯" },
    { "123456789", "1234⋯", "1234⋯", "123456789" },
    { "123456789", "1234⋯", "<34⋯>", "<3456789>" },
    { "123456789", "1234⋯", "new", "new" },
    { "1\n2\n3\n4\n5\n6\n7\n8\n9", "1\n2\n3\n4\n⋯", "⋯", "5\n6\n7\n8\n9" },
    { "a\tb", "a⋯", "a⋯", "a\tb" },
    { "⋯äöüß", "⋯⋯", "⋯⋯", "⋯äöüß" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folded = life_room_fold (room, cases[i].text);
      g_autofree char *result = life_room_unfold (room, cases[i].text, cases[i].edited);

      g_assert_cmpstr (folded, ==, cases[i].folded);
      g_assert_cmpstr (result, ==, cases[i].result);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/abridge/abridging", test_abridging);
  g_test_add_func ("/abridge/folding", test_folding);
  return g_test_run ();
}
