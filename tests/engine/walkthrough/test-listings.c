/* Compiles and runs the listings, and compares what they print with the engine's results. */

#include "engine/walkthrough/life-listing.h"
#include "tests/support/life-test-trace.h"

#include <glib/gstdio.h>

/* How to make one program of many listings, each of which prints its cells on a line. */
typedef struct
{
  const char *language;
  const char *tool; /* without which the test is skipped */
  const char *file;
  const char *command;
  const char *prologue;
  const char *each; /* with blanks for the number, the listing and the board */
  gboolean uses_braces;
} Harness;

static const Harness harnesses[] = {
  { "python", "python3", "listings.py", "python3 listings.py", "",
    "@listing@\nprint(*sum(next_generation(@board@), []), sep='')\n", FALSE },
  { "c", "cc", "listings.c", "cc -std=c11 -pedantic-errors -o listings listings.c && ./listings",
    "#include <stdio.h>\nint main (void) { return 0; }\n",
    "#define live_neighbors count@n@\n#define next_generation next@n@\n@listing@\n"
    "__attribute__ ((constructor (1@n@))) static void run@n@ (void) {\n"
    "  int b[@rows@][@columns@] = @board@;\n  next_generation (@rows@, @columns@, b);\n"
    "  for (int i = 0; i < @rows@ * @columns@; i++) printf (\"%d\", b[i / @columns@][i % "
    "@columns@]);\n"
    "  puts (\"\");\n}\n#undef live_neighbors\n#undef next_generation\n",
    TRUE },
  { "java", "javac", "Listings.java", "javac Listings.java && java Listings",
    "class Listings { public static void main (String[] args) throws Exception {\n"
    "  for (int i = 0; new java.io.File (String.format (\"Case%03d.class\", i)).exists (); i++)\n"
    "    Class.forName (String.format (\"Case%03d\", i)); } }\n",
    "class Case@n@ {\n@listing@\nstatic { int[][] b = @board@; new Case@n@ ().nextGeneration (b);\n"
    "  for (int[] row : b) for (int v : row) System.out.print (v);\n  System.out.println (); } }\n",
    TRUE },
};

/* Birth and survival: Life, then each way that a condition can be spelled. */
static const guint rules[][2] = { { 0x008, 0x00c }, { 0x1c8, 0x1d8 }, { 0x004, 0x000 },
                                  { 0x000, 0x1ff }, { 0x0aa, 0x008 }, { 0x1fe, 0x013 } };

static void
fill_in_number (GString *text, const char *blank, int width, gint64 number)
{
  g_autofree char *digits = g_strdup_printf ("%0*d", width, (int) number);

  g_string_replace (text, blank, digits, 0);
}

static void
append_case (GString *program, const Harness *harness, LifeTrace *trace, guint number)
{
  g_autoptr (LifeListing) listing =
    life_listing_new (trace, life_language_find (harness->language));
  g_autofree char *code = life_listing_to_string (listing);
  g_autofree char *board = life_trace_to_matrix (trace, 0);
  LifeRect area = life_trace_get_scope (trace).area;

  if (harness->uses_braces)
    g_strdelimit (g_strdelimit (board, "[", '{'), "]", '}');

  g_string_append (program, harness->each);
  g_string_replace (program, "@listing@", code, 0);
  g_string_replace (program, "@board@", board, 0);
  fill_in_number (program, "@n@", 3, number);
  fill_in_number (program, "@rows@", 1, area.height);
  fill_in_number (program, "@columns@", 1, area.width);
}

/* Read from each cell's last visit, since the mistake's walkthrough stops short. */
static void
append_result (GString *output, LifeTrace *trace)
{
  LifeRect area = life_trace_get_scope (trace).area;

  for (LifePoint cell = { 0 }; cell.y < area.height; cell.y++)
    for (cell.x = 0; cell.x < area.width; cell.x++)
      {
        guint step = life_trace_find_step (trace, cell, LIFE_PHASE_SETTLE);

        g_string_append_printf (output, "%u", life_trace_get_step (trace, step)->after);
      }
  g_string_append_c (output, '\n');
}

static char *
run_program (const Harness *harness, const char *program)
{
  const char *folder = life_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, harness->file, NULL);
  const char *argv[] = { "sh", "-c", harness->command, NULL };
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int status;

  g_assert_true (g_file_set_contents (path, program, -1, NULL));
  g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  return output;
}

static LifeBoard *
make_board (guint i)
{
  LifeRule rule = life_rule_new (rules[i / 3][0], rules[i / 3][1]);
  LifeRect area = { 0, 0, i == 4 ? 1 : 7, i == 4 ? 2 : 6 };

  return life_test_soup (rule, i % 3, area, i);
}

static void
test_runs (gconstpointer data)
{
  const Harness *harness = data;
  g_autofree char *tool = g_find_program_in_path (harness->tool);
  g_autoptr (GString) program = g_string_new (harness->prologue);
  g_autoptr (GString) expected = g_string_new (NULL);
  guint number = 0;

  if (tool == NULL)
    {
      g_test_skip_printf ("%s is not installed", harness->tool);
      return;
    }

  for (const LifeApproach *const *approach = life_approaches (); *approach != NULL; approach++)
    for (guint i = 0; i < 3 * G_N_ELEMENTS (rules); i++)
      {
        g_autoptr (LifeBoard) board = make_board (i);
        g_autoptr (LifeTrace) trace = life_test_trace_board ((*approach)->id, board);

        append_case (program, harness, trace, number++);
        append_result (expected, trace);
      }

  g_autofree char *output = run_program (harness, program->str);

  g_assert_cmpstr (output, ==, expected->str);
}

static void
check_lines (LifeTrace *trace, LifeListing *listing)
{
  guint first, last;

  life_listing_get_main_lines (listing, &first, &last);
  g_assert_cmpuint (last, <, life_listing_get_n_lines (listing));
  for (guint i = 0; i <= life_trace_get_last (trace); i++)
    {
      const LifeStep *step = life_trace_get_step (trace, i);
      guint line = life_listing_find_line (listing, step);

      g_assert_true (line >= first && line <= last);

      const char *text = life_listing_get_line (listing, line);

      if (step->phase == LIFE_PHASE_COUNT)
        life_assert_contains (text, "n = live");
      else if (life_step_has_fate (step))
        life_assert_contains (text, step->wrote ? "board[r][c] " : "if ");
    }
}

static void
test_every_step_names_a_line (void)
{
  for (const LifeLanguage *language = life_languages (); language->id != NULL; language++)
    for (const LifeApproach *const *approach = life_approaches (); *approach != NULL; approach++)
      for (guint i = 0; i < 6; i++)
        {
          g_autoptr (LifeBoard) board = make_board (i);
          g_autoptr (LifeTrace) trace = life_test_trace_board ((*approach)->id, board);
          g_autoptr (LifeListing) listing = life_listing_new (trace, language);

          check_lines (trace, listing);
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/listings/every-step-names-a-line", test_every_step_names_a_line);
  g_test_add_data_func ("/listings/python", &harnesses[0], test_runs);
  g_test_add_data_func ("/listings/c", &harnesses[1], test_runs);
  g_test_add_data_func ("/listings/java", &harnesses[2], test_runs);
  return g_test_run ();
}
