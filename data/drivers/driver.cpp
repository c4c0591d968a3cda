// Runs solution.cpp. life-harness.c describes the protocol, and life-adapter.c the macros.

#include "solution.cpp"
#undef main

#include "meter.h"

namespace life_driver {

template <typename T> using Table = std::vector<std::vector<T>>;
template <typename T> using Pair = std::pair<T, T>;

Table<int> given;
std::string answer;

template <typename T> std::string spell(const T &table) {
  if constexpr (requires { table.begin()->first + table.begin()->second; }) {
    std::string text = std::to_string(table.size()) + " 2";
    for (const auto &cell : table)
      text += " " + std::to_string(cell.first) + " " + std::to_string(cell.second);
    return text;
  } else if constexpr (requires { table.begin()->size() + *table.begin()->begin(); }) {
    size_t width = table.empty() ? 2 : table.begin()->size();
    std::string text = std::to_string(table.size()) + " " + std::to_string(width);
    for (const auto &row : table) {
      if (row.size() != width) return "-";
      for (long long cell : row) text += " " + std::to_string(cell);
    }
    return text;
  } else {
    return "-";
  }
}

template <typename F> void perform(int run, F call) {
  static F *current;
  current = &call;
  if (run < 0) call();
  else life_meter_call([] { (*current)(); }, run);
}

// Rows grow as a solution's might, so that none that replaces them has more spare room.
template <typename T> T convert() {
  T table;
  for (const auto &cells : given) {
    typename T::value_type row;
    if constexpr (requires { row.push_back(0); })
      for (int cell : cells) row.push_back(cell);
    else
      row = {cells[0], cells[1]};
    table.insert(table.end(), std::move(row));
  }
  return table;
}

template <typename T, typename F> void runTable(F function, int run) {
  T table = convert<T>();
  if constexpr (std::is_void_v<decltype(function(table))>) {
    perform(run, [&] { function(table); });
    answer = spell(table) + "|-";
  } else {
    std::optional<std::decay_t<decltype(function(table))>> returned;
    perform(run, [&] { returned.emplace(function(table)); });
    answer = LIFE_CELLS ? spell(*returned) + "|-" : spell(table) + "|" + spell(*returned);
  }
}

// Neither is a template, so that a function's type decides between them.
struct Filler {
  size_t *next;
  bool operator()(std::vector<int> &row) const {
    return *next < given.size() && (row = given[(*next)++], true);
  }
};
template <typename Row> struct Giver {
  size_t *next;
  Row operator()() const { return *next < given.size() ? Row(given[(*next)++]) : Row(); }
};

// The room is made beforehand, so that it is not taken for the solution's.
struct Writer {
  Table<int> *rows;
  size_t *count;
  void operator()(const std::vector<int> &row) const {
    if (*count == rows->size()) rows->emplace_back();
    (*rows)[(*count)++] = row;
  }
};

template <typename Reader, typename F> void runRows(F function, int run) {
  Table<int> written = given;
  size_t next = 0, count = 0;
  perform(run, [&] { function(Reader{&next}, Writer{&written, &count}); });
  written.resize(count);
  answer = spell(written) + "|-";
}

std::function<void(int)> runner;

// Takes the first of these types that the function accepts.
template <typename F, typename T, typename... Others> bool choose(F function) {
#if LIFE_ROWS
  if constexpr (std::is_invocable_v<F, T, Writer>)
    return runner = [=](int run) { runRows<T>(function, run); }, true;
#else
  if constexpr (std::is_invocable_v<F, T &>)
    return runner = [=](int run) { runTable<T>(function, run); }, true;
#endif
  else if constexpr (sizeof...(Others) > 0)
    return choose<F, Others...>(function);
  else
    return false;
}

template <typename F> bool adopt(F function) {
#if LIFE_ROWS
  return choose<F, Filler, Giver<std::vector<int>>,
                Giver<std::optional<std::vector<int>>>>(function);
#elif LIFE_CELLS
  return choose<F, std::set<Pair<int>>, std::vector<Pair<int>>, std::set<Pair<long long>>,
                std::vector<Pair<long long>>, std::set<Pair<long>>, std::vector<Pair<long>>,
                Table<int>>(function);
#else
  // With its size too. A function that gives a number is a helper for one cell.
  auto sized = [=](auto &table) -> std::enable_if_t<
      !std::is_arithmetic_v<decltype(function(table, 0, 0))>, decltype(function(table, 0, 0))> {
    return function(table, int(table.size()), int(table[0].size()));
  };
  return choose<F, Table<int>, Table<bool>, Table<char>>(function) ||
         choose<decltype(sized), Table<int>>(sized);
#endif
}

#define LIFE_GETTER(name)                                                                          \
  if constexpr (requires { owner.name(); }) return owner.name();                                   \
  else if constexpr (requires { owner.name.size(); }) return std::move(owner.name);                \
  else

template <typename T> auto readState(T &owner) {
  LIFE_GETTER(matrix) LIFE_GETTER(state) LIFE_GETTER(board) LIFE_GETTER(grid) LIFE_GETTER(cells)
  LIFE_GETTER(getMatrix) LIFE_GETTER(getState) LIFE_GETTER(getBoard) LIFE_GETTER(getGrid)
  LIFE_GETTER(get_matrix) LIFE_GETTER(get_state) LIFE_GETTER(get_board) LIFE_GETTER(get_grid)
  return 0;
}

// Puts off the look into Owner until the arguments are known, when a failure is no error.
template <typename Owner, typename... Arguments> struct Later { using Type = Owner; };

}

#define LIFE_LATER(...) typename life_driver::Later<__VA_ARGS__>::Type
#define LIFE_ADOPT(may_return, ...)                                                                \
  if (!life_driver::runner && life_driver::adopt(__VA_ARGS__))                                     \
    life_greeting = may_return ? "OK returns\n" : "OK\n";
#define LIFE_CALLING(...)                                                                          \
  [](auto &&...life_given) -> decltype(__VA_ARGS__(life_given...)) {                                   \
    return __VA_ARGS__(life_given...);                                                             \
  }

#define LIFE_FUNCTION(name, may_return, stride) LIFE_ADOPT(may_return, LIFE_CALLING(name))
#define LIFE_METHOD(Owner, name, may_return)                                                       \
  LIFE_ADOPT(may_return, LIFE_CALLING(LIFE_LATER(Owner, decltype(life_given)...)().name))  \
  LIFE_ADOPT(true, []<typename LifeT>(LifeT &life_board)                                           \
             requires requires { (LIFE_LATER(Owner, LifeT)(life_board)).name(); } {                \
    LIFE_LATER(Owner, LifeT) life_owner(life_board);                                               \
    if constexpr (requires { life_owner.name().size(); }) return life_owner.name();                \
    else return life_owner.name(), life_driver::readState(life_owner);                             \
  })

int main() {
  FILE *life_requests = fdopen(3, "r"), *life_answers = fdopen(4, "w");
  const char *life_greeting = "N\n";
  int life_rows, life_columns, life_runs;

  LIFE_CANDIDATES
  setvbuf(stdout, nullptr, _IOLBF, 0);
  fputs(life_greeting, life_answers);
  while (fflush(life_answers),
         (life_runs = life_read_head(life_requests, &life_rows, &life_columns)) >= 0) {
    life_driver::given.assign(life_rows, std::vector<int>(life_columns));
    for (auto &life_row : life_driver::given)
      for (int &life_cell : life_row) fscanf(life_requests, "%d", &life_cell);
    for (int life_run = life_runs > 0 ? 0 : -1; life_run < life_runs; life_run++)
      life_driver::runner(life_run);

    std::cout.flush();
    fflush(stdout);
    fprintf(life_answers, "R %s", life_driver::answer.c_str());
    if (life_runs > 0) life_meter_report(life_answers);
    fputc('\n', life_answers);
  }
  return 0;
}
