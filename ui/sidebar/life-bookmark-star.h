#pragma once

#include "engine/document/life-tabs.h"

#include <gtk/gtk.h>

/* Gives button a star, which is filled while the selected tab's board is among the bookmarks. */
void life_bookmark_star_attach (GtkButton *button, LifeTabs *tabs);
