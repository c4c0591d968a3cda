#include "ui/tabs/life-saving.h"

#include "engine/base/life-file.h"
#include "engine/base/life-signal.h"
#include "ui/common/life-chooser.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/files/life-recent-files.h"

#include <glib/gi18n.h>

static const char *const reply_ids[LIFE_N_REPLIES] = {
  [LIFE_REPLY_CANCEL] = "cancel",    [LIFE_REPLY_REPLACE] = "replace",
  [LIFE_REPLY_SAVE_AS] = "save-as",  [LIFE_REPLY_KEEP_EDITED] = "edited",
  [LIFE_REPLY_KEEP_SHOWN] = "shown",
};

/* A button that is shown if the question takes its reply. */
typedef struct
{
  const char *label;
  LifeReply reply;
  AdwResponseAppearance appearance;
} Offer;

static const LifeSnapshot *
get_snapshot (LifePage *page)
{
  return life_document_get_snapshot (life_page_get_document (page));
}

static LifeSaver *
get_saver (gpointer page)
{
  return life_tab_get_saver (life_page_get_tab (page));
}

static void
on_answered (GtkWidget *page, const char *response)
{
  for (LifeReply reply = 0; reply < LIFE_N_REPLIES; reply++)
    if (g_str_equal (response, reply_ids[reply]))
      life_saver_answer (get_saver (page), reply);
}

/* offers ends with a NULL label. */
static void
ask (LifePage *page, const char *heading, const char *body, const Offer *offers)
{
  LifeResponse responses[LIFE_N_REPLIES] = { 0 }, *next = responses;

  for (; offers->label != NULL; offers++)
    if (life_saver_takes (get_saver (page), offers->reply))
      *next++ = (LifeResponse){ reply_ids[offers->reply], offers->label, offers->appearance };
  life_dialog_ask (GTK_WIDGET (page), heading, body, responses, on_answered);
}

static void
ask_before_replacing (LifePage *page, const char *body)
{
  g_autofree char *title = life_page_dup_title (page, FALSE);
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), title);
  const Offer offers[] = {
    { _ ("_Replace"), LIFE_REPLY_REPLACE, ADW_RESPONSE_DESTRUCTIVE },
    { _ ("Save _As…"), LIFE_REPLY_SAVE_AS, ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  ask (page, heading, body, offers);
}

static char *
format_generation (LifeBoard *board)
{
  return life_count_format (life_board_get_generation (board));
}

static char *
describe_generations (LifePage *page)
{
  const LifeSnapshot *snapshot = get_snapshot (page);
  g_autofree char *title = life_page_dup_title (page, FALSE);
  g_autofree char *edited = format_generation (snapshot->start);
  g_autofree char *shown = format_generation (snapshot->pattern->board);
  g_autofree char *held = life_count_format (snapshot->file_generation);
  GString *text = g_string_new (NULL);

  if (life_saver_takes (get_saver (page), LIFE_REPLY_SAVE_AS))
    g_string_printf (text, _ ("“%s” holds generation %s, and the board is at generation %s."),
                     title, held, shown);
  else
    g_string_printf (text, _ ("The board is at generation %s."), shown);
  if (life_saver_takes (get_saver (page), LIFE_REPLY_KEEP_EDITED) &&
      life_document_has_unsaved_board (life_page_get_document (page)))
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("Your latest edit is in generation %s."), edited);
    }
  return g_string_free (text, FALSE);
}

/* What is suggested loses nothing: neither the edit, nor the generation that the file holds. */
static void
ask_about_generation (LifePage *page)
{
  const LifeSnapshot *snapshot = get_snapshot (page);
  g_autofree char *body = describe_generations (page);
  g_autofree char *edited = format_generation (snapshot->start);
  g_autofree char *shown = format_generation (snapshot->pattern->board);
  g_autofree char *keep_edited = g_strdup_printf (_ ("Save _Generation %s"), edited);
  /* Translators: this stands beside the other "Save Generation", and needs another mnemonic. */
  g_autofree char *keep_shown = g_strdup_printf (_ ("_Save Generation %s"), shown);
  gboolean in_place = life_saver_takes (get_saver (page), LIFE_REPLY_SAVE_AS);
  gboolean is_edit_safe =
    life_saver_takes (get_saver (page), LIFE_REPLY_KEEP_EDITED) &&
    (!in_place || life_board_get_generation (snapshot->start) == snapshot->file_generation);
  const Offer offers[] = {
    { keep_shown, LIFE_REPLY_KEEP_SHOWN,
      in_place ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_DEFAULT },
    { _ ("Save _As…"), LIFE_REPLY_SAVE_AS,
      is_edit_safe ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_SUGGESTED },
    { keep_edited, LIFE_REPLY_KEEP_EDITED,
      is_edit_safe ? ADW_RESPONSE_SUGGESTED : ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };

  ask (page, _ ("Save Which Generation?"), body, offers);
}

static void
on_file_chosen (GtkWidget *page, GFile *file)
{
  LifeSaver *saver = get_saver (page);

  if (file != NULL)
    life_saver_choose_file (saver, file);
  else
    life_saver_answer (saver, LIFE_REPLY_CANCEL);
}

static void
ask_for_file (LifePage *page)
{
  g_autofree char *name = life_saver_suggest_name (get_saver (page));

  life_chooser_save (GTK_WIDGET (page), _ ("Save the Pattern"), name, on_file_chosen);
}

static void
on_ask (LifePage *page, LifeQuestion question)
{
  life_page_present (page);
  if (question == LIFE_QUESTION_GENERATION)
    ask_about_generation (page);
  else if (question == LIFE_QUESTION_FILE)
    ask_for_file (page);
  else if (question == LIFE_QUESTION_EXTRAS)
    ask_before_replacing (page, _ ("The file holds more than Life can write back, such as a title, "
                                   "labels, code or marks. Replacing it erases those."));
  else if (get_snapshot (page)->file_tag != NULL)
    ask_before_replacing (page, _ ("The file has changed since it was opened or saved here. "
                                   "Replacing it erases those changes."));
  else
    ask_before_replacing (page,
                          _ ("Life cannot tell whether the file has changed since it was opened. "
                             "Replacing it erases any changes."));
}

static void
on_saved (LifePage *page, const char *lacks, gboolean is_loss)
{
  g_autofree char *title = life_page_dup_title (page, FALSE);
  g_autofree char *saved = g_strdup_printf (
    get_snapshot (page)->modified ? _ ("Saved “%s” without your latest edit") : _ ("Saved “%s”"),
    title);
  g_autofree char *outcome = g_strjoin (". ", saved, lacks, NULL);

  life_recent_files_add (get_snapshot (page)->file);
  if (!is_loss)
    {
      life_notify (GTK_WIDGET (page), outcome);
      return;
    }

  /* Translators: the placeholder is a sentence that says what the format has lost. */
  g_autofree char *text =
    g_strdup_printf (_ ("%s\n\nThe board still counts as unsaved. RLE keeps all of it."), lacks);

  life_dialog_tell (GTK_WIDGET (page), _ ("Only the Cells Were Saved"), text);
}

static void
on_failed (GtkWidget *page, GFile *file, const GError *error)
{
  g_autofree char *name = life_file_get_display_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);

  life_dialog_show_error (page, heading, error);
}

/* FALSE if the user would rather not save now. */
static gboolean
resolve_ghost (GtkWidget *page, const char *response)
{
  if (g_str_equal (response, "cancel"))
    return FALSE;

  if (life_page_shows_ghost (LIFE_PAGE (page)))
    life_board_view_resolve_ghost (life_page_get_view (LIFE_PAGE (page)),
                                   g_str_equal (response, "place"));
  return TRUE;
}

static void
save_after_ghost (GtkWidget *page, const char *response)
{
  if (resolve_ghost (page, response))
    life_saver_save (get_saver (page));
}

static void
save_as_after_ghost (GtkWidget *page, const char *response)
{
  if (resolve_ghost (page, response))
    life_saver_save_as (get_saver (page));
}

/* After Cut and Paste the board may be empty, while its cells still seem to be there. */
static void
ask_about_ghost (LifePage *page, LifeResponseFunc answered)
{
  const LifeResponse responses[] = {
    { "drop", _ ("Save _Without It") },
    { "place", _ ("_Place and Save"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  life_player_set_playing (LIFE_PLAYER (life_tab_get_simulation (life_page_get_tab (page))), FALSE);
  life_dialog_ask (GTK_WIDGET (page), _ ("Place the Pattern First?"),
                   _ ("The pattern that follows the pointer is not part of the board yet."),
                   responses, answered);
}

void
life_saving_save (LifePage *page)
{
  if (life_page_shows_ghost (page))
    ask_about_ghost (page, save_after_ghost);
  else
    life_saver_save (get_saver (page));
}

void
life_saving_save_as (LifePage *page)
{
  if (life_page_shows_ghost (page))
    ask_about_ghost (page, save_as_after_ghost);
  else
    life_saver_save_as (get_saver (page));
}

void
life_saving_attach (LifePage *page)
{
  LifeSaver *saver = get_saver (page);

  life_signal_follow (saver, "ask", on_ask, page);
  life_signal_follow (saver, "work-started", life_notify_writing, page);
  life_signal_follow (saver, "saved", on_saved, page);
  life_signal_follow (saver, "failed", on_failed, page);
}
