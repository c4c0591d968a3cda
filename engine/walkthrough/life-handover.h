#pragma once

#include "engine/base/life-job.h"
#include "engine/walkthrough/life-walkthrough.h"

typedef enum
{
  LIFE_HANDOVER_CELL, /* in the generation that led to the present one, or else the coming one */
  LIFE_HANDOVER_AREA, /* in the coming generation, like the next */
  LIFE_HANDOVER_BOARD,
} LifeHandoverKind;

/* A copy of another view's board for a walkthrough, and what is to be explained in it. */
typedef struct
{
  LifeHandoverKind kind;
  LifeRect area; /* the cell, too */
  LifeBoard *board;

  /*< private >*/
  guint64 generations; /* still to be run */
} LifeHandover;

/* Starts a job that makes one, which done gets as its data. */
LifeProgress *life_handover_start (LifeSimulation *simulation,
                                   LifeHandoverKind kind,
                                   LifeRect area,
                                   gpointer owner,
                                   LifeJobDone done) G_GNUC_WARN_UNUSED_RESULT;

/* A board that fits becomes the lesson's, and leaves Custom as it is. All else is an excerpt. */
void life_handover_give (const LifeHandover *self, LifeWalkthrough *walkthrough);
