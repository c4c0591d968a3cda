#include "tests/support/life-test-share.h"

G_DECLARE_FINAL_TYPE (SharedFile, shared_file, SHARED, FILE, GObject)

struct _SharedFile
{
  GObject parent_instance;

  GFile *local;
};

static void file_init (GFileIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SharedFile,
                               shared_file,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, file_init))

static GFile *
wrap (GFile *local)
{
  SharedFile *self = g_object_new (shared_file_get_type (), NULL);

  self->local = local;
  return G_FILE (self);
}

static GFile *
unwrap (GFile *file)
{
  return SHARED_FILE (file)->local;
}

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static GFile *
get_parent (GFile *file)
{
  return wrap (g_file_get_parent (unwrap (file)));
}

static GFile *
resolve (GFile *file, const char *path)
{
  return wrap (g_file_resolve_relative_path (unwrap (file), path));
}

static GFileOutputStream *
create (GFile *file, GFileCreateFlags flags, GCancellable *cancellable, GError **error)
{
  return g_file_create (unwrap (file), flags, cancellable, error);
}

static GFileOutputStream *
replace (GFile *file,
         const char *tag,
         gboolean backup,
         GFileCreateFlags flags,
         GCancellable *cancellable,
         GError **error)
{
  g_file_delete (unwrap (file), NULL, NULL);
  return create (file, flags, cancellable, error);
}

static gboolean
delete_file (GFile *file, GCancellable *cancellable, GError **error)
{
  return g_file_delete (unwrap (file), cancellable, error);
}

static gboolean
move (GFile *from,
      GFile *to,
      GFileCopyFlags flags,
      GCancellable *cancellable,
      GFileProgressCallback report,
      gpointer data,
      GError **error)
{
  return g_file_move (unwrap (from), unwrap (to), flags, cancellable, report, data, error);
}

static void
file_init (GFileIface *iface)
{
  iface->is_native = is_native;
  iface->get_parent = get_parent;
  iface->resolve_relative_path = resolve;
  iface->create = create;
  iface->replace = replace;
  iface->delete_file = delete_file;
  iface->move = move;
}

static void
shared_file_finalize (GObject *object)
{
  g_object_unref (SHARED_FILE (object)->local);

  G_OBJECT_CLASS (shared_file_parent_class)->finalize (object);
}

static void
shared_file_class_init (SharedFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shared_file_finalize;
}

static void
shared_file_init (SharedFile *self)
{
}

GFile *
life_test_share_new_file (const char *path)
{
  return wrap (g_file_new_for_path (path));
}
