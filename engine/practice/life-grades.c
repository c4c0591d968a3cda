#include "engine/practice/life-grades.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-csv.h"
#include "engine/base/life-file-replace.h"
#include "engine/base/life-file.h"
#include "engine/base/life-i18n.h"

/* Of up to four bytes each, which a file's name has room for. */
#define FILE_NAME_CHARACTERS 56

static void
append_row (GString *csv, const LifeSubmission *submission)
{
  const LifeVerdict *verdict = submission->verdict;
  const char *space = verdict != NULL ? life_space_to_id (verdict->space) : NULL;
  g_autofree char *message = life_submission_word_message (submission);
  LifeMistake mistakes[2];
  guint n_mistakes = life_submission_list_mistakes (submission, mistakes);

  life_csv_append_text (csv, submission->name, ',');
  g_string_append_printf (csv, "%s,%s,", life_submission_get_language (submission),
                          life_submission_passes (submission) ? "true" : "false");
  if (verdict != NULL)
    g_string_append_printf (csv, "%u,%u,%s,", verdict->n_right, verdict->n_boards,
                            space != NULL ? space : "");
  else
    g_string_append (csv, ",,,");
  for (guint i = 0; i < n_mistakes; i++)
    g_string_append_printf (csv, "%s%s", i > 0 ? " " : "", life_mistake_to_id (mistakes[i]));
  life_csv_append_text (g_string_append_c (csv, ','), message, '\n');
}

char *
life_grades_to_csv (const GPtrArray *submissions)
{
  GString *csv = g_string_new ("file,language,passed,right,boards,extra_space,mistakes,message\n");

  for (guint i = 0; i < submissions->len; i++)
    append_row (csv, submissions->pdata[i]);
  return g_string_free (csv, FALSE);
}

/* Safe on any system and in a shell, and never hidden. */
static char *
make_stem (const char *name)
{
  g_autofree char *brief = life_abridge (name, FILE_NAME_CHARACTERS, 1);
  GString *stem = g_string_new (NULL);

  for (const char *at = brief; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar each = g_utf8_get_char (at);
      gboolean is_plain = g_unichar_isalnum (each) ||
                          (at > brief && (each == '.' || each == '-' || g_unichar_ismark (each)));

      g_string_append_unichar (stem, is_plain ? each : '_');
    }
  return g_string_free (stem, FALSE);
}

/* Anything else may have the teacher's own notes in it. */
static gboolean
may_replace (GFile *file, const char *text)
{
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL);

  if (type != G_FILE_TYPE_REGULAR)
    return type == G_FILE_TYPE_UNKNOWN;

  g_autoptr (GInputStream) stream = life_file_open (file, NULL, NULL);
  g_autofree char *start = g_malloc0 (strlen (text) + 2);

  return stream != NULL &&
         g_input_stream_read_all (stream, start, strlen (text) + 1, NULL, NULL, NULL) &&
         g_str_equal (start, text);
}

/* Names that differ only in case are one name on some disks. */
static GFile *
choose_file (GFile *folder, const char *name, const char *text, GHashTable *taken)
{
  g_autofree char *stem = make_stem (name);

  for (guint number = 1;; number++)
    {
      g_autofree char *own = number == 1 ? g_strconcat (stem, ".txt", NULL)
                                         : g_strdup_printf ("%s-%u.txt", stem, number);
      g_autoptr (GFile) file = g_file_get_child (folder, own);

      if (may_replace (file, text) && g_hash_table_add (taken, g_utf8_casefold (own, -1)))
        return g_steal_pointer (&file);
    }
}

static char *
word_feedback (const LifeSubmission *submission, const char *head)
{
  const LifeVerdict *verdict = submission->verdict;
  g_autofree char *report = life_submission_word_report (submission);
  g_autofree char *score = life_submission_word_score (submission);
  GString *text = g_string_new (head);

  if (verdict != NULL)
    g_string_append_printf (text, "%s: %s\n", _ ("Challenge"), _ (verdict->challenge->title));
  if (*score != '\0')
    g_string_append_printf (text, "%s: %s\n", _ ("Boards Right"), score);
  if (verdict != NULL && verdict->space != LIFE_SPACE_UNKNOWN)
    g_string_append_printf (text, "%s: %s\n", _ ("Extra Space"),
                            life_space_get_label (verdict->space));
  g_string_append_printf (text, "\n%s", report);
  return g_string_free (text, FALSE);
}

gboolean
life_grades_write_feedback (const GPtrArray *submissions,
                            GFile *folder,
                            LifeProgress *progress,
                            GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (g_file_query_file_type (folder, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_DIRECTORY &&
      !g_file_make_directory_with_parents (folder, life_progress_get_cancellable (progress), error))
    return FALSE;

  for (guint i = 0; i < submissions->len; i++)
    {
      const LifeSubmission *each = submissions->pdata[i];
      g_autofree char *name = life_abridge (each->name, PATH_MAX, 1);
      g_autofree char *head = g_strdup_printf ("== %s ==\n", name);
      g_autofree char *text = word_feedback (each, head);
      g_autoptr (GFile) file = choose_file (folder, each->name, text, taken);

      if (!life_file_replace (file, &(LifeContent){ life_write_text, text }, progress, error))
        return FALSE;
      life_progress_set_fraction (progress, (double) (i + 1) / submissions->len);
    }
  return TRUE;
}
