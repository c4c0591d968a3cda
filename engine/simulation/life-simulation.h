#pragma once

#include "engine/base/life-progress.h"
#include "engine/base/life-queue.h"
#include "engine/simulation/life-details.h"
#include "engine/simulation/life-player.h"

/* Owns the board of one pattern, with its history, and advances it on a worker. A LifePlayer whose
 * positions are generations. For the main thread only.
 *
 * Properties: those of LifePlayer; "step-size", the generations in a step and in each step of play;
 * and the read-only "board", "can-undo" and "can-redo".
 *
 * Signals:
 *   generation-changed (LifeChange)      the board is another one; at most once a frame in play
 *   work-started (label, LifeProgress)   work that may be long has begun, and can be cancelled
 *   failed (GError)                      it has stopped, and still holds the last good board
 *   edit-failed (GError)                 an edit in the background has not been made
 *   strategy-dropped (GError)            it cannot run the new board, so the default has taken over
 *   edit-cut-off (guint64)               an edit has dropped the one in this later generation */
#define LIFE_TYPE_SIMULATION (life_simulation_get_type ())
G_DECLARE_FINAL_TYPE (LifeSimulation, life_simulation, LIFE, SIMULATION, GObject)

/* Passed as a guint. */
typedef enum
{
  LIFE_CHANGE_RUN, /* another generation of the same timeline; across an edit, maybe another rule */
  LIFE_CHANGE_EDIT, /* an edit, or the undoing or redoing of one */
  LIFE_CHANGE_LOAD, /* another pattern altogether */
} LifeChange;

typedef struct
{
  const char *label; /* static */

  /* Runs on a worker thread and returns the edited board. */
  LifeBoard *(*run) (LifeBoard *board, gpointer data, LifeProgress *progress, GError **error);
  gpointer data;
  GDestroyNotify free_data; /* may be NULL */

  /* Called once the simulation has that board, before the next turn. It may be NULL. */
  void (*applied) (gpointer data);

  /* The edited board may be of another generation of this timeline. An earlier one is then run to
   * the present generation, within the same undo step. */
  gboolean keeps_timeline;
} LifeBackgroundEdit;

LifeSimulation *life_simulation_new (LifeBoard *board);

/* Edits, undo, redo and reset take their turns here, with whatever else must see all that was asked
 * for before it, such as saving. Running waits while it is busy. */
LifeQueue *life_simulation_get_queue (LifeSimulation *self);

LifeBoard *life_simulation_get_board (LifeSimulation *self);
guint64 life_simulation_get_step_size (LifeSimulation *self);

/* The latest board at hand from which the present one was run, or NULL if it was edited. */
LifeBoard *life_simulation_get_earlier (LifeSimulation *self);

/* The board as last loaded or edited. */
LifeBoard *life_simulation_get_start (LifeSimulation *self);

/* The earliest board that rewinding leads to. */
LifeBoard *life_simulation_get_first (LifeSimulation *self);

/* As of the present undo step. */
LifeDetails *life_simulation_get_details (LifeSimulation *self);

/* As life_history_find_own_start(). */
LifeBoard *life_simulation_find_own_start (LifeSimulation *self);

/* Pauses, and begins a new history. This and the next three are for a caller whose turn it is. */
void life_simulation_load (LifeSimulation *self, LifeBoard *board);

/* Right after a load: board, of a later generation, counts as edited from what was loaded. */
void life_simulation_resume (LifeSimulation *self, LifeBoard *board);

/* Pauses, and replaces the details and the board as one undo step. board may be NULL to keep it. */
void life_simulation_revise (LifeSimulation *self, LifeBoard *board, LifeDetails *details);

/* Makes details part of the present undo step, and announces nothing. */
void life_simulation_amend_details (LifeSimulation *self, LifeDetails *details);

/* Replaces the board and cuts off the future, as one undo step. Play goes on. An edit that
 * changes nothing is ignored, and one that changes the generation begins a new timeline. */
void life_simulation_edit (LifeSimulation *self, LifeBoard *board);

/* The same for an edit that may take long, or that must work on the board as its turn finds it. */
void life_simulation_edit_in_background (LifeSimulation *self, LifeBackgroundEdit edit);

/* Between these two, play holds and all edits make one undo step. */
void life_simulation_begin_stroke (LifeSimulation *self);
void life_simulation_end_stroke (LifeSimulation *self);

gboolean life_simulation_can_undo (LifeSimulation *self);
gboolean life_simulation_can_redo (LifeSimulation *self);
void life_simulation_undo (LifeSimulation *self);
void life_simulation_redo (LifeSimulation *self);

/* Pauses and returns to the board as last loaded or edited. */
void life_simulation_reset (LifeSimulation *self);

/* Pauses and goes, in the background, to any generation from the first that history holds. */
void life_simulation_go_to (LifeSimulation *self, guint64 generation);

/* Moves at once to a generation of this timeline that the caller has at hand: how a walkthrough
 * commits its result, and takes it back. */
void life_simulation_arrive (LifeSimulation *self, LifeBoard *board);

/* Pauses, and frees the memory that only serves to run the board quickly. */
void life_simulation_put_away (LifeSimulation *self);

/* Whether a step, a seek or a turn in the queue is still being worked on. */
gboolean life_simulation_is_busy (LifeSimulation *self);

/* A number for the board as last loaded or edited. */
guint64 life_simulation_get_edition (LifeSimulation *self);

/* The edition from which the present board follows: an older one after rewinding past an edit. */
guint64 life_simulation_get_present_edition (LifeSimulation *self);
