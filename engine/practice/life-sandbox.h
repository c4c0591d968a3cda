#pragma once

#include "engine/practice/life-reach.h"

/* Confines processes: they read only what is in reach, write only in one folder, have a bare
 * environment, and can touch no socket and no other process. It needs no privileges. */
typedef struct _LifeSandbox LifeSandbox;

/* The kernel cannot confine a process. */
#define LIFE_SANDBOX_ERROR (life_sandbox_error_quark ())

GQuark life_sandbox_error_quark (void);
/* Sets that error for an errno, and returns FALSE. */
gboolean life_sandbox_fail (GError **error, int number);

LifeSandbox *life_sandbox_new (const char *folder, const LifeReach *reach, GError **error);
void life_sandbox_free (LifeSandbox *self);

GStrv life_sandbox_dup_environment (LifeSandbox *self);

/* For use between fork and exec. If it fails it sets errno, and nothing must be run. */
gboolean life_sandbox_enter (LifeSandbox *self);

/* What a program has met that the sandbox may explain, the likelier last. */
typedef enum
{
  LIFE_OBSTACLE_NONE,
  LIFE_OBSTACLE_MISSING_FILE,
  LIFE_OBSTACLE_REFUSAL,
} LifeObstacle;

LifeObstacle life_obstacle_find (const char *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSandbox, life_sandbox_free)
