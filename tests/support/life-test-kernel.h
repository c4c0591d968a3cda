#pragma once

/* From now on this process and its children meet a kernel without that system call. */
void life_test_remove_system_call (const char *name);
