#pragma once

#include "engine/base/life-pages.h"
#include "engine/base/life-progress.h"
#include "engine/base/life-span.h"

/* The most text that is read, after inflating, or written. */
#define LIFE_TEXT_BYTES_MAX ((gsize) 256 << 20)

/* The text of a file, whatever way it was stored. */
typedef struct
{
  LifePages pages;
  LifeSpan span; /* within the pages */
  gboolean was_compressed;
  gboolean was_fenced;
} LifeText;

/* Reads all of stream into self, which starts as zeros. The span is then valid UTF-8 with no NUL
 * and no byte-order mark, and every line ends in a newline. Binary data is refused. */
gboolean
life_text_read (LifeText *self, GInputStream *stream, LifeProgress *progress, GError **error);
void life_text_clear (LifeText *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeText, life_text_clear)
