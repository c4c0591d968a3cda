#include "engine/practice/life-trouble.h"

#include "engine/base/life-file-name.h"
#include "engine/practice/life-bare-code.h"
#include "engine/practice/life-braces.h"

/* No solution is longer, and the patterns below are slow on what is. */
#define SOURCE_BYTES_MAX 65536
#define LONG_LINE_PATTERN "^.{500} *+\\S"
/* One sign of a language may be a slip of the pen. */
#define SIGNS_MIN 2
#define N_SIGNS 5

#define PYTHON_2_PATTERN                                                                           \
  "(?:^|:)[ \\t]*print[ \\t]+(?!(?:if|in|is|or|and)\\b)[\\w\"']|"                                  \
  "^[ \\t]*except[ \\t]+[\\w.]+[ \\t]*,"

/* Signs are what a language's code has, and that of the five which Life runs has not. */
static const struct
{
  const char *name;
  const char *extensions; /* NULL for one that Life runs */
  const char *id;
  const char *signs[N_SIGNS];
  const char *kin; /* the id of a language that has its signs too */
} languages[] = {
  { "Python",
    NULL,
    "python",
    { "^[ \\t]*def \\w+\\(.*\\).*:[ \\t]*$", "^[ \\t]*for [\\w, ()]+ in .*:[ \\t]*$",
      "^[ \\t]*(?:if|elif|while) .*:[ \\t]*$", "^class \\w+(?:\\(.*\\))?:[ \\t]*$",
      "\\blen\\(\\w" } },
  { "Java",
    NULL,
    "java",
    { "\\b(?:int|boolean)\\[\\]\\[\\] +\\w", "\\b(?:public|private) +(?:static|void|int|class)\\b",
      "\\bSystem\\.out\\b|^import java", "\\bint +\\w+ *= *[\\w\\[\\]]+\\.length *[;,]",
      "<(?:Integer|int\\[\\])>" } },
  { "C++",
    NULL,
    "cpp",
    { "\\b(?:vector|set|pair) ?<\\w", "\\bstd::|\\busing namespace\\b",
      "^[ \\t]*public:", "#include ?<[a-z_]+>|\\bauto ?&", "> ?& ?\\w+ ?[,)]" } },
  { "C",
    NULL,
    "c",
    { "\\bint ?\\* ?\\* ?\\w+ ?[,)]", "#include ?<\\w+\\.h>", "\\b[mc]alloc ?\\(",
      "\\bint ?\\* ?\\w+(?: ?[,)]| ?=)" },
    "cpp" },
  { "JavaScript",
    NULL,
    "javascript",
    { "\\bfunction\\b ?\\w* ?\\([\\w, ]*\\) ?\\{|\\b(?:const|let|var) \\w+ = \\([\\w, ]*\\) =>",
      "\\bfor ?\\((?:let \\w+ ?=|const \\S+ (?:\\S+ )?of )",
      "\\bconsole\\.log\\b|\\bmodule\\.exports", "[\\w\\]] ?[=!]== ?\\w",
      "\\b(?:const|let) \\w+ ?= ?[\\w\\[\\]]+\\.length\\b" } },
  { "TypeScript",
    "ts tsx",
    NULL,
    { "\\w: ?(?:number|boolean)\\[\\]", "\\): ?(?:void|number|boolean)\\b",
      "\\w: ?number ?[,)=]" } },
  { "Rust",
    "rs",
    NULL,
    { "\\bfn \\w+ ?[(<]", "\\blet mut\\b|&mut\\b", "\\bVec<", "^impl\\b",
      "\\bin \\w+\\.\\.=?[\\w(]" } },
  { "Go",
    "go",
    NULL,
    { "^func \\w+\\(\\w+ [\\[\\w]", "\\w \\[\\]\\[\\](?:int|bool)", "^package \\w+$",
      "\\bfor [\\w, ]+ := " } },
  { "C#",
    "cs",
    NULL,
    { "^using System", "\\w\\.(?:Length\\b|GetLength\\()",
      "\\bConsole\\.Write|\\bforeach ?\\(\\w+ \\w+ in",
      "\\b(?:public|private|static) \\w+ [A-Z][a-z]\\w*\\(" } },
  { "Kotlin",
    "kt kts",
    NULL,
    { "\\bfun \\w+\\(", "\\bIntArray\\b", "^[ \\t]*val \\w+ ?[=:]",
      "\\bfor \\(\\w+ in .*(?:until|indices|\\.\\.)" } },
  { "Swift",
    "swift",
    NULL,
    { "\\bfunc \\w+\\((?:_ )?\\w+:", "\\binout\\b", "\\[\\[Int\\]\\]", "\\w ?\\.\\.< ?\\w" } },
  { "Ruby",
    "rb",
    NULL,
    { "^[ \\t]*def \\w+[?!]?(?:\\(.*\\))?$", "^[ \\t]*end$", "(?:\\bdo|\\{) \\|[\\w, ()]+\\|",
      "\\.(?:each|each_with_index|each_index|times) (?:do|\\{)",
      "^[ \\t]*(?:elsif|unless|puts) " } },
  { "PHP",
    "php",
    NULL,
    { "<\\?php", "\\bfunction \\w+\\((?:array )?&?\\$", "\\bcount\\(\\$",
      "\\bfor(?:each)? ?\\(\\$" } },
  { "Haskell",
    "hs",
    NULL,
    { "^\\w+ :: .*->", "^module [\\w.]+.* where|^import (?:qualified )?Data\\.",
      "\\| \\(?\\w[\\w, )]* <- ", "^[ \\t]+where\\b" } },
  { "Scala",
    "scala",
    NULL,
    { "\\bArray\\[(?:Array|Int)", "^object \\w+", "\\): \\w+ = ", "\\bfor ?[({] ?\\w+ <- " } },
  { "Dart", "dart", NULL, { "\\bList<List<int>> \\w", "^[ \\t]*final \\w+ = " } },
  { "Lua", "lua", NULL, { "^[ \\t]*local \\w+", "\\bfor \\w+ ?= ?.*,.* do$", "\\bif .* then$" } },
  { "Perl", "pl" },
  { "Julia", "jl" },
  { "R", "r" },
  { "OCaml", "ml" },
  { "F#", "fs" },
  { "Elixir", "ex exs" },
  { "Erlang", "erl" },
  { "Clojure", "clj" },
  { "Racket", "rkt" },
  { "Zig", "zig" },
};

/* The line of the first match, or 0. */
static guint
find_line (const char *pattern, const char *code)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint line = 1;
  int start;

  if (!g_regex_match (regex, code, 0, &match) || !g_match_info_fetch_pos (match, 0, &start, NULL))
    return 0;
  for (int i = 0; i < start; i++)
    line += code[i] == '\n';
  return line;
}

static guint
count_signs (guint language, const char *code)
{
  guint count = 0;

  for (guint i = 0; i < N_SIGNS && languages[language].signs[i] != NULL; i++)
    count += find_line (languages[language].signs[i], code) > 0;
  return count;
}

/* A language that builds on another shows that one's signs as well. */
static gboolean
builds_on (guint language, guint base)
{
  static const char *const pairs[][2] = { { "TypeScript", "JavaScript" },
                                          { "C#", "Java" },
                                          { "Dart", "Java" },
                                          { "PHP", "JavaScript" },
                                          { "C++", "C" } };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_str_equal (pairs[i][0], languages[language].name) &&
        g_str_equal (pairs[i][1], languages[base].name))
      return TRUE;
  return FALSE;
}

/* The one language that has more signs than any other, unless that is the one chosen. */
static LifeTrouble
find_language (const char *id, const char *source)
{
  g_autofree char *code = life_bare_code (source, NULL);
  guint counts[G_N_ELEMENTS (languages)], best = 0;

  if (find_line (LONG_LINE_PATTERN, code) > 0)
    return (LifeTrouble){ LIFE_TROUBLE_NONE };
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    counts[i] = count_signs (i, code);
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    for (guint base = 0; counts[i] >= SIGNS_MIN && base < G_N_ELEMENTS (languages); base++)
      if (builds_on (i, base))
        counts[base] = 0;
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    best = counts[i] > counts[best] ? i : best;
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    if (i != best && (counts[i] == counts[best] ||
                      (counts[i] >= SIGNS_MIN && g_strcmp0 (languages[i].id, id) == 0)))
      return (LifeTrouble){ LIFE_TROUBLE_NONE };

  if (counts[best] < SIGNS_MIN || g_strcmp0 (languages[best].id, id) == 0 ||
      g_strcmp0 (languages[best].kin, id) == 0)
    return (LifeTrouble){ LIFE_TROUBLE_NONE };
  if (languages[best].id == NULL)
    return (LifeTrouble){ LIFE_TROUBLE_FOREIGN_LANGUAGE, 0, languages[best].name };
  return (LifeTrouble){ LIFE_TROUBLE_OTHER_LANGUAGE, 0, languages[best].name,
                        life_toolchain_find (languages[best].id) };
}

/* Code that defines one of the old names, or tests for it, knows what it does. */
static guint
find_python_2 (const char *code)
{
  guint line = find_line (PYTHON_2_PATTERN, code);

  if (line > 0 ||
      find_line ("\\b(?:xrange|raw_input|iteritems)\\b(?!\\()|def (?:xrange|raw_input|iter)", code))
    return line;
  return find_line ("(?<![\\w.])(?:xrange|raw_input)\\(|\\.(?:iteritems|itervalues|has_key)\\(",
                    code);
}

LifeTrouble
life_trouble_find (const LifeToolchain *toolchain, const char *source)
{
  if (strlen (source) > SOURCE_BYTES_MAX)
    return (LifeTrouble){ LIFE_TROUBLE_NONE };

  const char *id = life_toolchain_get_id (toolchain);
  LifeTrouble trouble = find_language (id, source);
  g_autofree char *code = life_bare_code (source, id);
  gboolean is_missing;

  if (trouble.kind != LIFE_TROUBLE_NONE || code == NULL)
    return trouble;
  if (g_str_equal (id, "python"))
    {
      trouble.line = find_python_2 (code);
      trouble.kind = trouble.line > 0 ? LIFE_TROUBLE_PYTHON_2 : LIFE_TROUBLE_NONE;
    }
  else if ((trouble.line = life_braces_find_unpaired (code, &is_missing)) > 0)
    trouble.kind = is_missing ? LIFE_TROUBLE_MISSING_BRACE : LIFE_TROUBLE_EXTRA_BRACE;
  return trouble;
}

const char *
life_trouble_name_foreign_language (const char *filename)
{
  g_autofree char *extension = life_file_name_get_extension (filename);

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_auto (GStrv) extensions =
        g_strsplit (languages[i].extensions != NULL ? languages[i].extensions : "", " ", 0);

      if (g_strv_contains ((const char *const *) extensions, extension))
        return languages[i].name;
    }
  return NULL;
}
