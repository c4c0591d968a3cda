#include "engine/walkthrough/lessons/life-square-lesson.h"

static const LifePaneInfo panes[] = {
  { LIFE_PANE_GRID, N_ ("Board"), NULL, NULL, N_ ("the result") },
  { LIFE_PANE_SQUARE, N_ ("Square"), .tone = LIFE_TONE_ALIVE, .n_tiles = 1 },
  { LIFE_PANE_SQUARE, N_ ("Nine futures"), .tone = LIFE_TONE_INTERIM, .n_tiles = 3 },
  { LIFE_PANE_SQUARE, N_ ("Future"), .tone = LIFE_TONE_BORN, .n_tiles = 1 },
  { LIFE_PANE_SHELF, N_ ("Remembered") },
};

static const LifeLegendEntry rings[] = {
  { N_ ("a part, and its future"), .ring = LIFE_RING_PART },
  { N_ ("the middle"), .ring = LIFE_RING_WHOLE },
  { NULL },
};

static char *
label_slot (LifeTrace *trace, guint index, guint pane, LifePoint at)
{
  const int *notes = life_trace_get_step (trace, index)->notes;
  int side = notes[LIFE_SQUARE_SIDE], ahead = notes[LIFE_SQUARE_GENERATIONS];

  if (pane == LIFE_SQUARE_PANE_WHOLE)
    return g_strdup_printf ("%d × %d", side, side);
  if (pane == LIFE_SQUARE_PANE_NINE)
    ahead = life_square_get_stride (side, ahead);
  return g_strdup_printf (P_ ("+%d generation", "+%d generations", ahead), ahead);
}

static void
narrate_prepare (LifeNarration *narration, LifeTrace *trace, int side)
{
  narration->title = g_strdup_printf (_ ("Put the board in a square of %d × %d."), side, side);
  narration->text = g_strjoin (
    " ",
    _ ("A square cannot know what will happen at its own rim. So its “future” is only its "
       "middle, half as wide. The board lies in that middle."),
    life_trace_wraps (trace) ? _ ("It wraps, so it is repeated all around.") : NULL, NULL);
}

static void
narrate_enter (LifeNarration *narration, int side)
{
  narration->title = g_strdup_printf (_ ("This %d × %d part is new."), side, side);
  narration->text = g_strdup (_ ("So the same function is called for it. Follow that call this "
                                 "once: next, the part takes the place of the square."));
}

static void
narrate_split (LifeNarration *narration, int side)
{
  narration->title = g_strdup_printf (_ ("Split this %d × %d square into nine."), side, side);
  narration->text = g_strdup_printf (
    _ ("Each part is %d × %d, and overlaps the next by half, like the two that are outlined. So "
       "their futures, which are their middles, fit together without a gap."),
    side / 2, side / 2);
}

static void
narrate_recall (LifeNarration *narration, int side, int ahead)
{
  narration->title = g_strdup_printf (_ ("This %d × %d part was seen before."), side, side);
  if (ahead > 1)
    narration->text = g_strdup_printf (
      /* Translators: %d is 2. */
      _ ("Its leap is remembered too, so a single look-up takes it %d generations ahead."), ahead);
  else
    narration->text = g_strdup (
      _ ("The same cells have the same future, wherever and whenever they are met. So it is "
         "looked up, and nothing is computed."));
}

static void
narrate_compute (LifeNarration *narration, const int *notes, int side, int ahead)
{
  narration->title = g_strdup_printf (ahead > 1 ? _ ("This %d × %d part has not leapt before.")
                                                : _ ("This %d × %d part is new."),
                                      side, side);
  if (side == LIFE_BASE_SIDE)
    narration->text = g_strdup (_ ("It is small enough for the rules: its four middle cells have "
                                   "all their neighbors inside it. Their future is remembered."));
  else if (ahead > 1)
    narration->text = g_strdup_printf (
      _ ("So the same function takes nine parts of it ahead, and then four that their futures "
         "make. Of the smaller squares, %d had to be computed and %d could be looked up."),
      notes[LIFE_SQUARE_N_COMPUTED], notes[LIFE_SQUARE_N_RECALLED]);
  else
    narration->text = g_strdup_printf (
      _ ("So the same function splits it into nine again, down to squares of 4 × 4, to which the "
         "rules apply. Of the smaller squares, %d had to be computed and %d could be looked up."),
      notes[LIFE_SQUARE_N_COMPUTED], notes[LIFE_SQUARE_N_RECALLED]);
}

static void
narrate_join (LifeNarration *narration, int side, int ahead)
{
  if (ahead == 1)
    {
      narration->title = g_strdup (_ ("Join the nine futures."));
      narration->text = g_strdup_printf (
        _ ("Side by side they cover %d × %d cells. The middle %d × %d of those is the future "
           "of the whole square, and is remembered too."),
        3 * side / 4, 3 * side / 4, side / 2, side / 2);
      return;
    }
  /* Translators: here and in the next sentences, a number of generations is 2 or 4. */
  narration->title = g_strdup_printf (_ ("That was a leap of %d generations."), ahead);
  narration->text = g_strdup_printf (
    _ ("The four futures together are the middle of the square, %d generations on. That is "
       "remembered, so wherever this square comes again, the leap is one look-up."),
    ahead);
}

static void
narrate_leap (LifeNarration *narration, LifeTrace *trace, int side, int ahead)
{
  LifeEdges edges = life_board_get_edges (life_trace_get_board (trace));

  narration->title =
    g_strdup_printf (_ ("Now leap %d generations with %d × %d cells."), ahead, side, side);
  narration->text = g_strjoin (
    " ",
    ahead == 2 ? _ ("The next generation is known, but the same function can go further. A join "
                    "threw away the rim of the nine futures, and that rim is just enough for a "
                    "second generation.")
               : _ ("Twice the side gives twice the leap: the nine parts leap 2 generations, and "
                    "then their futures leap 2 more."),
    life_edges_get_kind (edges) == LIFE_EDGES_DEAD ? _ ("A leap ignores the board’s dead edges.")
                                                   : NULL,
    NULL);
}

static void
narrate_group (LifeNarration *narration, const int *notes, int side)
{
  narration->title = g_strdup (_ ("The nine futures are halfway there."));
  narration->text = g_strdup_printf (
    _ ("Looked up: %d. Computed: %d. Instead of being trimmed, they are grouped into four "
       "overlapping parts of %d × %d, whose futures go the other half."),
    notes[LIFE_SQUARE_N_RECALLED], notes[LIFE_SQUARE_N_COMPUTED], side, side);
}

static void
narrate (LifeNarration *narration, LifeTrace *trace, guint index)
{
  const LifeStep *step = life_trace_get_step (trace, index);
  int side = step->notes[LIFE_SQUARE_SIDE], ahead = step->notes[LIFE_SQUARE_GENERATIONS];

  if (life_step_is (step, "recall") || life_step_is (step, "compute"))
    {
      ahead = life_square_get_stride (side, ahead);
      side /= 2;
    }
  narration->variables = g_strdup_printf ("side=%d  gens=%d", side, ahead);
  if (life_step_is (step, "prepare"))
    narrate_prepare (narration, trace, side);
  else if (life_step_is (step, "split"))
    narrate_split (narration, side);
  else if (life_step_is (step, "enter"))
    narrate_enter (narration, side / 2);
  else if (life_step_is (step, "recall"))
    narrate_recall (narration, side, ahead);
  else if (life_step_is (step, "compute"))
    narrate_compute (narration, step->notes, side, ahead);
  else if (life_step_is (step, "join"))
    narrate_join (narration, side, ahead);
  else if (life_step_is (step, "leap"))
    narrate_leap (narration, trace, side, ahead);
  else
    narrate_group (narration, step->notes, side / 2);
}

static char *
word_counters (LifeCounters done)
{
  g_autofree char *computed =
    g_strdup_printf (P_ ("%u square computed", "%u squares computed", done.writes), done.writes);
  /* Translators: of squares. */
  g_autofree char *recalled =
    g_strdup_printf (P_ ("%u looked up", "%u looked up", done.reads), done.reads);

  return g_strjoin (" · ", computed, recalled, NULL);
}

/* clang-format off */
const LifeLesson life_lesson_hashlife = {
  .id = "hashlife",
  .label = N_ ("HashLife"),
  .chapter = N_ ("How Life Runs"),
  .time = N_ ("O(n²log n)"),
  .space = N_ ("O(n²log n)"),
  .input = "input:twin-gliders",
  .question = N_ ("Why compute the same thing twice?"),
  .plan = N_ ("Patterns are full of repeats: empty space, blocks, the same glider again and "
              "again. HashLife cuts the board into squares, works out the future of each "
              "different square once, and remembers it."),
  .moral = N_ ("The board goes just one generation on: the leaps were for show. A square twice as "
               "wide leaps twice as far, so sixty doublings pass 10¹⁸ generations. That is cheap "
               "for a pattern that repeats, like a glider gun."),
  .idea = N_ ("Looks up the future of a square around it, or computes it once."),
  .panes = panes,
  .rings = rings,
  .record = life_square_lesson_record,
  .narrate = narrate,
  .label_slot = label_slot,
  .word_counters = word_counters,
  .ask = life_square_lesson_ask,
  .reasons = life_square_lesson_reasons,
};
/* clang-format on */
