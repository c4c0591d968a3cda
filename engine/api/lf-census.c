#include "engine/api/lf-private.h"
#include "engine/library/life-names.h"

struct _LfCensus
{
  LifeBoard *board;
  GPtrArray *entries;
};

G_DEFINE_BOXED_TYPE (LfCensus, lf_census, lf_census_ref, lf_census_unref)

LfCensus *
lf_census_ref (LfCensus *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  LfCensus *self = data;

  life_board_unref (self->board);
  g_ptr_array_unref (self->entries);
}

void
lf_census_unref (LfCensus *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear);
}

LfCensus *
lf_census_take (LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LifeCensus) census = life_census_take (board, lookahead, error);

  if (census == NULL)
    return NULL;

  LfCensus self = { life_board_ref (census->board), lf_entries_new () };

  life_name_census (census);
  for (guint i = 0; i < census->entries->len; i++)
    {
      const LifeCensusEntry *entry = census->entries->pdata[i];

      lf_entries_add (self.entries, entry->apgcode, entry->name, entry->places->len, 0);
    }
  return g_atomic_rc_box_dup (sizeof self, &self);
}

LfBoard *
lf_census_get_board (LfCensus *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return lf_board_wrap (self->board);
}

GPtrArray *
lf_census_get_entries (LfCensus *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->entries;
}
