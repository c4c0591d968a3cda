#include "engine/base/life-count.h"
#include "engine/base/life-prose.h"

#define LONG "This line was wrapped by hand at about the usual width, and"

static void
test_reflow (void)
{
  static const char *const cases[][2] = {
    { LONG "\ngoes on here.\nShort\nlines stay.", LONG " goes on here.\nShort\nlines stay." },
    { LONG "\n  Gosper found it.", LONG " Gosper found it." },
    { "\n\nOne\n\n \n\nTwo\n\n", "One\n\nTwo" },
    { LONG " it ends.\nAnother" },
    { LONG "\n- an item" },
    { LONG "\n2. an item" },
    { LONG "\nAuthor: somebody" },
    { LONG "\nwww.example.org" },
    { LONG " http://example.org\nand more" },
    { LONG "\np30    Gosper    1970" },
    { LONG "\n.O.OO..O" },
    { "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *flowed = life_prose_reflow (cases[i][0]);

      g_assert_cmpstr (flowed, ==, cases[i][cases[i][1] != NULL]);
    }
}

static void
test_links (void)
{
  static const char *const cases[][2] = {
    { "See https://a.example/?x=1&y.",
      "See <a href=\"https://a.example/?x=1&amp;y\">https://a.example/?x=1&amp;y</a>." },
    { "(www.a.example/B_(c))", "(<a href=\"http://www.a.example/B_(c)\">www.a.example/B_(c)</a>)" },
    { "<HTTP://ä.example>", "&lt;<a href=\"HTTP://ä.example\">HTTP://ä.example</a>&gt;" },
    { "<a href=\"file:///x\">", "&lt;a href=&quot;file:///x&quot;&gt;" },
    { "awww.no, http:// and www." },
    { "http://a.example/cut…short" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *markup = life_prose_mark_links (cases[i][0]);

      g_assert_cmpstr (markup, ==, cases[i][cases[i][1] != NULL]);
    }
}

static void
test_brief_numbers (void)
{
  g_autofree char *whole = life_count_format_briefly (999, 3);
  g_autofree char *million = life_count_format_briefly (1000000, 3);
  g_autofree char *huge = life_count_format_briefly ((LifeCount) 1 << 100, 3);

  g_assert_cmpstr (whole, ==, "999");
  g_assert_cmpstr (million, ==, "1e6");
  g_assert_cmpstr (huge, ==, "1.27e30");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/prose/reflow", test_reflow);
  g_test_add_func ("/prose/links", test_links);
  g_test_add_func ("/prose/brief-numbers", test_brief_numbers);
  return g_test_run ();
}
