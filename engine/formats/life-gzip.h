#pragma once

#include "engine/formats/life-buffer.h"

#define LIFE_GZIP_MAGIC "\x1f\x8b"

/* Replaces gzip data with what it holds, and leaves any other alone. */
gboolean life_gzip_inflate (LifeBuffer *buffer, LifeProgress *progress, GError **error);
