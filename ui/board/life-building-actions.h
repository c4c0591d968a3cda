#pragma once

#include "engine/document/life-document.h"
#include "ui/board/life-canvas.h"

/* Adds the commands that shift a selection by typed amounts, tile it, make it a torus and bookmark
 * it. They last as long as canvas. */
void life_building_actions_add (GActionMap *actions, LifeCanvas *canvas, LifeDocument *document);
