#include "engine/simulation/life-choice.h"

enum
{
  PROP_ID = 1,
  PROP_LABEL,
  PROP_SHORT_LABEL,
  PROP_OBSTACLE,
  N_PROPS
};

struct _LifeChoice
{
  GObject parent_instance;

  char *texts[N_PROPS];
};

G_DEFINE_FINAL_TYPE (LifeChoice, life_choice, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
set_text (LifeChoice *self, guint property, const char *text)
{
  if (g_strcmp0 (self->texts[property], text) == 0)
    return;

  g_free (self->texts[property]);
  self->texts[property] = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
life_choice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, LIFE_CHOICE (object)->texts[id]);
}

static void
life_choice_finalize (GObject *object)
{
  for (guint i = PROP_ID; i < N_PROPS; i++)
    g_free (LIFE_CHOICE (object)->texts[i]);

  G_OBJECT_CLASS (life_choice_parent_class)->finalize (object);
}

static void
life_choice_class_init (LifeChoiceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = life_choice_get_property;
  object_class->finalize = life_choice_finalize;

  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, flags);
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, flags);
  properties[PROP_SHORT_LABEL] = g_param_spec_string ("short-label", NULL, NULL, NULL, flags);
  properties[PROP_OBSTACLE] = g_param_spec_string ("obstacle", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
life_choice_init (LifeChoice *self)
{
}

void
life_choice_append (GListStore *choices, const char *id, const char *label)
{
  g_autoptr (LifeChoice) choice = g_object_new (LIFE_TYPE_CHOICE, NULL);

  set_text (choice, PROP_ID, id);
  life_choice_set_label (choice, label);
  g_list_store_append (choices, choice);
}

guint
life_choice_find (GListModel *choices, const char *id)
{
  for (guint i = 0; i < g_list_model_get_n_items (choices); i++)
    {
      g_autoptr (LifeChoice) choice = g_list_model_get_item (choices, i);

      if (g_strcmp0 (life_choice_get_id (choice), id) == 0)
        return i;
    }
  return G_MAXUINT;
}

const char *
life_choice_get_id (LifeChoice *self)
{
  return self->texts[PROP_ID];
}

void
life_choice_set_label (LifeChoice *self, const char *label)
{
  set_text (self, PROP_LABEL, label);
  set_text (self, PROP_SHORT_LABEL, label);
}

void
life_choice_set_long_label (LifeChoice *self, const char *label)
{
  set_text (self, PROP_LABEL, label);
}

const char *
life_choice_get_obstacle (LifeChoice *self)
{
  return self->texts[PROP_OBSTACLE];
}

void
life_choice_set_obstacle (LifeChoice *self, const char *obstacle)
{
  set_text (self, PROP_OBSTACLE, obstacle);
}
