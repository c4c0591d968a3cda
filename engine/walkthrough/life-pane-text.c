#include "engine/walkthrough/life-pane-text.h"

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-wording.h"

#define LABEL_WIDTH 12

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
    if (life_pane_get (pane, index, (LifePoint){ area.x, y }).tone != LIFE_TONE_NONE)
      {
        g_string_append (text, "   ");
        append_row (text, pane, index, (LifeRect){ area.x, y, area.width, 1 },
                    life_trace_get_step (trace, index));
      }
}

static char *
label_slot (LifeTrace *trace, guint index, guint number, LifePoint at)
{
  return life_trace_get_lesson (trace)->label_slot (trace, index, number, at);
}

static void
append_label (GString *text, const char *label)
{
  g_string_append_printf (text, "    %s%*s", label,
                          (int) MAX (LABEL_WIDTH - g_utf8_strlen (label, -1), 0), "");
}

static void
append_rows (GString *text, LifeTrace *trace, guint index, guint number)
{
  const LifePane *pane = life_trace_get_pane (trace, number);
  LifeRect area = life_pane_get_area (pane);

  for (LifePoint at = { 0, area.y }; at.y < area.y + area.height; at.y++)
    if (life_pane_get (pane, index, at).tone > LIFE_TONE_BLANK)
      {
        g_autofree char *label = label_slot (trace, index, number, at);

        append_label (text, label);
        append_row (text, pane, index, (LifeRect){ 0, at.y, area.width, 1 }, NULL);
      }
}

static void
append_gates (GString *text, LifeTrace *trace, guint index, guint number)
{
  const LifePane *pane = life_trace_get_pane (trace, number);
  gint64 n_adders = life_pane_get_area (pane).height;

  for (int k = 0; k < n_adders; k++)
    {
      g_autofree char *label = label_slot (trace, index, number, (LifePoint){ LIFE_GATE_OLD, k });
      int old = life_pane_get (pane, index, (LifePoint){ LIFE_GATE_OLD, k }).value;
      int in = life_pane_get (pane, index, (LifePoint){ LIFE_GATE_IN, k }).value;

      append_label (text, label);
      g_string_append_printf (text, " %d XOR %d = %d", old, in,
                              life_pane_get (pane, index, (LifePoint){ LIFE_GATE_SUM, k }).value);
      if (k + 1 < n_adders)
        g_string_append_printf (
          text, "   %d AND %d = %d", old, in,
          life_pane_get (pane, index, (LifePoint){ LIFE_GATE_IN, k + 1 }).value);
      g_string_append_c (text, '\n');
    }
}

static gboolean
has_tone (const LifePane *pane, guint index, LifeRect area, LifeTone lowest)
{
  return life_pane_get (pane, index, (LifePoint){ area.x, area.y }).tone >= lowest;
}

/* What is not known yet is left out. */
static void
append_square (GString *text, LifeTrace *trace, guint index, guint number)
{
  const LifePane *pane = life_trace_get_pane (trace, number);
  LifeRect area = { 0, 0, life_pane_get_side (pane, index), 0 };

  while (has_tone (pane, index, (LifeRect){ 0, area.height }, LIFE_TONE_DEAD))
    area.height++;
  if (area.height == 0)
    return;

  g_autofree char *label = label_slot (trace, index, number, (LifePoint){ 0 });

  g_string_append_printf (text, "    %s (%s)\n", _ (life_pane_get_info (pane)->title), label);
  for (LifeRect row = { 0, 0, 0, 1 }; row.y < area.height; row.y++)
    {
      for (row.width = 0; has_tone (pane, index, (LifeRect){ row.width, row.y }, LIFE_TONE_DEAD);)
        row.width++;
      g_string_append (text, "   ");
      append_row (text, pane, index, row, NULL);
    }
}

/* Only the entries that the step points to, since a set may have thousands. */
static void
append_set (GString *text, LifeTrace *trace, guint index, guint number)
{
  const LifePane *pane = life_trace_get_pane (trace, number);
  guint n_rings;
  const LifeRing *rings = life_trace_get_rings (trace, index, &n_rings);

  for (const LifeRing *ring = rings; ring < rings + n_rings; ring++)
    if (ring->pane == number)
      {
        g_autofree char *cell = life_word_cell (
          life_trace_name_cell (trace, life_pane_get_item (pane, ring->area.y)->cell));

        append_label (text, _ (life_pane_get_info (pane)->title));
        g_string_append_printf (text, " %s\n", cell);
      }
}

static void
append_pane (GString *text, LifeTrace *trace, guint index, guint number, gboolean shows_board)
{
  const LifePane *pane = life_trace_get_pane (trace, number);
  const LifePaneInfo *info = life_pane_get_info (pane);
  LifeRect area = life_pane_get_area (pane);

  if (info->kind == LIFE_PANE_ROWS)
    append_rows (text, trace, index, number);
  else if (info->kind == LIFE_PANE_SET)
    append_set (text, trace, index, number);
  else if (life_pane_covers (pane, index))
    (info->kind == LIFE_PANE_GATES ? append_gates : append_square) (text, trace, index, number);
  else if (info->kind == LIFE_PANE_GRID && !shows_board &&
           has_tone (pane, index, area, LIFE_TONE_BLANK))
    {
      g_string_append_printf (text, "    %s\n", _ (info->title));
      append_grid (text, trace, index, pane, area);
    }
}

void
life_pane_text_append (GString *text, LifeTrace *trace, guint index)
{
  const LifePane *board = life_trace_get_pane (trace, LIFE_BOARD_PANE);
  gboolean is_at_work = index > 0 && index < life_trace_get_end (trace);
  gboolean shows_board = !is_at_work || (life_pane_get_info (board)->title != NULL &&
                                         !life_trace_is_covered (trace, index, LIFE_PANE_SQUARE));

  if (shows_board)
    append_grid (text, trace, index, board, life_trace_get_walked (trace));
  for (guint i = LIFE_BOARD_PANE + 1; is_at_work && i < life_trace_get_n_panes (trace); i++)
    append_pane (text, trace, index, i, shows_board);
}
