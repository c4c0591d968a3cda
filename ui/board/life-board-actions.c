#include "ui/board/life-board-actions.h"

#include "engine/base/life-error.h"
#include "engine/base/life-signal.h"
#include "engine/board/life-grid-text.h"
#include "engine/editor/life-edit.h"
#include "ui/board/life-board-words.h"
#include "ui/board/life-rule-search.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-notify.h"
#include "ui/files/life-clipboard.h"
#include "ui/files/life-recent-rules.h"

#include <glib/gi18n.h>

/* The longest side of what is filled for being in sight. */
#define FILL_SIDE_MAX 4096

#define COMMANDS_KEY "life-commands"

typedef struct
{
  LifeCanvas *canvas;
  LifeEditor *editor;
  LifeDocument *document;
  GActionMap *actions;
  LifeProgress *rule_search;
  LifeRule *offered_rule; /* that of the last pattern, whose text may be nowhere else */
} Commands;

static Commands *
get_commands (gpointer canvas)
{
  return g_object_get_data (canvas, COMMANDS_KEY);
}

static LifeBoard *
get_board (LifeCanvas *canvas)
{
  return life_editor_get_board (life_canvas_get_editor (canvas));
}

static LifeSimulation *
get_simulation (LifeCanvas *canvas)
{
  return life_editor_get_simulation (life_canvas_get_editor (canvas));
}

typedef struct
{
  guint64 edition; /* before the edit */
  char text[];
} Loss;

static void
report_if_edited (gpointer canvas, gpointer data)
{
  const Loss *loss = data;

  if (loss->edition != life_simulation_get_edition (get_simulation (canvas)))
    life_notify_with_undo (canvas, loss->text);
}

/* Of the edit that was just asked for. dropped is a sentence on what is gone, or NULL. */
static void
report_loss (LifeCanvas *canvas, const char *dropped, LifeCount n_cut_off)
{
  g_autofree char *cut_off = n_cut_off > 0 ? life_describe_cut_off (n_cut_off) : NULL;
  g_autofree char *both = g_strjoin (". ", dropped, cut_off, NULL);
  const char *text = dropped != NULL ? both : cut_off;
  LifeQueue *queue = life_simulation_get_queue (get_simulation (canvas));

  if (text == NULL)
    return;
  if (!life_queue_is_busy (queue))
    {
      life_notify_with_undo (GTK_WIDGET (canvas), text);
      return;
    }

  /* An edit withdraws the offers to undo that came before it, so this one must wait for it. */
  gsize size = strlen (text) + 1;
  Loss *loss = g_malloc (sizeof *loss + size);

  loss->edition = life_simulation_get_edition (get_simulation (canvas));
  memcpy (loss->text, text, size);
  life_queue_add (queue, canvas, report_if_edited, loss, g_free);
}

static gboolean
check_grid (LifeCanvas *canvas, LifeEdges edges, LifeRule *rule)
{
  g_autoptr (GError) error = NULL;

  if (!life_grid_check (edges, rule, &error))
    life_notify (GTK_WIDGET (canvas), error->message);
  return error == NULL;
}

gboolean
life_board_actions_set_edges (LifeCanvas *canvas, LifeEdges edges)
{
  if (!check_grid (canvas, edges, life_board_get_rule (get_board (canvas))))
    return FALSE;
  report_loss (canvas, NULL, life_editor_set_edges (life_canvas_get_editor (canvas), edges));
  return TRUE;
}

static void
on_placed (LifeCanvas *canvas, const char *dropped, const LifeCount *n_cut_off)
{
  report_loss (canvas, dropped, *n_cut_off);
}

static void
on_refused (GtkWidget *canvas, const GError *error)
{
  life_notify (canvas, error->message);
}

static void
make_room (LifeCanvas *canvas, LifeRect box)
{
  LifeRect bounds = life_edges_get_bounds (life_board_get_edges (get_board (canvas)));

  if (box.width <= bounds.width && box.height <= bounds.height)
    return;

  life_board_actions_set_edges (canvas, life_edges_unbounded ());
  life_notify_with_undo (GTK_WIDGET (canvas), _ ("The border was removed to make room"));
}

static void
use_rule (gpointer canvas, const LifeRuleAndGrid *wanted, const GError *error)
{
  if (error != NULL)
    {
      g_autofree char *cause = life_error_describe (error);

      life_notify (canvas, cause);
      return;
    }

  LifeBoard *board = get_board (canvas);
  LifeEdges edges = life_board_place_edges (board, wanted->edges);
  g_autofree char *dropped = life_board_describe_rule_change (board, wanted->rule);
  g_autofree char *notation = life_rule_to_string (wanted->rule);

  if (!check_grid (canvas, wanted->has_grid ? edges : life_board_get_edges (board), wanted->rule))
    return;
  if (dropped == NULL && life_rule_is_other_version (wanted->rule, life_board_get_rule (board)))
    dropped = g_strdup_printf (_ ("This board now runs another version of “%s”"), notation);
  life_recent_rules_add (notation);
  report_loss (canvas, dropped,
               life_editor_set_rule (life_canvas_get_editor (canvas), wanted->rule,
                                     wanted->has_grid ? &edges : NULL));
}

static void
adopt_rule (LifeCanvas *canvas, LifeRule *rule)
{
  g_autofree char *name = life_describe_rule (rule);
  /* Translators: here and in the next, %s is a rule, such as "HighLife (B36/S23)". */
  g_autofree char *text = g_strdup_printf (_ ("This board now runs %s"), name);

  life_notify (GTK_WIDGET (canvas), text);
  use_rule (canvas, &(LifeRuleAndGrid){ rule, FALSE, life_edges_unbounded () }, NULL);
}

/* A blank board has nothing to lose, unless its rule was chosen. */
static gboolean
is_blank (LifeBoard *board)
{
  return life_board_count_cells (board) == 0 &&
         life_rule_equal (life_board_get_rule (board), life_rule_conway ());
}

static void
offer_rule (LifeCanvas *canvas, LifeRule *rule)
{
  g_autofree char *name = life_describe_rule (rule);
  g_autofree char *text = g_strdup_printf (_ ("This pattern is meant for %s"), name);
  LifeRule *own = life_board_get_rule (get_board (canvas));

  /* A rule with marks runs the patterns of its two-state rule. */
  g_autoptr (LifeRule) unmarked =
    life_rule_has_marks (own) ? life_rule_with_states (own, 0, 2) : life_rule_ref (own);

  if (life_rule_equal (rule, own) || life_rule_equal (rule, unmarked))
    return;
  if (is_blank (get_board (canvas)))
    {
      adopt_rule (canvas, rule);
      return;
    }
  life_rule_assign (&get_commands (canvas)->offered_rule, rule);
  life_notify_with_action (GTK_WIDGET (canvas), text, _ ("_Use That Rule"), "win.use-offered-rule");
}

void
life_board_actions_show_ghost (LifeCanvas *canvas, LifeBoard *pattern)
{
  LifeEditor *editor = life_canvas_get_editor (canvas);

  life_canvas_fetch_cursor (canvas);
  life_editor_stamp (editor, pattern);

  LifeRect area = life_editor_get_ghost (editor)->piece.area;
  LifeRect sight = life_viewport_get_area (life_canvas_get_viewport (canvas));

  if (area.width >= sight.width || area.height >= sight.height)
    life_canvas_reveal (canvas, area);
}

void
life_board_actions_stamp (LifeCanvas *canvas, LifeBoard *pattern)
{
  if (life_board_count_cells (pattern) == 0)
    {
      life_notify (GTK_WIDGET (canvas), _ ("The pattern has no live cells"));
      return;
    }

  make_room (canvas, life_board_get_box (pattern));
  offer_rule (canvas, life_board_get_rule (pattern));
  life_board_actions_show_ghost (canvas, pattern);
  gtk_widget_grab_focus (GTK_WIDGET (canvas));
}

void
life_board_actions_fill (LifeCanvas *canvas, LifeFillChoices choices)
{
  LifeEditor *editor = life_canvas_get_editor (canvas);
  LifeRect area = life_editor_get_selection (editor);
  LifeRect sight = life_viewport_get_area (life_canvas_get_viewport (canvas));
  LifeRect room = life_rect_is_empty (area) ? LIFE_RECT_EVERYWHERE : area;

  if (life_rect_is_empty (area))
    area = life_edges_frame (life_board_get_edges (get_board (canvas)),
                             life_rect_center (sight, MIN (sight.width, FILL_SIDE_MAX),
                                               MIN (sight.height, FILL_SIDE_MAX)));
  if (choices.side > 0)
    area = life_rect_intersect (life_rect_center (area, choices.side, choices.side), room);
  life_editor_fill (editor, area, choices.density, choices.symmetry, g_random_int ());
  if (choices.side > 0)
    life_canvas_reveal (canvas, area);
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_canvas_zoom_step (((Commands *) data)->canvas, 1);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_canvas_zoom_step (((Commands *) data)->canvas, -1);
}

static void
zoom_fit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_canvas_fit (((Commands *) data)->canvas);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Commands *self = data;

  life_editor_select (self->editor, life_board_get_extent (get_board (self->canvas)));
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_editor_select (((Commands *) data)->editor, (LifeRect){ 0 });
}

static void
copy_now (gpointer canvas, gpointer data)
{
  Commands *self = data;
  LifeRect selection = life_editor_get_selection (self->editor);
  g_autoptr (LifeBoard) cells = life_editor_dup_selected (self->editor);
  g_autoptr (LifePattern) pattern = life_rect_is_empty (selection)
                                      ? life_document_dup_pattern (self->document)
                                      : life_pattern_new (cells, NULL);

  life_clipboard_copy (canvas, pattern, "rle");
}

static void
copy_cells (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Commands *self = data;

  life_queue_add (life_document_get_queue (self->document), self->canvas, copy_now, self, NULL);
}

static void
delete_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_editor_delete (((Commands *) data)->editor);
}

static void
cut_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_editor_cut (((Commands *) data)->editor);
}

static void
on_pasted (GtkWidget *canvas, const LifeSnapshot *pasted)
{
  life_board_actions_stamp (LIFE_CANVAS (canvas), pasted->pattern->board);
  life_import_tell_notices (canvas, pasted->pattern);
}

static void
paste_cells (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_clipboard_paste (GTK_WIDGET (((Commands *) data)->canvas), on_pasted);
}

static void
crop_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_editor_crop (((Commands *) data)->editor);
}

static void
move_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Commands *self = data;

  life_editor_lift (self->editor);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
export_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Commands *self = data;

  /* While it floats, the dialog would begin with the whole board. */
  life_editor_select (self->editor, life_editor_get_selection (self->editor));
  gtk_widget_activate_action (GTK_WIDGET (self->canvas), "win.export", NULL);
}

static void
transform (Commands *self, LifeTransform how)
{
  life_editor_change_piece (self->editor,
                            (LifePieceChange){ LIFE_PIECE_TRANSFORM, .transform = how });
}

static void
advance_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_editor_change_piece (((Commands *) data)->editor, (LifePieceChange){ LIFE_PIECE_FORWARD });
}

static void
rewind_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_editor_change_piece (((Commands *) data)->editor, (LifePieceChange){ LIFE_PIECE_BACK });
}

static void
shrink_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_editor_shrink_selection (((Commands *) data)->editor);
}

static void
zoom_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Commands *self = data;

  life_canvas_fit_area (self->canvas, life_editor_get_selection (self->editor));
}

static void
rotate_left (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  transform (data, LIFE_TRANSFORM_ROTATE_LEFT);
}

static void
rotate_right (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  transform (data, LIFE_TRANSFORM_ROTATE_RIGHT);
}

static void
flip_horizontally (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  transform (data, LIFE_TRANSFORM_FLIP_X);
}

static void
flip_vertically (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  transform (data, LIFE_TRANSFORM_FLIP_Y);
}

static void
clear_board (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Commands *self = data;
  gboolean has_cells = life_board_count_cells (get_board (self->canvas)) > 0;

  /* Whatever is drawn next would run away under the pointer. */
  life_player_set_playing (LIFE_PLAYER (get_simulation (self->canvas)), FALSE);
  life_editor_clear (self->editor);
  life_document_drop_notes (self->document);
  if (has_cells)
    report_loss (self->canvas, _ ("The board was cleared"), 0);
}

static void
remove_border (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_board_actions_set_edges (((Commands *) data)->canvas, life_edges_unbounded ());
}

static void
set_rule (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Commands *self = data;

  life_rule_search_start (&self->rule_search, g_variant_get_string (parameter, NULL), self->canvas,
                          use_rule);
}

static void
welcome_rule (gpointer canvas, const LifeRuleAndGrid *installed, const GError *error)
{
  if (installed == NULL)
    return;

  g_autofree char *name = life_rule_to_string (installed->rule);
  g_autofree char *own = life_rule_to_string (life_board_get_rule (get_board (canvas)));
  g_autofree char *text = g_strdup_printf (_ ("The rule “%s” is installed"), name);

  life_rule_assign (&get_commands (canvas)->offered_rule, installed->rule);
  if (g_str_equal (name, own) || is_blank (get_board (canvas)))
    adopt_rule (canvas, installed->rule);
  else
    life_notify_with_action (canvas, text, _ ("_Use That Rule"), "win.use-offered-rule");
}

static void
offer_installed_rule (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Commands *self = data;

  life_rule_search_start (&self->rule_search, g_variant_get_string (parameter, NULL), self->canvas,
                          welcome_rule);
}

static void
use_offered_rule (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Commands *self = data;

  if (self->offered_rule != NULL)
    use_rule (self->canvas,
              &(LifeRuleAndGrid){ self->offered_rule, FALSE, life_edges_unbounded () }, NULL);
}

static void
mark_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_editor_mark (((Commands *) data)->editor, TRUE);
}

static void
unmark_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_editor_mark (((Commands *) data)->editor, FALSE);
}

static const GActionEntry general_entries[] = {
  { "zoom-in", zoom_in },
  { "zoom-out", zoom_out },
  { "zoom-fit", zoom_fit },
  { "select-all", select_all },
  { "copy-cells", copy_cells },
  { "paste-cells", paste_cells },
  { "clear-board", clear_board },
  { "remove-border", remove_border },
  { "set-rule", set_rule, "s" },
  { "use-offered-rule", use_offered_rule },
  { "offer-installed-rule", offer_installed_rule, "s" },
};

static const GActionEntry selection_entries[] = {
  { "cut-selection", cut_selection },       { "delete-selection", delete_selection },
  { "crop-selection", crop_selection },     { "move-selection", move_selection },
  { "export-selection", export_selection }, { "shrink-selection", shrink_selection },
  { "zoom-selection", zoom_selection },
};

static const GActionEntry marking_entries[] = {
  { "mark-selection", mark_selection },
  { "unmark-selection", unmark_selection },
};

static const GActionEntry selection_or_ghost_entries[] = {
  { "select-none", select_none },           { "rotate-left", rotate_left },
  { "rotate-right", rotate_right },         { "flip-horizontally", flip_horizontally },
  { "flip-vertically", flip_vertically },   { "advance-selection", advance_selection },
  { "rewind-selection", rewind_selection },
};

static void
enable (Commands *self, const GActionEntry *entries, gsize count, gboolean enabled)
{
  for (gsize i = 0; i < count; i++)
    life_action_set_enabled (self->actions, entries[i].name, enabled);
}

static void
update_enabled (LifeCanvas *canvas)
{
  Commands *self = get_commands (canvas);
  gboolean has_ghost = life_editor_get_ghost (self->editor) != NULL;
  gboolean has_selection = !life_rect_is_empty (life_editor_get_selection (self->editor));

  enable (self, selection_entries, G_N_ELEMENTS (selection_entries), has_selection && !has_ghost);
  enable (self, selection_or_ghost_entries, G_N_ELEMENTS (selection_or_ghost_entries),
          has_selection || has_ghost);

  LifeRule *rule = life_board_get_rule (get_board (canvas));

  life_rule_search_meet (rule);
  enable (self, marking_entries, 1, has_selection && !has_ghost && life_edit_can_mark (rule));
  enable (self, marking_entries + 1, 1, !has_ghost && life_rule_has_marks (rule));
}

static void
commands_free (gpointer data)
{
  Commands *self = data;

  life_progress_abandon (&self->rule_search);
  g_clear_pointer (&self->offered_rule, life_rule_unref);
  g_object_unref (self->actions);
  g_object_unref (self->document);
  g_free (self);
}

void
life_board_actions_add (GActionMap *actions, LifeCanvas *canvas, LifeDocument *document)
{
  Commands *self = g_new (Commands, 1);

  *self = (Commands){ canvas, life_canvas_get_editor (canvas), g_object_ref (document),
                      g_object_ref (actions) };
  g_action_map_add_action_entries (actions, general_entries, G_N_ELEMENTS (general_entries), self);
  g_action_map_add_action_entries (actions, selection_entries, G_N_ELEMENTS (selection_entries),
                                   self);
  g_action_map_add_action_entries (actions, selection_or_ghost_entries,
                                   G_N_ELEMENTS (selection_or_ghost_entries), self);
  g_action_map_add_action_entries (actions, marking_entries, G_N_ELEMENTS (marking_entries), self);
  g_object_set_data_full (G_OBJECT (canvas), COMMANDS_KEY, self, commands_free);
  life_signal_follow (self->editor, "changed", update_enabled, canvas);
  life_signal_follow (self->editor, "placed", on_placed, canvas);
  life_signal_follow (self->editor, "refused", on_refused, canvas);
  update_enabled (canvas);
}
