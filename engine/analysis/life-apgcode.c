#include "engine/analysis/life-apgcode.h"

#include "engine/board/life-board-edit.h"
#include "engine/board/life-board-read.h"
#include "engine/formats/life-codecs.h"
#include "engine/formats/life-pattern-io.h"

/* Catagolue's limits: on the box with a margin of one cell, and on the code after its prefix. */
#define AREA_MAX 10000
#define LENGTH_MAX 1280

#define GAP_MAX 39

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

/* Empty columns: "0", "w" and "x" for one to three, and "y0" to "yz" for 4 to 39. */
static void
append_gap (GString *code, int columns)
{
  for (; columns > GAP_MAX; columns -= GAP_MAX)
    g_string_append (code, "yz");
  if (columns >= 4)
    g_string_append_printf (code, "y%c", digits[columns - 4]);
  else if (columns > 0)
    g_string_append_c (code, "0wx"[columns - 1]);
}

/* A digit for each column, whose top cell is the lowest bit. */
static void
append_strip (GString *code, const guint8 *cells, gint64 width, gint64 rows)
{
  int gap = 0;

  for (gint64 x = 0; x < width; x++)
    {
      int column = 0;

      for (gint64 y = 0; y < rows; y++)
        column |= cells[y * width + x] << y;
      if (column != 0)
        {
          append_gap (code, gap);
          g_string_append_c (code, digits[column]);
        }
      gap = column == 0 ? gap + 1 : 0;
    }
}

/* The extended Wechsler format: strips of five rows, with "z" between them. */
static char *
encode (LifeBoard *board)
{
  LifeRect box = life_board_get_box (board);
  g_autofree guint8 *cells = g_malloc0 (box.width * box.height);
  GString *code = g_string_new (NULL);

  life_board_read_bytes (board, box, cells, box.width);
  for (gint64 top = 0; top < box.height; top += LIFE_APGCODE_STRIP_HEIGHT)
    {
      if (top > 0)
        g_string_append_c (code, 'z');
      append_strip (code, cells + top * box.width, box.width,
                    MIN (LIFE_APGCODE_STRIP_HEIGHT, box.height - top));
    }
  return g_string_free (code, FALSE);
}

static gboolean
is_better (const char *code, const char *best)
{
  if (best == NULL)
    return strlen (code) <= LENGTH_MAX;
  return strlen (code) != strlen (best) ? strlen (code) < strlen (best) : strcmp (code, best) < 0;
}

static void
try_orientations (LifeBoard *phase, char **best)
{
  LifeRect box = life_board_get_box (phase);

  if ((LifeCount) (box.width + 2) * (box.height + 2) > AREA_MAX)
    return;

  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    {
      g_autoptr (LifeBoard) turned = life_board_transform (phase, box, transform);
      g_autofree char *code = encode (turned);

      if (is_better (code, *best))
        {
          g_free (*best);
          *best = g_steal_pointer (&code);
        }
    }
}

static char *
add_prefix (const LifeCycle *cycle, const char *body)
{
  if (cycle->dx != 0 || cycle->dy != 0)
    return g_strdup_printf ("xq%" G_GUINT64_FORMAT "_%s", cycle->period, body);
  if (cycle->period > 1)
    return g_strdup_printf ("xp%" G_GUINT64_FORMAT "_%s", cycle->period, body);
  return g_strdup_printf ("xs%u_%s", (guint) life_board_get_population (cycle->first), body);
}

gboolean
life_apgcode_find (const LifeCycle *cycle,
                   const LifeLookahead *lookahead,
                   char **code,
                   GError **error)
{
  g_autofree char *best = NULL;
  g_autoptr (LifeRun) run =
    life_run_new (lookahead->strategy, cycle->first, lookahead->budget, lookahead->progress, error);

  if (run == NULL)
    return FALSE;

  for (guint64 i = 0; i < cycle->period; i++)
    {
      g_autoptr (LifeBoard) phase = life_run_get_board (run, error);

      if (phase == NULL || life_progress_is_cancelled (lookahead->progress, error) ||
          !life_run_advance (run, 1, lookahead->progress, error))
        return FALSE;
      try_orientations (phase, &best);
    }

  *code = best != NULL ? add_prefix (cycle, best) : NULL;
  return TRUE;
}

LifeBoard *
life_apgcode_to_board (const char *code, LifeRule *rule)
{
  g_autoptr (LifePattern) pattern =
    life_pattern_parse (code, -1, life_format_find ("apgcode"), NULL, NULL);

  return pattern != NULL ? life_board_with_rule (pattern->board, rule) : NULL;
}

guint64
life_apgcode_get_period (const char *code)
{
  return g_str_has_prefix (code, "xs") ? 1 : g_ascii_strtoull (code + strlen ("xp"), NULL, 10);
}
