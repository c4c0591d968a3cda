#pragma once

#include <glib.h>

/* What kernels are compiled for, from the narrowest. Other processors than x86-64 have only the
 * baseline. */
typedef enum
{
  LIFE_INSTRUCTION_SET_BASELINE,
  LIFE_INSTRUCTION_SET_AVX2,
  LIFE_INSTRUCTION_SET_AVX512,
} LifeInstructionSet;

/* The widest that the processor has and the environment variable LIFE_INSTRUCTION_SET allows. */
LifeInstructionSet life_instruction_set_choose (void);

/* "baseline", "avx2" and "avx512". */
const char *life_instruction_set_to_id (LifeInstructionSet set);
