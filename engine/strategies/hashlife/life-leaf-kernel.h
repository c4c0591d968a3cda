#pragma once

#include "engine/strategies/hashlife/life-store.h"
#include "engine/strategies/kernel/life-circuit-rule.h"
#include "engine/strategies/kernel/life-instruction-set.h"

/* Gives the middle of each block of two by two leaves after so many generations, from 0 to half a
 * leaf's side. parity is that of the generation in which the blocks are. */
typedef void LifeLeafKernel (const LifeStore *store,
                             const LifeCircuitRule *rule,
                             guint parity,
                             guint generations,
                             const LifeQuadrants *blocks,
                             gsize count,
                             gpointer middles);

LIFE_DECLARE_KERNEL (LifeLeafKernel, life_leaf_kernel);
