#include "engine/search/life-soup.h"

#include "engine/analysis/life-objects.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-symmetry-group.h"

#define HALF (LIFE_SOUP_SIDE / 2)
#define DIGEST_SIZE (HALF * HALF / 8)
#define SEED_LENGTH 10

static const LifeSymmetry symmetries[] = {
  { "C1", N_ ("No symmetry"), LIFE_GROUP_NONE },
  { "C2_1", N_ ("Half turn, about a cell"), LIFE_GROUP_HALF_TURN },
  { "C2_2", N_ ("Half turn, about an edge"), LIFE_GROUP_HALF_TURN, { 1, 0 } },
  { "C2_4", N_ ("Half turn, about a corner"), LIFE_GROUP_HALF_TURN, { 1, 1 } },
  { "C4_1", N_ ("Quarter turn, about a cell"), LIFE_GROUP_QUARTER_TURN },
  { "C4_4", N_ ("Quarter turn, about a corner"), LIFE_GROUP_QUARTER_TURN, { 1, 1 } },
  { "D2_+1", N_ ("Mirror, through cells"), LIFE_GROUP_MIRROR },
  { "D2_+2", N_ ("Mirror, between cells"), LIFE_GROUP_MIRROR, { 0, 1 } },
  { "D2_x", N_ ("Diagonal mirror"), LIFE_GROUP_DIAGONAL },
  { "D4_+1", N_ ("Two mirrors, about a cell"), LIFE_GROUP_TWO_MIRRORS },
  { "D4_+2", N_ ("Two mirrors, about an edge"), LIFE_GROUP_TWO_MIRRORS, { 1, 0 } },
  { "D4_+4", N_ ("Two mirrors, about a corner"), LIFE_GROUP_TWO_MIRRORS, { 1, 1 } },
  { "D8_1", N_ ("Four mirrors, about a cell"), LIFE_GROUP_FOUR_MIRRORS },
  { "D8_4", N_ ("Four mirrors, about a corner"), LIFE_GROUP_FOUR_MIRRORS, { 1, 1 } },
  { NULL },
};

const LifeSymmetry *
life_symmetries (void)
{
  return symmetries;
}

const LifeSymmetry *
life_symmetry_find (const char *id)
{
  for (const LifeSymmetry *symmetry = symmetries; id != NULL && symmetry->id != NULL; symmetry++)
    if (g_ascii_strcasecmp (symmetry->id, id) == 0)
      return symmetry;
  return NULL;
}

char *
life_symmetries_list (void)
{
  GString *list = g_string_new (NULL);

  for (const LifeSymmetry *symmetry = symmetries; symmetry->id != NULL; symmetry++)
    g_string_append_printf (list, list->len > 0 ? ", %s" : "%s", symmetry->id);
  return g_string_free (list, FALSE);
}

gboolean
life_soups_init (
  LifeSoups *self, const char *seed, const LifeSymmetry *symmetry, LifeRule *rule, GError **error)
{
  g_autoptr (LifeBoard) empty = life_board_new (rule, life_edges_unbounded ());
  g_autoptr (LifeBoard) unmarked = life_board_without_marks (empty);

  if (!life_features_check (LIFE_OBJECTS_FEATURES, _ ("The soup search"), unmarked, error))
    return FALSE;

  *self = life_soups_copy (&(LifeSoups){ (char *) seed, symmetry, life_board_get_rule (unmarked) });
  return TRUE;
}

LifeSoups
life_soups_copy (const LifeSoups *self)
{
  return (LifeSoups){ g_strdup (self->seed), self->symmetry, life_rule_ref (self->rule) };
}

gboolean
life_soups_equal (const LifeSoups *a, const LifeSoups *b)
{
  return g_str_equal (a->seed, b->seed) && a->symmetry == b->symmetry &&
         life_rule_equal (a->rule, b->rule);
}

void
life_soups_clear (LifeSoups *self)
{
  g_clear_pointer (&self->seed, g_free);
  life_rule_assign (&self->rule, NULL);
}

char *
life_soups_pick_seed (void)
{
  static const char letters[] = "abcdefghijkmnpqrstuvwxyz";
  char *seed = g_malloc0 (SEED_LENGTH + 1);

  for (int i = 0; i < SEED_LENGTH; i++)
    seed[i] = letters[g_random_int_range (0, sizeof letters - 1)];
  return seed;
}

static void
hash (const LifeSoups *self, guint64 number, guint8 digest[DIGEST_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  char digits[24];

  g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, number);
  g_checksum_update (checksum, (const guchar *) self->seed, -1);
  g_checksum_update (checksum, (const guchar *) digits, -1);
  g_checksum_get_digest (checksum, digest, &(gsize){ DIGEST_SIZE });
}

static void
add_image (const LifeSymmetry *symmetry,
           LifeTransform transform,
           const guint8 *digest,
           guint32 rows[LIFE_SOUP_SIDE])
{
  gboolean is_triangle = (symmetry->transforms & 1 << LIFE_TRANSFORM_TRANSPOSE) != 0;

  for (int y = 0; y < HALF; y++)
    for (int x = is_triangle ? y : 0; x < HALF; x++)
      {
        LifePoint to = life_transform_apply (transform, x, y, 0);

        to.x -= transform & LIFE_TRANSFORM_FLIP_X ? symmetry->gap.x : 0;
        to.y -= transform & LIFE_TRANSFORM_FLIP_Y ? symmetry->gap.y : 0;
        rows[to.y + HALF] |= (guint32) (digest[2 * y + x / 8] >> (7 - x % 8) & 1) << (to.x + HALF);
      }
}

void
life_soups_read (const LifeSoups *self, guint64 number, guint32 rows[LIFE_SOUP_SIDE])
{
  guint8 digest[DIGEST_SIZE];

  hash (self, number, digest);
  memset (rows, 0, LIFE_SOUP_SIDE * sizeof *rows);
  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    if (self->symmetry->transforms >> transform & 1)
      add_image (self->symmetry, transform, digest, rows);
}

LifeBoard *
life_soups_dup_board (const LifeSoups *self, guint64 number)
{
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);
  guint32 rows[LIFE_SOUP_SIDE];

  life_soups_read (self, number, rows);
  for (int y = 0; y < LIFE_SOUP_SIDE; y++)
    life_board_builder_add_bits (builder, -HALF, y - HALF, rows[y]);
  return life_board_builder_finish (builder, self->rule, life_edges_unbounded (), 0, NULL);
}

LifePattern *
life_soups_dup_pattern (const LifeSoups *self, guint64 number)
{
  g_autoptr (LifeBoard) board = life_soups_dup_board (self, number);
  g_autofree char *digits = life_count_to_string (number);
  g_autofree char *name = g_strdup_printf (_ ("Soup %s"), digits);
  LifePattern *pattern = life_pattern_new (board, name);

  pattern->comments =
    g_strdup_printf (_ ("Seed “%s”, symmetry %s."), self->seed, self->symmetry->id);
  return pattern;
}
