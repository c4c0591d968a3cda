#include "engine/editor/life-placer.h"

#include "engine/base/life-i18n.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"

#define POLL_MS 60

typedef struct
{
  LifePlacementSearch search;
  GPtrArray *latest; /* atomic; NULL once it has been fetched */
} PlacerJob;

struct _LifePlacer
{
  GObject parent_instance;

  LifeEditor *editor;
  LifePiece piece;
  LifeBoard *under;
  GArray *editions; /* of the boards that are these two, wherever the piece lies */
  GHashTable *laid; /* for those that were made here, the placement's number plus 1 */
  gboolean applies;
  GPtrArray *reactions;

  LifeProgress *progress;
  PlacerJob *job;
  guint poll;
};

G_DEFINE_FINAL_TYPE (LifePlacer, life_placer, G_TYPE_OBJECT)

static void
post (GPtrArray *reactions, gpointer job)
{
  g_autoptr (GPtrArray) unread =
    g_atomic_pointer_exchange (&((PlacerJob *) job)->latest, reactions);
}

static gboolean
run_job (gpointer job, LifeProgress *progress, GError **error)
{
  GPtrArray *reactions = life_placement_search_run (&((PlacerJob *) job)->search, progress, error);

  if (reactions != NULL)
    post (reactions, job);
  return reactions != NULL;
}

static void
job_free (gpointer data)
{
  g_autofree PlacerJob *job = data;

  life_board_unref (job->search.board);
  life_board_unref (job->search.piece);
  g_clear_pointer (&job->latest, g_ptr_array_unref);
}

static void
fetch (LifePlacer *self)
{
  GPtrArray *latest = g_atomic_pointer_exchange (&self->job->latest, NULL);

  if (latest == NULL)
    return;

  g_ptr_array_unref (self->reactions);
  self->reactions = latest;
}

static gboolean
on_poll (gpointer self)
{
  fetch (self);
  g_signal_emit_by_name (self, "changed");
  return G_SOURCE_CONTINUE;
}

static void
drop_job (LifePlacer *self)
{
  life_progress_abandon (&self->progress);
  g_clear_handle_id (&self->poll, g_source_remove);
  self->job = NULL;
}

static void
forget (LifePlacer *self)
{
  drop_job (self);
  life_piece_clear (&self->piece);
  life_board_assign (&self->under, NULL);
  g_clear_pointer (&self->reactions, g_ptr_array_unref);
  g_array_set_size (self->editions, 0);
  g_hash_table_remove_all (self->laid);
  self->applies = FALSE;
}

static void
fail (LifePlacer *self, const GError *error)
{
  forget (self);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "failed", error);
}

static void
on_done (gpointer self, gpointer job, const GError *error)
{
  if (error != NULL)
    fail (self, error);
  else
    life_placer_stop (self);
}

static guint64
get_edition (LifePlacer *self)
{
  return life_simulation_get_present_edition (life_editor_get_simulation (self->editor));
}

static gboolean
knows_edition (LifePlacer *self)
{
  for (guint i = 0; i < self->editions->len; i++)
    if (g_array_index (self->editions, guint64, i) == get_edition (self))
      return TRUE;
  return FALSE;
}

static void
on_editor_changed (LifePlacer *self)
{
  const LifeFloating *floating = life_editor_get_floating (self->editor);
  gboolean applied = self->applies;

  if (self->under == NULL)
    return;
  if (floating != NULL && floating->under == self->under && !knows_edition (self))
    g_array_append_vals (self->editions, &(guint64){ get_edition (self) }, 1);

  self->applies =
    knows_edition (self) && life_board_get_generation (life_editor_get_board (self->editor)) >=
                              life_board_get_generation (self->under);
  if (self->applies != applied)
    g_signal_emit_by_name (self, "changed");
}

static void
life_placer_finalize (GObject *object)
{
  LifePlacer *self = LIFE_PLACER (object);

  forget (self);
  g_array_unref (self->editions);
  g_hash_table_unref (self->laid);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (life_placer_parent_class)->finalize (object);
}

static void
life_placer_class_init (LifePlacerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_placer_finalize;

  g_signal_new ("changed", LIFE_TYPE_PLACER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("failed", LIFE_TYPE_PLACER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_ERROR);
}

static void
life_placer_init (LifePlacer *self)
{
  self->editions = g_array_new (FALSE, FALSE, sizeof (guint64));
  self->laid = g_hash_table_new (NULL, NULL);
}

LifePlacer *
life_placer_new (LifeEditor *editor)
{
  LifePlacer *self = g_object_new (LIFE_TYPE_PLACER, NULL);

  self->editor = g_object_ref (editor);
  life_signal_follow (editor, "changed", on_editor_changed, self);
  return self;
}

LifeEditor *
life_placer_get_editor (LifePlacer *self)
{
  return self->editor;
}

static LifeBoard *
dup_live_cells (const LifePiece *piece)
{
  g_autoptr (LifeBoard) cells = life_board_without_marks (piece->cells);

  return life_board_translate (cells, piece->area.x, piece->area.y);
}

static void
start_now (gpointer placer, gpointer within)
{
  LifePlacer *self = placer;

  forget (self);
  if (!life_editor_dup_piece (self->editor, &self->piece, &self->under))
    {
      g_autoptr (GError) error = g_error_new_literal (LIFE_ERROR, LIFE_ERROR_LIMIT,
                                                      _ ("Select or paste the piece to place."));

      fail (self, error);
      return;
    }

  self->job = g_new (PlacerJob, 1);
  *self->job = (PlacerJob){ { life_board_ref (self->under), dup_live_cells (&self->piece),
                              GPOINTER_TO_UINT (within), LIFE_PLACEMENT_GENERATIONS,
                              .flies_in = TRUE, .report = post, self->job } };
  self->reactions = g_ptr_array_new ();
  self->progress = life_job_start (self, run_job, on_done, self->job, job_free);
  self->poll = g_timeout_add (POLL_MS, on_poll, self);
  g_array_append_vals (self->editions, &(guint64){ get_edition (self) }, 1);
  on_editor_changed (self);
}

void
life_placer_start (LifePlacer *self, guint within)
{
  LifeSimulation *simulation = life_editor_get_simulation (self->editor);

  life_player_set_playing (LIFE_PLAYER (simulation), FALSE);
  life_queue_add (life_simulation_get_queue (simulation), self, start_now,
                  GUINT_TO_POINTER (within), NULL);
}

void
life_placer_stop (LifePlacer *self)
{
  if (self->job != NULL)
    fetch (self);
  drop_job (self);
  g_signal_emit_by_name (self, "changed");
}

LifeProgress *
life_placer_get_progress (LifePlacer *self)
{
  return self->progress;
}

GPtrArray *
life_placer_get_reactions (LifePlacer *self)
{
  return self->applies ? self->reactions : NULL;
}

static void
change (LifePlacer *self, LifePiece *piece, LifePieceChange how)
{
  life_piece_change (piece, &how, life_board_get_rule (self->under), LIFE_RECT_EVERYWHERE, NULL,
                     NULL);
}

static void
note_laid (gpointer self, gpointer number)
{
  g_hash_table_insert (LIFE_PLACER (self)->laid, GSIZE_TO_POINTER (get_edition (self)), number);
  g_signal_emit_by_name (self, "changed");
}

gboolean
life_placer_has_laid (LifePlacer *self, const LifePlacement *placement)
{
  return g_hash_table_lookup (self->laid, GSIZE_TO_POINTER (get_edition (self))) ==
         GUINT_TO_POINTER (placement->number + 1);
}

void
life_placer_lay (LifePlacer *self, const LifePlacement *placement)
{
  g_return_if_fail (self->applies);

  g_auto (LifePiece) piece = life_piece_copy (&self->piece);

  change (self, &piece, (LifePieceChange){ LIFE_PIECE_MOVE, .generations = placement->phase });
  change (self, &piece,
          (LifePieceChange){ LIFE_PIECE_TRANSFORM, .transform = placement->transform });

  g_autoptr (LifeBoard) cells = dup_live_cells (&piece);
  LifeRect box = life_board_get_box (cells);
  LifePoint way = { placement->corner.x - box.x, placement->corner.y - box.y };

  change (self, &piece, (LifePieceChange){ LIFE_PIECE_MOVE, way });
  life_editor_lay_piece (self->editor, &piece, self->under);
  life_queue_add (life_simulation_get_queue (life_editor_get_simulation (self->editor)), self,
                  note_laid, GUINT_TO_POINTER (placement->number + 1), NULL);
}
