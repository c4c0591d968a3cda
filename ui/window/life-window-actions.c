#include "ui/window/life-window-private.h"

#include "ui/compare/life-compare-dialog.h"
#include "ui/export/life-clipboard.h"
#include "ui/export/life-export-dialog.h"
#include "ui/window/life-details-dialog.h"
#include "ui/window/life-go-to-dialog.h"
#include "ui/window/life-shortcuts-dialog.h"

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  LifePlayer *player = life_window_get_player (self);

  life_player_set_playing (player, !life_player_get_playing (player));
}

static void
on_go_first (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_move (life_window_get_player (self), LIFE_MOVE_FIRST);
}

static void
on_step_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_move (life_window_get_player (self), LIFE_MOVE_BACK);
}

static void
on_step_forward (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_move (life_window_get_player (self), LIFE_MOVE_FORWARD);
}

static void
on_go_last (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_move (life_window_get_player (self), LIFE_MOVE_LAST);
}

static void
on_faster (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_shift_speed (life_window_get_player (self), 1);
}

static void
on_slower (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_player_shift_speed (life_window_get_player (self), -1);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_window_pause (self);
  life_simulation_undo (LIFE_WINDOW (self)->simulation);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_window_pause (self);
  life_simulation_redo (LIFE_WINDOW (self)->simulation);
}

static void
on_reset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LifeWindow *self = data;

  life_simulation_reset (self->simulation);
  if (!life_window_shows_board (self))
    life_player_seek (life_window_get_player (self), 0);
}

static void
on_go_to_generation (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_window_pause (self);
  life_go_to_dialog_present (self, LIFE_WINDOW (self)->simulation);
}

static void
on_compare (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_window_pause (self);
  life_compare_dialog_present (self, life_simulation_get_board (LIFE_WINDOW (self)->simulation));
}

static void
on_details (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_window_pause (self);
  life_details_dialog_present (self, LIFE_WINDOW (self)->document);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LifeWindow *self = data;
  g_autoptr (LifePattern) pattern = life_document_dup_pattern (self->document);
  g_autoptr (LifeSlides) slides = NULL;
  LifeExportSubject subject = { pattern, life_document_get_title (self->document) };

  life_window_pause (self);
  if (life_window_shows_board (self))
    {
      subject.visible = life_board_view_get_visible_area (self->board_view);
      subject.selection = life_board_view_get_selection (self->board_view);
    }
  else
    slides = life_walkthrough_view_dup_slides (self->walkthrough_view);
  subject.slides = slides;
  life_export_dialog_present (GTK_WINDOW (self), &subject);
}

static void
copy_as (LifeWindow *self, const char *format)
{
  life_clipboard_copy (GTK_WIDGET (self), life_document_get_snapshot (self->document)->pattern,
                       format);
}

static void
on_copy_as (GSimpleAction *action, GVariant *format, gpointer self)
{
  copy_as (self, g_variant_get_string (format, NULL));
}

static void
on_view (GSimpleAction *action, GVariant *name, gpointer self)
{
  life_window_show_view (self, g_variant_get_string (name, NULL));
}

static void
on_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
on_find (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (LIFE_WINDOW (self)->split_view, "revealed", TRUE, NULL);
  g_action_group_activate_action (self, "search", NULL);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_shortcuts_dialog_present (self);
}

static const GActionEntry action_entries[] = {
  { "play", on_play },
  { "go-first", on_go_first },
  { "step-back", on_step_back },
  { "step-forward", on_step_forward },
  { "go-last", on_go_last },
  { "faster", on_faster },
  { "slower", on_slower },
  { "undo", on_undo },
  { "redo", on_redo },
  { "reset", on_reset },
  { "go-to-generation", on_go_to_generation },
  { "compare", on_compare },
  { "details", on_details },
  { "export", on_export },
  { "copy-as", on_copy_as, "s" },
  { "view", NULL, "s", "'walkthrough'", on_view },
  { "fullscreen", on_fullscreen },
  { "find", on_find },
  { "shortcuts", on_shortcuts },
};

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
life_window_set_accelerators (GtkApplication *application)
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
  LifeWindow *self = LIFE_WINDOW (widget);
  LifeEdges edges = life_board_get_edges (life_simulation_get_board (self->simulation));

  copy_as (self,
           !life_window_shows_board (self) && life_edges_are_finite (edges) ? "matrix" : "rle");
  return TRUE;
}

static gboolean
escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LifeWindow *self = LIFE_WINDOW (widget);

  life_split_view_uncover (self->split_view);
  gtk_window_unfullscreen (GTK_WINDOW (self));
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views));
}

static void
add_key (GtkEventController *keys, const char *trigger, GtkShortcutAction *action)
{
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), action));
}

static void
add_keys (LifeWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (yielding_keys); i++)
    add_key (keys, yielding_keys[i][0], gtk_named_action_new (yielding_keys[i][1]));
  add_key (keys, "Right",
           gtk_callback_action_new (step_by_arrow, (char *) "win.step-forward", NULL));
  add_key (keys, "Left", gtk_callback_action_new (step_by_arrow, (char *) "win.step-back", NULL));
  add_key (keys, "<Control>c", gtk_callback_action_new (copy_for_view, NULL, NULL));
  add_key (keys, "Escape", gtk_callback_action_new (escape, NULL, NULL));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
life_window_add_actions (LifeWindow *self)
{
  g_autoptr (GPropertyAction) sidebar =
    g_property_action_new ("sidebar", self->split_view, "revealed");

  g_action_map_add_action_entries (G_ACTION_MAP (self), action_entries,
                                   G_N_ELEMENTS (action_entries), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (sidebar));
  add_keys (self);
}

static GSimpleAction *
get_action (LifeWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
life_window_update_actions (LifeWindow *self)
{
  LifePosition position = life_player_get_position (life_window_get_player (self));

  g_simple_action_set_enabled (get_action (self, "go-first"), position.current > position.first);
  g_simple_action_set_enabled (get_action (self, "step-back"), position.can_go_back);
  g_simple_action_set_enabled (get_action (self, "step-forward"), position.can_go_forward);
  g_simple_action_set_enabled (get_action (self, "go-last"), position.current < position.last);
  g_simple_action_set_enabled (get_action (self, "undo"),
                               life_simulation_can_undo (self->simulation));
  g_simple_action_set_enabled (get_action (self, "redo"),
                               life_simulation_can_redo (self->simulation));
  g_simple_action_set_state (get_action (self, "view"),
                             g_variant_new_string (gtk_stack_get_visible_child_name (self->views)));
}
