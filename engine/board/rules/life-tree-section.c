#include "engine/board/rules/life-tree-section.h"

#include "engine/base/life-i18n.h"

typedef struct
{
  LifeSection section;
  gint64 n_states;
  gint64 n_neighbors;
  gint64 n_nodes;
  GByteArray *levels; /* of each node */
  GArray *entries;
} Tree;

static gboolean
fail (Tree *self, const char *message, GError **error)
{
  return life_section_fail (&self->section, error, LIFE_ERROR_MALFORMED, "%s", message);
}

static gboolean
take_number (LifeSpan *line, gint64 *number)
{
  *line = life_span_skip_blanks (*line);
  return life_span_take_number (line, number);
}

static gboolean
check_header (Tree *self, GError **error)
{
  if (self->n_states < 2 || self->n_states > LIFE_STATES_MAX || self->n_nodes == 0 ||
      (self->n_neighbors != 4 && self->n_neighbors != 8))
    /* Translators: keep the three names in English. */
    return fail (
      self, _ ("A tree begins with num_states= (2 to 256), num_neighbors= (4 or 8) and num_nodes="),
      error);
  return self->n_nodes <= LIFE_RULE_TREE_ENTRIES_MAX / self->n_states ||
         life_section_fail (&self->section, error, LIFE_ERROR_LIMIT,
                            _ ("A tree may have at most 2^23 entries"));
}

static gboolean
read_node (Tree *self, LifeSpan line, GError **error)
{
  gint64 level, entry;

  if (!take_number (&line, &level) || level < 1 || level > self->n_neighbors + 1)
    return fail (self, _ ("A node begins with its level, from 1 to one more than the neighbors"),
                 error);
  if (self->levels->len == self->n_nodes)
    return fail (self, _ ("There are more nodes than num_nodes says"), error);

  for (gint64 state = 0; state < self->n_states; state++)
    {
      if (!take_number (&line, &entry))
        return fail (self, _ ("A node needs one number for each state"), error);
      if (level == 1 && entry >= self->n_states)
        return fail (self, _ ("A result is beyond num_states"), error);
      if (level > 1 && (entry >= self->levels->len || self->levels->data[entry] != level - 1))
        return fail (self, _ ("An entry must be an earlier node of the level below"), error);
      g_array_append_vals (self->entries, &(guint32){ level == 1 ? entry : entry * self->n_states },
                           1);
    }
  g_byte_array_append (self->levels, &(guint8){ level }, 1);
  return life_span_is_empty (line) ||
         fail (self, _ ("A node needs one number for each state"), error);
}

static gboolean
read_lines (Tree *self, GError **error)
{
  for (LifeSpan line; life_section_next_line (&self->section, &line);)
    if (self->levels->len == 0 && life_span_take_key (&line, "num_states"))
      take_number (&line, &self->n_states);
    else if (self->levels->len == 0 && life_span_take_key (&line, "num_neighbors"))
      take_number (&line, &self->n_neighbors);
    else if (self->levels->len == 0 && life_span_take_key (&line, "num_nodes"))
      take_number (&line, &self->n_nodes);
    else if (!check_header (self, error) || !read_node (self, line, error))
      return FALSE;

  if (!check_header (self, error))
    return FALSE;
  return (self->levels->len == self->n_nodes &&
          self->levels->data[self->n_nodes - 1] == self->n_neighbors + 1) ||
         fail (self, _ ("The tree ends before its last node, which is that of the top level"),
               error);
}

LifeTableRule *
life_tree_section_read (LifeSection section, const char *name, GError **error)
{
  static const guint8 places[LIFE_N_PLACES] = { 0, 2, 6, 8, 1, 3, 5, 7, LIFE_PLACE_MIDDLE };
  g_autoptr (GByteArray) levels = g_byte_array_new ();
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (guint32));
  Tree tree = { section, .levels = levels, .entries = entries };

  if (!read_lines (&tree, error))
    return NULL;

  LifeRuleTree shape = { tree.n_states, tree.n_neighbors + 1, .root = entries->len - tree.n_states,
                         .n_entries = entries->len };
  LifeTableRule *rule = life_table_rule_new (name, shape.n_states,
                                             tree.n_neighbors == 4 ? LIFE_FEATURE_VON_NEUMANN : 0);

  memcpy (shape.places, places + LIFE_N_PLACES - shape.depth, shape.depth);
  shape.entries = g_array_steal (entries, NULL);
  rule->tree = life_rule_tree_new (shape);
  return rule;
}
