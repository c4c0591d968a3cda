#include "tests/support/life-test-solution.h"

#include "engine/practice/life-table.h"

#define FATE_BODY                                                                                  \
  " { @int k = 0; for (@int i = r - 1; i <= r + 1; i++) for (@int j = c - 1; j <= c + 1; j++) "    \
  "if (i >= 0 && i < m && j >= 0 && j < n) k += b[i][j] & 1; "                                     \
  "return k == 3 || (k == 4 && (b[r][c] & 1) == 1) ? 1 : 0; }"

static const char *const fates[][2] = {
  { "python", "fate = lambda b, m, n, r, c: int((k := sum(int(v) & 1 for row in b[max(r - 1, 0):r "
              "+ 2] for v in row[max(c - 1, 0):c + 2])) == 3 or k == 4 and int(b[r][c]) & 1)" },
  { "javascript", "function fate(b, m, n, r, c)" FATE_BODY },
  { "java", "static int fate(int[][] b, int m, int n, int r, int c)" FATE_BODY },
  { "c", "static int fate(int** b, int m, int n, int r, int c)" FATE_BODY },
  { "cpp", "template <class B> static int fate(const B& b, int m, int n, int r, int c)" FATE_BODY },
};

static char *
expand (const char *language, const char *source)
{
  GString *text = g_string_new (source);

  for (guint i = 0; i < G_N_ELEMENTS (fates); i++)
    if (g_str_equal (fates[i][0], language))
      g_string_replace (text, "@fate", fates[i][1], 0);
  g_string_replace (text, "@step",
                    "@cells b[r][c] |= fate(b, m, n, r, c) << 1; @cells b[r][c] >>= 1;", 0);
  g_string_replace (text, "@cells", "for (@int r = 0; r < m; r++) for (@int c = 0; c < n; c++)", 0);
  g_string_replace (text, "@int", g_str_equal (language, "javascript") ? "let" : "int", 0);
  return g_string_free (text, FALSE);
}

LifeTestSolution *
life_test_solution_new (const char *language, LifeShape shape, const char *source)
{
  LifeTestSolution *self = g_new (LifeTestSolution, 1);
  g_autoptr (GError) error = NULL;

  self->source = expand (language, source);
  self->solution = (LifeSolution){ life_toolchain_find (language), self->source,
                                   .challenge = life_challenge_for_shape (shape) };
  self->harness = life_harness_new (&self->solution, NULL, &error);
  g_assert_no_error (error);
  return self;
}

void
life_test_solution_free (LifeTestSolution *self)
{
  life_harness_free (self->harness);
  g_free (self->source);
  g_free (self);
}

LifeTrial *
life_test_solution_try (LifeTestSolution *self)
{
  g_autoptr (LifeValues) board = life_table_parse_board ("4 3  0 1 0  0 0 1  1 1 1  0 0 0");
  g_autoptr (GError) error = NULL;
  LifeTrial *trial = life_harness_try (self->harness, board, LIFE_TEST_SOLUTION_SECONDS, &error);

  g_assert_no_error (error);
  return trial;
}

gboolean
life_test_solution_expect_right (LifeTestSolution *self)
{
  g_autoptr (LifeValues) wanted = life_table_parse_board ("4 3  0 0 0  1 0 1  0 1 1  0 1 0");
  g_autoptr (LifeTrial) trial = life_test_solution_try (self);

  if (life_values_equal (trial->got, wanted))
    return TRUE;
  g_test_message ("Line %u: %s\n%s", trial->line, trial->cause != NULL ? trial->cause : "wrong",
                  trial->output);
  g_test_fail ();
  return FALSE;
}

void
life_test_add_solution (const char *language,
                        const char *name,
                        gboolean is_essential,
                        gconstpointer data,
                        GTestDataFunc test)
{
  g_autofree char *path = g_strjoin ("/", "", language, name, NULL);

  if (is_essential || g_test_thorough () ||
      !(g_str_equal (language, "java") || g_str_equal (language, "cpp")))
    g_test_add_data_func (path, data, test);
}
