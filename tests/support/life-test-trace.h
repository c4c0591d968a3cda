#pragma once

#include "engine/walkthrough/life-trace.h"
#include "tests/support/life-test.h"

#define LIFE_TEST_GLIDER_MATRIX "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]"
#define LIFE_TEST_GLIDER_NEXT "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]"
#define LIFE_TEST_GLIDER_OVERWRITTEN "[[0,0,0],[0,0,1],[0,1,1],[0,0,0]]"
#define LIFE_TEST_BLOCK "..../.OO./.OO./...."

#define life_assert_contains(text, part)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, (part), (text));                               \
  }                                                                                                \
  G_STMT_END

static inline LifeTrace *
life_test_trace_board (const char *approach, LifeBoard *board)
{
  return life_trace_record (life_approach_find (approach), board, life_scope_for_board (board));
}

/* Of a board with dead edges. */
static inline LifeTrace *
life_test_trace (const char *approach, const char *rows)
{
  g_autoptr (LifeBoard) board = life_test_board (rows, LIFE_EDGES_DEAD);

  return life_test_trace_board (approach, board);
}

/* Small boards of every kind of edge, from 1 by 1 up, under Life and under random rules. */
static inline LifeBoard *
life_test_varied_board (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  guint birth = g_rand_int_range (random, 0, 256) << 1;
  LifeRule rule = life_rule_new (birth, g_rand_int_range (random, 0, 512));
  LifeRect area = { -2, 5, 1 + seed / 3 % 6, 1 + seed / 18 % 5 };

  return life_test_soup (g_rand_boolean (random) ? life_rule_conway () : rule, seed % 3, area,
                         seed);
}
