#include "engine/practice/life-watch.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"

#define SECONDS 5
#define NONE G_MAXUINT

gboolean
life_solution_can_be_watched (const LifeSolution *self)
{
  return self->command == NULL && self->toolchain == life_toolchain_find ("python") &&
         life_solution_get_challenge (self)->shape == LIFE_SHAPE_BOARD;
}

/* The solution could have written any of it. */
static void
read_event (LifeWatch *self, char *part, guint visit, const char *variables)
{
  const LifeValues *board = self->trial->board;
  gint64 numbers[5];
  char *rest = part + 1;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = g_ascii_strtoll (rest, &rest, 10);

  LifeEvent event = { *part,
                      (guint) numbers[0],
                      { numbers[2], numbers[1] },
                      (int) numbers[3],
                      numbers[4] != 0,
                      visit,
                      g_strchug (rest),
                      variables };

  if (life_rect_has_cell ((LifeRect){ 0, 0, board->columns, board->rows }, event.cell.x,
                          event.cell.y))
    g_array_append_val (self->events, event);
}

static void
read_report (LifeWatch *self)
{
  const char *variables = "";
  guint visit = 0;

  self->parts = g_strsplit (g_strchomp (self->trial->watched), "\t", -1);
  for (char **part = self->parts; *part != NULL; part++)
    if (**part == 'v')
      variables = *part + 1;
    else if (**part == 'n')
      visit++;
    else if (**part == 'a')
      self->alias = *part + 1;
    else if (**part == LIFE_EVENT_READ || **part == LIFE_EVENT_WRITE ||
             **part == LIFE_EVENT_COUNT || **part == LIFE_EVENT_FAILURE)
      read_event (self, *part, visit, variables);
}

LifeWatch *
life_watch_new (const LifeSolution *solution,
                const LifeValues *board,
                LifeProgress *progress,
                GError **error)
{
  LifeSolution watched = *solution;

  watched.is_watched = TRUE;

  g_autoptr (LifeHarness) harness = life_harness_new (&watched, progress, error);
  g_autoptr (LifeTrial) trial =
    harness != NULL ? life_harness_try (harness, board, SECONDS, error) : NULL;

  if (trial == NULL)
    return NULL;
  if (trial->watched == NULL)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("The solution did not run to its end on this board"));
      return NULL;
    }

  LifeWatch *self = g_new (LifeWatch, 1);

  *self = (LifeWatch){ g_steal_pointer (&trial), g_array_new (FALSE, FALSE, sizeof (LifeEvent)) };
  read_report (self);
  return self;
}

void
life_watch_free (LifeWatch *self)
{
  life_trial_free (self->trial);
  g_array_unref (self->events);
  g_strfreev (self->parts);
  g_free (self);
}

gboolean
life_event_counts_from_end (const LifeEvent *self)
{
  return self->kind == LIFE_EVENT_READ && strstr (self->spelling, "[-") != NULL;
}

static int
get_index (const LifeWatch *self, LifePoint cell)
{
  return life_values_get_index (self->trial->board, cell);
}

static gboolean
ends_wrong (const LifeWatch *self, const LifeValues *expected, const LifeEvent *event)
{
  int index = get_index (self, event->cell);

  return index < life_values_get_size (self->trial->got) &&
         self->trial->got->cells[index] != expected->cells[index];
}

/* Whether a read gives a count for cell something that does not belong there. */
static gboolean
misleads (const LifeWatch *self, const LifeEvent *read, LifePoint cell)
{
  gboolean is_beside = ABS (read->cell.x - cell.x) <= 1 && ABS (read->cell.y - cell.y) <= 1;
  gboolean was_alive = self->trial->board->cells[get_index (self, read->cell)];

  if (life_event_counts_from_end (read) || (!is_beside && *read->spelling != '\0'))
    return read->value != 0;
  return is_beside && read->value != was_alive;
}

/* Among the reads that lead up to an event. Without visits, the earliest may be another cell's. */
static guint
find_misleading_read (const LifeWatch *self, guint end)
{
  const LifeEvent *last = life_watch_get_event (self, end);
  guint found = end;

  for (guint i = end; i > 0 && (found == end || last->visit > 0); i--)
    {
      const LifeEvent *event = life_watch_get_event (self, i - 1);

      if (event->kind != LIFE_EVENT_READ || event->visit != last->visit)
        break;
      if (misleads (self, event, last->cell))
        found = i - 1;
    }
  return found;
}

const LifeEvent *
life_watch_find_count (const LifeWatch *self, guint index)
{
  guint visit = life_watch_get_event (self, index)->visit;

  while (visit > 0 && index > 0 && life_watch_get_event (self, index - 1)->visit == visit)
    index--;
  for (;
       visit > 0 && index < self->events->len && life_watch_get_event (self, index)->visit == visit;
       index++)
    if (life_watch_get_event (self, index)->kind == LIFE_EVENT_COUNT)
      return life_watch_get_event (self, index);
  return NULL;
}

/* For a cell that was counted rightly: the last write that changed it, or else its count. */
static guint
find_decision (const LifeWatch *self, guint first)
{
  LifePoint cell = life_watch_get_event (self, first)->cell;
  int value = self->trial->board->cells[get_index (self, cell)];
  guint found = first;

  for (guint i = first; i < self->events->len; i++)
    {
      const LifeEvent *event = life_watch_get_event (self, i);

      if (event->kind == LIFE_EVENT_WRITE && !event->is_on_copy && event->value != value &&
          get_index (self, event->cell) == get_index (self, cell))
        {
          value = event->value;
          found = *event->spelling != '\0' || found != first ? i : first;
        }
    }
  return found;
}

guint
life_watch_find_fault (const LifeWatch *self)
{
  g_autoptr (LifeValues) expected = life_values_advance (self->trial->board);

  if (self->trial->got == NULL)
    return self->events->len > 0 ? self->events->len - 1 : NONE;

  for (guint i = 0; i < self->events->len; i++)
    {
      const LifeEvent *event = life_watch_get_event (self, i);

      if (event->kind == LIFE_EVENT_READ || !ends_wrong (self, expected, event))
        continue;

      int count =
        (int) life_values_count_neighbors (self->trial->board, get_index (self, event->cell));
      guint read = find_misleading_read (self, i);

      if (event->kind == LIFE_EVENT_COUNT)
        return event->value != count ? read : find_decision (self, i);
      return read != i ? read : find_decision (self, i);
    }
  return NONE;
}
