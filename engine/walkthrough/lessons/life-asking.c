#include "engine/walkthrough/lessons/life-asking.h"

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-narration.h"
#include "engine/walkthrough/trace/life-wording.h"

#define N_NUMBERS 6
#define SLICE_WIDTH_MAX 6
#define N_WORDS 4

LifeQuizQuestion *
life_ask (GArray *questions, LifeTrace *trace, LifeQuizQuestion question)
{
  if (question.explanation == NULL)
    {
      g_auto (LifeNarration) narration = life_narrate (trace, question.answer_step);

      question.explanation = g_strjoin (" ", narration.title, narration.text, NULL);
    }
  g_array_append_val (questions, question);
  return &g_array_index (questions, LifeQuizQuestion, questions->len - 1);
}

LifeQuizQuestion *
life_ask_fate (GArray *questions, LifeTrace *trace, guint step, guint answer_step)
{
  static const char *const names[] = {
    [LIFE_FATE_STAYS_DEAD] = N_ ("Stays Dead"),
    [LIFE_FATE_DIES] = N_ ("Dies"),
    [LIFE_FATE_BORN] = N_ ("Is Born"),
    [LIFE_FATE_SURVIVES] = N_ ("Survives"),
  };
  const LifeStep *decision = life_trace_get_step (trace, answer_step);
  g_autofree char *cell = life_word_cell (life_trace_name_cell (trace, decision->cell));
  LifeQuizQuestion *question = life_ask (
    questions, trace,
    (LifeQuizQuestion){ LIFE_ASKED_FATE, step, answer_step,
                        .prompt = g_strdup_printf (_ ("What is the fate of %s?"), cell) });

  for (int lives = 0; lives < 2; lives++)
    {
      LifeFate answer = life_fate_of (life_fate_was_alive (decision->fate), lives);

      life_quiz_question_add_answer (question, g_strdup (_ (names[answer])),
                                     answer == decision->fate);
    }
  return question;
}

void
life_ask_add_numbers (LifeQuizQuestion *question, guint right)
{
  guint first = right - right % N_NUMBERS;

  for (guint number = first; number < first + N_NUMBERS; number++)
    life_quiz_question_add_answer (question, g_strdup_printf ("%u", number), number == right);
}

void
life_ask_add_words (LifeQuizQuestion *question, int width, guint right, guint one, guint other)
{
  guint64 chosen = (guint64) 1 << right | (guint64) 1 << one | (guint64) 1 << other;

  g_return_if_fail (width <= SLICE_WIDTH_MAX);

  /* Near misses fill the gaps. */
  for (int bit = 0; bit < width && __builtin_popcountll (chosen) < N_WORDS; bit++)
    chosen |= (guint64) 1 << (right ^ 1U << (bit + width / 2) % width);
  for (guint word = 0; word < 1U << width; word++)
    if (chosen >> word & 1)
      life_quiz_question_add_answer (question, life_ask_spell_word (word, width), word == right);
}

LifeRect
life_ask_choose_slice (LifeTrace *trace, LifePoint cell)
{
  gint64 n_columns = life_trace_get_walked (trace).width, width = MIN (n_columns, SLICE_WIDTH_MAX);

  return (LifeRect){ CLAMP (cell.x - width / 2, 0, n_columns - width), cell.y, width, 1 };
}

guint
life_ask_read_word (LifeTrace *trace, guint pane, guint step, LifeRect slice)
{
  guint word = 0;

  LIFE_FOR_CELLS (at, slice)
    word = word << 1 | life_pane_get (life_trace_get_pane (trace, pane), step, at).value;
  return word;
}

char *
life_ask_spell_word (guint word, int width)
{
  char *digits = g_strnfill (width, '0');

  for (int i = 0; i < width; i++)
    digits[i] = word >> (width - 1 - i) & 1 ? '1' : '0';
  return digits;
}
