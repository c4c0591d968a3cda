#pragma once

#include "engine/practice/life-values.h"

/* The boards that a solution is tried on, as LifeValues. They are the same every time. */
GPtrArray *life_cases_new (void);

/* The board whose cells are the bits of a number, from the lowest on. */
LifeValues *life_case_from_bits (int rows, int columns, guint bits);
