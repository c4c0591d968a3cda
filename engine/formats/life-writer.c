#include "engine/formats/life-writer.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-read.h"
#include "engine/board/life-grid-text.h"
#include "engine/formats/life-buffer.h"

#define DIGITS_MAX 20
#define BAND_WORDS 65536

void
life_writer_init (LifeWriter *self, GOutputStream *stream, LifeProgress *progress)
{
  char *buffer = g_malloc (LIFE_WRITER_BUFFER_BYTES);

  *self = (LifeWriter){ .at = buffer, .buffer = buffer, .stream = stream, .progress = progress };
}

gboolean
life_writer_finish (LifeWriter *self, GError **error)
{
  life_writer_flush (self);
  g_free (self->buffer);
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, self->error);
  return FALSE;
}

void
life_writer_fail (LifeWriter *self, const char *message)
{
  if (self->error == NULL)
    g_set_error_literal (&self->error, LIFE_ERROR, LIFE_ERROR_LIMIT, message);
}

gboolean
life_writer_expect (LifeWriter *self, LifeCount n_bytes)
{
  if (n_bytes > LIFE_TEXT_BYTES_MAX)
    life_writer_fail (self,
                      self->is_last_resort
                        ? _ ("The board would pass the limit of 256 MiB of text")
                        : _ ("In this format the board would pass the limit of 256 MiB of text. "
                             "Macrocell (.mc) is the format for huge patterns"));
  return self->error == NULL;
}

void
life_writer_flush (LifeWriter *self)
{
  gsize length = self->at - self->buffer;

  self->at = self->buffer;
  self->n_written += length;
  if (life_writer_expect (self, self->n_written) &&
      !life_progress_is_cancelled (self->progress, &self->error))
    g_output_stream_write_all (self->stream, self->buffer, length, NULL,
                               life_progress_get_cancellable (self->progress), &self->error);
}

void
life_writer_put (LifeWriter *self, const char *text)
{
  for (; *text != '\0'; text++)
    {
      life_writer_reserve (self);
      *self->at++ = *text;
    }
}

void
life_writer_printf (LifeWriter *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  life_writer_put (self, text);
}

gboolean
life_writer_advance (LifeWriter *self, double fraction)
{
  life_progress_set_fraction (self->progress, fraction);
  return self->error == NULL && !life_progress_is_cancelled (self->progress, &self->error);
}

char *
life_spell_number (char *to, gint64 number)
{
  char digits[DIGITS_MAX];
  int n_digits = 0;

  if (number < 0)
    *to++ = '-';
  for (guint64 rest = ABS (number); rest > 0 || n_digits == 0; rest /= 10)
    digits[n_digits++] = (char) ('0' + rest % 10);
  while (n_digits > 0)
    *to++ = digits[--n_digits];
  return to;
}

/* A run takes two tags, and a digit each if it or the gap before it is longer than a cell. */
static guint
measure_row (guint32 row)
{
  guint32 starts = row & ~(row << 1 | 1);

  return 2 * __builtin_popcount (starts) +
         __builtin_popcountll ((guint64) (starts & row >> 1) << 32 | (starts & ~(row << 2 | 3)));
}

/* The bytes of a node as RLE, with shared parts counted as often as they occur. It errs low, and
 * leaves out the runs on a leaf's left edge. */
static LifeCount
measure_node (LifeNode *node, GHashTable *known)
{
  const LifeCount *earlier = life_node_is_shared (node) ? g_hash_table_lookup (known, node) : NULL;
  LifeCount bytes = 0;

  if (node == NULL || earlier != NULL)
    return earlier != NULL ? *earlier : 0;

  if (node->level == LIFE_LEAF_LEVEL)
    {
      for (int y = 0; y < LIFE_LEAF_SIZE; y++)
        bytes += measure_row (node->rows[y]);
      return bytes;
    }

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    bytes += measure_node (node->children[quadrant], known);
  if (life_node_is_shared (node))
    g_hash_table_insert (known, node, g_memdup2 (&bytes, sizeof bytes));
  return bytes;
}

gboolean
life_writer_expect_runs (LifeWriter *self, LifeBoard *board)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  guint n_planes = life_node_get_n_planes (life_board_get_tree (board)->root);

  if (self->error == NULL &&
      !life_board_expands_within (board, life_board_builder_count_room (n_planes)))
    life_writer_fail (
      self, _ ("Read back from this format, the board would pass the limit of 1 GiB of memory. "
               "Macrocell (.mc) is the format for huge patterns"));
  return life_writer_expect (self, measure_node (life_board_get_tree (board)->root, known));
}

static void
put_row (LifeWriter *self, const guint64 *words, gint64 width, const LifeRowStyle *style)
{
  for (gint64 x = 0; x < width; x++)
    {
      life_writer_reserve (self);
      if (x > 0 && style->separator != '\0')
        *self->at++ = style->separator;
      *self->at++ = style->cells[words[x / 64] >> x % 64 & 1];
    }
}

void
life_writer_put_rows (
  LifeWriter *self, const char *heading, LifeBoard *board, LifeRect area, const LifeRowStyle *style)
{
  if (life_rect_is_empty (area))
    area = (LifeRect){ 0, 0, 1, 1 };

  LifeCount row_bytes =
    (style->separator != '\0' ? 2 * area.width - 1 : area.width) + strlen (style->between);

  if (!life_writer_expect (self, row_bytes * area.height + strlen (heading)))
    return;

  gsize stride = (area.width + 63) / 64;
  gint64 band_height = CLAMP (BAND_WORDS / stride, 1, LIFE_LEAF_SIZE);
  g_autofree guint64 *words = g_new (guint64, stride * band_height);

  life_writer_put (self, heading);
  for (gint64 y = 0; y < area.height && life_writer_is_going (self); y++)
    {
      if (y % band_height == 0)
        {
          memset (words, 0, stride * band_height * sizeof *words);
          life_board_read_bits (board, (LifeRect){ area.x, area.y + y, area.width, band_height },
                                words, stride);
          life_writer_advance (self, (double) y / (double) area.height);
        }
      life_writer_put (self, y == 0 ? style->opening : style->between);
      put_row (self, words + y % band_height * stride, area.width, style);
    }
  life_writer_put (self, style->closing);
}

LifePoint
life_writer_get_grid_offset (LifeBoard *board)
{
  LifeRect bounds = life_edges_get_bounds (life_board_get_edges (board));
  LifeRect centered = life_grid_get_bounds (bounds.width, bounds.height);

  return (LifePoint){ centered.x - bounds.x, centered.y - bounds.y };
}
