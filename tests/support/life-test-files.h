#pragma once

#include "tests/support/life-test.h"

#include <glib/gstdio.h>

void life_assert_file_content (const char *path, const char *expected);

/* For the rest of the test, the current folder is a new one with only the file "old" in it. */
void life_test_enter_folder (void);
void life_assert_folder_untouched (void);
