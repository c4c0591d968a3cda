#include "engine/practice/life-trouble.h"

LifeTrouble
life_trouble_find (const LifeToolchain *toolchain, const char *source)
{
  return (LifeTrouble){ LIFE_TROUBLE_NONE };
}

const char *
life_trouble_name_foreign_language (const char *filename)
{
  return NULL;
}
