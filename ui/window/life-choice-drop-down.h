#pragma once

#include <gtk/gtk.h>

/* Makes a drop-down show a list of LifeChoice. One with an obstacle is disabled and says why.
 * Where there is room, it is n_chars wide. */
void life_choice_drop_down_set_up (GtkDropDown *drop_down, guint n_chars);

/* Shows choices, and keeps the selection equal to an id property of source until unbound. */
GBinding *life_choice_drop_down_bind (GtkDropDown *drop_down,
                                      GListModel *choices,
                                      gpointer source,
                                      const char *property);
