#include "ui/window/life-shortcuts-dialog.h"

#include "ui/board/life-board-view.h"
#include "ui/board/life-canvas-input.h"
#include "ui/common/life-dialogs.h"
#include "ui/practice/life-practice-view.h"
#include "ui/sidebar/life-browser.h"
#include "ui/tabs/life-tabs-view.h"
#include "ui/walkthrough/life-stage-view.h"
#include "ui/walkthrough/life-walkthrough-view.h"
#include "ui/window/life-shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static const LifeKey *const walkthrough_tables[] = {
  life_window_keys, life_walkthrough_view_keys, life_stage_view_keys, life_application_keys, NULL,
};

static const LifeKey *const board_tables[] = {
  life_window_keys,  life_board_view_keys, life_canvas_keys,      life_tabs_view_keys,
  life_browser_keys, life_pattern_keys,    life_application_keys, NULL,
};

static const LifeKey *const practice_tables[] = { life_practice_view_keys, life_application_keys,
                                                  NULL };

static GtkWidget *
row_new (const LifeKey *line)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (line->title), NULL);
  g_auto (GStrv) labels = life_key_list_labels (line);

  for (char **label = labels; *label != NULL; label++)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               g_object_new (GTK_TYPE_LABEL, "label", *label, "valign",
                                             GTK_ALIGN_CENTER, "css-classes",
                                             (const char *[]){ "key", NULL }, NULL));
  return row;
}

static void
add_tables (AdwPreferencesPage *page, const LifeKey *const *tables)
{
  AdwPreferencesGroup *group = NULL;

  for (; *tables != NULL; tables++)
    for (const LifeKey *line = *tables; !life_key_is_end (line); line++)
      if (line->keys == NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (line->title), NULL);
          adw_preferences_page_add (page, group);
        }
      else if (line->title != NULL)
        adw_preferences_group_add (group, row_new (line));
}

/* Not a GtkShortcutsWindow, which cannot scroll and is too large for a small screen. */
void
life_shortcuts_dialog_present (GtkWindow *parent, const char *view)
{
  AdwPreferencesWindow *window =
    g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "search-enabled",
                  FALSE, "default-width", 560, "default-height", 520, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  add_tables (page, g_str_equal (view, "board")      ? board_tables
                    : g_str_equal (view, "practice") ? practice_tables
                                                     : walkthrough_tables);
  adw_preferences_window_add (window, page);
  life_dialog_present (GTK_WINDOW (window), parent);
}
