#include "engine/bookmarks/life-bookmark.h"

#define COMPARED_LEAVES_MAX 4096

struct _LifeBookmark
{
  GObject parent_instance;

  char *id;
  GFile *file;
  LifePattern *pattern;
};

G_DEFINE_FINAL_TYPE (LifeBookmark, life_bookmark, G_TYPE_OBJECT)

static void
life_bookmark_finalize (GObject *object)
{
  LifeBookmark *self = LIFE_BOOKMARK (object);

  g_free (self->id);
  g_object_unref (self->file);
  life_pattern_free (self->pattern);

  G_OBJECT_CLASS (life_bookmark_parent_class)->finalize (object);
}

static void
life_bookmark_class_init (LifeBookmarkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_bookmark_finalize;
}

static void
life_bookmark_init (LifeBookmark *self)
{
}

LifeBookmark *
life_bookmark_new (GFile *file, const LifePattern *pattern)
{
  LifeBookmark *self = g_object_new (LIFE_TYPE_BOOKMARK, NULL);
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *escaped = g_uri_escape_string (basename, NULL, FALSE);

  self->id = g_strconcat ("bookmark:", escaped, NULL);
  self->file = g_object_ref (file);
  self->pattern = life_pattern_copy (pattern);
  if (self->pattern->name == NULL)
    self->pattern->name = g_filename_display_name (basename);
  return self;
}

const char *
life_bookmark_get_id (LifeBookmark *self)
{
  return self->id;
}

GFile *
life_bookmark_get_file (LifeBookmark *self)
{
  return self->file;
}

const LifePattern *
life_bookmark_get_pattern (LifeBookmark *self)
{
  return self->pattern;
}

/* A finite board comes back from its file centered, so where its edges lie does not count. */
static LifeBoard *
move_onto (LifeBoard *board, LifeBoard *other)
{
  LifeEdges edges = life_board_get_edges (board);
  LifePoint from = life_edges_get_zero (edges);
  LifePoint to = life_edges_get_zero (life_board_get_edges (other));
  LifeRect bounds = life_rect_move (life_edges_get_bounds (edges), to.x - from.x, to.y - from.y);
  LifeTree tree = *life_board_get_tree (board);

  tree.corner.x += to.x - from.x;
  tree.corner.y += to.y - from.y;
  return life_board_new_full (&tree, life_board_get_rule (board),
                              life_edges_with_bounds (edges, bounds),
                              life_board_get_generation (board));
}

gboolean
life_bookmark_has_board (LifeBookmark *self, LifeBoard *board)
{
  LifeBoard *kept = self->pattern->board;

  if (board == kept)
    return TRUE;
  if (life_board_get_generation (board) != life_board_get_generation (kept) ||
      life_board_count_cells (board) != life_board_count_cells (kept) ||
      life_edges_get_kind (life_board_get_edges (board)) !=
        life_edges_get_kind (life_board_get_edges (kept)) ||
      !life_board_expands_within (kept, COMPARED_LEAVES_MAX))
    return FALSE;

  g_autoptr (LifeBoard) moved = move_onto (kept, board);

  return life_board_equal (board, moved);
}
