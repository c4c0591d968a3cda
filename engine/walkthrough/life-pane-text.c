#include "engine/walkthrough/life-pane-text.h"

#include <glib/gi18n.h>

#define LABEL_WIDTH 11

/* A slot without digits is drawn as in a plain text pattern. */
static const char *
spell (LifeSlot slot)
{
  if (slot.digits != LIFE_DIGITS_NONE)
    return life_slot_spell (slot);
  return slot.tone == LIFE_TONE_ALIVE ? "O" : ".";
}

static void
append_row (GString *text, const LifePane *pane, guint index, LifeRect row, const LifeStep *marked)
{
  LIFE_FOR_CELLS (at, row)
    {
      const char *value = spell (life_pane_get (pane, index, at));

      if (marked != NULL && life_step_is_at (marked, at))
        g_string_append_printf (text, "[%s]", value);
      else
        g_string_append_printf (text, at.x + 1 < row.x + row.width ? " %s " : " %s", value);
    }
  g_string_append_c (text, '\n');
}

static void
append_grid (GString *text, LifeTrace *trace, guint index, const LifePane *pane, LifeRect area)
{
  for (gint64 y = area.y; y < area.y + area.height; y++)
    {
      g_string_append (text, "   ");
      append_row (text, pane, index, (LifeRect){ area.x, y, area.width, 1 },
                  life_trace_get_step (trace, index));
    }
}

static void
append_rows (GString *text, LifeTrace *trace, guint index, const LifePane *pane)
{
  LifeRect area = life_pane_get_area (pane);

  for (int row = 0; row < area.height; row++)
    if (life_pane_get (pane, index, (LifePoint){ 0, row }).tone > LIFE_TONE_BLANK)
      {
        g_autofree char *label = life_trace_get_lesson (trace)->label_row (trace, index, row);

        g_string_append_printf (text, "    %s%*s", label,
                                (int) MAX (LABEL_WIDTH - g_utf8_strlen (label, -1), 0), "");
        append_row (text, pane, index, (LifeRect){ 0, row, area.width, 1 }, NULL);
      }
}

/* Of a pane that has no digits, only the part that the step points to. */
static LifeRect
find_part (LifeTrace *trace, guint index, guint pane)
{
  guint n_rings;
  const LifeRing *rings = life_trace_get_rings (trace, index, &n_rings);

  for (guint i = 0; i < n_rings; i++)
    if (rings[i].pane == pane)
      return rings[i].area;
  return (LifeRect){ 0 };
}

void
life_pane_text_append (GString *text, LifeTrace *trace, guint index)
{
  const LifePane *board = life_trace_get_pane (trace, LIFE_BOARD_PANE);
  gboolean is_at_work = index > 0 && index < life_trace_get_end (trace);
  gboolean shows_board = !is_at_work || life_pane_get_info (board)->title != NULL;

  if (shows_board)
    append_grid (text, trace, index, board, life_trace_get_walked (trace));
  for (guint i = LIFE_BOARD_PANE + 1; is_at_work && i < life_trace_get_n_panes (trace); i++)
    {
      const LifePane *pane = life_trace_get_pane (trace, i);
      const LifePaneInfo *info = life_pane_get_info (pane);
      LifeRect area = info->is_fine ? find_part (trace, index, i) : life_pane_get_area (pane);

      if (info->kind == LIFE_PANE_ROWS)
        append_rows (text, trace, index, pane);
      else if (info->kind == LIFE_PANE_GRID && !shows_board && !life_rect_is_empty (area) &&
               life_pane_get (pane, index, (LifePoint){ area.x, area.y }).tone >=
                 (info->is_fine ? LIFE_TONE_DEAD : LIFE_TONE_BLANK))
        {
          g_string_append_printf (text, "    %s\n", _ (info->title));
          append_grid (text, trace, index, pane, area);
        }
    }
}
