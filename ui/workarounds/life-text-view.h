#pragma once

#include <gtk/gtk.h>

/* Keeps GTK 4.8 from freezing view. Call it once view is in its scrolled window. */
void life_text_view_keep_drawn (GtkTextView *view);
