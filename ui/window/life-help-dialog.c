#include "ui/window/life-help-dialog.h"

#include "ui/common/life-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *heading;
  const char *text;
} Topic;

static const Topic walkthrough_topics[] = {
  { N_ ("Follow the course"),
    N_ ("The sidebar lists the lessons in order, from the interview problem to HashLife. "
        "The last step of each leads to its challenge in Practice, and to the next.") },
  { N_ ("Step through a generation"),
    N_ ("Space plays, and the Left and Right keys step. "
        "After step 0, a click on a cell goes to the step that deals with it.") },
  { N_ ("Use your own board"),
    N_ ("At step 0, click cells to draw. "
        "Or type or paste a board after “board =” and press Enter: a matrix, "
        "rows of two signs, or a literal from your code.") },
  { N_ ("Test yourself"),
    N_ ("Quiz Me asks about the board, the code and its cost. A lesson gets its tick "
        "when four answers in five are right.") },
  { N_ ("Teach with it"), N_ ("F11 gives a clean stage with large type. "
                              "Export makes slides, an animation or worksheets.") },
  { NULL },
};

static const Topic board_topics[] = {
  { N_ ("Draw and run"), N_ ("Drag to draw, and with the right button to erase. Space plays. "
                             "The slider rewinds, and Ctrl+Z undoes any change.") },
  { N_ ("Move around"), N_ ("The wheel zooms. Two fingers, the middle button or the Move tool "
                            "pan. F fits the pattern into the view.") },
  { N_ ("Place patterns"),
    N_ ("A click in the sidebar previews a pattern in a tab, and the button at the end "
        "of a row adds it to your board. "
        "Ctrl+V adds a pattern from a forum, a file or a program.") },
  { N_ ("Try other rules"), N_ ("Choose or type a rule on the side panel’s Board page. "
                                "Open one of Golly’s rule files to add it to the list.") },
  { N_ ("Ask why"), N_ ("Choose Why? and click a cell to see its next generation worked out. "
                        "The Behavior card tells what the board, or the selection, turns into.") },
  { N_ ("Let Life search"),
    N_ ("The side panel’s Search page looks for rare objects in random soups, and tries every "
        "nearby placement of the selection.") },
  { N_ ("Keep your work"),
    N_ (
      "Every tab comes back at the next launch. "
      "Save writes a file, the star makes a bookmark, and Export makes pictures and animations.") },
  { NULL },
};

static const Topic practice_topics[] = {
  { N_ ("Write and run"),
    N_ ("Choose a challenge in the sidebar. Write or paste a solution, as you would on an "
        "interview site, and press Ctrl+Enter. Your drafts and attempts are kept. Ctrl+Tab "
        "leaves the editor.") },
  { N_ ("Find the mistake"),
    N_ ("Life names the mistake and shows the smallest board that it found to fail. For Python, "
        "the replay shows what your code read and wrote, line by line.") },
  { N_ ("Use your own editor"),
    N_ ("Open a file, and tick Run on Each Save to have it tested whenever you save it there.") },
  { N_ ("Use another language"),
    N_ ("Check My Answer marks the wrong cells in what your own program printed.") },
  { N_ ("Check a class"),
    N_ ("Check a Folder tests every solution in a folder or a ZIP. A click on a row opens that "
        "solution, and the table and a text for each can be exported.") },
  { NULL },
};

static const struct
{
  const char *view;
  const char *title;
  const Topic *topics;
} guides[] = {
  { "walkthrough", N_ ("Help for the Walkthrough"), walkthrough_topics },
  { "practice", N_ ("Help for Practice"), practice_topics },
  { "board", N_ ("Help for the Board"), board_topics },
};

static GtkWidget *
label_new (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static void
show_shortcuts (GtkWindow *dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  gtk_window_close (dialog);
  g_action_group_activate_action (G_ACTION_GROUP (parent), "shortcuts", NULL);
}

void
life_help_dialog_present (GtkWindow *parent, const char *view)
{
  guint guide = 0;

  while (guide + 1 < G_N_ELEMENTS (guides) && !g_str_equal (guides[guide].view, view))
    guide++;

  AdwPreferencesWindow *window =
    g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ (guides[guide].title), "search-enabled",
                  FALSE, "default-width", 600, "default-height", 520, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Keyboard Shortcuts"));

  for (const Topic *topic = guides[guide].topics; topic->text != NULL; topic++)
    {
      adw_preferences_group_add (group, label_new (_ (topic->heading), "heading"));
      adw_preferences_group_add (group, label_new (_ (topic->text), "help-text"));
    }
  gtk_widget_set_halign (button, GTK_ALIGN_START);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (show_shortcuts), window);
  adw_preferences_group_add (group, button);
  adw_preferences_page_add (page, group);
  adw_preferences_window_add (window, page);
  life_dialog_present (GTK_WINDOW (window), parent);
}
