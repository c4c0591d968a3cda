#include "ui/window/life-restoring.h"

#include "engine/base/life-signal.h"
#include "engine/walkthrough/life-lesson-board.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

/* A larger size can only come from a damaged file. */
#define LARGEST_SIDE 16384

#define GHOST_ACTION "restore-ghost"
#define GHOST_KEY "life-restored-ghost"

/* Choices that are properties of the walkthrough. */
static const char *const lesson_choices[][2] = {
  { "walkthrough-strategy", "strategy" },
  { "walkthrough-speed", "speed" },
};

static LifeEditor *
get_editor (LifeWindow *self)
{
  return life_tab_get_editor (life_tabs_get_selected (life_window_get_tabs (self)));
}

static void
hold_restored_ghost (LifeWindow *self)
{
  life_window_show_view (self, "board");
  life_editor_stamp (get_editor (self), g_object_get_data (G_OBJECT (self), GHOST_KEY));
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
  g_object_set_data_full (G_OBJECT (self), GHOST_KEY, life_board_ref (cells),
                          (GDestroyNotify) life_board_unref);
  life_action_add (self, GHOST_ACTION, NULL, hold_restored_ghost, self);
  life_signal_follow (get_editor (self), "ghost-dropped", on_ghost_dropped, self);
  life_signal_follow (get_editor (self), "placed", on_ghost_placed, self);
  hold_restored_ghost (self);
}

static void
capture_lesson (LifeWalkthrough *walkthrough, LifeWindowState *state)
{
  LifeSimulation *simulation = life_walkthrough_get_simulation (walkthrough);
  g_autoptr (LifePattern) pattern = life_pattern_new (life_simulation_get_board (simulation), NULL);

  state->lesson =
    life_snapshot_new (pattern, life_simulation_get_details (simulation)->source, NULL);
  life_board_assign (&state->lesson->start, life_simulation_get_start (simulation));
  life_board_assign (&state->custom, life_lesson_board_get_custom (simulation));

  g_hash_table_insert (state->choices, g_strdup ("walkthrough-step"),
                       life_walkthrough_dup_place (walkthrough));
  for (gsize i = 0; i < G_N_ELEMENTS (lesson_choices); i++)
    {
      char *choice;

      g_object_get (walkthrough, lesson_choices[i][1], &choice, NULL);
      g_hash_table_insert (state->choices, g_strdup (lesson_choices[i][0]), choice);
    }
}

static void
restore_lesson (LifeWalkthrough *walkthrough, const LifeWindowState *state)
{
  LifeSimulation *simulation = life_walkthrough_get_simulation (walkthrough);
  const char *place = g_hash_table_lookup (state->choices, "walkthrough-step");
  const LifeSnapshot *lesson = state->lesson;

  if (state->custom != NULL && (lesson == NULL || lesson->source != NULL))
    life_lesson_board_show (simulation, state->custom, LIFE_CUSTOM_ID);
  if (lesson != NULL)
    {
      life_lesson_board_show (simulation, lesson->start,
                              lesson->source != NULL ? lesson->source : LIFE_CUSTOM_ID);
      life_simulation_arrive (simulation, lesson->pattern->board);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (lesson_choices); i++)
    if (g_hash_table_lookup (state->choices, lesson_choices[i][0]) != NULL)
      g_object_set (walkthrough, lesson_choices[i][1],
                    g_hash_table_lookup (state->choices, lesson_choices[i][0]), NULL);
  if (lesson != NULL && place != NULL)
    life_walkthrough_resume (walkthrough, place);
}

LifeWindowState *
life_window_capture (LifeWindow *self)
{
  LifeWindowState *state = life_window_state_new ();

  state->selected = life_tabs_capture (life_window_get_tabs (self), state->tabs);
  life_board_assign (&state->ghost, life_editor_get_loose_cells (get_editor (self)));
  gtk_window_get_default_size (GTK_WINDOW (self), &state->width, &state->height);
  state->maximized = gtk_window_is_maximized (GTK_WINDOW (self));
  g_hash_table_insert (state->choices, g_strdup ("view"),
                       g_strdup (life_window_get_view_name (self)));
  capture_lesson (life_window_get_walkthrough (self), state);
  life_sidebar_capture (life_window_get_sidebar (self), state->choices);
  return state;
}

LifeWindow *
life_window_restore (GtkApplication *application, const LifeWindowState *state)
{
  g_autoptr (LifeTabs) tabs = life_tabs_new (state->tabs, state->selected);
  LifeWindow *self =
    life_window_new (application, tabs, g_hash_table_lookup (state->choices, "view"));

  if (MIN (state->width, state->height) > 0 && MAX (state->width, state->height) <= LARGEST_SIDE)
    gtk_window_set_default_size (GTK_WINDOW (self), state->width, state->height);
  if (state->maximized)
    gtk_window_maximize (GTK_WINDOW (self));
  restore_lesson (life_window_get_walkthrough (self), state);
  life_sidebar_restore (life_window_get_sidebar (self), state->choices);
  if (state->ghost != NULL && life_board_count_cells (state->ghost) > 0)
    restore_ghost (self, state->ghost);
  return self;
}
