#pragma once

#include <glib.h>

/* The system calls that a confined process may make. They keep it from all that Landlock's second
 * version does not: sockets, signals, truncating, modes and times, and leaving its process group.
 */
typedef struct _LifeCallFilter LifeCallFilter;

LifeCallFilter *life_call_filter_new (GError **error);
void life_call_filter_free (LifeCallFilter *self);

/* Binds the calling process and its children for good. For use between fork and exec, once it can
 * gain no privileges. Sets errno if it fails. */
gboolean life_call_filter_apply (LifeCallFilter *self);
