#pragma once

#include <gtk/gtk.h>

/* Makes a narrow header bar shrink its buttons before its title, as it does up to GTK 4.10. Later
 * it is the other way round, which suits a title but not a switcher. */
void life_header_bar_keep_title (GtkWidget *header_bar);
