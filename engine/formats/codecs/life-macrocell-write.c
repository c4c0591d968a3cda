#include "engine/board/life-grid-text.h"
#include "engine/formats/codecs/life-macrocell.h"
#include "engine/formats/life-codecs.h"

#define LINES_PER_BLOCK 4096

/* What a line says: a level with four numbers, or a leaf's bits in the first two. */
typedef struct
{
  guint32 level;
  guint32 parts[4];
} Line;

typedef struct
{
  LifeWriter *writer;
  GHashTable *lines;  /* from Line to its number, so that equal nodes are written once */
  GHashTable *shared; /* from LifeNode to its number, so that they are visited once */
  GPtrArray *blocks;  /* of Lines */
} MacrocellEncoder;

static guint
hash_line (gconstpointer key)
{
  const Line *line = key;
  guint64 hash = line->level;

  for (guint i = 0; i < 4; i++)
    hash = (hash ^ hash >> 32 ^ line->parts[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash >> 32;
}

static gboolean
is_same_line (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Line)) == 0;
}

static char *
spell_leaf (char *to, const Line *line)
{
  for (guint64 bits = line->parts[0] | (guint64) line->parts[1] << 32; bits != 0;
       bits >>= LIFE_MACROCELL_LEAF_SIZE)
    {
      guint8 row = bits;

      for (int x = 0; x < LIFE_MACROCELL_LEAF_SIZE; x++)
        to[x] = ".*"[row >> x & 1];
      to += row != 0 ? g_bit_storage (row) : 0;
      *to++ = '$';
    }
  return to;
}

static char *
spell_node (char *to, const Line *line)
{
  to = life_spell_number (to, line->level);
  for (guint i = 0; i < 4; i++)
    {
      *to++ = ' ';
      to = life_spell_number (to, line->parts[i]);
    }
  return to;
}

static guint32
remember (MacrocellEncoder *self, const Line *line)
{
  guint index = g_hash_table_size (self->lines);

  if (index % LINES_PER_BLOCK == 0)
    g_ptr_array_add (self->blocks, g_new (Line, LINES_PER_BLOCK));

  Line *kept = (Line *) self->blocks->pdata[index / LINES_PER_BLOCK] + index % LINES_PER_BLOCK;

  *kept = *line;
  g_hash_table_insert (self->lines, kept, GUINT_TO_POINTER (index + 1));
  return index + 1;
}

/* Gives the line's number, after writing it if it is new. */
static guint32
put_line (MacrocellEncoder *self, const Line *line)
{
  if ((line->parts[0] | line->parts[1] | line->parts[2] | line->parts[3]) == 0)
    return 0;

  guint32 number = GPOINTER_TO_UINT (g_hash_table_lookup (self->lines, line));

  if (number != 0)
    return number;

  life_writer_reserve (self->writer);
  self->writer->at =
    (line->level == LIFE_MACROCELL_LEAF_LEVEL ? spell_leaf : spell_node) (self->writer->at, line);
  *self->writer->at++ = '\n';
  return remember (self, line);
}

/* For a square within a leaf of the board. */
static guint32
put_square (MacrocellEncoder *self, const guint32 *rows, LifePoint corner, guint level)
{
  Line line = { level };

  if (level > LIFE_MACROCELL_LEAF_LEVEL)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      line.parts[quadrant] =
        put_square (self, rows, life_quadrant_corner (corner, level, quadrant), level - 1);
  else
    for (guint y = 0; y < LIFE_MACROCELL_LEAF_SIZE; y++)
      line.parts[y / 4] |= (rows[corner.y + y] >> corner.x & 0xff)
                           << y % 4 * LIFE_MACROCELL_LEAF_SIZE;
  return put_line (self, &line);
}

/* done and share are parts of the whole population, for the progress. */
static guint32
put_node (MacrocellEncoder *self, LifeNode *node, double done, double cell_share)
{
  gboolean shared = life_node_is_shared (node);
  guint32 number = shared ? GPOINTER_TO_UINT (g_hash_table_lookup (self->shared, node)) : 0;

  if (node == NULL || number != 0 || !life_writer_advance (self->writer, done))
    return number;

  if (node->level == LIFE_LEAF_LEVEL)
    number = put_square (self, node->rows, (LifePoint){ 0 }, LIFE_LEAF_LEVEL);
  else
    {
      Line line = { node->level };

      for (guint quadrant = 0; quadrant < 4; quadrant++)
        {
          line.parts[quadrant] = put_node (self, node->children[quadrant], done, cell_share);
          done += cell_share * (double) life_node_get_population (node->children[quadrant]);
        }
      number = put_line (self, &line);
    }
  if (shared)
    g_hash_table_insert (self->shared, node, GUINT_TO_POINTER (number));
  return number;
}

/* The smallest root that holds all cells when it lies where the format puts it. */
static LifeNode *
extract_root (LifeBoard *board)
{
  LifePoint offset = life_writer_get_grid_offset (board);

  for (guint level = LIFE_TREE_LEVEL_MIN;; level++)
    {
      LifePoint corner = life_macrocell_get_corner (level);
      LifeRect square = { corner.x - offset.x, corner.y - offset.y, life_level_side (level),
                          life_level_side (level) };

      if (life_rect_contains (square, life_board_get_box (board)))
        return life_tree_extract (life_board_get_tree (board), (LifePoint){ square.x, square.y },
                                  level);
    }
}

void
life_macrocell_write (LifeWriter *writer, const LifePattern *pattern)
{
  LifeBoard *board = pattern->board;
  g_autofree char *rule =
    life_rule_to_string_with_grid (life_board_get_rule (board), life_board_get_edges (board));
  g_autofree char *notes = life_notes_format_tagged (pattern);
  g_autoptr (LifeNode) root = extract_root (board);
  g_autoptr (GHashTable) lines = g_hash_table_new (hash_line, is_same_line);
  g_autoptr (GHashTable) shared = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (g_free);

  life_writer_printf (writer, "[M2] (Life " LIFE_VERSION ")\n#R %s\n", rule);
  if (life_board_get_generation (board) != 0)
    life_writer_printf (writer, "#G %" G_GUINT64_FORMAT "\n", life_board_get_generation (board));
  life_writer_put (writer, notes);
  if (root != NULL)
    put_node (&(MacrocellEncoder){ writer, lines, shared, blocks }, root, 0,
              1 / (double) root->population);
}
