#pragma once

#include <gtksourceview/gtksource.h>

/* Turns off buffer's colors and bracket matching whenever it has a very long line. In GtkSourceView
 * both take time by the square of the number of tokens in a line, or worse. */
void life_long_lines_watch (GtkSourceBuffer *buffer);

/* Breaks each line that is too long for a text view, and no other. */
void life_long_lines_break (GtkTextBuffer *buffer);
