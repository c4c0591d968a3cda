#include "engine/simulation/life-details.h"

static void
set_note (char **note, const char *text)
{
  g_free (*note);
  *note = text != NULL && *text != '\0' ? g_strdup (text) : NULL;
}

LifeDetails *
life_details_new (const LifePattern *pattern, const char *source, LifeParts typed)
{
  LifeDetails *self = g_rc_box_new0 (LifeDetails);

  if (pattern != NULL)
    {
      set_note (&self->name, pattern->name);
      set_note (&self->author, pattern->author);
      set_note (&self->comments, pattern->comments);
    }
  self->source = g_strdup (source);
  self->typed = typed;
  return self;
}

LifeDetails *
life_details_ref (LifeDetails *self)
{
  return g_rc_box_acquire (self);
}

static void
details_clear (gpointer data)
{
  LifeDetails *self = data;

  g_free (self->name);
  g_free (self->author);
  g_free (self->comments);
  g_free (self->source);
}

void
life_details_unref (LifeDetails *self)
{
  g_rc_box_release_full (self, details_clear);
}

void
life_details_assign (LifeDetails **place, LifeDetails *details)
{
  if (details != NULL)
    life_details_ref (details);
  g_clear_pointer (place, life_details_unref);
  *place = details;
}

gboolean
life_details_have_same_notes (const LifeDetails *a, const LifeDetails *b)
{
  return a == b || (g_strcmp0 (a->name, b->name) == 0 && g_strcmp0 (a->author, b->author) == 0 &&
                    g_strcmp0 (a->comments, b->comments) == 0);
}

void
life_details_apply (const LifeDetails *self, LifePattern *pattern)
{
  set_note (&pattern->name, self->name);
  set_note (&pattern->author, self->author);
  set_note (&pattern->comments, self->comments);
}
