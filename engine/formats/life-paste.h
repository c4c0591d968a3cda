#pragma once

#include "engine/base/life-span.h"

/* These undo what copying and pasting do to a text. They write to it. */

/* Word processors and phones make one character of three dots, in a row of cells too. */
void life_paste_split_ellipses (LifeSpan span);

/* Text from a chat or a README comes between two lines of backticks. FALSE if it has none. */
gboolean life_paste_drop_fences (LifeSpan *span);
