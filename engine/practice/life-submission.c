#include "engine/practice/life-submission.h"

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/life-listing.h"

G_DEFINE_FINAL_TYPE (LifeSubmission, life_submission, G_TYPE_OBJECT)

static void
life_submission_finalize (GObject *object)
{
  LifeSubmission *self = LIFE_SUBMISSION (object);

  g_free (self->path);
  g_free (self->name);
  g_free (self->title);
  g_free (self->order);
  g_free (self->source);
  g_free (self->excuse);
  g_hash_table_unref (self->companions);
  g_clear_pointer (&self->verdict, life_verdict_free);

  G_OBJECT_CLASS (life_submission_parent_class)->finalize (object);
}

static void
life_submission_class_init (LifeSubmissionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_submission_finalize;
}

static void
life_submission_init (LifeSubmission *self)
{
  self->companions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

LifeSubmission *
life_submission_new (const char *path)
{
  LifeSubmission *self = g_object_new (LIFE_TYPE_SUBMISSION, NULL);

  self->path = g_filename_display_name (path);
  self->name = g_path_get_basename (self->path);
  return self;
}

gboolean
life_submission_passes (const LifeSubmission *self)
{
  return self->verdict != NULL && life_verdict_passes (self->verdict);
}

gboolean
life_submission_is_wrong (const LifeSubmission *self)
{
  return self->verdict != NULL && self->verdict->diagnosis.mistake != LIFE_MISTAKE_NONE;
}

const char *
life_submission_get_language (const LifeSubmission *self)
{
  const char *name = self->toolchain != NULL
                       ? life_language_find (life_toolchain_get_id (self->toolchain))->label
                       : life_trouble_name_foreign_language (self->path);

  return name != NULL ? name : "";
}

guint
life_submission_list_mistakes (const LifeSubmission *self, LifeMistake mistakes[2])
{
  if (!life_submission_is_wrong (self))
    return 0;
  mistakes[0] = self->verdict->diagnosis.mistake;
  mistakes[1] = self->verdict->diagnosis.second;
  return mistakes[1] != LIFE_MISTAKE_NONE ? 2 : 1;
}

char *
life_submission_word_result (const LifeSubmission *self)
{
  if (self->verdict == NULL)
    return g_strdup (self->excuse);
  return g_strjoin ("; ", life_verdict_get_label (self->verdict),
                    life_mistake_get_label (self->verdict->diagnosis.second), NULL);
}

char *
life_submission_word_score (const LifeSubmission *self)
{
  return self->verdict != NULL && self->verdict->trial->kind == LIFE_TRIAL_RAN
           ? g_strdup_printf ("%u/%u", self->verdict->n_right, self->verdict->n_boards)
           : g_strdup ("");
}

char *
life_submission_word_message (const LifeSubmission *self)
{
  if (self->verdict == NULL)
    return g_strdup (self->excuse);

  g_autofree char *explanation = life_verdict_explain (self->verdict),
                  *output = life_verdict_dup_output (self->verdict);

  return *output != '\0' ? g_strdup_printf ("%s\n\n%s\n%s", explanation,
                                            life_verdict_head_output (self->verdict), output)
                         : g_steal_pointer (&explanation);
}

char *
life_submission_word_report (const LifeSubmission *self)
{
  const char *labels[] = { _ ("Board:"), _ ("Expected:"), _ ("Got:") };
  g_autofree char *message = life_submission_word_message (self);
  char *boards[G_N_ELEMENTS (labels)] = { NULL };
  GString *text = g_string_new (NULL);
  glong width = 0;

  if (self->verdict != NULL)
    life_verdict_list_boards (self->verdict, boards);
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    width = MAX (width, g_utf8_strlen (labels[i], -1));
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      if (boards[i] != NULL)
        g_string_append_printf (text, "%s%*s %s\n", labels[i],
                                (int) (width - g_utf8_strlen (labels[i], -1)), "", boards[i]);
      g_free (boards[i]);
    }
  g_string_append_printf (text, "%s%s\n", text->len > 0 ? "\n" : "", message);
  return g_string_free (text, FALSE);
}
