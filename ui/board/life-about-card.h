#pragma once

#include "engine/document/life-document.h"

#include <gtk/gtk.h>

/* The name, author and comments of a document's pattern, and what reading it has changed. It asks
 * for the height of its text, and scrolls if it gets less. */
#define LIFE_TYPE_ABOUT_CARD (life_about_card_get_type ())
G_DECLARE_FINAL_TYPE (LifeAboutCard, life_about_card, LIFE, ABOUT_CARD, GtkWidget)

/* Once, before it is shown. */
void life_about_card_set_document (LifeAboutCard *self, LifeDocument *document);
