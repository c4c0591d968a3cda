#pragma once

#include "engine/board/life-board-edit.h"
#include "engine/board/life-symmetry-group.h"

/* Even if each has a leaf to itself, this many cells are edited in a few milliseconds. */
#define LIFE_QUICK_CELLS 4096

typedef enum
{
  LIFE_EDIT_FILL,   /* at generation 0, if no cell of the old board stays */
  LIFE_EDIT_PATH,   /* lines from point to point, but for those longer than LIFE_SIDE_MAX */
  LIFE_EDIT_CLEAR,  /* no cells, at generation 0 */
  LIFE_EDIT_MARK,   /* the cells of area, and the trail there. A two-state rule gains History */
  LIFE_EDIT_UNMARK, /* leaves the live cells of area, and the boundary cells */
  LIFE_EDIT_RULE,
  LIFE_EDIT_EDGES,
  LIFE_EDIT_RULE_AND_EDGES,
} LifeEditKind;

/* An edit as a value, so that it can wait its turn and run on a worker. */
typedef struct
{
  LifeEditKind kind;
  LifeRect area;
  GArray *path; /* of LifePoint */
  guint state;
  double density;
  guint32 seed;
  LifeSymmetryGroup symmetry;
  LifeRule *rule;
  LifeEdges edges;
} LifeEdit;

LifeBoard *
life_edit_apply (const LifeEdit *self, LifeBoard *board, LifeProgress *progress, GError **error);

gboolean life_edit_can_mark (LifeRule *rule);

/* Whether it is sure to take less than a frame. */
gboolean life_edit_is_quick (const LifeEdit *self, LifeBoard *board);

/* What to say while it runs. */
const char *life_edit_get_label (const LifeEdit *self);

/* A path of one line. */
GArray *life_path_new (LifePoint from, LifePoint to);

/* The steps from one cell to another, where a diagonal step is one too. */
gint64 life_cell_distance (LifePoint a, LifePoint b);
