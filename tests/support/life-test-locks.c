/* ThreadSanitizer does not see GLib's locks, which call the kernel directly. These stand in front
 * of them, and add an atomic operation that it does see. */

#include <dlfcn.h>
#include <glib.h>

#define IN_GLIB(function) ((__typeof__ (function) *) dlsym (RTLD_NEXT, #function))

static void
synchronize (gconstpointer lock)
{
  static int counters[1021];

  g_atomic_int_inc (&counters[GPOINTER_TO_SIZE (lock) % G_N_ELEMENTS (counters)]);
}

void
g_mutex_lock (GMutex *mutex)
{
  IN_GLIB (g_mutex_lock) (mutex);
  synchronize (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  synchronize (mutex);
  IN_GLIB (g_mutex_unlock) (mutex);
}
