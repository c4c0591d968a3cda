#include "engine/formats/life-buffer.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"

#define FIRST_SIZE ((gsize) 256 << 10)
#define ROOM_MIN 4096
#define STEP_BYTES ((gsize) 1 << 20) /* between two looks at the cancellable */

void
life_buffer_clear (LifeBuffer *self)
{
  life_pages_clear (&self->pages);
}

gboolean
life_buffer_check_length (gsize length, GError **error)
{
  if (length > LIFE_TEXT_BYTES_MAX)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                         _ ("The text is longer than the limit of 256 MiB"));
  return length <= LIFE_TEXT_BYTES_MAX;
}

/* Past a small text it goes straight to many huge pages, which cost nothing until they are touched,
 * and are then filled in half the time. */
static gsize
grow_size (gsize size)
{
  if (size == 0)
    return FIRST_SIZE;
  return CLAMP (2 * size, 16 * LIFE_HUGE_PAGE_SIZE, LIFE_TEXT_BYTES_MAX + ROOM_MIN);
}

/* There is a little more room than the limit allows, which is how passing it shows. */
gboolean
life_buffer_make_room (LifeBuffer *self, gsize *room, LifeProgress *progress, GError **error)
{
  gsize length = life_span_length (self->span);

  if (life_progress_is_cancelled (progress, error) || !life_buffer_check_length (length, error))
    return FALSE;
  if (self->pages.size - length < ROOM_MIN &&
      !life_pages_grow (&self->pages, grow_size (self->pages.size)))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("There is not enough memory for the text"));
      return FALSE;
    }

  self->span = (LifeSpan){ self->pages.data, (char *) self->pages.data + length };
  *room = MIN (self->pages.size - length, STEP_BYTES);
  return TRUE;
}

gboolean
life_buffer_read (LifeBuffer *self, GInputStream *stream, LifeProgress *progress, GError **error)
{
  for (gsize room; life_buffer_make_room (self, &room, progress, error);)
    {
      gssize n_read = g_input_stream_read (stream, (char *) self->span.end, room,
                                           life_progress_get_cancellable (progress), error);

      if (n_read <= 0)
        return n_read == 0;
      self->span.end += n_read;
    }
  return FALSE;
}

gboolean
life_buffer_starts_with (const LifeBuffer *self, const char *bytes)
{
  return life_span_length (self->span) >= strlen (bytes) &&
         memcmp (self->span.start, bytes, strlen (bytes)) == 0;
}
