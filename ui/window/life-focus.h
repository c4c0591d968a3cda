#pragma once

#include <gtk/gtk.h>

/* Sends the focus back to the visible child of views when it is lost, or when the pointer has left
 * it on a control that would swallow Space and the arrow keys. The keyboard can go anywhere. */
void life_focus_attach (GtkWindow *window, GtkStack *views);
