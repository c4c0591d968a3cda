#pragma once

#include <gio/gio.h>

/* A local file that behaves as on a network share: it is not native, and replacing it truncates it
 * at once. It can do only what writing and moving need. */
GFile *life_test_share_new_file (const char *path);
