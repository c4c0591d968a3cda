#include "ui/window/life-shortcuts-dialog.h"

#include "ui/common/life-dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* An entry without keys begins a group. */
static const struct
{
  const char *title;
  const char *keys;
} entries[] = {
  { N_ ("Playing") },
  { N_ ("Play or pause"), "space" },
  { N_ ("Step forward"), "period Page_Down" },
  { N_ ("Step back"), "comma Page_Up" },
  { N_ ("Go to the start"), "Home" },
  { N_ ("Go to the end"), "End" },
  { N_ ("Faster"), "<Control>Up" },
  { N_ ("Slower"), "<Control>Down" },
  { N_ ("Reset to the start"), "<Control>r" },
  { N_ ("Go to generation"), "<Control>g" },

  { N_ ("Walkthrough") },
  { N_ ("Step back or forward"), "Left Right" },
  { N_ ("Skip to the next change"), "n" },
  { N_ ("Predict each cell"), "p" },
  { N_ ("Answer with a value"), "0...3" },
  { N_ ("Move the cursor"), "<Shift>Right" },
  { N_ ("Toggle the cell, or go to its step"), "Return" },

  { N_ ("Files") },
  { N_ ("New board"), "<Control>n" },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Save"), "<Control>s" },
  { N_ ("Save as"), "<Control><Shift>s" },
  { N_ ("Export"), "<Control>e" },
  { N_ ("Details"), "<Alt>Return" },
  { N_ ("Bookmark this board"), "<Control>d" },

  { N_ ("Editing") },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Cut"), "<Control>x" },
  { N_ ("Copy"), "<Control>c" },
  { N_ ("Paste"), "<Control>v" },
  { N_ ("Select all"), "<Control>a" },

  { N_ ("Window") },
  { N_ ("Walkthrough view"), "<Alt>1" },
  { N_ ("Board view"), "<Alt>2" },
  { N_ ("Show or hide the patterns"), "F9" },
  { N_ ("Search the patterns"), "<Control>f" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Board Tools") },
  { N_ ("Draw"), "F2" },
  { N_ ("Select"), "F4" },
  { N_ ("Move"), "F5" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Fit the pattern"), "f" },
  { N_ ("Grid lines"), "g" },
  { N_ ("Show or hide the panel"), "<Control>F9" },
  { N_ ("Explain the cell"), "w" },
  { N_ ("Walk through the selection"), "<Shift>w" },

  { N_ ("Cell Cursor") },
  { N_ ("Move the cursor"), "Left Right Up Down" },
  { N_ ("Move by ten cells"), "<Alt>Right" },
  { N_ ("Extend the selection"), "<Shift>Right" },
  { N_ ("Toggle the cell, or place the ghost"), "Return" },
  { N_ ("Draw a line to the cursor"), "<Shift>Return" },
  { N_ ("Cancel"), "Escape" },

  { N_ ("Selection") },
  { N_ ("Rotate right or left"), "greater less" },
  { N_ ("Flip"), "x y" },
  { N_ ("Move the selection"), "m" },
  { N_ ("Fill at random"), "r" },
  { N_ ("Delete"), "Delete" },
  { N_ ("Crop to the selection"), "<Shift>Delete" },
  { N_ ("Clear the board"), "<Control>Delete" },
};

static GtkWidget *
row_new (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  GtkWidget *label = gtk_shortcut_label_new (keys);

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  return row;
}

/* Not a GtkShortcutsWindow, which cannot scroll and is too large for a small screen. */
void
life_shortcuts_dialog_present (GtkWindow *parent)
{
  AdwPreferencesWindow *window =
    g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "search-enabled",
                  FALSE, "default-width", 560, "default-height", 520, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].keys != NULL)
      adw_preferences_group_add (group, row_new (_ (entries[i].title), entries[i].keys));
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (entries[i].title), NULL);
        adw_preferences_page_add (page, group);
      }
  adw_preferences_window_add (window, page);
  life_dialog_present (GTK_WINDOW (window), parent);
}
