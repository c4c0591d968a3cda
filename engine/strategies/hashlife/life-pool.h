#pragma once

#include "engine/base/life-pages.h"
#include "engine/base/life-progress.h"

#include <stdatomic.h>

#define LIFE_POOL_CAPACITY_MAX (1u << 30)

#define LIFE_POOL_SHORT_KEY 16

/* So many threads may search and add at once. Everything else needs the pool to itself. */
#define LIFE_POOL_THREADS 2

/* A thread takes free entries in runs of this length, which are a word of bits. */
#define LIFE_POOL_RUN 64

typedef struct
{
  _Alignas(LIFE_CACHE_LINE) guint32 run;
  guint64 free; /* the entries of that run that are left */
} LifeLease;

/* A set of fixed-size entries, each beginning with its key and known by a number that never
 * changes. A short key is followed by one more word. Entry 0 is all zeros.
 *
 * Entries lie in the order in which they were made, so those in use together tend to lie together.
 * An open-addressed index of buckets finds them. A slot of it holds an entry's number and, in the
 * bits left over, some of its hash, so that a search seldom reads an entry in vain. */
typedef struct
{
  gsize key_size; /* a multiple of the short one */
  gsize entry_size;
  LifePages entries;
  guint32 capacity;   /* in whole runs */
  guint32 high_water; /* the most entries that were in use before a sweep */
  guint64 *used;      /* marks the entries that are in use, or leased */

  LifePages buckets;
  guint32 n_buckets;
  guint32 number_mask;
  guint32 stale_buckets; /* so many have yet to be wiped, and then */
  guint32 indexed;       /* the runs from here on have yet to be put in */

  /* What threads change lies apart from what they only read. */
  struct
  {
    _Alignas(LIFE_CACHE_LINE) _Atomic guint32 room; /* how many entries are free and not leased */
    _Atomic guint32 next_run;
  };
  LifeLease leases[LIFE_POOL_THREADS];
} LifePool;

/* It has no room until it is grown. */
void life_pool_init (LifePool *self, gsize key_size);
void life_pool_clear (LifePool *self);

/* The bytes that each unit of capacity takes when in use, and those in use now. */
gsize life_pool_get_unit_size (const LifePool *self);
gsize life_pool_measure (const LifePool *self);

/* Gives the number of the entry with each key. One that is missing is added, with all ones in
 * that word, and there must be room for it. */
void
life_pool_intern (LifePool *self, guint thread, gconstpointer keys, gsize count, guint32 *numbers);

/* FALSE if the system has no memory for it. Either way, reindex before the next search. */
gboolean life_pool_grow (LifePool *self, guint32 capacity);

/* A bit for each entry, set for entry 0 alone. NULL if there is no memory for it. */
guint64 *life_pool_new_bits (const LifePool *self);

/* Takes over bits, and frees all but the n_set entries. Reindex before the next search. */
void life_pool_sweep (LifePool *self, guint64 *bits, guint32 n_set);

/* FALSE if cancelled, in which case the next call goes on from there. */
gboolean life_pool_reindex (LifePool *self, LifeProgress *progress, GError **error);

static inline gboolean
life_bits_get (const guint64 *bits, guint32 number)
{
  return (bits[number / 64] >> number % 64 & 1) != 0;
}

static inline void
life_bits_set (guint64 *bits, guint32 number)
{
  bits[number / 64] |= G_GUINT64_CONSTANT (1) << number % 64;
}
