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
  return (LifeSum){ a ^ b ^ c, (a & b) | ((a ^ b) & c) };
}

LIFE_INLINE LifeSum
life_sum_across (LifeLanes row)
{
  return life_sum_add (row << 1, row >> 1, row);
}

/* A cell lives if the total of its 3×3 block is 3, or is 4 and the cell is alive. Those are the
 * totals whose half, rounded up, is 2. That half is the sum of five bits: three from a and b, and
 * two from c. */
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

/* Two neighboring terms, the second of which has the ones digit as a factor. */
LIFE_INLINE LifeLanes
life_circuit_two_terms (const LifeLanes factors[4], const guint8 terms[2], LifeLanes ones)
{
  return factors[terms[0]] ^ (ones & factors[terms[1]]);
}

LIFE_INLINE LifeLanes
life_circuit_any_counts (const guint8 *terms, LifeLanes alive, LifeSum low, LifeSum high)
{
  const LifeLanes never = { 0 }, factors[] = { never, ~alive, alive, ~never };
  LifeLanes ones = low.ones, twos = low.twos ^ high.ones, carry = low.twos & high.ones;
  LifeLanes fours = high.twos ^ carry, eights = high.twos & carry;
  LifeLanes without_fours = life_circuit_two_terms (factors, terms, ones) ^
                            (twos & life_circuit_two_terms (factors, terms + 2, ones));
  LifeLanes with_fours = life_circuit_two_terms (factors, terms + 4, ones) ^
                         (twos & life_circuit_two_terms (factors, terms + 6, ones));

  return without_fours ^ (fours & with_fours) ^
         (eights & life_circuit_two_terms (factors, terms + 8, ones));
}

/* Takes the sums across the row and the two next to it, in any order. terms is NULL for Conway's.
 */
LIFE_INLINE LifeLanes
life_circuit_next_row (const guint8 *terms, LifeLanes alive, LifeSum a, LifeSum b, LifeSum c)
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
  const guint8 *terms, const LifeLanes *from, LifeLanes *to, gsize first, gsize end)
{
  LifeSum above = life_sum_across (from[first - 1]), upper = life_sum_across (from[first]);

#pragma GCC unroll 2
  for (gsize y = first; y < end; y += 2)
    {
      LifeSum lower = life_sum_across (from[y + 1]);

      to[y] = life_circuit_next_row (terms, from[y], upper, lower, above);

      LifeSum below = life_sum_across (from[y + 2]);

      to[y + 1] = life_circuit_next_row (terms, from[y + 1], upper, lower, below);
      above = lower;
      upper = below;
    }
}
