/* An ant repaints its cell, turns and steps, by the color that it stands on and its own mood. Ants
 * that arrive together vanish. The first states are the colors, and each four of the others are an
 * ant of one mood on one color, heading north, east, south and west. */

#include "engine/board/rules/life-turmite.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"

#define MOVES_MAX 64
#define NO_ANT G_MAXUINT32
#define CRASH (G_MAXUINT32 - 1)

typedef struct
{
  guint8 color;
  guint8 turns; /* a bit each for straight on, right, back and left; several split the ant */
  guint8 mood;
} Move;

typedef struct
{
  guint n_colors;
  guint n_moods;
  guint n_moves;
  Move moves[MOVES_MAX]; /* by mood, and then by color */
} Turmite;

static const Move *
get_move (const Turmite *self, guint ant)
{
  guint kind = (ant - self->n_colors) / 4;

  return &self->moves[kind % self->n_moods * self->n_colors + kind / self->n_moods];
}

/* The heading of an ant that comes from there. */
static guint
get_heading_from (guint place)
{
  static const guint8 headings[LIFE_N_PLACES] = { [7] = 0, [3] = 1, [1] = 2, [5] = 3 };

  return headings[place];
}

static gboolean
arrives (const Turmite *self, guint place, guint state)
{
  return state >= self->n_colors &&
         get_move (self, state)->turns >> (get_heading_from (place) - state + self->n_colors) % 4 &
           1;
}

/* A summary is the cell's next color, and the mood and heading of the ant that arrives. */
static void
see (const GArray *before, guint place, guint state, GArray *after, gpointer data)
{
  const Turmite *self = data;
  guint32 words[] = { state < self->n_colors ? state : get_move (self, state)->color, NO_ANT };

  if (before->len > 0)
    {
      memcpy (words, before->data, sizeof words);
      if (arrives (self, place, state))
        words[1] =
          words[1] == NO_ANT ? 4U * get_move (self, state)->mood + get_heading_from (place) : CRASH;
    }
  g_array_append_vals (after, words, G_N_ELEMENTS (words));
}

static guint
decide (const GArray *summary, gpointer data)
{
  const Turmite *self = data;
  guint32 color = g_array_index (summary, guint32, 0), ant = g_array_index (summary, guint32, 1);

  return ant >= CRASH ? color : self->n_colors + 4 * self->n_moods * color + ant;
}

static guint
represent (const GArray *before, guint place, guint state, gpointer data)
{
  return before->len == 0 || arrives (data, place, state) ? state : LIFE_STATE_DEAD;
}

static void
choose_looks (LifeTableRule *rule, const Turmite *self)
{
  static const guint32 colors[] = { 0x26262b, 0xdeddda, 0x3584e4, 0x2ec27e,
                                    0x9141ac, 0x986a44, 0x33c7de, 0x77767b };
  static const guint32 moods[] = { 0xf6434b, 0xffa348, 0xf8e45c, 0xff7ad9 };
  static const char *const ants[] = {
    NC_ ("state of a cell", "ant, heading north"),
    NC_ ("state of a cell", "ant, heading east"),
    NC_ ("state of a cell", "ant, heading south"),
    NC_ ("state of a cell", "ant, heading west"),
  };

  for (guint state = 0; state < rule->parent.n_states; state++)
    {
      guint ant = state - self->n_colors, round = state / G_N_ELEMENTS (colors);

      if (state < self->n_colors)
        rule->looks[state] = (LifeStateLook){ NC_ ("state of a cell", "ground"),
                                              life_rgb_mix (colors[state % G_N_ELEMENTS (colors)],
                                                            0x808080, round / (round + 2.0)) };
      else
        rule->looks[state] =
          (LifeStateLook){ ants[ant % 4],
                           LIFE_RGB (moods[ant / 4 % self->n_moods % G_N_ELEMENTS (moods)]),
                           LIFE_ICON_NORTH + ant % 4, rule->looks[ant / 4 / self->n_moods].color };
    }
}

static LifeRule *
rule_new (const char *name, const Turmite *turmite)
{
  guint n_states = turmite->n_colors + 4 * turmite->n_moves;
  LifeTableRule *self = life_table_rule_new (name, n_states, LIFE_FEATURE_VON_NEUMANN);

  self->fold.see = see;
  self->fold.decide = decide;
  self->fold.represent = represent;
  self->fold.data = life_table_rule_keep (self, g_memdup2 (turmite, sizeof *turmite));
  self->first_arrow = turmite->n_colors;
  self->end_of_arrows = n_states;
  for (guint heading = 0; heading < 4; heading++)
    self->arrows[heading] = LIFE_ICON_NORTH + heading;
  choose_looks (self, turmite);
  return &self->parent;
}

/* A letter for each color, which is repainted as the next. */
static gboolean
read_turns (Turmite *self, LifeSpan letters)
{
  self->n_moods = 1;
  self->n_colors = self->n_moves = MIN (life_span_length (letters), MOVES_MAX);
  for (guint color = 0; color < self->n_colors; color++)
    self->moves[color] =
      (Move){ (color + 1) % self->n_colors, g_ascii_toupper (letters.start[color]) == 'R' ? 2 : 8 };
  return self->n_colors > 1;
}

/* Three hexadecimal digits for each move. The colors and moods that occur tell the table's shape.
 */
static gboolean
read_moves (Turmite *self, LifeSpan digits)
{
  self->n_moves = MIN (life_span_length (digits) / 3, MOVES_MAX);
  for (const char *at = digits.start; at < digits.start + 3 * (gsize) self->n_moves; at += 3)
    {
      Move move = { g_ascii_xdigit_value (at[0]), g_ascii_xdigit_value (at[1]),
                    g_ascii_xdigit_value (at[2]) };

      self->moves[(at - digits.start) / 3] = move;
      self->n_colors = MAX (self->n_colors, move.color + 1U);
      self->n_moods = MAX (self->n_moods, move.mood + 1U);
    }
  return self->n_moves > 0 &&
         3 * (gsize) self->n_colors * self->n_moods == life_span_length (digits);
}

static char *
spell (const char *prefix, LifeSpan table, char *(*fold_case) (const char *text, gssize length))
{
  g_autofree char *folded = fold_case (table.start, (gssize) life_span_length (table));

  return g_strconcat (prefix, folded, NULL);
}

LifeRule *
life_turmite_parse (LifeSpan name, GError **error)
{
  g_autofree char *spelling = NULL;
  LifeSpan rest = name;
  Turmite turmite = { 0 };
  gboolean is_whole;

  if (life_span_is (name, "Langtons-Ant"))
    {
      spelling = g_strdup ("Langtons-Ant");
      is_whole = read_turns (&turmite, life_span_of ("RL"));
    }
  else if (life_span_take (&rest, "LangtonsAnt_") && life_span_has_only (rest, "LRlr"))
    {
      spelling = spell ("LangtonsAnt_", rest, g_ascii_strup);
      is_whole = read_turns (&turmite, rest);
    }
  else if (life_span_take (&name, "Turmite_") &&
           life_span_has_only (name, "0123456789abcdefABCDEF"))
    {
      spelling = spell ("Turmite_", name, g_ascii_strdown);
      is_whole = read_moves (&turmite, name);
    }
  else
    return NULL;

  if (is_whole && turmite.n_colors * (1 + 4 * turmite.n_moods) <= LIFE_STATES_MAX)
    return rule_new (spelling, &turmite);

  g_autofree char *excerpt = life_span_excerpt (life_span_of (spelling));

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
               _ ("“%s” is no turmite: that has a move for each color in each mood, and at most "
                  "256 states"),
               excerpt);
  return NULL;
}
