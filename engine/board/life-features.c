#include "engine/board/rules/life-features.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board.h"
#include "engine/board/life-grid-text.h"

/* In the order of the features. */
static const char *const names[] = {
  /* Translators: this and the next eighteen follow "does not support". */
  N_ ("rule tables"),       N_ ("Larger than Life rules"),
  N_ ("Super rules"),       N_ ("Investigator rules"),
  N_ ("Generations rules"), N_ ("History rules"),
  N_ ("Wolfram rules"),     N_ ("MAP rules"),
  N_ ("hexagonal rules"),   N_ ("triangular rules"),
  N_ ("von Neumann rules"), N_ ("isotropic non-totalistic rules"),
  N_ ("B0 rules"),          N_ ("Klein bottles"),
  N_ ("cross-surfaces"),    N_ ("spheres"),
  N_ ("shifted tori"),      N_ ("infinite tubes"),
  N_ ("infinite strips"),
};

G_STATIC_ASSERT (LIFE_FEATURE_STRIP == 1 << (G_N_ELEMENTS (names) - 1));

gboolean
life_features_check (LifeFeatures self, const char *who, LifeBoard *board, GError **error)
{
  LifeRule *rule = life_board_get_rule (board);
  LifeEdges edges = life_board_get_edges (board);
  LifeFeatures lacking = life_board_get_features (board) & ~self;

  if (lacking == 0)
    return TRUE;

  g_autofree char *example =
    lacking & ~LIFE_FEATURES_GRIDS ? life_rule_to_string (rule) : life_grid_to_string (edges);

  g_set_error (
    error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
    /* Translators: as in "Live Set does not support hexagonal rules, such as B2/S34H". */
    _ ("%s does not support %s, such as %s"), who, _ (names[__builtin_ctz (lacking)]), example);
  return FALSE;
}
