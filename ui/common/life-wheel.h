#pragma once

#include <gtk/gtk.h>

/* While scroller shows all of its height, the wheel over it moves the scrolled window around it. */
void life_wheel_pass_on (GtkWidget *scroller);
