/* What the text of a solution says about why it could not be run. */

#include "engine/practice/life-trouble.h"
#include "tests/support/life-test-class.h"

static const struct
{
  const char *name;
  const char *id; /* NULL for one that needs a command */
  const char *source;
} samples[] = {
  { "Python", "python", LIFE_TEST_RIGHT_PYTHON },
  { "Java", "java",
    "class Solution {\n  public void gameOfLife(int[][] b) {\n    int m = b.length;\n  }\n}\n" },
  { "C++", "cpp", "class Solution {\npublic:\n  void gameOfLife(vector<vector<int>>& b) {}\n};\n" },
  { "C", "c", "void gameOfLife(int** b, int m, int* sizes) {\n  int n = *sizes;\n}\n" },
  { "JavaScript", "javascript",
    "var gameOfLife = function(b) {\n  for (let r = 0; r < b.length; r++) {}\n};\n" },
  { "TypeScript", NULL,
    "function gameOfLife(b: number[][]): void {\n  const m = b.length;\n"
    "  for (let r = 0; r < m; r++) if (r === 1) {}\n}\n" },
  { "Rust", NULL, "impl Solution {\n  pub fn game_of_life(b: &mut Vec<Vec<i32>>) {}\n}\n" },
  { "Go", NULL, "func gameOfLife(b [][]int) {\n\tfor r := range b {\n\t}\n}\n" },
  { "C#", NULL,
    "public class Solution {\n  public void GameOfLife(int[][] b) {\n    int m = b.Length;\n"
    "  }\n}\n" },
  { "Kotlin", NULL, "class Solution {\n  fun gameOfLife(b: Array<IntArray>): Unit {}\n}\n" },
  { "Ruby", NULL, "def game_of_life(b)\n  b.each do |row|\n  end\nend\n" },
  { "Swift", NULL, "class Solution {\n  func gameOfLife(_ b: inout [[Int]]) {}\n}\n" },
  { "PHP", NULL, "function gameOfLife(&$b) {\n  $m = count($b);\n}\n" },
  { "Haskell", NULL, "step :: [[Int]] -> [[Int]]\nstep b = [f r | r <- b]\n" },
};

static void
test_languages (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    for (guint chosen = 0; samples[chosen].id != NULL; chosen++)
      {
        const char *id = samples[i].id;
        LifeTrouble trouble =
          life_trouble_find (life_toolchain_find (samples[chosen].id), samples[i].source);

        if (i == chosen || (g_strcmp0 (id, "c") == 0 && g_str_equal (samples[chosen].id, "cpp")))
          {
            g_assert_cmpint (trouble.kind, ==, LIFE_TROUBLE_NONE);
            continue;
          }
        g_assert_cmpstr (trouble.language, ==, samples[i].name);
        g_assert_cmpint (trouble.kind, ==,
                         id != NULL ? LIFE_TROUBLE_OTHER_LANGUAGE : LIFE_TROUBLE_FOREIGN_LANGUAGE);
        g_assert_true (trouble.toolchain == (id != NULL ? life_toolchain_find (id) : NULL));
      }
}

static void
assert_trouble (const char *id, const char *source, LifeTroubleKind kind, guint line)
{
  LifeTrouble trouble = life_trouble_find (life_toolchain_find (id), source);

  if (trouble.kind != kind || trouble.line != line)
    g_error ("Trouble %d at line %u in:\n%s", trouble.kind, trouble.line, source);
}

static void
test_python_2 (void)
{
  assert_trouble ("py", "x = 1\nprint 'a'\n", LIFE_TROUBLE_PYTHON_2, 2);
  assert_trouble ("py", "def f(b):\n\n  for r in xrange(3): pass\n", LIFE_TROUBLE_PYTHON_2, 3);
  assert_trouble ("py", "try: f()\nexcept IndexError, e: pass\n", LIFE_TROUBLE_PYTHON_2, 2);
  assert_trouble ("py", "xrange = range\nxrange(3)\n", LIFE_TROUBLE_NONE, 0);
  assert_trouble ("py", "'''\nprint x\n'''\nprint (x) # xrange(3)\n", LIFE_TROUBLE_NONE, 0);
}

static void
test_braces (void)
{
  assert_trouble ("c", "void f() {\n  for (;;) {\n    if (a) {\n      g();\n  }\n  h();\n}\n",
                  LIFE_TROUBLE_MISSING_BRACE, 3);
  assert_trouble ("c", "void f()\n{\n\tif (a)\n\t{\n\t\tg();\n\th();\n}\n",
                  LIFE_TROUBLE_MISSING_BRACE, 4);
  assert_trouble ("cpp", "class S {\npublic:\n  void f(int a,\n         int b) {\n    g();\n  }\n",
                  LIFE_TROUBLE_MISSING_BRACE, 1);
  assert_trouble ("java", "void f() {\n  if (a)\n    g();\n  }\n  h();\n}\n",
                  LIFE_TROUBLE_EXTRA_BRACE, 4);
  assert_trouble ("js", "f(() => {\n});\n}\n", LIFE_TROUBLE_EXTRA_BRACE, 3);
  assert_trouble ("js", "a = `{${ {b: `}`}.b }\n{`;\nif (a) {\n", LIFE_TROUBLE_MISSING_BRACE, 3);
}

static void
test_doubts (void)
{
  assert_trouble ("c", "a = '{'; b = \"\\\"{\"; // {\n/* {\n */", LIFE_TROUBLE_NONE, 0);
  assert_trouble ("cpp", "a = R\"x(\"{)x\"; { b = 1'0; } c = 2'0;", LIFE_TROUBLE_NONE, 0);
  assert_trouble ("java", "a = \"\"\"\n{\n\"\"\";", LIFE_TROUBLE_NONE, 0);
  assert_trouble ("js", "a = /{/; { b = c / 2; } d = e / 2;", LIFE_TROUBLE_NONE, 0);
  assert_trouble ("c", "#if A\nif (a) {\n#else\nif (b) {\n#endif\n}\n", LIFE_TROUBLE_NONE, 0);
  assert_trouble ("c", "void f() { puts(\"a); }\n", LIFE_TROUBLE_NONE, 0);
  assert_trouble ("py", "# public void f(int[][] b) {\n", LIFE_TROUBLE_NONE, 0);
  assert_trouble ("c", "", LIFE_TROUBLE_NONE, 0);
}

static void
test_extensions (void)
{
  g_assert_cmpstr (life_trouble_name_foreign_language ("a/life.RS"), ==, "Rust");
  g_assert_cmpstr (life_trouble_name_foreign_language ("life.kts"), ==, "Kotlin");
  g_assert_null (life_trouble_name_foreign_language ("life.py"));
  g_assert_null (life_trouble_name_foreign_language ("go"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trouble/languages", test_languages);
  g_test_add_func ("/trouble/python-2", test_python_2);
  g_test_add_func ("/trouble/braces", test_braces);
  g_test_add_func ("/trouble/doubts", test_doubts);
  g_test_add_func ("/trouble/extensions", test_extensions);
  return g_test_run ();
}
