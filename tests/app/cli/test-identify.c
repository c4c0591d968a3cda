#include "tests/support/life-test.h"

#define GLIDER "x = 3, y = 3\nbo$2bo$3o!"
#define DIEHARD "x = 8, y = 3\n6bo$2o$bo3b3o!"

static void
check (LifeTestRun run, const char *expected)
{
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (run.out, ==, expected);
  g_assert_cmpint (run.status, ==, 0);
  life_test_run_clear (&run);
}

static void
test_json (void)
{
  check (life_test_cli (GLIDER, "identify", "-", "--json", NULL),
         "{\"kind\":\"spaceship\",\"period\":4,\"dx\":1,\"dy\":1,\"generation\":0,"
         "\"apgcode\":\"xq4_153\",\"name\":\"Glider\",\"outcome\":null}\n");
  check (life_test_cli (DIEHARD, "identify", "-", "--json", "-s", "brute-force", NULL),
         "{\"kind\":\"empty\",\"period\":1,\"dx\":0,\"dy\":0,\"generation\":130,"
         "\"apgcode\":null,\"name\":\"Diehard\",\"outcome\":null}\n");
  check (life_test_cli ("x = 9, y = 1\n9o!", "identify", "-", "--json", "-g", "5", NULL),
         "{\"kind\":\"unknown\",\"period\":null,\"dx\":null,\"dy\":null,\"generation\":null,"
         "\"apgcode\":null,\"name\":null,\"outcome\":null}\n");
}

static void
test_text (void)
{
  check (life_test_cli (GLIDER, "identify", "-", NULL),
         "Glider\nSpaceship, period 4\nc/4 diagonal, down and to the right\nxq4_153\n");
  check (life_test_cli (DIEHARD, "identify", "-", NULL),
         "Starts as: Diehard\nDies out\nEmpty from generation 130\n");
  check (life_test_cli (DIEHARD, "identify", "-", "-g", "100", NULL),
         "Starts as: Diehard\nNo repeat yet\nLooked 100 generations ahead\n");
}

static void
test_bad_input (void)
{
  g_auto (LifeTestRun) run = life_test_cli ("[[0,1],[2]]", "identify", "-", NULL);

  g_assert_cmpint (run.status, ==, 1);
  g_assert_true (g_str_has_prefix (run.err, "life-cli: "));
}

static void
test_outcome (void)
{
  g_auto (LifeTestRun) run = life_test_cli ("b2o$2o$bo!", "identify", "-", "--json", NULL);

  life_assert_contains (run.out, "{\"kind\":\"unknown\",");
  life_assert_contains (run.out,
                        "\"outcome\":{\"kind\":\"settles\",\"period\":4,\"generation\":1103}");
}

static void
test_limit (void)
{
  g_auto (LifeTestRun) run =
    life_test_cli ("x=2,y=1,rule=/2/3\n2A!", "identify", "-", "-g", "9", "--json", NULL);

  g_assert_cmpint (run.status, ==, 0);
  life_assert_contains (run.out, "\"outcome\":null");
  life_assert_contains (run.err, "does not support Generations");
}

static void
test_census (void)
{
  g_auto (LifeTestRun) run = life_test_cli ("b2o$2o$bo!", "census", "-", "-g", "100", NULL);

  g_assert_cmpint (run.status, ==, 1);
  check (life_test_cli ("2ob2o5b3o$2ob2o!", "census", "-", "--json", NULL),
         "{\"apgcode\":\"xs4_33\",\"name\":\"Block\",\"count\":2}\n"
         "{\"apgcode\":\"xp2_7\",\"name\":\"Blinker\",\"count\":1}\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/identify/json", test_json);
  g_test_add_func ("/identify/text", test_text);
  g_test_add_func ("/identify/bad-input", test_bad_input);
  g_test_add_func ("/identify/outcome", test_outcome);
  g_test_add_func ("/identify/limit", test_limit);
  g_test_add_func ("/identify/census", test_census);
  return g_test_run ();
}
