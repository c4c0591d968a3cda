#pragma once

#include "engine/practice/life-attempts.h"

#include <gtk/gtk.h>

/* The challenges with their ticks, the class that was checked, and the attempts at one challenge.
 *
 * Signals:
 *   challenge-chosen (const LifeChallenge *)
 *   attempt-chosen (const LifeAttempt *, const char *title)
 *   class-chosen () */
#define LIFE_TYPE_PRACTICE_SIDEBAR (life_practice_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LifePracticeSidebar, life_practice_sidebar, LIFE, PRACTICE_SIDEBAR, GtkBox)

/* Where the ticks are kept. Without it there are none. */
void life_practice_sidebar_bind_settings (LifePracticeSidebar *self, GSettings *settings);
void life_practice_sidebar_tick (LifePracticeSidebar *self, const LifeChallenge *challenge);

/* Lists that challenge's attempts, and marks either it or the class. */
void life_practice_sidebar_mark (LifePracticeSidebar *self,
                                 const LifeChallenge *challenge,
                                 gboolean shows_class);
void life_practice_sidebar_set_class (LifePracticeSidebar *self, const char *name);

/* Stores it in the background. label is as in LifeAttempt. */
void life_practice_sidebar_add_attempt (LifePracticeSidebar *self,
                                        const LifeSolution *solution,
                                        const char *label);
