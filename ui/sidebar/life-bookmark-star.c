#include "ui/sidebar/life-bookmark-star.h"

#include "engine/base/life-signal.h"
#include "engine/bookmarks/life-bookmarks.h"

#define TABS_KEY "life-tabs"

static void
update (GtkButton *button)
{
  LifeTab *tab = life_tabs_get_selected (g_object_get_data (G_OBJECT (button), TABS_KEY));
  LifeBoard *board = life_simulation_get_board (life_tab_get_simulation (tab));
  const char *icon = life_bookmarks_have (life_bookmarks_get_default (), board)
                       ? "starred-symbolic"
                       : "non-starred-symbolic";

  /* Setting even the same icon would lay out the window in every frame of play. */
  if (g_strcmp0 (gtk_button_get_icon_name (button), icon) != 0)
    gtk_button_set_icon_name (button, icon);
}

void
life_bookmark_star_attach (GtkButton *button, LifeTabs *tabs)
{
  g_object_set_data_full (G_OBJECT (button), TABS_KEY, g_object_ref (tabs), g_object_unref);
  life_signal_follow (tabs, "changed", update, button);
  life_signal_follow (life_bookmarks_get_default (), "items-changed", update, button);
  update (button);
}
