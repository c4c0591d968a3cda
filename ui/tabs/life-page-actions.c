#include "ui/tabs/life-page-actions.h"

#include "engine/base/life-file-name.h"
#include "engine/base/life-signal.h"
#include "engine/bookmarks/life-bookmarks.h"
#include "ui/common/life-actions.h"
#include "ui/compare/life-compare-dialog.h"
#include "ui/files/life-clipboard.h"
#include "ui/tabs/life-details-dialog.h"
#include "ui/tabs/life-go-to-dialog.h"
#include "ui/tabs/life-saving.h"

static LifeSimulation *
get_simulation (LifePage *page)
{
  return life_tab_get_simulation (life_page_get_tab (page));
}

/* Gives the window, for a dialog about the board as it is now. */
static GtkWindow *
pause_for_dialog (LifePage *page)
{
  life_page_present (page);
  life_player_set_playing (LIFE_PLAYER (get_simulation (page)), FALSE);
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
}

/* What takes the board as it is waits for the edits that were asked for before. */
static void
take_turn (LifePage *page, LifeTurnFunc func, const char *text)
{
  life_queue_add (life_simulation_get_queue (get_simulation (page)), page, func, g_strdup (text),
                  g_free);
}

static void
go_to_generation (LifePage *page)
{
  life_go_to_dialog_present (pause_for_dialog (page), get_simulation (page));
}

static void
compare_now (gpointer page, gpointer unused)
{
  GtkWindow *window = pause_for_dialog (page);

  life_compare_dialog_present (window, life_simulation_get_board (get_simulation (page)));
}

static void
compare (LifePage *page)
{
  take_turn (page, compare_now, NULL);
}

static void
show_details_now (gpointer page, gpointer unused)
{
  life_details_dialog_present (pause_for_dialog (page), life_page_get_document (page));
}

static void
show_details (LifePage *page)
{
  take_turn (page, show_details_now, NULL);
}

static void
export_now (gpointer page, gpointer unused)
{
  GtkWindow *window = pause_for_dialog (page);
  LifeDocument *document = life_page_get_document (page);
  g_autoptr (LifePattern) pattern = life_document_dup_pattern (document);
  LifeExportSubject subject = { pattern, life_document_get_title (document) };

  life_board_view_describe_subject (life_page_get_view (page), &subject);
  life_export_dialog_present (window, &subject);
}

static void
show_export (LifePage *page)
{
  life_board_view_finish_text (life_page_get_view (page));
  take_turn (page, export_now, NULL);
}

static void
copy_as_now (gpointer page, gpointer format)
{
  life_clipboard_copy (page, life_document_get_snapshot (life_page_get_document (page))->pattern,
                       format);
}

static void
copy_as (LifePage *page, GVariant *format)
{
  take_turn (page, copy_as_now, g_variant_get_string (format, NULL));
}

static void
copy (GtkWidget *page)
{
  gtk_widget_activate_action (page, "win.copy-cells", NULL);
}

static void
paste (GtkWidget *page)
{
  gtk_widget_activate_action (page, "win.paste-cells", NULL);
}

static void
bookmark_now (gpointer page, gpointer unused)
{
  LifeDocument *document = life_page_get_document (page);
  g_autoptr (LifePattern) pattern = life_document_dup_pattern (document);

  /* The title has the name of a library pattern in the user's language. */
  if (life_document_get_file (document) == NULL)
    {
      g_free (pattern->name);
      pattern->name = g_strdup (life_document_get_title (document));
    }
  else if (pattern->name == NULL)
    pattern->name = life_file_name_get_stem (life_document_get_title (document));
  life_bookmarks_add (life_bookmarks_get_default (), pattern);
}

static void
bookmark (LifePage *page)
{
  take_turn (page, bookmark_now, NULL);
}

static void
on_reloaded (GtkWidget *page, const LifeSnapshot *snapshot)
{
  life_document_reload (life_page_get_document (LIFE_PAGE (page)), snapshot);
  life_import_tell_notices (page, snapshot->pattern);
}

static void
reload (LifePage *page)
{
  life_import_file (GTK_WIDGET (page), life_document_get_file (life_page_get_document (page)),
                    on_reloaded);
}

static void
enable_reload (GSimpleAction *action, GParamSpec *pspec, LifeDocument *document)
{
  g_simple_action_set_enabled (action, life_document_get_file (document) != NULL);
}

static void
add_reload (GActionMap *actions, LifePage *page)
{
  GSimpleAction *action = life_action_add (actions, "reload", NULL, reload, page);

  life_signal_follow (life_page_get_document (page), "notify::file", enable_reload, action);
  enable_reload (action, NULL, life_page_get_document (page));
}

void
life_page_actions_add (GActionMap *actions, LifePage *page)
{
  life_actions_add_history (actions, get_simulation (page));
  life_action_add (actions, "reset", NULL, life_simulation_reset, get_simulation (page));
  life_action_add (actions, "go-to-generation", NULL, go_to_generation, page);
  life_action_add (actions, "compare", NULL, compare, page);
  life_action_add (actions, "details", NULL, show_details, page);
  life_action_add (actions, "export", NULL, show_export, page);
  life_action_add (actions, "copy-as", "s", copy_as, page);
  life_action_add (actions, "copy", NULL, copy, page);
  life_action_add (actions, "paste", NULL, paste, page);
  life_action_add (actions, "bookmark", NULL, bookmark, page);
  add_reload (actions, page);
  life_action_add (actions, "save", NULL, life_saving_save, page);
  life_action_add (actions, "save-as", NULL, life_saving_save_as, page);
}
