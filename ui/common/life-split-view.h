#pragma once

#include <gtk/gtk.h>

/* A sidebar beside its one child. When it is too narrow for both, the sidebar folds away, and can
 * be called up over the child.
 *
 * Properties:
 *   revealed
 *   docks           whether it is revealed while there is room
 *   sidebar-width   set by the edge of a sidebar at the start. That is a wish: the sidebar gets at
 *                   least what it needs, and leaves the child its room. */
#define LIFE_TYPE_SPLIT_VIEW (life_split_view_get_type ())
G_DECLARE_FINAL_TYPE (LifeSplitView, life_split_view, LIFE, SPLIT_VIEW, GtkWidget)

void life_split_view_set_sidebar (LifeSplitView *self, GtkWidget *sidebar);

/* In its place: a sidebar on the other side, which folds below a width of its own. */
void life_split_view_set_end_panel (LifeSplitView *self, GtkWidget *panel, int docked_width_min);

/* Without sliding. A sidebar that has yet to slide in cannot take the focus. */
void life_split_view_reveal_at_once (LifeSplitView *self, gboolean revealed);

/* Sends the sidebar away if it covers the child, and says whether it did. */
gboolean life_split_view_uncover (LifeSplitView *self);

/* While suppressed, the sidebar stays away unless it is called up. */
void life_split_view_set_suppressed (LifeSplitView *self, gboolean suppressed);
