#include "app/cli/life-cli-watch.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#define TICK_NANOSECONDS 200000000
#define QUIET_TIME (G_TIME_SPAN_SECOND / 2)
#define BAR_WIDTH 24
#define CLEAR_LINE "\r\033[K"

/* How long the work has to clean up after an interrupt. It may be stuck in a system call. */
#define GRACE_SECONDS 2
#define ECHO_TIME (100 * G_TIME_SPAN_MILLISECOND)

static struct
{
  GMutex mutex;
  sigset_t signals;
  gint64 start_time;
  int caught; /* atomic */
  guint n_pauses;
  gboolean shown;
} watch;

static void
die_by (int number)
{
  pthread_sigmask (SIG_UNBLOCK, &watch.signals, NULL);
  (void) raise (number);
}

static void
show (double fraction)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&watch.mutex);
  gint64 elapsed = g_get_monotonic_time () - watch.start_time;
  char bar[BAR_WIDTH + 1] = "";

  if (watch.n_pauses > 0 || elapsed < QUIET_TIME)
    return;

  for (int i = 0; i < BAR_WIDTH; i++)
    bar[i] = i < (int) (fraction * BAR_WIDTH) ? '#' : '-';

  /* Translators: how much of the work is done, and the seconds that it has taken. */
  g_autofree char *status = g_strdup_printf (_ ("%d%% after %d s"), (int) (fraction * 100),
                                             (int) (elapsed / G_TIME_SPAN_SECOND));

  g_printerr (CLEAR_LINE "[%s] %s", bar, status);
  watch.shown = TRUE;
}

static gpointer
watch_over (gpointer progress)
{
  gboolean on_terminal = isatty (STDERR_FILENO);
  int number;

  while ((number = sigtimedwait (&watch.signals, NULL,
                                 on_terminal ? &(struct timespec){ 0, TICK_NANOSECONDS } : NULL)) <
         0)
    if (on_terminal)
      show (life_progress_get_fraction (progress));

  g_atomic_int_set (&watch.caught, number);
  life_progress_cancel (progress);

  /* timeout sends its signal twice, which is no second interrupt. */
  g_usleep (ECHO_TIME);
  sigtimedwait (&watch.signals, NULL, &(struct timespec){ 0 });
  sigtimedwait (&watch.signals, NULL, &(struct timespec){ GRACE_SECONDS });
  die_by (number);
  return NULL;
}

void
life_watch_start (LifeProgress *progress)
{
  static const int interrupts[] = { SIGINT, SIGTERM, SIGHUP };

  /* These come back as errors from the write that caused them. */
  (void) signal (SIGPIPE, SIG_IGN);
  (void) signal (SIGXFSZ, SIG_IGN);

  sigemptyset (&watch.signals);
  for (guint i = 0; i < G_N_ELEMENTS (interrupts); i++)
    {
      struct sigaction action;

      /* What nohup has turned off stays off. */
      if (sigaction (interrupts[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
        sigaddset (&watch.signals, interrupts[i]);
    }

  watch.start_time = g_get_monotonic_time ();
  pthread_sigmask (SIG_BLOCK, &watch.signals, NULL);

  g_autoptr (GThread) thread =
    g_thread_try_new ("watch", watch_over, g_object_ref (progress), NULL);

  if (thread == NULL)
    pthread_sigmask (SIG_UNBLOCK, &watch.signals, NULL);
}

void
life_watch_pause (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&watch.mutex);

  if (watch.shown)
    g_printerr (CLEAR_LINE);
  watch.shown = FALSE;
  watch.n_pauses++;
}

void
life_watch_resume (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&watch.mutex);

  watch.n_pauses--;
}

void
life_watch_finish (void)
{
  life_watch_pause ();
  if (g_atomic_int_get (&watch.caught) != 0)
    die_by (g_atomic_int_get (&watch.caught));
}
