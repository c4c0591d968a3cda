#include "engine/api/lf-private.h"
#include "engine/base/life-i18n.h"
#include "engine/formats/life-rule-finder.h"

G_DEFINE_BOXED_TYPE (LfRule, lf_rule, lf_rule_ref, lf_rule_unref)

LfRule *
lf_rule_ref (LfRule *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (LfRule *) life_rule_ref (lf_rule_unwrap (self));
}

void
lf_rule_unref (LfRule *self)
{
  g_return_if_fail (self != NULL);

  life_rule_unref (lf_rule_unwrap (self));
}

LfRule *
lf_rule_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (LifeRuleAndGrid) parsed = { 0 };

  if (!life_rule_and_grid_find (&parsed, valid, NULL, error))
    return NULL;
  if (parsed.has_grid)
    return lf_fail (error, LF_ERROR_MALFORMED,
                    _ ("A grid belongs to the board, and not to its rule"));
  return (LfRule *) g_steal_pointer (&parsed.rule);
}

char *
lf_rule_to_string (LfRule *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return life_rule_to_string (lf_rule_unwrap (self));
}

guint
lf_rule_get_n_states (LfRule *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return life_rule_get_n_states (lf_rule_unwrap (self));
}

gboolean
lf_rule_equal (LfRule *self, LfRule *other)
{
  g_return_val_if_fail (self != NULL && other != NULL, FALSE);

  return life_rule_equal (lf_rule_unwrap (self), lf_rule_unwrap (other));
}
