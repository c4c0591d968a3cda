#include "engine/base/life-file-replace.h"
#include "engine/base/life-error.h"
#include "engine/base/life-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/limits.h>
#include <linux/magic.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#include <unistd.h>

#define LINKS_MAX 40
#define NEW_FILE_MODE 0666
#define ACCESS_LIST "system.posix_acl_access"

/* The new file, until it takes the old one's place. */
typedef struct
{
  int descriptor;
  char *path;
  gboolean linked; /* whether path exists */
} FileDraft;

static char *
make_draft_name (void)
{
  g_autofree char *id = g_uuid_string_random ();

  return g_strconcat (".life-", id, NULL);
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
  g_autofree char *name = make_draft_name ();

  self->path = g_build_filename (folder, name, NULL);
  if (g_file_test ("/proc/self/fd", G_FILE_TEST_IS_DIR))
    self->descriptor = open (folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, NEW_FILE_MODE);
  if (self->descriptor >= 0)
    return TRUE;

  self->descriptor = open (self->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
  self->linked = self->descriptor >= 0;
  return self->linked || life_error_set_errno (error, errno);
}

static gboolean
copy_attribute (FileDraft *self, const char *target, const char *name)
{
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize size = getxattr (target, name, value, XATTR_SIZE_MAX);

  return size >= 0 && fsetxattr (self->descriptor, name, value, size, 0) == 0;
}

/* FALSE if the old file has an access list that the draft did not get. */
static gboolean
copy_attributes (FileDraft *self, const char *target)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  gssize length = listxattr (target, names, XATTR_LIST_MAX);

  /* The folder may have given the draft a list that the old file lacks. */
  fremovexattr (self->descriptor, ACCESS_LIST);
  for (const char *name = names; name < names + MAX (length, 0); name += strlen (name) + 1)
    if (!copy_attribute (self, target, name) && g_str_equal (name, ACCESS_LIST))
      return FALSE;
  return TRUE;
}

/* FALSE if other people would have access to the draft than have to the old file. */
static gboolean
draft_inherit (FileDraft *self, const char *target, const struct stat *old)
{
  struct stat status;

  if (fstat (self->descriptor, &status) != 0)
    return FALSE;
  if ((status.st_uid != old->st_uid || status.st_gid != old->st_gid) &&
      fchown (self->descriptor, old->st_uid, old->st_gid) != 0)
    return FALSE;
  if (!copy_attributes (self, target))
    return FALSE;

  /* This fails only where the file system has no modes. */
  fchmod (self->descriptor, old->st_mode & ACCESSPERMS);
  return TRUE;
}

static gboolean
draft_commit (FileDraft *self, const char *target, GError **error)
{
  g_autofree char *nameless = g_strdup_printf ("/proc/self/fd/%d", self->descriptor);

  if (!self->linked && linkat (AT_FDCWD, nameless, AT_FDCWD, self->path, AT_SYMLINK_FOLLOW) != 0)
    return life_error_set_errno (error, errno);
  self->linked = TRUE;

  int descriptor = self->descriptor;

  self->descriptor = -1;
  if (close (descriptor) != 0 || rename (self->path, target) != 0)
    return life_error_set_errno (error, errno);
  self->linked = FALSE;
  life_folder_flush_name (target);
  return TRUE;
}

static gboolean
flush (int descriptor, GError **error)
{
  return fsync (descriptor) == 0 || errno == EINVAL || life_error_set_errno (error, errno);
}

/* Makes sure of the room for size bytes, and leaves the file as it was if there is none. */
static gboolean
reserve (int descriptor, off_t old_size, off_t size, GError **error)
{
  struct rlimit limit;

  if (getrlimit (RLIMIT_FSIZE, &limit) == 0 && (rlim_t) size > limit.rlim_cur)
    return life_error_set_errno (error, EFBIG);

  int cause = size > old_size ? posix_fallocate (descriptor, old_size, size - old_size) : 0;

  if (cause == 0)
    return TRUE;
  return life_error_set_errno (error, ftruncate (descriptor, old_size) == 0 ? cause : errno);
}

static gboolean
overwrite_with (int descriptor, off_t old_size, GBytes *bytes, GError **error)
{
  LifeContent content = life_content_of_bytes (bytes);
  off_t size = (off_t) g_bytes_get_size (bytes);

  if (!reserve (descriptor, old_size, size, error) ||
      !life_content_write_descriptor (&content, descriptor, NULL, error))
    return FALSE;
  if (ftruncate (descriptor, size) != 0)
    return life_error_set_errno (error, errno);
  return flush (descriptor, error);
}

/* For a file that no other can replace: its folder is read-only, or it is somebody else's. Nothing
 * is touched until the content is complete and has room, so only a kill can tear it. */
static gboolean
overwrite (const char *target,
           const struct stat *old,
           const LifeContent *content,
           LifeProgress *progress,
           GError **error)
{
  g_autoptr (GBytes) bytes = life_content_to_bytes (content, progress, error);

  if (bytes == NULL || life_progress_is_cancelled (progress, error))
    return FALSE;

  g_auto (FileDraft) file = { open (target, O_WRONLY | O_CLOEXEC | O_NOCTTY) };

  if (file.descriptor < 0)
    return life_error_set_errno (error, errno);
  return overwrite_with (file.descriptor, old->st_size, bytes, error);
}

/* old is NULL for a new file. */
static gboolean
replace_regular (const char *target,
                 const struct stat *old,
                 const LifeContent *content,
                 LifeProgress *progress,
                 GError **error)
{
  g_auto (FileDraft) draft = { .descriptor = -1 };
  g_autoptr (GError) failure = NULL;

  if (old != NULL && access (target, W_OK) != 0)
    return life_error_set_errno (error, errno);

  if (!draft_open (&draft, target, &failure))
    {
      if (old != NULL && g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
        return overwrite (target, old, content, progress, error);
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  if (old != NULL && !draft_inherit (&draft, target, old))
    return overwrite (target, old, content, progress, error);

  /* A new file is flushed too: its caller may be about to delete the copy that it supersedes. */
  return life_content_write_descriptor (content, draft.descriptor, progress, error) &&
         flush (draft.descriptor, error) && !life_progress_is_cancelled (progress, error) &&
         draft_commit (&draft, target, error);
}

/* For devices and pipes, which have no old content to keep and must stay what they are. */
static gboolean
append (const char *path, const LifeContent *content, LifeProgress *progress, GError **error)
{
  g_auto (FileDraft) file = { open (path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY) };

  if (file.descriptor < 0)
    return life_error_set_errno (error, errno);
  return life_content_write_descriptor (content, file.descriptor, progress, error);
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
replace_local (const char *path, const LifeContent *content, LifeProgress *progress, GError **error)
{
  struct stat old;
  gboolean exists = stat (path, &old) == 0;

  if (!exists && errno != ENOENT)
    return life_error_set_errno (error, errno);

  g_autofree char *target = follow_links (path);

  if (target == NULL || (exists && !S_ISREG (old.st_mode)))
    return append (path, content, progress, error);
  return replace_regular (target, exists ? &old : NULL, content, progress, error);
}

/* As overwrite() does, where a share allows no second file. */
static gboolean
overwrite_remote (GFile *file, const LifeContent *content, LifeProgress *progress, GError **error)
{
  g_autoptr (GBytes) bytes = life_content_to_bytes (content, progress, error);

  return bytes != NULL && !life_progress_is_cancelled (progress, error) &&
         g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                  NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
}

/* On a share, closing a stream commits what it has, even if that is cancelled. */
static gboolean
replace_remote (GFile *file, const LifeContent *content, LifeProgress *progress, GError **error)
{
  GCancellable *cancellable = life_progress_get_cancellable (progress);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = make_draft_name ();
  g_autoptr (GFile) draft = g_file_get_child (folder != NULL ? folder : file, name);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GOutputStream) stream =
    G_OUTPUT_STREAM (g_file_create (draft, G_FILE_CREATE_NONE, cancellable, &failure));

  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return overwrite_remote (file, content, progress, error);
  if (stream == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  if (life_content_write (content, stream, progress, error) &&
      g_output_stream_close (stream, cancellable, error) &&
      !life_progress_is_cancelled (progress, error))
    {
      g_file_copy_attributes (file, draft, G_FILE_COPY_NONE, NULL, NULL);
      if (g_file_move (draft, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error))
        return TRUE;
    }
  g_output_stream_close (stream, NULL, NULL);
  g_file_delete (draft, NULL, NULL);
  return FALSE;
}

gboolean
life_file_replace (GFile *file, const LifeContent *content, LifeProgress *progress, GError **error)
{
  if (g_file_is_native (file))
    return replace_local (g_file_peek_path (file), content, progress, error);
  return replace_remote (file, content, progress, error);
}

gboolean
life_file_store (const char *path, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  LifeContent content = life_content_of_bytes (bytes);

  return life_folder_make (folder, error) && replace_local (path, &content, NULL, error);
}
