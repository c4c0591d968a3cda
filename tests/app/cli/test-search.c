#include "engine/base/life-file-replace.h"
#include "tests/support/life-test.h"

#include <signal.h>

#define assert_refused(status_, cause, ...)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_auto (LifeTestRun) run_ = life_test_cli (NULL, __VA_ARGS__, NULL);                           \
    g_assert_cmpint (run_.status, ==, status_);                                                    \
    life_assert_contains (run_.err, cause);                                                        \
  }                                                                                                \
  G_STMT_END

static char *
store (const char *name, const char *text)
{
  char *path = g_build_filename (life_test_get_folder (), name, NULL);

  g_assert_true (life_file_store (path, text, NULL));
  return path;
}

/* The counts are apgsearch's, and the names those of Conway's Life. */
static void
test_search (void)
{
  g_auto (LifeTestRun) json = life_test_cli (NULL, "search", "--rule", "B38/S23", "--seed", "life",
                                             "--soups", "100", "--json", NULL);
  g_auto (LifeTestRun) text = life_test_cli (NULL, "search", "--soups", "3", NULL);

  g_assert_true (g_str_has_prefix (
    json.out, "{\"apgcode\":\"xs4_33\",\"name\":\"Block\",\"count\":381,\"soup\":0}\n"));
  life_assert_contains (json.out, "\"xq4_153\",\"name\":\"Glider\",\"count\":108");
  life_assert_contains (text.err, "The seed is ");
  life_assert_contains (text.out, "The longest-lived soups");
}

static void
test_soup (void)
{
  g_auto (LifeTestRun) soup =
    life_test_cli (NULL, "search", "--seed", "life", "--symmetry", "d8_1", "--soup", "0", NULL);
  g_auto (LifeTestRun) census = life_test_cli (soup.out, "census", "-", "--json", NULL);
  g_auto (LifeTestRun) search = life_test_cli (NULL, "search", "--seed", "life", "--symmetry",
                                               "D8_1", "--soups", "1", "--json", NULL);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (census.out), "}", -1);

  life_assert_contains (soup.out, "x = 31, y = 31");
  for (char **line = lines; **line != '\0'; line++)
    life_assert_contains (search.out, g_strchug (*line));
  g_assert_cmpuint (g_strv_length (lines), >, 1);
}

static void
test_csv (void)
{
  g_auto (LifeTestRun) run =
    life_test_cli (NULL, "search", "--seed", "=1,\"", "--soups", "2", "-f", "csv", NULL);

  life_assert_contains (run.out, "\nobject,\"xs4_33\",\"Block\",");
  life_assert_contains (run.out, "\nlong-lived,");
  g_assert_true (g_str_has_suffix (run.out, ",2,B3/S23,C1,\"'=1,\"\"\"\n"));
}

static void
test_interrupt (void)
{
  const char *program = g_test_get_filename (G_TEST_BUILT, "..", "app", "life-cli", NULL);
  g_autoptr (GSubprocess) child = g_subprocess_new (
    G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, program, "search",
    "--seed", "life", "--rule", "B2/S", "--soups", "1000000000", "--json", NULL);
  g_autoptr (GDataInputStream) notices =
    g_data_input_stream_new (g_subprocess_get_stderr_pipe (child));
  g_autofree char *notice = g_data_input_stream_read_line (notices, NULL, NULL, NULL), *out = NULL;

  life_assert_contains (notice, "Most soups explode under B2/S");
  g_subprocess_send_signal (child, SIGINT);
  g_subprocess_send_signal (child, SIGINT); /* as timeout does */
  g_assert_true (g_subprocess_communicate_utf8 (child, NULL, NULL, &out, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGINT);
  g_assert_true (g_str_has_suffix (out, ",\"soup\":0,\"fate\":\"explodes\"}\n"));
}

static void
test_search_refusals (void)
{
  assert_refused (2, "Choose from: C1, C2_1", "search", "--symmetry", "C3");
  assert_refused (2, "--soups takes", "search", "--soups", "0");
  assert_refused (2, "needs --seed", "search", "--soup", "1");
  assert_refused (2, "reads no file", "search", "glider.rle");
  assert_refused (2, "cannot have a grid", "search", "--rule", "B3/S23:T20,20");
  assert_refused (1, "Generations", "search", "--rule", "345/2/4");
  assert_refused (1, "/nowhere/a.csv: ", "search", "--soups", "1000000000", "-o", "/nowhere/a.csv");
}

static void
test_place (void)
{
  g_autofree char *glider = store ("glider.rle", "#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!\n");
  g_autofree char *eater = store ("eater.rle", "#CXRLE Pos=8,8\nx = 4, y = 4\n2o$obo$2bo$2b2o!\n");
  g_auto (LifeTestRun) far =
    life_test_cli (NULL, "place", glider, eater, "--within", "1", "--at", "-20,9", NULL);
  g_auto (LifeTestRun) json =
    life_test_cli (NULL, "place", glider, eater, "--within", "1", "--json", NULL);
  g_auto (LifeTestRun) text =
    life_test_cli (NULL, "place", glider, eater, "--within", "1", "--makes", "eater", NULL);

  life_assert_contains (json.out, "\"objects\":{\"xs7_178c\":1},\"survives\":true,\"sends_back\":"
                                  "false,\"period\":null,\"example\":\"x = ");
  life_assert_contains (text.out, "The piece survives, alone\tbo$2bo$3o");
  g_assert_true (g_str_has_prefix (far.out, "     72  Never meets\t"));
  g_assert_null (strstr (text.out, "Nothing is left"));

  assert_refused (2, "--at takes", "place", glider, eater, "--at", "5");
  assert_refused (2, "name of a pattern", "place", glider, eater, "-o", "pond.rle");
  assert_refused (2, "Name two files", "place", glider);
  assert_refused (2, "--within takes", "place", glider, eater, "--within", "65");
  assert_refused (1, "missing.rle: ", "place", glider, "missing.rle");
  assert_refused (1, "is also the input", "place", glider, eater, "-o", eater);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/search", test_search);
  g_test_add_func ("/search/soup", test_soup);
  g_test_add_func ("/search/csv", test_csv);
  g_test_add_func ("/search/interrupt", test_interrupt);
  g_test_add_func ("/search/refusals", test_search_refusals);
  g_test_add_func ("/search/place", test_place);
  return g_test_run ();
}
