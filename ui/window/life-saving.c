#include "ui/window/life-saving.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-file.h"
#include "engine/base/life-signal.h"
#include "ui/common/life-chooser.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/window/life-recent-files.h"

#include <glib/gi18n.h>

#define GHOST_WARNING N_ ("The pattern that follows the pointer is not part of the board yet.")

static const char *const reply_ids[LIFE_N_REPLIES] = {
  [LIFE_REPLY_CANCEL] = "cancel",    [LIFE_REPLY_SAVE] = "save",
  [LIFE_REPLY_DISCARD] = "discard",  [LIFE_REPLY_REPLACE] = "replace",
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
get_snapshot (LifeWindow *window)
{
  return life_document_get_snapshot (life_window_get_document (window));
}

static const char *
get_title (LifeWindow *window)
{
  g_autofree char *title =
    life_abridge_name (life_document_get_title (life_window_get_document (window)));

  return g_intern_string (title);
}

static gboolean
shows_ghost (LifeWindow *window)
{
  return life_board_view_shows_ghost (life_window_get_board_view (window));
}

static void
on_answered (GtkWidget *window, const char *response)
{
  for (LifeReply reply = 0; reply < LIFE_N_REPLIES; reply++)
    if (g_str_equal (response, reply_ids[reply]))
      life_saver_answer (life_window_get_saver (LIFE_WINDOW (window)), reply);
}

/* offers ends with a NULL label. */
static void
ask (LifeWindow *window, const char *heading, const char *body, const Offer *offers)
{
  LifeResponse responses[LIFE_N_REPLIES] = { 0 }, *next = responses;

  for (; offers->label != NULL; offers++)
    if (life_saver_takes (life_window_get_saver (window), offers->reply))
      *next++ = (LifeResponse){ reply_ids[offers->reply], offers->label, offers->appearance };
  life_dialog_ask (GTK_WIDGET (window), heading, body, responses, on_answered);
}

static void
ask_before_closing (LifeWindow *window)
{
  g_autoptr (GPtrArray) others = life_document_list_displaced (life_window_get_document (window));
  g_autoptr (GString) body = g_string_new (NULL);
  const Offer offers[] = {
    { others->len > 0 ? _ ("_Discard All") : _ ("_Discard"), LIFE_REPLY_DISCARD,
      ADW_RESPONSE_DESTRUCTIVE },
    { _ ("_Save"), LIFE_REPLY_SAVE, ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  g_string_printf (body, _ ("“%s” has unsaved changes. They are lost if you discard them."),
                   get_title (window));
  if (others->len > 0)
    {
      g_string_append (body, "\n\n");
      g_string_append_printf (
        body,
        ngettext ("%u board that you edited earlier in this window is unsaved too.",
                  "%u boards that you edited earlier in this window are unsaved too.", others->len),
        others->len);
    }
  if (shows_ghost (window))
    g_string_append_printf (body, "\n\n%s", _ (GHOST_WARNING));
  ask (window, _ ("Save Changes?"), body->str, offers);
}

static void
ask_before_replacing (LifeWindow *window, const char *body)
{
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), get_title (window));
  const Offer offers[] = {
    { _ ("_Replace"), LIFE_REPLY_REPLACE, ADW_RESPONSE_DESTRUCTIVE },
    { _ ("Save _As…"), LIFE_REPLY_SAVE_AS, ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  ask (window, heading, body, offers);
}

static char *
format_generation (LifeBoard *board)
{
  return life_count_format (life_board_get_generation (board));
}

static void
ask_about_generation (LifeWindow *window)
{
  g_autofree char *held = life_count_format (get_snapshot (window)->file_generation);
  g_autofree char *shown = format_generation (get_snapshot (window)->pattern->board);
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” holds generation %s, and the board is at generation %s."),
                     get_title (window), held, shown);
  g_autofree char *keep = g_strdup_printf (_ ("Save _Generation %s"), held);
  gboolean can_keep = life_saver_takes (life_window_get_saver (window), LIFE_REPLY_KEEP_EDITED);
  const Offer offers[] = {
    { _ ("_Replace"), LIFE_REPLY_REPLACE, ADW_RESPONSE_DESTRUCTIVE },
    { _ ("Save _As…"), LIFE_REPLY_SAVE_AS,
      can_keep ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_SUGGESTED },
    { keep, LIFE_REPLY_KEEP_EDITED, ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  ask (window, _ ("Replace the Pattern with Another Generation?"), body, offers);
}

static void
ask_which_board (LifeWindow *window)
{
  const LifeSnapshot *snapshot = get_snapshot (window);
  g_autofree char *edited = format_generation (snapshot->start);
  g_autofree char *shown = format_generation (snapshot->pattern->board);
  g_autofree char *held = life_count_format (snapshot->file_generation);
  g_autofree char *keep_edited = g_strdup_printf (_ ("Save _Generation %s"), edited);
  /* Translators: this stands beside the other "Save Generation", and needs another mnemonic. */
  g_autofree char *keep_shown = g_strdup_printf (_ ("_Save Generation %s"), shown);
  g_autoptr (GString) body = g_string_new (NULL);
  const Offer offers[] = {
    { _ ("Save _As…"), LIFE_REPLY_SAVE_AS },
    { keep_shown, LIFE_REPLY_KEEP_SHOWN },
    { keep_edited, LIFE_REPLY_KEEP_EDITED, ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  g_string_printf (body,
                   _ ("Your latest edit is in generation %s, and the board shows generation "
                      "%s. A file holds only one of them."),
                   edited, shown);
  if (life_saver_takes (life_window_get_saver (window), LIFE_REPLY_SAVE_AS))
    {
      g_string_append (body, "\n\n");
      g_string_append_printf (body, _ ("It will replace generation %s in “%s”."), held,
                              get_title (window));
    }
  ask (window, _ ("Save Which Generation?"), body->str, offers);
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  LifeSaver *saver = life_window_get_saver (LIFE_WINDOW (window));

  if (file != NULL)
    life_saver_choose_file (saver, file);
  else
    life_saver_answer (saver, LIFE_REPLY_CANCEL);
}

static void
ask_for_file (LifeWindow *window)
{
  g_autofree char *name = life_saver_suggest_name (life_window_get_saver (window));

  life_chooser_save (GTK_WIDGET (window), _ ("Save the Pattern"), name, on_file_chosen);
}

static void
on_ask (LifeWindow *window, LifeQuestion question)
{
  life_window_pause (window);
  if (question == LIFE_QUESTION_CLOSE)
    ask_before_closing (window);
  else if (question == LIFE_QUESTION_GENERATION)
    ask_about_generation (window);
  else if (question == LIFE_QUESTION_BOARD)
    ask_which_board (window);
  else if (question == LIFE_QUESTION_FILE)
    ask_for_file (window);
  else if (question == LIFE_QUESTION_EXTRAS)
    ask_before_replacing (window,
                          _ ("The file holds more than Life can write back, such as a title, "
                             "labels, code or marks. Replacing it erases those."));
  else if (get_snapshot (window)->file_tag != NULL)
    ask_before_replacing (window,
                          _ ("The file has changed since it was opened or saved in this window. "
                             "Replacing it erases those changes."));
  else
    ask_before_replacing (window,
                          _ ("Life cannot tell whether the file has changed since it was opened. "
                             "Replacing it erases any changes."));
}

static void
on_saved (LifeWindow *window, const char *lacks, gboolean is_loss)
{
  g_autofree char *saved = g_strdup_printf (
    get_snapshot (window)->modified ? _ ("Saved “%s” without your latest edit") : _ ("Saved “%s”"),
    get_title (window));
  g_autofree char *outcome = g_strjoin (". ", saved, lacks, NULL);

  life_recent_files_add (get_snapshot (window)->file);
  if (!is_loss)
    {
      life_notify (GTK_WIDGET (window), outcome);
      return;
    }

  /* Translators: the placeholder is a sentence that says what the format has lost. */
  g_autofree char *text =
    g_strdup_printf (_ ("%s\n\nThe board still counts as unsaved. RLE keeps all of it."), lacks);

  life_dialog_tell (GTK_WIDGET (window), _ ("Only the Cells Were Saved"), text);
}

static void
on_failed (GtkWidget *window, GFile *file, const GError *error)
{
  g_autofree char *name = life_file_get_display_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);

  life_dialog_show_error (window, heading, error);
}

static void
on_close_decided (GtkWindow *window, gboolean closing)
{
  if (closing)
    gtk_window_destroy (window);
}

static gboolean
on_close_request (LifeWindow *window)
{
  life_saver_close (life_window_get_saver (window));
  return GDK_EVENT_STOP;
}

/* FALSE if the user would rather not save now. */
static gboolean
resolve_ghost (GtkWidget *window, const char *response)
{
  if (g_str_equal (response, "cancel"))
    return FALSE;

  life_board_view_resolve_ghost (life_window_get_board_view (LIFE_WINDOW (window)),
                                 g_str_equal (response, "place"));
  return TRUE;
}

static void
save_after_ghost (GtkWidget *window, const char *response)
{
  if (resolve_ghost (window, response))
    life_saver_save (life_window_get_saver (LIFE_WINDOW (window)));
}

static void
save_as_after_ghost (GtkWidget *window, const char *response)
{
  if (resolve_ghost (window, response))
    life_saver_save_as (life_window_get_saver (LIFE_WINDOW (window)));
}

/* After Cut and Paste the board may be empty, while its cells still seem to be there. */
static void
ask_about_ghost (LifeWindow *window, LifeResponseFunc answered)
{
  const LifeResponse responses[] = {
    { "drop", _ ("Save _Without It") },
    { "place", _ ("_Place and Save"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  life_window_pause (window);
  life_dialog_ask (GTK_WIDGET (window), _ ("Place the Pattern First?"), _ (GHOST_WARNING),
                   responses, answered);
}

static void
start_saving (LifeWindow *window, void (*save) (LifeSaver *), LifeResponseFunc after_ghost)
{
  if (life_window_get_shown_practice (window) != NULL)
    life_practice_view_save (life_window_get_shown_practice (window));
  else if (shows_ghost (window))
    ask_about_ghost (window, after_ghost);
  else
    save (life_window_get_saver (window));
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  start_saving (window, life_saver_save, save_after_ghost);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  start_saving (window, life_saver_save_as, save_as_after_ghost);
}

void
life_saving_attach (LifeWindow *window)
{
  static const GActionEntry entries[] = { { "save", on_save }, { "save-as", on_save_as } };
  LifeSaver *saver = life_window_get_saver (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  life_signal_follow (saver, "ask", on_ask, window);
  life_signal_follow (saver, "work-started", life_notify_writing, window);
  life_signal_follow (saver, "saved", on_saved, window);
  life_signal_follow (saver, "failed", on_failed, window);
  life_signal_follow (saver, "close-decided", on_close_decided, window);
}
