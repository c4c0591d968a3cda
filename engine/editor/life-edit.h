#pragma once

#include "engine/board/life-board-edit.h"

typedef enum
{
  LIFE_EDIT_ERASE,
  LIFE_EDIT_CROP,
  LIFE_EDIT_FILL,
  LIFE_EDIT_TRANSFORM, /* turns the cells of area, and adds them at target */
  LIFE_EDIT_PLACE,     /* erases area, and adds cells at target */
  LIFE_EDIT_PATH,      /* lines from point to point, but for those longer than LIFE_SIDE_MAX */
  LIFE_EDIT_CLEAR,     /* no cells, at generation 0 */
  LIFE_EDIT_RULE,
  LIFE_EDIT_EDGES,
  LIFE_EDIT_RULE_AND_EDGES,
} LifeEditKind;

/* An edit as a value, so that it can wait its turn and run on a worker. */
typedef struct
{
  LifeEditKind kind;
  LifeRect area;
  LifePoint target;
  GArray *path; /* of LifePoint */
  guint state;
  LifeTransform transform;
  LifeBoard *cells;
  double density;
  guint32 seed;
  LifeRule rule;
  LifeEdges edges;
} LifeEdit;

LifeBoard *
life_edit_apply (const LifeEdit *self, LifeBoard *board, LifeProgress *progress, GError **error);

/* Whether it is sure to take less than a frame. */
gboolean life_edit_is_quick (const LifeEdit *self, LifeBoard *board);

/* What to say while it runs. */
const char *life_edit_get_label (const LifeEdit *self);

/* The steps from one cell to another, where a diagonal step is one too. */
gint64 life_cell_distance (LifePoint a, LifePoint b);
