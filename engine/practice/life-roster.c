#include "engine/practice/life-roster.h"

#include "engine/base/life-i18n.h"
#include "engine/practice/life-function.h"

/* What Moodle and Canvas put before a file's own name: the student, and a number for that. */
#define SITE_PATTERN                                                                               \
  "(?<![^/])(?|([^/]+?)_(\\d+)_assignsubmission_[a-z]+_?/?|([^/_]+(?:_LATE|_late)?)_(\\d+)_\\d+_)"

#define FUNCTION "(?&name)\\b"
#define DEFINITION_PATTERN                                                                         \
  "\\bdef\\s+" FUNCTION "\\b|\\b" FUNCTION "\\s*[=:]\\s*(?:function|lambda|\\(|\\w+\\s*=>)|"       \
  "(?<![\\w.(!])" FUNCTION "\\s*\\([^;{}]{0,300}\\)[\\s\\w]{0,80}(?://.*\\s*)?\\{"

#define COMPANION_PATTERN                                                                          \
  "(?:^|/)(?:(?i:tests?[_.-]|(?:main|setup|conftest|__init__|__main__)\\.)|Test[A-Z])[^/]*$|"      \
  "(?:[_.-](?i:tests?|spec)|Tests?|Tester)\\.\\w+$"

/* The length of the folders that all share, or all that have a source. */
static gsize
measure_shared_folders (const GPtrArray *submissions, gboolean of_sources, const char **first)
{
  gsize length = 0;

  *first = NULL;
  for (guint i = 0; i < submissions->len; i++)
    {
      const LifeSubmission *each = submissions->pdata[i];
      gsize shared = 0;

      if (of_sources && each->source == NULL)
        continue;
      if (*first == NULL)
        length = strlen (*first = each->path);
      for (gsize j = 0; j < length && each->path[j] == (*first)[j]; j++)
        if (each->path[j] == '/')
          shared = j + 1;
      length = shared;
    }
  return length;
}

static void
give_names (GPtrArray *submissions)
{
  g_autoptr (GRegex) site = g_regex_new (SITE_PATTERN, 0, 0, NULL);
  const char *first;
  gsize length = measure_shared_folders (submissions, FALSE, &first);

  for (guint i = 0; i < submissions->len; i++)
    {
      LifeSubmission *each = submissions->pdata[i];

      g_free (each->name);
      each->name = g_strdup (each->path + length);
      each->title = g_regex_replace (site, each->name, -1, 0, "\\1 (\\2)/", 0, NULL);
      if (each->title == NULL)
        each->title = g_strdup (each->name);
      each->order = g_utf8_collate_key_for_filename (each->title, -1);
    }
}

/* The student's folder in a title, below the depth that all sources share. Empty if it has none. */
static char *
find_student (const LifeSubmission *submission, guint depth)
{
  g_auto (GStrv) parts = g_strsplit (submission->title, "/", 0);

  return g_strdup (g_strv_length (parts) > depth + 1 ? parts[depth] : "");
}

/* A stray file may lie beside the folder that wraps the class. */
static guint
count_wrapping_folders (const GPtrArray *submissions)
{
  const char *first;
  gsize start = measure_shared_folders (submissions, FALSE, &first);
  gsize end = measure_shared_folders (submissions, TRUE, &first);
  guint depth = 0;

  for (gsize i = start; i < end; i++)
    depth += first[i] == '/';
  return depth;
}

/* For each name that a solution's function may have, with underscores anywhere. */
static GRegex *
compile_definition (void)
{
  g_autoptr (GString) pattern = g_string_new (DEFINITION_PATTERN "|(?!)(?<name>(?!)");

  for (LifeShape shape = LIFE_SHAPE_BOARD; shape <= LIFE_SHAPE_CELLS; shape++)
    {
      g_auto (GStrv) names = life_function_list_names (shape);

      for (char **name = names; *name != NULL; name++)
        for (const char *letter = *name; *letter != '\0'; letter++)
          g_string_append_printf (pattern, "%s%c", letter == *name ? "|" : "_?", *letter);
    }
  return g_regex_new (g_string_append_c (pattern, ')')->str, G_REGEX_CASELESS, 0, NULL);
}

/* A folder with several solutions may be a part of the class, so there only a file's name tells. */
static void
excuse_companions (GPtrArray *submissions)
{
  g_autoptr (GRegex) definition = compile_definition ();
  g_autoptr (GRegex) companion = g_regex_new (COMPANION_PATTERN, 0, 0, NULL);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) solutions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  guint depth = count_wrapping_folders (submissions);

  for (guint i = 0; i < submissions->len; i++)
    {
      LifeSubmission *each = submissions->pdata[i];

      if (each->source != NULL && g_regex_match (definition, each->source, 0, NULL))
        {
          char *student = find_student (each, depth);
          guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, student));

          g_hash_table_insert (solutions, g_strdup (student), each);
          g_hash_table_insert (counts, student, GUINT_TO_POINTER (count + 1));
        }
      else if (each->source != NULL && !each->is_named)
        g_ptr_array_add (others, each);
    }
  for (guint i = 0; i < others->len; i++)
    {
      LifeSubmission *each = others->pdata[i];
      g_autofree char *student = find_student (each, depth);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, student));
      LifeSubmission *owner =
        count == 1 && *student != '\0' ? g_hash_table_lookup (solutions, student) : NULL;

      if (owner != NULL)
        g_hash_table_insert (owner->companions, g_path_get_basename (each->title),
                             g_strdup (each->source));
      each->is_stray =
        owner != NULL || (count > 0 && g_regex_match (companion, each->title, 0, NULL));
      if (each->is_stray)
        each->excuse = g_strdup (_ ("Not a solution, but a file beside one"));
    }
}

static int
compare_submissions (gconstpointer a, gconstpointer b)
{
  const LifeSubmission *one = *(LifeSubmission *const *) a, *other = *(LifeSubmission *const *) b;
  int order = strcmp (one->order, other->order);

  return order != 0 ? order : strcmp (one->path, other->path);
}

void
life_roster_arrange (GPtrArray *submissions)
{
  give_names (submissions);
  g_ptr_array_sort (submissions, compare_submissions);
  excuse_companions (submissions);
}
