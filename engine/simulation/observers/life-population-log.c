#include "engine/simulation/observers/life-population-log.h"

#define CUT_LOGS_MAX 32

static guint64
latest (const LifePopulationLog *self, guint back)
{
  return self->entries[self->length - 1 - back].generation;
}

/* Spaces the entries so that about half of the room stays in use. */
static void
thin_out (LifePopulationLog *self)
{
  guint kept = 1;

  self->spacing =
    (latest (self, 0) - self->entries[0].generation) / (LIFE_POPULATION_LOG_MAX / 2) + 1;
  for (guint i = 1; i < self->length; i++)
    if (self->entries[i].generation - self->entries[kept - 1].generation >= self->spacing ||
        i + 1 == self->length)
      self->entries[kept++] = self->entries[i];
  self->length = kept;
}

static void
cut_off_from (LifePopulationLog *self, guint64 generation)
{
  while (self->length > 0 && latest (self, 0) >= generation)
    self->length--;
  self->spacing = MIN (self->spacing, generation / LIFE_POPULATION_LOG_MAX);
}

/* A generation that a jump or a long step had passed over. */
static void
fill_in (LifePopulationLog *self, LifePopulationEntry entry)
{
  guint64 gap = MAX (self->spacing, 1);
  guint next = 0;

  while (next < self->length - 1 && self->entries[next].generation < entry.generation)
    next++;
  if (next == 0 || self->entries[next].generation - entry.generation < gap ||
      entry.generation - self->entries[next - 1].generation < gap)
    return;

  memmove (&self->entries[next + 1], &self->entries[next], (self->length - next) * sizeof entry);
  self->entries[next] = entry;
  self->length++;
}

void
life_population_log_record (LifePopulationLog *self, LifeBoard *board, LifeChange change)
{
  guint64 generation = life_board_get_generation (board);
  LifePopulationEntry entry = { generation, life_board_get_population (board) };

  if (change == LIFE_CHANGE_LOAD || (self->length > 0 && generation < self->entries[0].generation))
    cut_off_from (self, 0);
  else if (change == LIFE_CHANGE_EDIT)
    cut_off_from (self, generation);

  if (self->length == LIFE_POPULATION_LOG_MAX)
    thin_out (self);
  if (self->length > 0 && generation <= latest (self, 0))
    {
      fill_in (self, entry);
      return;
    }

  /* The latest entry stays only if it is far enough from the one before it. */
  if (self->length >= 2 && latest (self, 0) - latest (self, 1) < self->spacing)
    self->length--;
  self->entries[self->length++] = entry;
}

static void
keep_for_undo (LifePopulationLog *self)
{
  g_queue_push_head (&self->cut_logs, g_memdup2 (self, sizeof *self));
  if (self->cut_logs.length > CUT_LOGS_MAX)
    g_free (g_queue_pop_tail (&self->cut_logs));
}

static gboolean
take_back (LifePopulationLog *self, guint64 edition)
{
  for (GList *link = self->cut_logs.head; link != NULL; link = link->next)
    if (((LifePopulationLog *) link->data)->edition == edition)
      {
        g_autofree LifePopulationLog *log = link->data;

        g_queue_delete_link (&self->cut_logs, link);
        log->cut_logs = self->cut_logs;
        *self = *log;
        return TRUE;
      }
  return FALSE;
}

void
life_population_log_follow (LifePopulationLog *self, LifeSimulation *simulation, LifeChange change)
{
  LifeBoard *board = life_simulation_get_board (simulation);
  guint64 edition = life_simulation_get_edition (simulation);

  if (change != LIFE_CHANGE_RUN)
    {
      /* Redo may arrive later than the edit that it makes again. */
      LifeBoard *fork = edition > self->edition ? life_simulation_get_start (simulation) : board;

      if (change == LIFE_CHANGE_LOAD)
        life_population_log_clear (self);
      else if (self->length > 0 && edition != self->edition &&
               latest (self, 0) > life_board_get_generation (fork))
        keep_for_undo (self);
      if (!take_back (self, edition))
        life_population_log_record (self, fork, change);
      self->edition = edition;
    }
  life_population_log_record (self, board, LIFE_CHANGE_RUN);
}

void
life_population_log_clear (LifePopulationLog *self)
{
  g_queue_clear_full (&self->cut_logs, g_free);
}
