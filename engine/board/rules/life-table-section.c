#include "engine/board/rules/life-table-section.h"

#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-transitions.h"

#define SEPARATORS ", \t"
#define ENTRIES_MAX (LIFE_N_PLACES + 1)
#define VARIABLES_MAX 100000

typedef struct
{
  const char *name;
  guint turn; /* how many places the ring of neighbors may be turned by, or 0 */
  gboolean reflects;
} Symmetry;

typedef struct
{
  const char *name;
  LifeFeatures feature;
  guint n_neighbors;
  guint8 ring[LIFE_NEIGHBORS_MAX]; /* their places, in the order of a line */
  Symmetry symmetries[6];
} Neighborhood;

/* A state stands for itself, and has no name. */
typedef struct
{
  char *name;
  guint32 set;
  guint n_states;
  guint8 states[LIFE_STATES_MAX]; /* in the order listed */
} Variable;

typedef struct
{
  const char *at;
  const Variable *entries[ENTRIES_MAX];
} TableLine;

typedef struct
{
  LifeSection section;
  const Neighborhood *neighborhood;
  const Symmetry *symmetry;
  GPtrArray *variables;    /* first the states, and then all that were ever defined */
  GHashTable *by_name;     /* the latest of each */
  GHashTable *set_numbers; /* from the bytes of a set, plus 1 */
  GArray *lines;
  LifeTransitions transitions;
} TableText;

static const Symmetry no_symmetry = { "none" }, any_order = { "permute" };

static const Neighborhood neighborhoods[] = {
  { "vonNeumann",
    LIFE_FEATURE_VON_NEUMANN,
    4,
    { 1, 5, 7, 3 },
    { { "rotate4", 1 }, { "rotate4reflect", 1, TRUE }, { "reflect_horizontal", 0, TRUE } } },
  { "Moore",
    0,
    8,
    { 1, 2, 5, 8, 7, 6, 3, 0 },
    { { "rotate4", 2 },
      { "rotate4reflect", 2, TRUE },
      { "reflect_horizontal", 0, TRUE },
      { "rotate8", 1 },
      { "rotate8reflect", 1, TRUE } } },
  { "hexagonal",
    LIFE_FEATURE_HEXAGONAL,
    6,
    { 1, 5, 8, 7, 3, 0 },
    { { "rotate2", 3 }, { "rotate3", 2 }, { "rotate6", 1 }, { "rotate6reflect", 1, TRUE } } },
  { "oneDimensional", 0, 2, { 3, 5 }, { { "reflect", 1 } } },
};

static guint
count_neighbors (const TableText *self)
{
  g_assert (self->neighborhood->n_neighbors <= LIFE_NEIGHBORS_MAX);
  return self->neighborhood->n_neighbors;
}

/* message has a %s for the word. */
static gboolean
refuse (TableText *self, const char *message, LifeSpan word, GError **error)
{
  g_autoptr (GString) text = g_string_new (message);
  g_autofree char *excerpt = life_span_excerpt (word);

  g_string_replace (text, "%s", excerpt, 1);
  return life_section_fail (&self->section, error, LIFE_ERROR_MALFORMED, "%s", text->str);
}

static guint32
number_set (TableText *self, const Variable *variable)
{
  LifeStateSet set = { 0 };

  for (guint i = 0; i < variable->n_states; i++)
    life_state_set_add (&set, variable->states[i]);

  g_autoptr (GBytes) key = g_bytes_new (&set, sizeof set);

  if (!g_hash_table_contains (self->set_numbers, key))
    g_hash_table_insert (self->set_numbers, g_bytes_ref (key),
                         GUINT_TO_POINTER (g_array_append_val (self->transitions.sets, set)->len));
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->set_numbers, key)) - 1;
}

static void
add_variable (TableText *self, Variable variable)
{
  variable.set = number_set (self, &variable);
  g_ptr_array_add (self->variables, g_memdup2 (&variable, sizeof variable));
  if (variable.name != NULL)
    g_hash_table_replace (self->by_name, variable.name,
                          self->variables->pdata[self->variables->len - 1]);
}

static gboolean
read_states (TableText *self, LifeSpan value, GError **error)
{
  gint64 n_states;

  if (self->transitions.n_states != 0)
    return refuse (self, _ ("n_states is given twice"), value, error);
  if (!life_span_take_number (&value, &n_states) || n_states < 2 || n_states > LIFE_STATES_MAX)
    return refuse (self, _ ("A rule must have 2 to 256 states"), value, error);

  self->transitions.n_states = n_states;
  for (guint state = 0; state < n_states; state++)
    add_variable (self, (Variable){ .n_states = 1, .states = { state } });
  return TRUE;
}

static gboolean
read_neighborhood (TableText *self, LifeSpan value, GError **error)
{
  if (self->neighborhood != NULL)
    return refuse (self, _ ("The neighborhood is given twice"), value, error);

  for (gsize i = 0; i < G_N_ELEMENTS (neighborhoods); i++)
    if (life_span_is (value, neighborhoods[i].name))
      self->neighborhood = &neighborhoods[i];
  return self->neighborhood != NULL ||
         refuse (self,
                 /* Translators: keep the four names in English. */
                 _ ("“%s” is no neighborhood. There are Moore, vonNeumann, hexagonal and "
                    "oneDimensional"),
                 value, error);
}

static gboolean
read_symmetry (TableText *self, LifeSpan value, GError **error)
{
  if (self->neighborhood == NULL)
    return refuse (self, _ ("The neighborhood must come before the symmetries"), value, error);

  self->symmetry = life_span_is (value, no_symmetry.name) ? &no_symmetry
                   : life_span_is (value, any_order.name) ? &any_order
                                                          : NULL;
  for (const Symmetry *symmetry = self->neighborhood->symmetries; symmetry->name != NULL;
       symmetry++)
    if (life_span_is (value, symmetry->name))
      self->symmetry = symmetry;
  return self->symmetry != NULL ||
         refuse (self, _ ("“%s” is no symmetry of this neighborhood"), value, error);
}

/* Empty at the end of the line. */
static LifeSpan
take_entry (LifeSpan *line, const char *separators)
{
  for (const char *before = NULL; before != line->start;)
    {
      before = line->start;
      life_span_take_while (line, separators);
      *line = life_span_skip_blanks (*line);
    }
  return life_span_take_word (line, separators);
}

static const Variable *
look_up (TableText *self, LifeSpan word, GError **error)
{
  g_autofree char *name = g_strndup (word.start, life_span_length (word));
  const Variable *variable = g_hash_table_lookup (self->by_name, name);
  guint64 state;

  if (variable != NULL)
    return variable;
  if (g_ascii_string_to_unsigned (name, 10, 0, self->transitions.n_states - 1, &state, NULL))
    return self->variables->pdata[state];

  if (life_span_has (word, '{'))
    refuse (self, _ ("A set needs a name: define it with var, and use that"), word, error);
  else if (life_span_has_only (word, "0123456789"))
    refuse (self, _ ("State %s is beyond n_states"), word, error);
  else
    refuse (self, _ ("“%s” is neither a state nor a variable that has been defined"), word, error);
  return NULL;
}

static gboolean
read_variable (TableText *self, LifeSpan line, GError **error)
{
  LifeSpan name = take_entry (&line, SEPARATORS "={}");
  Variable variable = { 0 };

  for (LifeSpan word; !life_span_is_empty (word = take_entry (&line, SEPARATORS "={}"));)
    {
      const Variable *part = look_up (self, word, error);

      if (part == NULL)
        return FALSE;
      for (guint i = 0; i < part->n_states; i++)
        if (memchr (variable.states, part->states[i], variable.n_states) == NULL)
          variable.states[variable.n_states++] = part->states[i];
    }
  if (variable.n_states == 0)
    return refuse (self, _ ("A variable reads like var a={0,1}"), name, error);
  if (self->variables->len > VARIABLES_MAX)
    return life_section_fail (&self->section, error, LIFE_ERROR_LIMIT,
                              _ ("A table may have at most 100,000 variables"));

  variable.name = g_strndup (name.start, life_span_length (name));
  add_variable (self, variable);
  return TRUE;
}

static gboolean
check_output (TableText *self, const TableLine *line, GError **error)
{
  guint n_inputs = count_neighbors (self) + 1;
  const Variable *output = line->entries[n_inputs];

  for (guint i = 0; i < n_inputs; i++)
    if (line->entries[i] == output)
      return TRUE;
  return output->n_states == 1 ||
         refuse (self, _ ("The result “%s” is a variable that is not among the inputs"),
                 life_span_of (output->name), error);
}

static gboolean
read_transition (TableText *self, LifeSpan text, GError **error)
{
  guint n_entries = count_neighbors (self) + 2;
  gboolean is_bare =
    self->transitions.n_states <= 10 && life_span_length (text) >= n_entries &&
    life_span_has_only ((LifeSpan){ text.start, text.start + n_entries }, "0123456789");
  TableLine line = { text.start };

  for (guint i = 0; i < n_entries; i++)
    {
      LifeSpan word = is_bare ? life_span_take_character (&text) : take_entry (&text, SEPARATORS);

      if (life_span_is_empty (word))
        return life_section_fail (
          &self->section, error, LIFE_ERROR_MALFORMED,
          _ ("A line needs %u entries here: the cell, its neighbors and the result. It has %u"),
          n_entries, i);
      if ((line.entries[i] = look_up (self, word, error)) == NULL)
        return FALSE;
    }
  g_array_append_val (self->lines, line);
  return check_output (self, &line, error);
}

static gboolean
check_header (TableText *self, GError **error)
{
  return (self->transitions.n_states != 0 && self->symmetry != NULL) ||
         life_section_fail (&self->section, error, LIFE_ERROR_MALFORMED,
                            /* Translators: keep the three names in English. */
                            _ ("A table begins with n_states:, neighborhood: and symmetries:"));
}

static gboolean
refuse_size (TableText *self, GError **error)
{
  return life_section_fail (
    &self->section, error, LIFE_ERROR_LIMIT,
    _ ("With its symmetries and repeated variables spelled out, a table may "
       "have at most 2^20 lines"));
}

static gboolean
read_line (TableText *self, LifeSpan line, GError **error)
{
  LifeSpan rest = line;

  if (life_span_take_key (&line, "n_states"))
    return read_states (self, line, error);
  if (life_span_take_key (&line, "neighborhood"))
    return read_neighborhood (self, line, error);
  if (life_span_take_key (&line, "symmetries"))
    return read_symmetry (self, line, error);
  if (life_span_is (life_span_take_word (&rest, ""), "var"))
    return (self->transitions.n_states != 0 || check_header (self, error)) &&
           read_variable (self, rest, error);
  if (self->lines->len > LIFE_TRANSITIONS_MAX)
    return refuse_size (self, error);
  return check_header (self, error) && read_transition (self, line, error);
}

/* entries are the numbers of sets, in the order of a line, and then the result. */
static void
add_images (TableText *self, const guint32 entries[ENTRIES_MAX])
{
  guint n = count_neighbors (self), first = self->transitions.lines->len;
  guint turn = self->symmetry->turn != 0 ? self->symmetry->turn : n;

  for (guint image = 0; image < (self->symmetry->reflects ? 2 * n : n); image += turn)
    {
      LifeTransition transition = { .inputs[LIFE_PLACE_MIDDLE] = entries[0],
                                    .output = entries[n + 1] };
      gboolean is_new = TRUE;

      for (guint i = 0; i < n; i++)
        transition.inputs[self->neighborhood->ring[i]] =
          entries[1 + (image + (image < n ? i : n - i)) % n];
      for (guint other = first; other < self->transitions.lines->len; other++)
        is_new &= memcmp (g_array_index (self->transitions.lines, LifeTransition, other).inputs,
                          transition.inputs, sizeof transition.inputs) != 0;
      if (is_new)
        g_array_append_val (self->transitions.lines, transition);
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const Variable *const *) a)->name, (*(const Variable *const *) b)->name);
}

/* Those that a line has more than once, by name. */
static guint
find_bound (const TableLine *line, guint n_entries, const Variable **bound)
{
  guint n_bound = 0;

  for (guint i = 0; i < n_entries; i++)
    {
      guint n_earlier = 0;

      for (guint other = 0; other < i; other++)
        n_earlier += line->entries[other] == line->entries[i];
      if (n_earlier == 1 && line->entries[i]->n_states > 1)
        bound[n_bound++] = line->entries[i];
    }
  qsort (bound, n_bound, sizeof *bound, compare_names);
  return n_bound;
}

/* A bound variable has one state throughout. The first by name goes through its states fastest.
 * The set of a single state has that state's number. */
static gboolean
spell_out (TableText *self, const TableLine *line, GError **error)
{
  guint n_entries = count_neighbors (self) + 2;
  const Variable *bound[ENTRIES_MAX];
  guint n_bound = find_bound (line, n_entries, bound);
  guint64 n_ways = 1;

  for (guint i = 0; i < n_bound; i++)
    n_ways *= bound[i]->n_states;
  self->section.at = line->at;

  for (guint64 way = 0; way < n_ways; way++)
    {
      guint32 entries[ENTRIES_MAX];
      guint64 digits = way;

      if (self->transitions.lines->len + n_ways - way > LIFE_TRANSITIONS_MAX)
        return refuse_size (self, error);
      for (guint i = 0; i < n_entries; i++)
        entries[i] = line->entries[i]->set;
      for (guint k = 0; k < n_bound; digits /= bound[k++]->n_states)
        for (guint i = 0; i < n_entries; i++)
          if (line->entries[i] == bound[k])
            entries[i] = bound[k]->states[digits % bound[k]->n_states];
      add_images (self, entries);
    }
  return TRUE;
}

static gboolean
read_transitions (TableText *self, GError **error)
{
  const char *heading = self->section.at;

  for (LifeSpan line; life_section_next_line (&self->section, &line);)
    if (!read_line (self, line, error))
      return FALSE;
  if (!check_header (self, error))
    return FALSE;

  for (guint i = 0; i < self->lines->len; i++)
    if (!spell_out (self, &g_array_index (self->lines, TableLine, i), error))
      return FALSE;
  for (guint i = 0; i < self->neighborhood->n_neighbors; i++)
    self->transitions.neighbors |=
      life_neighborhood_at (self->neighborhood->ring[i] % 3, self->neighborhood->ring[i] / 3);
  self->transitions.is_unordered = self->symmetry == &any_order;
  self->section.at = heading;
  return TRUE;
}

static void
free_variable (gpointer variable)
{
  g_free (((Variable *) variable)->name);
  g_free (variable);
}

static void
clear_table (TableText *self)
{
  g_hash_table_unref (self->by_name);
  g_hash_table_unref (self->set_numbers);
  g_ptr_array_unref (self->variables);
  g_array_unref (self->lines);
  g_array_unref (self->transitions.sets);
  g_array_unref (self->transitions.lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TableText, clear_table)

LifeTableRule *
life_table_section_read (LifeSection section, const char *name, GError **error)
{
  g_auto (TableText) table = {
    section,
    .variables = g_ptr_array_new_with_free_func (free_variable),
    .by_name = g_hash_table_new (g_str_hash, g_str_equal),
    .set_numbers =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL),
    .lines = g_array_new (FALSE, FALSE, sizeof (TableLine)),
    .transitions = { .sets = g_array_new (FALSE, FALSE, sizeof (LifeStateSet)),
                     .lines = g_array_new (FALSE, FALSE, sizeof (LifeTransition)) },
  };

  if (!read_transitions (&table, error))
    return NULL;

  LifeRuleTree *tree = life_transitions_compile (&table.transitions);
  LifeMatcher *matcher = tree == NULL ? life_matcher_new (&table.transitions) : NULL;

  if (tree == NULL && matcher == NULL)
    {
      life_section_fail (
        &table.section, error, LIFE_ERROR_LIMIT,
        _ ("The table is too large: its lines, spelled out, times its states are more than 2^26"));
      return NULL;
    }

  LifeTableRule *rule =
    life_table_rule_new (name, table.transitions.n_states, table.neighborhood->feature);

  rule->tree = tree;
  rule->matcher = matcher;
  rule->parent.is_isotropic =
    table.neighborhood->n_neighbors % 4 == 0 &&
    (table.symmetry == &any_order || (table.symmetry->turn != 0 && table.symmetry->reflects));
  return rule;
}
