#pragma once

#include <gtk/gtk.h>

/* What a button says: a word where there is room for it, and else an icon.
 *
 * Properties: "label" and "icon-name", which can only be written. */
#define LIFE_TYPE_CAPTION (life_caption_get_type ())
G_DECLARE_FINAL_TYPE (LifeCaption, life_caption, LIFE, CAPTION, GtkWidget)
