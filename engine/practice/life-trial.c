#include "engine/practice/life-trial.h"

#include "engine/base/life-i18n.h"

#define REPORT_SUMMARY "SUMMARY: AddressSanitizer: "
#define QUOTED_CHARACTERS_MAX 400
#define DRIVER_FILES                                                                               \
  "(\\b(driver|loader|meter|prelude)\\.(c|cpp|h|js|py)|Life(Driver|Meter|Values)\\.java)\\b"

void
life_trial_free (LifeTrial *self)
{
  g_free (self->board);
  g_free (self->got);
  g_free (self->returned);
  g_free (self->cause);
  g_free (self->output);
  g_free (self->watched);
  g_clear_pointer (&self->cells, g_array_unref);
  g_free (self);
}

/* The line of the first place in the solution that a message names, and the words after that. */
static guint
find_line (const char *file, const char *text, const char *then, char **words)
{
  g_autofree char *name = g_regex_escape_string (file, -1);
  g_autofree char *pattern = g_strconcat (name, ":(\\d+)", then, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return 0;

  g_autofree char *line = g_match_info_fetch (match, 1);

  if (words != NULL)
    *words = g_match_info_fetch (match, 2);
  return (guint) g_ascii_strtoull (line, NULL, 10);
}

/* The sanitizer's report is long, and says all in a word and a line. */
static void
read_report (LifeTrial *self, const char *file, char *report)
{
  const char *word = strstr (report, REPORT_SUMMARY) + strlen (REPORT_SUMMARY);
  g_autofree char *kind = g_strndup (word, strcspn (word, " \n"));

  self->line = find_line (file, report, "", NULL);
  if (g_str_equal (kind, "stack-overflow"))
    self->cause = g_strdup (_ ("It ran out of stack, as by a recursion without end"));
  else if (g_str_has_suffix (kind, "flow") || g_str_equal (kind, "SEGV"))
    self->cause = g_strdup_printf (_ ("It read or wrote outside an array (%s)"), kind);
  else
    self->cause = g_steal_pointer (&kind);
  while (report > self->output && report[-1] != '\n')
    report--;
  *report = '\0';
}

void
life_trial_note_ending (LifeTrial *self, LifeChild *child, const char *file)
{
  char *report = g_strrstr (self->output, "==ERROR: AddressSanitizer");
  g_autoptr (GError) error = NULL;

  self->kind = LIFE_TRIAL_CRASHED;
  if (g_regex_match_simple ("rss limit exhausted|out.of.memory|allocation.size.too.big|bad_alloc",
                            self->output, G_REGEX_CASELESS, 0))
    {
      self->cause = g_strdup (_ ("It ran out of memory"));
      *self->output = '\0';
    }
  else if (report != NULL && strstr (report, REPORT_SUMMARY) != NULL && file != NULL)
    {
      char *banner = strstr (self->output, "AddressSanitizer:DEADLYSIGNAL");
      char *rule = g_strrstr (self->output, "==========");

      while (rule != NULL && rule > self->output && rule[-1] == '=')
        rule--;
      read_report (self, file,
                   banner != NULL && banner < report ? banner
                   : rule != NULL && rule < report   ? rule
                                                     : report);
    }
  else if (life_child_check_ending (child, &error))
    self->cause = g_strdup (_ ("It ended the program before it had returned"));
  else
    self->cause = g_strdup (error->message);
}

void
life_trial_note_rejection (LifeTrial *self, const char *file)
{
  g_clear_pointer (&self->cause, g_free);
  self->kind = LIFE_TRIAL_REJECTED;
  self->line =
    find_line (file, self->output, "(?::\\d+)?: (?:(?:fatal )?error: |(?=undefined reference))(.*)",
               &self->cause);
}

gboolean
life_trial_blames_driver (const LifeTrial *self)
{
  return g_regex_match_simple (DRIVER_FILES ":[\\d:]+ +(error|required from)", self->output, 0, 0);
}

void
life_trial_hide_driver (LifeTrial *self)
{
  if (*self->output == '\0')
    return;

  /* A compiler quotes a line below its message. */
  g_autoptr (GRegex) asides = g_regex_new ("^(.*" DRIVER_FILES ".*\\n( +\\d* \\|.*\\n)*|"
                                           "(compilation terminated|.* from <command-line>).*\\n)",
                                           G_REGEX_MULTILINE, 0, NULL);
  char *shown = g_regex_replace_literal (asides, self->output, -1, 0, "", 0, NULL);

  if (shown != NULL)
    {
      g_free (self->output);
      self->output = shown;
    }
}

char *
life_trial_quote_failure (const LifeTrial *self)
{
  g_autoptr (GRegex) blanks = g_regex_new ("\\s+", 0, 0, NULL);
  const char *words = *self->output != '\0' ? self->output
                      : self->cause != NULL ? self->cause
                                            : g_strerror (ETIMEDOUT);
  g_autofree char *start =
    g_utf8_substring (words, 0, MIN (g_utf8_strlen (words, -1), QUOTED_CHARACTERS_MAX));

  return g_strstrip (g_regex_replace_literal (blanks, start, -1, 0, " ", 0, NULL));
}
