#include "engine/practice/life-toolchain.h"

#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "engine/base/life-i18n.h"
#include "engine/formats/life-paste.h"
#include "engine/formats/life-text.h"
#include "engine/practice/life-adapter.h"
#include "engine/practice/life-function.h"

#define SOURCE_BYTES_MAX ((gsize) 1 << 20)

/* Errors after the first would be about the driver. */
#define GCC_OPTIONS "-w -fmax-errors=1 -fdiagnostics-color=never -include prelude.h "
#define GXX_OPTIONS GCC_OPTIONS "-std=gnu++20 -fno-access-control "
/* The sanitizer turns a step off the board into a message with the user's line. */
#define SANITIZED "-g1 -gdwarf-4 -fsanitize=address -o solution "
#define JAVA_DRIVER "LifeDriver.java LifeMeter.java LifeValues.java"

/* Lists and commands are words with spaces between them. */
struct _LifeToolchain
{
  const char *id;
  const char *extensions; /* the first is the usual one */
  const char *package;
  const char *driver; /* its files */
  const char *run;
  int scale;
  gboolean limits_itself;
  /* These may be NULL. */
  const char *compile;
  const char *check;
  const char *locate; /* arguments that make the program print its real path */
  void (*adapt) (const LifeAdaptation *adaptation);
};

static const LifeToolchain toolchains[] = {
  { "python", "py", "python3", "driver.py loader.py meter.py watch.py", "python3 -B driver.py",
    .scale = 1, .locate = "-I -c print(__import__('sys').executable)" },
  { "c", "c", "gcc", "driver.c meter.h prelude.h", "./solution", .scale = 2, .limits_itself = TRUE,
    .compile = "gcc " GCC_OPTIONS SANITIZED "driver.c -lm",
    .check = "gcc " GCC_OPTIONS "-fsyntax-only solution.c", .adapt = life_adapt_c },
  { "java", "java", "default-jdk-headless", JAVA_DRIVER,
    "java -Xmx256m -Xss16m -XX:+UseSerialGC -XX:MarkSweepDeadRatio=0 -XX:TieredStopAtLevel=1 "
    "-XX:-UsePerfData -Dfile.encoding=UTF-8 -cp . life.LifeDriver",
    .scale = 3, .limits_itself = TRUE,
    .compile = "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline "
               "-proc:none -nowarn -encoding UTF-8 -d . " JAVA_DRIVER,
    .adapt = life_adapt_java },
  { "cpp", "cpp cc cxx c++", "g++", "driver.cpp meter.h prelude.h", "./solution", .scale = 2,
    .limits_itself = TRUE, .compile = "g++ " GXX_OPTIONS SANITIZED "driver.cpp",
    .check = "g++ " GXX_OPTIONS "-fsyntax-only solution.cpp", .adapt = life_adapt_cpp },
  { "javascript", "js mjs cjs", "nodejs", "driver.js loader.js meter.js",
    "node --max-old-space-size=256 --expose-gc driver.js", .scale = 3 },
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
  g_autofree char *stem = life_file_name_get_stem (filename);
  g_autofree char *inner = life_file_name_get_extension (stem);

  /* Notepad adds its own. */
  return life_toolchain_find (g_str_equal (extension, "txt") ? inner : extension);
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

int
life_toolchain_get_scale (const LifeToolchain *self)
{
  return self->scale;
}

static GBytes *
look_up (const char *name)
{
  g_autofree char *resource = g_strconcat ("/org/example/Life/drivers/", name, NULL);

  return g_resources_lookup_data (resource, 0, NULL);
}

char *
life_toolchain_dup_blank (const LifeToolchain *self, LifeShape shape)
{
  g_autofree char *name = g_strjoin (".", life_shape_get_id (shape), self->id, NULL);
  g_autoptr (GBytes) blank = look_up (name);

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

static GStrv
split_words (const char *words)
{
  return words != NULL ? g_strsplit (words, " ", 0) : NULL;
}

/* Empty if it does not tell. */
static char *
ask_for_path (const LifeToolchain *self, const char *shim)
{
  g_autofree char *command = g_strjoin (" ", "shim", self->locate, NULL), *path = NULL;
  g_auto (GStrv) words = split_words (command);

  g_free (words[0]);
  words[0] = g_strdup (shim);
  g_spawn_sync ("/", words, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &path, NULL, NULL, NULL);
  return g_strdup (path != NULL ? g_strchomp (path) : "");
}

/* A version manager's shim takes longer than a whole check, so it is asked once where it leads. */
static void
skip_shim (const LifeToolchain *self, LifeCommands *commands)
{
  static GMutex mutex;
  static GHashTable *paths;
  g_autofree char *shim = g_find_program_in_path (commands->run[0]);

  if (self->locate == NULL || shim == NULL || strstr (shim, "/shims/") == NULL)
    return;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (paths == NULL)
    paths = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (paths, shim))
    g_hash_table_insert (paths, g_strdup (shim), ask_for_path (self, shim));

  const char *path = g_hash_table_lookup (paths, shim);

  if (g_path_is_absolute (path) && g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
    {
      g_free (commands->run[0]);
      commands->run[0] = g_strdup (path);
    }
}

static gboolean
write_driver (const LifeToolchain *self, const char *folder, GError **error)
{
  g_auto (GStrv) names = split_words (self->driver);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GBytes) text = look_up (*name);

      if (!write_file (folder, *name, g_bytes_get_data (text, NULL), error))
        return FALSE;
    }
  return TRUE;
}

static GStrv
make_run_command (const LifeToolchain *self, LifeShape shape)
{
  g_autoptr (GStrvBuilder) run = g_strv_builder_new ();
  g_auto (GStrv) words = split_words (self->run), names = life_function_list_names (shape);

  g_strv_builder_addv (run, (const char **) words);
  g_strv_builder_add (run, life_shape_get_id (shape));
  g_strv_builder_addv (run, (const char **) names);
  return g_strv_builder_end (run);
}

static GStrv
make_compile_command (const LifeToolchain *self, LifeShape shape, GString *source, char **file)
{
  g_autoptr (GStrvBuilder) compile = g_strv_builder_new ();
  g_auto (GStrv) words = split_words (self->compile);

  g_strv_builder_addv (compile, (const char **) words);
  self->adapt (&(LifeAdaptation){ shape, source, file, compile });
  return g_strv_builder_end (compile);
}

gboolean
life_toolchain_prepare (const LifeToolchain *self,
                        const char *source,
                        LifeShape shape,
                        const char *folder,
                        LifeCommands *commands,
                        GError **error)
{
  g_autoptr (GString) text = g_string_new (source);

  *commands = (LifeCommands){ NULL, split_words (self->check), make_run_command (self, shape),
                              life_toolchain_name_file (self), self->limits_itself };

  /* Web pages indent with spaces that no compiler takes. */
  g_string_replace (text, "\u00a0", " ", 0);
  if (self->compile != NULL)
    commands->compile = make_compile_command (self, shape, text, &commands->file);
  skip_shim (self, commands);

  return check_program (self, (self->compile != NULL ? commands->compile : commands->run)[0],
                        error) &&
         prepare_program (commands, folder, error) &&
         write_file (folder, commands->file, text->str, error) &&
         write_driver (self, folder, error);
}

void
life_commands_clear (LifeCommands *self)
{
  g_strfreev (self->compile);
  g_strfreev (self->check);
  g_strfreev (self->run);
  g_free (self->file);
  *self = (LifeCommands){ 0 };
}
