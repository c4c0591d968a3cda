#include "engine/search/life-tally-file.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-rule-text.h"

#define VERSION 1

static void
set_numbers (GKeyFile *file,
             const char *group,
             const char *key,
             guint64 first,
             const guint64 *rest,
             guint n_rest)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i <= n_rest; i++)
    g_string_append_printf (text, "%" G_GUINT64_FORMAT ";", i == 0 ? first : rest[i - 1]);
  g_key_file_set_value (file, group, key, text->str);
}

char *
life_tally_to_text (const LifeTally *self, const LifeSoups *soups)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GPtrArray) rows = life_tally_list (self, FALSE);
  g_autofree char *rule = life_rule_to_string (soups->rule);

  for (guint i = 0; i < rows->len; i++)
    {
      const LifeTallyRow *row = rows->pdata[i];

      set_numbers (file, "Objects", row->code, row->count, &row->soup, 1);
    }
  for (guint i = 0; i < self->longest->len; i++)
    {
      LifeLifespan lifespan = g_array_index (self->longest, LifeLifespan, i);
      g_autofree char *soup = life_count_to_string (lifespan.soup);

      set_numbers (file, "Longest", soup, lifespan.generations, NULL, 0);
    }
  for (LifeSoupFate fate = 0; fate < LIFE_N_ODD_FATES; fate++)
    set_numbers (file, "Odd", life_soup_fate_to_id (fate), self->odd[fate].count,
                 (const guint64 *) self->odd[fate].soups->data, self->odd[fate].soups->len);

  g_key_file_set_string (file, "Search", "seed", soups->seed);
  g_key_file_set_string (file, "Search", "symmetry", soups->symmetry->id);
  g_key_file_set_string (file, "Search", "rule", rule);
  g_key_file_set_uint64 (file, "Search", "soups", self->n_soups);
  g_key_file_set_integer (file, "Search", "version", VERSION);
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
parse_number (const char *text, guint64 *number)
{
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT64, number, NULL);
}

/* NULL unless there are at least so many. */
static GArray *
get_numbers (GKeyFile *file, const char *group, const char *key, guint n_needed)
{
  g_auto (GStrv) texts = g_key_file_get_string_list (file, group, key, NULL, NULL);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint64 number;

  for (char **text = texts; text != NULL && *text != NULL; text++)
    if (parse_number (*text, &number))
      g_array_append_val (numbers, number);
    else
      return NULL;
  return numbers->len >= n_needed ? g_steal_pointer (&numbers) : NULL;
}

static gboolean
read_objects (LifeTally *self, GKeyFile *file)
{
  g_auto (GStrv) codes = g_key_file_get_keys (file, "Objects", NULL, NULL);

  for (char **code = codes; code != NULL && *code != NULL; code++)
    {
      g_autoptr (GArray) numbers = get_numbers (file, "Objects", *code, 2);

      if (numbers == NULL)
        return FALSE;
      life_tally_add_object (self, *code, g_array_index (numbers, guint64, 0),
                             g_array_index (numbers, guint64, 1));
    }
  return TRUE;
}

static gboolean
read_longest (LifeTally *self, GKeyFile *file)
{
  g_auto (GStrv) soups = g_key_file_get_keys (file, "Longest", NULL, NULL);

  for (char **soup = soups; soup != NULL && *soup != NULL; soup++)
    {
      g_autoptr (GArray) numbers = get_numbers (file, "Longest", *soup, 1);
      guint64 number;

      if (numbers == NULL || !parse_number (*soup, &number))
        return FALSE;
      life_tally_add_lifespan (self, (LifeLifespan){ number, g_array_index (numbers, guint64, 0) });
    }
  return TRUE;
}

static gboolean
read_odd (LifeTally *self, GKeyFile *file)
{
  for (LifeSoupFate fate = 0; fate < LIFE_N_ODD_FATES; fate++)
    {
      g_autoptr (GArray) numbers = get_numbers (file, "Odd", life_soup_fate_to_id (fate), 1);

      if (numbers == NULL)
        return FALSE;
      for (guint i = 1; i < numbers->len; i++)
        life_tally_add_odd (self, fate, g_array_index (numbers, guint64, i));
      self->odd[fate].count = g_array_index (numbers, guint64, 0);
    }
  return TRUE;
}

static gboolean
read_search (LifeTally *self, GKeyFile *file, LifeSoups *soups)
{
  g_autofree char *seed = g_key_file_get_string (file, "Search", "seed", NULL);
  g_autofree char *id = g_key_file_get_string (file, "Search", "symmetry", NULL);
  g_autofree char *name = g_key_file_get_string (file, "Search", "rule", NULL);
  g_autoptr (LifeRule) rule = name != NULL ? life_rule_parse (name, NULL) : NULL;
  g_autoptr (GArray) n_soups = get_numbers (file, "Search", "soups", 1);

  if (seed == NULL || life_symmetry_find (id) == NULL || rule == NULL || n_soups == NULL)
    return FALSE;

  self->n_soups = g_array_index (n_soups, guint64, 0);
  return life_soups_init (soups, seed, life_symmetry_find (id), rule, NULL);
}

LifeTally *
life_tally_parse (const char *text, LifeSoups *soups, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (LifeTally) self = life_tally_new ();

  if (g_key_file_load_from_data (file, text, -1, G_KEY_FILE_NONE, NULL) &&
      g_key_file_get_integer (file, "Search", "version", NULL) == VERSION &&
      read_objects (self, file) && read_longest (self, file) && read_odd (self, file) &&
      read_search (self, file, soups))
    return g_steal_pointer (&self);

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                       _ ("The stored search is damaged, or from a newer version"));
  return NULL;
}
