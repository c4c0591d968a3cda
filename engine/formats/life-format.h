#pragma once

#include "engine/base/life-progress.h"
#include "engine/formats/life-pattern.h"

typedef struct _LifeReader LifeReader;
typedef struct _LifeWriter LifeWriter;

/* What a pattern has beside its cells and edges. */
typedef enum
{
  LIFE_PART_RULE = 1 << 0,
  LIFE_PART_POSITION = 1 << 1,
  LIFE_PART_GENERATION = 1 << 2,
  LIFE_PART_NOTES = 1 << 3, /* name, author and comments */
  LIFE_PART_STATES = 1 << 4,
  LIFE_PARTS_ALL = (1 << 5) - 1,
} LifeParts;

/* One row of the table of formats. */
struct _LifeFormat
{
  const char *id;                /* as life-cli spells it */
  const char *label;             /* to be translated */
  const char *const *extensions; /* without the dot, the usual one first, NULL at the end */
  LifeParts holds;
  guint held_edges; /* a bit for each LifeEdgesKind */

  /*< private >*/
  const char *alphabet; /* all that its writer uses, where its reader takes more and drops it */
  void (*read) (LifeReader *reader);
  void (*write) (LifeWriter *writer, const LifePattern *pattern); /* NULL if it is only read */
};

/* The table, with NULL at its end. */
const LifeFormat *const *life_formats (void);

/* Both give NULL where there is none. The second looks only at formats that can be written. */
const LifeFormat *life_format_find (const char *id);
const LifeFormat *life_format_for_filename (const char *filename);

/* The format for a file of this name: the one that it names, or else usual. Fails for a name that
 * promises something else, such as a picture. */
const LifeFormat *
life_format_choose (const char *filename, const LifeFormat *usual, GError **error);

/* Past this, only a format that keeps the tree is quick to write and to read. */
#define LIFE_RLE_POPULATION_MAX 50000000

/* RLE, which spells out every cell, or else macrocell, which names a repeated part once. */
const LifeFormat *life_format_get_lossless (LifeBoard *board, LifeCount rle_population_max);

gboolean life_format_suits_filename (const LifeFormat *self, const char *filename);
gboolean life_format_can_write (const LifeFormat *self);

/* Fails for a format that is only read, and for cells that it cannot hold and that matter. */
gboolean life_format_check_board (const LifeFormat *self, LifeBoard *board, GError **error);

/* For a file that leaves Life: fails if Golly would refuse it, unless nothing else holds it. */
gboolean life_format_check_for_others (const LifeFormat *self, LifeBoard *board, GError **error);

/* A sentence on the rule, edges or marks that the board would lose in this format, or NULL. */
char *life_format_describe_loss (const LifeFormat *self, LifeBoard *board);

/* Which of position, generation and notes the pattern has, and would lose in this format. */
LifeParts life_format_find_lost_parts (const LifeFormat *self, const LifePattern *pattern);
/* The board's loss together with any of those parts, or NULL. */
char *life_format_describe_all (const LifeFormat *self, LifeBoard *board, LifeParts parts);

/* What the format writes for an area of the board. An empty area means all of it. */
LifeBoard *life_format_cut_part (const LifeFormat *self, LifeBoard *board, LifeRect area);
