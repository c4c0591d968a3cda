#include "engine/search/life-reaction.h"

const char *
life_reaction_kind_to_id (LifeReactionKind kind)
{
  static const char *const ids[] = { "periodic", "settles", "apart", "disturbed", "unsettled" };

  return ids[kind];
}

LifeReaction *
life_reaction_new (LifeReactionKind kind)
{
  LifeReaction *self = g_new (LifeReaction, 1);

  *self = (LifeReaction){ kind, .placements = g_array_new (FALSE, FALSE, sizeof (LifePlacement)) };
  return self;
}

LifeReaction *
life_reaction_copy (const LifeReaction *self)
{
  LifeReaction *copy = g_memdup2 (self, sizeof *self);

  copy->objects = self->objects != NULL ? life_tally_copy (self->objects) : NULL;
  copy->placements = g_array_copy (self->placements);
  life_board_ref (copy->sample);
  return copy;
}

void
life_reaction_free (LifeReaction *self)
{
  g_clear_pointer (&self->objects, life_tally_free);
  g_array_unref (self->placements);
  life_board_assign (&self->sample, NULL);
  g_free (self);
}

char *
life_reaction_dup_key (const LifeReaction *self)
{
  GString *key = g_string_new (NULL);
  g_autoptr (GPtrArray) rows =
    self->objects != NULL ? life_tally_list (self->objects, FALSE) : NULL;

  g_string_printf (key, "%d %d %d %" G_GUINT64_FORMAT " %d", self->kind, !self->survives,
                   self->sends_back, self->period, rows != NULL);
  for (guint i = 0; rows != NULL && i < rows->len; i++)
    {
      const LifeTallyRow *row = rows->pdata[i];

      g_string_append_printf (key, " %s %" G_GUINT64_FORMAT, row->code, row->count);
    }
  return g_string_free (key, FALSE);
}

static gboolean
is_sooner (const LifePlacement *a, const LifePlacement *b)
{
  return a->onset != b->onset ? a->onset < b->onset : a->number < b->number;
}

/* They mostly come in order, so their place is looked for from the end. */
void
life_reaction_merge (LifeReaction *self, const LifeReaction *other)
{
  for (guint i = 0; i < other->placements->len; i++)
    {
      const LifePlacement *placement = &g_array_index (other->placements, LifePlacement, i);
      guint place = self->placements->len;

      while (place > 0 &&
             is_sooner (placement, &g_array_index (self->placements, LifePlacement, place - 1)))
        place--;
      g_array_insert_vals (self->placements, place, placement, 1);
      if (place == 0)
        life_board_assign (&self->sample, other->sample);
    }
}

static guint64
weigh (const LifeReaction *self)
{
  if (self->objects != NULL)
    return 1 + life_tally_count_objects (self->objects);
  return self->kind == LIFE_REACTION_PERIODIC ? 0 : (guint64) G_MAXUINT32 + self->kind;
}

int
life_reaction_compare (gconstpointer first, gconstpointer second)
{
  const LifeReaction *a = *(LifeReaction *const *) first, *b = *(LifeReaction *const *) second;

  if (weigh (a) != weigh (b))
    return weigh (a) < weigh (b) ? -1 : 1;
  if (a->survives != b->survives)
    return a->survives ? -1 : 1;
  if (a->period != b->period)
    return a->period < b->period ? -1 : 1;
  if (a->placements->len != b->placements->len)
    return a->placements->len > b->placements->len ? -1 : 1;
  return is_sooner ((LifePlacement *) a->placements->data, (LifePlacement *) b->placements->data)
           ? -1
           : 1;
}
