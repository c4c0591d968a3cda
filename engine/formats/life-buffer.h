#pragma once

#include "engine/base/life-pages.h"
#include "engine/base/life-progress.h"
#include "engine/base/life-span.h"

/* The most text that is read, after inflating, or written. */
#define LIFE_TEXT_BYTES_MAX ((gsize) 256 << 20)

/* The bytes of a file, which grow up to that limit. It starts as zeros. */
typedef struct
{
  LifePages pages;
  LifeSpan span; /* within the pages */
} LifeBuffer;

void life_buffer_clear (LifeBuffer *self);

gboolean life_buffer_check_length (gsize length, GError **error);

/* Makes room after the span, for no more than is quick to fill. */
gboolean
life_buffer_make_room (LifeBuffer *self, gsize *room, LifeProgress *progress, GError **error);
gboolean
life_buffer_read (LifeBuffer *self, GInputStream *stream, LifeProgress *progress, GError **error);

/* Unlike life_span_starts_with(), it minds the case. */
gboolean life_buffer_starts_with (const LifeBuffer *self, const char *bytes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeBuffer, life_buffer_clear)
