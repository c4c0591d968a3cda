#pragma once

#include "engine/document/life-tabs.h"
#include "engine/search/life-soup.h"
#include "ui/board/life-canvas.h"

/* Shows soups in the preview tab. */
#define LIFE_TYPE_SOUP_OPENER (life_soup_opener_get_type ())
G_DECLARE_FINAL_TYPE (LifeSoupOpener, life_soup_opener, LIFE, SOUP_OPENER, GObject)

LifeSoupOpener *life_soup_opener_new (LifeTabs *tabs);

/* That of the selected tab. */
void life_soup_opener_set_canvas (LifeSoupOpener *self, LifeCanvas *canvas);

/* Given the code of an object that the soup leaves, it goes to where that forms, and marks it. The
 * tab changes only after the present event, whose widget may have to move with it. */
void life_soup_opener_open (LifeSoupOpener *self,
                            const LifeSoups *soups,
                            guint64 number,
                            const char *code);
