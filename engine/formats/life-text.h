#pragma once

#include "engine/formats/life-buffer.h"

/* The text of a file, whatever way it was stored. */
typedef struct
{
  LifeSpan span;
  gboolean was_compressed;

  /*< private >*/
  LifeBuffer bytes;
  char *converted; /* holds the span if the bytes were not UTF-8 */
} LifeText;

/* Reads all of stream into self, which starts as zeros. The span is then valid UTF-8 with no NUL
 * and no byte-order mark, and every line ends in a newline. Binary data is refused. */
gboolean
life_text_read (LifeText *self, GInputStream *stream, LifeProgress *progress, GError **error);
void life_text_clear (LifeText *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeText, life_text_clear)
