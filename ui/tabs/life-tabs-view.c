#include "ui/tabs/life-tabs-view.h"

#include "engine/base/life-signal.h"
#include "engine/walkthrough/life-handover.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-caption.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/files/life-recent-files.h"
#include "ui/scripts/life-script-menu.h"
#include "ui/scripts/life-script-runner.h"
#include "ui/search/life-search-page.h"
#include "ui/sidebar/life-bookmark-star.h"
#include "ui/tabs/life-closing.h"
#include "ui/tabs/life-page-actions.h"
#include "ui/tabs/life-saving.h"
#include "ui/workarounds/life-tab-names.h"

#include <glib/gi18n.h>

#define TAB_PAGE_KEY "life-tab-page"

struct _LifeTabsView
{
  AdwBin parent_instance;

  GtkWidget *tab_bar;
  AdwTabView *tab_view;
  GtkWidget *header_start;
  GtkWidget *header_end;
  GtkMenuButton *open_button;
  GtkButton *bookmark_button;
  GMenuModel *menu;
  GMenu *scripts_section;
  GMenu *examples_section;

  LifeTabs *tabs;
  LifeCloser *closer;
  LifeSidebar *sidebar;
  LifeSearchPage *search;
  LifeScriptMenu *script_menu;
  LifeScriptRunner *script_runner;
  GSettings *settings; /* may be NULL */
  GSimpleActionGroup *actions;
  gboolean presenting;
  gboolean is_following; /* the tab view is being made to match the tabs */

  /* NULL until the view is first on show. */
  LifePage *page;
  GSimpleActionGroup *page_actions;
  LifeProgress *handover;
};

/* The actions whose states go along from tab to tab. */
static const char *const shared_states[] = { "tool", "panel-docks", "panel-page" };

static void view_init (LifeViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LifeTabsView,
                               life_tabs_view,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (LIFE_TYPE_VIEW, view_init))

static AdwTabPage *
get_tab_page (LifeTab *tab)
{
  return g_object_get_data (G_OBJECT (tab), TAB_PAGE_KEY);
}

static LifeTab *
get_tab (AdwTabPage *tab_page)
{
  return life_page_get_tab (LIFE_PAGE (adw_tab_page_get_child (tab_page)));
}

static void
on_handed_over (gpointer self, gpointer handover, const GError *error)
{
  if (error != NULL)
    life_dialog_show_error (self, _ ("The generation before could not be found"), error);
  else
    g_signal_emit_by_name (self, "hand-over", handover);
}

static void
hand_over (LifeTabsView *self, LifeHandoverKind kind, LifeRect area)
{
  life_progress_abandon (&self->handover);
  self->handover =
    life_handover_start (life_tab_get_simulation (life_tabs_get_selected (self->tabs)), kind, area,
                         self, on_handed_over);
  life_notify_progress (GTK_WIDGET (self), _ ("Finding the generation before"), self->handover);
}

static void
explain_cell (LifeTabsView *self, const LifePoint *cell)
{
  hand_over (self, LIFE_HANDOVER_CELL, life_rect_between (*cell, *cell));
}

static void
explain_area (LifeTabsView *self, const LifeRect *area)
{
  hand_over (self, LIFE_HANDOVER_AREA, *area);
}

static void
explain_board (LifeTabsView *self)
{
  hand_over (self, LIFE_HANDOVER_BOARD, (LifeRect){ 0 });
}

static void
find_placements (LifeTabsView *self)
{
  GActionGroup *actions = G_ACTION_GROUP (self->page_actions);

  /* A pasted piece is searched from where it is. */
  life_board_view_resolve_ghost (life_page_get_view (self->page), TRUE);
  g_action_group_change_action_state (actions, "panel-page", g_variant_new_string ("search"));
  g_action_group_change_action_state (actions, "board-panel", g_variant_new_boolean (TRUE));
  life_search_page_find_placements (self->search);
}

static void
copy_states (GActionGroup *from, GActionGroup *to)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shared_states); i++)
    {
      g_autoptr (GVariant) state = g_action_group_get_action_state (from, shared_states[i]);

      g_action_group_change_action_state (to, shared_states[i], state);
    }
}

static void
show_selected_page (LifeTabsView *self)
{
  g_autoptr (GSimpleActionGroup) before = g_steal_pointer (&self->page_actions);

  life_progress_abandon (&self->handover);
  if (self->page != NULL)
    {
      life_board_panel_set_search_page (life_board_view_get_panel (life_page_get_view (self->page)),
                                        NULL);
      life_page_hide (self->page);
    }
  self->page =
    LIFE_PAGE (adw_tab_page_get_child (get_tab_page (life_tabs_get_selected (self->tabs))));
  self->page_actions = g_simple_action_group_new ();
  life_page_actions_add (G_ACTION_MAP (self->page_actions), self->page);

  LifeBoardView *view = life_page_show (self->page, G_ACTION_MAP (self->page_actions));

  life_search_page_set_canvas (self->search, life_board_view_get_canvas (view));
  life_board_panel_set_search_page (life_board_view_get_panel (view), GTK_WIDGET (self->search));
  if (self->settings != NULL)
    life_board_view_bind_settings (view, self->settings);
  if (self->presenting)
    g_object_set (view, "presenting", TRUE, NULL);
  if (before != NULL)
    copy_states (G_ACTION_GROUP (before), G_ACTION_GROUP (self->page_actions));
  life_signal_follow (view, "explain-cell", explain_cell, self);
  life_signal_follow (view, "explain-area", explain_area, self);
}

static void
on_selected (LifeTabsView *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->tab_view)) != NULL;

  /* GTK 4.8 can leak a widget that is removed while it has the focus. */
  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  if (self->page != NULL)
    show_selected_page (self);
  adw_tab_view_set_selected_page (self->tab_view,
                                  get_tab_page (life_tabs_get_selected (self->tabs)));
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static char *
dup_tooltip (LifePage *page)
{
  GFile *file = life_document_get_file (life_page_get_document (page));
  g_autofree char *text =
    file != NULL ? g_file_get_parse_name (file) : life_page_dup_title (page, FALSE);

  return g_markup_escape_text (text, -1);
}

static void
describe_tab (AdwTabPage *tab_page)
{
  LifePage *page = LIFE_PAGE (adw_tab_page_get_child (tab_page));
  g_autofree char *title = life_page_dup_title (page, TRUE);
  g_autofree char *tooltip = dup_tooltip (page);
  g_autoptr (GIcon) eye =
    life_tab_is_preview (get_tab (tab_page)) ? g_themed_icon_new ("view-reveal-symbolic") : NULL;

  g_object_set (tab_page, "title", title, "tooltip", tooltip, "indicator-icon", eye, NULL);
}

static void
on_added (LifeTabsView *self, LifeTab *tab)
{
  GtkWidget *page = life_page_new (tab);

  self->is_following = TRUE;

  AdwTabPage *tab_page = adw_tab_view_append (self->tab_view, page);

  self->is_following = FALSE;
  g_object_set_data (G_OBJECT (tab), TAB_PAGE_KEY, tab_page);
  g_object_set (tab_page, "indicator-activatable", TRUE, "indicator-tooltip",
                _ ("A preview, which the next pattern replaces. Click to keep it."), NULL);
  life_saving_attach (LIFE_PAGE (page));
  life_signal_follow (life_tab_get_document (tab), "notify", describe_tab, tab_page);
  life_signal_follow (tab, "notify::preview", describe_tab, tab_page);
  describe_tab (tab_page);
}

static void
on_removed (LifeTabsView *self, LifeTab *tab)
{
  self->is_following = TRUE;
  adw_tab_view_close_page (self->tab_view, get_tab_page (tab));
  self->is_following = FALSE;
}

static void
on_page_selected (LifeTabsView *self)
{
  AdwTabPage *tab_page = adw_tab_view_get_selected_page (self->tab_view);

  if (tab_page != NULL && !self->is_following)
    life_tabs_select (self->tabs, get_tab (tab_page));
}

static gboolean
on_close_page (LifeTabsView *self, AdwTabPage *tab_page)
{
  if (!self->is_following)
    life_closer_close_tab (self->closer, get_tab (tab_page));
  adw_tab_view_close_page_finish (self->tab_view, tab_page, self->is_following);
  return GDK_EVENT_STOP;
}

static void
on_page_reordered (LifeTabsView *self, AdwTabPage *tab_page, int position)
{
  life_tabs_move (self->tabs, get_tab (tab_page), position);
}

static void
keep_tab (LifeTabsView *self, AdwTabPage *tab_page)
{
  life_tab_set_preview (get_tab (tab_page), FALSE);
}

/* The menu's commands are those of the selected tab. */
static void
on_setup_menu (LifeTabsView *self, AdwTabPage *tab_page)
{
  if (tab_page != NULL)
    life_tabs_select (self->tabs, get_tab (tab_page));
}

/* With nothing else left to close, it closes the window. */
static void
close_tab (LifeTabsView *self)
{
  LifeTab *tab = life_tabs_get_selected (self->tabs);

  if (life_tabs_count (self->tabs) == 1 && life_tab_is_blank (tab))
    gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
  else
    life_closer_close_tab (self->closer, tab);
}

static void
close_other_tabs (LifeTabsView *self)
{
  for (guint i = 0; i < life_tabs_count (self->tabs); i++)
    if (life_tabs_get (self->tabs, i) != life_tabs_get_selected (self->tabs))
      life_closer_close_tab (self->closer, life_tabs_get (self->tabs, i));
}

static void
stamp (LifeTabsView *self, LifeBoard *pattern)
{
  life_view_emit_chosen (self);
  life_board_view_stamp (life_page_get_view (self->page), pattern);
}

static LifeViewParts
view_get_parts (LifeView *view)
{
  LifeTabsView *self = LIFE_TABS_VIEW (view);

  if (self->page == NULL)
    show_selected_page (self);

  LifeTab *tab = life_page_get_tab (self->page);
  LifeBoardView *board_view = life_page_get_view (self->page);

  return (LifeViewParts){
    .title = adw_tab_page_get_title (get_tab_page (tab)),
    .actions = self->actions,
    .page_actions = self->page_actions,
    .menu = self->menu,
    .header_start = self->header_start,
    .header_end = self->header_end,
    .sidebar = GTK_WIDGET (self->sidebar),
    .player = LIFE_PLAYER (life_tab_get_simulation (tab)),
    .toast_area = GTK_WIDGET (life_board_view_get_canvas (board_view)),
    .toast_floor = life_board_view_get_footer (board_view),
  };
}

static void
on_described (LifeTabsView *self)
{
  describe_tab (get_tab_page (life_tabs_get_selected (self->tabs)));
  life_view_emit_parts_changed (self);
}

static void
view_bind_settings (LifeView *view, GSettings *settings)
{
  g_set_object (&LIFE_TABS_VIEW (view)->settings, settings);
}

static void
view_set_presenting (LifeView *view, gboolean presenting)
{
  LifeTabsView *self = LIFE_TABS_VIEW (view);

  self->presenting = presenting;
  gtk_widget_set_visible (self->tab_bar, !presenting);
  if (self->page != NULL)
    g_object_set (life_page_get_view (self->page), "presenting", presenting, NULL);
}

static void
view_init (LifeViewInterface *iface)
{
  iface->get_parts = view_get_parts;
  iface->bind_settings = view_bind_settings;
  iface->set_presenting = view_set_presenting;
}

LifeSidebar *
life_tabs_view_get_sidebar (LifeTabsView *self)
{
  return self->sidebar;
}

static void
add_sidebar (LifeTabsView *self)
{
  self->sidebar = g_object_ref_sink (life_sidebar_new (self->tabs, G_ACTION_MAP (self->actions)));
  life_signal_follow (self->sidebar, "stamp", stamp, self);
  life_signal_follow (self->sidebar, "chosen", life_view_emit_chosen, self);
  life_signal_follow (self->sidebar, "changed", life_view_emit_state_changed, self);
}

static void
add_scripts (LifeTabsView *self)
{
  GActionMap *actions = G_ACTION_MAP (self->actions);

  self->script_menu = life_script_menu_new (GTK_WIDGET (self), self->scripts_section,
                                            self->examples_section, actions);
  self->script_runner = life_script_runner_new (GTK_WIDGET (self), self->tabs, actions);
  life_signal_follow (self->script_menu, "chosen", life_script_runner_start, self->script_runner);
  life_signal_follow (self->script_runner, "stamp", stamp, self);
}

static void
follow_tabs (LifeTabsView *self)
{
  for (guint i = 0; i < life_tabs_count (self->tabs); i++)
    on_added (self, life_tabs_get (self->tabs, i));
  on_selected (self);
  life_signal_follow (self->tabs, "added", on_added, self);
  life_signal_follow (self->tabs, "removed", on_removed, self);
  life_signal_follow (self->tabs, "selected", on_selected, self);
  life_signal_follow (self->tabs, "described", on_described, self);
}

GtkWidget *
life_tabs_view_new (LifeTabs *tabs, LifeCloser *closer)
{
  LifeTabsView *self = g_object_new (LIFE_TYPE_TABS_VIEW, NULL);

  self->tabs = g_object_ref (tabs);
  self->closer = g_object_ref (closer);
  self->search = g_object_ref_sink (life_search_page_new (tabs));
  life_action_add (self->actions, "find-placements", NULL, find_placements, self);
  life_action_add (self->actions, "close", NULL, close_tab, self);
  life_action_add (self->actions, "close-other-tabs", NULL, close_other_tabs, self);
  life_action_add (self->actions, "explain-board", NULL, explain_board, self);
  life_closing_attach (GTK_WIDGET (self), closer);
  life_bookmark_star_attach (self->bookmark_button, tabs);
  add_sidebar (self);
  add_scripts (self);
  follow_tabs (self);
  return GTK_WIDGET (self);
}

static gboolean
life_tabs_view_grab_focus (GtkWidget *widget)
{
  LifeTabsView *self = LIFE_TABS_VIEW (widget);

  return self->page != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

/* The tab view binds these itself. */
const LifeKey life_tabs_view_keys[] = {
  { N_ ("Tabs") },
  { N_ ("Next tab"), "<Control>Tab <Control>Page_Down" },
  { N_ ("Previous tab"), "<Control><Shift>Tab <Control>Page_Up" },
  { N_ ("Move the tab to the left"), "<Control><Shift>Page_Up" },
  { N_ ("Move the tab to the right"), "<Control><Shift>Page_Down" },
  { NULL },
};

static void
life_tabs_view_dispose (GObject *object)
{
  LifeTabsView *self = LIFE_TABS_VIEW (object);

  self->is_following = TRUE;
  self->page = NULL;
  life_progress_abandon (&self->handover);
  g_clear_object (&self->page_actions);
  g_clear_object (&self->actions);
  g_clear_object (&self->sidebar);
  g_clear_object (&self->search);
  g_clear_object (&self->script_menu);
  g_clear_object (&self->script_runner);
  g_clear_object (&self->settings);
  g_clear_object (&self->closer);
  g_clear_object (&self->tabs);

  G_OBJECT_CLASS (life_tabs_view_parent_class)->dispose (object);
}

static void
life_tabs_view_class_init (LifeTabsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_tabs_view_dispose;
  widget_class->grab_focus = life_tabs_view_grab_focus;

  g_signal_new ("hand-over", LIFE_TYPE_TABS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (LIFE_TYPE_CAPTION);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-tabs-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeTabsView, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeTabsView, tab_view);
  gtk_widget_class_bind_template_child (widget_class, LifeTabsView, header_start);
  gtk_widget_class_bind_template_child (widget_class, LifeTabsView, header_end);
  gtk_widget_class_bind_template_child (widget_class, LifeTabsView, open_button);
  gtk_widget_class_bind_template_child (widget_class, LifeTabsView, bookmark_button);
  gtk_widget_class_bind_template_child (widget_class, LifeTabsView, menu);
  gtk_widget_class_bind_template_child (widget_class, LifeTabsView, scripts_section);
  gtk_widget_class_bind_template_child (widget_class, LifeTabsView, examples_section);
  gtk_widget_class_bind_template_callback (widget_class, keep_tab);
  gtk_widget_class_bind_template_callback (widget_class, on_close_page);
  gtk_widget_class_bind_template_callback (widget_class, on_page_reordered);
  gtk_widget_class_bind_template_callback (widget_class, on_page_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_menu);
}

static void
life_tabs_view_init (LifeTabsView *self)
{
  self->actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  life_tab_names_attach (ADW_TAB_BAR (self->tab_bar));
  life_recent_files_attach (self->open_button);
}
