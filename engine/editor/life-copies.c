#include "engine/editor/life-copies.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-edit.h"

/* Of what is still to be doubled. */
#define BYTES_MAX ((gsize) 64 << 20)

/* By doubling, so that the cost follows the result and not the number of copies. */
static LifeBoard *
repeat (LifeBoard *cells, gint64 copies, LifePoint step, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeBoard) row = life_board_with_generation (cells, 0);

  for (gint64 done = 1; done < copies; done *= 2)
    {
      gint64 added = MIN (done, copies - done);

      if (life_progress_is_cancelled (progress, error))
        return NULL;
      if (life_board_measure (row, NULL) > BYTES_MAX)
        {
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                               _ ("So many copies would take too much memory"));
          return NULL;
        }

      g_autoptr (LifeBoard) before = row;

      row = life_board_overlay (before, before, added * step.x, added * step.y);
    }
  return g_steal_pointer (&row);
}

/* Triangles would be turned by an odd step. */
static gint64
find_step (LifeBoard *cells, gint64 side, gint64 gap)
{
  gboolean has_triangles = life_rule_has (life_board_get_rule (cells), LIFE_FEATURE_TRIANGULAR);

  return side + gap + (has_triangles && (side + gap) % 2 == 1);
}

static gboolean
fits (gint64 copies, gint64 step, gint64 side, gint64 room)
{
  return side <= room && copies - 1 <= (room - side) / step;
}

LifeBoard *
life_copies_make (LifeCopies self,
                  LifeBoard *cells,
                  LifeRect *area,
                  LifeRect bounds,
                  LifeProgress *progress,
                  GError **error)
{
  LifePoint step = { find_step (cells, area->width, self.gap.x),
                     find_step (cells, area->height, self.gap.y) };

  if (!fits (self.count.x, step.x, area->width, bounds.x + bounds.width - area->x) ||
      !fits (self.count.y, step.y, area->height, bounds.y + bounds.height - area->y))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("So many copies would not fit on the board"));
      return NULL;
    }

  g_autoptr (LifeBoard) row =
    repeat (cells, self.count.x, (LifePoint){ step.x, 0 }, progress, error);

  area->width += (self.count.x - 1) * step.x;
  area->height += (self.count.y - 1) * step.y;
  return row != NULL ? repeat (row, self.count.y, (LifePoint){ 0, step.y }, progress, error) : NULL;
}
