#include "engine/base/life-progress.h"

#define FRACTION_UNITS 1000000

struct _LifeProgress
{
  GObject parent_instance;

  GCancellable *cancellable;
  int fraction; /* atomic, in FRACTION_UNITS */
  gboolean is_abandoned;
};

G_DEFINE_FINAL_TYPE (LifeProgress, life_progress, G_TYPE_OBJECT)

static GQuark
owner_quark (void)
{
  return g_quark_from_static_string ("life-progress-owner");
}

static void
life_progress_finalize (GObject *object)
{
  LifeProgress *self = LIFE_PROGRESS (object);

  g_object_replace_qdata (G_OBJECT (self->cancellable), owner_quark (), self, NULL, NULL, NULL);
  g_clear_object (&self->cancellable);

  G_OBJECT_CLASS (life_progress_parent_class)->finalize (object);
}

static void
life_progress_class_init (LifeProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_progress_finalize;

  g_signal_new ("finished", LIFE_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_BOOLEAN);
}

static void
life_progress_init (LifeProgress *self)
{
  self->cancellable = g_cancellable_new ();
  g_object_set_qdata (G_OBJECT (self->cancellable), owner_quark (), self);
}

LifeProgress *
life_progress_new (void)
{
  return g_object_new (LIFE_TYPE_PROGRESS, NULL);
}

LifeProgress *
life_progress_obtain (GCancellable *cancellable)
{
  if (cancellable == NULL)
    return NULL;

  LifeProgress *self = g_object_get_qdata (G_OBJECT (cancellable), owner_quark ());

  if (self != NULL)
    return g_object_ref (self);

  self = life_progress_new ();
  g_set_object (&self->cancellable, cancellable);
  return self;
}

LifeProgress *
life_progress_new_part (LifeProgress *whole)
{
  LifeProgress *self = life_progress_new ();

  if (whole != NULL)
    g_set_object (&self->cancellable, whole->cancellable);
  return self;
}

void
life_progress_set_fraction (LifeProgress *self, double fraction)
{
  if (self != NULL)
    g_atomic_int_set (&self->fraction,
                      fraction > 0 ? (int) (MIN (fraction, 1) * FRACTION_UNITS) : 0);
}

double
life_progress_get_fraction (LifeProgress *self)
{
  return self != NULL ? (double) g_atomic_int_get (&self->fraction) / FRACTION_UNITS : 0;
}

void
life_progress_cancel (LifeProgress *self)
{
  g_cancellable_cancel (life_progress_get_cancellable (self));
}

GCancellable *
life_progress_get_cancellable (LifeProgress *self)
{
  return self != NULL ? self->cancellable : NULL;
}

gboolean
life_progress_is_cancelled (LifeProgress *self, GError **error)
{
  return g_cancellable_set_error_if_cancelled (life_progress_get_cancellable (self), error);
}

void
life_progress_abandon (LifeProgress **progress)
{
  g_autoptr (LifeProgress) abandoned = g_steal_pointer (progress);

  if (abandoned != NULL)
    abandoned->is_abandoned = TRUE;
  life_progress_cancel (abandoned);
}

gboolean
life_progress_is_abandoned (LifeProgress *self)
{
  return self != NULL && self->is_abandoned;
}
