#pragma once

/* One generation of a stack of rows, under any rule.
 *
 * Cells with states lie in planes, as life-leaf.h describes them. They go in three steps: pick out
 * the cells that are alive, let a circuit for two states say which of all cells would live, and
 * update the planes from that. */

#include "engine/strategies/kernel/life-circuit-table.h"
#include "engine/strategies/kernel/life-circuit.h"

#define LIFE_CIRCUIT_ROWS_MAX 64

/* Rows, of which an even number is to be computed: all but the first and the last skip. Planes are
 * n_rows apart. from and to may be the same. */
typedef struct
{
  const LifeLanes *from;
  LifeLanes *to;
  gsize n_rows;
  gsize skip;
} LifeStack;

LIFE_INLINE void
life_circuit_step_two_states (const LifeCircuit *circuit, LifeStack stack)
{
  gsize end = stack.n_rows - stack.skip;

  if (circuit->kind == LIFE_CIRCUIT_CONWAY)
    life_circuit_count_rows (NULL, stack.from, stack.to, stack.skip, end);
  else if (circuit->kind == LIFE_CIRCUIT_COUNTS)
    life_circuit_count_rows_by_terms (circuit->terms, stack.from, stack.to, stack.skip, end);
  else
    life_circuit_look_up_rows (circuit->table, stack.from, stack.to, stack.skip, end);
}

/* The planes after the first count the generations since a cell died. */
LIFE_INLINE void
life_circuit_age (LifeStack stack, guint n_planes, guint last_state, const LifeLanes *lives)
{
  for (gsize y = stack.skip; y < stack.n_rows - stack.skip; y++)
    {
      LifeLanes present = stack.from[y], dying = { 0 }, last = present;

      for (gsize plane = 1; plane < n_planes; plane++)
        {
          dying |= stack.from[plane * stack.n_rows + y];
          if (life_state_to_bits (last_state) >> plane & 1)
            last &= stack.from[plane * stack.n_rows + y];
        }

      LifeLanes alive = lives[y] & ~dying, carry = present & ~alive;

      stack.to[y] = (present & ~last) | alive;
      for (gsize plane = 1; plane < n_planes; plane++)
        {
          LifeLanes digit = stack.from[plane * stack.n_rows + y];

          stack.to[plane * stack.n_rows + y] = (digit ^ carry) & ~last;
          carry &= digit;
        }
    }
}

/* The planes of a History rule. A boundary cell is both dead and special, and a start cell is
 * special alone. */
enum
{
  LIFE_PLANE_DEAD = 1,
  LIFE_PLANE_MARKED,
  LIFE_PLANE_SPECIAL,
};

LIFE_INLINE LifeLanes
life_circuit_find_boundary (LifeStack stack, gsize y)
{
  return stack.from[LIFE_PLANE_DEAD * stack.n_rows + y] &
         stack.from[LIFE_PLANE_SPECIAL * stack.n_rows + y];
}

/* Takes what boundary cells forbid out of lives, and turns the start cells that die into marks. */
LIFE_INLINE void
life_circuit_mark (LifeStack stack, LifeNeighborhood neighbors, LifeLanes *lives)
{
  guint64 has_nw = neighbors & LIFE_CELL_NW ? G_MAXUINT64 : 0;
  guint64 has_ne = neighbors & LIFE_CELL_NE ? G_MAXUINT64 : 0;
  LifeLanes above = life_circuit_find_boundary (stack, stack.skip - 1);
  LifeLanes beside = life_circuit_find_boundary (stack, stack.skip);

  for (gsize y = stack.skip; y < stack.n_rows - stack.skip; y++)
    {
      gsize marked = LIFE_PLANE_MARKED * stack.n_rows + y;
      gsize special = LIFE_PLANE_SPECIAL * stack.n_rows + y;
      LifeLanes below = life_circuit_find_boundary (stack, y + 1);
      LifeLanes west = (above & has_nw) | beside | (below & has_ne);
      LifeLanes east = (above & has_ne) | beside | (below & has_nw);
      LifeLanes alive = stack.from[y] & ~stack.from[LIFE_PLANE_DEAD * stack.n_rows + y];

      lives[y] &= ~beside & ~(alive & (west << 1 | east >> 1 | above | below));

      LifeLanes ending = alive & stack.from[special] & ~lives[y];

      stack.to[marked] = stack.from[marked] | ending;
      stack.to[special] = stack.from[special] & ~ending;
      above = beside;
      beside = below;
    }
}

LIFE_INLINE void
life_circuit_leave_envelope (LifeStack stack, const LifeLanes *lives)
{
  for (gsize y = stack.skip; y < stack.n_rows - stack.skip; y++)
    {
      stack.to[LIFE_PLANE_DEAD * stack.n_rows + y] = stack.from[y] & ~lives[y];
      stack.to[y] = stack.from[y] | lives[y];
    }
}

G_NO_INLINE static void
life_circuit_step_states (const LifeCircuitRule *rule, guint parity, LifeStack stack)
{
  LifeLanes lives[LIFE_CIRCUIT_ROWS_MAX];
  guint n_dead_planes = rule->last_state != 0 ? rule->n_planes - 1 : 1;

  for (gsize y = stack.skip - 1; y <= stack.n_rows - stack.skip; y++)
    lives[y] = stack.from[y] & ~stack.from[stack.n_rows + y];
  for (gsize plane = 2; plane <= n_dead_planes; plane++)
    for (gsize y = stack.skip - 1; y <= stack.n_rows - stack.skip; y++)
      lives[y] &= ~stack.from[plane * stack.n_rows + y];
  life_circuit_step_two_states (&rule->from[parity],
                                (LifeStack){ lives, lives, stack.n_rows, stack.skip });

  /* The commonest rules have few planes, and gain most from a loop that is unrolled. */
  if (rule->last_state != 0 && rule->n_planes == 2)
    life_circuit_age (stack, 2, 2, lives);
  else if (rule->last_state != 0 && rule->n_planes == 3)
    life_circuit_age (stack, 3, rule->last_state, lives);
  else if (rule->last_state != 0)
    life_circuit_age (stack, rule->n_planes, rule->last_state, lives);
  else
    {
      if (rule->n_planes > LIFE_PLANE_MARKED)
        life_circuit_mark (stack, rule->neighbors, lives);
      life_circuit_leave_envelope (stack, lives);
    }
}

/* parity is that of the generation in from. n_planes is the rule's, for a caller that knows it as a
 * constant. */
LIFE_INLINE void
life_circuit_step (const LifeCircuitRule *rule, guint n_planes, guint parity, LifeStack stack)
{
  if (n_planes == 1)
    life_circuit_step_two_states (&rule->from[parity], stack);
  else
    life_circuit_step_states (rule, parity, stack);
}
