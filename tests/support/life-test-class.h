#pragma once

/* Solutions for the tests of a class. */

/* It keeps a copy of the board. */
#define LIFE_TEST_RIGHT_PYTHON                                                                     \
  "def gameOfLife(b):\n"                                                                           \
  "  old = [row[:] for row in b]\n"                                                                \
  "  for r, row in enumerate(b):\n"                                                                \
  "    for c in range(len(row)):\n"                                                                \
  "      k = sum(sum(near[max(c - 1, 0):c + 2]) for near in old[max(r - 1, 0):r + 2])\n"           \
  "      row[c] = int(3 in (k, k - row[c]))\n"

#define LIFE_TEST_IDLE_PYTHON "def gameOfLife(b):\n  pass\n"
#define LIFE_TEST_ENDLESS_PYTHON "import time\ndef gameOfLife(b):\n  while True: time.sleep(1)\n"
