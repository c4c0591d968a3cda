#pragma once

#include "engine/simulation/life-simulation.h"
#include "engine/walkthrough/life-trace.h"

/* A cursor over one generation of a simulation's board: a LifePlayer whose positions are steps and
 * whose strategies are the approaches. For the main thread only.
 *
 * Reaching the last step commits the next generation to the simulation, and leaving it backwards
 * takes that back. Any other change of the board returns to step 0. Nothing is recorded until it
 * is asked for, so a walkthrough that nobody looks at costs nothing.
 *
 * Properties: those of LifePlayer, and "predicting".
 *
 * Signals:
 *   step-changed (gboolean stepped)      stepped if it went on by just one step of the same trace
 *   work-started (label, LifeProgress)   as for a simulation
 *   failed (GError) */
#define LIFE_TYPE_WALKTHROUGH (life_walkthrough_get_type ())
G_DECLARE_FINAL_TYPE (LifeWalkthrough, life_walkthrough, LIFE, WALKTHROUGH, GObject)

typedef struct
{
  guint right;
  guint asked;
} LifeScore;

LifeWalkthrough *life_walkthrough_new (LifeSimulation *simulation);

LifeSimulation *life_walkthrough_get_simulation (LifeWalkthrough *self);

/* Valid until the next "step-changed". */
LifeTrace *life_walkthrough_get_trace (LifeWalkthrough *self);
guint life_walkthrough_get_step (LifeWalkthrough *self);

/* Milliseconds from step to step in play. */
guint life_walkthrough_get_interval (LifeWalkthrough *self);

/* To the step of a cell of the trace, in the pass under way. From its count, to its write. */
void life_walkthrough_go_to_cell (LifeWalkthrough *self, LifePoint cell);
void life_walkthrough_go_to_change (LifeWalkthrough *self);

/* Opens an excerpt at the step that decided a cell of the board: in the generation that led to the
 * present one, or in the coming one where there was none before. */
void life_walkthrough_explain_cell (LifeWalkthrough *self, LifePoint cell);

/* Opens an excerpt of the coming generation. */
void life_walkthrough_explain_area (LifeWalkthrough *self, LifeRect area);

/* Returns to step 0 of the present board, if an excerpt was opened. */
void life_walkthrough_close_excerpt (LifeWalkthrough *self);

/* Returns to step 0, and replaces the board that is walked. */
void life_walkthrough_edit (LifeWalkthrough *self, LifeBoard *board);

/* A stroke of the simulation, during which the cells of the trace stay where they are. */
void life_walkthrough_begin_stroke (LifeWalkthrough *self);
void life_walkthrough_end_stroke (LifeWalkthrough *self);

/* While predicting, play waits at each count step for an answer, as in life-quiz.h. Only the first
 * answer for a cell is scored, and stepping on without one costs nothing. */
gboolean life_walkthrough_is_asking (LifeWalkthrough *self);
void life_walkthrough_answer (LifeWalkthrough *self, guint8 answer);
LifeScore life_walkthrough_get_score (LifeWalkthrough *self);

/* The answer that led to this step, or -1. */
int life_walkthrough_get_answer (LifeWalkthrough *self);
