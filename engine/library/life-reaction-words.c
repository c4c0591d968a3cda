#include "engine/library/life-reaction-words.h"

#include "engine/base/life-i18n.h"
#include "engine/library/life-findings.h"

#define TIDY_OBJECTS_MAX 4

static LifeFindings
list_objects (const LifeReaction *self)
{
  return life_findings_list (self->objects, life_board_get_rule (self->sample), FALSE);
}

static char *
describe_objects (const LifeReaction *self)
{
  g_auto (LifeFindings) findings = list_objects (self);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < findings.objects->len; i++)
    {
      const LifeSoupFinding *finding = &g_array_index (findings.objects, LifeSoupFinding, i);
      g_autofree char *name = life_soup_finding_describe (finding);
      g_autofree char *count = life_count_format (finding->count);

      g_string_append (text, i > 0 ? ", " : "");
      if (finding->count > 1)
        g_string_append_printf (text, "%s × ", count);
      g_string_append (text, name);
    }
  return g_string_free (text, FALSE);
}

static char *
summarize_remains (const LifeReaction *self)
{
  if (self->is_alone)
    return g_strdup (_ ("The piece survives, alone"));
  if (life_tally_count_objects (self->objects) == 0)
    return g_strdup (_ ("Nothing is left"));
  if (self->is_wreck)
    return g_strdup (_ ("Wrecks the source"));
  if (self->sends_back)
    return g_strdup (g_hash_table_contains (self->objects->rows, "xq4_153")
                       ? _ ("Sends a glider back")
                       : _ ("Sends a spaceship back"));
  if (self->survives)
    return g_strdup (_ ("The piece survives, with more"));

  g_autofree char *objects = describe_objects (self);

  /* Translators: %s is a list of objects, such as "2 × Block, Glider". */
  return g_strdup_printf (_ ("Leaves: %s"), objects);
}

char *
life_reaction_summarize (const LifeReaction *self)
{
  g_autofree char *period = life_count_format (self->period);

  switch (self->kind)
    {
    case LIFE_REACTION_PERIODIC:
      return g_strdup_printf (self->survives ? _ ("The piece eats the stream, period %s")
                                             : _ ("The stream is stopped, period %s"),
                              period);
    case LIFE_REACTION_SETTLES:
      return summarize_remains (self);
    case LIFE_REACTION_APART:
      return g_strdup (_ ("Never meets"));
    case LIFE_REACTION_DISTURBED:
      return g_strdup (self->survives ? _ ("The piece survives, and the stream goes on")
                                      : _ ("The piece is lost, and the stream goes on"));
    default:
      return g_strdup (_ ("Does not settle"));
    }
}

char *
life_reaction_explain (const LifeReaction *self)
{
  return self->kind == LIFE_REACTION_SETTLES && !self->is_alone &&
             life_tally_count_objects (self->objects) > 0 &&
             (self->survives || self->sends_back || self->is_wreck)
           ? describe_objects (self)
           : NULL;
}

gboolean
life_reaction_is_mess (const LifeReaction *self)
{
  return self->kind == LIFE_REACTION_SETTLES && !self->is_alone &&
         life_tally_count_objects (self->objects) > (self->is_wreck ? 0 : TIDY_OBJECTS_MAX);
}

gboolean
life_reaction_makes (const LifeReaction *self, const char *text)
{
  if (self->kind != LIFE_REACTION_SETTLES)
    return FALSE;
  if (self->sends_back && g_ascii_strcasecmp (text, "kickback") == 0)
    return TRUE;

  g_auto (LifeFindings) findings = list_objects (self);

  for (guint i = 0; i < findings.objects->len; i++)
    {
      const LifeSoupFinding *finding = &g_array_index (findings.objects, LifeSoupFinding, i);
      const char *name = finding->known.name;

      if (g_str_equal (finding->code, text) ||
          (name != NULL &&
           (g_str_match_string (text, name, TRUE) || g_str_match_string (text, _ (name), TRUE))))
        return TRUE;
    }
  return FALSE;
}
