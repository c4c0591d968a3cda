#pragma once

#include <gtk/gtk.h>

/* The edge of a sidebar, for the pointer to drag and for Left and Right to move.
 *
 * Signal: moved (int)   asks to be so many pixels to the right of where it is laid out */
#define LIFE_TYPE_SPLIT_HANDLE (life_split_handle_get_type ())
G_DECLARE_FINAL_TYPE (LifeSplitHandle, life_split_handle, LIFE, SPLIT_HANDLE, GtkWidget)

GtkWidget *life_split_handle_new (void);
