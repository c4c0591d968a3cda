/* Plays a file in the real window, at 1920×1080 and 60 generations a second. Prints the generations
 * and the frames of a second, and the milliseconds from sending Space until play has stopped. */

#include "engine/formats/life-pattern-io.h"
#include "tests/support/life-test-canvas.h"

#define WARMING_MS 2500
#define PLAYING_MS 4000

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

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[argc - 1]);
  g_autoptr (LifePattern) pattern = life_pattern_load (file, NULL, NULL, NULL);

  g_return_val_if_fail (pattern != NULL, 1);
  life_test_window_init (&argc, &argv);

  Playing playing = { life_test_window_open () };
  LifeSimulation *simulation = life_test_get_simulation (playing.window);

  life_test_keys ("alt+2");
  life_test_resize (playing.window, 1920, 1080);
  life_document_load (life_test_get_document (playing.window), pattern, NULL);
  g_object_set (life_test_get_canvas (), "follow", TRUE, NULL);
  g_object_set (simulation, "speed", "60", "playing", TRUE, NULL);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (playing.window)), "after-paint",
                            G_CALLBACK (count_frame), &playing);
  g_signal_connect_swapped (simulation, "notify::playing", G_CALLBACK (note_pause), &playing);

  run_for (WARMING_MS);
  measure (&playing);
  return 0;
}
