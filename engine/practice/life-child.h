#pragma once

#include "engine/base/life-progress.h"
#include "engine/practice/life-sandbox.h"

/* A process that is not trusted to end, to be quiet or to be frugal. It has a process group of its
 * own, all of which is killed when it is freed, or when Life ends in any way. For one thread. */
typedef struct _LifeChild LifeChild;

typedef enum
{
  LIFE_CHILD_FILTER =
    1 << 0, /* requests and answers go by standard input and output, not by 3 and 4 */
  LIFE_CHILD_LIMITS_ITSELF = 1 << 1, /* in memory, and cannot bear a limit from outside */
} LifeChildFlags;

typedef enum
{
  LIFE_CHILD_ANSWERED, /* with a line; a filter only ends */
  LIFE_CHILD_ENDED,
  LIFE_CHILD_LATE,
  LIFE_CHILD_CANCELLED,
  LIFE_CHILD_FLOODED, /* a trusted one has answered with more than 256 MiB */
} LifeChildEvent;

#define LIFE_CHILD_MEBIBYTES_MAX 1024

/* Without a sandbox it has the user's rights and environment. */
LifeChild *life_child_new (const char *const *argv,
                           const char *folder,
                           LifeSandbox *sandbox,
                           LifeChildFlags flags,
                           GError **error);
/* A filter that the user has chosen to run. It has no limits, and its whole answer is kept.
 * environment may be NULL for Life's own. */
LifeChild *life_child_new_trusted (const char *const *argv,
                                   const char *folder,
                                   const char *const *environment,
                                   GError **error);
void life_child_free (LifeChild *self);

/* What the pipe does not take at once is sent while waiting. A filter gets only one. */
void life_child_request (LifeChild *self, const char *line);
/* As Ctrl+C does in a terminal. */
void life_child_interrupt (LifeChild *self);
LifeChildEvent life_child_wait (LifeChild *self, double seconds, LifeProgress *progress);

/* Each gives what has come since it was last called, as UTF-8. Of a flood, only some is kept. */
char *life_child_take_answer (LifeChild *self);
char *life_child_take_output (LifeChild *self, gboolean *is_flood);
/* Once it has ended: fails if that was by a signal, or with a status other than 0. */
gboolean life_child_check_ending (LifeChild *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeChild, life_child_free)
