#include "engine/document/life-document.h"

#include "engine/base/life-signal.h"
#include "engine/formats/life-format.h"

/* No edition has this number, so a snapshot saved at it is unsaved whatever is undone. */
#define NEVER_SAVED 0

/* A snapshot, tied to the load in history that brought it. */
typedef struct
{
  LifeSnapshot *snapshot;
  guint64 origin;
  guint details; /* counts the changes to name, author and comments */
  LifeRevision saved;
  gboolean displaced; /* it holds unsaved work, and another snapshot is on show */
} Load;

struct _LifeDocument
{
  GObject parent_instance;

  LifeSimulation *simulation;
  GPtrArray *loads;
  Load *load;
  const LifeSnapshot *arriving; /* during a load */
  char *title;
};

enum
{
  PROP_TITLE = 1,
  PROP_MODIFIED,
  PROP_FILE,
  PROP_SOURCE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (LifeDocument, life_document, G_TYPE_OBJECT)

static void
load_free (gpointer load)
{
  life_snapshot_free (((Load *) load)->snapshot);
  g_free (load);
}

static Load *
find_load (LifeDocument *self, guint64 origin)
{
  for (guint i = 0; i < self->loads->len; i++)
    if (((Load *) self->loads->pdata[i])->origin == origin)
      return self->loads->pdata[i];
  return NULL;
}

static Load *
add_load (LifeDocument *self)
{
  g_autoptr (LifePattern) bare =
    life_pattern_new (life_simulation_get_board (self->simulation), NULL);
  Load *load = g_new0 (Load, 1);

  load->snapshot = self->arriving != NULL ? life_snapshot_copy (self->arriving)
                                          : life_snapshot_new (bare, NULL, NULL);
  load->origin = life_simulation_get_origin (self->simulation);
  load->saved.edition = load->snapshot->modified ? NEVER_SAVED : load->origin;
  g_ptr_array_add (self->loads, load);
  return load;
}

static void
leave_load (Load *load)
{
  load->displaced = load->snapshot->modified;
  if (load->displaced)
    return;

  /* History has the boards, and must be free to drop them. */
  g_autoptr (LifeBoard) nothing = life_board_new (life_rule_conway (), life_edges_unbounded ());

  life_pattern_set_board (load->snapshot->pattern, nothing);
  life_board_assign (&load->snapshot->start, nothing);
}

static void
refresh (LifeDocument *self, gboolean described_anew)
{
  Load *load = self->load;
  gboolean was_modified = load->snapshot->modified;

  life_pattern_set_board (load->snapshot->pattern, life_simulation_get_board (self->simulation));
  life_board_assign (&load->snapshot->start, life_simulation_get_start (self->simulation));
  load->snapshot->modified =
    load->saved.edition != life_simulation_get_edition (self->simulation) ||
    load->saved.details != load->details;

  if (described_anew)
    {
      g_free (self->title);
      self->title = life_snapshot_dup_title (load->snapshot);
    }
  for (guint i = PROP_TITLE; i < N_PROPS; i++)
    if (described_anew || (i == PROP_MODIFIED && was_modified != load->snapshot->modified))
      g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_generation_changed (LifeDocument *self, LifeChange change)
{
  if (change == LIFE_CHANGE_LOAD)
    {
      Load *known = find_load (self, life_simulation_get_origin (self->simulation));

      if (self->load != NULL)
        leave_load (self->load);
      self->load = known != NULL ? known : add_load (self);
      self->load->displaced = FALSE;
    }
  refresh (self, change == LIFE_CHANGE_LOAD);
}

static void
life_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeDocument *self = LIFE_DOCUMENT (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, life_document_get_title (self));
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, life_document_get_modified (self));
      break;
    case PROP_FILE:
      g_value_set_object (value, life_document_get_file (self));
      break;
    case PROP_SOURCE:
      g_value_set_string (value, life_document_get_source (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
life_document_finalize (GObject *object)
{
  LifeDocument *self = LIFE_DOCUMENT (object);

  g_clear_object (&self->simulation);
  g_clear_pointer (&self->loads, g_ptr_array_unref);
  g_clear_pointer (&self->title, g_free);

  G_OBJECT_CLASS (life_document_parent_class)->finalize (object);
}

static void
life_document_class_init (LifeDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = life_document_get_property;
  object_class->finalize = life_document_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, flags);
  properties[PROP_SOURCE] = g_param_spec_string ("source", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", LIFE_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
life_document_init (LifeDocument *self)
{
  self->loads = g_ptr_array_new_with_free_func (load_free);
}

LifeDocument *
life_document_new_for_snapshot (const LifeSnapshot *snapshot)
{
  LifeDocument *self = g_object_new (LIFE_TYPE_DOCUMENT, NULL);

  self->simulation = life_simulation_new (snapshot->start);
  life_signal_follow (self->simulation, "generation-changed", on_generation_changed, self);

  self->arriving = snapshot;
  on_generation_changed (self, LIFE_CHANGE_LOAD);
  self->arriving = NULL;
  life_simulation_arrive (self->simulation, snapshot->pattern->board);
  return self;
}

LifeDocument *
life_document_new (const LifePattern *pattern, const char *source)
{
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, source, NULL);

  return life_document_new_for_snapshot (snapshot);
}

void
life_document_load_snapshot (LifeDocument *self, const LifeSnapshot *snapshot)
{
  self->arriving = snapshot;
  life_simulation_load (self->simulation, snapshot->start);
  self->arriving = NULL;
  life_simulation_arrive (self->simulation, snapshot->pattern->board);
}

void
life_document_load (LifeDocument *self, const LifePattern *pattern, const char *source)
{
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, source, NULL);

  life_document_load_snapshot (self, snapshot);
}

LifeSimulation *
life_document_get_simulation (LifeDocument *self)
{
  return self->simulation;
}

const LifeSnapshot *
life_document_get_snapshot (LifeDocument *self)
{
  return self->load->snapshot;
}

LifePattern *
life_document_dup_pattern (LifeDocument *self)
{
  return life_pattern_copy (self->load->snapshot->pattern);
}

static gboolean
set_detail (char **detail, const char *text)
{
  char *copy = text != NULL && *text != '\0' ? g_strdup (text) : NULL;
  g_autofree char *old = *detail;

  *detail = copy;
  return g_strcmp0 (old, copy) != 0;
}

void
life_document_set_details (LifeDocument *self,
                           const char *name,
                           const char *author,
                           const char *comments)
{
  LifePattern *pattern = self->load->snapshot->pattern;

  if (set_detail (&pattern->name, name))
    self->load->details++;
  if (set_detail (&pattern->author, author))
    self->load->details++;
  if (set_detail (&pattern->comments, comments))
    self->load->details++;
  refresh (self, TRUE);
}

const char *
life_document_get_title (LifeDocument *self)
{
  return self->title;
}

const char *
life_document_get_source (LifeDocument *self)
{
  return self->load->snapshot->source;
}

GFile *
life_document_get_file (LifeDocument *self)
{
  return self->load->snapshot->file;
}

gboolean
life_document_get_modified (LifeDocument *self)
{
  return self->load->snapshot->modified;
}

GPtrArray *
life_document_list_displaced (LifeDocument *self)
{
  GPtrArray *snapshots = g_ptr_array_new ();

  for (guint i = 0; i < self->loads->len; i++)
    {
      Load *load = self->loads->pdata[i];

      if (load->displaced)
        g_ptr_array_add (snapshots, load->snapshot);
    }
  return snapshots;
}

gboolean
life_document_recall_displaced (LifeDocument *self)
{
  for (guint i = self->loads->len; i > 0; i--)
    {
      Load *load = self->loads->pdata[i - 1];

      if (load->displaced)
        {
          load->displaced = FALSE;
          life_document_load_snapshot (self, load->snapshot);
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
life_document_is_untouched (LifeDocument *self)
{
  g_autoptr (GPtrArray) displaced = life_document_list_displaced (self);

  return life_document_get_file (self) == NULL && !life_document_get_modified (self) &&
         displaced->len == 0;
}

LifeRevision
life_document_get_revision (LifeDocument *self)
{
  return (LifeRevision){ self->load->origin, life_simulation_get_edition (self->simulation),
                         self->load->details };
}

void
life_document_mark_saved (LifeDocument *self,
                          LifeRevision revision,
                          const LifePattern *saved,
                          GFile *file)
{
  Load *load = find_load (self, revision.origin);
  g_autofree char *loss = life_format_describe_loss (saved->format, saved->board);

  g_return_if_fail (load != NULL);

  load->saved = revision;
  if (loss != NULL)
    load->saved.edition = NEVER_SAVED;

  load->snapshot->pattern->format = saved->format;
  load->snapshot->file_generation = life_board_get_generation (saved->board);
  g_ptr_array_set_size (load->snapshot->pattern->notices, 0);
  g_clear_pointer (&load->snapshot->source, g_free);
  g_set_object (&load->snapshot->file, file);
  refresh (self, TRUE);
}
