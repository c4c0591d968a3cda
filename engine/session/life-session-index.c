#include "engine/session/life-session-index.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/session/life-session-upgrade.h"

#define FORMAT_VERSION 3
#define SESSION_GROUP "Session"
#define CHOICE_PREFIX "choice-"

static char *
window_group (guint window)
{
  return g_strdup_printf ("Window %u", window + 1);
}

static char *
snapshot_group (guint window, guint snapshot)
{
  return g_strdup_printf ("Window %u Sheet %u", window + 1, snapshot + 1);
}

static char *
lesson_group (guint window)
{
  return g_strdup_printf ("Window %u Lesson", window + 1);
}

static void
set_text (GKeyFile *index, const char *group, const char *key, const char *text)
{
  if (text != NULL)
    g_key_file_set_string (index, group, key, text);
}

typedef struct
{
  LifeBoardFolder *boards;
  GKeyFile *index;
  LifeStored stored;
  GError *shortfall;
} IndexWriter;

static const char *
write_board (IndexWriter *self, LifeBoard *board, LifeStored stored_without)
{
  const char *name = life_board_folder_write (self->boards, board,
                                              self->shortfall == NULL ? &self->shortfall : NULL);

  if (name == NULL)
    self->stored = MAX (self->stored, stored_without);
  return name;
}

static void
write_facts (GKeyFile *index, const char *group, const LifeSnapshot *snapshot)
{
  const LifePattern *pattern = snapshot->pattern;
  g_autofree char *uri = snapshot->file != NULL ? g_file_get_uri (snapshot->file) : NULL;

  set_text (index, group, "name", pattern->name);
  set_text (index, group, "author", pattern->author);
  set_text (index, group, "comments", pattern->comments);
  set_text (index, group, "source", snapshot->source);
  set_text (index, group, "file", uri);
  set_text (index, group, "file-format", pattern->format != NULL ? pattern->format->id : NULL);
  set_text (index, group, "file-tag", snapshot->file_tag);
  g_key_file_set_uint64 (index, group, "file-generation", snapshot->file_generation);
  g_key_file_set_boolean (index, group, "file-compressed", pattern->was_compressed);
  g_key_file_set_boolean (index, group, "file-extras", pattern->has_extras);
  g_key_file_set_boolean (index, group, "file-edits", snapshot->file_has_edits);
  if (pattern->notices->len > 0)
    g_key_file_set_string_list (index, group, "file-notices",
                                (const char *const *) pattern->notices->pdata,
                                pattern->notices->len);
  g_key_file_set_boolean (index, group, "unsaved", snapshot->modified);
  g_key_file_set_integer (index, group, "typed", (int) snapshot->typed);
}

/* For a start that cannot be stored. If it is saved, the file has it. If not, an earlier one is
 * better than none, but must not pass for what the file holds. */
static gboolean
write_substitute (IndexWriter *self, const char *group, const LifeSnapshot *snapshot)
{
  gboolean is_in_file = snapshot->file != NULL && !snapshot->modified;
  const char *earlier = is_in_file ? NULL : life_board_folder_recall (self->boards, snapshot->id);

  if (!is_in_file && earlier == NULL)
    return FALSE;

  write_facts (self->index, group, snapshot);
  if (is_in_file)
    g_key_file_set_boolean (self->index, group, "in-file", TRUE);
  else
    g_key_file_remove_key (self->index, group, "file-tag", NULL);
  set_text (self->index, group, "start", earlier);
  set_text (self->index, group, "board", earlier);
  return TRUE;
}

/* FALSE if nothing of it could be stored. */
static gboolean
write_snapshot (IndexWriter *self, const char *group, const LifeSnapshot *snapshot)
{
  const char *start =
    write_board (self, snapshot->start, snapshot->modified ? LIFE_STORED_PART : LIFE_STORED_WORK);

  if (start == NULL)
    return write_substitute (self, group, snapshot);

  const char *board = write_board (self, snapshot->pattern->board, LIFE_STORED_WORK);

  life_board_folder_remember (self->boards, snapshot->id, snapshot->start);
  write_facts (self->index, group, snapshot);
  set_text (self->index, group, "start", start);
  set_text (self->index, group, "board", board != NULL ? board : start);
  if (life_snapshot_has_past (snapshot))
    set_text (self->index, group, "first", write_board (self, snapshot->first, LIFE_STORED_WORK));
  return TRUE;
}

static void
write_choices (GKeyFile *index, const char *group, GHashTable *choices)
{
  GHashTableIter iter;
  gpointer name, choice;

  g_hash_table_iter_init (&iter, choices);
  while (g_hash_table_iter_next (&iter, &name, &choice))
    {
      g_autofree char *key = g_strconcat (CHOICE_PREFIX, name, NULL);

      set_text (index, group, key, choice);
    }
}

static void
write_tabs (IndexWriter *self, const char *group, const LifeWindowState *window)
{
  guint n_written = 0;

  for (guint i = 0; i < window->tabs->len; i++)
    {
      const LifeTabState *tab = window->tabs->pdata[i];
      g_autofree char *inner = snapshot_group (0, n_written);

      if (!write_snapshot (self, inner, tab->snapshot))
        continue;

      n_written++;
      write_choices (self->index, inner, tab->choices);
      if (i == window->selected)
        g_key_file_set_boolean (self->index, inner, "selected", TRUE);
      if (tab->is_preview)
        g_key_file_set_boolean (self->index, inner, "preview", TRUE);
    }
  g_key_file_set_uint64 (self->index, group, "sheets", n_written);
}

static void
write_window (IndexWriter *self, const LifeWindowState *window)
{
  g_autofree char *group = window_group (0);
  g_autofree char *lesson = lesson_group (0);

  g_key_file_set_integer (self->index, group, "width", window->width);
  g_key_file_set_integer (self->index, group, "height", window->height);
  g_key_file_set_boolean (self->index, group, "maximized", window->maximized);
  if (window->ghost != NULL)
    set_text (self->index, group, "ghost", write_board (self, window->ghost, LIFE_STORED_PART));
  if (window->custom != NULL)
    set_text (self->index, group, "custom", write_board (self, window->custom, LIFE_STORED_PART));
  write_choices (self->index, group, window->choices);
  write_tabs (self, group, window);
  if (window->lesson != NULL)
    write_snapshot (self, lesson, window->lesson);
}

char *
life_session_index_write (const LifeWindowState *window,
                          LifeBoardFolder *boards,
                          LifeStored *stored,
                          GError **shortfall)
{
  g_autoptr (GKeyFile) index = g_key_file_new ();
  IndexWriter writer = { boards, index };

  if (window != NULL)
    write_window (&writer, window);

  /* Last, so that an index which has been cut short has no version. */
  g_key_file_set_uint64 (index, SESSION_GROUP, "windows", window != NULL ? 1 : 0);
  g_key_file_set_integer (index, SESSION_GROUP, "version", FORMAT_VERSION);

  *stored = writer.stored;
  if (writer.shortfall != NULL)
    g_propagate_error (shortfall, writer.shortfall);
  return g_key_file_to_data (index, NULL, NULL);
}

/* Reading goes on past damage, and keeps the first error for the report. */
typedef struct
{
  LifeBoardFolder *boards;
  GKeyFile *index;
  int version;
  GError *damage;
} Reading;

static GError **
damage_slot (Reading *reading)
{
  return reading->damage == NULL ? &reading->damage : NULL;
}

/* A count of groups, which cannot be more than there are. */
static guint
read_count (Reading *reading, const char *group, const char *key)
{
  guint64 count = g_key_file_get_uint64 (reading->index, group, key, damage_slot (reading));
  gsize n_groups;

  g_strfreev (g_key_file_get_groups (reading->index, &n_groups));
  return MIN (count, n_groups);
}

static LifeBoard *
read_board (Reading *reading, const char *group, const char *key)
{
  g_autofree char *name = g_key_file_get_string (reading->index, group, key, damage_slot (reading));

  return name != NULL ? life_board_folder_read (reading->boards, name, damage_slot (reading))
                      : NULL;
}

static LifeBoard *
read_optional_board (Reading *reading, const char *group, const char *key)
{
  return g_key_file_has_key (reading->index, group, key, NULL) ? read_board (reading, group, key)
                                                               : NULL;
}

static char *
read_text (Reading *reading, const char *group, const char *key)
{
  if (!g_key_file_has_key (reading->index, group, key, NULL))
    return NULL;
  return g_key_file_get_string (reading->index, group, key, damage_slot (reading));
}

static LifePattern *
read_pattern (Reading *reading, const char *group, LifeBoard *board)
{
  LifePattern *pattern = life_pattern_new (board, NULL);
  g_autofree char *format = read_text (reading, group, "file-format");
  g_autofree char **notices =
    g_key_file_get_string_list (reading->index, group, "file-notices", NULL, NULL);

  pattern->name = read_text (reading, group, "name");
  pattern->author = read_text (reading, group, "author");
  pattern->comments = read_text (reading, group, "comments");
  pattern->format = format != NULL ? life_format_find (format) : NULL;
  for (char **notice = notices; notice != NULL && *notice != NULL; notice++)
    g_ptr_array_add (pattern->notices, *notice);
  return pattern;
}

static gboolean
read_flag (Reading *reading, const char *group, const char *key)
{
  return g_key_file_get_boolean (reading->index, group, key, NULL);
}

static void
read_facts (Reading *reading, const char *group, LifeSnapshot *snapshot)
{
  snapshot->file_tag = read_text (reading, group, "file-tag");
  snapshot->file_has_edits = read_flag (reading, group, "file-edits");
  snapshot->pattern->was_compressed = read_flag (reading, group, "file-compressed");
  snapshot->pattern->has_extras = read_flag (reading, group, "file-extras");
  snapshot->typed = g_key_file_get_integer (reading->index, group, "typed", NULL);
}

static LifeSnapshot *
read_snapshot (Reading *reading, const char *group)
{
  g_autofree char *uri = read_text (reading, group, "file");
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;

  if (file != NULL && read_flag (reading, group, "in-file"))
    return life_snapshot_read (file, NULL, damage_slot (reading));

  g_autoptr (LifeBoard) start = read_board (reading, group, "start");
  g_autoptr (LifeBoard) board = read_board (reading, group, "board");

  if (start == NULL && board == NULL)
    return NULL;

  g_autoptr (LifePattern) pattern = read_pattern (reading, group, board != NULL ? board : start);
  g_autofree char *source = read_text (reading, group, "source");
  LifeSnapshot *snapshot = life_snapshot_new (pattern, source, file);
  g_autoptr (LifeBoard) first = read_optional_board (reading, group, "first");

  life_board_assign (&snapshot->start, start != NULL ? start : board);
  life_board_assign (&snapshot->first, first != NULL ? first : snapshot->start);
  snapshot->file_generation =
    g_key_file_get_uint64 (reading->index, group, "file-generation", damage_slot (reading));
  snapshot->modified =
    g_key_file_get_boolean (reading->index, group, "unsaved", damage_slot (reading));
  if (reading->version == 1)
    life_session_assume_facts (snapshot);
  else
    read_facts (reading, group, snapshot);
  return snapshot;
}

static void
read_choices (Reading *reading, const char *group, GHashTable *choices)
{
  g_auto (GStrv) keys = g_key_file_get_keys (reading->index, group, NULL, NULL);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    if (g_str_has_prefix (*key, CHOICE_PREFIX))
      g_hash_table_replace (choices, g_strdup (*key + strlen (CHOICE_PREFIX)),
                            read_text (reading, group, *key));
}

static void
read_tab (Reading *reading, const char *group, LifeWindowState *window)
{
  LifeSnapshot *snapshot = read_snapshot (reading, group);

  if (snapshot == NULL)
    return;

  LifeTabState *tab = life_tab_state_new (snapshot);

  read_choices (reading, group, tab->choices);
  tab->is_preview = read_flag (reading, group, "preview");
  if (read_flag (reading, group, "selected"))
    window->selected = window->tabs->len;
  g_ptr_array_add (window->tabs, tab);
}

static LifeWindowState *
read_window (Reading *reading, guint number)
{
  LifeWindowState *window = life_window_state_new ();
  g_autofree char *group = window_group (number);
  g_autofree char *lesson = lesson_group (number);
  guint n_snapshots = read_count (reading, group, "sheets");

  window->width = g_key_file_get_integer (reading->index, group, "width", NULL);
  window->height = g_key_file_get_integer (reading->index, group, "height", NULL);
  window->maximized = g_key_file_get_boolean (reading->index, group, "maximized", NULL);
  window->ghost = read_optional_board (reading, group, "ghost");
  window->custom = read_optional_board (reading, group, "custom");
  read_choices (reading, group, window->choices);
  if (g_key_file_has_group (reading->index, lesson))
    window->lesson = read_snapshot (reading, lesson);

  for (guint i = 0; i < n_snapshots; i++)
    {
      g_autofree char *inner = snapshot_group (number, i);

      read_tab (reading, inner, window);
    }
  if (reading->version < 3)
    life_session_share_out_boards (window);
  return window;
}

static gboolean
read_version (Reading *reading, const char *path)
{
  if (!g_key_file_load_from_file (reading->index, path, G_KEY_FILE_NONE, &reading->damage))
    return FALSE;

  reading->version =
    g_key_file_get_integer (reading->index, SESSION_GROUP, "version", &reading->damage);
  if (reading->damage == NULL && (reading->version < 1 || reading->version > FORMAT_VERSION))
    g_set_error (&reading->damage, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("They are stored in format %d, which this version of Life does not know"),
                 reading->version);
  return reading->damage == NULL;
}

gboolean
life_session_index_read (const char *path,
                         LifeBoardFolder *boards,
                         GPtrArray *windows,
                         GError **damage)
{
  g_autoptr (GKeyFile) index = g_key_file_new ();
  Reading reading = { boards, index };
  gboolean is_readable = read_version (&reading, path);

  if (is_readable)
    for (guint i = 0, count = read_count (&reading, SESSION_GROUP, "windows"); i < count; i++)
      g_ptr_array_add (windows, read_window (&reading, i));
  if (reading.damage != NULL)
    g_propagate_error (damage, reading.damage);
  return is_readable;
}
