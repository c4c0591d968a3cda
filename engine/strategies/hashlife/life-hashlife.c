/* A long run goes in strides that double as it goes. What does not fill one goes first, while that
 * is cheap. Where the smallest futures seldom recur, as in a long chaotic run, looking them up
 * costs more than it saves, and a rule that only counts starts afresh with leaves of twice the
 * side. */

#include "engine/strategies/hashlife/life-hashlife.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/strategies/hashlife/life-converter.h"
#include "engine/strategies/hashlife/life-evaluator.h"

/* A long run goes in strides, so that it can show progress and has somewhere to stop. */
#define FIRST_STRIDE 1024
#define STRIDES_PER_DOUBLING 4

/* A stride that took less work than this is too short to be worth stopping after. */
#define LITTLE_WORK 16384

/* The kind of leaves is chosen by at least so many futures. */
#define TELLING_WORK 400000

/* As LifeRun counts it. Where a generation needs only a few futures, their waits for memory do not
 * overlap, and each costs about twice as much. */
#define STRIDE_COST 1000
#define FUTURE_COST 95
#define LONE_FUTURES 3
#define LOOKUP_COST 10

/* The whole pattern: a square whose center never moves. */
typedef struct
{
  LifeSquare square;
  guint level;
} Root;

typedef struct
{
  LifeRun run;
  LifeRule *rule;
  guint threads;
  LifeEvaluator *evaluator;
  LifeConverter converter;
  LifePoint center;
  Root root;
  guint64 stride;
  guint64 distance; /* generations since the stride last changed */
  LifeWork all_work;
} HashLife;

static LifeQuadrants
get_quadrants (HashLife *self, LifeSquare square)
{
  return life_store_get_branch (&self->evaluator->store, square)->quadrants;
}

/* The same cells in the middle of a square of twice the side. */
static Root
pad (HashLife *self, Root root)
{
  LifeQuadrants quadrants = get_quadrants (self, root.square);

  for (guint i = 0; i < 4; i++)
    {
      LifeQuadrants padded = { 0 };

      padded.at[LIFE_SE - i] = quadrants.at[i];
      quadrants.at[i] = life_store_add_branch (&self->evaluator->store, padded);
    }
  return (Root){ life_store_add_branch (&self->evaluator->store, quadrants), root.level + 1 };
}

/* Undoes all padding. */
static Root
trim (HashLife *self, Root root)
{
  while (root.level > LIFE_TREE_LEVEL_MIN)
    {
      LifeQuadrants middle = get_quadrants (self, root.square);

      for (guint i = 0; i < 4; i++)
        {
          LifeQuadrants parts = get_quadrants (self, middle.at[i]);

          for (guint part = 0; part < 4; part++)
            if (part != LIFE_SE - i && parts.at[part] != LIFE_SQUARE_EMPTY)
              return root;
          middle.at[i] = parts.at[LIFE_SE - i];
        }
      root = (Root){ life_store_add_branch (&self->evaluator->store, middle), root.level - 1 };
    }
  return root;
}

/* A tree in the place of root, with no cells yet. */
static LifeTree
get_place (HashLife *self, Root root)
{
  gint64 half = life_level_side (root.level - 1);

  return (LifeTree){ NULL, root.level, { self->center.x - half, self->center.y - half } };
}

static gboolean
is_on_the_plane (HashLife *self, Root root)
{
  if (root.level > LIFE_LEVEL_MAX)
    return FALSE;

  g_auto (LifeTree) tree = get_place (self, root);

  if (life_rect_contains (LIFE_RECT_EVERYWHERE, life_tree_get_square (&tree)))
    return TRUE;

  tree.root = life_converter_export (&self->converter, root.square, root.level);
  return life_rect_contains (LIFE_RECT_EVERYWHERE, life_tree_get_box (&tree));
}

static guint
get_parity (HashLife *self)
{
  return life_rule_alternates (self->rule) ? self->run.generation % 2 : 0;
}

guint64
life_hashlife_plan_leap (LifeRun *run, guint64 generations, guint64 stride)
{
  HashLife *self = (HashLife *) run;
  guint64 surplus = generations % stride;

  /* A rule that alternates can leap only from an even generation. */
  if (get_parity (self) == 1)
    return 1;
  if (life_rule_alternates (self->rule) && generations > stride)
    surplus -= surplus % 2;
  return surplus > 0 ? surplus : stride;
}

/* Changes nothing if it fails. */
static gboolean
take_stride (HashLife *self, guint64 generations, LifeProgress *progress, GError **error)
{
  self->evaluator->kept[0] = self->root.square;
  self->evaluator->kept[1] = self->converter.square;
  if (!life_evaluator_make_room (self->evaluator, progress, error))
    return FALSE;

  /* Only the middle half has a future, and cells may spread by one each generation. */
  Root root = pad (self, pad (self, self->root));

  while (generations > G_GUINT64_CONSTANT (1) << (root.level - 3))
    root = pad (self, root);

  root.square = life_evaluator_advance (self->evaluator, root.square, root.level, get_parity (self),
                                        generations, progress, error);
  if (root.square == LIFE_SQUARE_UNKNOWN)
    return FALSE;

  root = trim (self, (Root){ root.square, root.level - 1 });
  if (!is_on_the_plane (self, root))
    return life_strategy_fail_too_far (error);

  self->root = root;
  self->run.generation += generations;
  return TRUE;
}

static void
set_stride (HashLife *self, guint64 stride)
{
  self->stride = CLAMP (stride, 1, LIFE_GENERATION_MAX);
  self->distance = 0;
}

static guint64
find_cost (HashLife *self, LifeWork work, guint64 generations)
{
  const LifeEvaluator *evaluator = self->evaluator;
  guint64 futures = work.by_cells + work.by_halves,
          lone = MIN (futures, LONE_FUTURES * generations);
  guint64 weight = evaluator->store.leaves.key_size * (evaluator->store.n_planes + 1) / 4;

  weight += evaluator->lookup != NULL ? LOOKUP_COST * life_lookup_weigh (evaluator->lookup)
                                      : life_circuit_rule_weigh (&evaluator->circuit);
  return STRIDE_COST + FUTURE_COST * (futures + lone) + weight * work.by_cells;
}

static void
account_for_stride (HashLife *self, guint64 generations)
{
  LifeWork work = life_evaluator_take_work (self->evaluator);

  self->all_work.by_cells += work.by_cells;
  self->all_work.by_halves += work.by_halves;
  self->run.cost += find_cost (self, work, generations);
  self->distance += generations;
  if (generations == self->stride && (work.by_cells + work.by_halves < LITTLE_WORK ||
                                      self->distance >= STRIDES_PER_DOUBLING * self->stride))
    set_stride (self, self->stride * 2);
}

/* Takes a stride of at most so many generations, or else shortens the next one. */
static gboolean
try_stride (HashLife *self, guint64 generations, LifeProgress *progress, GError **error)
{
  g_autoptr (GError) failure = NULL;

  generations = life_hashlife_plan_leap (&self->run, generations, self->stride);
  if (take_stride (self, generations, progress, &failure))
    account_for_stride (self, generations);
  else if (generations > 1 && g_error_matches (failure, LIFE_ERROR, LIFE_ERROR_LIMIT))
    set_stride (self, G_GUINT64_CONSTANT (1) << (g_bit_storage (generations - 1) - 1));
  else
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  return TRUE;
}

/* Takes over the evaluator, and puts root into it. Changes nothing if it fails. */
static gboolean
start_afresh (
  HashLife *self, LifeEvaluator *evaluator, LifeNode *root, LifeProgress *progress, GError **error)
{
  LifeConverter converter;

  life_converter_init (&converter, &evaluator->store);

  LifeSquare square = life_converter_import (&converter, root, progress, error);

  if (square == LIFE_SQUARE_UNKNOWN)
    {
      life_converter_clear (&converter);
      life_evaluator_free (evaluator);
      return FALSE;
    }

  life_converter_clear (&self->converter);
  g_clear_pointer (&self->evaluator, life_evaluator_free);
  self->converter = converter;
  self->evaluator = evaluator;
  self->root.square = square;
  return TRUE;
}

/* Small leaves pay when they recur, or when the rule is costly. Otherwise it is quicker to compute
 * them than to look them up. */
static gboolean
wants_large_leaves (HashLife *self)
{
  const LifeCircuitRule *circuit = &self->evaluator->circuit;
  LifeWork work = self->all_work;

  return self->evaluator->store.leaf_level == LIFE_SMALL_LEAF_LEVEL && circuit->n_planes == 1 &&
         circuit->from[0].kind != LIFE_CIRCUIT_TABLE && work.by_cells > work.by_halves &&
         work.by_cells + work.by_halves >= TELLING_WORK;
}

/* This forgets all futures, but most of those were of no further use. */
static void
enlarge_leaves (HashLife *self, LifeProgress *progress)
{
  const LifeStore *store = &self->evaluator->store;
  gsize memory = store->budget;
  LifeBudget spare = { memory - MIN (life_store_measure (store), memory), self->threads };
  g_autoptr (LifeNode) root =
    life_converter_export (&self->converter, self->root.square, self->root.level);

  start_afresh (self, life_evaluator_new (&self->evaluator->circuit, LIFE_LEAF_LEVEL, spare), root,
                progress, NULL);
  self->evaluator->store.budget = memory;
  self->all_work = (LifeWork){ 0 };
}

static gboolean
hashlife_advance (LifeRun *run, guint64 generations, LifeProgress *progress, GError **error)
{
  HashLife *self = (HashLife *) run;
  guint64 end = run->generation + generations;
  gboolean is_going = TRUE;

  while (is_going && run->generation < end)
    {
      if (wants_large_leaves (self))
        enlarge_leaves (self, progress);
      is_going = try_stride (self, end - run->generation, progress, error);
      life_progress_set_fraction (progress,
                                  1 - (double) (end - run->generation) / (double) generations);
    }
  run->bytes = life_store_measure (&self->evaluator->store);
  return is_going;
}

static LifeBoard *
hashlife_get_board (LifeRun *run, GError **error)
{
  HashLife *self = (HashLife *) run;
  g_auto (LifeTree) tree = get_place (self, self->root);

  tree.root = life_converter_export (&self->converter, self->root.square, self->root.level);
  return life_board_new_full (&tree, self->rule, life_edges_unbounded (), run->generation);
}

static void
hashlife_free (LifeRun *run)
{
  HashLife *self = (HashLife *) run;

  life_converter_clear (&self->converter);
  g_clear_pointer (&self->evaluator, life_evaluator_free);
  life_rule_unref (self->rule);
  g_free (self);
}

/* The board's tree, around a center from which the largest root covers the whole plane. */
static LifeTree
get_centered_tree (LifeBoard *board)
{
  LifeTree tree = life_tree_copy (life_board_get_tree (board));

  life_tree_cover (&tree, LIFE_RECT_EVERYWHERE);
  life_tree_trim (&tree);
  return tree;
}

static LifeEvaluator *
new_evaluator (LifeBoard *board, LifeBudget budget)
{
  if (!life_circuit_rule_fits (board))
    return life_evaluator_new_for_lookup (life_lookup_new (board, budget.memory), budget);

  LifeCircuitRule circuit = life_circuit_rule_new (board);

  return life_evaluator_new (&circuit, LIFE_SMALL_LEAF_LEVEL, budget);
}

static LifeRun *
hashlife_load (LifeBoard *board, LifeBudget budget, LifeProgress *progress, GError **error)
{
  HashLife *self = g_new0 (HashLife, 1);
  g_auto (LifeTree) tree = get_centered_tree (board);
  gint64 half = life_level_side (tree.level - 1);

  self->rule = life_rule_ref (life_board_get_rule (board));
  self->threads = budget.threads;
  self->center = (LifePoint){ tree.corner.x + half, tree.corner.y + half };
  self->stride = FIRST_STRIDE;
  self->root.level = tree.level;
  if (!start_afresh (self, new_evaluator (board, budget), tree.root, progress, error))
    {
      hashlife_free (&self->run);
      return NULL;
    }

  self->run.bytes = life_store_measure (&self->evaluator->store);
  return &self->run;
}

static gboolean
hashlife_can_run (LifeBoard *board, GError **error)
{
  if (life_edges_are_unbounded (life_board_get_edges (board)))
    return TRUE;

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                       _ ("HashLife needs an unbounded board, and this one has edges"));
  return FALSE;
}

guint64
life_hashlife_get_stride (LifeRun *run)
{
  return ((HashLife *) run)->stride;
}

const LifeStrategy life_strategy_hashlife = {
  .id = "hashlife",
  .can_run = hashlife_can_run,
  .load = hashlife_load,
  .advance = hashlife_advance,
  .get_board = hashlife_get_board,
  .free = hashlife_free,
  .label = N_ ("HashLife"),
  .features = LIFE_FEATURES_TWO_STATE | LIFE_FEATURE_GENERATIONS | LIFE_FEATURE_HISTORY |
              LIFE_FEATURE_SUPER | LIFE_FEATURE_INVESTIGATOR | LIFE_FEATURE_TABLE,
};
