#pragma once

#include "engine/base/life-progress.h"
#include "engine/formats/life-pattern.h"

typedef struct _LifeReader LifeReader;
typedef struct _LifeWriter LifeWriter;

/* One row of the table of formats. */
struct _LifeFormat
{
  const char *id;                /* as life-cli spells it */
  const char *label;             /* to be translated */
  const char *const *extensions; /* without the dot, the usual one first, NULL at the end */

  /*< private >*/
  gboolean holds_rule;
  guint held_edges; /* a bit for each LifeEdgesKind */
  void (*read) (LifeReader *reader);
  void (*write) (LifeWriter *writer, const LifePattern *pattern); /* NULL if it is only read */
};

/* The table, with NULL at its end. */
const LifeFormat *const *life_formats (void);

/* Both give NULL where there is none. The second looks only at formats that can be written. */
const LifeFormat *life_format_find (const char *id);
const LifeFormat *life_format_for_filename (const char *filename);

gboolean life_format_can_write (const LifeFormat *self);

/* A sentence on the rule or edges that the board would lose in this format, or NULL. */
char *life_format_describe_loss (const LifeFormat *self, LifeBoard *board);
