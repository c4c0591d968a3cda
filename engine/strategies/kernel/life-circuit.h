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
#ifdef LIFE_GATE
  return (LifeSum){ LIFE_GATE (0x96, a, b, c), LIFE_GATE (0xe8, a, b, c) };
#else
  return (LifeSum){ a ^ b ^ c, (a & b) | ((a ^ b) & c) };
#endif
}

LIFE_INLINE LifeSum
life_sum_across (LifeLanes row)
{
  return life_sum_add (row << 1, row >> 1, row);
}

/* A cell lives if the total of its 3×3 block is 3, or is 4 and the cell is alive. */
#ifdef LIFE_GATE

/* The last three gates come from a search of all such circuits. They count on the total including
 * the cell, so that it is never 0 for a live one, nor 9 for a dead one. */
LIFE_INLINE LifeLanes
life_circuit_conway (LifeLanes alive, LifeSum a, LifeSum b, LifeSum c)
{
  LifeSum low = life_sum_add (a.ones, b.ones, c.ones), high = life_sum_add (a.twos, b.twos, c.twos);

  return LIFE_GATE (0x42, low.ones, LIFE_GATE (0x94, low.twos, high.ones, high.twos),
                    LIFE_GATE (0x82, low.twos, high.ones, alive));
}

#else

/* Those are the totals whose half, rounded up, is 2. That half is the sum of five bits: three from
 * a and b, and two from c. */
LIFE_INLINE LifeLanes
life_circuit_conway (LifeLanes alive, LifeSum a, LifeSum b, LifeSum c)
{
  LifeLanes ones = a.ones ^ b.ones, carry = a.ones & b.ones;
  LifeLanes three_odd = a.twos ^ b.twos ^ carry;
  LifeLanes three_differ = (a.twos ^ b.twos) | (b.twos ^ carry);

  LifeLanes rounding = ones | c.ones;
  LifeLanes half_is_odd = three_odd ^ (rounding ^ c.twos);
  LifeLanes two_if_even = three_differ ^ (rounding & c.twos);

  return two_if_even & ~half_is_odd & ((ones ^ c.ones) | alive);
}

#endif

/* a ^ (b & c) */
LIFE_INLINE LifeLanes
life_circuit_add_product (LifeLanes a, LifeLanes b, LifeLanes c)
{
#ifdef LIFE_GATE
  return LIFE_GATE (0x78, a, b, c);
#else
  return a ^ (b & c);
#endif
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
life_circuit_any_counts (LifeTerms *terms, LifeLanes alive, LifeSum low, LifeSum high)
{
  LifeLanes ones = low.ones, twos = low.twos ^ high.ones, carry = low.twos & high.ones;
  LifeLanes fours = high.twos ^ carry, eights = high.twos & carry;

  terms->factors[1] = ~alive;
  terms->factors[2] = alive;

  LifeLanes below_eight = life_circuit_add_product (
    life_terms_add_four (terms, 0, ones, twos), fours, life_terms_add_four (terms, 4, ones, twos));

  return life_circuit_add_product (below_eight, eights, life_terms_add_two (terms, 8, ones));
}

/* Takes the sums across the row and the two next to it, in any order. terms is NULL for Conway's.
 */
LIFE_INLINE LifeLanes
life_circuit_next_row (LifeTerms *terms, LifeLanes alive, LifeSum a, LifeSum b, LifeSum c)
{
  if (terms == NULL)
    return life_circuit_conway (alive, a, b, c);
  return life_circuit_any_counts (terms, alive, life_sum_add (a.ones, b.ones, c.ones),
                                  life_sum_add (a.twos, b.twos, c.twos));
}

/* Computes an even number of rows, from first up to end. It takes two at a time, which share all
 * the gates on their own two sums. from and to may be the same. */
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

      to[y] = life_circuit_next_row (terms, row, upper, lower, above);
      row = from[y + 2];

      LifeSum below = life_sum_across (row);

      to[y + 1] = life_circuit_next_row (terms, next, upper, lower, below);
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
