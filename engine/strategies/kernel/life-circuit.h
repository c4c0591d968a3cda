#pragma once

/* The rules that count neighbors as logic gates, applied to every bit of a vector at once.
 *
 * A cell is one bit, so a count of cells is kept as several vectors, one for each binary digit, and
 * is added as hardware would add it. A row shifted left and right lines each cell up with the two
 * beside it, and one full adder gives the sum across those three:
 *
 *     row << 1   0 1 1 0 0
 *     row >> 1   0 0 0 1 1
 *     row        0 0 1 1 0
 *     ones       0 1 0 0 1
 *     twos       0 0 1 1 0
 *
 * The sums across three rows add up to the total of the 3×3 block, the cell included. Each sum
 * serves three rows, and is made once. A last circuit takes the total to the next state: a short
 * one for Conway's rule, or one for any counts, as life-circuit-rule.h describes it. */

#include "engine/strategies/kernel/life-circuit-rule.h"
#include "engine/strategies/kernel/life-lanes.h"

/* A number from 0 to 3 for each cell, as its two binary digits. */
typedef struct
{
  LifeLanes ones;
  LifeLanes twos;
} LifeSum;

LIFE_INLINE LifeSum
life_sum_add (LifeLanes a, LifeLanes b, LifeLanes c)
{
  LifeLanes ones = LIFE_GATE (x ^ y ^ z, a, b, c);

#ifdef LIFE_HAS_GATES
  return (LifeSum){ ones, LIFE_GATE ((x & y) | ((x ^ y) & ~z), b, c, ones) };
#else
  return (LifeSum){ ones, (a & b) | ((a ^ b) & c) };
#endif
}

LIFE_INLINE LifeSum
life_sum_across (LifeLanes row)
{
  return life_sum_add (row + row, row >> 1, row);
}

/* A cell lives if the total of its 3×3 block is 3, or is 4 and the cell is alive. Those are the
 * totals whose half, rounded up, is 2. That half is the sum of five bits: three from the two rows
 * that are worked out together, and two from the third.
 *
 * This is what the two have in common. */
typedef struct
{
  LifeLanes ones;
  LifeLanes three_odd;
  LifeLanes three_differ;
} LifeTwoSums;

LIFE_INLINE LifeTwoSums
life_circuit_add_two (LifeSum a, LifeSum b)
{
  LifeLanes carry = a.ones & b.ones, odd = LIFE_GATE (x ^ y ^ z, a.twos, b.twos, carry);

#ifdef LIFE_HAS_GATES
  return (LifeTwoSums){ a.ones ^ b.ones, odd, LIFE_GATE ((x ^ y) | (y ^ z), carry, b.twos, odd) };
#else
  return (LifeTwoSums){ a.ones ^ b.ones, odd, (a.twos ^ b.twos) | (b.twos ^ carry) };
#endif
}

/* The first row is the last to need c, and the second the last to need two. */
LIFE_INLINE LifeLanes
life_circuit_conway (LifeLanes alive, LifeTwoSums two, LifeSum c, gboolean is_first)
{
  LifeLanes rounding = two.ones | c.ones, half_is_odd, two_if_even;

  if (is_first)
    {
      half_is_odd = LIFE_GATE (x ^ y ^ z, c.twos, two.three_odd, rounding);
      two_if_even = LIFE_GATE ((x & ~y) ^ z, rounding, two.three_odd, two.three_differ);
    }
  else
    {
      half_is_odd = LIFE_GATE (x ^ y ^ z, two.three_odd, c.twos, rounding);
      two_if_even = LIFE_GATE ((x & y) ^ z, rounding, c.twos, two.three_differ);
    }

  LifeLanes odd_or_alive = LIFE_GATE (x | (y ^ z), alive, two.ones, c.ones);

  return LIFE_GATE (x & ~y & z, two_if_even, half_is_odd, odd_or_alive);
}

/* a ^ (b & c) */
LIFE_INLINE LifeLanes
life_circuit_add_product (LifeLanes a, LifeLanes b, LifeLanes c)
{
  return LIFE_GATE (x ^ (y & z), a, b, c);
}

/* The terms of a rule, and the four factors that they choose from. */
typedef struct
{
  LifeLanes factors[4];
  const LifeLanes *terms[LIFE_CIRCUIT_TERMS];
} LifeTerms;

LIFE_INLINE void
life_terms_init (LifeTerms *self, const guint8 terms[LIFE_CIRCUIT_TERMS])
{
  self->factors[0] = (LifeLanes){ 0 };
  self->factors[3] = ~self->factors[0];
#pragma GCC unroll 10
  for (gsize i = 0; i < LIFE_CIRCUIT_TERMS; i++)
    self->terms[i] = &self->factors[terms[i]];
}

/* Two neighboring terms, the second of which has the ones digit as a factor. */
LIFE_INLINE LifeLanes
life_terms_add_two (const LifeTerms *self, gsize first, LifeLanes ones)
{
  return life_circuit_add_product (*self->terms[first], ones, *self->terms[first + 1]);
}

LIFE_INLINE LifeLanes
life_terms_add_four (const LifeTerms *self, gsize first, LifeLanes ones, LifeLanes twos)
{
  return life_circuit_add_product (life_terms_add_two (self, first, ones), twos,
                                   life_terms_add_two (self, first + 2, ones));
}

LIFE_INLINE LifeLanes
life_circuit_any_counts (LifeTerms *terms, LifeLanes alive, LifeSum a, LifeSum b, LifeSum c)
{
  LifeSum low = life_sum_add (a.ones, b.ones, c.ones), high = life_sum_add (a.twos, b.twos, c.twos);
  LifeLanes ones = low.ones, twos = low.twos ^ high.ones, carry = low.twos & high.ones;
  LifeLanes fours = high.twos ^ carry, eights = high.twos & carry;

  terms->factors[1] = ~alive;
  terms->factors[2] = alive;

  LifeLanes below_eight = life_circuit_add_product (
    life_terms_add_four (terms, 0, ones, twos), fours, life_terms_add_four (terms, 4, ones, twos));

  return life_circuit_add_product (below_eight, eights, life_terms_add_two (terms, 8, ones));
}

/* Computes an even number of rows, from first up to end. It takes two at a time, which share all
 * the gates on their own two sums. from and to may be the same. terms is NULL for Conway's. */
LIFE_INLINE void
life_circuit_count_rows (
  LifeTerms *terms, const LifeLanes *from, LifeLanes *to, gsize first, gsize end)
{
  LifeLanes row = from[first];
  LifeSum above = life_sum_across (from[first - 1]), upper = life_sum_across (row);

#pragma GCC unroll 2
  for (gsize y = first; y < end; y += 2)
    {
      LifeLanes next = from[y + 1];
      LifeSum lower = life_sum_across (next);
      LifeTwoSums two = life_circuit_add_two (upper, lower);

      to[y] = terms == NULL ? life_circuit_conway (row, two, above, TRUE)
                            : life_circuit_any_counts (terms, row, above, upper, lower);
      row = from[y + 2];

      LifeSum below = life_sum_across (row);

      to[y + 1] = terms == NULL ? life_circuit_conway (next, two, below, FALSE)
                                : life_circuit_any_counts (terms, next, upper, lower, below);
      above = lower;
      upper = below;
    }
}

G_NO_INLINE static void
life_circuit_count_rows_by_terms (
  const guint8 *terms, const LifeLanes *from, LifeLanes *to, gsize first, gsize end)
{
  LifeTerms self;

  life_terms_init (&self, terms);
  life_circuit_count_rows (&self, from, to, first, end);
}
