#include "tests/support/life-test-trace.h"

#include <glib/gstdio.h>

#define trace(...) life_test_cli (LIFE_TEST_GLIDER_MATRIX, "trace", "-", __VA_ARGS__, NULL)

static void
test_json (void)
{
  g_auto (LifeTestRun) run = trace ("--json", "-s", "state-encoding");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (run.out), "\n", 0);

  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpuint (g_strv_length (lines), ==, 40);
  life_assert_contains (lines[0], "{\"step\":0,\"phase\":\"start\",\"cell\":null,\"neighbors\":"
                                  "null,\"board\":" LIFE_TEST_GLIDER_MATRIX ",\"text\":\"");
  life_assert_contains (
    lines[9], "\"phase\":\"write\",\"cell\":[1,0],\"neighbors\":3,\"board\":[[0,2,0],[3,0,1],");
  life_assert_contains (lines[26], "\"phase\":\"second-pass\",\"cell\":null");
  life_assert_contains (lines[27], "\"phase\":\"settle\",\"cell\":[0,0],\"neighbors\":null");
  life_assert_contains (lines[39], "\"phase\":\"done\"");
  life_assert_contains (lines[39], LIFE_TEST_GLIDER_NEXT);
}

static void
test_text (void)
{
  g_auto (LifeTestRun) run = trace ("-s", "overwrite");
  g_auto (LifeTestRun) one = trace ("--step", "9");

  life_assert_contains (run.out, "9 / 9  Cell (1, 0) comes out wrong.");
  g_assert_true (g_str_has_prefix (one.out, "9 / 26  Cell (1, 0) is born."));
  life_assert_contains (one.out, "\n   [1] 0  1\n");
}

static void
test_pictures (void)
{
  g_auto (LifeTestRun) png = trace ("-f", "png", "--step", "9", "--theme", "dark");
  g_auto (LifeTestRun) svg = trace ("-f", "svg", "--step", "9", "--language", "none");
  g_auto (LifeTestRun) gif = trace ("-f", "gif", "-s", "overwrite", "--language", "java");

  g_assert_cmpmem (png.out + 16, 8, "\0\0\x05\0\0\0\x02\xd0", 8);
  life_assert_contains (svg.out, "<svg");
  g_assert_true (g_str_has_prefix (gif.out, "GIF89a"));
}

static void
test_pdf (void)
{
  g_autofree char *reader = g_find_program_in_path ("pdftotext");
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;

  if (reader == NULL)
    {
      g_test_skip ("pdftotext is not installed");
      return;
    }

  g_assert_true (g_close (g_file_open_tmp ("life-XXXXXX.pdf", &path, NULL), NULL));

  g_auto (LifeTestRun) run = trace ("-o", path);
  const char *argv[] = { reader, path, "-", NULL };

  g_assert_cmpint (run.status, ==, 0);
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &text, NULL, NULL, NULL));
  g_assert_no_errno (g_unlink (path));

  /* A form feed ends each page. */
  g_auto (GStrv) pages = g_strsplit (text, "\f", 0);

  g_assert_cmpuint (g_strv_length (pages) - 1, ==, 27);
  life_assert_contains (pages[9], "is born.");
  life_assert_contains (pages[26], "is ready.");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *option;
    const char *value;
    int status;
    const char *words;
  } refusals[] = {
    { "-s", "hashlife", 2, "overwrite" }, { "--step", "27", 2, "0 to 26" },
    { "--step", "-1", 2, "0 to 26" },     { "--language", "cobol", 2, "python" },
    { "-f", "png", 2, "--step" },         { "-f", "rle", 2, "pdf" },
    { "-g", "2", 2, "one generation" },   { "--size", "65x64", 1, "64×64" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_auto (LifeTestRun) run = trace (refusals[i].option, refusals[i].value);

      g_assert_cmpint (run.status, ==, refusals[i].status);
      g_assert_cmpstr (run.out, ==, "");
      life_assert_contains (run.err, refusals[i].words);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/json", test_json);
  g_test_add_func ("/trace/text", test_text);
  g_test_add_func ("/trace/pictures", test_pictures);
  g_test_add_func ("/trace/pdf", test_pdf);
  g_test_add_func ("/trace/refusals", test_refusals);
  return g_test_run ();
}
