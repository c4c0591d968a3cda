#include "engine/formats/life-codecs.h"

#include <glib/gi18n.h>

#define EXTENSIONS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define NO_EXTENSIONS ((const char *const[]){ NULL })

enum
{
  DEAD = 1 << LIFE_EDGES_DEAD,
  UNBOUNDED = 1 << LIFE_EDGES_UNBOUNDED,
  ANY_EDGES = DEAD | UNBOUNDED | 1 << LIFE_EDGES_WRAP,
};

static const LifeFormat *const formats[] = {
  &(const LifeFormat){ .id = "rle",
                       .label = N_ ("RLE"),
                       .extensions = EXTENSIONS ("rle"),
                       .holds_rule = TRUE,
                       .held_edges = ANY_EDGES,
                       .read = life_rle_read,
                       .write = life_rle_write },
  &(const LifeFormat){ .id = "macrocell",
                       .label = N_ ("Macrocell"),
                       .extensions = EXTENSIONS ("mc"),
                       .holds_rule = TRUE,
                       .held_edges = ANY_EDGES,
                       .read = life_macrocell_read,
                       .write = life_macrocell_write },
  &(const LifeFormat){ .id = "matrix",
                       .label = N_ ("Matrix"),
                       .extensions = EXTENSIONS ("json"),
                       .held_edges = DEAD,
                       .read = life_matrix_read,
                       .write = life_matrix_write },
  &(const LifeFormat){ .id = "csv",
                       .label = N_ ("CSV"),
                       .extensions = EXTENSIONS ("csv"),
                       .held_edges = DEAD,
                       .read = life_spreadsheet_read,
                       .write = life_spreadsheet_write },
  &(const LifeFormat){ .id = "cells",
                       .label = N_ ("Plaintext"),
                       .extensions = EXTENSIONS ("cells"),
                       .held_edges = UNBOUNDED,
                       .read = life_cells_read,
                       .write = life_cells_write },
  &(const LifeFormat){ .id = "life106",
                       .label = N_ ("Life 1.06"),
                       .extensions = EXTENSIONS ("lif", "life"),
                       .holds_rule = TRUE,
                       .held_edges = UNBOUNDED,
                       .read = life_lif_read,
                       .write = life_lif_write_106 },
  &(const LifeFormat){ .id = "life105",
                       .label = N_ ("Life 1.05"),
                       .extensions = EXTENSIONS ("lif", "life"),
                       .holds_rule = TRUE,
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

const LifeFormat *
life_format_for_filename (const char *filename)
{
  const char *dot = strrchr (filename, '.');

  for (const LifeFormat *const *format = formats; dot != NULL && *format != NULL; format++)
    for (const char *const *extension = (*format)->extensions; *extension != NULL; extension++)
      if (life_format_can_write (*format) && g_ascii_strcasecmp (dot + 1, *extension) == 0)
        return *format;
  return NULL;
}

gboolean
life_format_can_write (const LifeFormat *self)
{
  return self->write != NULL;
}

char *
life_format_describe_loss (const LifeFormat *self, LifeBoard *board)
{
  LifeRule rule = life_board_get_rule (board);
  gboolean loses_rule = !self->holds_rule && !life_rule_equal (rule, life_rule_conway ());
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
