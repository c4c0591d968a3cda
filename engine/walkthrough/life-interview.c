#include "engine/walkthrough/life-interview.h"

#include "engine/base/life-i18n.h"

const char life_interview_title[] = N_ ("Interview Sheet");

const char life_interview_problem[] =
  N_ ("Each cell of an m × n board is alive (1) or dead (0). A live cell with 2 or 3 live "
      "neighbors survives, a dead one with exactly 3 is born, and all others are dead next. "
      "Compute the next generation, in place.");

const LifeApproach life_interview_approaches[] = {
  { "brute-force", N_ ("To begin with"), N_ ("Count in a copy, and write to the board.") },
  { "state-encoding", N_ ("In place"),
    N_ ("Mark dying with 2 and being born with 3. Count 1 and 2. Then take each cell modulo 2.") },
  { "bit-manipulation", N_ ("In place"),
    N_ ("Count bit 0, and put the next state into bit 1. Then shift each cell right.") },
  { "row-buffer", N_ ("Too large for memory"),
    N_ ("Hold three rows. Write the middle one’s result, drop the first, and read another.") },
  { "live-set", N_ ("Infinite"),
    N_ ("Keep a set of live cells. Each adds 1 to the tallies of its eight neighbors.") },
  { NULL },
};

static const char *const things_to_say[] = {
  N_ ("“What lies beyond the edge? I will take it as dead.”"),
  N_ ("“All cells change at once, so I cannot overwrite a value that a neighbor still needs.”"),
  N_ ("“A copy solves that, for O(mn) space. Let me get that right first.”"),
  N_ ("“A cell is an integer and uses one bit. It has room for its old and its new state.”"),
  N_ ("“Each cell reads at most eight others, so the time is O(mn) either way.”"),
  NULL,
};

static const char *const edge_cases[] = {
  N_ ("A corner has 3 neighbors, and an edge cell 5. In Python, index −1 wraps without an error."),
  N_ ("A cell is not its own neighbor."),
  N_ ("One cell, one row or one column; and m ≠ n, which shows swapped axes."),
  N_ ("A copy must copy each row, and not only the list of rows."),
  N_ ("The second pass starts only when the first has finished, and leaves only 0 and 1."),
  NULL,
};

const LifeAdvice life_interview_advice[] = {
  { N_ ("Say Aloud"), things_to_say },
  { N_ ("Edge Cases"), edge_cases },
  { NULL },
};
