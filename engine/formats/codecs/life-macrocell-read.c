#include "engine/base/life-i18n.h"
#include "engine/formats/codecs/life-macrocell.h"
#include "engine/formats/life-codecs.h"

#define FIRST_CAPACITY 64
#define FILE_LEVEL_MAX 100000

/* One line of the file. */
typedef struct
{
  guint level;
  gboolean has_states; /* it is smaller than a board's leaf, and has cells past state 1 */
  union
  {
    guint64 bits;        /* up to the file's own leaves, without states */
    LifeNode *node;      /* for the levels that a board has */
    guint32 children[4]; /* for all others: at level 1 states, and else numbers of entries */
  };
} Entry;

typedef struct
{
  LifeReader *reader;
  Entry *entries; /* by number; 0 is empty space of any level */
  gsize n_entries;
  gsize capacity;
  gsize node_bytes;
} Table;

static gboolean
has_node (guint level)
{
  return level >= LIFE_LEAF_LEVEL && level <= LIFE_LEVEL_MAX;
}

static void
table_clear (Table *self)
{
  for (gsize i = 0; i < self->n_entries; i++)
    if (has_node (self->entries[i].level))
      life_node_unref (self->entries[i].node);
  g_free (self->entries);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

static gboolean
make_room (Table *self)
{
  gsize capacity =
    self->n_entries < self->capacity ? self->capacity : self->capacity + self->capacity / 2;
  Entry *entries = NULL;

  if (self->node_bytes + capacity * sizeof (Entry) <= LIFE_BOARD_BYTES_MAX)
    entries =
      capacity > self->capacity ? g_try_renew (Entry, self->entries, capacity) : self->entries;
  if (entries == NULL)
    return life_reader_fail (self->reader, NULL, LIFE_ERROR_LIMIT, "%s",
                             life_limit_describe (LIFE_LIMIT_MEMORY));
  self->entries = entries;
  self->capacity = capacity;
  return TRUE;
}

/* For an entry that is no larger than a board's leaf, and has no node. */
static void
paint (const Table *self, const Entry *entry, LifePoint corner, LifePlane *planes)
{
  if (entry->level <= LIFE_MACROCELL_LEAF_LEVEL && !entry->has_states)
    {
      for (guint64 bits = entry->bits; bits != 0; bits >>= LIFE_MACROCELL_LEAF_SIZE)
        planes[0][corner.y++] |= (guint32) (guint8) bits << corner.x;
      return;
    }

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      LifePoint inner = life_quadrant_corner (corner, entry->level, quadrant);

      if (entry->level == 1)
        life_planes_add_state (planes, inner.y, 1U << inner.x, entry->children[quadrant]);
      else
        paint (self, &self->entries[entry->children[quadrant]], inner, planes);
    }
}

static LifeNode *
make_leaf (const Table *self, const Entry *entry)
{
  LifePlane planes[LIFE_PLANES_MAX];
  guint n_planes = entry->has_states ? LIFE_PLANES_MAX : 1;

  memset (planes, 0, n_planes * sizeof *planes);
  paint (self, entry, (LifePoint){ 0 }, planes);
  return life_node_new_leaf (planes, n_planes);
}

static LifeNode *
make_node (Table *self, const Entry *entry)
{
  LifeNode *nodes[4];

  if (entry->level == LIFE_LEAF_LEVEL)
    return make_leaf (self, entry);

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    nodes[quadrant] = life_node_ref (self->entries[entry->children[quadrant]].node);
  return life_node_new_branch (entry->level, nodes);
}

static guint64
make_bits (const Table *self, guint level, const guint32 children[4])
{
  guint64 bits = 0;

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      LifePoint corner = life_quadrant_corner ((LifePoint){ 0 }, level, quadrant);
      guint64 part = level == 1 ? children[quadrant] : self->entries[children[quadrant]].bits;

      bits |= part << (corner.y * LIFE_MACROCELL_LEAF_SIZE + corner.x);
    }
  return bits;
}

static Entry
make_entry (Table *self, guint level, const guint32 children[4])
{
  Entry entry = { .level = level };

  memcpy (entry.children, children, sizeof entry.children);
  for (guint i = 0; i < 4 && level <= LIFE_LEAF_LEVEL; i++)
    entry.has_states |=
      level == 1 ? children[i] > LIFE_STATE_ALIVE : self->entries[children[i]].has_states;

  if (level <= LIFE_MACROCELL_LEAF_LEVEL && !entry.has_states)
    entry.bits = make_bits (self, level, children);
  else if (has_node (level))
    {
      entry.node = make_node (self, &entry);
      self->node_bytes += life_node_sizeof (level, life_node_get_n_planes (entry.node));
    }
  return entry;
}

static gboolean
read_leaf (Table *self, LifeSpan line)
{
  guint64 bits = 0;
  guint x = 0, y = 0;

  for (const char *at = line.start; at < line.end; at++)
    if (*at == '$')
      {
        x = 0;
        y++;
      }
    else if (((*at == '.') | (*at == '*')) && (x | y) < LIFE_MACROCELL_LEAF_SIZE)
      bits |= (guint64) (*at == '*') << (y * LIFE_MACROCELL_LEAF_SIZE + x++);
    else
      return life_reader_fail_unexpected (
        self->reader, at,
        _ ("A macrocell leaf has up to 8 rows of 8 cells, . or *, with $ after each row"));

  self->entries[self->n_entries++] = (Entry){ .level = LIFE_MACROCELL_LEAF_LEVEL, .bits = bits };
  return TRUE;
}

static gboolean
fail_node (Table *self, const char *at)
{
  return life_reader_fail_unexpected (
    self->reader, at, _ ("A macrocell node is a level and four numbers of earlier nodes"));
}

static gboolean
take_child (Table *self, LifeSpan *line, guint level, guint32 *child)
{
  const char *at = (*line = life_span_skip_blanks (*line)).start;
  gint64 number;

  if (!life_span_take_number (line, &number))
    return fail_node (self, at);
  if (level == 1)
    number = life_reader_judge_state (self->reader, at, number);
  else if ((guint64) number >= self->n_entries)
    return life_reader_fail (self->reader, at, LIFE_ERROR_MALFORMED,
                             _ ("Node %lld is used before it is defined"), (long long) number);
  else if (number != 0 && self->entries[number].level != level - 1)
    return life_reader_fail (self->reader, at, LIFE_ERROR_MALFORMED,
                             _ ("Node %lld is of level %u, where level %u is needed"),
                             (long long) number, self->entries[number].level, level - 1);
  *child = number;
  return TRUE;
}

static gboolean
read_node (Table *self, LifeSpan line)
{
  const char *start = line.start;
  guint32 children[4] = { 0 };
  gint64 level;

  if (!life_span_take_number (&line, &level) || level == 0)
    return fail_node (self, start);
  if (level > FILE_LEVEL_MAX)
    return life_reader_fail (self->reader, start, LIFE_ERROR_LIMIT, "%s",
                             life_limit_describe (LIFE_LIMIT_DISTANCE));
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (!take_child (self, &line, level, &children[quadrant]))
      return FALSE;
  if (!life_span_is_empty (line))
    return fail_node (self, life_span_skip_blanks (line).start);

  Entry entry = make_entry (self, level, children);

  self->entries[self->n_entries++] = entry;
  return TRUE;
}

/* The rule's file from the comments at the top, with every line in its place. */
static char *
extract_rule_file (LifeSpan text)
{
  GString *file = g_string_new (NULL);

  while (life_char_is_in (life_span_peek (text), "[#\n"))
    {
      LifeSpan line = life_span_take_line (&text);

      if (life_span_take (&line, LIFE_MACROCELL_RULE_TAG))
        g_string_append_len (file, line.start, (gssize) life_span_length (line));
      g_string_append_c (file, '\n');
    }
  return g_string_free (file, FALSE);
}

static void
read_comment (LifeReader *reader, LifeSpan line)
{
  LifeSpan text = line;
  char tag = life_notes_take_tag (&text);

  text = life_span_skip_blanks (text);
  if (tag == 'R')
    life_reader_set_rule (reader, text);
  else if (tag == 'G')
    life_reader_take_generation (reader, &text);
  else if (life_span_starts_with (line, "#FRAMES"))
    life_reader_add_notice (reader,
                            _ ("The file holds a timeline, of which only the last frame was read"));
  else if (!life_span_starts_with (line, "#FRAME ") &&
           !life_span_starts_with (line, LIFE_MACROCELL_RULE_TAG))
    life_notes_add_tagged (&reader->notes, line);
}

/* Replaces a root that is larger than any board's with its middle. FALSE if cells lie outside. */
static gboolean
shrink (Table *self, Entry *root)
{
  while (root->level > LIFE_LEVEL_MAX)
    {
      guint32 middle[4] = { 0 };
      LifeNode *nodes[4] = { NULL };

      for (guint i = 0; i < 4 * 4; i++)
        {
          const Entry *child = &self->entries[root->children[i / 4]];
          gboolean inner = i % 4 == LIFE_SE - i / 4, lowest = root->level == LIFE_LEVEL_MAX + 1;

          if (inner && lowest)
            nodes[i / 4] = life_node_get_child (child->node, i % 4);
          else if (inner)
            middle[i / 4] = child->children[i % 4];
          else if (lowest ? life_node_get_child (child->node, i % 4) != NULL
                          : child->children[i % 4] != 0)
            return FALSE;
        }

      memcpy (root->children, middle, sizeof middle);
      if (--root->level > LIFE_LEVEL_MAX)
        continue;
      for (guint quadrant = 0; quadrant < 4; quadrant++)
        life_node_ref (nodes[quadrant]);
      root->node = life_node_new_branch (root->level, nodes);
    }
  return TRUE;
}

/* A root that is smaller than any board's becomes the top-left corner of one. */
static LifeTree
make_tree (const Table *self, const Entry *root)
{
  LifePoint corner = life_macrocell_get_corner (MAX (root->level, 1));
  if (root->level >= LIFE_TREE_LEVEL_MIN)
    return (LifeTree){ life_node_ref (root->node), root->level, corner };

  LifeNode *children[4] = { has_node (root->level) ? life_node_ref (root->node)
                                                   : make_leaf (self, root) };

  return (LifeTree){ life_node_new_branch (LIFE_TREE_LEVEL_MIN, children), LIFE_TREE_LEVEL_MIN,
                     corner };
}

static void
make_cells (Table *self)
{
  Entry *root = &self->entries[self->n_entries - 1];

  if (shrink (self, root))
    {
      g_auto (LifeTree) tree = make_tree (self, root);

      if (life_rect_contains (LIFE_RECT_EVERYWHERE, life_tree_get_box (&tree)))
        self->reader->cells =
          life_board_new_full (&tree, life_plotter_get_rule (), life_edges_unbounded (), 0);
    }
  if (self->reader->cells == NULL)
    life_reader_fail (self->reader, NULL, LIFE_ERROR_LIMIT, "%s",
                      life_limit_describe (LIFE_LIMIT_DISTANCE));
}

void
life_macrocell_read (LifeReader *reader)
{
  g_auto (Table) table = { reader, g_new0 (Entry, FIRST_CAPACITY), 1, FIRST_CAPACITY };
  g_autofree char *rule_file = extract_rule_file (reader->text);
  LifeSpan line = reader->text;

  reader->places.text = life_span_of (rule_file);
  reader->places.text_origin = rule_file;
  if (!life_reader_next_filled_line (reader, &line) || !life_span_starts_with (line, "[M2]"))
    life_reader_fail (reader, line.start, LIFE_ERROR_UNSUPPORTED,
                      _ ("Only macrocell files that start with [M2] are supported"));

  while (life_reader_next_filled_line (reader, &line) && make_room (&table))
    if (*line.start == '#')
      read_comment (reader, line);
    else if (life_char_is_in (*line.start, ".*$"))
      read_leaf (&table, line);
    else
      read_node (&table, line);

  if (life_reader_is_going (reader))
    make_cells (&table);
  reader->places.text = (LifeSpan){ 0 };
}
