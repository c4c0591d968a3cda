#pragma once

#include <gtk/gtk.h>

/* For each line that it wraps, Pango shapes all the rest of the paragraph again, up to the next
 * change of style. These change the style every so often, by too little to see, so that wrapping
 * takes time in proportion to the text. */

/* For a wrapping label, in place of gtk_label_set_text() and gtk_label_set_markup(). */
void life_wrapping_set_text (GtkLabel *label, const char *text);
void life_wrapping_set_markup (GtkLabel *label, const char *markup);

/* For the buffer of a wrapping text view, while it is empty. */
void life_wrapping_follow (GtkTextBuffer *buffer);

/* The same, but a label with an empty text is hidden. */
void life_wrapping_show_text (GtkLabel *label, const char *text);
