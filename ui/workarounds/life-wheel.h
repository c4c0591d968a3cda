#pragma once

#include <gtk/gtk.h>

/* While scroller shows all of its height, the wheel over it moves the scrolled window around it. */
void life_wheel_pass_on (GtkWidget *scroller);

/* Makes the spin buttons and sliders in widget deaf to the wheel. In a panel that scrolls, they
 * would change as they pass under the pointer. */
void life_wheel_ignore_in_fields (GtkWidget *widget);
