#include "engine/strategies/kernel/life-instruction-set.h"

static LifeInstructionSet
get_widest (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx512bw"))
    return LIFE_INSTRUCTION_SET_AVX512;
  if (__builtin_cpu_supports ("avx2"))
    return LIFE_INSTRUCTION_SET_AVX2;
#endif
  return LIFE_INSTRUCTION_SET_BASELINE;
}

LifeInstructionSet
life_instruction_set_choose (void)
{
  const char *cap = g_getenv ("LIFE_INSTRUCTION_SET");
  LifeInstructionSet set = LIFE_INSTRUCTION_SET_BASELINE;

  while (set < get_widest () && g_strcmp0 (cap, life_instruction_set_to_id (set)) != 0)
    set++;
  return set;
}

const char *
life_instruction_set_to_id (LifeInstructionSet set)
{
  static const char *const ids[] = { "baseline", "avx2", "avx512" };

  return ids[set];
}
