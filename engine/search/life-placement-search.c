#include "engine/search/life-placement-search.h"

#include "engine/analysis/life-objects.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/search/life-crew.h"
#include "engine/search/life-reactor.h"

#define PIECE_CELLS_MAX 10000
#define FIRST_REPORT (50 * G_TIME_SPAN_MILLISECOND)
#define REPORT_INTERVAL (300 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  const LifeReactor *reactor;
  GArray *placements;
  gboolean flies_in;
  LifeProgress *progress;
  guint next; /* atomic */

  GMutex mutex;          /* for the rest */
  GHashTable *reactions; /* by their keys */
  GError *error;
} PlacementWork;

/* Takes over both. Returns whether to go on. */
static gboolean
add_result (PlacementWork *self, LifeReaction *reaction, GError *error)
{
  char *key = reaction != NULL ? life_reaction_dup_key (reaction) : NULL;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (reaction == NULL)
    {
      g_propagate_error (self->error == NULL ? &self->error : NULL, error);
      return FALSE;
    }

  LifeReaction *known = g_hash_table_lookup (self->reactions, key);

  if (known == NULL)
    g_hash_table_insert (self->reactions, key, reaction);
  else
    {
      life_reaction_merge (known, reaction);
      life_reaction_free (reaction);
      g_free (key);
    }
  life_progress_set_fraction (self->progress,
                              (double) g_atomic_int_get (&self->next) / self->placements->len);
  return self->error == NULL;
}

static void
try_placements (gpointer work)
{
  PlacementWork *self = work;

  for (guint i; (i = g_atomic_int_add (&self->next, 1)) < self->placements->len;)
    {
      LifePlacement placement = g_array_index (self->placements, LifePlacement, i);

      if (self->flies_in && !life_reactor_can_fly_in (self->reactor, placement))
        continue;

      g_autoptr (LifeProgress) part = life_progress_new_part (self->progress);
      GError *error = NULL;
      LifeReaction *reaction = life_reactor_try (self->reactor, placement, part, &error);

      if (!add_result (self, reaction, error))
        return;
    }
}

static GPtrArray *
list_reactions (PlacementWork *self)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) life_reaction_free);
  GHashTableIter iter;

  g_mutex_lock (&self->mutex);
  g_hash_table_iter_init (&iter, self->reactions);
  for (gpointer reaction; g_hash_table_iter_next (&iter, NULL, &reaction);)
    g_ptr_array_add (list, life_reaction_copy (reaction));
  g_mutex_unlock (&self->mutex);
  g_ptr_array_sort (list, life_reaction_compare);
  return list;
}

static GPtrArray *
try_all (const LifePlacementSearch *search, PlacementWork *work, GError **error)
{
  g_autoptr (LifeCrew) crew = life_crew_start (search->threads, try_placements, work, error);

  if (crew == NULL)
    return NULL;
  for (GTimeSpan wait = FIRST_REPORT; !life_crew_wait (crew, wait); wait = REPORT_INTERVAL)
    if (search->report != NULL)
      search->report (list_reactions (work), search->data);

  if (work->error == NULL)
    return list_reactions (work);
  g_propagate_error (error, work->error);
  return NULL;
}

static gboolean
check_input (LifeBoard *board, LifeBoard *piece, GError **error)
{
  g_autoptr (LifeBoard) unmarked = life_board_without_passive_marks (board);
  LifeCount n_cells = life_board_get_population (piece);

  if (!life_features_check (LIFE_OBJECTS_FEATURES, _ ("The search for placements"), unmarked,
                            error) ||
      !life_objects_check_size (unmarked, error))
    return FALSE;

  if (n_cells == 0 || n_cells > PIECE_CELLS_MAX)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                         n_cells == 0 ? _ ("The piece has no live cells")
                                      : _ ("A piece to place can have at most 10,000 cells"));
  return n_cells > 0 && n_cells <= PIECE_CELLS_MAX;
}

GPtrArray *
life_placement_search_run (const LifePlacementSearch *self, LifeProgress *progress, GError **error)
{
  if (!check_input (self->board, self->piece, error))
    return NULL;

  g_autoptr (LifeBoard) board = life_board_without_passive_marks (self->board);
  g_autoptr (LifeBoard) freed = life_board_with_edges (self->piece, life_edges_unbounded ());
  g_autoptr (LifeBoard) piece = life_board_with_rule (freed, life_board_get_rule (board));
  g_autoptr (LifeProgress) part = life_progress_new_part (progress);
  g_autoptr (GArray) placements = life_placements_list (board, piece, self->within, part, error);
  g_autoptr (LifeReactor) reactor =
    placements != NULL ? life_reactor_new (board, piece, self->generations, part, error) : NULL;

  if (reactor == NULL)
    return NULL;

  g_autoptr (GHashTable) reactions =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) life_reaction_free);
  PlacementWork work = { reactor, placements, self->flies_in, progress, .reactions = reactions };

  g_mutex_init (&work.mutex);

  GPtrArray *list = try_all (self, &work, error);

  g_mutex_clear (&work.mutex);
  return list;
}
