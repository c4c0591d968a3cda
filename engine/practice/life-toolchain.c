#include "engine/practice/life-toolchain.h"

#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "engine/formats/life-paste.h"
#include "engine/formats/life-text.h"

#include <glib/gi18n.h>

#define SOURCE_BYTES_MAX ((gsize) 1 << 20)

/* A definition: one of the usual names, with its parameters and a brace. */
#define FUNCTION_PATTERN                                                                           \
  "\\b(gameOfLife|game_of_life|next_generation|nextGeneration)\\s*\\([^;{}]*\\)[\\s\\w]*\\{"
#define CLASS_PATTERN "^[ \\t]*(?:(?:public|final)\\s+)*(?:class|struct)\\s+(\\w+)[^;]*?\\{"

/* The sanitizer turns a step off the board into a message with the user's line. Errors after the
 * first would be about the driver. */
#define SANITIZED "-g -w -fmax-errors=1 -fsanitize=address -fdiagnostics-color=never -o solution "

struct _LifeToolchain
{
  const char *id;
  const char *extensions; /* the first is the usual one */
  const char *package;
  const char *driver;
  const char *compile; /* words with spaces between them, like the next; may be NULL */
  const char *run;
  gboolean limits_itself;
  /* Supplies what an interview site would, and moves no line. May be NULL. */
  void (*adapt) (GString *source, LifeCommands *commands, GStrvBuilder *compile);
};

/* The first group of the first match, or NULL. */
static char *
find_name (const char *pattern, const char *source)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, source, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static void
name_function (const char *owner, GString *source, LifeCommands *commands, GStrvBuilder *compile)
{
  g_autofree char *name = find_name (FUNCTION_PATTERN, source->str);
  g_autofree char *option = g_strconcat ("-DFUNCTION=", owner, name, NULL);

  commands->lacks_function = name == NULL;
  g_strv_builder_add (compile, option);
}

static void
adapt_c (GString *source, LifeCommands *commands, GStrvBuilder *compile)
{
  name_function ("", source, commands, compile);
}

static void
adapt_cpp (GString *source, LifeCommands *commands, GStrvBuilder *compile)
{
  gboolean has_class =
    g_regex_match_simple ("^\\s*(class|struct)\\s+Solution\\b", source->str, G_REGEX_MULTILINE, 0);

  /* Methods that were copied without their class get one, and may call each other in any order. */
  if (!has_class &&
      !g_regex_match_simple ("^\\s*(#|using\\s|int\\s+main\\b)", source->str, G_REGEX_MULTILINE, 0))
    {
      g_string_append (g_string_prepend (source, "struct Solution { "), "\n};\n");
      has_class = TRUE;
    }
  name_function (has_class ? "Solution()." : "", source, commands, compile);
}

static void
adapt_java (GString *source, LifeCommands *commands, GStrvBuilder *compile)
{
  g_autofree char *package = find_name ("^[ \\t]*(package\\s+[\\w.]+;)", source->str);
  g_autofree char *class = find_name (CLASS_PATTERN, source->str);
  g_autofree char *public_class =
    find_name ("^public\\s+(?:final\\s+)?class\\s+(\\w+)", source->str);

  if (package != NULL)
    g_string_replace (source, package, "", 1);
  if (class == NULL)
    g_string_append (g_string_prepend (source, "class Solution { "), "\n}\n");
  g_string_prepend (source, "import java.util.*; import java.util.stream.*; ");

  g_free (commands->file);
  commands->file = g_strconcat (public_class != NULL ? public_class : "Solution", ".java", NULL);
  g_strv_builder_add (compile, commands->file);
}

static const LifeToolchain toolchains[] = {
  { "python", "py", "python3", "driver.py", NULL, "python3 -B driver.py" },
  { "c", "c", "gcc", "driver.c", "gcc " SANITIZED "driver.c -lm", "./solution", TRUE, adapt_c },
  { "java", "java", "default-jdk-headless", "LifeDriver.java",
    "javac -nowarn -encoding UTF-8 LifeDriver.java",
    "java -Xmx256m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp . LifeDriver", TRUE,
    adapt_java },
  { "cpp", "cpp cc cxx c++", "g++", "driver.cpp", "g++ -std=gnu++20 " SANITIZED "driver.cpp",
    "./solution", TRUE, adapt_cpp },
  { "javascript", "js mjs cjs", "nodejs", "driver.js", NULL,
    "node --max-old-space-size=256 driver.js" },
};

const LifeToolchain *
life_toolchain_find (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (guint i = 0; i < G_N_ELEMENTS (toolchains); i++)
    {
      g_auto (GStrv) extensions = g_strsplit (toolchains[i].extensions, " ", 0);

      if (g_str_equal (toolchains[i].id, lower) ||
          g_strv_contains ((const char *const *) extensions, lower))
        return &toolchains[i];
    }
  return NULL;
}

const LifeToolchain *
life_toolchain_for_filename (const char *filename)
{
  g_autofree char *extension = life_file_name_get_extension (filename);

  return life_toolchain_find (extension);
}

const char *
life_toolchain_get_id (const LifeToolchain *self)
{
  return self->id;
}

char *
life_toolchain_name_file (const LifeToolchain *self)
{
  return g_strdup_printf ("solution.%.*s", (int) strcspn (self->extensions, " "), self->extensions);
}

static GBytes *
look_up (const char *prefix, const char *name)
{
  g_autofree char *resource = g_strconcat ("/org/example/Life/drivers/", prefix, name, NULL);

  return g_resources_lookup_data (resource, 0, NULL);
}

char *
life_toolchain_dup_blank (const LifeToolchain *self, LifeShape shape)
{
  g_autoptr (GBytes) blank = look_up ("blank.", self->id);

  return g_strdup (g_bytes_get_data (blank, NULL));
}

char *
life_source_read (GInputStream *stream, LifeProgress *progress, GError **error)
{
  g_auto (LifeText) text = { 0 };

  if (!life_text_read (&text, stream, progress, error))
    return NULL;

  life_paste_drop_fences (&text.span);
  if (life_span_length (text.span) <= SOURCE_BYTES_MAX)
    return g_strndup (text.span.start, life_span_length (text.span));
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                       _ ("A solution may have at most 1 MiB"));
  return NULL;
}

static gboolean
check_program (const LifeToolchain *self, const char *name, GError **error)
{
  g_autofree char *path = g_find_program_in_path (name);

  if (path == NULL)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("“%s” is not installed. On Debian and Ubuntu it is in the package %s"), name,
                 self->package);
  return path != NULL;
}

static gboolean
write_file (const char *folder, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0700, error);
}

/* A confined linker cannot make its output executable, but keeps the mode of an empty file. And the
 * first runtime in PATH may be older than the compiler, so the one beside that comes first. */
static gboolean
prepare_program (LifeCommands *commands, const char *folder, GError **error)
{
  if (g_str_has_prefix (commands->run[0], "./"))
    return write_file (folder, commands->run[0], "", error);
  if (commands->compile == NULL)
    return TRUE;

  g_autofree char *found = g_find_program_in_path (commands->compile[0]);
  g_autofree char *compiler = realpath (found, NULL), *tools = g_path_get_dirname (compiler);
  g_autofree char *runtime = g_build_filename (tools, commands->run[0], NULL);

  if (g_file_test (runtime, G_FILE_TEST_IS_EXECUTABLE))
    {
      g_free (commands->run[0]);
      commands->run[0] = g_steal_pointer (&runtime);
    }
  return TRUE;
}

gboolean
life_toolchain_prepare (const LifeToolchain *self,
                        const char *source,
                        const char *folder,
                        LifeCommands *commands,
                        GError **error)
{
  g_autoptr (GBytes) watch = look_up ("", "watch.py");
  g_autoptr (GBytes) driver = look_up ("", self->driver);
  g_autoptr (GStrvBuilder) compile = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit (self->compile != NULL ? self->compile : "", " ", 0);
  g_autoptr (GString) text = g_string_new (source);

  *commands = (LifeCommands){ NULL, g_strsplit (self->run, " ", 0), life_toolchain_name_file (self),
                              self->limits_itself };

  /* Web pages indent with spaces that no compiler takes. */
  g_string_replace (text, "\u00a0", " ", 0);
  g_strv_builder_addv (compile, (const char **) words);
  if (self->adapt != NULL)
    self->adapt (text, commands, compile);
  if (self->compile != NULL)
    commands->compile = g_strv_builder_end (compile);

  return check_program (self, self->compile != NULL ? words[0] : commands->run[0], error) &&
         prepare_program (commands, folder, error) &&
         write_file (folder, commands->file, text->str, error) &&
         (self != toolchains ||
          write_file (folder, "watch.py", g_bytes_get_data (watch, NULL), error)) &&
         write_file (folder, self->driver, g_bytes_get_data (driver, NULL), error);
}

void
life_commands_clear (LifeCommands *self)
{
  g_strfreev (self->compile);
  g_strfreev (self->run);
  g_free (self->file);
  *self = (LifeCommands){ 0 };
}
