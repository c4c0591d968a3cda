#pragma once

#include "engine/document/life-document.h"
#include "ui/common/life-keys.h"
#include "ui/paint/pictures/life-slides.h"

#include <adwaita.h>

/* One generation of the board, cell by cell.
 *
 * Signals:
 *   leave ()   asks to go back to the Board view, from an excerpt */
#define LIFE_TYPE_WALKTHROUGH_VIEW (life_walkthrough_view_get_type ())
G_DECLARE_FINAL_TYPE (LifeWalkthroughView, life_walkthrough_view, LIFE, WALKTHROUGH_VIEW, AdwBin)

extern const LifeKey life_walkthrough_view_keys[];

/* Adds the view's actions to the window's. Grabbing the view's focus focuses the grid. */
GtkWidget *life_walkthrough_view_new (LifeDocument *document, GActionMap *actions);

void life_walkthrough_view_bind_settings (LifeWalkthroughView *self, GSettings *settings);

/* While presenting, it is a clean stage with large type. */
void life_walkthrough_view_set_presenting (LifeWalkthroughView *self, gboolean presenting);

/* What is at its foot, and must not be covered. */
GtkWidget *life_walkthrough_view_get_footer (LifeWalkthroughView *self);

/* Its LifeWalkthrough, for the control bar. */
LifePlayer *life_walkthrough_view_get_player (LifeWalkthroughView *self);

void life_walkthrough_view_explain_cell (LifeWalkthroughView *self, LifePoint cell);
void life_walkthrough_view_explain_area (LifeWalkthroughView *self, LifeRect area);

LifeSlides *life_walkthrough_view_dup_slides (LifeWalkthroughView *self);
