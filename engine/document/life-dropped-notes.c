#include "engine/document/life-dropped-notes.h"

/* Holds whichever notes the snapshot does not have at present. */
typedef struct
{
  guint64 edition;
  char *texts[4];
} Drop;

static void
drop_clear (gpointer data)
{
  Drop *drop = data;

  for (guint i = 0; i < G_N_ELEMENTS (drop->texts); i++)
    g_free (drop->texts[i]);
}

static Drop *
get_drop (LifeDroppedNotes *self, guint index)
{
  return &g_array_index (self->drops, Drop, index);
}

static void
exchange (Drop *drop, LifeSnapshot *snapshot)
{
  LifePattern *pattern = snapshot->pattern;
  char **places[] = { &pattern->name, &pattern->author, &pattern->comments, &snapshot->source };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      char *text = *places[i];

      *places[i] = drop->texts[i];
      drop->texts[i] = text;
    }
}

void
life_dropped_notes_clear (LifeDroppedNotes *self)
{
  g_clear_pointer (&self->drops, g_array_unref);
}

void
life_dropped_notes_take (LifeDroppedNotes *self, LifeSnapshot *snapshot, guint64 edition)
{
  if (self->drops == NULL)
    {
      self->drops = g_array_new (FALSE, FALSE, sizeof (Drop));
      g_array_set_clear_func (self->drops, drop_clear);
    }
  g_array_insert_vals (self->drops, self->n_in_force, &(Drop){ edition }, 1);
  exchange (get_drop (self, self->n_in_force++), snapshot);
}

gboolean
life_dropped_notes_follow (LifeDroppedNotes *self, LifeSnapshot *snapshot, guint64 edition)
{
  gboolean is_new = edition > self->newest_edition;
  guint n_before = self->n_in_force;

  self->newest_edition = MAX (self->newest_edition, edition);
  if (self->drops == NULL)
    return FALSE;

  /* What was undone before a new edit can never be redone. */
  if (is_new)
    g_array_set_size (self->drops, self->n_in_force);

  while (self->n_in_force > 0 && get_drop (self, self->n_in_force - 1)->edition > edition)
    exchange (get_drop (self, --self->n_in_force), snapshot);
  while (self->n_in_force < self->drops->len &&
         get_drop (self, self->n_in_force)->edition <= edition)
    exchange (get_drop (self, self->n_in_force++), snapshot);
  return self->n_in_force != n_before;
}
