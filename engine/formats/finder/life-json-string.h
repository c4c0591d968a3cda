#pragma once

#include "engine/base/life-span.h"

/* Takes the inside of a string whose opening quote has been taken, up to its closing quote or the
 * end of the line. */
LifeSpan life_json_string_take (LifeSpan *text);

/* A backslash that starts none of JSON's escapes stays as it is. */
char *life_json_string_decode (LifeSpan inside);
