#include "ui/window/life-shortcuts.h"

#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

static gboolean
undo_latest (GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  return life_notify_undo (widget) || gtk_widget_activate_action (widget, "win.undo", NULL);
}

const LifeKey life_window_keys[] = {
  { N_ ("Playing") },
  { N_ ("Play or pause"), "space", "win.play" },
  { N_ ("Step forward"), "period Page_Down", "win.step-forward" },
  { N_ ("Step back"), "comma Page_Up", "win.step-back" },
  { N_ ("Go to the start"), "Home", "win.go-first" },
  { N_ ("Go to the end"), "End", "win.go-last" },
  { N_ ("Reset to the start"), "<Control>r", "win.reset" },
  { N_ ("Faster"), "<Control>Up", "win.faster" },
  { N_ ("Slower"), "<Control>Down", "win.slower" },

  { N_ ("Editing") },
  { N_ ("Undo"), "<Control>z", .func = undo_latest },
  { N_ ("Redo"), "<Control><Shift>z | <Control>y", "win.redo" },
  { N_ ("Copy the selection, or else the board"), "<Control>c", "win.copy" },
  { N_ ("Paste: as the board in the Walkthrough, and to be placed in the Board view"), "<Control>v",
    "win.paste" },
  { NULL },
};

const LifeKey life_pattern_keys[] = {
  { N_ ("Pattern") },
  { N_ ("Go to generation"), "<Control>g", "win.go-to-generation" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Details"), "<Alt>Return", "win.details" },
  { N_ ("Bookmark this board"), "<Control>d", "win.bookmark" },
  { NULL },
};

const LifeKey life_application_keys[] = {
  { N_ ("Files") },
  { N_ ("New tab"), "<Control>t", "win.new-tab" },
  { N_ ("Reopen the closed tab"), "<Control><Shift>t", "win.reopen-tab" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Browse a folder"), "<Control><Shift>o", "win.open-folder" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Export"), "<Control>e", "win.export" },

  { N_ ("Window") },
  { N_ ("Walkthrough view"), "<Alt>1", "win.view::walkthrough" },
  { N_ ("Board view"), "<Alt>2", "win.view::board" },
  { N_ ("Practice view"), "<Alt>3", "win.view::practice" },
  { N_ ("Show or hide the sidebar"), "F9", "win.sidebar" },
  { N_ ("Search the patterns"), "<Control>f", "win.find" },
  { N_ ("Full screen"), "F11", "win.fullscreen" },
  { N_ ("Help"), "F1", "win.help" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("New window"), "<Control>n", "win.new-window" },
  { N_ ("Close the tab, or else the window"), "<Control>w", "win.close" },
  { N_ ("Close the window"), "<Control><Shift>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};
