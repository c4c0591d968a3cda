#include "engine/board/life-board-builder.h"

#include "engine/base/life-error.h"

#include <string.h>

#define FIRST_CAPACITY 16

typedef enum
{
  FAILURE_NONE,
  FAILURE_TOO_FAR,
  FAILURE_TOO_LARGE,
} Failure;

/* A leaf in the making. Its rows are as large as a node, so that the memory of each is used
 * again for a node and a board is never held twice over. */
typedef struct
{
  LifePoint corner;
  guint32 *rows;
} LeafDraft;

struct _LifeBoardBuilder
{
  LifeTree base;
  LeafDraft *drafts; /* an open-addressed table, at most three quarters full */
  gsize capacity;
  gsize n_drafts;
  LeafDraft recent;
  LifeRect box;
  gsize bytes;
  Failure failure;
};

LifeBoardBuilder *
life_board_builder_new (LifeBoard *base)
{
  LifeBoardBuilder *self = g_new0 (LifeBoardBuilder, 1);

  self->base = base != NULL ? life_tree_copy (life_board_get_tree (base)) : life_tree_empty ();
  self->capacity = FIRST_CAPACITY;
  self->drafts = g_new0 (LeafDraft, self->capacity);
  return self;
}

void
life_board_builder_free (LifeBoardBuilder *self)
{
  for (gsize i = 0; i < self->capacity; i++)
    g_free (self->drafts[i].rows);
  g_free (self->drafts);
  life_tree_clear (&self->base);
  g_free (self);
}

static gboolean
fail (LifeBoardBuilder *self, Failure failure)
{
  if (self->failure == FAILURE_NONE)
    self->failure = failure;
  return FALSE;
}

static gboolean
spend (LifeBoardBuilder *self, gsize bytes)
{
  self->bytes += bytes;
  return self->bytes <= LIFE_BOARD_BYTES_MAX || fail (self, FAILURE_TOO_LARGE);
}

static gboolean
is_at (const LeafDraft *draft, LifePoint corner)
{
  return draft->corner.x == corner.x && draft->corner.y == corner.y;
}

static LeafDraft *
find_slot (LeafDraft *drafts, gsize capacity, LifePoint corner)
{
  const guint64 golden = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  guint64 hash = (guint64) corner.y * golden;

  hash = (hash ^ hash >> 32 ^ (guint64) corner.x) * golden;
  hash = (hash ^ hash >> 32) * golden;

  gsize i = hash >> 32 & (capacity - 1);

  while (drafts[i].rows != NULL && !is_at (&drafts[i], corner))
    i = (i + 1) & (capacity - 1);
  return &drafts[i];
}

static gboolean
make_room (LifeBoardBuilder *self)
{
  if (self->n_drafts < self->capacity / 4 * 3)
    return TRUE;

  gsize capacity = self->capacity * 2;
  LeafDraft *drafts = g_try_new0 (LeafDraft, capacity);

  if (drafts == NULL)
    return fail (self, FAILURE_TOO_LARGE);

  for (gsize i = 0; i < self->capacity; i++)
    if (self->drafts[i].rows != NULL)
      *find_slot (drafts, capacity, self->drafts[i].corner) = self->drafts[i];
  g_free (self->drafts);
  self->drafts = drafts;
  self->capacity = capacity;
  return TRUE;
}

static guint32 *
add_draft (LifeBoardBuilder *self, LifePoint corner)
{
  if (!spend (self, life_node_sizeof (LIFE_LEAF_LEVEL)) || !make_room (self))
    return NULL;

  guint32 *rows = g_try_malloc0 (sizeof (LifeNode));

  if (rows == NULL)
    {
      fail (self, FAILURE_TOO_LARGE);
      return NULL;
    }

  *find_slot (self->drafts, self->capacity, corner) = (LeafDraft){ corner, rows };
  self->n_drafts++;
  self->box =
    life_rect_union (self->box, (LifeRect){ corner.x, corner.y, LIFE_LEAF_SIZE, LIFE_LEAF_SIZE });
  return rows;
}

static guint32 *
get_rows (LifeBoardBuilder *self, LifePoint corner)
{
  if (self->recent.rows == NULL || !is_at (&self->recent, corner))
    {
      guint32 *rows = find_slot (self->drafts, self->capacity, corner)->rows;

      self->recent = (LeafDraft){ corner, rows != NULL ? rows : add_draft (self, corner) };
    }
  return self->recent.rows;
}

static gboolean
admit (LifeBoardBuilder *self, gint64 x, gint64 y, gint64 length)
{
  if (!life_rect_has_cell (LIFE_RECT_EVERYWHERE, x, y) || length - 1 > LIFE_COORDINATE_MAX - x)
    return fail (self, FAILURE_TOO_FAR);
  return self->failure == FAILURE_NONE;
}

static LifePoint
offset_in_leaf (LifeBoardBuilder *self, gint64 x, gint64 y)
{
  return (LifePoint){ (x - self->base.corner.x) & (LIFE_LEAF_SIZE - 1),
                      (y - self->base.corner.y) & (LIFE_LEAF_SIZE - 1) };
}

gboolean
life_board_builder_add_bits (LifeBoardBuilder *self, gint64 x, gint64 y, guint64 bits)
{
  if (bits == 0)
    return self->failure == FAILURE_NONE;
  if (x > LIFE_COORDINATE_MAX)
    return fail (self, FAILURE_TOO_FAR);

  x += __builtin_ctzll (bits);
  bits >>= __builtin_ctzll (bits);
  if (!admit (self, x, y, 64 - __builtin_clzll (bits)))
    return FALSE;

  LifePoint offset = offset_in_leaf (self, x, y);
  LifePoint corner = { x - offset.x, y - offset.y };

  for (LifeCount rest = (LifeCount) bits << offset.x; rest != 0; rest >>= LIFE_LEAF_SIZE)
    {
      if ((guint32) rest != 0)
        {
          guint32 *rows = get_rows (self, corner);

          if (rows == NULL)
            return FALSE;
          rows[offset.y] |= (guint32) rest;
        }
      corner.x += LIFE_LEAF_SIZE;
    }
  return TRUE;
}

gboolean
life_board_builder_add_run (LifeBoardBuilder *self, gint64 x, gint64 y, gint64 length)
{
  if (!admit (self, x, y, length))
    return FALSE;
  if (length / LIFE_LEAF_SIZE > (gint64) (LIFE_BOARD_BYTES_MAX / sizeof (LifeNode)))
    return fail (self, FAILURE_TOO_LARGE);

  for (; length > 0; x += 64, length -= 64)
    if (!life_board_builder_add_bits (self, x, y, G_MAXUINT64 >> (64 - MIN (length, 64))))
      return FALSE;
  return TRUE;
}

gboolean
life_board_builder_add_leaf (LifeBoardBuilder *self,
                             LifePoint corner,
                             const guint32 rows[LIFE_LEAF_SIZE])
{
  static const guint32 no_rows[LIFE_LEAF_SIZE];
  LifeRect square = { corner.x, corner.y, LIFE_LEAF_SIZE, LIFE_LEAF_SIZE };
  LifePoint offset = offset_in_leaf (self, corner.x, corner.y);

  if (self->failure != FAILURE_NONE || memcmp (rows, no_rows, sizeof no_rows) == 0)
    return self->failure == FAILURE_NONE;

  if (offset.x != 0 || offset.y != 0 || !life_rect_contains (LIFE_RECT_EVERYWHERE, square))
    {
      for (int y = 0; y < LIFE_LEAF_SIZE; y++)
        life_board_builder_add_bits (self, corner.x, corner.y + y, rows[y]);
      return self->failure == FAILURE_NONE;
    }

  guint32 *draft = get_rows (self, corner);

  for (int y = 0; draft != NULL && y < LIFE_LEAF_SIZE; y++)
    draft[y] |= rows[y];
  return draft != NULL;
}

gboolean
life_board_builder_add_bytes (LifeBoardBuilder *self,
                              LifeRect area,
                              const guint8 *cells,
                              gsize stride)
{
  for (gint64 y = 0; y < area.height; y++, cells += stride)
    for (gint64 x = 0; x < area.width; x += 64)
      {
        guint64 bits = 0;

        for (gint64 i = 0; i < MIN (area.width - x, 64); i++)
          bits |= (guint64) (cells[x + i] != 0) << i;
        if (!life_board_builder_add_bits (self, area.x + x, area.y + y, bits))
          return FALSE;
      }
  return TRUE;
}

/* Moves the drafts that lie before limit to the front, and counts them. */
static gsize
partition (LeafDraft *drafts, gsize n_drafts, gboolean by_row, gint64 limit)
{
  gsize n_before = 0;

  for (gsize i = 0; i < n_drafts; i++)
    if ((by_row ? drafts[i].corner.y : drafts[i].corner.x) < limit)
      {
        LeafDraft moved = drafts[i];

        drafts[i] = drafts[n_before];
        drafts[n_before++] = moved;
      }
  return n_before;
}

static LifeNode *
build_leaf (LeafDraft *draft, LifeNode *old)
{
  g_autofree guint32 *rows = g_steal_pointer (&draft->rows);

  return life_node_new_leaf_like (rows, old);
}

/* Makes the node for old's square from the drafts that lie in it. */
static LifeNode *
build (LifeBoardBuilder *self, LeafDraft *drafts, gsize n_drafts, LifeTree old)
{
  if (n_drafts == 0)
    return NULL;
  if (old.level == LIFE_LEAF_LEVEL)
    return build_leaf (drafts, old.root);
  if (!spend (self, life_node_sizeof (old.level)))
    return NULL;

  LifePoint middle = life_quadrant_corner (old.corner, old.level, LIFE_SE);
  gsize north = partition (drafts, n_drafts, TRUE, middle.y);
  gsize starts[] = { 0, partition (drafts, north, FALSE, middle.x), north,
                     north + partition (drafts + north, n_drafts - north, FALSE, middle.x),
                     n_drafts };
  LifeNode *children[4];

  for (guint i = 0; i < 4; i++)
    children[i] = build (self, drafts + starts[i], starts[i + 1] - starts[i],
                         (LifeTree){ life_node_get_child (old.root, i), old.level - 1,
                                     life_quadrant_corner (old.corner, old.level, i) });
  return life_node_new_branch_like (old.level, children, old.root);
}

/* The largest square around the origin whose leaves lie on the builder's grid. */
static LifeTree
whole_plane (LifeBoardBuilder *self)
{
  gint64 start = -life_level_side (LIFE_LEVEL_MAX - 1);
  LifePoint offset = offset_in_leaf (self, 0, 0);

  return (LifeTree){ NULL, LIFE_LEVEL_MAX, { start - offset.x, start - offset.y } };
}

static LifeTree
build_tree (LifeBoardBuilder *self)
{
  g_auto (LifeTree) old = life_tree_copy (&self->base);
  gsize n_packed = 0;

  for (gsize i = 0; i < self->capacity; i++)
    if (self->drafts[i].rows != NULL)
      {
        LeafDraft draft = { self->drafts[i].corner, g_steal_pointer (&self->drafts[i].rows) };

        self->drafts[n_packed++] = draft;
      }

  life_tree_cover (&old, life_rect_intersect (self->box, LIFE_RECT_EVERYWHERE));
  if (old.level == LIFE_LEVEL_MAX)
    {
      /* Covering this much may have moved the grid. */
      life_tree_clear (&old);
      old = whole_plane (self);
    }
  return (LifeTree){ build (self, self->drafts, n_packed, old), old.level, old.corner };
}

LifeBoard *
life_board_builder_finish (
  LifeBoardBuilder *self, LifeRule rule, LifeEdges edges, guint64 generation, GError **error)
{
  g_auto (LifeTree) tree = self->failure == FAILURE_NONE ? build_tree (self) : life_tree_empty ();

  if (self->failure != FAILURE_NONE)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           life_limit_describe (self->failure == FAILURE_TOO_FAR
                                                  ? LIFE_LIMIT_DISTANCE
                                                  : LIFE_LIMIT_MEMORY));
      return NULL;
    }

  return life_board_new_full (&tree, rule, edges, generation);
}
