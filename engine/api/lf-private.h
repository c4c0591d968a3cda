#pragma once

#include "engine/analysis/life-census.h"
#include "engine/analysis/life-identity.h"
#include "engine/api/life.h"

/* The public names have a prefix of their own, so that the engine's can change freely. A public
 * board or rule is the engine's own under another type. */

static inline LifeBoard *
lf_board_unwrap (LfBoard *board)
{
  return (LifeBoard *) board;
}

static inline LfBoard *
lf_board_wrap (LifeBoard *board)
{
  return (LfBoard *) board;
}

/* NULL stands for Conway's. */
static inline LifeRule *
lf_rule_unwrap (LfRule *rule)
{
  return rule != NULL ? (LifeRule *) rule : life_rule_conway ();
}

/* Sets an error, and returns NULL. */
G_GNUC_INTERNAL gpointer lf_fail (GError **error, LfError code, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Puts the line and the column into the message, where a caller can see them. */
G_GNUC_INTERNAL void lf_name_place (GError **error);

G_GNUC_INTERNAL gboolean lf_rect_unwrap (const LfRect *rect, LifeRect *area, GError **error);

G_GNUC_INTERNAL GPtrArray *lf_entries_new (void);
G_GNUC_INTERNAL void lf_entries_add (
  GPtrArray *entries, const char *apgcode, const char *name, guint64 count, guint64 soup);

G_GNUC_INTERNAL LfIdentity *
lf_identity_find (LifeBoard *board, const LifeLookahead *lookahead, GError **error);
G_GNUC_INTERNAL LfCensus *
lf_census_take (LifeBoard *board, const LifeLookahead *lookahead, GError **error);
