#pragma once

#include "engine/walkthrough/lessons/life-lesson-table.h"
#include "engine/walkthrough/trace/life-trace.h"
#include "tests/support/life-test.h"

#define LIFE_TEST_GLIDER_MATRIX "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]"
#define LIFE_TEST_GLIDER_NEXT "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]"
#define LIFE_TEST_GLIDER_OVERWRITTEN "[[0,0,0],[0,0,1],[0,1,1],[0,0,0]]"
#define LIFE_TEST_BLOCK "..../.OO./.OO./...."

LifeTrace *life_test_trace_board (const char *approach, LifeBoard *board);

/* Of a board with dead edges. */
LifeTrace *life_test_trace (const char *approach, const char *rows);

/* Small boards of every kind of edge, from 1 by 1 up, under Life and under random rules. */
LifeBoard *life_test_varied_board (guint32 seed);

/* A lesson's code in a language, for the glider. */
char *life_test_dup_listing (const char *lesson, const char *language);
