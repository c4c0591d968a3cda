#pragma once

#include "engine/base/life-progress.h"

/* The most text that is read, after inflating, or written. */
#define LIFE_TEXT_BYTES_MAX ((gsize) 256 << 20)

/* The text of a file, whatever way it was stored. */
typedef struct
{
  char *data;
  gsize length;
  gsize capacity;
} LifeText;

/* Reads all of stream into self, which starts as zeros. It inflates gzip, converts UTF-16, drops a
 * byte-order mark and makes every line end a newline. Binary data is refused. */
gboolean
life_text_read (LifeText *self, GInputStream *stream, LifeProgress *progress, GError **error);
void life_text_clear (LifeText *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeText, life_text_clear)
