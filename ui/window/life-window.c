#include "ui/window/life-window-private.h"

#include "engine/library/life-library.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/sidebar/life-sidebar.h"
#include "ui/window/life-focus.h"
#include "ui/window/life-recent-files.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (LifeWindow, life_window, ADW_TYPE_APPLICATION_WINDOW)

static guint state_changed_signal;

static void
emit_state_changed (LifeWindow *self)
{
  g_signal_emit (self, state_changed_signal, 0);
}

gboolean
life_window_shows_board (LifeWindow *self)
{
  return gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->board_view);
}

LifePlayer *
life_window_get_player (LifeWindow *self)
{
  return life_window_shows_board (self) ? LIFE_PLAYER (self->simulation)
                                        : life_walkthrough_view_get_player (self->walkthrough_view);
}

void
life_window_pause (LifeWindow *self)
{
  life_player_set_playing (life_window_get_player (self), FALSE);
}

static void
focus_view (LifeWindow *self)
{
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views));
}

void
life_window_show_view (LifeWindow *self, const char *name)
{
  GtkWidget *view = gtk_stack_get_child_by_name (self->views, name);

  if (view == NULL)
    return;

  if (view != gtk_stack_get_visible_child (self->views))
    life_window_pause (self);
  gtk_stack_set_visible_child (self->views, view);
  life_control_bar_set_player (self->control_bar, life_window_get_player (self));
  life_window_update_actions (self);
  focus_view (self);
  emit_state_changed (self);
}

static void
show_title (LifeWindow *self)
{
  const char *name = life_document_get_title (self->document);
  g_autofree char *title =
    g_strconcat (life_document_get_modified (self->document) ? "• " : "", name, NULL);
  /* Translators: the title of a window, with the name of its pattern. */
  g_autofree char *window_title = g_strdup_printf (_ ("%s – Life"), title);
  GFile *file = life_document_get_file (self->document);
  g_autofree char *place = file != NULL ? g_file_get_parse_name (file) : NULL;

  gtk_label_set_text (self->title_label, title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title_label), place);
  gtk_window_set_title (GTK_WINDOW (self), window_title);
}

static void
on_fullscreened (LifeWindow *self)
{
  gboolean fullscreen = gtk_window_is_fullscreen (GTK_WINDOW (self));

  gtk_widget_set_visible (self->header_bar, !fullscreen);
  life_split_view_set_suppressed (self->split_view, fullscreen);
  life_control_bar_set_fullscreen (self->control_bar, fullscreen);
  g_object_set (self->walkthrough_view, "presenting", fullscreen, NULL);
  g_object_set (self->board_view, "presenting", fullscreen, NULL);
  focus_view (self);
}

static void
on_run_failed (LifeWindow *self, const GError *error)
{
  life_dialog_show_error (GTK_WIDGET (self), _ ("Life Had to Stop"), error);
}

static void
on_explain_cell (LifeWindow *self, const LifePoint *cell)
{
  life_window_show_view (self, "walkthrough");
  life_walkthrough_view_explain_cell (self->walkthrough_view, *cell);
}

static void
on_explain_area (LifeWindow *self, const LifeRect *area)
{
  life_window_show_view (self, "walkthrough");
  life_walkthrough_view_explain_area (self->walkthrough_view, *area);
}

static void
on_leave_walkthrough (LifeWindow *self)
{
  life_window_show_view (self, "board");
}

static void
on_custom (LifeWindow *self)
{
  life_split_view_uncover (self->split_view);
  life_window_show_view (self, "walkthrough");
  life_walkthrough_view_edit_custom (self->walkthrough_view);
}

static void
on_stamp (LifeWindow *self, LifeBoard *pattern)
{
  life_split_view_uncover (self->split_view);
  life_window_show_view (self, "board");
  life_board_view_stamp (self->board_view, pattern);
}

static void
watch (LifeWindow *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
add_views (LifeWindow *self)
{
  GActionMap *actions = G_ACTION_MAP (self);
  GtkWidget *sidebar = life_sidebar_new (self->document, actions);

  self->walkthrough_view =
    (LifeWalkthroughView *) life_walkthrough_view_new (self->document, actions);
  self->board_view = (LifeBoardView *) life_board_view_new (self->document, actions);
  gtk_stack_add_named (self->views, GTK_WIDGET (self->walkthrough_view), "walkthrough");
  gtk_stack_add_named (self->views, GTK_WIDGET (self->board_view), "board");
  life_split_view_set_sidebar (self->split_view, sidebar);

  watch (self, self->board_view, "explain-cell", G_CALLBACK (on_explain_cell));
  watch (self, self->board_view, "explain-area", G_CALLBACK (on_explain_area));
  watch (self, self->walkthrough_view, "leave", G_CALLBACK (on_leave_walkthrough));
  watch (self, sidebar, "custom", G_CALLBACK (on_custom));
  watch (self, sidebar, "stamp", G_CALLBACK (on_stamp));
  g_signal_connect_object (sidebar, "chosen", G_CALLBACK (life_split_view_uncover),
                           self->split_view, G_CONNECT_SWAPPED);
}

static void
watch_player (LifeWindow *self, LifePlayer *player)
{
  watch (self, player, "moved", G_CALLBACK (life_window_update_actions));
  watch (self, player, "notify::playing", G_CALLBACK (emit_state_changed));
  watch (self, player, "notify::strategy", G_CALLBACK (emit_state_changed));
  watch (self, player, "notify::speed", G_CALLBACK (emit_state_changed));
}

static LifeDocument *
new_first_document (void)
{
  const char *source;
  g_autoptr (LifePattern) pattern = life_library_dup_first_input (&source);

  return life_document_new (pattern, source);
}

LifeWindow *
life_window_new (GtkApplication *application, LifeDocument *document)
{
  LifeWindow *self = g_object_new (LIFE_TYPE_WINDOW, NULL);

  self->document = document != NULL ? g_object_ref (document) : new_first_document ();
  self->simulation = life_document_get_simulation (self->document);

  add_views (self);
  life_window_add_actions (self);
  life_window_add_opening (self);
  life_window_add_saving (self);

  watch_player (self, LIFE_PLAYER (self->simulation));
  watch_player (self, life_walkthrough_view_get_player (self->walkthrough_view));
  watch (self, self->simulation, "work-started", G_CALLBACK (life_notify_progress));
  watch (self, self->simulation, "failed", G_CALLBACK (on_run_failed));
  watch (self, self->document, "notify", G_CALLBACK (show_title));
  watch (self, self->document, "changed", G_CALLBACK (emit_state_changed));

  show_title (self);
  life_window_show_view (self, "walkthrough");
  gtk_window_set_application (GTK_WINDOW (self), application);
  return self;
}

LifeDocument *
life_window_get_document (LifeWindow *self)
{
  return self->document;
}

void
life_window_bind_settings (LifeWindow *self, GSettings *settings)
{
  /* Each window starts from the last choice made, and then goes its own way. */
  const GSettingsBindFlags flags = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                                   G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY;

  g_settings_bind (settings, "show-code", self->walkthrough_view, "show-code", flags);
  g_settings_bind (settings, "code-language", self->walkthrough_view, "language", flags);
  g_settings_bind (settings, "grid-lines", self->board_view, "grid-lines", flags);
  g_settings_bind (settings, "colors", self->board_view, "colors", flags);
  g_settings_bind (settings, "follow", self->board_view, "follow", flags);
}

/* A property action keeps its widget alive, and the views keep the window's actions alive. */
static void
remove_property_actions (GActionMap *actions)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (actions));

  for (char **name = names; *name != NULL; name++)
    if (G_IS_PROPERTY_ACTION (g_action_map_lookup_action (actions, *name)))
      g_action_map_remove_action (actions, *name);
}

static void
life_window_dispose (GObject *object)
{
  LifeWindow *self = LIFE_WINDOW (object);

  if (self->document != NULL)
    {
      life_window_pause (self);
      remove_property_actions (G_ACTION_MAP (self));
    }
  g_clear_object (&self->saving);

  G_OBJECT_CLASS (life_window_parent_class)->dispose (object);
  g_clear_object (&self->document);
}

static void
life_window_class_init (LifeWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_window_dispose;

  state_changed_signal = g_signal_new ("state-changed", LIFE_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (LIFE_TYPE_CONTROL_BAR);
  g_type_ensure (LIFE_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/example/Life/ui/life-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, title_label);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, views);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, control_bar);
}

static void
life_window_init (LifeWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* So that a dialog blocks this window alone. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  life_recent_files_attach (self->open_button);
  life_focus_attach (GTK_WINDOW (self), self->views);

  g_signal_connect (self, "close-request", G_CALLBACK (life_window_hold_close), NULL);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
  g_signal_connect (self, "notify::default-width", G_CALLBACK (emit_state_changed), NULL);
  g_signal_connect (self, "notify::default-height", G_CALLBACK (emit_state_changed), NULL);
  g_signal_connect (self, "notify::maximized", G_CALLBACK (emit_state_changed), NULL);
}
