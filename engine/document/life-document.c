#include "engine/document/life-document.h"

#include "engine/base/life-file-tag.h"
#include "engine/base/life-signal.h"
#include "engine/formats/life-format.h"

/* No edition has this number, so a snapshot saved at it is unsaved whatever is undone. */
#define NEVER_SAVED 0

struct _LifeDocument
{
  GObject parent_instance;

  LifeSimulation *simulation;
  LifeSnapshot *snapshot;
  LifeDetails *details; /* those that the snapshot has */
  char *title;

  /* What the file holds, or else what was loaded. */
  guint64 saved_edition;
  LifeDetails *saved_details;

  guint64 loaded_edition;
  gboolean was_edited; /* even if that has been undone or saved */
  char *seen_tag;      /* of the file when it was last looked at, or NULL */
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
static guint file_seen_signal;

G_DEFINE_FINAL_TYPE (LifeDocument, life_document, G_TYPE_OBJECT)

static void
set_text (char **place, const char *text)
{
  g_free (*place);
  *place = g_strdup (text);
}

static void
take_details (LifeDocument *self, LifeDetails *details)
{
  LifeSnapshot *snapshot = self->snapshot;

  life_details_assign (&self->details, details);
  life_details_apply (details, snapshot->pattern);
  set_text (&snapshot->source, snapshot->file == NULL ? details->source : NULL);
  snapshot->typed = details->typed;
  g_free (self->title);
  self->title = life_snapshot_dup_title (snapshot);
}

static void
refresh (LifeDocument *self, gboolean has_other_file)
{
  LifeSnapshot *snapshot = self->snapshot;
  LifeDetails *details = life_simulation_get_details (self->simulation);
  gboolean was_modified = snapshot->modified;
  gboolean is_described_anew = has_other_file || details != self->details;

  life_pattern_set_board (snapshot->pattern, life_simulation_get_board (self->simulation));
  life_board_assign (&snapshot->start, life_simulation_get_start (self->simulation));
  life_board_assign (&snapshot->first, life_simulation_get_first (self->simulation));
  if (is_described_anew)
    take_details (self, details);
  snapshot->modified = life_document_has_unsaved_board (self) ||
                       !life_details_have_same_notes (details, self->saved_details);
  self->was_edited |= snapshot->modified || snapshot->file_has_edits;

  if (is_described_anew)
    {
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SOURCE]);
    }
  if (has_other_file)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FILE]);
  if (has_other_file || was_modified != snapshot->modified)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
  g_signal_emit (self, changed_signal, 0);
}

/* Notes that the user has typed stay. With no edit to undo, nothing would bring the others back. */
static void
drop_notes (LifeDocument *self)
{
  LifeDetails *details = life_simulation_get_details (self->simulation);
  LifeParts typed = details->typed & LIFE_PART_NOTES;
  g_autoptr (LifePattern) kept = life_pattern_new (self->snapshot->start, NULL);

  if (life_simulation_get_edition (self->simulation) == self->loaded_edition)
    return;
  if (typed != 0)
    life_details_apply (details, kept);

  g_autoptr (LifeDetails) rest = life_details_new (kept, NULL, typed);

  life_simulation_amend_details (self->simulation, rest);
}

static void
on_generation_changed (LifeDocument *self, LifeChange change)
{
  if (change == LIFE_CHANGE_LOAD)
    {
      self->loaded_edition = life_simulation_get_edition (self->simulation);
      self->saved_edition = self->snapshot->modified ? NEVER_SAVED : self->loaded_edition;
    }

  /* A file keeps its notes through a Cut of everything. */
  if (change == LIFE_CHANGE_EDIT && self->snapshot->file == NULL &&
      life_board_count_cells (life_simulation_get_start (self->simulation)) == 0)
    drop_notes (self);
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
  g_clear_pointer (&self->snapshot, life_snapshot_free);
  life_details_assign (&self->details, NULL);
  life_details_assign (&self->saved_details, NULL);
  g_clear_pointer (&self->seen_tag, g_free);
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
  changed_signal = g_signal_new ("changed", LIFE_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
life_document_init (LifeDocument *self)
{
}

static LifeBoard *
get_earliest (const LifeSnapshot *snapshot)
{
  return life_snapshot_has_past (snapshot) ? snapshot->first : snapshot->start;
}

/* Takes what snapshot knows of its file, and gives the details that count as saved in that. */
static LifeDetails *
take_snapshot (LifeDocument *self, const LifeSnapshot *snapshot)
{
  g_autoptr (LifeDetails) details =
    life_details_new (snapshot->pattern, snapshot->source, snapshot->typed);

  g_clear_pointer (&self->snapshot, life_snapshot_free);
  self->snapshot = life_snapshot_copy (snapshot);
  g_clear_pointer (&self->seen_tag, g_free);
  life_details_assign (&self->saved_details, details);
  return self->saved_details;
}

static void
load (LifeDocument *self, const LifeSnapshot *snapshot)
{
  static guint64 n_loads;

  life_simulation_amend_details (self->simulation, take_snapshot (self, snapshot));
  self->snapshot->id = ++n_loads;
  life_simulation_load (self->simulation, get_earliest (snapshot));
  if (life_snapshot_has_past (snapshot))
    {
      life_simulation_resume (self->simulation, snapshot->start);
      if (!snapshot->modified)
        self->saved_edition = life_simulation_get_edition (self->simulation);
      refresh (self, FALSE);
    }
  life_simulation_arrive (self->simulation, snapshot->pattern->board);
}

LifeDocument *
life_document_new (const LifeSnapshot *snapshot)
{
  LifeDocument *self = g_object_new (LIFE_TYPE_DOCUMENT, NULL);

  self->simulation = life_simulation_new (get_earliest (snapshot));
  life_signal_follow (self->simulation, "generation-changed", on_generation_changed, self);
  load (self, snapshot);
  return self;
}

gboolean
life_document_is_untouched (LifeDocument *self)
{
  return !self->was_edited && !life_queue_is_busy (life_document_get_queue (self));
}

void
life_document_replace (LifeDocument *self, const LifeSnapshot *snapshot)
{
  g_return_if_fail (life_document_is_untouched (self));

  load (self, snapshot);
}

static void
reload_now (gpointer owner, gpointer data)
{
  LifeDocument *self = owner;
  LifeSnapshot *snapshot = data;

  /* While the file was being read, this may have become the document of another. */
  if (self->snapshot->file == NULL || !g_file_equal (snapshot->file, self->snapshot->file))
    return;

  snapshot->id = self->snapshot->id;
  life_simulation_revise (self->simulation, snapshot->start, take_snapshot (self, snapshot));
  self->saved_edition = life_simulation_get_edition (self->simulation);
  refresh (self, TRUE);
}

void
life_document_reload (LifeDocument *self, const LifeSnapshot *snapshot)
{
  g_return_if_fail (snapshot->file != NULL);

  life_queue_add (life_document_get_queue (self), self, reload_now, life_snapshot_copy (snapshot),
                  (GDestroyNotify) life_snapshot_free);
}

static void
drop_notes_now (gpointer self, gpointer unused)
{
  drop_notes (self);
  refresh (self, FALSE);
}

void
life_document_drop_notes (LifeDocument *self)
{
  life_queue_add (life_document_get_queue (self), self, drop_notes_now, NULL, NULL);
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
  return self->snapshot;
}

LifePattern *
life_document_dup_pattern (LifeDocument *self)
{
  return life_pattern_copy (self->snapshot->pattern);
}

static LifeParts
find_typed_parts (LifeDocument *self, const LifePattern *typed)
{
  g_autoptr (LifeDetails) notes = life_details_new (typed, NULL, 0);
  LifeBoard *board = self->snapshot->pattern->board;
  LifeParts parts = 0;

  if (!life_details_have_same_notes (notes, self->details))
    parts |= LIFE_PART_NOTES;
  if (life_board_get_generation (typed->board) != life_board_get_generation (board))
    parts |= LIFE_PART_GENERATION;
  if (!life_rect_equal (life_board_get_box (typed->board), life_board_get_box (board)))
    parts |= LIFE_PART_POSITION;
  return parts;
}

static void
set_details_now (gpointer owner, gpointer data)
{
  LifeDocument *self = owner;
  const LifePattern *typed = data;
  LifeParts parts = find_typed_parts (self, typed);
  g_autoptr (LifeDetails) details =
    life_details_new (typed, self->details->source, self->details->typed | parts);

  if (parts != 0)
    life_simulation_revise (self->simulation, parts == LIFE_PART_NOTES ? NULL : typed->board,
                            details);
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
  return self->snapshot->source;
}

GFile *
life_document_get_file (LifeDocument *self)
{
  return self->snapshot->file;
}

gboolean
life_document_get_modified (LifeDocument *self)
{
  return self->snapshot->modified;
}

gboolean
life_document_has_unsaved_board (LifeDocument *self)
{
  return self->saved_edition != life_simulation_get_edition (self->simulation) ||
         (self->snapshot->file_has_edits &&
          life_document_get_file_state (self) != LIFE_FILE_UNCHANGED);
}

LifeFileState
life_document_get_file_state (LifeDocument *self)
{
  const char *seen = self->seen_tag, *known = self->snapshot->file_tag;

  if (seen == NULL || known == NULL || g_str_equal (seen, known))
    return LIFE_FILE_UNCHANGED;
  return g_str_equal (seen, LIFE_FILE_TAG_NOTHING) ? LIFE_FILE_GONE : LIFE_FILE_CHANGED;
}

void
life_document_note_file_tag (LifeDocument *self, const char *tag)
{
  if (g_strcmp0 (tag, self->seen_tag) == 0)
    return;

  set_text (&self->seen_tag, tag);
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
  set_text (&snapshot->file_tag, tag);
  g_set_object (&snapshot->file, file);
}

void
life_document_note_written (LifeDocument *self,
                            const LifePattern *written,
                            GFile *file,
                            const char *tag)
{
  g_autofree char *loss = life_format_describe_loss (written->format, written->board);
  LifeParts lost = self->details->typed & life_format_find_lost_parts (written->format, written);
  g_autoptr (LifeDetails) none = life_details_new (NULL, NULL, 0);

  /* A later generation follows from the latest edit. An earlier one knows nothing of it. */
  gboolean has_edit =
    life_board_get_generation (written->board) >= life_board_get_generation (self->snapshot->start);

  self->saved_edition = has_edit && loss == NULL && (lost & ~LIFE_PART_NOTES) == 0
                          ? life_simulation_get_edition (self->simulation)
                          : NEVER_SAVED;
  life_details_assign (&self->saved_details, lost & LIFE_PART_NOTES ? none : self->details);
  take_file (self->snapshot, written, file, tag);
  g_clear_pointer (&self->seen_tag, g_free);
  refresh (self, TRUE);
}

LifeSnapshot *
life_document_capture (LifeDocument *self)
{
  LifeSnapshot *snapshot = life_snapshot_copy (self->snapshot);

  /* A board in play follows from its start, and is not worth writing every second. */
  if (life_player_get_playing (LIFE_PLAYER (self->simulation)))
    life_pattern_set_board (snapshot->pattern, snapshot->start);
  return snapshot;
}
