#include "engine/document/life-snapshot.h"

#include "engine/base/life-file-tag.h"
#include "engine/base/life-file.h"
#include "engine/base/life-i18n.h"
#include "engine/formats/life-pattern-io.h"
#include "engine/formats/life-text.h"
#include "engine/library/life-library.h"

LifeSnapshot *
life_snapshot_new (const LifePattern *pattern, const char *source, GFile *file)
{
  LifeSnapshot *self = g_new0 (LifeSnapshot, 1);

  self->pattern = life_pattern_copy (pattern);
  self->start = life_board_ref (pattern->board);
  self->first = life_board_ref (pattern->board);
  self->source = g_strdup (source);
  self->file_generation = life_board_get_generation (pattern->board);
  g_set_object (&self->file, file);
  return self;
}

char *
life_snapshot_read_tag (GFile *file, LifeProgress *progress, GError **error)
{
  return life_file_read_tag (file, LIFE_TEXT_BYTES_MAX, progress, error);
}

LifeSnapshot *
life_snapshot_read (GFile *file, LifeProgress *progress, GError **error)
{
  /* The tag comes first, so that a change between the two leads to a question and not to a loss. */
  g_autofree char *tag = life_snapshot_read_tag (file, progress, NULL);
  g_autoptr (LifePattern) pattern = life_pattern_load (file, NULL, progress, error);

  if (pattern == NULL)
    return NULL;

  LifeSnapshot *self = life_snapshot_new (pattern, NULL, file);

  self->file_tag = g_steal_pointer (&tag);
  return self;
}

LifeSnapshot *
life_snapshot_copy (const LifeSnapshot *self)
{
  LifeSnapshot *copy = life_snapshot_new (self->pattern, self->source, self->file);

  life_board_assign (&copy->start, self->start);
  life_board_assign (&copy->first, self->first);
  copy->file_generation = self->file_generation;
  copy->file_tag = g_strdup (self->file_tag);
  copy->file_has_edits = self->file_has_edits;
  copy->modified = self->modified;
  copy->typed = self->typed;
  copy->id = self->id;
  return copy;
}

void
life_snapshot_free (LifeSnapshot *self)
{
  life_pattern_free (self->pattern);
  life_board_unref (self->start);
  life_board_unref (self->first);
  g_free (self->source);
  g_free (self->file_tag);
  g_clear_object (&self->file);
  g_free (self);
}

gboolean
life_snapshot_has_past (const LifeSnapshot *self)
{
  return life_board_get_generation (self->first) < life_board_get_generation (self->start);
}

char *
life_snapshot_dup_title (const LifeSnapshot *self)
{
  if (self->file != NULL)
    return life_file_get_display_name (self->file);

  const LifeEntry *entry = self->source != NULL ? life_library_find (self->source) : NULL;

  if (entry != NULL && g_strcmp0 (self->pattern->name, entry->name) == 0)
    return g_strdup (_ (entry->name));
  return g_strdup (self->pattern->name != NULL ? self->pattern->name : _ ("Untitled"));
}
