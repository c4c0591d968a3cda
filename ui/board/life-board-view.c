#include "ui/board/life-board-view.h"

#include "engine/base/life-signal.h"
#include "ui/board/life-board-actions.h"
#include "ui/board/life-board-words.h"
#include "ui/board/life-building-actions.h"
#include "ui/board/life-canvas-input.h"
#include "ui/board/life-selection-bar.h"
#include "ui/board/life-state-palette.h"
#include "ui/board/life-text-bar.h"
#include "ui/board/life-tool-bar.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-notify.h"
#include "ui/common/life-split-view.h"
#include "ui/common/life-widget-style.h"
#include <glib/gi18n.h>

/* In a narrower view, the panel folds away. */
#define DOCKED_WIDTH_MIN 920

#define WAITING_PERIODS_MAX 16

struct _LifeBoardView
{
  AdwBin parent_instance;

  LifeSplitView *split_view;
  GtkWidget *stage;
  LifeCanvas *canvas;
  GtkWidget *hint;
  LifeToolBar *tool_bar;
  GtkWidget *lower_bars;
  LifeStatePalette *palette;
  GtkWidget *corner_bar;
  GtkWidget *border_offer;
  GtkLabel *cursor_label;
  GtkLabel *selection_label;
  GtkLabel *way_label;
  GtkLabel *forecast_label;
  GtkWidget *zoom_bar;
  GtkLabel *zoom_label;
  LifeBoardPanel *panel;
  GMenuModel *cell_menu;

  /* NULL until they are first wanted. */
  GtkWidget *selection_bar;
  GtkWidget *text_bar;
  GtkPopover *context_menu;

  LifeEditor *editor;
  LifeIdentifier *identifier;
  GSimpleActionGroup *actions;
  gboolean presenting;
  gboolean pauses_when_settled;
  guint64 period_step; /* the step size that was last taken from a period */
  guint zoom_update;
};

enum
{
  PROP_PRESENTING = 1,
  PROP_PAUSE_WHEN_SETTLED,
};

enum
{
  EXPLAIN_CELL,
  EXPLAIN_AREA,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LifeBoardView, life_board_view, ADW_TYPE_BIN)

static gboolean
is_using (LifeBoardView *self, LifeTool tool)
{
  return life_canvas_get_tool (self->canvas) == tool;
}

/* Whether there is a selection or a ghost. */
static gboolean
has_piece (LifeBoardView *self)
{
  return life_editor_get_ghost (self->editor) != NULL ||
         !life_rect_is_empty (life_editor_get_selection (self->editor));
}

static void
show_hint (LifeBoardView *self)
{
  LifePlayer *player = LIFE_PLAYER (life_editor_get_simulation (self->editor));

  gtk_widget_set_visible (self->hint,
                          life_board_count_cells (life_editor_get_board (self->editor)) == 0 &&
                            !life_player_get_playing (player) && !has_piece (self) &&
                            is_using (self, LIFE_TOOL_DRAW) && !self->presenting);
}

void
life_board_view_finish_text (LifeBoardView *self)
{
  if (is_using (self, LIFE_TOOL_TEXT))
    life_board_view_resolve_ghost (self, TRUE);
}

static void
on_playing (LifeBoardView *self, GParamSpec *pspec, LifePlayer *player)
{
  if (life_player_get_playing (player))
    life_board_view_finish_text (self);
  show_hint (self);
}

static void
show_selection_bar (LifeBoardView *self)
{
  gboolean is_wanted = has_piece (self) && !is_using (self, LIFE_TOOL_TEXT);

  if (is_wanted && self->selection_bar == NULL)
    {
      self->selection_bar = life_selection_bar_new (self->editor);
      gtk_box_append (GTK_BOX (self->lower_bars), self->selection_bar);
    }
  if (self->selection_bar != NULL)
    gtk_widget_set_visible (self->selection_bar, is_wanted);
}

static void
show_tool (LifeBoardView *self)
{
  /* With its field out of sight, each letter would be a command. */
  if (is_using (self, LIFE_TOOL_TEXT) && self->presenting)
    g_object_set (self->canvas, "tool", "draw", NULL);
  if (is_using (self, LIFE_TOOL_TEXT) && self->text_bar == NULL)
    {
      self->text_bar = life_text_bar_new (self->canvas);
      gtk_box_prepend (GTK_BOX (self->lower_bars), self->text_bar);
    }
  if (self->text_bar != NULL)
    life_text_bar_set_open (LIFE_TEXT_BAR (self->text_bar), is_using (self, LIFE_TOOL_TEXT));
  show_selection_bar (self);
  show_hint (self);
}

/* The tools get the room for their words only if all of those fit beside the corner's buttons. */
static gboolean
position_bar (LifeBoardView *self, GtkWidget *bar, GdkRectangle *place)
{
  GtkWidget *tools = GTK_WIDGET (self->tool_bar);
  GtkRequisition least, natural, corner;
  int width = gtk_widget_get_width (self->stage);

  if (bar != tools && bar != self->lower_bars)
    return FALSE;

  gtk_widget_get_preferred_size (bar, &least, &natural);
  gtk_widget_get_preferred_size (self->corner_bar, NULL, &corner);
  *place = (GdkRectangle){ 0, 0, natural.width, natural.height };
  if (bar != tools)
    gtk_widget_measure (tools, GTK_ORIENTATION_VERTICAL, -1, NULL, &place->y, NULL, NULL);
  else if (natural.width + corner.width > width)
    place->width = least.width;
  if (gtk_widget_get_direction (self->stage) == GTK_TEXT_DIR_RTL)
    place->x = width - place->width;
  return TRUE;
}

/* Takes over text, which is NULL to hide the label. */
static void
read_out (GtkLabel *label, char *text)
{
  if (text != NULL)
    life_label_update (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

static void
show_forecast (LifeBoardView *self)
{
  read_out (self->forecast_label, life_describe_forecast (life_canvas_get_forecast (self->canvas)));
}

static void
on_editor_changed (LifeBoardView *self)
{
  gboolean selected = has_piece (self) && life_editor_get_ghost (self->editor) == NULL;

  read_out (self->cursor_label, life_describe_cursor (self->editor));
  read_out (self->selection_label, life_describe_selection (self->editor));
  read_out (self->way_label, life_describe_way (self->editor));
  show_forecast (self);
  show_selection_bar (self);
  show_hint (self);
  gtk_widget_set_visible (self->border_offer, !life_edges_are_unbounded (life_board_get_edges (
                                                life_editor_get_board (self->editor))));
  life_action_set_enabled (G_ACTION_MAP (self->actions), "explain-selection", selected);
}

/* Of the whole board. NULL unless it is known. */
static const LifeIdentity *
get_identity (LifeBoardView *self)
{
  const LifeIdentity *identity = life_identifier_get_identity (self->identifier);

  return life_identifier_get_state (self->identifier) == LIFE_IDENTIFIER_DONE &&
             life_identity_is_known (identity)
           ? identity
           : NULL;
}

static void
on_identified (LifeBoardView *self)
{
  life_action_set_enabled (G_ACTION_MAP (self->actions), "step-by-period",
                           get_identity (self) != NULL);
}

static void
go_to_onset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LifeBoardView *self = data;
  const LifeIdentity *identity = get_identity (self);

  if (identity != NULL)
    life_simulation_go_to (life_editor_get_simulation (self->editor),
                           life_identity_get_onset (identity));
}

static void
on_settled (LifeBoardView *self)
{
  const LifeIdentity *identity = get_identity (self);
  g_autofree char *generation = life_count_format (life_identity_get_onset (identity));
  g_autofree char *text = g_strdup_printf (identity->behavior == LIFE_BEHAVIOR_EMPTY
                                             ? _ ("The board died out at generation %s")
                                             : _ ("The board has settled by generation %s"),
                                           generation);

  if (!self->pauses_when_settled)
    {
      life_notify_with_action (GTK_WIDGET (self), text, _ ("_Pause There"), "win.go-to-onset");
      return;
    }
  life_notify (GTK_WIDGET (self), text);
  go_to_onset (NULL, NULL, self);
}

/* A second time, it goes back to single generations. */
static void
step_by_period (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LifeBoardView *self = data;
  LifeSimulation *simulation = life_editor_get_simulation (self->editor);
  guint64 period = life_identity_get_period (get_identity (self));

  self->period_step = period;
  g_object_set (simulation, "step-size",
                period == life_simulation_get_step_size (simulation)
                  ? 1
                  : CLAMP (period, 1, LIFE_GENERATION_MAX),
                NULL);
}

/* The period of one pattern means nothing to the next. A typed step stays. */
static void
on_generation_changed (LifeBoardView *self, LifeChange change, LifeSimulation *simulation)
{
  if (change != LIFE_CHANGE_LOAD)
    return;

  if (self->period_step == life_simulation_get_step_size (simulation))
    g_object_set (simulation, "step-size", (guint64) 1, NULL);
  self->period_step = 0;
}

static void
take_census (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LifeBoardView *self = data;

  life_board_panel_take_census (self->panel);
  g_object_set (self->split_view, "revealed", TRUE, NULL);
}

static void
show_zoom (gpointer data)
{
  LifeBoardView *self = data;
  g_autofree char *zoom = life_describe_zoom (life_canvas_get_viewport (self->canvas)->cell_size);

  self->zoom_update = 0;
  gtk_label_set_text (self->zoom_label, zoom);
}

/* The zoom changes during a layout too, when no label may. */
static void
on_zoomed (LifeBoardView *self)
{
  if (self->zoom_update == 0)
    self->zoom_update = g_idle_add_once (show_zoom, self);
}

static void
explain_cell (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LifeBoardView *self = data;
  LifePoint cell = life_editor_get_cursor (self->editor);

  if (is_using (self, LIFE_TOOL_EXPLAIN))
    g_object_set (self->canvas, "tool", "draw", NULL);
  g_signal_emit (self, signals[EXPLAIN_CELL], 0, &cell);
}

static void
explain_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LifeRect selection = life_editor_get_selection (LIFE_BOARD_VIEW (data)->editor);

  g_signal_emit (data, signals[EXPLAIN_AREA], 0, &selection);
}

static void
fill_random (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LifeBoardView *self = data;

  life_tool_bar_close_fill (self->tool_bar);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  life_board_actions_fill (self->canvas, life_tool_bar_get_fill (self->tool_bar));
}

static void
add_context_menu (LifeBoardView *self)
{
  GtkWidget *menu = gtk_popover_menu_new_from_model (self->cell_menu);

  self->context_menu = GTK_POPOVER (menu);
  gtk_popover_set_has_arrow (self->context_menu, FALSE);
  gtk_widget_set_halign (menu, GTK_ALIGN_START);
  gtk_widget_set_parent (menu, self->stage);
}

static void
popup_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LifeBoardView *self = LIFE_BOARD_VIEW (widget);

  life_canvas_fetch_cursor (self->canvas);

  LifePoint cell = life_editor_get_cursor (self->editor);
  cairo_rectangle_t frame =
    life_viewport_locate (life_canvas_get_viewport (self->canvas), life_rect_between (cell, cell));
  GdkRectangle middle = { (int) (frame.x + frame.width / 2), (int) (frame.y + frame.height / 2), 1,
                          1 };

  if (self->context_menu == NULL)
    add_context_menu (self);
  gtk_popover_set_pointing_to (self->context_menu, &middle);
  gtk_popover_popup (self->context_menu);
}

/* With nothing to cancel, the key is the window's. */
static gboolean
cancel (GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  LifeBoardView *self = LIFE_BOARD_VIEW (widget);
  gboolean leaves_tool = is_using (self, LIFE_TOOL_EXPLAIN) || is_using (self, LIFE_TOOL_TEXT);

  if (leaves_tool)
    g_object_set (self->canvas, "tool", "draw", NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  return leaves_tool || life_split_view_uncover (self->split_view) ||
         life_editor_cancel (self->editor);
}

static gboolean
explain_board (GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  return !has_piece (LIFE_BOARD_VIEW (widget)) &&
         gtk_widget_activate_action (widget, "win.explain-board", NULL);
}

static gboolean
choose_pen (GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  return gtk_widget_activate_action (widget, "win.pen", "i",
                                     g_unichar_digit_value (gdk_keyval_to_unicode (key)));
}

static gboolean
life_board_view_grab_focus (GtkWidget *widget)
{
  LifeBoardView *self = LIFE_BOARD_VIEW (widget);
  gboolean is_typing = is_using (self, LIFE_TOOL_TEXT);

  return gtk_widget_grab_focus (is_typing ? self->text_bar : GTK_WIDGET (self->canvas));
}

static void
life_board_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (life_board_view_parent_class)->map (widget);
  life_identifier_set_active (LIFE_BOARD_VIEW (widget)->identifier, TRUE);
}

/* Play must not stay held for a selection that is lifted out of sight. */
static void
life_board_view_unmap (GtkWidget *widget)
{
  LifeBoardView *self = LIFE_BOARD_VIEW (widget);

  life_identifier_set_active (self->identifier, FALSE);
  life_editor_end_stroke (self->editor);
  if (is_using (self, LIFE_TOOL_TEXT))
    g_object_set (self->canvas, "tool", "draw", NULL);
  if (life_editor_get_ghost (self->editor) != NULL)
    life_editor_cancel (self->editor);

  GTK_WIDGET_CLASS (life_board_view_parent_class)->unmap (widget);
}

static void
life_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeBoardView *self = LIFE_BOARD_VIEW (object);

  g_value_set_boolean (value, id == PROP_PRESENTING ? self->presenting : self->pauses_when_settled);
}

static void
life_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeBoardView *self = LIFE_BOARD_VIEW (object);

  if (id == PROP_PRESENTING)
    {
      self->presenting = g_value_get_boolean (value);
      life_split_view_set_suppressed (self->split_view, self->presenting);
      show_tool (self);
    }
  else
    {
      self->pauses_when_settled = g_value_get_boolean (value);
      life_identifier_set_watchful (self->identifier, self->pauses_when_settled);
    }
}

static void
life_board_view_dispose (GObject *object)
{
  LifeBoardView *self = LIFE_BOARD_VIEW (object);

  g_clear_handle_id (&self->zoom_update, g_source_remove);
  g_clear_object (&self->actions);
  g_clear_object (&self->identifier);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (life_board_view_parent_class)->dispose (object);
}

const LifeKey life_board_view_keys[] = {
  { N_ ("Board Tools") },
  { N_ ("Draw"), "F2", "win.tool::draw" },
  { N_ ("Erase"), "F3", "win.tool::erase" },
  { N_ ("Type words as cells"), "t", "win.tool::text" },
  { N_ ("Select"), "F4", "win.tool::select" },
  { N_ ("Move"), "F5", "win.tool::move" },
  { N_ ("Choose the state to draw, up to 9"), "1 2 3 | 4 5 6 7 8 9", .func = choose_pen },
  { N_ ("Zoom in"), "plus | equal KP_Add <Control>plus <Control>equal", "win.zoom-in" },
  { N_ ("Zoom out"), "minus | KP_Subtract <Control>minus", "win.zoom-out" },
  { N_ ("Fit the pattern"), "f | <Control>0", "win.zoom-fit" },
  { N_ ("Grid lines"), "g", "win.grid-lines" },
  { N_ ("Step by whole periods, or by one again"), "p", "win.step-by-period" },
  { N_ ("Take a census"), "c", "win.census" },
  { N_ ("Show or hide the panel"), "<Control>F9", "win.board-panel" },
  { N_ ("Explain the cell"), "w", "win.explain-cell" },
  { N_ ("Clear the board"), "<Control>Delete", "win.clear-board" },
  { N_ ("Open the menu for the cell"), "Menu <Shift>F10", "menu.popup" },
  { N_ ("Cancel, or put the selection down"), "Escape", .func = cancel },

  { N_ ("Selection") },
  { N_ ("Select all"), "<Control>a", "win.select-all" },
  { N_ ("Select nothing"), "<Control><Shift>a", "win.select-none" },
  { N_ ("Cut"), "<Control>x", "win.cut-selection" },
  { N_ ("Rotate right"), "greater", "win.rotate-right" },
  { N_ ("Rotate left"), "less", "win.rotate-left" },
  { N_ ("Flip horizontally"), "x", "win.flip-horizontally" },
  { N_ ("Flip vertically"), "y", "win.flip-vertically" },
  { N_ ("Advance only these cells"), "bracketright <Shift>Page_Down", "win.advance-selection" },
  { N_ ("Take only these cells back"), "bracketleft <Shift>Page_Up", "win.rewind-selection" },
  { N_ ("Move the selection"), "m", "win.move-selection" },
  { N_ ("Shift by typed amounts"), "<Shift>m", "win.shift-selection" },
  { N_ ("Tile the selection"), "<Shift>t", "win.tile-selection" },
  { N_ ("Bookmark as a part"), "<Shift>b", "win.bookmark-selection" },
  { N_ ("Find placements"), "<Shift>p", "win.find-placements" },
  { N_ ("Shrink to fit"), "s", "win.shrink-selection" },
  { N_ ("Zoom to the selection"), "<Shift>f", "win.zoom-selection" },
  { N_ ("Fill at random"), "r", "win.fill-random" },
  { N_ ("Delete"), "Delete | BackSpace", "win.delete-selection" },
  { N_ ("Crop to the selection"), "<Shift>Delete", "win.crop-selection" },
  { N_ ("Walk through the selection"), "<Shift>w", "win.explain-selection" },
  { N_ ("Walk through the board, if nothing is selected"), "<Shift>w", .func = explain_board },

  /* The window has these too. Here they show in the board's menus. */
  { NULL, "<Control>c", "win.copy-cells" },
  { NULL, "<Control>v", "win.paste-cells" },
  { NULL },
};

static void
set_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (LIFE_TYPE_BOARD_PANEL);
  g_type_ensure (LIFE_TYPE_CANVAS);
  g_type_ensure (LIFE_TYPE_SPLIT_VIEW);
  g_type_ensure (LIFE_TYPE_STATE_PALETTE);
  g_type_ensure (LIFE_TYPE_TOOL_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-board-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, stage);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, canvas);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, palette);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, hint);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, tool_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, lower_bars);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, corner_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, border_offer);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, cursor_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, selection_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, way_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, forecast_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, zoom_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, zoom_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, split_view);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, panel);
  gtk_widget_class_bind_template_child (widget_class, LifeBoardView, cell_menu);
  gtk_widget_class_bind_template_callback (widget_class, position_bar);
}

static void
life_board_view_class_init (LifeBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = life_board_view_get_property;
  object_class->set_property = life_board_view_set_property;
  object_class->dispose = life_board_view_dispose;
  widget_class->grab_focus = life_board_view_grab_focus;
  widget_class->map = life_board_view_map;
  widget_class->unmap = life_board_view_unmap;

  g_object_class_install_property (
    object_class, PROP_PRESENTING,
    g_param_spec_boolean ("presenting", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_object_class_install_property (
    object_class, PROP_PAUSE_WHEN_SETTLED,
    g_param_spec_boolean ("pause-when-settled", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  signals[EXPLAIN_CELL] = g_signal_new ("explain-cell", LIFE_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[EXPLAIN_AREA] = g_signal_new ("explain-area", LIFE_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_install_action (widget_class, "menu.popup", NULL, popup_menu);
  set_template (widget_class);
}

static void
life_board_view_init (LifeBoardView *self)
{
  self->actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  life_keys_attach (life_board_view_keys, GTK_WIDGET (self));
  life_split_view_set_end_panel (self->split_view, GTK_WIDGET (self->panel), DOCKED_WIDTH_MIN);
}

static void
add_actions (LifeBoardView *self, LifeDocument *document, GActionMap *window_actions)
{
  static const GActionEntry entries[] = {
    { "explain-cell", explain_cell },     { "explain-selection", explain_selection },
    { "fill-random", fill_random },       { "census", take_census },
    { "step-by-period", step_by_period }, { "go-to-onset", go_to_onset },
  };
  GActionMap *own = G_ACTION_MAP (self->actions);

  g_action_map_add_action_entries (own, entries, G_N_ELEMENTS (entries), self);
  life_board_actions_add (own, self->canvas, document);
  life_building_actions_add (own, self->canvas, document);

  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (own));

  for (char **name = names; *name != NULL; name++)
    g_action_map_add_action (window_actions, g_action_map_lookup_action (own, *name));

  /* These hold their objects, so only the window may hold them. */
  life_action_add_property (window_actions, "tool", self->canvas, "tool");
  life_action_add_property (window_actions, "pen", self->palette, "pen");
  life_action_add_property (window_actions, "grid-lines", self->canvas, "grid-lines");
  life_action_add_property (window_actions, "follow", self->canvas, "follow");
  life_action_add_property (window_actions, "paste-mode", self->editor, "paste-mode");
  life_action_add_property (window_actions, "pause-when-settled", self, "pause-when-settled");
  life_action_add_property (window_actions, "board-panel", self->split_view, "revealed");
  life_action_add_property (window_actions, "panel-docks", self->split_view, "docks");
  life_action_add_property (window_actions, "panel-page", self->panel, "page");
}

GtkWidget *
life_board_view_new (LifeTab *tab, GActionMap *actions)
{
  LifeBoardView *self = g_object_new (LIFE_TYPE_BOARD_VIEW, NULL);
  LifeSimulation *simulation = life_tab_get_simulation (tab);

  self->editor = g_object_ref (life_tab_get_editor (tab));
  self->identifier = life_identifier_new (simulation);
  life_canvas_set_editor (self->canvas, self->editor);
  life_canvas_pointer_attach (self->canvas);
  life_canvas_drop_attach (self->canvas);
  life_keys_attach (life_canvas_keys, GTK_WIDGET (self->canvas));
  life_state_palette_set_editor (self->palette, self->editor);
  life_board_panel_set_up (self->panel, tab, self->canvas, self->identifier);
  add_actions (self, life_tab_get_document (tab), actions);

  life_signal_follow (self->editor, "changed", on_editor_changed, self);
  life_signal_follow (life_canvas_get_forecast (self->canvas), "changed", show_forecast, self);
  life_signal_follow (self->canvas, "notify::cell-size", on_zoomed, self);
  life_signal_follow (self->canvas, "notify::tool", show_tool, self);
  life_signal_follow (simulation, "notify::playing", on_playing, self);
  life_signal_follow (simulation, "generation-changed", on_generation_changed, self);
  life_signal_follow (self->identifier, "changed", on_identified, self);
  life_signal_follow (self->identifier, "settled", on_settled, self);
  on_editor_changed (self);
  on_identified (self);
  on_zoomed (self);
  return GTK_WIDGET (self);
}

void
life_board_view_bind_settings (LifeBoardView *self, GSettings *settings)
{
  life_preference_bind (settings, "grid-lines", self->canvas, "grid-lines");
  life_preference_bind (settings, "colors", self->canvas, "colors");
  life_preference_bind (settings, "follow", self->canvas, "follow");
  life_preference_bind (settings, "pause-when-settled", self, "pause-when-settled");
}

LifeCanvas *
life_board_view_get_canvas (LifeBoardView *self)
{
  return self->canvas;
}

LifeBoardPanel *
life_board_view_get_panel (LifeBoardView *self)
{
  return self->panel;
}

GtkWidget *
life_board_view_get_footer (LifeBoardView *self)
{
  return self->zoom_bar;
}

/* All zeros for a pattern that is still far from repeating, since a loop would not look like it. */
static LifeMotion
get_motion (const LifeIdentity *identity, guint64 generation)
{
  if (identity == NULL)
    return (LifeMotion){ 0 };

  const LifeCycle *cycle = &identity->cycle;
  guint64 onset = life_identity_get_onset (identity), period = life_identity_get_period (identity);
  LifeMotion motion = { period,
                        cycle->first != NULL ? (LifePoint){ cycle->dx, cycle->dy }
                                             : identity->outcome.growth.offset,
                        .grows = cycle->first == NULL, .wait = onset - MIN (onset, generation) };

  return motion.wait / WAITING_PERIODS_MAX <= period ? motion : (LifeMotion){ 0 };
}

void
life_board_view_describe_subject (LifeBoardView *self, LifeExportSubject *subject)
{
  LifeSimulation *simulation = life_editor_get_simulation (self->editor);
  LifeBoard *board = life_editor_get_board (self->editor);
  LifeGridStyle style = life_canvas_get_style (self->canvas);

  subject->visible =
    life_rect_intersect (life_viewport_get_area (life_canvas_get_viewport (self->canvas)),
                         life_edges_get_bounds (life_board_get_edges (board)));
  subject->selection = life_editor_get_selection (self->editor);
  subject->prefers_selection = !life_rect_is_empty (life_editor_get_subject (self->editor));
  subject->step_size = life_simulation_get_step_size (simulation);
  subject->motion = get_motion (get_identity (self), life_board_get_generation (board));
  subject->drawing = life_simulation_get_first (simulation);

  /* A board from before the latest edit neither follows from that edit nor says how it moves. */
  if (life_simulation_get_present_edition (simulation) == life_simulation_get_edition (simulation))
    {
      LifeBoard *start = life_simulation_get_start (simulation);
      guint64 generation = life_board_get_generation (start);

      subject->edit = generation > life_board_get_generation (subject->drawing) ? start : NULL;
      subject->start_motion = get_motion (get_identity (self), generation);
    }
  subject->palette = style.palette;
  subject->coloring = style.coloring;
  memcpy (subject->earlier, style.earlier, sizeof subject->earlier);
}

void
life_board_view_stamp (LifeBoardView *self, LifeBoard *pattern)
{
  life_board_actions_stamp (self->canvas, pattern);
}

gboolean
life_board_view_shows_ghost (LifeBoardView *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && life_editor_get_ghost (self->editor) != NULL;
}

void
life_board_view_resolve_ghost (LifeBoardView *self, gboolean place)
{
  if (life_editor_get_ghost (self->editor) == NULL)
    return;
  if (place)
    life_editor_place (self->editor, FALSE);
  else
    life_editor_cancel (self->editor);
}
