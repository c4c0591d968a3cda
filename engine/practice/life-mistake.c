#include "engine/practice/life-mistake.h"

#include "engine/base/life-i18n.h"

#define OWN_CELLS                                                                                  \
  N_ ("The result has to be written into the board’s own cells. Giving the parameter a new "     \
      "array does not change the caller’s, and in C++ the board must be taken by reference.")

typedef struct
{
  LifeMistake mistake;
  const char *id;
  const char *lesson;
  const char *label;
  const char *title;
  const char *advice;
} MistakeRow;

static const MistakeRow mistakes[] = {
  { LIFE_MISTAKE_NONE },
  { LIFE_MISTAKE_OVERWRITES, "overwrites", "overwrite", N_ ("Overwrites too early"),
    N_ ("It counts neighbors that it has already updated."),
    N_ ("A cell’s old value has to last until all its neighbors have read it.") },
  { LIFE_MISTAKE_MISREADS_MARKERS, "misreads-markers", "state-encoding",
    N_ ("Misreads its markers"), N_ ("It misreads the cells that it has already marked."),
    N_ (
      "A dying cell must still count as one live neighbor, and one that is being born as none.") },
  { LIFE_MISTAKE_UNSETTLED, "unsettled", "state-encoding", N_ ("Leaves markers"),
    N_ ("It leaves markers in the board."), N_ ("A second pass has to turn each into 0 or 1.") },
  { LIFE_MISTAKE_COUNTS_ITSELF, "counts-itself", "brute-force", N_ ("Counts the cell itself"),
    N_ ("It counts each cell among its own neighbors."),
    N_ ("Only the eight around a cell count.") },
  { LIFE_MISTAKE_MISSES_NEIGHBORS, "misses-neighbors", "brute-force", N_ ("Misses neighbors"),
    N_ ("It leaves out some of the eight neighbors."),
    N_ ("Look at the list of directions, and at the bounds of the loops.") },
  { LIFE_MISTAKE_WRAPS, "wraps", "brute-force", N_ ("Reads across an edge"),
    N_ ("It reads across an edge."),
    N_ ("Beyond the edges all is dead, but a remainder, or a negative index in Python, reads the "
        "other side of the board.") },
  { LIFE_MISTAKE_WRONG_RULE, "wrong-rule", "brute-force", N_ ("Runs another rule"),
    N_ ("It runs another rule.") },
  { LIFE_MISTAKE_COUNTS_TWICE, "counts-twice", "brute-force", N_ ("Counts a neighbor twice"),
    N_ ("It counts a neighbor twice."),
    N_ ("Each of the eight directions has to come up exactly once.") },
  { LIFE_MISTAKE_STALE_COUNT, "stale-count", "brute-force", N_ ("Never resets its count"),
    N_ ("It carries its count over from one cell to the next."),
    N_ ("The count has to start at 0 for each cell, inside both loops.") },
  { LIFE_MISTAKE_SKIPS_CELLS, "skips-cells", "brute-force", N_ ("Skips cells"),
    N_ ("It skips the cells along a side."),
    N_ ("The loops have to reach the first and the last row, and the first and the last column.") },
  { LIFE_MISTAKE_SWAPS_AXES, "swaps-axes", "brute-force", N_ ("Swaps rows and columns"),
    N_ ("It mixes up rows and columns."),
    N_ ("The first index is the row, and runs to the number of rows. The second is the column.") },
  { LIFE_MISTAKE_SHARED_ROWS, "shared-rows", "brute-force", N_ ("Its rows are shared"),
    N_ ("All rows of its result are one and the same row."),
    N_ ("[[0] * n] * m in Python and fill([]) in JavaScript repeat a single row, which is then "
        "shared. Make each row anew.") },
  { LIFE_MISTAKE_ALL_DIE, "all-die", "brute-force", N_ ("Every cell dies"),
    N_ ("Every cell ends up dead."),
    N_ ("See whether its counts are right, and whether a 1 ever lasts to the end.") },
  { LIFE_MISTAKE_UNCHANGED, "unchanged", "brute-force", N_ ("Changes nothing"),
    N_ ("It leaves the board as it was."), OWN_CELLS },
  { LIFE_MISTAKE_NOT_IN_PLACE, "not-in-place", "brute-force", N_ ("Not in place"),
    N_ ("It returns the right board, but not in place."), OWN_CELLS },
  { LIFE_MISTAKE_EXTRA_SPACE, "extra-space", NULL, N_ ("Takes extra space"),
    N_ ("It takes more memory than this challenge allows.") },
  { LIFE_MISTAKE_DOES_NOT_COMPILE, "does-not-compile", NULL, N_ ("Does not compile"),
    N_ ("It does not compile.") },
  { LIFE_MISTAKE_CRASHES, "crashes", NULL, N_ ("Crashes"), N_ ("It crashes.") },
  { LIFE_MISTAKE_HANGS, "hangs", NULL, N_ ("Does not finish"), N_ ("It does not finish."),
    N_ ("It was stopped after a few seconds.") },
  { LIFE_MISTAKE_OTHER, "other", NULL, N_ ("Wrong result"), N_ ("Its result is wrong."),
    N_ ("None of the usual mistakes explains it.") },
};

static const MistakeRow *
find_row (LifeMistake mistake)
{
  gsize i = G_N_ELEMENTS (mistakes) - 1;

  while (i > 0 && mistakes[i].mistake != mistake)
    i--;
  return &mistakes[i];
}

static const char *
translate (const char *text)
{
  return text != NULL ? _ (text) : NULL;
}

const char *
life_mistake_to_id (LifeMistake mistake)
{
  return find_row (mistake)->id;
}

const char *
life_mistake_get_label (LifeMistake mistake)
{
  return translate (find_row (mistake)->label);
}

const char *
life_mistake_get_title (LifeMistake mistake)
{
  return translate (find_row (mistake)->title);
}

const char *
life_mistake_get_advice (LifeMistake mistake)
{
  return translate (find_row (mistake)->advice);
}

const char *
life_mistake_get_lesson (LifeMistake mistake)
{
  return find_row (mistake)->lesson;
}
