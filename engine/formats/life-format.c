#include "engine/base/life-file-name.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-edit.h"
#include "engine/formats/life-codecs.h"

/* Other programs hold the sizes in an RLE header in 32 bits. */
#define RLE_SIDE_MAX (1 << 30)

#define EXTENSIONS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define NO_EXTENSIONS ((const char *const[]){ NULL })

enum
{
  DEAD = 1 << LIFE_EDGES_DEAD,
  UNBOUNDED = 1 << LIFE_EDGES_UNBOUNDED,
  ANY_EDGES = (1 << LIFE_N_EDGES_KINDS) - 1,
};

#define LIF_PARTS (LIFE_PART_RULE | LIFE_PART_POSITION | LIFE_PART_NOTES)

static const LifeFormat *const formats[] = {
  &(const LifeFormat){ .id = "rle",
                       .label = N_ ("RLE"),
                       .extensions = EXTENSIONS ("rle"),
                       .holds = LIFE_PARTS_ALL,
                       .held_edges = ANY_EDGES,
                       .read = life_rle_read,
                       .write = life_rle_write },
  &(const LifeFormat){ .id = "macrocell",
                       .label = N_ ("Macrocell"),
                       .extensions = EXTENSIONS ("mc"),
                       .holds = LIFE_PARTS_ALL,
                       .held_edges = ANY_EDGES,
                       .read = life_macrocell_read,
                       .write = life_macrocell_write },
  &(const LifeFormat){ .id = "matrix",
                       .label = N_ ("Matrix"),
                       .extensions = EXTENSIONS ("json"),
                       .held_edges = DEAD,
                       .alphabet = "01,[] \t\n",
                       .read = life_matrix_read,
                       .write = life_matrix_write },
  &(const LifeFormat){ .id = "csv",
                       .label = N_ ("CSV"),
                       .extensions = EXTENSIONS ("csv"),
                       .held_edges = DEAD,
                       .alphabet = "01,\n",
                       .read = life_matrix_read,
                       .write = life_matrix_write_csv },
  &(const LifeFormat){ .id = "cells",
                       .label = N_ ("Plaintext"),
                       .extensions = EXTENSIONS ("cells"),
                       .holds = LIFE_PART_NOTES,
                       .held_edges = UNBOUNDED,
                       .read = life_cells_read,
                       .write = life_cells_write },
  &(const LifeFormat){ .id = "life106",
                       .label = N_ ("Life 1.06"),
                       .extensions = EXTENSIONS ("lif", "life"),
                       .holds = LIF_PARTS,
                       .held_edges = UNBOUNDED,
                       .read = life_lif_read,
                       .write = life_lif_write_106 },
  &(const LifeFormat){ .id = "life105",
                       .label = N_ ("Life 1.05"),
                       .extensions = EXTENSIONS ("lif", "life"),
                       .holds = LIF_PARTS,
                       .held_edges = UNBOUNDED,
                       .read = life_lif_read,
                       .write = life_lif_write_105 },
  &(const LifeFormat){ .id = "mcell",
                       .label = N_ ("MCell"),
                       .extensions = EXTENSIONS ("mcl"),
                       .read = life_mcell_read },
  &(const LifeFormat){ .id = "dblife",
                       .label = N_ ("dbLife"),
                       .extensions = EXTENSIONS ("l"),
                       .read = life_dblife_read },
  &(const LifeFormat){ .id = "apgcode",
                       .label = N_ ("apgcode"),
                       .extensions = NO_EXTENSIONS,
                       .read = life_apgcode_read },
  NULL,
};

const LifeFormat *const *
life_formats (void)
{
  return formats;
}

const LifeFormat *
life_format_find (const char *id)
{
  const LifeFormat *const *format = formats;

  while (*format != NULL && g_strcmp0 ((*format)->id, id) != 0)
    format++;
  return *format;
}

gboolean
life_format_suits_filename (const LifeFormat *self, const char *filename)
{
  g_autofree char *extension = life_file_name_get_extension (filename);

  return g_strv_contains (self->extensions, extension);
}

static const LifeFormat *
find_by_filename (const char *filename)
{
  const LifeFormat *const *format = formats;

  while (*format != NULL && !life_format_suits_filename (*format, filename))
    format++;
  return *format;
}

const LifeFormat *
life_format_for_filename (const char *filename)
{
  const LifeFormat *format = find_by_filename (filename);

  return format != NULL && life_format_can_write (format) ? format : NULL;
}

const LifeFormat *
life_format_choose (const char *filename, const LifeFormat *usual, GError **error)
{
  const LifeFormat *named = find_by_filename (filename);

  if (named == NULL)
    return life_file_name_check_neutral (filename, usual->extensions[0], error) ? usual : NULL;
  if (life_format_can_write (named))
    return life_format_suits_filename (usual, filename) ? usual : named;

  life_file_name_refuse (filename, usual->extensions[0], error);
  return NULL;
}

const LifeFormat *
life_format_get_lossless (LifeBoard *board, LifeCount rle_population_max)
{
  LifeRect box = life_board_get_box (board);
  gboolean huge = life_board_count_cells (board) > rle_population_max ||
                  MAX (box.width, box.height) > RLE_SIDE_MAX;

  return life_format_find (huge ? "macrocell" : "rle");
}

gboolean
life_format_can_write (const LifeFormat *self)
{
  return self->write != NULL;
}

static gboolean
loses_states (const LifeFormat *self, LifeBoard *board)
{
  return !(self->holds & LIFE_PART_STATES) && life_board_get_top_state (board) > LIFE_STATE_ALIVE;
}

gboolean
life_format_check_board (const LifeFormat *self, LifeBoard *board, GError **error)
{
  LifeRule *rule = life_board_get_rule (board);
  g_autofree char *rule_text = life_rule_to_string (rule);

  if (!life_format_can_write (self))
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 /* Translators: %s is a file format, such as MCell. */
                 _ ("The %s format can be read, but not written"), _ (self->label));
  else if (loses_states (self, board) && life_rule_has (rule, LIFE_FEATURE_GENERATIONS))
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 /* Translators: a file format, such as CSV, and then a rule, such as 345/2/4. */
                 _ ("The %s format cannot hold the dying cells of the Generations rule %s. "
                    "RLE and Macrocell can"),
                 _ (self->label), rule_text);
  else if (loses_states (self, board) && !life_rule_has_marks (rule))
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 /* Translators: a file format, such as CSV, and then a rule, such as WireWorld. */
                 _ ("The %s format cannot hold the states of the rule %s. RLE and Macrocell can"),
                 _ (self->label), rule_text);
  else
    return TRUE;
  return FALSE;
}

gboolean
life_format_check_for_others (const LifeFormat *self, LifeBoard *board, GError **error)
{
  if (self != life_format_find ("macrocell") ||
      !life_rule_alternates (life_board_get_rule (board)) ||
      life_format_get_lossless (board, LIFE_RLE_POPULATION_MAX) == self)
    return TRUE;
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                       _ ("Golly cannot open a macrocell file whose B0 rule makes the background "
                          "blink. Use RLE"));
  return FALSE;
}

static char *
describe_lost_setting (const LifeFormat *self, LifeBoard *board)
{
  LifeRule *rule = life_board_get_rule (board);
  gboolean loses_rule =
    !(self->holds & LIFE_PART_RULE) && !life_rule_equal (rule, life_rule_conway ());
  gboolean loses_edges =
    !(self->held_edges >> life_edges_get_kind (life_board_get_edges (board)) & 1);
  g_autofree char *rule_text = life_rule_to_string (rule);
  const char *label = _ (self->label);

  if (loses_rule && loses_edges)
    /* Translators: a file format, such as CSV, and then a rule, such as B36/S23. */
    return g_strdup_printf (_ ("The %s format holds neither the rule %s nor this board’s edges"),
                            label, rule_text);
  if (loses_rule)
    return g_strdup_printf (
      /* Translators: a file format, such as CSV, and then a rule, such as B36/S23. */
      _ ("The %s format does not hold the rule %s: the file will open as B3/S23"), label,
      rule_text);
  if (loses_edges && self->held_edges == DEAD)
    return g_strdup_printf (
      /* Translators: %s is a file format, such as CSV. */
      _ ("The %s format does not hold this board’s edges: the file will open with dead edges"),
      label);
  if (loses_edges)
    return g_strdup_printf (
      /* Translators: %s is a file format, such as Plaintext. */
      _ ("The %s format does not hold this board’s edges: the file will open unbounded"), label);
  return NULL;
}

char *
life_format_describe_loss (const LifeFormat *self, LifeBoard *board)
{
  LifeRule *rule = life_board_get_rule (board);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *setting = describe_lost_setting (self, board);

  if (setting != NULL)
    g_strv_builder_add (builder, setting);
  if (loses_states (self, board) && life_rule_has_marks (rule))
    g_strv_builder_add (builder, _ ("Only the live cells are written, without the marks"));
  if (self->holds & LIFE_PART_RULE && !(self->holds & LIFE_PART_STATES) &&
      life_rule_get_text (rule) != NULL)
    g_strv_builder_add (builder, _ ("Only the rule’s name is written, without its rule file"));
  if (self->holds & LIFE_PART_RULE && !(self->holds & LIFE_PART_GENERATION) &&
      life_rule_alternates (rule) && life_board_get_generation (board) % 2 == 1)
    g_strv_builder_add (builder, _ ("The file will open at generation 0, and this B0 rule "
                                    "runs differently from an even generation"));

  g_auto (GStrv) sentences = g_strv_builder_end (builder);

  return sentences[0] != NULL ? g_strjoinv (". ", sentences) : NULL;
}

LifeParts
life_format_find_lost_parts (const LifeFormat *self, const LifePattern *pattern)
{
  LifeRect box = life_board_get_box (pattern->board);
  gboolean is_finite = life_edges_are_finite (life_board_get_edges (pattern->board));
  LifeParts parts = 0;

  if (!is_finite && (box.x != 0 || box.y != 0))
    parts |= LIFE_PART_POSITION;
  if (life_board_get_generation (pattern->board) != 0)
    parts |= LIFE_PART_GENERATION;
  if (pattern->name != NULL || pattern->author != NULL || pattern->comments != NULL)
    parts |= LIFE_PART_NOTES;
  return parts & ~self->holds;
}

static char *
describe_parts (const LifeFormat *self, LifeParts parts)
{
  static const char *const sentences[] = {
    /* Translators: in these, %s is a file format, such as CSV. */
    [LIFE_PART_POSITION] = N_ ("The %s format does not hold the position"),
    [LIFE_PART_GENERATION] = N_ ("The %s format does not hold the generation"),
    [LIFE_PART_GENERATION | LIFE_PART_POSITION] =
      N_ ("The %s format does not hold the generation or the position"),
    [LIFE_PART_NOTES] = N_ ("The %s format holds no name, author or comments"),
    [LIFE_PART_NOTES | LIFE_PART_POSITION] =
      N_ ("The %s format holds no name, author, comments or position"),
    [LIFE_PART_NOTES | LIFE_PART_GENERATION] =
      N_ ("The %s format holds no name, author, comments or generation"),
    [LIFE_PART_NOTES | LIFE_PART_GENERATION | LIFE_PART_POSITION] =
      N_ ("The %s format holds no name, author, comments, generation or position"),
  };

  GString *text = g_string_new (_ (sentences[parts]));

  g_string_replace (text, "%s", _ (self->label), 1);
  return g_string_free (text, FALSE);
}

char *
life_format_describe_all (const LifeFormat *self, LifeBoard *board, LifeParts parts)
{
  g_autofree char *setting = life_format_describe_loss (self, board);
  g_autofree char *rest = parts != 0 ? describe_parts (self, parts) : NULL;

  return setting != NULL ? g_strjoin (". ", setting, rest, NULL) : g_steal_pointer (&rest);
}

/* A part of a board is just cells. Edges around them would change how they run, so it gets some
 * only in a format that has no others, where they say how many rows and columns to write. */
LifeBoard *
life_format_cut_part (const LifeFormat *self, LifeBoard *board, LifeRect area)
{
  LifeEdges edges = life_board_get_edges (board);
  LifeRect bounds = life_edges_get_bounds (edges);
  LifeRect within = life_rect_intersect (area, bounds);
  gboolean holds_edges = (self->held_edges & 1 << LIFE_EDGES_WRAP) != 0;

  if (life_rect_is_empty (area) || life_rect_equal (within, bounds))
    return life_board_ref (board);
  if (life_edges_are_finite (edges) && !holds_edges && !life_rect_is_empty (within))
    return life_board_with_edges (board, life_edges_new (LIFE_EDGES_DEAD, within));

  g_autoptr (LifeBoard) cells = life_board_crop (board, area);

  return holds_edges ? life_board_change_edges (cells, life_edges_unbounded ())
                     : g_steal_pointer (&cells);
}
