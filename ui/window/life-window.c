#include "ui/window/life-window.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-signal.h"
#include "engine/document/life-file-watch.h"
#include "engine/library/life-library.h"
#include "engine/practice/life-verdict.h"
#include "ui/board/life-reset-item.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-banner.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-fields.h"
#include "ui/common/life-notify.h"
#include "ui/common/life-split-view.h"
#include "ui/common/life-widget-style.h"
#include "ui/compare/life-compare-dialog.h"
#include "ui/export/life-export-dialog.h"
#include "ui/files/life-clipboard.h"
#include "ui/practice/life-practice-view.h"
#include "ui/sidebar/life-bookmark-star.h"
#include "ui/walkthrough/life-walkthrough-view.h"
#include "ui/window/life-control-bar.h"
#include "ui/window/life-details-dialog.h"
#include "ui/window/life-focus.h"
#include "ui/window/life-go-to-dialog.h"
#include "ui/window/life-help-dialog.h"
#include "ui/window/life-recent-files.h"
#include "ui/window/life-shortcuts-dialog.h"
#include "ui/window/life-shortcuts.h"

#include <glib/gi18n.h>

#define ROOMY_HEADER_EMS 66

/* So many characters leave the banner about a file on one line. */
#define BANNER_NAME_MAX 32

struct _LifeWindow
{
  AdwApplicationWindow parent_instance;

  LifeDocument *document;
  LifeSimulation *simulation; /* the document's */
  LifeSaver *saver;
  LifeFileWatch *file_watch;

  LifeWalkthroughView *walkthrough_view;
  LifeBoardView *board_view;
  LifePracticeView *practice_view; /* NULL until it is first shown */
  LifeSidebar *sidebar;
  GSettings *settings; /* may be NULL */

  GMenu *reset_section;
  GtkWidget *header_bar;
  GtkMenuButton *open_button;
  GtkLabel *title_label;
  GtkWidget *bookmark_button;
  GtkWidget *export_button;
  LifeBanner *file_banner;
  LifeBanner *session_banner;
  LifeSplitView *split_view;
  GtkStack *views;
  LifeControlBar *control_bar;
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

gboolean
life_window_shows_board (LifeWindow *self)
{
  return gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->board_view);
}

LifePracticeView *
life_window_get_shown_practice (LifeWindow *self)
{
  return gtk_stack_get_visible_child (self->views) == (GtkWidget *) self->practice_view
           ? self->practice_view
           : NULL;
}

LifeWalkthrough *
life_window_get_walkthrough (LifeWindow *self)
{
  return LIFE_WALKTHROUGH (life_walkthrough_view_get_player (self->walkthrough_view));
}

static LifePlayer *
get_player (LifeWindow *self)
{
  return life_window_shows_board (self) ? LIFE_PLAYER (self->simulation)
                                        : life_walkthrough_view_get_player (self->walkthrough_view);
}

void
life_window_pause (LifeWindow *self)
{
  life_player_set_playing (get_player (self), FALSE);
}

static void
show_history (LifeWindow *self)
{
  gboolean has_board = life_window_get_shown_practice (self) == NULL;

  life_action_set_enabled (G_ACTION_MAP (self), "undo",
                           has_board && life_simulation_can_undo (self->simulation));
  life_action_set_enabled (G_ACTION_MAP (self), "redo",
                           has_board && life_simulation_can_redo (self->simulation));
}

static void
show_file_state (LifeWindow *self)
{
  LifeFileState state = life_document_get_file_state (self->document);
  g_autofree char *name =
    life_abridge (life_document_get_title (self->document), BANNER_NAME_MAX, 1);
  g_autofree char *text = g_strdup_printf (
    state == LIFE_FILE_GONE ? _ ("“%s” has been moved or deleted") : _ ("“%s” has changed on disk"),
    name);

  life_banner_show (
    self->file_banner,
    state != LIFE_FILE_UNCHANGED && life_window_get_shown_practice (self) == NULL ? text : NULL,
    state == LIFE_FILE_GONE ? _ ("_Save") : _ ("Re_load"),
    state == LIFE_FILE_GONE ? "win.save" : "win.reload");
}

/* Practice shows no board, and so offers nothing that would act on it unseen. */
static void
show_surroundings (LifeWindow *self)
{
  static const char *const board_actions[] = {
    "reset", "go-to-generation", "bookmark", "find", "export", "details", "compare", "copy-as"
  };
  gboolean has_board = life_window_get_shown_practice (self) == NULL;

  for (guint i = 0; i < G_N_ELEMENTS (board_actions); i++)
    life_action_set_enabled (G_ACTION_MAP (self), board_actions[i], has_board);
  show_history (self);
  show_file_state (self);
  gtk_widget_set_visible (GTK_WIDGET (self->control_bar), has_board);
  gtk_widget_set_opacity (GTK_WIDGET (self->title_label), has_board);
  life_split_view_set_suppressed (self->split_view,
                                  !has_board || gtk_window_is_fullscreen (GTK_WINDOW (self)));
}

/* The failing board takes the place of the present one, as a pattern from the sidebar would. */
static void
on_show_lesson (LifeWindow *self, const char *id, const LifeVerdict *verdict)
{
  LifeWalkthrough *walkthrough = life_window_get_walkthrough (self);
  g_autoptr (LifeBoard) board =
    verdict != NULL ? life_values_to_board (verdict->trial->board) : NULL;
  g_autoptr (LifePattern) pattern = board != NULL ? life_pattern_new (board, NULL) : NULL;

  life_window_show_view (self, "walkthrough");
  life_walkthrough_start_lesson (walkthrough, id);
  if (pattern == NULL)
    return;
  life_document_load (self->document, pattern, NULL);
  if (life_simulation_get_board (self->simulation) == board)
    life_player_seek (LIFE_PLAYER (walkthrough),
                      life_verdict_find_step (verdict, life_walkthrough_get_trace (walkthrough)));
}

static void
bind_practice (LifeWindow *self)
{
  if (self->settings != NULL && self->practice_view != NULL)
    life_preference_bind (self->settings, "practice-language", self->practice_view, "language");
}

/* Only when it is wanted, since its editor would slow the start. */
static void
add_practice (LifeWindow *self)
{
  self->practice_view = g_object_new (LIFE_TYPE_PRACTICE_VIEW, NULL);
  gtk_stack_add_named (self->views, GTK_WIDGET (self->practice_view), "practice");
  life_signal_follow (self->practice_view, "show-lesson", on_show_lesson, self);
  bind_practice (self);
}

void
life_window_show_view (LifeWindow *self, const char *name)
{
  if (self->practice_view == NULL && g_str_equal (name, "practice"))
    add_practice (self);

  GtkWidget *view = gtk_stack_get_child_by_name (self->views, name);

  if (view == NULL)
    return;

  if (view != gtk_stack_get_visible_child (self->views))
    life_window_pause (self);
  gtk_stack_set_visible_child (self->views, view);
  show_surroundings (self);
  life_sidebar_set_teaching (self->sidebar, !life_window_shows_board (self));
  life_control_bar_set_player (self->control_bar, get_player (self));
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
  life_sidebar_browse (self->sidebar, place);
  g_object_set (self->split_view, "revealed", TRUE, NULL);
}

static void
show_title (LifeWindow *self)
{
  g_autofree char *name = life_abridge_name (life_document_get_title (self->document));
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
  show_surroundings (self);
  life_control_bar_set_fullscreen (self->control_bar, fullscreen);
  life_walkthrough_view_set_presenting (self->walkthrough_view, fullscreen);
  g_object_set (self->board_view, "presenting", fullscreen, NULL);
  life_focus_return (GTK_WINDOW (self));
}

/* In a narrow window the views need the room, and the main menu has these two as well. */
static void
fit_header (LifeWindow *self)
{
  double width = gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (self)));
  gboolean is_roomy = width >= ROOMY_HEADER_EMS * life_widget_get_em (GTK_WIDGET (self));

  gtk_widget_set_visible (self->bookmark_button, is_roomy);
  gtk_widget_set_visible (self->export_button, is_roomy);
}

static void
on_realize (LifeWindow *self)
{
  life_signal_follow (gtk_native_get_surface (GTK_NATIVE (self)), "notify::width", fit_header,
                      self);
}

static void
on_run_failed (LifeWindow *self, const GError *error)
{
  life_dialog_show_error (GTK_WIDGET (self), _ ("Life Had to Stop"), error);
}

static void
on_edit_failed (LifeWindow *self, const GError *error)
{
  life_dialog_show_error (GTK_WIDGET (self), _ ("The Board Was Not Changed"), error);
}

static void
on_edit_cut_off (LifeWindow *self, guint64 generation)
{
  g_autofree char *number = life_count_format (generation);
  g_autofree char *text = g_strdup_printf (_ ("Your edit in generation %s was dropped"), number);

  life_notify_with_undo (GTK_WIDGET (self), text);
}

static void
on_strategy_dropped (LifeWindow *self, const GError *obstacle)
{
  /* Translators: %s says why another strategy cannot run the board. */
  g_autofree char *text = g_strdup_printf (_ ("Switched to Automatic. %s"), obstacle->message);

  life_notify (GTK_WIDGET (self), text);
}

static void
on_displaced (LifeWindow *self)
{
  life_notify_with_undo (GTK_WIDGET (self), _ ("Your unsaved board was set aside"));
}

static void
on_generation_changed (LifeWindow *self, LifeChange change)
{
  if (change != LIFE_CHANGE_RUN)
    life_notify_withdraw_undo (GTK_WIDGET (self));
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
on_chosen (LifeWindow *self)
{
  life_split_view_uncover (self->split_view);
  if (life_window_get_shown_practice (self) != NULL)
    life_window_show_view (self, "walkthrough");
  life_focus_return (GTK_WINDOW (self));
}

static void
on_stamp (LifeWindow *self, LifeBoard *pattern)
{
  life_split_view_uncover (self->split_view);
  life_window_show_view (self, "board");
  life_board_view_stamp (self->board_view, pattern);
}

/* What takes the board as it is waits for the edits that were asked for before. */
static void
take_turn (LifeWindow *self, LifeTurnFunc func, const char *text)
{
  life_queue_add (life_document_get_queue (self->document), self, func, g_strdup (text), g_free);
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
    life_player_seek (get_player (self), 0);
}

static void
on_go_to_generation (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_window_pause (self);
  life_go_to_dialog_present (self, LIFE_WINDOW (self)->simulation);
}

static void
present_comparison (gpointer self, gpointer unused)
{
  life_window_pause (self);
  life_compare_dialog_present (self, life_simulation_get_board (LIFE_WINDOW (self)->simulation));
}

static void
on_compare (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_turn (self, present_comparison, NULL);
}

static void
present_details (gpointer self, gpointer unused)
{
  life_window_pause (self);
  life_details_dialog_present (self, LIFE_WINDOW (self)->document);
}

static void
on_details (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_turn (self, present_details, NULL);
}

static void
present_export (gpointer data, gpointer unused)
{
  LifeWindow *self = data;
  g_autoptr (LifePattern) pattern = life_document_dup_pattern (self->document);
  g_autoptr (LifeSlides) slides = NULL;
  LifeExportSubject subject = { pattern, life_document_get_title (self->document) };

  life_window_pause (self);
  if (life_window_shows_board (self))
    life_board_view_describe_subject (self->board_view, &subject);
  else
    slides = life_walkthrough_view_dup_slides (self->walkthrough_view);
  subject.slides = slides;
  life_export_dialog_present (GTK_WINDOW (self), &subject);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_turn (self, present_export, NULL);
}

static void
copy_as (gpointer self, gpointer format)
{
  life_clipboard_copy (self, life_document_get_snapshot (LIFE_WINDOW (self)->document)->pattern,
                       format);
}

static void
on_copy_as (GSimpleAction *action, GVariant *format, gpointer self)
{
  take_turn (self, copy_as, g_variant_get_string (format, NULL));
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  LifeBoard *board = life_simulation_get_board (LIFE_WINDOW (self)->simulation);
  gboolean is_matrix =
    life_edges_are_finite (life_board_get_edges (board)) && life_board_get_features (board) == 0;

  if (life_window_shows_board (self))
    gtk_widget_activate_action (self, "win.copy-cells", NULL);
  else
    gtk_widget_activate_action (self, "win.copy-as", "s", is_matrix ? "matrix" : "rle");
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (
    self, life_window_shows_board (self) ? "win.paste-cells" : "win.open-clipboard", NULL);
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
  life_split_view_reveal_at_once (LIFE_WINDOW (self)->split_view, TRUE);
  life_sidebar_search (LIFE_WINDOW (self)->sidebar);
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

static const GActionEntry action_entries[] = {
  { "undo", on_undo },
  { "redo", on_redo },
  { "reset", on_reset },
  { "go-to-generation", on_go_to_generation },
  { "compare", on_compare },
  { "details", on_details },
  { "export", on_export },
  { "copy-as", on_copy_as, "s" },
  { "copy", on_copy },
  { "paste", on_paste },
  { "view", NULL, "s", "'walkthrough'", on_view },
  { "fullscreen", on_fullscreen },
  { "find", on_find },
  { "shortcuts", on_shortcuts },
  { "help", on_help },
};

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

/* The toasts get no more room than they fill, so that all else stays within reach of the pointer.
 */
static gboolean
place_toasts (LifeWindow *self, GtkWidget *toasts, GdkRectangle *place, GtkWidget *overlay)
{
  GtkWidget *floor = life_window_shows_board (self)
                       ? life_board_view_get_footer (self->board_view)
                       : life_walkthrough_view_get_footer (self->walkthrough_view);
  int room = gtk_widget_get_width (overlay), least;
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (floor) || !gtk_widget_compute_bounds (floor, overlay, &bounds))
    bounds.origin.y = (float) gtk_widget_get_height (overlay);

  gtk_widget_measure (toasts, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place->width, NULL, NULL);
  place->width = MAX (least, MIN (place->width, room));
  gtk_widget_measure (toasts, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);
  place->x = (room - place->width) / 2;
  place->y = MAX (0, (int) bounds.origin.y - place->height);
  return TRUE;
}

static void
add_views (LifeWindow *self)
{
  GActionMap *actions = G_ACTION_MAP (self);

  self->walkthrough_view =
    (LifeWalkthroughView *) life_walkthrough_view_new (self->document, actions);
  self->board_view = (LifeBoardView *) life_board_view_new (self->document, actions);
  self->sidebar =
    (LifeSidebar *) life_sidebar_new (self->document, life_window_get_walkthrough (self), actions);
  gtk_stack_add_named (self->views, GTK_WIDGET (self->walkthrough_view), "walkthrough");
  gtk_stack_add_named (self->views, GTK_WIDGET (self->board_view), "board");
  life_split_view_set_sidebar (self->split_view, GTK_WIDGET (self->sidebar));

  life_signal_follow (self->board_view, "explain-cell", on_explain_cell, self);
  life_signal_follow (self->board_view, "explain-area", on_explain_area, self);
  life_signal_follow (self->walkthrough_view, "leave", on_leave_walkthrough, self);
  life_signal_follow (self->sidebar, "stamp", on_stamp, self);
  life_signal_follow (self->sidebar, "chosen", on_chosen, self);
  life_signal_follow (self->sidebar, "changed", emit_state_changed, self);
  life_signal_follow (life_board_view_get_canvas (self->board_view), "moved", emit_state_changed,
                      self);

  LifeEditor *editor = life_canvas_get_editor (life_board_view_get_canvas (self->board_view));

  life_signal_follow (editor, "ghost-held", emit_state_changed, self);
  life_signal_follow (editor, "ghost-dropped", emit_state_changed, self);
  life_signal_follow (editor, "placed", emit_state_changed, self);
  life_signal_follow (self->simulation, "notify::step-size", emit_state_changed, self);
}

static void
watch_player (LifeWindow *self, LifePlayer *player)
{
  life_signal_follow (player, "notify::playing", emit_state_changed, self);
  life_signal_follow (player, "notify::strategy", emit_state_changed, self);
  life_signal_follow (player, "notify::speed", emit_state_changed, self);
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

  self->saver = life_saver_new (self->document);
  self->file_watch = life_file_watch_new (self->document);

  add_views (self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), action_entries,
                                   G_N_ELEMENTS (action_entries), self);
  life_action_add_property (G_ACTION_MAP (self), "sidebar", self->split_view, "revealed");
  life_control_bar_add_actions (self->control_bar, G_ACTION_MAP (self));
  life_keys_attach (life_window_keys, GTK_WIDGET (self));
  life_reset_item_add (self->reset_section, self->simulation);
  life_bookmark_star_attach (GTK_BUTTON (self->bookmark_button), self->simulation);

  watch_player (self, LIFE_PLAYER (self->simulation));
  watch_player (self, life_walkthrough_view_get_player (self->walkthrough_view));
  life_signal_follow (self->simulation, "notify::can-undo", show_history, self);
  life_signal_follow (self->simulation, "work-started", life_notify_progress, self);
  life_signal_follow (self->simulation, "failed", on_run_failed, self);
  life_signal_follow (self->document, "notify", show_title, self);
  life_signal_follow (self->simulation, "edit-failed", on_edit_failed, self);
  life_signal_follow (self->document, "notify::file", show_file_state, self);
  life_signal_follow (self->document, "file-seen", show_file_state, self);
  life_signal_follow (self->simulation, "edit-cut-off", on_edit_cut_off, self);
  life_signal_follow (self->simulation, "strategy-dropped", on_strategy_dropped, self);
  life_signal_follow (self->document, "displaced", on_displaced, self);
  life_signal_follow (self->simulation, "generation-changed", on_generation_changed, self);
  life_signal_follow (self->document, "changed", emit_state_changed, self);

  show_title (self);
  show_history (self);
  life_window_show_view (self, "walkthrough");
  gtk_window_set_application (GTK_WINDOW (self), application);
  return self;
}

LifeDocument *
life_window_get_document (LifeWindow *self)
{
  return self->document;
}

LifeBoardView *
life_window_get_board_view (LifeWindow *self)
{
  return self->board_view;
}

LifeSidebar *
life_window_get_sidebar (LifeWindow *self)
{
  return self->sidebar;
}

LifeSaver *
life_window_get_saver (LifeWindow *self)
{
  return self->saver;
}

void
life_window_show_shortfall (LifeWindow *self, const char *text)
{
  life_banner_show (self->session_banner, text, NULL, NULL);
}

void
life_window_bind_settings (LifeWindow *self, GSettings *settings)
{
  life_walkthrough_view_bind_settings (self->walkthrough_view, settings);
  g_set_object (&self->settings, settings);
  bind_practice (self);
  life_sidebar_bind_settings (self->sidebar, settings);
  life_board_view_bind_settings (self->board_view, settings);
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
  g_clear_object (&self->file_watch);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (life_window_parent_class)->dispose (object);
  g_clear_object (&self->saver);
  g_clear_object (&self->document);
}

static void
life_window_class_init (LifeWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_window_dispose;
  life_fields_guard_entries ();

  state_changed_signal = g_signal_new ("state-changed", LIFE_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape, NULL);

  g_type_ensure (LIFE_TYPE_BANNER);
  g_type_ensure (LIFE_TYPE_CONTROL_BAR);
  g_type_ensure (LIFE_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/example/Life/ui/life-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, reset_section);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, title_label);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, bookmark_button);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, file_banner);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, session_banner);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, views);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, control_bar);
  gtk_widget_class_bind_template_callback (widget_class, place_toasts);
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

  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
  g_signal_connect (self, "notify::default-width", G_CALLBACK (emit_state_changed), NULL);
  g_signal_connect (self, "notify::default-height", G_CALLBACK (emit_state_changed), NULL);
  g_signal_connect (self, "notify::maximized", G_CALLBACK (emit_state_changed), NULL);
}
