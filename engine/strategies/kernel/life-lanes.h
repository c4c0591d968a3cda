#pragma once

#include "engine/base/life-inline.h"

/* The widest vector of words that the file including this is compiled for. */

#include <glib.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#if defined(__AVX512BW__)
#define LIFE_LANES 8
#define LIFE_EACH_LANE(f, d)                                                                       \
  f (0, d), f (1, d), f (2, d), f (3, d), f (4, d), f (5, d), f (6, d), f (7, d)
#elif defined(__AVX2__)
#define LIFE_LANES 4
#define LIFE_EACH_LANE(f, d) f (0, d), f (1, d), f (2, d), f (3, d)
#else
#define LIFE_LANES 2
#define LIFE_EACH_LANE(f, d) f (0, d), f (1, d)
#endif

typedef guint64 LifeLanes __attribute__ ((vector_size (LIFE_LANES * sizeof (guint64))));

/* A formula of bitwise operators on x, y and z, for the vectors a, b and c. AVX-512 has one
 * instruction for any such, of which compilers find few uses by themselves. It overwrites a, so a
 * should not be needed afterwards: a copy costs as much as the gate. */
#if LIFE_LANES == 8
#define LIFE_HAS_GATES
#define LIFE_GATE(formula, a, b, c)                                                                \
  ({                                                                                               \
    const __m512i gate_a = (__m512i) (a), gate_b = (__m512i) (b), gate_c = (__m512i) (c);          \
    enum                                                                                           \
    {                                                                                              \
      x = 0xf0,                                                                                    \
      y = 0xcc,                                                                                    \
      z = 0xaa                                                                                     \
    };                                                                                             \
    (LifeLanes) _mm512_ternarylogic_epi64 (gate_a, gate_b, gate_c, (formula) &0xff);               \
  })
#else
#define LIFE_GATE(formula, a, b, c)                                                                \
  ({                                                                                               \
    const LifeLanes x = (a), y = (b), z = (c);                                                     \
    (formula);                                                                                     \
  })
#endif

LIFE_INLINE LifeLanes
life_lanes_load (const guint64 *words)
{
  LifeLanes lanes;

  memcpy (&lanes, words, sizeof lanes);
  return lanes;
}

LIFE_INLINE void
life_lanes_store (guint64 *words, LifeLanes lanes)
{
  memcpy (words, &lanes, sizeof lanes);
}

/* A number of 16 or 32 bits for each lane. Left to itself, GCC takes several steps for these. */
LIFE_INLINE LifeLanes
life_lanes_load_narrow (gconstpointer numbers, gsize bits)
{
#if LIFE_LANES == 8
  return (LifeLanes) (bits == 16 ? _mm512_cvtepu16_epi64 (_mm_loadu_si128 (numbers))
                                 : _mm512_cvtepu32_epi64 (_mm256_loadu_si256 (numbers)));
#elif LIFE_LANES == 4
  return (LifeLanes) (bits == 16 ? _mm256_cvtepu16_epi64 (_mm_loadu_si64 (numbers))
                                 : _mm256_cvtepu32_epi64 (_mm_loadu_si128 (numbers)));
#else
  const guint16 *shorts = numbers;
  const guint32 *longs = numbers;

  return bits == 16 ? (LifeLanes){ shorts[0], shorts[1] } : (LifeLanes){ longs[0], longs[1] };
#endif
}

LIFE_INLINE void
life_lanes_store_narrow (gpointer numbers, gsize bits, LifeLanes lanes)
{
#if LIFE_LANES == 8
  if (bits == 16)
    _mm_storeu_si128 (numbers, _mm512_cvtepi64_epi16 ((__m512i) lanes));
  else
    _mm256_storeu_si256 (numbers, _mm512_cvtepi64_epi32 ((__m512i) lanes));
#else
  typedef guint16 Shorts __attribute__ ((vector_size (sizeof lanes / 4)));
  typedef guint32 Longs __attribute__ ((vector_size (sizeof lanes / 2)));
  Shorts shorts = __builtin_convertvector(lanes, Shorts);
  Longs longs = __builtin_convertvector(lanes, Longs);

  memcpy (numbers, bits == 16 ? (gpointer) &shorts : (gpointer) &longs, LIFE_LANES * bits / 8);
#endif
}

/* All ones in the lanes that hold a negative number. SSE2 cannot compare words. */
LIFE_INLINE LifeLanes
life_lanes_negative (LifeLanes lanes)
{
  return -(lanes >> 63);
}

typedef gint8 LifeBytes __attribute__ ((vector_size (sizeof (LifeLanes))));

#define LIFE_LOOKUP_SIZE 16

LIFE_INLINE LifeBytes
life_bytes_load_table (const guint8 table[LIFE_LOOKUP_SIZE])
{
#if LIFE_LANES == 8
  return (LifeBytes) _mm512_broadcast_i32x4 (_mm_loadu_si128 ((gconstpointer) table));
#elif LIFE_LANES == 4
  return (LifeBytes) _mm256_broadcastsi128_si256 (_mm_loadu_si128 ((gconstpointer) table));
#else
  return (LifeBytes) life_lanes_load ((gconstpointer) table);
#endif
}

/* The entry for the low four bits of each index, or 0 for one that is negative. */
LIFE_INLINE LifeBytes
life_bytes_look_up (LifeBytes table, LifeBytes indices)
{
#if LIFE_LANES == 8
  return (LifeBytes) _mm512_shuffle_epi8 ((__m512i) table, (__m512i) indices);
#elif LIFE_LANES == 4
  return (LifeBytes) _mm256_shuffle_epi8 ((__m256i) table, (__m256i) indices);
#else
  LifeBytes entries;

  for (gsize i = 0; i < sizeof entries; i++)
    entries[i] = table[indices[i] & (LIFE_LOOKUP_SIZE - 1)];
  return entries & (indices >= 0);
#endif
}

/* Swaps the two blocks of d×d words that lie off the diagonal, in each block twice that size. */
#define LIFE_UPPER_LANE(lane, d) ((lane) & (d) ? LIFE_LANES + (lane) - (d) : (lane))
#define LIFE_LOWER_LANE(lane, d) ((lane) & (d) ? LIFE_LANES + (lane) : (lane) + (d))
#define LIFE_SWAP_BLOCKS(square, d)                                                                \
  _Pragma ("GCC unroll 8") for (int i = 0; i < LIFE_LANES; i++) if ((i & (d)) == 0)                \
  {                                                                                                \
    LifeLanes a = (square)[i], b = (square)[i + (d)];                                              \
                                                                                                   \
    (square)[i] = __builtin_shufflevector (a, b, LIFE_EACH_LANE (LIFE_UPPER_LANE, d));             \
    (square)[i + (d)] = __builtin_shufflevector (a, b, LIFE_EACH_LANE (LIFE_LOWER_LANE, d));       \
  }

LIFE_INLINE void
life_lanes_transpose (LifeLanes square[LIFE_LANES])
{
  LIFE_SWAP_BLOCKS (square, 1)
#if LIFE_LANES > 2
  LIFE_SWAP_BLOCKS (square, 2)
#endif
#if LIFE_LANES > 4
  LIFE_SWAP_BLOCKS (square, 4)
#endif
}
