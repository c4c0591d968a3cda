#pragma once

#include "engine/document/life-closer.h"
#include "ui/common/life-keys.h"
#include "ui/common/life-view.h"
#include "ui/sidebar/life-sidebar.h"

/* The Board view: a page for each tab, and the sidebar that fills them. A LifeView.
 *
 * Signals:
 *   hand-over (const LifeHandover *)   asks for a walkthrough of this */
#define LIFE_TYPE_TABS_VIEW (life_tabs_view_get_type ())
G_DECLARE_FINAL_TYPE (LifeTabsView, life_tabs_view, LIFE, TABS_VIEW, AdwBin)

extern const LifeKey life_tabs_view_keys[];

/* closer is that of tabs. */
GtkWidget *life_tabs_view_new (LifeTabs *tabs, LifeCloser *closer);

LifeSidebar *life_tabs_view_get_sidebar (LifeTabsView *self);
