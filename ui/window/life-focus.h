#pragma once

#include <gtk/gtk.h>

/* Who has the focus is settled here. It belongs to the visible child of views, and goes back there
 * when it is lost, or when anything but the keyboard has left it on a control that would swallow
 * Space and the arrow keys. The keyboard can go anywhere. */
void life_focus_attach (GtkWindow *window, GtkStack *views);

/* For when another view or another pattern has been chosen, by whatever means. */
void life_focus_return (GtkWindow *window);
