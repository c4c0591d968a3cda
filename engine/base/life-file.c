#include "engine/base/life-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <linux/magic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#define LINKS_MAX 40
#define NEW_FILE_MODE 0666

typedef struct
{
  LifeWriteFunc write;
  gpointer data;
  LifeProgress *progress;
} Content;

/* The new file, until it takes the old one's place. */
typedef struct
{
  int descriptor;
  char *path;
  gboolean linked; /* whether path exists */
} FileDraft;

static gboolean
fail (int number, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return FALSE;
}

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
      fail (errno, error);
      return NULL;
    }

  g_autoptr (GInputStream) stream = g_unix_input_stream_new (descriptor, TRUE);

  if (fstat (descriptor, &status) == 0 && S_ISDIR (status.st_mode))
    {
      fail (EISDIR, error);
      return NULL;
    }
  return g_steal_pointer (&stream);
}

gboolean
life_file_write_descriptor (
  int descriptor, LifeWriteFunc write, gpointer data, LifeProgress *progress, GError **error)
{
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (descriptor, FALSE);
  g_autoptr (GError) failure = NULL;

  if (write (stream, data, progress, &failure))
    return TRUE;

  /* GIO's own message speaks of file descriptors. */
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return fail (ENOSPC, error);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
put_content (int descriptor, const Content *content, GError **error)
{
  return life_file_write_descriptor (descriptor, content->write, content->data, content->progress,
                                     error);
}

/* For devices and pipes, which have no old content to keep and must stay what they are. */
static gboolean
write_in_place (const char *path, const Content *content, GError **error)
{
  int descriptor = open (path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY);

  if (descriptor < 0)
    return fail (errno, error);

  gboolean written = put_content (descriptor, content, error);

  close (descriptor);
  return written;
}

static void
draft_clear (FileDraft *self)
{
  if (self->descriptor >= 0)
    close (self->descriptor);
  if (self->linked)
    unlink (self->path);
  g_free (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FileDraft, draft_clear)

/* Where the file system allows, the draft has no name yet, so not even a kill leaves it behind. */
static gboolean
draft_open (FileDraft *self, const char *target, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *id = g_uuid_string_random ();

  self->path = g_strconcat (folder, "/.life-", id, NULL);
  if (g_file_test ("/proc/self/fd", G_FILE_TEST_IS_DIR))
    self->descriptor = open (folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, NEW_FILE_MODE);
  if (self->descriptor >= 0)
    return TRUE;

  self->descriptor = open (self->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
  self->linked = self->descriptor >= 0;
  return self->linked || fail (errno, error);
}

/* Only root can give a file away, and not every file system has modes: this does what it can. */
static void
draft_inherit (FileDraft *self, const struct stat *old)
{
  gboolean owned = fchown (self->descriptor, old->st_uid, old->st_gid) == 0 ||
                   fchown (self->descriptor, -1, old->st_gid) == 0;

  fchmod (self->descriptor, old->st_mode & (owned ? ACCESSPERMS : S_IRWXU | S_IRWXO));
}

static gboolean
draft_commit (FileDraft *self, const char *target, GError **error)
{
  g_autofree char *nameless = g_strdup_printf ("/proc/self/fd/%d", self->descriptor);

  if (!self->linked && linkat (AT_FDCWD, nameless, AT_FDCWD, self->path, AT_SYMLINK_FOLLOW) != 0)
    return fail (errno, error);
  self->linked = TRUE;

  int descriptor = self->descriptor;

  self->descriptor = -1;
  if (close (descriptor) != 0 || rename (self->path, target) != 0)
    return fail (errno, error);
  self->linked = FALSE;
  return TRUE;
}

/* old is NULL for a new file. */
static gboolean
replace_regular (const char *target, const struct stat *old, const Content *content, GError **error)
{
  g_auto (FileDraft) draft = { .descriptor = -1 };

  if (old != NULL && access (target, W_OK) != 0)
    return fail (errno, error);
  if (!draft_open (&draft, target, error))
    return FALSE;
  if (old != NULL)
    draft_inherit (&draft, old);
  if (!put_content (draft.descriptor, content, error))
    return FALSE;

  /* Otherwise a power cut could leave neither the old content nor the new. */
  if (old != NULL && fsync (draft.descriptor) != 0 && errno != EINVAL)
    return fail (errno, error);
  return !life_progress_is_cancelled (content->progress, error) &&
         draft_commit (&draft, target, error);
}

/* The path that symbolic links lead to, whether or not a file is there. NULL if they lead to an
 * open descriptor, as /dev/stdout does. */
static char *
follow_links (const char *start)
{
  g_autofree char *path = g_strdup (start);

  for (int i = 0; i < LINKS_MAX; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);
      struct statfs file_system;

      if (target == NULL)
        break;
      if (statfs (folder, &file_system) == 0 && file_system.f_type == PROC_SUPER_MAGIC)
        return NULL;
      g_free (path);
      path =
        g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return g_steal_pointer (&path);
}

static gboolean
replace_local (const char *path, const Content *content, GError **error)
{
  struct stat old;
  gboolean exists = stat (path, &old) == 0;

  if (!exists && errno != ENOENT)
    return fail (errno, error);

  g_autofree char *target = follow_links (path);

  if (target == NULL || (exists && !S_ISREG (old.st_mode)))
    return write_in_place (path, content, error);
  return replace_regular (target, exists ? &old : NULL, content, error);
}

static gboolean
replace_remote (GFile *file, const Content *content, GError **error)
{
  GCancellable *cancellable = life_progress_get_cancellable (content->progress);
  g_autoptr (GOutputStream) stream =
    G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error));

  if (stream == NULL)
    return FALSE;
  if (content->write (stream, content->data, content->progress, error))
    return g_output_stream_close (stream, cancellable, error);

  /* A close that is cancelled keeps the old file. */
  g_autoptr (GCancellable) abandoned = g_cancellable_new ();

  g_cancellable_cancel (abandoned);
  g_output_stream_close (stream, abandoned, NULL);
  return FALSE;
}

gboolean
life_file_replace (
  GFile *file, LifeWriteFunc write, gpointer data, LifeProgress *progress, GError **error)
{
  Content content = { write, data, progress };

  if (g_file_is_native (file))
    return replace_local (g_file_peek_path (file), &content, error);
  return replace_remote (file, &content, error);
}

char *
life_file_get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? g_filename_display_name (name) : g_file_get_parse_name (file);
}
