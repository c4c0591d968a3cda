#pragma once

#include "engine/base/life-progress.h"
#include "engine/formats/life-notes.h"

/* Adds a file's name, author and comments to notes, without making its board. It takes at most
 * limit bytes from stream, and unless wants_all, stops soon after the cells begin, which misses the
 * comments after them. What cannot be read has no notes. It blocks. */
void life_skim_notes (
  LifeNotes *notes, GInputStream *stream, gsize limit, gboolean wants_all, LifeProgress *progress);
