#include "ui/window/life-window-private.h"

/* A larger size can only come from a damaged file. */
#define LARGEST_SIDE 16384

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

static LifePlayer *
get_player (LifeWindow *self, gboolean of_walkthrough)
{
  return of_walkthrough ? life_walkthrough_view_get_player (self->walkthrough_view)
                        : LIFE_PLAYER (self->simulation);
}

static void
capture_snapshots (LifeWindow *self, GPtrArray *snapshots)
{
  g_autoptr (GPtrArray) displaced = life_document_list_displaced (self->document);
  LifeSnapshot *present = life_snapshot_copy (life_document_get_snapshot (self->document));

  /* A board in play follows from its start, and is not worth writing every second. */
  if (life_player_get_playing (LIFE_PLAYER (self->simulation)))
    life_pattern_set_board (present->pattern, present->start);

  for (guint i = 0; i < displaced->len; i++)
    g_ptr_array_add (snapshots, life_snapshot_copy (displaced->pdata[i]));
  g_ptr_array_add (snapshots, present);
}

LifeWindowState *
life_window_capture (LifeWindow *self)
{
  LifeWindowState *state = life_window_state_new ();

  if (!self->discarded)
    capture_snapshots (self, state->snapshots);
  gtk_window_get_default_size (GTK_WINDOW (self), &state->width, &state->height);
  state->maximized = gtk_window_is_maximized (GTK_WINDOW (self));

  g_hash_table_insert (state->choices, g_strdup ("view"),
                       g_strdup (gtk_stack_get_visible_child_name (self->views)));
  for (gsize i = 0; i < G_N_ELEMENTS (player_choices); i++)
    {
      char *choice;

      g_object_get (get_player (self, player_choices[i].of_walkthrough), player_choices[i].property,
                    &choice, NULL);
      g_hash_table_insert (state->choices, g_strdup (player_choices[i].name), choice);
    }
  return state;
}

static LifeDocument *
restore_document (GPtrArray *snapshots)
{
  if (snapshots->len == 0)
    return NULL;

  LifeDocument *document = life_document_new_for_snapshot (snapshots->pdata[0]);

  for (guint i = 1; i < snapshots->len; i++)
    life_document_load_snapshot (document, snapshots->pdata[i]);
  return document;
}

LifeWindow *
life_window_restore (GtkApplication *application, const LifeWindowState *state)
{
  g_autoptr (LifeDocument) document = restore_document (state->snapshots);
  LifeWindow *self = life_window_new (application, document);
  const char *view = g_hash_table_lookup (state->choices, "view");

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
        g_object_set (get_player (self, player_choices[i].of_walkthrough),
                      player_choices[i].property, choice, NULL);
    }
  return self;
}
