#include "engine/session/life-session-upgrade.h"

#include "engine/base/life-file-name.h"
#include "engine/walkthrough/life-lesson-board.h"
#include "engine/walkthrough/trace/life-scope.h"

/* A lesson steps back by running its board again, and does not wait in the background for that. */
#define LESSON_RUN_MAX 100

void
life_session_assume_facts (LifeSnapshot *snapshot)
{
  LifePattern *pattern = snapshot->pattern;
  g_autofree char *title = life_snapshot_dup_title (snapshot);

  pattern->was_compressed = snapshot->file != NULL && life_file_name_is_compressed (title);
  pattern->has_extras = pattern->notices->len > 0 ||
                        (pattern->format != NULL && !(pattern->format->holds & LIFE_PART_NOTES));
  if (snapshot->modified && snapshot->source == NULL)
    snapshot->typed = LIFE_PART_NOTES;
}

static void
move_choices (GHashTable *from, GHashTable *to)
{
  static const char *const names[] = { "camera", "strategy", "speed", "step-size" };
  gpointer name, choice;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_hash_table_steal_extended (from, names[i], &name, &choice))
      g_hash_table_replace (to, name, choice);
}

static gboolean
fits_lesson (LifeBoard *board)
{
  return !life_scope_for_board (board).is_excerpt;
}

static gboolean
is_plain_input (const LifeSnapshot *snapshot)
{
  return !snapshot->modified && snapshot->file == NULL && snapshot->source != NULL &&
         g_str_has_prefix (snapshot->source, "input:");
}

static void
give_to_lesson (LifeWindowState *window, const LifeSnapshot *snapshot)
{
  LifeBoard *board = snapshot->pattern->board;
  guint64 run = life_board_get_generation (board) - life_board_get_generation (snapshot->start);
  gboolean is_own = snapshot->file == NULL && (snapshot->source == NULL || snapshot->modified);
  const char *source = is_plain_input (snapshot) ? snapshot->source : LIFE_COPY_ID;

  window->lesson = life_snapshot_new (snapshot->pattern, is_own ? NULL : source, NULL);
  if (run <= LESSON_RUN_MAX && fits_lesson (snapshot->start))
    life_board_assign (&window->lesson->start, snapshot->start);
}

void
life_session_share_out_boards (LifeWindowState *window)
{
  const char *view = g_hash_table_lookup (window->choices, "view");

  if (window->tabs->len == 0)
    return;

  window->selected = window->tabs->len - 1;

  LifeTabState *last = window->tabs->pdata[window->selected];

  move_choices (window->choices, last->choices);
  if (g_strcmp0 (view, "board") == 0)
    return;

  if (fits_lesson (last->snapshot->pattern->board))
    give_to_lesson (window, last->snapshot);
  else if (g_strcmp0 (view, "practice") != 0)
    g_hash_table_replace (window->choices, g_strdup ("view"), g_strdup ("board"));

  if (window->lesson != NULL && is_plain_input (last->snapshot))
    g_ptr_array_remove_index (window->tabs, window->selected);
  window->selected = MAX (window->tabs->len, 1) - 1;
}
