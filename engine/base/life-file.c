#include "engine/base/life-file.h"

#include "engine/base/life-error.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <sys/stat.h>

GInputStream *
life_file_open (GFile *file, LifeProgress *progress, GError **error)
{
  struct stat status;

  if (!g_file_is_native (file))
    return G_INPUT_STREAM (g_file_read (file, life_progress_get_cancellable (progress), error));

  /* Opening a FIFO would wait for its writer. This way the reading waits, and can be cancelled. */
  int descriptor = open (g_file_peek_path (file), O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);

  if (descriptor < 0)
    {
      life_error_set_errno (error, errno);
      return NULL;
    }

  g_autoptr (GInputStream) stream = g_unix_input_stream_new (descriptor, TRUE);

  if (fstat (descriptor, &status) == 0 && S_ISDIR (status.st_mode))
    {
      life_error_set_errno (error, EISDIR);
      return NULL;
    }
  return g_steal_pointer (&stream);
}

char *
life_file_get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? g_filename_display_name (name) : g_file_get_parse_name (file);
}
