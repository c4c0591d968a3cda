#include "ui/paint/pictures/life-worksheet.h"

#include "engine/base/life-error.h"
#include "engine/walkthrough/trace/life-wording.h"
#include "ui/paint/stage/life-stage-layout.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIDE_MAX 16
#define MARGIN 48.0
#define GRIDS_TOP 204
#define PITCH_MAX 44

typedef enum
{
  TASK_GIVEN,
  TASK_COUNTS,
  TASK_EXERCISE,
  TASK_NEXT,
} Task;

typedef struct
{
  LifeTrace *trace;
  const LifePen *pen;
  gboolean has_answers;
  guint exercise_step;
} Sheet;

gboolean
life_worksheet_check (LifeTrace *trace, GError **error)
{
  LifeScope scope = life_trace_get_scope (trace);

  if (!scope.is_excerpt && MAX (scope.area.width, scope.area.height) <= SIDE_MAX)
    return TRUE;
  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               _ ("A worksheet takes a whole board of at most %d × %d cells"), SIDE_MAX, SIDE_MAX);
  return FALSE;
}

static LifeSlot
get_answer (const Sheet *self, Task task, LifePoint cell)
{
  if (task == TASK_COUNTS)
    return (LifeSlot){ (gint16) life_trace_get_true_neighbors (self->trace, cell), LIFE_TONE_DEAD,
                       LIFE_DIGITS_NUMBER };
  if (task == TASK_NEXT)
    return life_slot_plain (life_fate_is_alive (life_trace_get_true_fate (self->trace, cell)),
                            LIFE_DIGITS_NUMBER);
  return life_trace_get_cell (self->trace, task == TASK_GIVEN ? 0 : self->exercise_step, cell);
}

/* In lines and gray, for any printer. */
static void
paint_grid (const Sheet *self, Task task, const char *title, cairo_rectangle_t room)
{
  const LifePen *pen = self->pen;
  LifeRect area = life_trace_get_walked (self->trace);
  double left = 1.6 * pen->em, top = 4.2 * pen->em;
  double pitch = floor (MIN (
    MIN ((room.width - left) / (double) area.width, (room.height - top) / (double) area.height),
    PITCH_MAX));
  LifePlace place = { { room.x + left, room.y + top, pitch * (double) area.width,
                        pitch * (double) area.height },
                      .pitch = pitch,
                      .rim = 2 };
  LifeTextStyle digits = { pen->palette->text, MIN (pitch * 0.6, 1.5 * pen->em), .mono = TRUE,
                           .xalign = 0.5, .yalign = 0.5 };

  life_pen_write (pen, title, room.x, room.y,
                  (LifeTextStyle){ pen->palette->text, .bold = TRUE, .width = room.width });
  life_place_paint_axes (&place, pen, TRUE);
  LIFE_FOR_CELLS (cell, area)
    {
      cairo_rectangle_t box = life_place_get_cell_box (&place, life_spot_at (cell));
      LifeSlot slot =
        task == TASK_GIVEN || self->has_answers ? get_answer (self, task, cell) : (LifeSlot){ 0 };

      if (slot.tone > LIFE_TONE_DEAD)
        life_pen_fill (pen, box, 0, life_color_fade (pen->palette->text, 0.16));
      life_pen_outline (pen, box, 0, pen->palette->dim_text, 0.6, 0);
      life_pen_write (pen, life_slot_spell (slot), box.x + pitch / 2, box.y + pitch / 2, digits);
    }
}

static const char *
word_edges (LifeTrace *trace)
{
  return life_trace_wraps (trace)
           ? _ ("The board wraps around: each edge touches the opposite one.")
           : _ ("All cells beyond the edges are dead.");
}

static void
paint_introduction (const Sheet *self)
{
  const LifePen *pen = self->pen;
  double width = LIFE_WORKSHEET_WIDTH - 2 * MARGIN;
  /* Translators: %s is a lesson, such as "State Encoding". */
  g_autofree char *title = g_strdup_printf (self->has_answers ? _ ("Game of Life, %s: Answers")
                                                              : _ ("Game of Life, %s: Worksheet"),
                                            _ (life_trace_get_lesson (self->trace)->label));
  g_autofree char *text =
    g_strjoin (" ",
               _ ("A cell is alive (1) or dead (0), and has eight neighbors. All "
                  "cells follow these rules at once."),
               word_edges (self->trace), NULL);
  LifeTextStyle style = { pen->palette->text, .width = width };

  life_pen_write (
    pen, title, MARGIN, MARGIN,
    (LifeTextStyle){ pen->palette->text, pen->em * 1.7, .bold = TRUE, .squeezed = width });
  life_pen_write (pen, text, MARGIN, MARGIN + 3.2 * pen->em, style);
  for (int i = 0; i < LIFE_N_RULE_LINES; i++)
    {
      g_auto (LifeRuleLine) line =
        life_rule_line_new (life_board_get_rule (life_trace_get_board (self->trace)), i);
      g_autofree char *rule = g_strdup_printf ("• %s: %s", line.condition, line.outcome);

      life_pen_write (pen, rule, MARGIN + pen->em, MARGIN + (7 + 1.6 * i) * pen->em, style);
    }
}

void
life_worksheet_paint (LifeTrace *trace, const LifePen *pen, gboolean has_answers)
{
  const LifeLesson *lesson = life_trace_get_lesson (trace);
  const char *titles[] = { N_ ("The board"), N_ ("The number of live neighbors of each cell"),
                           lesson->exercise, N_ ("The next generation") };
  Sheet sheet = { trace, pen, has_answers,
                  lesson->exercise != NULL
                    ? life_trace_find_step (trace, lesson->exercise_tag, NULL)
                    : 0 };
  double across = LIFE_WORKSHEET_WIDTH / 2.0 - MARGIN + pen->em,
         down = (LIFE_WORKSHEET_HEIGHT - MARGIN - GRIDS_TOP) / 2;
  int number = 0;

  paint_introduction (&sheet);
  for (Task task = TASK_GIVEN; task <= TASK_NEXT; task++)
    if (titles[task] != NULL)
      {
        g_autofree char *title = number > 0 ? g_strdup_printf ("%d. %s", number, _ (titles[task]))
                                            : g_strdup (_ (titles[task]));
        int row = number / 2, column = number % 2;

        paint_grid (&sheet, task, title,
                    (cairo_rectangle_t){ MARGIN + column * across, GRIDS_TOP + row * down,
                                         across - 2 * pen->em, down - 2 * pen->em });
        number++;
      }
}
