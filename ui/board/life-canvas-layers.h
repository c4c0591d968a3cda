#pragma once

#include "engine/editor/life-editor.h"
#include "ui/paint/grid/life-grid-painter.h"

#include <gtk/gtk.h>

/* A painted board that is kept until it would come out differently, so that moving the cursor or
 * a selection over it paints no cell. Starts out as all zeros but for its widget. */
typedef struct
{
  GtkWidget *widget;
  GskRenderNode *node;
  cairo_surface_t *image; /* kept, since cairo would copy it for the node if it were freed */
  LifeBoard *board;
  LifeViewport viewport;
  LifeGridStyle style;
} LifeLayer;

void life_layer_snapshot (LifeLayer *self,
                          GtkSnapshot *snapshot,
                          LifeBoard *board,
                          const LifeViewport *viewport,
                          const LifeGridStyle *style);
void life_layer_clear (LifeLayer *self);

/* What lies over the board. */
void life_layer_append_ghost (GtkSnapshot *snapshot,
                              LifeLayer *layer,
                              const LifeGhost *ghost,
                              const LifeViewport *viewport,
                              const LifeGridStyle *board_style);
void life_layer_append_forecast (GtkSnapshot *snapshot,
                                 LifeLayer *layer,
                                 LifeBoard *future,
                                 const LifeViewport *viewport,
                                 const LifeGridStyle *board_style);
void life_layer_append_followed (GtkSnapshot *snapshot,
                                 LifeRect place,
                                 const LifeViewport *viewport,
                                 const LifePalette *palette);
void life_layer_append_selection (GtkSnapshot *snapshot,
                                  LifeRect selection,
                                  const LifeViewport *viewport,
                                  const LifePalette *palette);
void life_layer_append_outlines (GtkSnapshot *snapshot,
                                 GArray *places,
                                 const LifeViewport *viewport,
                                 const LifePalette *palette);
void life_layer_append_cursor (GtkSnapshot *snapshot,
                               LifePoint cell,
                               gboolean bold,
                               const LifeViewport *viewport,
                               const LifePalette *palette);
