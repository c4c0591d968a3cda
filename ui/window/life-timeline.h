#pragma once

#include <gtk/gtk.h>

/* Lays out a scrubber, its label, and a caption that hangs below the label and takes no room. The
 * label's width follows the room and not the text, so a far generation shows whole in a wide
 * window, and yet the scrubber never moves. */
#define LIFE_TYPE_TIMELINE (life_timeline_get_type ())
G_DECLARE_FINAL_TYPE (LifeTimeline, life_timeline, LIFE, TIMELINE, GtkWidget)
