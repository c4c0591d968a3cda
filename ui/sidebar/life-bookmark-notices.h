#pragma once

#include <gtk/gtk.h>

/* Tells of bookmarks that are added, removed or fail to be saved, in the window of that search
 * field. The field is emptied for a new one, which it might hide. */
void life_bookmark_notices_attach (GtkEditable *search);
