#include "ui/window/life-shortcuts.h"

/* These reach the window only if the focused widget has no use for them. */
static const char *const yielding_keys[][2] = {
  { "space", "win.play" },
  { "period|Page_Down", "win.step-forward" },
  { "comma|Page_Up", "win.step-back" },
  { "Home", "win.go-first" },
  { "End", "win.go-last" },
  { "<Control>Up", "win.faster" },
  { "<Control>Down", "win.slower" },
  { "<Control>z", "win.undo" },
  { "<Control><Shift>z|<Control>y", "win.redo" },
  { "<Control>v", "win.open-clipboard" },
};

static const char *const accelerators[][2] = {
  { "<Control>n", "win.new" },      { "<Control>o", "win.open" },
  { "<Control>s", "win.save" },     { "<Control><Shift>s", "win.save-as" },
  { "<Control>e", "win.export" },   { "<Control>d", "win.bookmark" },
  { "<Control>f", "win.find" },     { "<Control>g", "win.go-to-generation" },
  { "<Control>r", "win.reset" },    { "<Control>w", "window.close" },
  { "<Control>q", "app.quit" },     { "<Control>question", "win.shortcuts" },
  { "<Alt>Return", "win.details" }, { "<Alt>1", "win.view::walkthrough" },
  { "<Alt>2", "win.view::board" },  { "F9", "win.sidebar" },
  { "F11", "win.fullscreen" },
};

void
life_shortcuts_set_accelerators (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i][1],
                                           (const char *[]){ accelerators[i][0], NULL });
}

static gboolean
step_by_arrow (GtkWidget *widget, GVariant *arguments, gpointer action)
{
  return !life_window_shows_board (LIFE_WINDOW (widget)) &&
         gtk_widget_activate_action (widget, action, NULL);
}

static gboolean
copy_for_view (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LifeWindow *window = LIFE_WINDOW (widget);
  LifeBoard *board = life_document_get_snapshot (life_window_get_document (window))->pattern->board;
  gboolean as_matrix =
    !life_window_shows_board (window) && life_edges_are_finite (life_board_get_edges (board));

  return gtk_widget_activate_action (widget, "win.copy-as", "s", as_matrix ? "matrix" : "rle");
}

static void
add_key (GtkEventController *keys, const char *trigger, GtkShortcutAction *action)
{
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), action));
}

void
life_shortcuts_attach (LifeWindow *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (yielding_keys); i++)
    add_key (keys, yielding_keys[i][0], gtk_named_action_new (yielding_keys[i][1]));
  add_key (keys, "Right",
           gtk_callback_action_new (step_by_arrow, (char *) "win.step-forward", NULL));
  add_key (keys, "Left", gtk_callback_action_new (step_by_arrow, (char *) "win.step-back", NULL));
  add_key (keys, "<Control>c", gtk_callback_action_new (copy_for_view, NULL, NULL));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
