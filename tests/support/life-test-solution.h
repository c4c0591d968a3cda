#pragma once

#include "engine/practice/life-harness.h"

#define LIFE_TEST_SOLUTION_SECONDS 30

/* A solution in its harness. */
typedef struct
{
  LifeSolution solution;
  LifeHarness *harness;
  char *source;
} LifeTestSolution;

/* In source, these stand for code on one line:
 *
 *   @fate    a function fate (b, m, n, r, c) that gives a cell's next state, by the lowest bits
 *   @cells   loops of r and c over m rows and n columns, except in Python
 *   @step    statements that advance b in place, given m and n, except in Python */
LifeTestSolution *
life_test_solution_new (const char *language, LifeShape shape, const char *source);
void life_test_solution_free (LifeTestSolution *self);

/* On a glider in a board that is not square. */
LifeTrial *life_test_solution_try (LifeTestSolution *self);

/* Fails the test, and goes on, unless its result for that board is right. */
gboolean life_test_solution_expect_right (LifeTestSolution *self);

/* Compilers take seconds, so cases in their languages run only in the thorough run, unless they are
 * essential. */
void life_test_add_solution (const char *language,
                             const char *name,
                             gboolean is_essential,
                             gconstpointer data,
                             GTestDataFunc test);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeTestSolution, life_test_solution_free)
