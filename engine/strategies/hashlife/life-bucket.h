#pragma once

#include "engine/base/life-inline.h"

#include <stdatomic.h>

/* ThreadSanitizer takes a vector's load for a race with the atomic store of one of its words. */
#if defined(__SSE2__) && !defined(__SANITIZE_THREAD__)
#define LIFE_BUCKET_USES_SSE2
#include <emmintrin.h>
#endif

#define LIFE_BUCKET_SLOTS 8

/* Slots of a hash table that are searched at once, without a branch. An empty one is 0. */
typedef struct
{
  _Atomic guint32 slots[LIFE_BUCKET_SLOTS];
} LifeBucket;

/* A bit for each slot that equals value in the bits of mask. */
LIFE_INLINE guint
life_bucket_match (const LifeBucket *self, guint32 mask, guint32 value)
{
  guint matches = 0;

#ifdef LIFE_BUCKET_USES_SSE2
  for (guint i = 0; i < LIFE_BUCKET_SLOTS; i += 4)
    {
      __m128i bits = _mm_load_si128 ((gconstpointer) &self->slots[i]) & _mm_set1_epi32 ((int) mask);

      matches |= _mm_movemask_ps ((__m128) _mm_cmpeq_epi32 (bits, _mm_set1_epi32 ((int) value)))
                 << i;
    }
#else
  for (guint i = 0; i < LIFE_BUCKET_SLOTS; i++)
    matches |= ((atomic_load_explicit (&self->slots[i], memory_order_relaxed) & mask) == value)
               << i;
#endif
  return matches;
}

LIFE_INLINE guint
life_bucket_find_empty (const LifeBucket *self)
{
  return life_bucket_match (self, G_MAXUINT32, 0);
}
