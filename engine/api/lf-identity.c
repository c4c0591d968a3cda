#include "engine/analysis/life-identity-words.h"
#include "engine/api/lf-private.h"
#include "engine/library/life-names.h"

struct _LfIdentity
{
  LifeIdentity identity;
  LifeName name;
};

G_DEFINE_ENUM_TYPE (LfKind,
                    lf_kind,
                    G_DEFINE_ENUM_VALUE (LF_KIND_UNKNOWN, "unknown"),
                    G_DEFINE_ENUM_VALUE (LF_KIND_EMPTY, "empty"),
                    G_DEFINE_ENUM_VALUE (LF_KIND_STILL_LIFE, "still-life"),
                    G_DEFINE_ENUM_VALUE (LF_KIND_OSCILLATOR, "oscillator"),
                    G_DEFINE_ENUM_VALUE (LF_KIND_SPACESHIP, "spaceship"),
                    G_DEFINE_ENUM_VALUE (LF_KIND_GUN, "gun"),
                    G_DEFINE_ENUM_VALUE (LF_KIND_PUFFER, "puffer"),
                    G_DEFINE_ENUM_VALUE (LF_KIND_SETTLES, "settles"))

G_DEFINE_BOXED_TYPE (LfIdentity, lf_identity, lf_identity_ref, lf_identity_unref)

LfIdentity *
lf_identity_ref (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  LfIdentity *self = data;

  life_identity_clear (&self->identity);
}

void
lf_identity_unref (LfIdentity *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear);
}

LfIdentity *
lf_identity_find (LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LfIdentity) self = g_atomic_rc_box_new0 (LfIdentity);

  if (!life_identify (&self->identity, board, lookahead, error))
    return NULL;

  self->name = life_name_identity (&self->identity, board);
  return g_steal_pointer (&self);
}

LfKind
lf_identity_get_kind (LfIdentity *self)
{
  static const LfKind behaviors[] = {
    [LIFE_BEHAVIOR_EMPTY] = LF_KIND_EMPTY,
    [LIFE_BEHAVIOR_STILL_LIFE] = LF_KIND_STILL_LIFE,
    [LIFE_BEHAVIOR_OSCILLATOR] = LF_KIND_OSCILLATOR,
    [LIFE_BEHAVIOR_SPACESHIP] = LF_KIND_SPACESHIP,
  };
  static const LfKind outcomes[] = {
    [LIFE_OUTCOME_GUN] = LF_KIND_GUN,
    [LIFE_OUTCOME_PUFFER] = LF_KIND_PUFFER,
    [LIFE_OUTCOME_SETTLES] = LF_KIND_SETTLES,
  };

  g_return_val_if_fail (self != NULL, LF_KIND_UNKNOWN);

  return self->identity.cycle.first != NULL ? behaviors[self->identity.behavior]
                                            : outcomes[self->identity.outcome.kind];
}

static LifePoint
get_offset (const LifeIdentity *identity)
{
  return identity->cycle.first != NULL ? (LifePoint){ identity->cycle.dx, identity->cycle.dy }
                                       : identity->outcome.growth.offset;
}

guint64
lf_identity_get_generation (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return life_identity_get_onset (&self->identity);
}

guint64
lf_identity_get_period (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return life_identity_get_period (&self->identity);
}

gint64
lf_identity_get_dx (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return get_offset (&self->identity).x;
}

gint64
lf_identity_get_dy (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return get_offset (&self->identity).y;
}

const char *
lf_identity_get_apgcode (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->identity.apgcode;
}

const char *
lf_identity_get_name (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->name.entry != NULL && !self->name.is_of_start ? self->name.entry->name : NULL;
}

const char *
lf_identity_get_start_name (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->name.entry != NULL && self->name.is_of_start ? self->name.entry->name : NULL;
}

const char *
lf_identity_get_notice (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->identity.limit;
}

char *
lf_identity_to_string (LfIdentity *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autofree char *title = life_name_describe (self->name);
  g_autofree char *summary = life_identity_summarize (&self->identity);
  g_autofree char *details = life_identity_explain (&self->identity);
  const char *lines[] = { title, summary, details, self->identity.apgcode };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != NULL && *lines[i] != '\0')
      g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", lines[i]);
  return g_string_free (text, FALSE);
}
