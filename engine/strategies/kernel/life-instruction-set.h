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

/* A kernel is one source, compiled into a function for each instruction set. */
#ifdef __x86_64__
#define LIFE_DECLARE_KERNEL(Type, name) Type name##_baseline, name##_avx2, name##_avx512
#define LIFE_CHOOSE_KERNEL(name)                                                                   \
  ((__typeof__ (&name##_baseline)[]){ name##_baseline, name##_avx2,                                \
                                      name##_avx512 }[life_instruction_set_choose ()])
#else
#define LIFE_DECLARE_KERNEL(Type, name) Type name##_baseline
#define LIFE_CHOOSE_KERNEL(name) name##_baseline
#endif
