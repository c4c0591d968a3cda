#include "engine/formats/life-rule-installer.h"

#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "engine/base/life-file-replace.h"
#include "engine/base/life-file.h"
#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-rule-file.h"
#include "engine/board/rules/life-rule-text.h"
#include "engine/board/rules/life-section.h"
#include "engine/formats/life-paste.h"
#include "engine/formats/life-rule-folders.h"
#include "engine/formats/life-text.h"

#include <errno.h>

gboolean
life_rule_installer_suits_file (GFile *file)
{
  g_autofree char *name = life_file_get_display_name (file);
  g_autofree char *extension = life_file_name_get_extension (name);

  return g_str_equal (extension, "rule");
}

gboolean
life_rule_installer_suits_text (const char *text)
{
  return g_ascii_strncasecmp (text + strspn (text, " \t\r\n`"), "@RULE ", strlen ("@RULE ")) == 0;
}

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED, message);
  return FALSE;
}

static gboolean
check (LifeRuleInstaller *self, LifeSpan text, GError **error)
{
  LifeSpan rest = text, name, body;

  if (!life_rule_file_take (&rest, &name, &body))
    return fail (error, _ ("A rule file begins with a line like “@RULE MyRule”"));
  self->name = g_strndup (name.start, life_span_length (name));
  self->can_run = life_rule_file_can_run (body);

  g_autofree char *file_name = life_rule_dup_file_name (self->name, "");
  g_autoptr (LifeRule) built_in = life_rule_parse (self->name, NULL);

  if (file_name == NULL)
    return fail (error,
                 _ ("The name after @RULE must be one that a file can have, without a colon"));
  if (built_in != NULL && !life_rule_has (built_in, LIFE_FEATURE_TABLE))
    return fail (error, _ ("A rule of that name is built in. Give this one another after @RULE"));
  if (!self->can_run)
    return life_section_find (body, "@COLORS").start != NULL ||
           life_section_find (body, "@ICONS").start != NULL ||
           life_section_find (body, "@NAMES").start != NULL ||
           fail (error, _ ("The rule has neither a @TABLE nor a @TREE"));

  g_autoptr (LifeRule) rule = life_rule_file_read (self->name, body, text.start, error);

  self->can_run = built_in == NULL;
  return rule != NULL;
}

gboolean
life_rule_installer_read (
  LifeRuleInstaller *self, GFile *file, const char *text, LifeProgress *progress, GError **error)
{
  g_autoptr (GInputStream) stream =
    file != NULL ? life_file_open (file, progress, error)
                 : g_memory_input_stream_new_from_data (text, (gssize) strlen (text), NULL);
  g_auto (LifeText) decoded = { 0 };

  if (stream == NULL || !life_text_read (&decoded, stream, progress, error))
    return FALSE;

  life_paste_drop_fences (&decoded.span);
  self->text = g_strndup (decoded.span.start, life_span_length (decoded.span));
  return check (self, life_span_of (self->text), error);
}

/* However its lines end. */
static gboolean
holds (GFile *file, const char *text)
{
  g_autoptr (GInputStream) stream = life_file_open (file, NULL, NULL);
  g_auto (LifeText) present = { 0 };

  return stream != NULL && life_text_read (&present, stream, NULL, NULL) &&
         life_span_length (present.span) == strlen (text) &&
         memcmp (present.span.start, text, strlen (text)) == 0;
}

gboolean
life_rule_installer_store (const LifeRuleInstaller *self, gboolean may_replace, GError **error)
{
  g_autofree char *folder = life_rule_folder_dup_path ();
  g_autofree char *file_name = life_rule_dup_file_name (self->name, ".rule");
  g_autoptr (GFile) file = g_file_new_build_filename (folder, file_name, NULL);

  if (holds (file, self->text))
    return TRUE;
  if (may_replace || !g_file_query_exists (file, NULL))
    return life_file_store (g_file_peek_path (file), self->text, error);
  return life_error_set_errno (error, EEXIST);
}

void
life_rule_installer_clear (LifeRuleInstaller *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->text, g_free);
}
