#include "ui/paint/stage/life-stage-list.h"

#include "engine/walkthrough/trace/life-wording.h"
#include "ui/paint/stage/life-stage-cell.h"

#include <glib/gi18n.h>
#include <math.h>

/* In ems. */
#define CELL_PITCH 1.45
#define SQUARE_PITCH 4.0

static gboolean
is_ringed (LifeTrace *trace, guint step, guint pane, gint64 number)
{
  guint n_rings;
  const LifeRing *rings = life_trace_get_rings (trace, step, &n_rings);

  for (guint i = 0; i < n_rings; i++)
    if (rings[i].pane == pane && rings[i].area.y == number)
      return TRUE;
  return FALSE;
}

static void
paint_cell_entry (const LifePen *pen, const LifeItem *item, LifeSlot slot, cairo_rectangle_t box)
{
  g_autofree char *cell = life_word_cell (item->cell);
  g_autofree char *text =
    g_strjoin (": ", cell, slot.digits != LIFE_DIGITS_NONE ? life_slot_spell (slot) : NULL, NULL);
  LifeStageCell look = life_stage_cell_new (pen->palette, slot);
  LifeTextStyle style = { look.is_colored ? look.fill : pen->palette->text, pen->em * 0.88,
                          .mono = TRUE, .yalign = 0.5, .squeezed = box.width - pen->em / 2 };

  if (slot.is_faded)
    style.color = life_color_fade (pen->palette->dim_text, 0.7);
  life_pen_write (pen, text, box.x + pen->em / 4, box.y + box.height / 2, style);
}

static void
paint_square (const LifePen *pen, GBytes *square, int side, cairo_rectangle_t box)
{
  const guint8 *cells = g_bytes_get_data (square, NULL);
  double pitch = box.width / side, gap = pitch >= 4 ? 1 : 0;

  if (gap == 0)
    life_pen_fill (pen, box, 0, pen->palette->dead);
  LIFE_FOR_CELLS (at, ((LifeRect){ 0, 0, side, side }))
    if (cells[at.y * side + at.x] || gap > 0)
      life_pen_fill (pen,
                     (cairo_rectangle_t){ box.x + (double) at.x * pitch,
                                          box.y + (double) at.y * pitch, MAX (pitch - gap, 1),
                                          MAX (pitch - gap, 1) },
                     gap, cells[at.y * side + at.x] ? pen->palette->alive : pen->palette->dead);
}

static void
paint_square_entry (const LifePen *pen, const LifeItem *item, LifeSlot slot, cairo_rectangle_t box)
{
  double side = 8 * floor (MIN (box.height * 0.86, box.width * 0.3) / 8),
         y = round (box.y + box.height / 2);
  double x = round (box.x + pen->em / 3), future = round (x + side + pen->em * 1.2),
         end = future + side / 2 + pen->em / 2;
  g_autofree char *size = g_strdup_printf ("%d × %d", item->side, item->side);
  /* Translators: how often a square was looked up, in very little room. */
  g_autofree char *uses =
    slot.value == 0 ? g_strdup (_ ("computed")) : g_strdup_printf (_ ("found %u×"), slot.value);
  LifeTextStyle style = { pen->palette->dim_text, pen->em * 0.85, .yalign = 1,
                          .squeezed = box.x + box.width - end };

  paint_square (pen, item->square, item->side, (cairo_rectangle_t){ x, y - side / 2, side, side });
  life_pen_arrow (pen, x + side + pen->em * 0.2, future - pen->em * 0.25, y);
  paint_square (pen, item->future, item->side / 2,
                (cairo_rectangle_t){ future, y - side / 4, side / 2, side / 2 });
  life_pen_write (pen, size, end, y, style);
  style.yalign = 0;
  life_pen_write (pen, uses, end, y, style);
}

void
life_stage_paint_list (
  const LifePen *pen, LifeTrace *trace, guint step, guint pane, cairo_rectangle_t box)
{
  const LifePane *list = life_trace_get_pane (trace, pane);
  gboolean has_squares = life_pane_get_info (list)->kind == LIFE_PANE_SQUARES;
  g_autoptr (GArray) present = g_array_new (FALSE, FALSE, sizeof (LifePoint));
  cairo_rectangle_t row = { box.x, box.y, box.width,
                            round ((has_squares ? SQUARE_PITCH : CELL_PITCH) * pen->em) };
  LifeTextStyle more = { pen->palette->dim_text, pen->em * 0.85 };
  int n_shown = MAX ((int) ((box.height - pen->em) / row.height), 1), last_ringed = 0;

  LIFE_FOR_CELLS (at, life_pane_get_area (list))
    if (life_pane_get (list, step, at).tone != LIFE_TONE_NONE)
      {
        last_ringed = is_ringed (trace, step, pane, at.y) ? (int) present->len : last_ringed;
        g_array_append_val (present, at);
      }

  int first = MAX (last_ringed + 1 - n_shown, 0), end = MIN (first + n_shown, (int) present->len);

  for (int i = first; i < end; i++)
    {
      LifePoint at = g_array_index (present, LifePoint, i);

      if (is_ringed (trace, step, pane, at.y))
        life_pen_fill (pen, life_box_grow (row, -0.5), pen->em / 3,
                       life_color_fade (pen->palette->highlight, 0.22));
      (has_squares ? paint_square_entry : paint_cell_entry) (pen, life_pane_get_item (list, at.y),
                                                             life_pane_get (list, step, at), row);
      row.y += row.height;
    }

  /* Translators: under a list, the number of entries that have no room. */
  g_autofree char *rest = g_strdup_printf (_ ("and %d more"), (int) present->len - (end - first));

  if (end - first < (int) present->len)
    life_pen_write (pen, rest, row.x + pen->em / 4, row.y, more);
}
