/* What rules are called. Where LifeViewer knows a name, it means the same here. */

#include "engine/board/rules/life-rule-names.h"

#include "engine/base/life-i18n.h"

static const LifeNamedRule named_rules[] = {
  { "Life", "B3/S23", N_ ("Life and Its Kin") },
  { "HighLife", "B36/S23" },
  { "Seeds", "B2/S" },
  { "Day & Night", "B3678/S34678" },
  { "Maze", "B3/S12345" },
  { "Mazectric", "B3/S1234" },
  { "Life without Death", "B3/S012345678" },
  { "Replicator", "B1357/S1357" },
  { "2x2", "B36/S125" },
  { "34 Life", "B34/S34" },
  { "Morley", "B368/S245" },
  { "Diamoeba", "B35678/S5678" },
  { "Amoeba", "B357/S1358" },
  { "Anneal", "B4678/S35678" },
  { "Coral", "B3/S45678" },
  { "DryLife", "B37/S23" },
  { "Pedestrian Life", "B38/S23" },
  { "Live Free or Die", "B2/S0" },
  { "tlife", "B3/S2-i34q", N_ ("Other Neighborhoods") },
  { "Just Friends", "B2-a/S12" },
  { "Hexagonal Life", "B2/S34H" },
  { "LifeHistory", "LifeHistory", N_ ("With Marks") },
  { "LifeSuper", "LifeSuper" },
  { "LifeInvestigator", "LifeInvestigator" },
  { "Brian’s Brain", "/2/3", N_ ("With Dying Cells") },
  { "Star Wars", "345/2/4" },
  { "Bosco’s Rule", "R5,C0,M1,S34..58,B34..45,NM", N_ ("Larger than Life") },
  { "Majority", "R4,C0,M1,S41..81,B41..81,NM" },
  { "Waffle", "R7,C0,M1,S100..200,B75..170,NM" },
  { "Globe", "R8,C0,M0,S163..223,B74..252,NM" },
  { "WireWorld", "WireWorld", N_ ("Circuits and Self-Replicators") },
  { "JvN29", "JvN29" },
  { "Nobili32", "Nobili32" },
  { "Hutton32", "Hutton32" },
  { "Langton’s Ant", "Langtons-Ant", N_ ("Turmites") },
  { "LLRR Ant", "LangtonsAnt_LLRR" },
  { "Fibonacci Turmite", "Turmite_181181121010" },
  { "Rule 30", "W30", N_ ("Wolfram’s Rules") },
  { "Rule 90", "W90" },
  { "Rule 110", "W110" },
  { NULL },
};

/* These are read, but neither offered nor shown. */
static const LifeNamedRule other_names[] = {
  { "Conway", "B3/S23" },
  { "Conway’s Life", "B3/S23" },
  { "Conways Life", "B3/S23" },
  { "Game of Life", "B3/S23" },
  { "Conway’s Game of Life", "B3/S23" },
  { "Conways Game of Life", "B3/S23" },
  { "Brians Brain", "/2/3" },
  { "Bosco", "R5,C0,M1,S34..58,B34..45,NM" },
  { "Boscos Rule", "R5,C0,M1,S34..58,B34..45,NM" },
  { "Bugs", "R5,C0,M1,S34..58,B34..45,NM" },
  { "Day and Night", "B3678/S34678" },
  { "DayNight", "B3678/S34678" },
  { "3-4 Life", "B34/S34" },
  { "Move", "B368/S245" },
  { "Flakes", "B3/S012345678" },
  { "LwoD", "B3/S012345678" },

  { "AntiLife", "B0123478/S01234678" },
  { "Assimilation", "B345/S4567" },
  { "Bacteria", "B34/S456" },
  { "Coagulations", "B378/S235678" },
  { "DotLife", "B3/S023" },
  { "DrighLife", "B367/S23" },
  { "EightLife", "B3/S238" },
  { "Flock", "B3/S12" },
  { "Fredkin", "B1357/S02468" },
  { "Gems", "B3457/S4568" },
  { "Geology", "B3578/S24678" },
  { "Gnarl", "B1/S1" },
  { "Grounded Life", "B35/S23" },
  { "H-Trees", "B1/S012345678" },
  { "HighFlock", "B36/S12" },
  { "Holstein", "B35678/S4678" },
  { "HoneyLife", "B38/S238" },
  { "Iceballs", "B25678/S5678" },
  { "IronLife", "B36/S238" },
  { "Long Life", "B345/S5" },
  { "LowDeath", "B368/S238" },
  { "LowLife", "B3/S13" },
  { "Maze with Mice", "B37/S12345" },
  { "Mazectric with Mice", "B37/S1234" },
  { "Persian Rug", "B234/S" },
  { "Pseudo Life", "B357/S238" },
  { "Pulsar Life", "B3/S238" },
  { "Serviettes", "B234/S" },
  { "SnowLife", "B3/S1237" },
  { "Stains", "B3678/S235678" },
  { "Vote", "B5678/S45678" },
  { "Vote 4/5", "B4678/S35678" },
  { "Walled Cities", "B45678/S2345" },

  { "Banners", "2367/3457/5" },
  { "BelZhab", "23/23/8" },
  { "Bloomerang", "234/34678/24" },
  { "Bombers", "345/24/25" },
  { "Brain 6", "6/246/3" },
  { "Burst", "0235678/3468/9" },
  { "Caterpillars", "124567/378/4" },
  { "Cooties", "23/2/8" },
  { "Faders", "2/2/25" },
  { "Fireworks", "2/13/21" },
  { "Frogs", "12/34/3" },
  { "Lava", "12345/45678/8" },
  { "Nova", "45678/2478/25" },
  { "OrthoGo", "3/2/4" },
  { "Prairie on Fire", "345/34/6" },
  { "RainZha", "2/23/8" },
  { "SediMental", "45678/25678/4" },
  { "Spirals", "2/234/5" },
  { "Sticks", "3456/2/6" },
  { "Swirl", "23/34/8" },
  { "Transers", "345/26/5" },
  { "Wanderers", "345/34678/5" },
  { "Worms", "3467/25/6" },
  { "Xtasy", "1456/2356/16" },

  { "Conway++", "B3/S234c" },
  { "Conway--", "B3/S2-ei3" },
  { "Conway+-1", "B3/S23-inqy4aikqtwz" },
  { "Conway+-2", "B3/S2-ak34aikqtwz5inqy" },
  { "LeapLife", "B2n3/S23-q" },
  { "Salad", "B2i34c/S2-i3" },
  { "Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e" },
  { "tDryLife", "B37/S2-i34q" },
  { "tHighLife", "B36/S2-i34q" },
  { NULL },
};

const LifeNamedRule *
life_named_rules (void)
{
  return named_rules;
}

const char *
life_rule_find_name (const char *notation)
{
  const LifeNamedRule *named = named_rules;

  while (named->name != NULL && !g_str_equal (named->notation, notation))
    named++;
  return named->name;
}

const char *
life_rule_get_name (LifeRule *self)
{
  g_autofree char *notation = life_rule_to_string (self);

  return life_rule_find_name (notation);
}

static char
take_letter (LifeSpan *text)
{
  *text = life_span_skip_blanks (*text);
  if (life_span_take (text, "’"))
    return '\'';
  return (char) (life_span_is_empty (*text) ? '\0' : g_ascii_tolower (*text->start++));
}

/* Punctuation counts: Conway-- is not Conway. */
static gboolean
is_same_name (LifeSpan a, LifeSpan b)
{
  while (!life_span_is_empty (a) && !life_span_is_empty (b))
    if (take_letter (&a) != take_letter (&b))
      return FALSE;
  return life_span_is_empty (a) && life_span_is_empty (b);
}

static const char *
find_among (const LifeNamedRule *named, LifeSpan name)
{
  while (named->name != NULL && !is_same_name (name, life_span_of (named->name)))
    named++;
  return named->notation;
}

const char *
life_rule_find_notation (LifeSpan name)
{
  const char *notation = find_among (named_rules, name);

  return notation != NULL ? notation : find_among (other_names, name);
}
