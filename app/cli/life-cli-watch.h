#pragma once

#include "engine/base/life-progress.h"

/* A thread that watches over the work: it turns an interrupt into a cancel, and shows progress if
 * standard error is a terminal. Start it before any other thread. */
void life_watch_start (LifeProgress *progress);

/* Takes the progress off the terminal until it is resumed, so that other text can go there. */
void life_watch_pause (void);
void life_watch_resume (void);

/* Ends the display. After an interrupt it ends the program, by the same signal. */
void life_watch_finish (void);
