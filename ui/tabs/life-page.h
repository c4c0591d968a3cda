#pragma once

#include "ui/board/life-board-view.h"

/* One tab in the window: it puts the tab's news into words, and has a LifeBoardView only while it
 * is on show, so that a hidden tab costs next to nothing. Its parent is an AdwTabView. */
#define LIFE_TYPE_PAGE (life_page_get_type ())
G_DECLARE_FINAL_TYPE (LifePage, life_page, LIFE, PAGE, GtkBox)

GtkWidget *life_page_new (LifeTab *tab);

LifeTab *life_page_get_tab (LifePage *self);
LifeDocument *life_page_get_document (LifePage *self);

/* Makes its view, which adds its actions to actions. */
LifeBoardView *life_page_show (LifePage *self, GActionMap *actions);
void life_page_hide (LifePage *self);

/* NULL while it is hidden. */
LifeBoardView *life_page_get_view (LifePage *self);

/* Brings it in sight, for a question that is about it. */
void life_page_present (LifePage *self);

/* Short enough for a heading, and with a dot if it is to be marked and is unsaved. */
char *life_page_dup_title (LifePage *self, gboolean is_marked);

/* Whether cells follow the pointer that are not yet part of the board. */
gboolean life_page_shows_ghost (LifePage *self);
