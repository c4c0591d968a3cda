#include "engine/formats/life-rule-finder.h"

#include "engine/base/life-file.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-grid-text.h"
#include "engine/board/rules/life-rule-file.h"
#include "engine/board/rules/life-rule-text.h"
#include "engine/board/rules/life-section.h"
#include "engine/formats/life-rule-folders.h"
#include "engine/formats/life-text.h"

/* The patterns of a folder mostly share a few rules, which are then compiled once. */
#define N_RECENT 4

/* What one place has of a rule. */
typedef struct
{
  char *label; /* NULL for the pattern's own text */
  LifeText file;
  char *headed; /* a file of the old kind, with the heading that it lacks */
  LifeSpan body;
  const char *origin;
} RuleSource;

static LifeRule *recent[N_RECENT];
G_LOCK_DEFINE_STATIC (recent);

static void
clear_source (RuleSource *self)
{
  life_text_clear (&self->file);
  g_free (self->headed);
  g_free (self->label);
  *self = (RuleSource){ 0 };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RuleSource, clear_source)

static GInputStream *
open_in_folder (GFile *folder, const char *file_name)
{
  g_autoptr (GFile) file = g_file_get_child (folder, file_name);

  /* A pipe would never end. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return NULL;
  return life_file_open (file, NULL, NULL);
}

static GInputStream *
open_beside (const char *file_name, gpointer pattern)
{
  g_autoptr (GFile) folder = g_file_get_parent (pattern);

  return folder != NULL ? open_in_folder (folder, file_name) : NULL;
}

static GInputStream *
open_at_path (const char *file_name, gpointer path)
{
  g_autoptr (GFile) folder = g_vfs_get_file_for_path (g_vfs_get_local (), path);

  return open_in_folder (folder, file_name);
}

LifeRulePlaces
life_rule_places_beside (GFile *pattern)
{
  return (LifeRulePlaces){ .open_near = open_beside, .pattern = pattern };
}

LifeSpan
life_rule_find_in_text (LifeSpan text, const char *name)
{
  g_autofree char *wanted = life_rule_dup_file_name (name, "");
  LifeSpan own_name, body;

  if (wanted == NULL || life_span_is_empty (text) || !life_span_has (text, '@'))
    return (LifeSpan){ 0 };

  for (const char *start; start = life_section_find (text, "@RULE").start,
                          life_rule_file_take (&text, &own_name, &body);)
    if (life_span_is (own_name, name) || life_span_is (own_name, wanted))
      return (LifeSpan){ start, body.end };
  return (LifeSpan){ 0 };
}

/* Older versions of Golly keep a table or a tree in a file of its own. */
static gboolean
read_source (RuleSource *self,
             const char *name,
             GInputStream *(*open) (const char *file_name, gpointer data),
             gpointer data,
             GError **error)
{
  static const char *const kinds[][2] = { { ".rule" },
                                          { ".table", "@TABLE\n" },
                                          { ".tree", "@TREE\n" } };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *file_name = life_rule_dup_file_name (name, kinds[i][0]);
      g_autoptr (GInputStream) stream = open (file_name, data);
      LifeSpan own_name;

      if (stream == NULL)
        continue;
      self->label = g_steal_pointer (&file_name);
      if (!life_text_read (&self->file, stream, NULL, error))
        return FALSE;

      self->body = self->file.span;
      self->origin = self->body.start;
      if (kinds[i][1] == NULL)
        life_rule_file_take (&(LifeSpan){ self->body.start, self->body.end }, &own_name,
                             &self->body);
      else
        {
          self->headed = g_strdup_printf ("%s%.*s", kinds[i][1],
                                          (int) life_span_length (self->body), self->body.start);
          self->body = life_span_of (self->headed);
          self->origin = self->headed + strlen (kinds[i][1]);
        }
      break;
    }
  return TRUE;
}

/* Places are numbered: the text, what is near it, and then the folders. FALSE on an error, after
 * which the source still has its label. */
static gboolean
look_in (RuleSource *self,
         const char *name,
         const LifeRulePlaces *places,
         GPtrArray *folders,
         guint place,
         GError **error)
{
  LifeSpan own = place == 0 ? life_rule_find_in_text (places->text, name) : (LifeSpan){ 0 },
           own_name;

  if (place >= 2)
    return read_source (self, name, open_at_path, folders->pdata[place - 2], error);
  if (place == 1 && places->open_near != NULL)
    return read_source (self, name, places->open_near, places->pattern, error);
  if (own.start != NULL)
    life_rule_file_take (&own, &own_name, &self->body);
  self->origin = places->text_origin;
  return TRUE;
}

static GPtrArray *
list_folders (const LifeRulePlaces *places, gboolean has_golly)
{
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) golly = life_rule_folders_of_golly ();

  if (places->folder != NULL)
    g_ptr_array_add (folders, g_strdup (places->folder));
  g_ptr_array_add (folders, life_rule_folder_dup_path ());
  for (char **path = golly; has_golly && *path != NULL; path++)
    g_ptr_array_add (folders, g_strdup (*path));
  return folders;
}

static LifeRule *
recall (const char *name, LifeSpan body)
{
  g_autofree char *text = g_strchomp (g_strndup (body.start, life_span_length (body)));
  LifeRule *found = NULL;

  G_LOCK (recent);
  for (guint i = 0; i < N_RECENT && recent[i] != NULL && found == NULL; i++)
    {
      g_autofree char *own_name = life_rule_to_string (recent[i]);

      if (g_str_equal (own_name, name) && g_str_equal (life_rule_get_text (recent[i]), text))
        found = life_rule_ref (recent[i]);
    }
  G_UNLOCK (recent);
  return found;
}

static LifeRule *
compile (const char *name, LifeSpan body, const char *origin, GError **error)
{
  LifeRule *rule = recall (name, body);

  if (rule != NULL || (rule = life_rule_file_read (name, body, origin, error)) == NULL)
    return rule;

  G_LOCK (recent);
  life_rule_assign (&recent[N_RECENT - 1], NULL);
  memmove (recent + 1, recent, (N_RECENT - 1) * sizeof *recent);
  recent[0] = life_rule_ref (rule);
  G_UNLOCK (recent);
  return rule;
}

/* Gives text those sections of body that it lacks. */
static void
complete (GString *text, LifeSpan body, gboolean with_transitions)
{
  static const char *const headings[] = { "@COLORS", "@NAMES", "@ICONS", "@TABLE", "@TREE" };
  LifeSpan table = life_section_find (body, "@TABLE"), tree = life_section_find (body, "@TREE");
  LifeSpan unused =
    table.start != NULL && (tree.start == NULL || table.start < tree.start) ? tree : table;

  for (gsize i = 0; i < G_N_ELEMENTS (headings) - (with_transitions ? 0 : 2); i++)
    {
      LifeSpan section = life_section_find (body, headings[i]);

      if (section.start != NULL && section.start != unused.start &&
          life_section_find (life_span_of (text->str), headings[i]).start == NULL)
        g_string_append_len (g_string_append_c (text, '\n'), section.start,
                             (gssize) life_span_length (section));
    }
}

/* Foo-1 takes what it lacks from Foo-shared. */
static void
add_shared_looks (GString *text, const char *name, const LifeRulePlaces *places, GPtrArray *folders)
{
  const char *hyphen = strrchr (name, '-');
  g_autofree char *shared = g_strdup_printf (
    "%.*s-shared", (int) (hyphen != NULL ? hyphen - name : (gssize) strlen (name)), name);
  g_autofree char *file_name = life_rule_dup_file_name (shared, "");
  g_auto (RuleSource) source = { 0 };

  for (guint place = 0; file_name != NULL && source.body.start == NULL && place < folders->len + 2;
       place++)
    if (!look_in (&source, shared, places, folders, place, NULL))
      return;
  complete (text, source.body, FALSE);
}

static void
blame (const RuleSource *source, GError **error)
{
  if (source->label == NULL || error == NULL)
    return;

  g_autoptr (GError) cause = g_steal_pointer (error);
  g_autofree char *description = life_error_describe (cause);

  g_set_error (error, cause->domain, cause->code, "%s: %s", source->label, description);
}

/* The first file gives the looks, and the first that can run the table. A rule that is built in
 * needs none. Gives NULL and no error if there is no such file. */
static LifeRule *
find_file (const char *name, const LifeRulePlaces *places, gboolean is_built_in, GError **error)
{
  g_autoptr (GPtrArray) folders = list_folders (places, !is_built_in);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint place = 0; place < folders->len + 2; place++)
    {
      g_auto (RuleSource) source = { 0 };
      gboolean is_read = look_in (&source, name, places, folders, place, error);
      gboolean is_last = is_built_in || life_rule_file_can_run (source.body);

      if (is_read && source.body.start == NULL)
        continue;

      g_autoptr (LifeRule) rule =
        is_read && is_last ? compile (name, source.body, source.origin, error) : NULL;

      if (!is_read || (is_last && rule == NULL))
        {
          blame (&source, error);
          return NULL;
        }

      /* A pattern's own text is whole, and stays as it was stored. */
      if (rule != NULL && place == 0)
        return g_steal_pointer (&rule);
      if (text->len == 0)
        g_string_append_len (text, source.body.start, (gssize) life_span_length (source.body));
      else
        complete (text, source.body, TRUE);
      if (rule != NULL)
        {
          add_shared_looks (text, name, places, folders);
          return compile (name, life_span_of (text->str), text->str, error);
        }
    }
  return NULL;
}

static void
report_missing (const char *name, const char *file_name, GError **error)
{
  g_autofree char *path = life_rule_folder_dup_path ();
  g_autofree char *folder = g_filename_display_name (path);
  g_autofree char *excerpt = life_span_excerpt (life_span_of (name));

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNKNOWN_RULE,
               /* Translators: a rule, the name of a file, and a folder. */
               _ ("“%s” is neither a rule like B3/S23 nor a known name. If it has a rule file, put "
                  "%s beside the pattern or into %s"),
               excerpt, file_name, folder);
}

LifeRule *
life_rule_find (LifeSpan spelling, const LifeRulePlaces *places, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (LifeRule) built_in = life_rule_parse_span (spelling, &refusal);

  if (built_in != NULL && !life_rule_has (built_in, LIFE_FEATURE_TABLE))
    return g_steal_pointer (&built_in);

  spelling = life_span_trim (spelling);

  g_autofree char *name = built_in != NULL
                            ? life_rule_to_string (built_in)
                            : g_strndup (spelling.start, life_span_length (spelling));
  g_autofree char *file_name = life_rule_dup_file_name (name, ".rule");
  GError *failure = NULL;
  LifeRule *rule = file_name != NULL
                     ? find_file (name, places != NULL ? places : &(LifeRulePlaces){ 0 },
                                  built_in != NULL, &failure)
                     : NULL;

  if (rule != NULL)
    return rule;
  if (failure != NULL)
    g_propagate_error (error, failure);
  else if (built_in != NULL)
    return g_steal_pointer (&built_in);
  else if (file_name != NULL && refusal->code == LIFE_ERROR_UNKNOWN_RULE)
    report_missing (name, file_name, error);
  else
    g_propagate_error (error, g_steal_pointer (&refusal));
  return NULL;
}

gboolean
life_rule_and_grid_find (LifeRuleAndGrid *self,
                         const char *text,
                         const LifeRulePlaces *places,
                         GError **error)
{
  LifeSpan rest = life_span_of (text), spelling = life_span_take_until (&rest, ":");

  self->has_grid = life_span_take_char (&rest, ':');
  self->edges = life_edges_unbounded ();
  self->rule = life_rule_find (spelling, places, error);
  return self->rule != NULL &&
         (!self->has_grid || life_grid_parse_for_rule (rest, self->rule, &self->edges, error));
}

void
life_rule_and_grid_clear (LifeRuleAndGrid *self)
{
  g_clear_pointer (&self->rule, life_rule_unref);
}
