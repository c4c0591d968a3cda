/* What HashLife's two threads rest on: their way of sharing work, and the pool that both add to. */

#include "engine/strategies/hashlife/life-pair.h"
#include "engine/strategies/hashlife/life-pool.h"
#include "tests/support/life-test.h"

#define N_ITEMS 4096
#define N_KEYS 20000

typedef struct
{
  LifePair pair;
  guint visits[N_ITEMS];
  guint visits_by[2];

  /* Both threads read this, and only one that is alone changes it. */
  guint halves[2];
} Visiting;

typedef struct
{
  LifeTask task;
  Visiting *visiting;
  guint first;
  guint count;
} Stretch;

static void
visit_item (Visiting *self, guint thread, guint item)
{
  self->visits[item]++;
  self->visits_by[thread]++;
  if (item % 64 == 0)
    {
      life_pair_begin_alone (&self->pair);
      self->halves[0]++;
      g_thread_yield ();
      self->halves[1]++;
      life_pair_end_alone (&self->pair);
    }
  else if (life_pair_is_called_out (&self->pair))
    life_pair_step_out (&self->pair);
  g_assert_cmpuint (self->halves[0], ==, self->halves[1]);
}

static void
visit_stretch (LifeTask *task, guint thread)
{
  Stretch *whole = (Stretch *) task;
  Visiting *self = whole->visiting;
  Stretch own = { { visit_stretch }, self, whole->first, whole->count / 2 };
  Stretch other = { { visit_stretch }, self, own.first + own.count, own.count };

  if (whole->count == 1)
    {
      visit_item (self, thread, whole->first);
      return;
    }

  gboolean is_offered = life_pair_offer (&self->pair, thread, &other.task);

  visit_stretch (&own.task, thread);
  if (is_offered)
    life_pair_finish (&self->pair, thread, &other.task);
  else
    visit_stretch (&other.task, thread);
}

static void
visit_all (Visiting *self, guint round)
{
  Stretch all = { { visit_stretch }, self, 0, N_ITEMS };

  life_pair_enter (&self->pair);
  visit_stretch (&all.task, 0);
  life_pair_leave (&self->pair);
  for (guint i = 0; i < N_ITEMS; i++)
    g_assert_cmpuint (self->visits[i], ==, round);
}

static void
test_works_without_a_helper (void)
{
  Visiting self = { 0 };

  life_pair_init (&self.pair);
  visit_all (&self, 1);
  g_assert_cmpuint (self.visits_by[0], ==, N_ITEMS);
  life_pair_clear (&self.pair);
}

/* Between the turns, the helper has time to fall asleep. */
static void
test_helper_takes_part (void)
{
  Visiting self = { 0 };
  gint64 deadline = g_get_monotonic_time () + LIFE_TEST_PATIENCE;
  guint round = 0;

  life_pair_init (&self.pair);
  life_pair_start_helper (&self.pair);
  for (guint turn = 0; turn < 10; turn++)
    {
      for (self.visits_by[1] = 0; self.visits_by[1] == 0;)
        {
          g_assert_cmpint (g_get_monotonic_time (), <, deadline);
          visit_all (&self, ++round);
        }
      g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  life_pair_clear (&self.pair);
}

typedef struct
{
  LifePool *pool;
  pthread_barrier_t *start;
  guint thread;
  guint32 numbers[N_KEYS];
} Adder;

static gpointer
add_keys (gpointer data)
{
  Adder *self = data;

  pthread_barrier_wait (self->start);
  for (guint32 i = 0; i < N_KEYS; i++)
    life_pool_intern (self->pool, self->thread, (guint32[4]){ i + 1, i % 7 }, 1, &self->numbers[i]);
  return NULL;
}

/* The one behind only finds, and soon catches up. From then on they race for every slot. */
static void
test_both_get_the_same_numbers (void)
{
  LifePool pool;
  pthread_barrier_t start;
  pthread_t other;
  Adder adders[] = { { &pool, &start, 0 }, { &pool, &start, 1 } };

  life_pool_init (&pool, LIFE_POOL_SHORT_KEY);
  g_assert_true (life_pool_grow (&pool, (N_KEYS / LIFE_POOL_RUN + 3) * LIFE_POOL_RUN));
  g_assert_true (life_pool_reindex (&pool, NULL, NULL));
  pthread_barrier_init (&start, NULL, 2);
  g_assert_cmpint (pthread_create (&other, NULL, add_keys, &adders[1]), ==, 0);
  add_keys (&adders[0]);
  pthread_join (other, NULL);

  for (guint32 i = 0; i < N_KEYS; i++)
    {
      const guint32 (*entries)[5] = pool.entries.data;

      g_assert_cmpuint (adders[0].numbers[i], ==, adders[1].numbers[i]);
      g_assert_cmpuint (entries[adders[0].numbers[i]][0], ==, i + 1);
    }
  pthread_barrier_destroy (&start);
  life_pool_clear (&pool);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pair/without-a-helper", test_works_without_a_helper);
  g_test_add_func ("/pair/helper-takes-part", test_helper_takes_part);
  g_test_add_func ("/pool/same-numbers", test_both_get_the_same_numbers);
  return g_test_run ();
}
