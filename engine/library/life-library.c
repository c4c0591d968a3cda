#include "engine/library/life-library.h"

#include "engine/analysis/life-velocity.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"
#include "engine/formats/life-pattern-io.h"

static const LifeEntry inputs[] = {
  { "input:glider", N_ ("Glider"), .cells = ".O./..O/OOO/..." },
  { "input:blinker", N_ ("Blinker"), .cells = "...../...../.OOO./...../....." },
  { "input:block", N_ ("Block (Still Life)"), .cells = "..../.OO./.OO./...." },
  { "input:beacon", N_ ("Beacon"), .cells = "....../.OO.../.OO.../...OO./...OO./......" },
  { "input:two-blinkers", N_ ("Two Blinkers"), .cells = ".O./.O./.O./.../.O./.O./.O." },
  { "input:far-apart", N_ ("Far Apart"), .cells = "OOO...../.......O/.......O/.......O",
    .is_unbounded = TRUE },
  { "input:toad", N_ ("Toad"), .cells = "....../..OOO./.OOO../......" },
  { "input:twin-gliders", N_ ("Twin Gliders"),
    .cells = ".O....../..O...../OOO...../......../.....O../......O./....OOO./........" },
  { NULL },
};

const LifeEntry *
life_library_get_inputs (void)
{
  return inputs;
}

static const LifeEntry *
find_in (const LifeEntry *table, const char *id)
{
  for (const LifeEntry *entry = table; entry->id != NULL; entry++)
    if (g_str_equal (entry->id, id))
      return entry;
  return NULL;
}

const LifeEntry *
life_library_find (const char *id)
{
  const LifeEntry *input = find_in (inputs, id);

  return input != NULL ? input : find_in (life_library_get_classics (), id);
}

static LifeBoard *
build_input (const LifeEntry *self)
{
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);
  g_auto (GStrv) rows = g_strsplit (self->cells, "/", -1);
  LifeRect bounds = { 0, 0, (gint64) strlen (rows[0]), g_strv_length (rows) };

  for (gint64 y = 0; y < bounds.height; y++)
    for (gint64 x = 0; x < bounds.width; x++)
      if (rows[y][x] == 'O')
        life_board_builder_add_run (builder, x, y, 1, LIFE_STATE_ALIVE);
  return life_board_builder_finish (builder, life_rule_conway (),
                                    self->is_unbounded ? life_edges_unbounded ()
                                                       : life_edges_new (LIFE_EDGES_DEAD, bounds),
                                    0, NULL);
}

/* The files are part of the program and the tests read each, so this cannot fail. */
static LifeBoard *
read_classic (const LifeEntry *self)
{
  g_autofree char *path =
    g_strdup_printf ("/org/example/Life/patterns/%s.rle", strchr (self->id, ':') + 1);
  g_autoptr (GBytes) text = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (LifePattern) pattern =
    life_pattern_parse (g_bytes_get_data (text, NULL), -1, life_format_find ("rle"), NULL, NULL);

  return life_board_ref (pattern->board);
}

LifeBoard *
life_entry_dup_board (const LifeEntry *self)
{
  return self->kind == LIFE_ENTRY_INPUT ? build_input (self) : read_classic (self);
}

LifePattern *
life_entry_dup_pattern (const LifeEntry *self)
{
  g_autoptr (LifeBoard) board = life_entry_dup_board (self);
  LifePattern *pattern = life_pattern_new (board, self->name);

  pattern->author = g_strdup (self->discoverer);
  pattern->comments = g_strdup (self->description);
  return pattern;
}

/* The kinds that are of most use in building come first, and the last stands for other rules. */
static const struct
{
  LifeEntryKind kind;
  const char *title;
} headings[] = {
  { LIFE_ENTRY_GUN, N_ ("Guns") },
  { LIFE_ENTRY_SPACESHIP, N_ ("Spaceships") },
  { LIFE_ENTRY_OSCILLATOR, N_ ("Oscillators") },
  { LIFE_ENTRY_STILL_LIFE, N_ ("Still Lifes") },
  { LIFE_ENTRY_METHUSELAH, N_ ("Methuselahs") },
  { LIFE_ENTRY_PUFFER, N_ ("Puffers") },
  { LIFE_ENTRY_REPLICATOR, N_ ("Other Rules") },
};

static int
find_heading (const LifeEntry *entry)
{
  int place = 0;

  while (place < (int) G_N_ELEMENTS (headings) - 1 &&
         (entry->rule != NULL || headings[place].kind != entry->kind))
    place++;
  return place;
}

static int
compare_headings (gconstpointer a, gconstpointer b)
{
  return find_heading (a) - find_heading (b);
}

GList *
life_library_list_by_heading (void)
{
  GList *entries = NULL;

  for (const LifeEntry *entry = life_library_get_classics (); entry->id != NULL; entry++)
    entries = g_list_prepend (entries, (gpointer) entry);
  return g_list_sort (g_list_reverse (entries), compare_headings);
}

const char *
life_entry_get_heading (const LifeEntry *self)
{
  return _ (headings[find_heading (self)].title);
}

static char *
summarize_kind (const LifeEntry *self)
{
  g_autofree char *speed = life_velocity_to_string (self->distance, 0, MAX (self->generations, 1));

  switch (self->kind)
    {
    case LIFE_ENTRY_STILL_LIFE:
      return g_strdup (_ ("still life"));
    case LIFE_ENTRY_OSCILLATOR:
      return g_strdup_printf (_ ("oscillator, period %u"), self->generations);
    case LIFE_ENTRY_SPACESHIP:
      /* Translators: %s is a speed, such as "c/4". */
      return g_strdup_printf (_ ("spaceship, %s"), speed);
    case LIFE_ENTRY_GUN:
      return g_strdup_printf (_ ("gun, period %u"), self->generations);
    case LIFE_ENTRY_PUFFER:
      /* Translators: a pattern that moves and leaves debris. %s is a speed, such as "c/2". */
      return g_strdup_printf (_ ("puffer, %s"), speed);
    case LIFE_ENTRY_METHUSELAH:
      /* Translators: a small pattern that takes long to settle. */
      return g_strdup (_ ("methuselah"));
    case LIFE_ENTRY_REPLICATOR:
      return g_strdup (_ ("replicator"));
    case LIFE_ENTRY_GROWTH:
      return g_strdup (_ ("endless growth"));
    default:
      return NULL;
    }
}

char *
life_entry_summarize (const LifeEntry *self)
{
  g_autofree char *kind = summarize_kind (self);

  return self->rule != NULL ? g_strdup_printf ("%s · %s", self->rule, kind)
                            : g_steal_pointer (&kind);
}
