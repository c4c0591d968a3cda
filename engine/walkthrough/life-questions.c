#include "engine/walkthrough/life-questions.h"

#include "engine/base/life-i18n.h"

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  return (int) ((const LifeQuizQuestion *) a)->step - (int) ((const LifeQuizQuestion *) b)->step;
}

/* By the last, the board shows the most of what the code has done to it. */
static guint
find_last_step (LifeTrace *trace, const char *tag)
{
  guint step = life_trace_get_last (trace);

  while (step > 0 && !life_step_is (life_trace_get_step (trace, step), tag))
    step--;
  return step;
}

static void
add_reason (GArray *questions, LifeTrace *trace, const LifeReason *reason, GRand *random)
{
  const char *answers[] = { reason->right, reason->wrong[0], reason->wrong[1] };
  guint step = find_last_step (trace, reason->tag);
  int first = g_rand_int_range (random, 0, G_N_ELEMENTS (answers));
  LifeQuizQuestion question = { LIFE_ASKED_REASON, step, step,
                                .prompt = g_strdup (_ (reason->prompt)),
                                .explanation = g_strdup (_ (reason->explanation)) };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      const char *answer = answers[(first + i) % G_N_ELEMENTS (answers)];

      life_quiz_question_add_answer (&question, g_strdup (_ (answer)), answer == reason->right);
    }
  g_array_append_val (questions, question);
}

GArray *
life_questions_new (LifeTrace *trace, guint32 seed)
{
  const LifeLesson *lesson = life_trace_get_lesson (trace);
  GArray *questions = life_quiz_questions_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  if (life_trace_is_refused (trace))
    return questions;

  lesson->ask (trace, questions);
  g_array_sort (questions, compare_steps);
  for (const LifeReason *reason = lesson->reasons; reason->prompt != NULL; reason++)
    add_reason (questions, trace, reason, random);
  return questions;
}
