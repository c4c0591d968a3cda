#include "engine/search/life-tally.h"

#define SAMPLE_MIN 10

const char *
life_soup_fate_to_id (LifeSoupFate fate)
{
  static const char *const ids[] = { "grows", "explodes", "unsettled", "settles" };

  return ids[fate];
}

static void
row_free (gpointer row)
{
  g_free (((LifeTallyRow *) row)->code);
  g_free (row);
}

LifeTally *
life_tally_new (void)
{
  LifeTally *self = g_new0 (LifeTally, 1);

  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, row_free);
  self->longest = g_array_new (FALSE, FALSE, sizeof (LifeLifespan));
  for (LifeSoupFate fate = 0; fate < LIFE_N_ODD_FATES; fate++)
    self->odd[fate].soups = g_array_new (FALSE, FALSE, sizeof (guint64));
  return self;
}

LifeTally *
life_tally_copy (const LifeTally *self)
{
  LifeTally *copy = life_tally_new ();

  life_tally_add (copy, self);
  return copy;
}

void
life_tally_free (LifeTally *self)
{
  g_hash_table_unref (self->rows);
  g_array_unref (self->longest);
  for (LifeSoupFate fate = 0; fate < LIFE_N_ODD_FATES; fate++)
    g_array_unref (self->odd[fate].soups);
  g_free (self);
}

void
life_tally_add_object (LifeTally *self, const char *code, guint64 count, guint64 soup)
{
  LifeTallyRow *row = g_hash_table_lookup (self->rows, code);

  if (row == NULL)
    {
      row = g_new (LifeTallyRow, 1);
      *row = (LifeTallyRow){ g_strdup (code), 0, soup };
      g_hash_table_insert (self->rows, row->code, row);
    }
  row->count += count;
  row->soup = MIN (row->soup, soup);
}

void
life_tally_add_census (LifeTally *self, const LifeCensus *census, guint64 soup)
{
  for (guint i = 0; i < census->entries->len; i++)
    {
      const LifeCensusEntry *entry = census->entries->pdata[i];
      g_autofree char *code = life_census_entry_dup_code (entry);

      life_tally_add_object (self, code, entry->places->len, soup);
    }
}

static int
compare_numbers (guint64 a, guint64 b)
{
  return (a > b) - (a < b);
}

static int
compare_soups (gconstpointer a, gconstpointer b)
{
  return compare_numbers (*(const guint64 *) a, *(const guint64 *) b);
}

int
life_lifespan_compare (gconstpointer first, gconstpointer second)
{
  const LifeLifespan *a = first, *b = second;

  return a->generations != b->generations ? compare_numbers (b->generations, a->generations)
                                          : compare_numbers (a->soup, b->soup);
}

static void
add_listed (GArray *list, gconstpointer items, guint n_items, GCompareFunc compare)
{
  g_array_append_vals (list, items, n_items);
  g_array_sort (list, compare);
  g_array_set_size (list, MIN (list->len, LIFE_TALLY_LISTED));
}

void
life_tally_add_odd (LifeTally *self, LifeSoupFate fate, guint64 soup)
{
  self->odd[fate].count++;
  add_listed (self->odd[fate].soups, &soup, 1, compare_soups);
}

void
life_tally_add_lifespan (LifeTally *self, LifeLifespan lifespan)
{
  add_listed (self->longest, &lifespan, 1, life_lifespan_compare);
}

gboolean
life_tally_would_list (const LifeTally *self, LifeLifespan lifespan)
{
  return self->longest->len < LIFE_TALLY_LISTED ||
         life_lifespan_compare (
           &lifespan, &g_array_index (self->longest, LifeLifespan, LIFE_TALLY_LISTED - 1)) < 0;
}

static void
add_row (gpointer code, gpointer data, gpointer self)
{
  const LifeTallyRow *row = data;

  life_tally_add_object (self, code, row->count, row->soup);
}

void
life_tally_add (LifeTally *self, const LifeTally *other)
{
  self->n_soups += other->n_soups;
  g_hash_table_foreach (other->rows, add_row, self);
  add_listed (self->longest, other->longest->data, other->longest->len, life_lifespan_compare);
  for (LifeSoupFate fate = 0; fate < LIFE_N_ODD_FATES; fate++)
    {
      self->odd[fate].count += other->odd[fate].count;
      add_listed (self->odd[fate].soups, other->odd[fate].soups->data, other->odd[fate].soups->len,
                  compare_soups);
    }
}

static gboolean
is_still (const LifeTallyRow *row)
{
  return g_str_has_prefix (row->code, "xs");
}

static int
compare_rows (gconstpointer first, gconstpointer second, gpointer rarest_first)
{
  const LifeTallyRow *a = *(LifeTallyRow *const *) first, *b = *(LifeTallyRow *const *) second;

  if (a->count != b->count)
    return (a->count < b->count) == GPOINTER_TO_INT (rarest_first) ? -1 : 1;
  if (rarest_first && is_still (a) != is_still (b))
    return is_still (a) ? 1 : -1;
  return a->soup != b->soup ? compare_numbers (a->soup, b->soup) : g_strcmp0 (a->code, b->code);
}

GPtrArray *
life_tally_list (const LifeTally *self, gboolean rarest_first)
{
  GPtrArray *list = g_ptr_array_sized_new (g_hash_table_size (self->rows));
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, self->rows);
  for (gpointer row; g_hash_table_iter_next (&iter, NULL, &row);)
    g_ptr_array_add (list, row);
  g_ptr_array_sort_with_data (list, compare_rows, GINT_TO_POINTER (rarest_first));
  return list;
}

guint64
life_tally_count_objects (const LifeTally *self)
{
  GHashTableIter iter;
  guint64 count = 0;

  g_hash_table_iter_init (&iter, self->rows);
  for (gpointer row; g_hash_table_iter_next (&iter, NULL, &row);)
    count += ((LifeTallyRow *) row)->count;
  return count;
}

guint64
life_tally_count_odd (const LifeTally *self)
{
  guint64 n_odd = 0;

  for (LifeSoupFate fate = 0; fate < LIFE_N_ODD_FATES; fate++)
    n_odd += self->odd[fate].count;
  return n_odd;
}

gboolean
life_tally_is_explosive (const LifeTally *self)
{
  return self->n_soups >= SAMPLE_MIN && life_tally_count_odd (self) > self->n_soups / 2;
}
