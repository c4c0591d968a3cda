#include "ui/window/life-window.h"

#include "engine/base/life-signal.h"
#include "engine/practice/life-verdict.h"
#include "engine/walkthrough/life-handover.h"
#include "engine/walkthrough/life-lesson-board.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-banner.h"
#include "ui/common/life-fields.h"
#include "ui/common/life-notify.h"
#include "ui/common/life-split-view.h"
#include "ui/practice/life-practice-view.h"
#include "ui/tabs/life-tabs-view.h"
#include "ui/walkthrough/life-walkthrough-view.h"
#include "ui/window/life-control-bar.h"
#include "ui/window/life-focus.h"
#include "ui/window/life-help-dialog.h"
#include "ui/window/life-shortcuts-dialog.h"
#include "ui/window/life-shortcuts.h"
#include "ui/workarounds/life-header-bar.h"

#include <glib/gi18n.h>

/* The actions that come and go with the view. */
enum
{
  GROUP_VIEW,
  GROUP_PAGE,
  GROUP_PLAYER,
  N_GROUPS
};

struct _LifeWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header_bar;
  GtkWidget *sidebar_button;
  AdwBin *header_start;
  AdwBin *header_end;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  LifeBanner *session_banner;
  LifeSplitView *split_view;
  GtkStack *sidebars;
  GtkStack *views;
  LifeControlBar *control_bar;

  LifeTabs *tabs;
  LifeCloser *closer;
  LifeWalkthrough *walkthrough;
  LifeTabsView *tabs_view;
  GSettings *settings; /* may be NULL */

  LifeViewParts parts; /* of the view on show */
  GSimpleActionGroup *common_actions;
  GSimpleActionGroup *player_actions;
  GSimpleActionGroup *lent[N_GROUPS];
};

G_DEFINE_FINAL_TYPE (LifeWindow, life_window, ADW_TYPE_APPLICATION_WINDOW)

static guint state_changed_signal;

static void
emit_state_changed (LifeWindow *self)
{
  g_signal_emit (self, state_changed_signal, 0);
}

const char *
life_window_get_view_name (LifeWindow *self)
{
  return gtk_stack_get_visible_child_name (self->views);
}

void
life_window_pause (LifeWindow *self)
{
  if (self->parts.player != NULL)
    life_player_set_playing (self->parts.player, FALSE);
}

static void
lend_actions (LifeWindow *self, GSimpleActionGroup *const groups[N_GROUPS])
{
  GActionMap *actions = G_ACTION_MAP (self);

  for (guint i = 0; i < N_GROUPS; i++)
    if (self->lent[i] != groups[i] && self->lent[i] != NULL)
      {
        life_notify_withdraw_offers (GTK_WIDGET (self), G_ACTION_GROUP (self->lent[i]));
        life_actions_withdraw (actions, self->lent[i]);
      }
  if (self->lent[GROUP_VIEW] != groups[GROUP_VIEW])
    life_actions_lend (actions, self->common_actions);
  for (guint i = 0; i < N_GROUPS; i++)
    if (g_set_object (&self->lent[i], groups[i]) && groups[i] != NULL)
      life_actions_lend (actions, groups[i]);
}

static void
show_sidebar (LifeWindow *self)
{
  GtkWidget *sidebar = self->parts.sidebar;

  if (sidebar != NULL && gtk_widget_get_parent (sidebar) == NULL)
    gtk_stack_add_child (self->sidebars, sidebar);
  if (sidebar != NULL)
    gtk_stack_set_visible_child (self->sidebars, sidebar);
  gtk_widget_set_visible (self->sidebar_button, sidebar != NULL);
  life_split_view_set_suppressed (self->split_view,
                                  sidebar == NULL || gtk_window_is_fullscreen (GTK_WINDOW (self)));
}

static void
show_title (LifeWindow *self)
{
  g_autofree char *title =
    /* Translators: the title of a window, with the name of its pattern. */
    self->parts.title != NULL ? g_strdup_printf (_ ("%s – Life"), self->parts.title) : NULL;

  gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : _ ("Life"));
}

static void
show_parts (LifeWindow *self)
{
  LifeViewParts before = self->parts;
  LifeViewParts parts = life_view_get_parts (LIFE_VIEW (gtk_stack_get_visible_child (self->views)));

  self->parts = parts;
  lend_actions (self,
                (GSimpleActionGroup *[]){ parts.actions, parts.page_actions,
                                          parts.player != NULL ? self->player_actions : NULL });
  adw_bin_set_child (self->header_start, parts.header_start);
  adw_bin_set_child (self->header_end, parts.header_end);
  if (parts.sidebar != before.sidebar || before.actions == NULL)
    show_sidebar (self);
  life_control_bar_set_player (self->control_bar, parts.player);
  gtk_widget_set_visible (GTK_WIDGET (self->control_bar), parts.player != NULL);
  show_title (self);
}

static void
append_sections (GMenu *menu, GMenuModel *sections, int first, int end)
{
  for (int i = first; sections != NULL && i < MIN (end, g_menu_model_get_n_items (sections)); i++)
    {
      g_autoptr (GMenuItem) section = g_menu_item_new_from_model (sections, i);

      g_menu_append_item (menu, section);
    }
}

/* The view's own sections follow the first of the window's. */
static void
build_menu (GtkMenuButton *button, gpointer data)
{
  LifeWindow *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  append_sections (menu, self->main_menu, 0, 1);
  append_sections (menu, self->parts.menu, 0, G_MAXINT);
  append_sections (menu, self->main_menu, 1, G_MAXINT);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_parts_changed (LifeWindow *self, GtkWidget *view)
{
  if (view == gtk_stack_get_visible_child (self->views) && self->parts.actions != NULL)
    show_parts (self);
}

static void
on_chosen (LifeWindow *self)
{
  life_split_view_uncover (self->split_view);
  life_focus_return (GTK_WINDOW (self));
}

static void
add_view (LifeWindow *self, const char *name, GtkWidget *view)
{
  gtk_stack_add_named (self->views, view, name);
  if (self->settings != NULL)
    life_view_bind_settings (LIFE_VIEW (view), self->settings);
  if (gtk_window_is_fullscreen (GTK_WINDOW (self)))
    life_view_set_presenting (LIFE_VIEW (view), TRUE);
  life_signal_follow (view, "parts-changed", on_parts_changed, self);
  life_signal_follow (view, "state-changed", emit_state_changed, self);
  life_signal_follow (view, "chosen", on_chosen, self);
}

static void
on_show_lesson (LifeWindow *self, const char *id, const LifeVerdict *verdict)
{
  g_autoptr (LifeBoard) board =
    verdict != NULL ? life_values_to_board (verdict->trial->board) : NULL;

  life_window_show_view (self, "walkthrough");
  life_walkthrough_start_lesson (self->walkthrough, id);
  if (board == NULL)
    return;

  life_lesson_board_show (life_walkthrough_get_simulation (self->walkthrough), board, LIFE_COPY_ID);
  life_player_seek (
    LIFE_PLAYER (self->walkthrough),
    life_verdict_find_step (verdict, life_walkthrough_get_trace (self->walkthrough)));
}

static void
on_hand_over (LifeWindow *self, const LifeHandover *handover)
{
  life_window_show_view (self, "walkthrough");
  life_handover_give (handover, self->walkthrough);
}

static void
on_open_in_board (LifeWindow *self, const LifePattern *pattern, guint64 generation)
{
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, NULL, NULL);

  life_tabs_open (self->tabs, snapshot);
  life_window_show_view (self, "board");
  if (generation > 0)
    life_simulation_go_to (
      life_editor_get_simulation (life_tab_get_editor (life_tabs_get_selected (self->tabs))),
      generation);
}

static void
on_practice (LifeWindow *self, const char *challenge)
{
  life_window_show_view (self, "practice");
  g_object_set (gtk_stack_get_visible_child (self->views), "challenge", challenge, NULL);
}

/* Only when it is wanted, since each would slow the start in another view. */
static GtkWidget *
make_view (LifeWindow *self, const char *name)
{
  GtkWidget *view = NULL;

  if (g_str_equal (name, "walkthrough"))
    {
      view = life_walkthrough_view_new (self->walkthrough);
      life_signal_follow (view, "open-in-board", on_open_in_board, self);
      life_signal_follow (view, "practice", on_practice, self);
    }
  else if (g_str_equal (name, "practice"))
    {
      view = g_object_new (LIFE_TYPE_PRACTICE_VIEW, NULL);
      life_signal_follow (view, "show-lesson", on_show_lesson, self);
    }
  if (view != NULL)
    add_view (self, name, view);
  return view;
}

void
life_window_show_view (LifeWindow *self, const char *name)
{
  GtkWidget *view = gtk_stack_get_child_by_name (self->views, name);

  if (view == NULL)
    view = make_view (self, name);
  if (view == NULL)
    return;

  if (view != gtk_stack_get_visible_child (self->views))
    life_window_pause (self);
  gtk_stack_set_visible_child (self->views, view);
  show_parts (self);
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "view")),
    g_variant_new_string (name));
  life_focus_return (GTK_WINDOW (self));
  emit_state_changed (self);
}

void
life_window_browse (LifeWindow *self, GFile *place)
{
  life_window_show_view (self, "board");
  life_sidebar_browse (life_window_get_sidebar (self), place);
  g_object_set (self->split_view, "revealed", TRUE, NULL);
}

static void
on_fullscreened (LifeWindow *self)
{
  gboolean fullscreen = gtk_window_is_fullscreen (GTK_WINDOW (self));

  gtk_widget_set_visible (self->header_bar, !fullscreen);
  show_sidebar (self);
  life_control_bar_set_fullscreen (self->control_bar, fullscreen);
  for (GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (self->views)); view != NULL;
       view = gtk_widget_get_next_sibling (view))
    life_view_set_presenting (LIFE_VIEW (view), fullscreen);
  life_focus_return (GTK_WINDOW (self));
}

static void
on_view (GSimpleAction *action, GVariant *name, gpointer self)
{
  life_window_show_view (self, g_variant_get_string (name, NULL));
}

static void
on_new_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (
    life_window_new (gtk_window_get_application (self), NULL, life_window_get_view_name (self))));
}

static void
on_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
on_find (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_window_show_view (self, "board");
  life_split_view_reveal_at_once (LIFE_WINDOW (self)->split_view, TRUE);
  life_sidebar_search (life_window_get_sidebar (self));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_shortcuts_dialog_present (self, life_window_get_view_name (self));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_help_dialog_present (self, life_window_get_view_name (self));
}

static void
add_actions (LifeWindow *self)
{
  static const GActionEntry entries[] = {
    { "view", NULL, "s", "'walkthrough'", on_view },
    { "new-window", on_new_window },
    { "fullscreen", on_fullscreen },
    { "find", on_find },
    { "shortcuts", on_shortcuts },
    { "help", on_help },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  life_action_add_property (G_ACTION_MAP (self), "sidebar", self->split_view, "revealed");
  life_action_add (self->common_actions, "close", NULL, gtk_window_close, self);
  life_control_bar_add_actions (self->control_bar, G_ACTION_MAP (self->player_actions));
}

static gboolean
escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LifeWindow *self = LIFE_WINDOW (widget);

  life_split_view_uncover (self->split_view);
  if (!life_notify_close (widget))
    gtk_window_unfullscreen (GTK_WINDOW (self));
  life_focus_return (GTK_WINDOW (self));
  return TRUE;
}

static graphene_rect_t
locate (GtkWidget *part, GtkWidget *overlay, graphene_rect_t otherwise)
{
  graphene_rect_t bounds;

  return part != NULL && gtk_widget_get_mapped (part) &&
             gtk_widget_compute_bounds (part, overlay, &bounds)
           ? bounds
           : otherwise;
}

/* The toasts get no more room than they fill, so that all else stays within reach of the pointer.
 */
static gboolean
place_toasts (LifeWindow *self, GtkWidget *toasts, GdkRectangle *place, GtkWidget *overlay)
{
  graphene_rect_t area = locate (self->parts.toast_area, overlay,
                                 GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (overlay),
                                                     (float) gtk_widget_get_height (overlay)));
  graphene_rect_t floor = locate (self->parts.toast_floor, overlay,
                                  GRAPHENE_RECT_INIT (0, area.origin.y + area.size.height, 0, 0));
  int room = (int) area.size.width, least;

  gtk_widget_measure (toasts, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place->width, NULL, NULL);
  place->width = MAX (least, MIN (place->width, room));
  gtk_widget_measure (toasts, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);
  place->x = MAX (0, (int) area.origin.x + (room - place->width) / 2);
  place->y = MAX (0, (int) floor.origin.y - place->height);
  return TRUE;
}

static gboolean
has_tab_with (LifeWindow *self, LifeBoard *board)
{
  for (guint i = 0; i < life_tabs_count (self->tabs); i++)
    if (life_board_equal (
          life_simulation_get_start (life_tab_get_simulation (life_tabs_get (self->tabs, i))),
          board))
      return TRUE;
  return FALSE;
}

/* Only the last window to close comes back. In any other, Custom is unsaved work like a tab. */
static void
put_custom_in_sight (LifeWindow *self)
{
  LifeBoard *custom =
    life_lesson_board_get_custom (life_walkthrough_get_simulation (self->walkthrough));
  GList *windows = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));

  if (custom == NULL || windows->next == NULL || has_tab_with (self, custom))
    return;

  g_autoptr (LifePattern) pattern = life_pattern_new (custom, _ ("Custom"));
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, NULL, NULL);

  snapshot->modified = TRUE;
  life_tabs_open (self->tabs, snapshot);
}

static gboolean
life_window_close_request (GtkWindow *window)
{
  LifeWindow *self = LIFE_WINDOW (window);

  put_custom_in_sight (self);
  life_closer_close_window (self->closer);
  return GDK_EVENT_STOP;
}

static void
follow_state (LifeWindow *self)
{
  life_signal_follow (self->tabs, "changed", emit_state_changed, self);
  life_signal_follow (self->walkthrough, "notify", emit_state_changed, self);
  life_signal_follow (self->walkthrough, "step-changed", emit_state_changed, self);
  life_signal_follow (self, "notify::default-width", emit_state_changed, self);
  life_signal_follow (self, "notify::default-height", emit_state_changed, self);
  life_signal_follow (self, "notify::maximized", emit_state_changed, self);
}

LifeWindow *
life_window_new (GtkApplication *application, LifeTabs *tabs, const char *view)
{
  LifeWindow *self = g_object_new (LIFE_TYPE_WINDOW, NULL);
  g_autoptr (LifeSimulation) lesson_board = life_lesson_board_new ();

  self->tabs = tabs != NULL ? g_object_ref (tabs) : life_tabs_new (NULL, 0);
  self->closer = life_closer_new (self->tabs);
  self->walkthrough = life_walkthrough_new (lesson_board);
  self->tabs_view = LIFE_TABS_VIEW (life_tabs_view_new (self->tabs, self->closer));
  add_view (self, "board", GTK_WIDGET (self->tabs_view));
  life_signal_follow (self->tabs_view, "hand-over", on_hand_over, self);
  life_signal_follow (self->closer, "window-closed", gtk_window_destroy, self);
  follow_state (self);

  gtk_window_set_application (GTK_WINDOW (self), application);
  if (view != NULL)
    life_window_show_view (self, view);
  if (self->parts.actions == NULL)
    life_window_show_view (self, "walkthrough");
  return self;
}

LifeTabs *
life_window_get_tabs (LifeWindow *self)
{
  return self->tabs;
}

LifeCloser *
life_window_get_closer (LifeWindow *self)
{
  return self->closer;
}

LifeWalkthrough *
life_window_get_walkthrough (LifeWindow *self)
{
  return self->walkthrough;
}

LifeSidebar *
life_window_get_sidebar (LifeWindow *self)
{
  return life_tabs_view_get_sidebar (self->tabs_view);
}

GActionMap *
life_window_get_common_actions (LifeWindow *self)
{
  return G_ACTION_MAP (self->common_actions);
}

void
life_window_show_shortfall (LifeWindow *self, const char *text)
{
  life_banner_show (self->session_banner, text, NULL, NULL);
}

void
life_window_bind_settings (LifeWindow *self, GSettings *settings)
{
  g_set_object (&self->settings, settings);
  life_preference_bind (settings, "sidebar-width", self->split_view, "sidebar-width");
  life_view_bind_settings (LIFE_VIEW (self->tabs_view), settings);
}

/* A property action keeps its widget alive, so none may stay. */
static void
life_window_dispose (GObject *object)
{
  LifeWindow *self = LIFE_WINDOW (object);

  if (self->parts.actions != NULL)
    {
      life_window_pause (self);
      lend_actions (self, (GSimpleActionGroup *[N_GROUPS]){ 0 });
      g_action_map_remove_action (G_ACTION_MAP (self), "sidebar");
      self->parts = (LifeViewParts){ 0 };
    }

  G_OBJECT_CLASS (life_window_parent_class)->dispose (object);
}

static void
life_window_finalize (GObject *object)
{
  LifeWindow *self = LIFE_WINDOW (object);

  g_clear_object (&self->settings);
  g_object_unref (self->player_actions);
  g_object_unref (self->common_actions);
  g_object_unref (self->walkthrough);
  g_object_unref (self->closer);
  g_object_unref (self->tabs);

  G_OBJECT_CLASS (life_window_parent_class)->finalize (object);
}

static void
life_window_class_init (LifeWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = life_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = life_window_close_request;
  life_fields_guard_entries ();

  state_changed_signal = g_signal_new ("state-changed", LIFE_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape, NULL);

  g_type_ensure (LIFE_TYPE_BANNER);
  g_type_ensure (LIFE_TYPE_CONTROL_BAR);
  g_type_ensure (LIFE_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/example/Life/ui/life-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, header_start);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, header_end);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, session_banner);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, sidebars);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, views);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, control_bar);
  gtk_widget_class_bind_template_callback (widget_class, place_toasts);
}

static void
life_window_init (LifeWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  self->common_actions = g_simple_action_group_new ();
  self->player_actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  life_header_bar_keep_title (self->header_bar);
  life_split_view_set_sidebar (self->split_view, GTK_WIDGET (self->sidebars));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
  add_actions (self);

  /* So that a dialog blocks this window alone. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  life_focus_attach (GTK_WINDOW (self), self->views);
  life_keys_attach (life_window_keys, GTK_WIDGET (self));
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
}
