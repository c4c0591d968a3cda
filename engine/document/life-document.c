#include "engine/document/life-document.h"

#include "engine/base/life-file-tag.h"
#include "engine/base/life-signal.h"
#include "engine/document/life-dropped-notes.h"
#include "engine/formats/life-format.h"

/* No edition has this number, so a snapshot saved at it is unsaved whatever is undone. */
#define NEVER_SAVED 0

#define BLANK_SIDE 5

/* A snapshot, tied to the load in history that brought it. */
typedef struct
{
  LifeSnapshot *snapshot;
  guint64 origin;
  guint64 saved_edition; /* of the board that the file holds, or that was loaded */
  char *saved_notes;  /* as loaded, or last written to a file that holds them; NULL if not known */
  char *seen_tag;     /* of the file when it was last looked at, or NULL */
  gboolean displaced; /* it holds unsaved work, and another snapshot is on show */
  gboolean has_own_notes; /* typed by the user, so that they outlast a clearing */
  LifeDroppedNotes dropped_notes;
} Load;

struct _LifeDocument
{
  GObject parent_instance;

  LifeSimulation *simulation;
  GPtrArray *loads;
  Load *load;
  Load *own_load; /* the last to be left that held a board of the user's own, or NULL */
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
static guint displaced_signal;
static guint file_seen_signal;

G_DEFINE_FINAL_TYPE (LifeDocument, life_document, G_TYPE_OBJECT)

static void
load_free (gpointer data)
{
  g_autofree Load *load = data;

  life_snapshot_free (load->snapshot);
  life_dropped_notes_clear (&load->dropped_notes);
  g_free (load->saved_notes);
  g_free (load->seen_tag);
}

/* One string that is equal for equal notes. */
static char *
join_notes (const LifePattern *pattern)
{
  const char *notes[] = { pattern->name, pattern->author, pattern->comments };
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++)
    if (notes[i] != NULL && *notes[i] != '\0')
      g_string_append_printf (joined, "%u %zu %s", i, strlen (notes[i]), notes[i]);
  return g_string_free (joined, FALSE);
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
  load->snapshot->id = load->origin;
  load->saved_edition = load->snapshot->modified ? NEVER_SAVED : load->origin;
  load->has_own_notes = (load->snapshot->typed & LIFE_PART_NOTES) != 0;
  if (!load->has_own_notes)
    load->saved_notes = join_notes (load->snapshot->pattern);
  g_ptr_array_add (self->loads, load);
  return load;
}

/* Drawn, typed or pasted, and in no file. */
static gboolean
is_own (const LifeSnapshot *snapshot)
{
  return snapshot->file == NULL && (snapshot->source == NULL || snapshot->modified);
}

static void
leave_load (LifeDocument *self)
{
  Load *load = self->load;

  load->displaced = load->snapshot->modified;
  if (is_own (load->snapshot) &&
      (load->displaced || life_board_count_cells (load->snapshot->start) > 0))
    self->own_load = load;
  else if (self->own_load == load)
    self->own_load = NULL;
  if (load->displaced || load == self->own_load)
    return;

  /* History has the boards, and must be free to drop them. */
  g_autoptr (LifeBoard) nothing = life_board_new (life_rule_conway (), life_edges_unbounded ());

  life_pattern_set_board (load->snapshot->pattern, nothing);
  life_board_assign (&load->snapshot->start, nothing);
  life_board_assign (&load->snapshot->first, nothing);
}

static void
refresh (LifeDocument *self, gboolean described_anew)
{
  Load *load = self->load;
  gboolean was_modified = load->snapshot->modified;

  life_pattern_set_board (load->snapshot->pattern, life_simulation_get_board (self->simulation));
  life_board_assign (&load->snapshot->start, life_simulation_get_start (self->simulation));
  life_board_assign (&load->snapshot->first, life_simulation_get_first (self->simulation));
  load->snapshot->modified =
    life_document_has_unsaved_board (self) || (load->snapshot->typed & LIFE_PART_NOTES) != 0;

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
drop_notes (LifeDocument *self)
{
  Load *load = self->load;

  if (load->has_own_notes)
    g_clear_pointer (&load->snapshot->source, g_free);
  else
    life_dropped_notes_take (&load->dropped_notes, load->snapshot,
                             life_simulation_get_edition (self->simulation));
}

/* TRUE if the notes may have changed. A file keeps its own through a Cut of everything. */
static gboolean
follow_edition (LifeDocument *self, LifeChange change)
{
  Load *load = self->load;
  guint64 edition = life_simulation_get_edition (self->simulation);
  gboolean is_emptied = change == LIFE_CHANGE_EDIT &&
                        edition > load->dropped_notes.newest_edition &&
                        load->snapshot->file == NULL &&
                        life_board_count_cells (life_simulation_get_board (self->simulation)) == 0;
  gboolean has_changed = life_dropped_notes_follow (&load->dropped_notes, load->snapshot, edition);

  if (is_emptied)
    drop_notes (self);
  return has_changed || is_emptied;
}

static void
on_generation_changed (LifeDocument *self, LifeChange change)
{
  if (change == LIFE_CHANGE_LOAD)
    {
      Load *known = find_load (self, life_simulation_get_origin (self->simulation));

      if (self->load != NULL)
        leave_load (self);
      self->load = known != NULL ? known : add_load (self);
      self->load->displaced = FALSE;
    }
  refresh (self, follow_edition (self, change) || change == LIFE_CHANGE_LOAD);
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

  file_seen_signal = g_signal_new ("file-seen", LIFE_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  displaced_signal = g_signal_new ("displaced", LIFE_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", LIFE_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
life_document_init (LifeDocument *self)
{
  self->loads = g_ptr_array_new_with_free_func (load_free);
}

static LifeBoard *
get_earliest (const LifeSnapshot *snapshot)
{
  return life_snapshot_has_past (snapshot) ? snapshot->first : snapshot->start;
}

/* From the earliest board of snapshot, which has just been loaded, to its present one. */
static void
catch_up (LifeDocument *self, const LifeSnapshot *snapshot)
{
  self->arriving = NULL;
  if (life_snapshot_has_past (snapshot))
    {
      life_simulation_resume (self->simulation, snapshot->start);
      if (!snapshot->modified)
        self->load->saved_edition = life_simulation_get_edition (self->simulation);
      refresh (self, FALSE);
    }
  life_simulation_arrive (self->simulation, snapshot->pattern->board);
}

LifeDocument *
life_document_new_for_snapshot (const LifeSnapshot *snapshot)
{
  LifeDocument *self = g_object_new (LIFE_TYPE_DOCUMENT, NULL);

  self->simulation = life_simulation_new (get_earliest (snapshot));
  life_signal_follow (self->simulation, "generation-changed", on_generation_changed, self);

  self->arriving = snapshot;
  on_generation_changed (self, LIFE_CHANGE_LOAD);
  catch_up (self, snapshot);
  return self;
}

LifeDocument *
life_document_new (const LifePattern *pattern, const char *source)
{
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, source, NULL);

  return life_document_new_for_snapshot (snapshot);
}

static void
load_now (LifeDocument *self, const LifeSnapshot *snapshot)
{
  self->arriving = snapshot;
  life_simulation_load (self->simulation, get_earliest (snapshot));
  catch_up (self, snapshot);
}

static void
replace_now (gpointer owner, gpointer snapshot)
{
  LifeDocument *self = owner;
  gboolean was_modified = life_document_get_modified (self);

  load_now (self, snapshot);
  if (was_modified)
    g_signal_emit (self, displaced_signal, 0);
}

void
life_document_load_snapshot (LifeDocument *self, const LifeSnapshot *snapshot)
{
  life_queue_add (life_document_get_queue (self), self, replace_now, life_snapshot_copy (snapshot),
                  (GDestroyNotify) life_snapshot_free);
}

void
life_document_load (LifeDocument *self, const LifePattern *pattern, const char *source)
{
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, source, NULL);

  life_document_load_snapshot (self, snapshot);
}

static void
drop_notes_now (gpointer owner, gpointer unused)
{
  LifeDocument *self = owner;

  /* With no edit to undo, they could never come back. */
  if (life_simulation_get_edition (self->simulation) == self->load->origin &&
      !life_document_get_modified (self))
    return;
  drop_notes (self);
  refresh (self, TRUE);
}

void
life_document_drop_notes (LifeDocument *self)
{
  life_queue_add (life_document_get_queue (self), self, drop_notes_now, NULL, NULL);
}

static void
load_blank (LifeDocument *self)
{
  g_autoptr (LifeBoard) board =
    life_board_new (life_rule_conway (),
                    life_edges_new (LIFE_EDGES_DEAD, (LifeRect){ 0, 0, BLANK_SIDE, BLANK_SIDE }));
  g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);
  g_autoptr (LifeSnapshot) blank = life_snapshot_new (pattern, NULL, NULL);

  replace_now (self, blank);
}

static void
load_own_now (gpointer owner, gpointer unused)
{
  LifeDocument *self = owner;
  Load *own = self->own_load;

  if (!is_own (self->load->snapshot))
    {
      if (own == NULL || own == self->load)
        load_blank (self);
      else
        {
          own->displaced = FALSE;
          replace_now (self, own->snapshot);
          self->load->has_own_notes = own->has_own_notes;
        }
    }
  if (life_document_get_source (self) != NULL)
    drop_notes_now (self, NULL);
}

void
life_document_load_own (LifeDocument *self)
{
  life_queue_add (life_document_get_queue (self), self, load_own_now, NULL, NULL);
}

LifeSimulation *
life_document_get_simulation (LifeDocument *self)
{
  return self->simulation;
}

LifeQueue *
life_document_get_queue (LifeDocument *self)
{
  return life_simulation_get_queue (self->simulation);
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

static void
set_note (char **note, const char *text)
{
  g_free (*note);
  *note = text != NULL && *text != '\0' ? g_strdup (text) : NULL;
}

static void
set_details_now (gpointer owner, gpointer data)
{
  LifeDocument *self = owner;
  const LifePattern *details = data;
  LifeSnapshot *snapshot = self->load->snapshot;
  LifeBoard *board = snapshot->pattern->board;
  g_autofree char *notes = join_notes (details);

  set_note (&snapshot->pattern->name, details->name);
  set_note (&snapshot->pattern->author, details->author);
  set_note (&snapshot->pattern->comments, details->comments);

  snapshot->typed &= ~LIFE_PART_NOTES;
  if (g_strcmp0 (notes, self->load->saved_notes) != 0)
    snapshot->typed |= LIFE_PART_NOTES;
  self->load->has_own_notes |= (snapshot->typed & LIFE_PART_NOTES) != 0;
  if (life_board_get_generation (details->board) != life_board_get_generation (board))
    snapshot->typed |= LIFE_PART_GENERATION;
  if (!life_rect_equal (life_board_get_box (details->board), life_board_get_box (board)))
    snapshot->typed |= LIFE_PART_POSITION;

  life_simulation_edit (self->simulation, details->board);
  refresh (self, TRUE);
}

void
life_document_set_details (LifeDocument *self, const LifePattern *details)
{
  life_queue_add (life_document_get_queue (self), self, set_details_now,
                  life_pattern_copy (details), (GDestroyNotify) life_pattern_free);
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
          load_now (self, load->snapshot);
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
         displaced->len == 0 && !life_queue_is_busy (life_document_get_queue (self));
}

gboolean
life_document_has_unsaved_board (LifeDocument *self)
{
  return self->load->saved_edition != life_simulation_get_edition (self->simulation) ||
         (self->load->snapshot->file_has_edits &&
          life_document_get_file_state (self) != LIFE_FILE_UNCHANGED);
}

LifeFileState
life_document_get_file_state (LifeDocument *self)
{
  const char *seen = self->load->seen_tag, *known = self->load->snapshot->file_tag;

  if (seen == NULL || known == NULL || g_str_equal (seen, known))
    return LIFE_FILE_UNCHANGED;
  return g_str_equal (seen, LIFE_FILE_TAG_NOTHING) ? LIFE_FILE_GONE : LIFE_FILE_CHANGED;
}

void
life_document_note_file_tag (LifeDocument *self, const char *tag)
{
  if (g_strcmp0 (tag, self->load->seen_tag) == 0)
    return;

  set_note (&self->load->seen_tag, tag);
  refresh (self, FALSE);
  g_signal_emit (self, file_seen_signal, 0);
}

static void
take_file (LifeSnapshot *snapshot, const LifePattern *written, GFile *file, const char *tag)
{
  snapshot->pattern->format = written->format;
  snapshot->pattern->was_compressed = written->was_compressed;
  snapshot->pattern->has_extras = FALSE;
  g_ptr_array_set_size (snapshot->pattern->notices, 0);
  snapshot->file_generation = life_board_get_generation (written->board);
  snapshot->file_has_edits |= snapshot->modified;
  set_note (&snapshot->file_tag, tag);
  g_clear_pointer (&snapshot->source, g_free);
  g_set_object (&snapshot->file, file);
}

void
life_document_note_written (LifeDocument *self,
                            const LifePattern *written,
                            GFile *file,
                            const char *tag)
{
  Load *load = self->load;
  LifeSnapshot *snapshot = load->snapshot;
  g_autofree char *loss = life_format_describe_loss (written->format, written->board);

  /* A later generation follows from the latest edit. An earlier one knows nothing of it. */
  gboolean has_edit =
    life_board_get_generation (written->board) >= life_board_get_generation (snapshot->start);

  snapshot->typed &= life_format_find_lost_parts (written->format, written);
  if (has_edit && loss == NULL && (snapshot->typed & ~LIFE_PART_NOTES) == 0)
    load->saved_edition = life_simulation_get_edition (self->simulation);
  else
    load->saved_edition = NEVER_SAVED;
  if (!(snapshot->typed & LIFE_PART_NOTES))
    {
      g_free (load->saved_notes);
      load->saved_notes = join_notes (written);
    }

  take_file (snapshot, written, file, tag);
  g_clear_pointer (&load->seen_tag, g_free);
  refresh (self, TRUE);
}

void
life_document_capture (LifeDocument *self, GPtrArray *snapshots)
{
  g_autoptr (GPtrArray) displaced = life_document_list_displaced (self);
  LifeSnapshot *present = life_snapshot_copy (self->load->snapshot);

  /* A board in play follows from its start, and is not worth writing every second. */
  if (life_player_get_playing (LIFE_PLAYER (self->simulation)))
    life_pattern_set_board (present->pattern, present->start);

  for (guint i = 0; i < displaced->len; i++)
    g_ptr_array_add (snapshots, life_snapshot_copy (displaced->pdata[i]));
  g_ptr_array_add (snapshots, present);
}

LifeDocument *
life_document_restore (GPtrArray *snapshots)
{
  if (snapshots->len == 0)
    return NULL;

  LifeDocument *document = life_document_new_for_snapshot (snapshots->pdata[0]);

  for (guint i = 1; i < snapshots->len; i++)
    life_document_load_snapshot (document, snapshots->pdata[i]);
  return document;
}
