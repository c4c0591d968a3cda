#pragma once

#include "engine/formats/life-pattern.h"

/* One of Catagolue's symmetries. */
typedef struct
{
  const char *id;    /* such as "D4_+2" */
  const char *label; /* to be translated */
  guint transforms;  /* a bit for each LifeTransform that keeps the soup */
  LifePoint gap;     /* 1 where an axis runs between cells, and 0 where it runs through them */
} LifeSymmetry;

/* C1 comes first, and the last has no id. */
const LifeSymmetry *life_symmetries (void);
const LifeSymmetry *life_symmetry_find (const char *id);

/* Their ids, with commas. */
char *life_symmetries_list (void);

/* An endless row of random soups, numbered from 0. They are those that Catagolue has for the seed.
 */
typedef struct
{
  char *seed;
  const LifeSymmetry *symmetry;
  LifeRule *rule;
} LifeSoups;

/* Fails for a rule that the census does not take. Marks are left out of the rule. self must be
 * zeroed. */
gboolean life_soups_init (
  LifeSoups *self, const char *seed, const LifeSymmetry *symmetry, LifeRule *rule, GError **error);
LifeSoups life_soups_copy (const LifeSoups *self);
gboolean life_soups_equal (const LifeSoups *a, const LifeSoups *b);
void life_soups_clear (LifeSoups *self);

/* A seed that nobody is likely to have used. */
char *life_soups_pick_seed (void);

/* Every soup lies in the square from −16 to 15, and this has a row of bits for each of its rows. */
#define LIFE_SOUP_SIDE 32

void life_soups_read (const LifeSoups *self, guint64 number, guint32 rows[LIFE_SOUP_SIDE]);
LifeBoard *life_soups_dup_board (const LifeSoups *self, guint64 number);

/* With a name and a comment that say which it is. */
LifePattern *life_soups_dup_pattern (const LifeSoups *self, guint64 number);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeSoups, life_soups_clear)
