#include "engine/base/life-i18n.h"
#include "engine/board/life-board-read.h"
#include "engine/board/rules/life-binary-spelling.h"
#include "engine/formats/codecs/life-plaintext.h"
#include "engine/formats/life-codecs.h"

/* A pattern within these is written as one block. The width is the format's own limit. */
#define BLOCK_WIDTH_MAX 80
#define BLOCK_HEIGHT_MAX 1024

typedef struct
{
  LifePoint row;     /* where the next row of a picture starts */
  LifePoint origin;  /* of a list of coordinates */
  gboolean declared; /* there is a #Life line, so this is not XLife */
} Places;

typedef struct
{
  LifeWriter *writer;
  LifeBoard *board;
  LifeCount n_written;
} LifEncoder;

static void
read_corner (LifeReader *reader, LifeSpan text, LifePoint *corner)
{
  *corner = (LifePoint){ 0 };
  if (!life_span_is_empty (text) && !life_span_is_point (text, corner))
    life_reader_fail (reader, text.start, LIFE_ERROR_MALFORMED,
                      _ ("A block starts with a line like #P -5 7"));
  life_reader_check_point (reader, text.start, *corner);
}

static void
read_directive (LifeReader *reader, LifeSpan line, Places *places)
{
  LifeSpan text = line;
  char tag = life_notes_take_tag (&text);
  LifePoint point;

  if (life_span_starts_with (line, "#Life"))
    places->declared = TRUE;
  else if (tag == 'P' ||
           (tag == '\0' && life_span_take (&text, "#P") && life_span_is_point (text, &point)))
    read_corner (reader, text, &places->row);
  else if (life_char_is_in (tag, "RA") &&
           (life_span_is_empty (text) || life_span_is_point (text, &point)))
    read_corner (reader, text, &places->origin);
  else if (life_char_is_in (tag, "BEI") && !places->declared)
    life_reader_fail (reader, line.start, LIFE_ERROR_UNSUPPORTED,
                      _ ("XLife’s named and included blocks (#B, #E and #I) are not supported"));
  else if (tag == 'N' && life_span_is_empty (text))
    life_reader_reset_rule (reader);
  else
    life_plaintext_read_comment (reader, line);
}

static void
read_cell (LifeReader *reader, LifeSpan line, LifePoint origin)
{
  LifePoint cell;

  if (!life_span_is_point (line, &cell))
    life_reader_fail (reader, line.start, LIFE_ERROR_MALFORMED,
                      _ ("A live cell is a line of two whole numbers, x and y"));
  else if (life_reader_check_point (reader, line.start, cell))
    {
      life_plotter_move (&reader->plotter, origin.x + cell.x, origin.y + cell.y);
      life_plotter_draw (&reader->plotter, 1, 1);
    }
}

void
life_lif_read (LifeReader *reader)
{
  LifePlaintextStyle style = life_plaintext_survey (reader);
  gboolean listing = FALSE;
  Places places = { 0 };

  for (LifeSpan line; life_reader_next_line (reader, &line);)
    {
      LifeSpan text = life_span_trim (line);
      char first = life_span_peek (text);

      if (first == '#' || first == '!')
        {
          read_directive (reader, text, &places);
          listing = life_span_starts_with (text, "#Life 1.06") ||
                    (listing && !life_span_starts_with (text, "#P"));
        }
      else if (g_ascii_isdigit (first) || first == '-' || first == '+' ||
               (listing && !life_char_is_in (first, ".*") && first != '\0'))
        {
          read_cell (reader, text, places.origin);
          listing = TRUE;
        }
      else if (first != '\0')
        {
          life_plotter_move (&reader->plotter, places.row.x, places.row.y++);
          life_plaintext_draw_row (reader, &style, line);
        }
    }
}

/* conway is the line for Conway's rule. Any other is written with survival first. */
/* The plainest rules are written survival first. */
static char *
spell_rule (LifeRule *rule)
{
  if (life_rule_get_features (rule) != 0)
    return life_rule_to_string (rule);

  g_autofree char *birth = life_counts_to_string (life_rule_get_birth (rule), "");
  g_autofree char *survival = life_counts_to_string (life_rule_get_survival (rule), "");

  return g_strjoin ("/", survival, birth, NULL);
}

static void
put_header (LifeWriter *writer, const LifePattern *pattern, const char *version, const char *conway)
{
  LifeRule *rule = life_board_get_rule (pattern->board);
  g_autofree char *notes =
    life_notes_format (pattern, (const char *const[]){ "#D Name: ", "#D Author: ", "#D " });
  g_autofree char *notation = spell_rule (rule);
  g_autofree char *line = g_strdup_printf ("#R %s\n", notation);

  life_writer_printf (writer, "#Life %s\n%s%s", version, notes,
                      life_rule_equal (rule, life_rule_conway ()) ? conway : line);
}

static gboolean
count_written (LifEncoder *self, LifeCount n_cells)
{
  self->n_written += n_cells;
  return life_writer_advance (self->writer,
                              (double) (guint64) self->n_written /
                                (double) (guint64) life_board_get_population (self->board));
}

static void
put_point (LifeWriter *writer, gint64 x, gint64 y)
{
  life_writer_reserve (writer);
  writer->at = life_spell_number (writer->at, x);
  *writer->at++ = ' ';
  writer->at = life_spell_number (writer->at, y);
  *writer->at++ = '\n';
}

static gboolean
put_block (LifePoint corner, const LifeNode *leaf, gpointer data)
{
  LifEncoder *self = data;
  LifeWriter *writer = self->writer;
  LifeRect box = life_node_get_box (leaf);

  life_writer_put (writer, "#P ");
  put_point (writer, corner.x + box.x, corner.y + box.y);
  for (gint64 y = box.y; y < box.y + box.height; y++)
    {
      guint32 bits = leaf->rows[y] >> box.x;

      life_writer_reserve (writer);
      do
        *writer->at++ = ".*"[bits & 1];
      while ((bits >>= 1) != 0);
      *writer->at++ = '\n';
    }
  return count_written (self, leaf->population);
}

void
life_lif_write_105 (LifeWriter *writer, const LifePattern *pattern)
{
  static const LifeRowStyle style = { ".*", '\0', "", "\n", "\n" };
  LifeBoard *board = pattern->board;
  LifeRect box = life_board_get_box (board);

  if (!life_writer_expect (writer, life_board_get_population (board)) ||
      !life_writer_expect_runs (writer, board))
    return;

  put_header (writer, pattern, "1.05", "#N\n");
  if (box.width > BLOCK_WIDTH_MAX || box.height > BLOCK_HEIGHT_MAX)
    life_board_foreach_leaf (board, box, put_block, &(LifEncoder){ writer, board });
  else
    {
      life_writer_put (writer, "#P ");
      put_point (writer, box.x, box.y);
      life_writer_put_rows (writer, "", board, box, &style);
    }
}

static gboolean
put_cells (const LifeCellRun *run, gpointer data)
{
  LifEncoder *self = data;

  for (gint64 i = 0; i < run->length; i++)
    put_point (self->writer, run->x + i, run->y);
  return count_written (self, run->length);
}

/* The fewest bytes that a coordinate in this range takes. */
static guint
measure_shortest (gint64 start, gint64 length)
{
  char digits[LIFE_WRITER_SLACK];

  return life_spell_number (digits, CLAMP (0, start, start + length)) - digits;
}

void
life_lif_write_106 (LifeWriter *writer, const LifePattern *pattern)
{
  LifeBoard *board = pattern->board;
  LifeRect box = life_board_get_box (board);
  guint line_bytes = measure_shortest (box.x, box.width) + measure_shortest (box.y, box.height) + 2;

  if (!life_writer_expect (writer, life_board_get_population (board)) ||
      !life_writer_expect (writer, life_board_get_population (board) * line_bytes) ||
      !life_writer_expect_runs (writer, board))
    return;

  put_header (writer, pattern, "1.06", "");
  life_board_foreach_run (board, box, put_cells, &(LifEncoder){ writer, board });
}
