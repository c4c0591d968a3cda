/* Measures the real window, at 1920×1080.
 *
 * Given a file, it plays that at 60 generations a second. It prints the generations and the frames
 * of a second, and the milliseconds from sending Space until play has stopped.
 *
 * Given --rotate, it lifts a huge soup and turns it. It prints the milliseconds that the turn took,
 * and the most for which the window did not answer. */

#include "engine/board/life-board-edit.h"
#include "engine/formats/life-pattern-io.h"
#include "tests/support/life-test-canvas.h"

#define WARMING_MS 2500
#define PLAYING_MS 4000
#define ROTATED_SIDE 24000

typedef struct
{
  GtkWindow *window;
  guint64 shown; /* the generation in the latest frame */
  guint n_frames;
  gint64 paused_at;
} Playing;

static void
count_frame (Playing *self)
{
  self->n_frames += life_test_get_generation (self->window) != self->shown;
  self->shown = life_test_get_generation (self->window);
}

static void
note_pause (Playing *self)
{
  self->paused_at = g_get_monotonic_time ();
}

static void
run_for (guint milliseconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once (milliseconds, (GSourceOnceFunc) life_test_set_flag, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
}

static void
measure (Playing *self)
{
  guint64 generation = life_test_get_generation (self->window);
  gint64 start = g_get_monotonic_time ();

  self->n_frames = 0;
  run_for (PLAYING_MS);

  gint64 end = g_get_monotonic_time ();
  double seconds = (double) (end - start) / G_USEC_PER_SEC;

  g_print ("%.1f %.1f ", (double) (life_test_get_generation (self->window) - generation) / seconds,
           self->n_frames / seconds);
  life_test_keys ("space");
  life_assert_eventually (self->paused_at > end);
  g_print ("%.1f\n", (double) (self->paused_at - end) / G_TIME_SPAN_MILLISECOND);
}

static GtkWindow *
open_window (LifePattern *pattern)
{
  GtkWindow *window = life_test_window_open_board (pattern->board);

  life_test_resize (window, 1920, 1080);
  return window;
}

static void
play (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (LifePattern) pattern = life_pattern_load (file, NULL, NULL, NULL);

  g_assert_nonnull (pattern);

  Playing playing = { open_window (pattern) };
  LifeSimulation *simulation = life_test_get_simulation (playing.window);

  g_object_set (life_test_get_canvas (), "follow", TRUE, NULL);
  g_object_set (simulation, "speed", "60", "playing", TRUE, NULL);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (playing.window)), "after-paint",
                            G_CALLBACK (count_frame), &playing);
  g_signal_connect_swapped (simulation, "notify::playing", G_CALLBACK (note_pause), &playing);

  run_for (WARMING_MS);
  measure (&playing);
}

typedef struct
{
  gint64 latest;
  GTimeSpan longest_gap;
} Pulse;

static gboolean
beat (gpointer data)
{
  Pulse *self = data;
  gint64 now = g_get_monotonic_time ();

  self->longest_gap = MAX (self->longest_gap, now - self->latest);
  self->latest = now;
  return G_SOURCE_CONTINUE;
}

/* Gives the time that it took for the board to change. */
static GTimeSpan
edit_by_key (LifeSimulation *simulation, const char *key)
{
  guint64 edition = life_simulation_get_edition (simulation);
  gint64 start = g_get_monotonic_time ();

  life_test_keys (key);
  while (life_simulation_get_edition (simulation) == edition)
    g_main_context_iteration (NULL, TRUE);
  return g_get_monotonic_time () - start;
}

static void
rotate (void)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());
  g_autoptr (LifeBoard) soup = life_board_fill_random (
    empty, (LifeRect){ 0, 0, ROTATED_SIDE, ROTATED_SIDE }, 0.5, ROTATED_SIDE, NULL, NULL);
  g_autoptr (LifePattern) pattern = life_pattern_new (soup, NULL);
  LifeSimulation *simulation = life_test_get_simulation (open_window (pattern));

  run_for (WARMING_MS);
  life_test_keys ("ctrl+a");
  edit_by_key (simulation, "Right");

  Pulse pulse = { g_get_monotonic_time () };
  guint timer = g_timeout_add (1, beat, &pulse);
  GTimeSpan turning = edit_by_key (simulation, "greater");

  run_for (WARMING_MS);
  g_source_remove (timer);
  g_print ("%.1f %.1f\n", (double) turning / G_TIME_SPAN_MILLISECOND,
           (double) pulse.longest_gap / G_TIME_SPAN_MILLISECOND);
}

int
main (int argc, char **argv)
{
  const char *task = argv[argc - 1];

  life_test_window_init (&argc, &argv);
  if (g_str_equal (task, "--rotate"))
    rotate ();
  else
    play (task);
  return 0;
}
