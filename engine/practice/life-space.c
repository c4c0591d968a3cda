#include "engine/practice/life-space.h"

gboolean
life_space_measure (LifeHarness *harness, LifeSpaceUse *use, GError **error)
{
  *use = (LifeSpaceUse){ LIFE_SPACE_UNKNOWN };
  return TRUE;
}
