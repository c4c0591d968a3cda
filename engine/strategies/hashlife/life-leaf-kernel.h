#pragma once

#include "engine/strategies/hashlife/life-store.h"
#include "engine/strategies/kernel/life-circuit-rule.h"

/* Gives the middle of each block of two by two leaves after so many generations, from 0 to half a
 * leaf's side. */
typedef void LifeLeafKernel (const LifeStore *store,
                             const LifeCircuitRule *rule,
                             guint generations,
                             const LifeQuadrants *blocks,
                             gsize count,
                             LifeLeaf *middles);

/* One source, compiled for each instruction set. */
LifeLeafKernel life_leaf_kernel_baseline;
#ifdef __x86_64__
LifeLeafKernel life_leaf_kernel_avx2;
LifeLeafKernel life_leaf_kernel_avx512;
#endif
