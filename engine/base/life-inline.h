#pragma once

#include <glib.h>

/* For code that is only quick inside its caller, where its arguments are constants or its vectors
 * are in registers. */
#define LIFE_INLINE G_ALWAYS_INLINE static inline
