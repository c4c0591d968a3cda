#pragma once

#include "engine/base/life-abridge.h"

#include <gtk/gtk.h>

/* What an entry holds. GTK would cut off anything beyond 64 KiB without a word. */
#define LIFE_ENTRY_ROOM ((LifeRoom){ 60000, 60000 })

/* What a text view holds. GTK lays out a whole line again for each key. */
#define LIFE_TEXT_VIEW_ROOM ((LifeRoom){ 1 << 20, 40000 })

/* A guarded field refuses what the user pastes or drops beyond its room, says so, and keeps the
 * text that this would have replaced. The first is for every entry from now on. */
void life_fields_guard_entries (void);
void life_fields_guard_text_view (GtkTextView *view);
