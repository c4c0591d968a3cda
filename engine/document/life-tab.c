#include "engine/document/life-tab.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-i18n.h"
#include "engine/base/life-signal.h"
#include "engine/document/life-file-watch.h"

struct _LifeTab
{
  GObject parent_instance;

  LifeDocument *document;
  LifeSaver *saver;
  LifeFileWatch *file_watch;
  LifeEditor *editor;
  LifePlacer *placer; /* NULL until it is first wanted */
  LifePopulationLog population_log;
  char *place;
  guint number;
  gboolean is_preview;
};

enum
{
  PROP_PREVIEW = 1,
};

/* Properties of the simulation that are strings. */
static const char *const player_choices[] = { "strategy", "speed" };

static guint changed_signal;

G_DEFINE_FINAL_TYPE (LifeTab, life_tab, G_TYPE_OBJECT)

LifeTabState *
life_tab_state_new (LifeSnapshot *snapshot)
{
  LifeTabState *self = g_new0 (LifeTabState, 1);

  self->snapshot = snapshot;
  self->choices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
life_tab_state_free (LifeTabState *self)
{
  life_snapshot_free (self->snapshot);
  g_hash_table_unref (self->choices);
  g_free (self);
}

static void
emit_changed (LifeTab *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_document_changed (LifeTab *self)
{
  if (life_document_get_modified (self->document))
    life_tab_set_preview (self, FALSE);
  emit_changed (self);
}

static void
on_saved (LifeTab *self)
{
  life_tab_set_preview (self, FALSE);
}

static void
on_generation_changed (LifeTab *self, LifeChange change)
{
  life_population_log_follow (&self->population_log, life_tab_get_simulation (self), change);
  if (change == LIFE_CHANGE_LOAD)
    life_tab_set_place (self, NULL);
}

static void
restore_choices (LifeTab *self, GHashTable *choices)
{
  const char *step = g_hash_table_lookup (choices, "step-size");
  guint64 step_size;

  for (gsize i = 0; i < G_N_ELEMENTS (player_choices); i++)
    if (g_hash_table_lookup (choices, player_choices[i]) != NULL)
      g_object_set (life_tab_get_simulation (self), player_choices[i],
                    g_hash_table_lookup (choices, player_choices[i]), NULL);
  if (step != NULL &&
      g_ascii_string_to_unsigned (step, 10, 1, LIFE_GENERATION_MAX, &step_size, NULL))
    g_object_set (life_tab_get_simulation (self), "step-size", step_size, NULL);
  life_tab_set_place (self, g_hash_table_lookup (choices, "camera"));
}

LifeTab *
life_tab_new (const LifeTabState *state)
{
  LifeTab *self = g_object_new (LIFE_TYPE_TAB, NULL);

  self->document = life_document_new (state->snapshot);

  LifeSimulation *simulation = life_tab_get_simulation (self);

  on_generation_changed (self, LIFE_CHANGE_LOAD);
  life_signal_follow (simulation, "generation-changed", on_generation_changed, self);
  self->saver = life_saver_new (self->document);
  self->file_watch = life_file_watch_new (self->document);
  self->editor = life_editor_new (simulation);
  self->is_preview = state->is_preview && life_document_is_untouched (self->document);
  restore_choices (self, state->choices);

  life_signal_follow (self->document, "changed", on_document_changed, self);
  life_signal_follow (self->saver, "saved", on_saved, self);
  life_signal_follow (simulation, "notify", emit_changed, self);
  life_signal_follow (self->editor, "ghost-held", emit_changed, self);
  life_signal_follow (self->editor, "ghost-dropped", emit_changed, self);
  life_signal_follow (self->editor, "placed", emit_changed, self);
  return self;
}

LifeTabState *
life_tab_capture (LifeTab *self)
{
  LifeTabState *state = life_tab_state_new (life_document_capture (self->document));
  LifeSimulation *simulation = life_tab_get_simulation (self);

  for (gsize i = 0; i < G_N_ELEMENTS (player_choices); i++)
    {
      char *choice;

      g_object_get (simulation, player_choices[i], &choice, NULL);
      g_hash_table_insert (state->choices, g_strdup (player_choices[i]), choice);
    }
  g_hash_table_insert (state->choices, g_strdup ("step-size"),
                       life_count_to_string (life_simulation_get_step_size (simulation)));
  if (self->place != NULL)
    g_hash_table_insert (state->choices, g_strdup ("camera"), g_strdup (self->place));
  state->is_preview = self->is_preview;
  return state;
}

LifeDocument *
life_tab_get_document (LifeTab *self)
{
  return self->document;
}

LifeSimulation *
life_tab_get_simulation (LifeTab *self)
{
  return life_document_get_simulation (self->document);
}

LifeSaver *
life_tab_get_saver (LifeTab *self)
{
  return self->saver;
}

LifeEditor *
life_tab_get_editor (LifeTab *self)
{
  return self->editor;
}

LifePlacer *
life_tab_get_placer (LifeTab *self)
{
  if (self->placer == NULL)
    self->placer = life_placer_new (self->editor);
  return self->placer;
}

const LifePopulationLog *
life_tab_get_population_log (LifeTab *self)
{
  return &self->population_log;
}

const char *
life_tab_get_place (LifeTab *self)
{
  return self->place;
}

void
life_tab_set_place (LifeTab *self, const char *place)
{
  if (g_strcmp0 (place, self->place) == 0)
    return;

  g_free (self->place);
  self->place = g_strdup (place);
  emit_changed (self);
}

guint
life_tab_get_number (LifeTab *self)
{
  return self->number;
}

void
life_tab_set_number (LifeTab *self, guint number)
{
  self->number = number;
}

char *
life_tab_dup_title (LifeTab *self)
{
  return self->number > 1 ? g_strdup_printf (_ ("Untitled %u"), self->number)
                          : life_abridge_name (life_document_get_title (self->document));
}

gboolean
life_tab_is_preview (LifeTab *self)
{
  return self->is_preview;
}

void
life_tab_set_preview (LifeTab *self, gboolean is_preview)
{
  if (is_preview == self->is_preview)
    return;

  self->is_preview = is_preview;
  g_object_notify (G_OBJECT (self), "preview");
  emit_changed (self);
}

gboolean
life_tab_is_blank (LifeTab *self)
{
  const LifeSnapshot *snapshot = life_document_get_snapshot (self->document);

  return life_document_is_untouched (self->document) && snapshot->file == NULL &&
         snapshot->source == NULL && life_board_count_cells (snapshot->start) == 0;
}

gboolean
life_tab_is_busy (LifeTab *self)
{
  return life_queue_is_busy (life_document_get_queue (self->document));
}

static void
life_tab_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, LIFE_TAB (object)->is_preview);
}

static void
life_tab_finalize (GObject *object)
{
  LifeTab *self = LIFE_TAB (object);

  g_clear_object (&self->placer);
  g_object_unref (self->editor);
  g_object_unref (self->file_watch);
  g_object_unref (self->saver);
  g_object_unref (self->document);
  life_population_log_clear (&self->population_log);
  g_free (self->place);

  G_OBJECT_CLASS (life_tab_parent_class)->finalize (object);
}

static void
life_tab_class_init (LifeTabClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = life_tab_get_property;
  object_class->finalize = life_tab_finalize;

  g_object_class_install_property (
    object_class, PROP_PREVIEW,
    g_param_spec_boolean ("preview", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  changed_signal =
    g_signal_new ("changed", LIFE_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
life_tab_init (LifeTab *self)
{
}
