#pragma once

#include <glib.h>

/* A quarter of the machine's memory, at most 4 GiB, and within the limits of the process. */
gsize life_memory_get_default_budget (void);

/* The lowest limit that control groups, of version 1 or 2, set for this process, or G_MAXSIZE.
 * root is the folder that holds proc and sys. */
gsize life_memory_read_group_limit (const char *root);
