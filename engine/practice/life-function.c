#include "engine/practice/life-function.h"

#include "engine/base/life-i18n.h"

#define USUAL_NAMES                                                                                \
  "gameoflife nextgeneration getnextgeneration computenextgeneration calculatenextgeneration "     \
  "nextgen tick step evolve lifestep nextboard nextgrid nextstate nextboardstate getnextstate "    \
  "advance updateboard updategrid update iterate life"

static const struct
{
  const char *id;
  const char *names;
  const char *lack;
} shapes[] = {
  [LIFE_SHAPE_BOARD] = { "board", USUAL_NAMES,
                         N_ ("No function was found that takes the board and is called gameOfLife, "
                             "next_generation, step, evolve or tick") },
  [LIFE_SHAPE_ROWS] = { "rows", "gameofliferows gameofliferowbyrow gameoflifestream " USUAL_NAMES,
                        N_ ("No function was found that takes a reader and a writer of rows and is "
                            "called gameOfLifeRows, next_generation, step, evolve or tick") },
  [LIFE_SHAPE_CELLS] = { "cells", "gameoflifeinfinite infinitegameoflife " USUAL_NAMES,
                         N_ ("No function was found that takes the live cells and is called "
                             "gameOfLifeInfinite, next_generation, step, evolve or tick") },
};

GStrv
life_function_list_names (LifeShape shape)
{
  return g_strsplit (shapes[shape].names, " ", 0);
}

char *
life_function_simplify (const char *name)
{
  GString *simple = g_string_ascii_down (g_string_new (name));

  g_string_replace (simple, "_", "", 0);
  return g_string_free (simple, FALSE);
}

gboolean
life_function_may_return (const char *name)
{
  return !g_str_equal (name, "gameoflife");
}

const char *
life_function_describe_lack (LifeShape shape)
{
  return _ (shapes[shape].lack);
}

const char *
life_shape_get_id (LifeShape shape)
{
  return shapes[shape].id;
}
