#pragma once

#include "engine/formats/life-format.h"

#define LIFE_WRITER_BUFFER_BYTES 65536

/* Room that life_writer_reserve() guarantees, and that three numbers fit in. */
#define LIFE_WRITER_SLACK 128

/* What the writers of all formats share: a buffer in front of a stream. The first failure is kept,
 * and all that is written after it is dropped. */
struct _LifeWriter
{
  char *at;                /* where the next byte goes */
  gboolean is_last_resort; /* no other format would hold more */

  /*< private >*/
  char *buffer;
  GOutputStream *stream;
  gsize n_written;
  LifeProgress *progress;
  GError *error;
};

void life_writer_init (LifeWriter *self, GOutputStream *stream, LifeProgress *progress);

/* Flushes, and frees what the writer holds. */
gboolean life_writer_finish (LifeWriter *self, GError **error);

/* With an error at a limit, unless it has failed already. */
void life_writer_fail (LifeWriter *self, const char *message);

void life_writer_flush (LifeWriter *self);
void life_writer_put (LifeWriter *self, const char *text);
void life_writer_printf (LifeWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reports progress. FALSE after a failure or a cancel. */
gboolean life_writer_advance (LifeWriter *self, double fraction);

/* Fails, before any work is done, if the text is known to take more than the limit. */
gboolean life_writer_expect (LifeWriter *self, LifeCount n_bytes);

/* The same for a format that spells out every run of live cells, and so is no shorter than RLE.
 * It also fails if the board could not be read back for want of memory. */
gboolean life_writer_expect_runs (LifeWriter *self, LifeBoard *board);

/* How the rows of a rectangle are spelled. */
typedef struct
{
  const char *cells;   /* the characters for dead and alive */
  char separator;      /* between cells, or NUL */
  const char *opening; /* of the first row */
  const char *between; /* rows */
  const char *closing; /* of the last row */
} LifeRowStyle;

/* An empty area is written as one dead cell. heading comes first, unless the text is refused. */
void life_writer_put_rows (LifeWriter *self,
                           const char *heading,
                           LifeBoard *board,
                           LifeRect area,
                           const LifeRowStyle *style);

/* Files center a finite board on the origin. This is the way from where it is to there. */
LifePoint life_writer_get_grid_offset (LifeBoard *board);

static inline gboolean
life_writer_is_going (const LifeWriter *self)
{
  return self->error == NULL;
}

/* Makes room for LIFE_WRITER_SLACK bytes at self->at. */
static inline void
life_writer_reserve (LifeWriter *self)
{
  if (self->at - self->buffer > LIFE_WRITER_BUFFER_BYTES - LIFE_WRITER_SLACK)
    life_writer_flush (self);
}

/* Writes number at to, and gives the end. */
char *life_spell_number (char *to, gint64 number);
