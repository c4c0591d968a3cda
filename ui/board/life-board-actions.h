#pragma once

#include "engine/document/life-document.h"
#include "ui/board/life-canvas.h"
#include "ui/board/life-tool-bar.h"

/* The commands that work on a canvas and its editor, each enabled while it applies. */
void life_board_actions_add (GActionMap *actions, LifeCanvas *canvas, LifeDocument *document);

/* The editor's operations of the same names, with what has to be shown and said about them. */
void life_board_actions_stamp (LifeCanvas *canvas, LifeBoard *pattern);
gboolean life_board_actions_set_edges (LifeCanvas *canvas, LifeEdges edges);

/* The part of stamping that leaves the board and the focus alone. pattern must have cells. */
void life_board_actions_show_ghost (LifeCanvas *canvas, LifeBoard *pattern);

/* The selection, or else a finite board, or else what is in sight. */
void life_board_actions_fill (LifeCanvas *canvas, LifeFillChoices choices);
