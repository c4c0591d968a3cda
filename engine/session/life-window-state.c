#include "engine/session/life-window-state.h"

LifeWindowState *
life_window_state_new (void)
{
  LifeWindowState *self = g_new0 (LifeWindowState, 1);

  self->tabs = g_ptr_array_new_with_free_func ((GDestroyNotify) life_tab_state_free);
  self->choices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
life_window_state_free (LifeWindowState *self)
{
  g_ptr_array_unref (self->tabs);
  g_clear_pointer (&self->lesson, life_snapshot_free);
  life_board_assign (&self->custom, NULL);
  g_hash_table_unref (self->choices);
  life_board_assign (&self->ghost, NULL);
  g_clear_object (&self->folder);
  g_free (self);
}

GPtrArray *
life_window_states_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) life_window_state_free);
}
