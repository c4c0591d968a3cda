#include "ui/board/life-building-actions.h"

#include "engine/base/life-file-name.h"
#include "engine/base/life-signal.h"
#include "engine/bookmarks/life-bookmarks.h"
#include "ui/board/life-amounts-dialog.h"
#include "ui/board/life-board-actions.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

#define DISTANCE_MAX 1000000000
#define COPIES_MAX 10000

#define DOCUMENT_KEY "life-document"

static LifeEditor *
get_editor (gpointer canvas)
{
  return life_canvas_get_editor (canvas);
}

/* Once all that has been asked for is done. */
static void
take_turn (gpointer canvas, LifeTurnFunc func)
{
  life_queue_add (life_simulation_get_queue (life_editor_get_simulation (get_editor (canvas))),
                  canvas, func, NULL, NULL);
}

static void
keep_in_sight (gpointer canvas, gpointer unused)
{
  life_canvas_keep_in_sight (canvas, life_editor_get_selection (get_editor (canvas)));
}

static void
reveal (gpointer canvas, gpointer unused)
{
  life_canvas_reveal (canvas, life_editor_get_selection (get_editor (canvas)));
}

static void
shift (GtkWidget *canvas, const gint64 *numbers)
{
  life_editor_change_piece (
    get_editor (canvas),
    (LifePieceChange){ LIFE_PIECE_MOVE, { numbers[0], numbers[1] }, .generations = numbers[2] });
  take_turn (canvas, keep_in_sight);
}

static void
tile (GtkWidget *canvas, const gint64 *numbers)
{
  LifeCopies copies = { { numbers[0], numbers[1] }, { numbers[2], numbers[3] } };

  life_editor_change_piece (get_editor (canvas),
                            (LifePieceChange){ LIFE_PIECE_TILE, .copies = copies });
  take_turn (canvas, reveal);
}

static const LifeAmountsForm shift_form = {
  N_ ("Shift Selection"),
  N_ ("_Shift"),
  N_ ("Negative numbers go left, up and back in time."),
  shift,
  {
    { N_ ("_Right"), -DISTANCE_MAX, DISTANCE_MAX },
    { N_ ("_Down"), -DISTANCE_MAX, DISTANCE_MAX },
    { N_ ("_Generations"), -DISTANCE_MAX, DISTANCE_MAX },
  },
};

static const LifeAmountsForm tile_form = {
  N_ ("Tile Selection"),
  N_ ("_Tile"),
  N_ ("Each copy is as large as the selection."),
  tile,
  {
    { N_ ("Copies _across"), 1, COPIES_MAX, 2 },
    { N_ ("Copies _down"), 1, COPIES_MAX, 2 },
    { N_ ("C_olumns between"), 0, DISTANCE_MAX },
    { N_ ("_Rows between"), 0, DISTANCE_MAX },
  },
};

static void
ask_to_shift (GtkWidget *canvas)
{
  life_amounts_dialog_present (canvas, &shift_form);
}

static void
ask_to_tile (GtkWidget *canvas)
{
  life_amounts_dialog_present (canvas, &tile_form);
}

static void
wrap_now (gpointer canvas, gpointer unused)
{
  LifeRect area = life_editor_get_selection (get_editor (canvas));
  g_autoptr (GError) error = NULL;

  if (!life_edges_check_size (area.width, area.height, &error))
    life_notify (canvas, error->message);
  else if (life_board_actions_set_edges (canvas, life_edges_new (LIFE_EDGES_WRAP, area)))
    life_editor_select (get_editor (canvas), (LifeRect){ 0 });
}

static void
wrap (GtkWidget *canvas)
{
  take_turn (canvas, wrap_now);
}

static void
bookmark_now (gpointer canvas, gpointer unused)
{
  LifeDocument *document = g_object_get_data (canvas, DOCUMENT_KEY);
  const char *title = life_document_get_title (document);
  g_autofree char *whole =
    life_document_get_file (document) != NULL ? life_file_name_get_stem (title) : g_strdup (title);
  g_autoptr (LifeBoard) cells = life_editor_dup_selected (get_editor (canvas));

  /* Translators: the name of a bookmark. %s is that of the pattern from which it was taken. */
  g_autofree char *name = g_strdup_printf (_ ("Part of %s"), whole);
  g_autoptr (LifePattern) part = life_pattern_new (cells, name);

  if (life_board_count_cells (cells) == 0)
    life_notify (canvas, _ ("The selection has no live cells"));
  else
    life_bookmarks_add (life_bookmarks_get_default (), part);
}

static void
bookmark (GtkWidget *canvas)
{
  take_turn (canvas, bookmark_now);
}

static const struct
{
  const char *name;
  void (*activate) (GtkWidget *canvas);
} commands[] = {
  { "shift-selection", ask_to_shift },
  { "tile-selection", ask_to_tile },
  { "wrap-selection", wrap },
  { "bookmark-selection", bookmark },
};

static void
update_enabled (GActionMap *actions, LifeEditor *editor)
{
  gboolean has_selection = life_editor_get_ghost (editor) == NULL &&
                           !life_rect_is_empty (life_editor_get_selection (editor));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    life_action_set_enabled (actions, commands[i].name, has_selection);
}

void
life_building_actions_add (GActionMap *actions, LifeCanvas *canvas, LifeDocument *document)
{
  g_object_set_data_full (G_OBJECT (canvas), DOCUMENT_KEY, g_object_ref (document), g_object_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    life_action_add (actions, commands[i].name, NULL, commands[i].activate, canvas);
  life_signal_follow (get_editor (canvas), "changed", update_enabled, actions);
  update_enabled (actions, get_editor (canvas));
}
