// Runs solution.cpp on boards. life-runner.c describes the protocol. FUNCTION is what to call.

#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;

#define main life_unused_main
#include "solution.cpp"
#undef main

namespace life {

using Board = std::vector<std::vector<int>>;

std::string spell(const Board &board) {
  std::string cells;
  for (const auto &row : board) {
    if (row.size() != board[0].size()) return "-";
    for (int cell : row) cells += " " + std::to_string(cell);
  }
  return board.empty() ? "-"
                       : std::to_string(board.size()) + " " + std::to_string(board[0].size()) + cells;
}

// A template, so that only the branch for the function's own type is compiled.
template <typename B> std::string call(B &board) {
  if constexpr (std::is_convertible_v<decltype(FUNCTION(board)), Board>)
    return spell(FUNCTION(board));
  else
    return FUNCTION(board), "-";
}

int serve() {
  FILE *requests = fdopen(3, "r"), *answers = fdopen(4, "w");
  int height, width;

  setvbuf(stdout, nullptr, _IOLBF, 0);
  fputs("OK\n", answers);
  while (fflush(answers), fscanf(requests, "%d %d", &height, &width) == 2) {
    Board board(height, std::vector<int>(width));
    for (auto &row : board)
      for (int &cell : row) fscanf(requests, "%d", &cell);

    std::string returned = call(board);
    std::cout.flush();
    fflush(stdout);
    fprintf(answers, "R %s|%s\n", spell(board).c_str(), returned.c_str());
  }
  return 0;
}

}

int main() { return life::serve(); }
