#include "ui/window/life-restoring.h"

#include "engine/base/life-signal.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

/* A larger size can only come from a damaged file. */
#define LARGEST_SIDE 16384

#define GHOST_ACTION "restore-ghost"
#define GHOST_KEY "life-restored-ghost"

static const struct
{
  const char *name;
  gboolean of_walkthrough;
  const char *property;
} player_choices[] = {
  { "strategy", FALSE, "strategy" },
  { "speed", FALSE, "speed" },
  { "walkthrough-strategy", TRUE, "strategy" },
  { "walkthrough-speed", TRUE, "speed" },
};

static LifeSimulation *
get_simulation (LifeWindow *self)
{
  return life_document_get_simulation (life_window_get_document (self));
}

static LifeCanvas *
get_canvas (LifeWindow *self)
{
  return life_board_view_get_canvas (life_window_get_board_view (self));
}

static LifePlayer *
get_player_of (LifeWindow *self, gboolean of_walkthrough)
{
  return of_walkthrough ? LIFE_PLAYER (life_window_get_walkthrough (self))
                        : LIFE_PLAYER (get_simulation (self));
}

static void
capture_workbench (LifeWindow *self, GHashTable *choices)
{
  char *camera = life_canvas_dup_place (get_canvas (self));

  if (camera != NULL)
    g_hash_table_insert (choices, g_strdup ("camera"), camera);
  g_hash_table_insert (
    choices, g_strdup ("step-size"),
    life_count_to_string (life_simulation_get_step_size (get_simulation (self))));
  life_sidebar_capture (life_window_get_sidebar (self), choices);
}

static void
restore_workbench (LifeWindow *self, GHashTable *choices)
{
  const char *camera = g_hash_table_lookup (choices, "camera");
  const char *step = g_hash_table_lookup (choices, "step-size");
  guint64 step_size;

  if (camera != NULL)
    life_canvas_set_place (get_canvas (self), camera);
  if (step != NULL &&
      g_ascii_string_to_unsigned (step, 10, 1, LIFE_GENERATION_MAX, &step_size, NULL))
    g_object_set (get_simulation (self), "step-size", step_size, NULL);
  life_sidebar_restore (life_window_get_sidebar (self), choices);
}

static void
hold_restored_ghost (LifeWindow *self)
{
  life_editor_stamp (life_canvas_get_editor (get_canvas (self)),
                     g_object_get_data (G_OBJECT (self), GHOST_KEY));
}

static void
on_ghost_dropped (LifeWindow *self)
{
  if (g_action_group_has_action (G_ACTION_GROUP (self), GHOST_ACTION))
    life_notify_with_action (GTK_WIDGET (self), _ ("The cells from last time have not been placed"),
                             _ ("_Bring Back"), "win." GHOST_ACTION);
}

static void
on_ghost_placed (LifeWindow *self)
{
  g_action_map_remove_action (G_ACTION_MAP (self), GHOST_ACTION);
}

/* Neither Undo nor the clipboard has these cells any more, so until something has been placed, a
 * ghost that is dropped offers them again. */
static void
restore_ghost (LifeWindow *self, LifeBoard *cells)
{
  LifeEditor *editor = life_canvas_get_editor (get_canvas (self));
  g_autoptr (GSimpleAction) action = g_simple_action_new (GHOST_ACTION, NULL);

  g_object_set_data_full (G_OBJECT (self), GHOST_KEY, life_board_ref (cells),
                          (GDestroyNotify) life_board_unref);
  life_signal_follow (action, "activate", hold_restored_ghost, self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  life_signal_follow (editor, "ghost-dropped", on_ghost_dropped, self);
  life_signal_follow (editor, "placed", on_ghost_placed, self);
  hold_restored_ghost (self);
}

LifeWindowState *
life_window_capture (LifeWindow *self)
{
  LifeWindowState *state = life_window_state_new ();

  if (!life_saver_is_discarded (life_window_get_saver (self)))
    {
      life_document_capture (life_window_get_document (self), state->snapshots);
      life_board_assign (&state->ghost,
                         life_editor_get_loose_cells (life_canvas_get_editor (get_canvas (self))));
    }
  gtk_window_get_default_size (GTK_WINDOW (self), &state->width, &state->height);
  state->maximized = gtk_window_is_maximized (GTK_WINDOW (self));

  g_hash_table_insert (state->choices, g_strdup ("view"),
                       g_strdup (life_window_get_view_name (self)));
  g_hash_table_insert (state->choices, g_strdup ("walkthrough-step"),
                       life_walkthrough_dup_place (life_window_get_walkthrough (self)));
  for (gsize i = 0; i < G_N_ELEMENTS (player_choices); i++)
    {
      char *choice;

      g_object_get (get_player_of (self, player_choices[i].of_walkthrough),
                    player_choices[i].property, &choice, NULL);
      g_hash_table_insert (state->choices, g_strdup (player_choices[i].name), choice);
    }
  capture_workbench (self, state->choices);
  return state;
}

LifeWindow *
life_window_restore (GtkApplication *application, const LifeWindowState *state)
{
  g_autoptr (LifeDocument) document = life_document_restore (state->snapshots);
  LifeWindow *self = life_window_new (application, document);
  const char *view = g_hash_table_lookup (state->choices, "view");
  const char *place = g_hash_table_lookup (state->choices, "walkthrough-step");

  if (MIN (state->width, state->height) > 0 && MAX (state->width, state->height) <= LARGEST_SIDE)
    gtk_window_set_default_size (GTK_WINDOW (self), state->width, state->height);
  if (state->maximized)
    gtk_window_maximize (GTK_WINDOW (self));
  if (view != NULL)
    life_window_show_view (self, view);

  for (gsize i = 0; i < G_N_ELEMENTS (player_choices); i++)
    {
      const char *choice = g_hash_table_lookup (state->choices, player_choices[i].name);

      if (choice != NULL)
        g_object_set (get_player_of (self, player_choices[i].of_walkthrough),
                      player_choices[i].property, choice, NULL);
    }
  restore_workbench (self, state->choices);
  if (state->ghost != NULL && life_board_count_cells (state->ghost) > 0)
    restore_ghost (self, state->ghost);
  if (place != NULL && !life_window_shows_board (self))
    life_walkthrough_resume (life_window_get_walkthrough (self), place);
  return self;
}
