#include "engine/bookmarks/life-bookmarks.h"

#include "engine/base/life-i18n.h"
#include "engine/base/life-job.h"
#include "engine/bookmarks/life-bookmark-folder.h"

typedef enum
{
  READ,
  ADD,
  RENAME,
  REMOVE,
  RESTORE,
} Verb;

typedef struct
{
  Verb verb;
  char *id;
  char *name;
  LifePattern *pattern;

  /* Filled in when its turn has come. */
  GFile *folder;
  LifeBookmark *subject;
  GPtrArray *results;  /* of LifeBookmark, to go into the list */
  GPtrArray *problems; /* of sentences */
} Change;

struct _LifeBookmarks
{
  GObject parent_instance;

  GFile *folder;
  GListStore *listed;
  GListStore *removed;
  GQueue waiting;        /* of Change */
  LifeProgress *working; /* NULL while idle */
  GApplication *held;    /* so that closing the last window does not cut a change short */
};

enum
{
  ADDED,
  KNOWN,
  REMOVED,
  SAVING,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static GType
get_item_type (GListModel *model)
{
  return LIFE_TYPE_BOOKMARK;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (LIFE_BOOKMARKS (model)->listed));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (LIFE_BOOKMARKS (model)->listed), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (LifeBookmarks,
                               life_bookmarks,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
change_free (gpointer data)
{
  Change *change = data;

  g_free (change->id);
  g_free (change->name);
  g_clear_pointer (&change->pattern, life_pattern_free);
  g_clear_object (&change->folder);
  g_clear_object (&change->subject);
  g_clear_pointer (&change->results, g_ptr_array_unref);
  g_clear_pointer (&change->problems, g_ptr_array_unref);
  g_free (change);
}

static gboolean
has_id (LifeBookmark *bookmark, gconstpointer id)
{
  return g_str_equal (life_bookmark_get_id (bookmark), id);
}

static gboolean
has_name (LifeBookmark *bookmark, gconstpointer name)
{
  return g_str_equal (life_bookmark_get_pattern (bookmark)->name, name);
}

static gboolean
has_board (LifeBookmark *bookmark, gconstpointer board)
{
  return life_bookmark_has_board (bookmark, (LifeBoard *) board);
}

/* The name does not count, since the bookmark may have been renamed. */
static gboolean
has_pattern (LifeBookmark *bookmark, gconstpointer data)
{
  const LifePattern *kept = life_bookmark_get_pattern (bookmark), *pattern = data;

  return g_strcmp0 (kept->author, pattern->author) == 0 &&
         g_strcmp0 (kept->comments, pattern->comments) == 0 && has_board (bookmark, pattern->board);
}

static LifeBookmark *
find (GListStore *store, gboolean (*has) (LifeBookmark *, gconstpointer), gconstpointer key)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (store)); i++)
    {
      g_autoptr (LifeBookmark) bookmark = g_list_model_get_item (G_LIST_MODEL (store), i);

      if (has (bookmark, key))
        return bookmark;
    }
  return NULL;
}

static void
take_out (GListStore *store, LifeBookmark *bookmark)
{
  guint position;

  if (g_list_store_find (store, bookmark, &position))
    g_list_store_remove (store, position);
}

/* The files are named after the moment they were made. */
static int
compare_ids (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (life_bookmark_get_id ((LifeBookmark *) a),
                 life_bookmark_get_id ((LifeBookmark *) b));
}

static gboolean
keep_result (Change *change, LifeBookmark *result)
{
  if (result != NULL)
    g_ptr_array_add (change->results, result);
  return result != NULL;
}

static gboolean
change_folder (gpointer data, LifeProgress *progress, GError **error)
{
  Change *change = data;

  switch (change->verb)
    {
    case READ:
      return life_bookmark_folder_read (change->folder, change->results, change->problems, progress,
                                        error);
    case ADD:
      return keep_result (
        change, life_bookmark_folder_add (change->folder, change->pattern, progress, error));
    case RENAME:
      return keep_result (change,
                          life_bookmark_folder_rename (change->subject, change->name, error));
    case REMOVE:
      return life_bookmark_folder_remove (change->subject, error);
    default:
      return life_bookmark_folder_restore (change->subject, error) &&
             keep_result (change, g_object_ref (change->subject));
    }
}

/* In one step, so that a view can pass its focus from the old one to the new. */
static void
replace_in_place (LifeBookmarks *self, LifeBookmark *old, LifeBookmark *renamed)
{
  guint position;

  if (g_list_store_find (self->listed, old, &position))
    g_list_store_splice (self->listed, position, 1, (gpointer[]){ renamed }, 1);
}

static void
change_list (LifeBookmarks *self, Change *change)
{
  if (change->verb == RENAME)
    {
      replace_in_place (self, change->subject, change->results->pdata[0]);
      return;
    }
  if (change->subject != NULL)
    take_out (change->verb == RESTORE ? self->removed : self->listed, change->subject);
  for (guint i = 0; i < change->results->len; i++)
    g_list_store_insert_sorted (self->listed, change->results->pdata[i], compare_ids, NULL);

  if (change->verb == ADD)
    g_signal_emit (self, signals[ADDED], 0, change->results->pdata[0]);
  if (change->verb == REMOVE)
    {
      g_list_store_append (self->removed, change->subject);
      g_signal_emit (self, signals[REMOVED], 0, change->subject);
    }
}

static void start_next (LifeBookmarks *self);

static void
finish_change (gpointer owner, gpointer data, const GError *error)
{
  static const char *const headings[] = {
    [READ] = N_ ("Could Not Read All Bookmarks"),
    [ADD] = N_ ("Could Not Add the Bookmark"),
    [RENAME] = N_ ("Could Not Rename the Bookmark"),
    [REMOVE] = N_ ("Could Not Remove the Bookmark"),
    [RESTORE] = N_ ("Could Not Restore the Bookmark"),
  };
  Change *change = data;

  if (error == NULL)
    change_list (owner, change);
  else if (!life_error_is_cancel (error))
    g_ptr_array_add (change->problems, g_strdup (error->message));

  if (change->problems->len > 0)
    {
      g_autofree char *text = g_strjoinv ("\n\n", (char **) change->problems->pdata);

      g_signal_emit (owner, signals[FAILED], 0, _ (headings[change->verb]), text);
    }
  start_next (owner);
}

/* "Gun (2)" beside "Gun" was numbered here, so the next is "Gun (3)". */
static char *
dup_stem (LifeBookmarks *self, const char *name)
{
  g_auto (GStrv) parts = g_regex_split_simple (" \\(\\d+\\)$", name, 0, 0);

  return g_strdup (parts[0] != NULL && find (self->listed, has_name, parts[0]) ? parts[0] : name);
}

static void
make_name_unique (LifeBookmarks *self, LifePattern *pattern)
{
  g_autofree char *stem = dup_stem (self, pattern->name);

  for (guint number = 2; find (self->listed, has_name, pattern->name) != NULL; number++)
    {
      g_free (pattern->name);
      pattern->name = g_strdup_printf ("%s (%u)", stem, number);
    }
}

/* FALSE if the bookmark to be changed is gone, or the one to be added is there. */
static gboolean
prepare (LifeBookmarks *self, Change *change)
{
  GListStore *store = change->verb == RESTORE ? self->removed : self->listed;
  LifeBookmark *twin = change->verb == ADD ? find (store, has_pattern, change->pattern) : NULL;

  if (twin != NULL)
    {
      g_signal_emit (self, signals[KNOWN], 0, twin);
      return FALSE;
    }

  change->folder = g_object_ref (self->folder);
  change->results = g_ptr_array_new_with_free_func (g_object_unref);
  change->problems = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  if (change->verb == ADD)
    make_name_unique (self, change->pattern);
  if (change->id != NULL)
    g_set_object (&change->subject, find (store, has_id, change->id));
  return change->id == NULL || change->subject != NULL;
}

static void
hold_application (LifeBookmarks *self, GApplication *application)
{
  if (application != NULL)
    g_application_hold (application);
  if (self->held != NULL)
    g_application_release (self->held);
  g_set_object (&self->held, application);
}

static void
start_next (LifeBookmarks *self)
{
  Change *change;

  g_clear_object (&self->working);
  while ((change = g_queue_pop_head (&self->waiting)) != NULL && !prepare (self, change))
    change_free (change);

  hold_application (self, change != NULL ? g_application_get_default () : NULL);
  if (change == NULL)
    return;

  self->working = life_job_start_writing (self, change_folder, finish_change, change, change_free);
  if (change->verb == ADD)
    g_signal_emit (self, signals[SAVING], 0, self->working);
}

static void
ask (LifeBookmarks *self, Change change)
{
  g_queue_push_tail (&self->waiting, g_memdup2 (&change, sizeof change));
  if (self->working == NULL)
    start_next (self);
}

static void
life_bookmarks_finalize (GObject *object)
{
  LifeBookmarks *self = LIFE_BOOKMARKS (object);

  hold_application (self, NULL);
  g_clear_object (&self->working);
  g_queue_clear_full (&self->waiting, change_free);
  g_object_unref (self->folder);
  g_object_unref (self->listed);
  g_object_unref (self->removed);

  G_OBJECT_CLASS (life_bookmarks_parent_class)->finalize (object);
}

static void
life_bookmarks_class_init (LifeBookmarksClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_bookmarks_finalize;

  signals[ADDED] = g_signal_new ("added", LIFE_TYPE_BOOKMARKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, LIFE_TYPE_BOOKMARK);
  signals[KNOWN] = g_signal_new ("known", LIFE_TYPE_BOOKMARKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, LIFE_TYPE_BOOKMARK);
  signals[REMOVED] = g_signal_new ("removed", LIFE_TYPE_BOOKMARKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, LIFE_TYPE_BOOKMARK);
  signals[SAVING] = g_signal_new ("saving", LIFE_TYPE_BOOKMARKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, LIFE_TYPE_PROGRESS);
  signals[FAILED] = g_signal_new ("failed", LIFE_TYPE_BOOKMARKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
life_bookmarks_init (LifeBookmarks *self)
{
  self->listed = g_list_store_new (LIFE_TYPE_BOOKMARK);
  self->removed = g_list_store_new (LIFE_TYPE_BOOKMARK);
  g_signal_connect_swapped (self->listed, "items-changed", G_CALLBACK (g_list_model_items_changed),
                            self);
}

LifeBookmarks *
life_bookmarks_new (GFile *folder)
{
  LifeBookmarks *self = g_object_new (LIFE_TYPE_BOOKMARKS, NULL);

  self->folder = g_object_ref (folder);
  ask (self, (Change){ READ });
  return self;
}

LifeBookmarks *
life_bookmarks_get_default (void)
{
  static LifeBookmarks *shared;

  if (shared == NULL)
    {
      g_autoptr (GFile) folder =
        g_file_new_build_filename (g_get_user_data_dir (), LIFE_APP_ID, "bookmarks", NULL);

      shared = life_bookmarks_new (folder);
    }
  return shared;
}

LifeBookmark *
life_bookmarks_find (LifeBookmarks *self, const char *id)
{
  return find (self->listed, has_id, id);
}

gboolean
life_bookmarks_have (LifeBookmarks *self, LifeBoard *board)
{
  return find (self->listed, has_board, board) != NULL;
}

void
life_bookmarks_add (LifeBookmarks *self, const LifePattern *pattern)
{
  g_return_if_fail (pattern->name != NULL);

  Change change = { ADD, .pattern = life_pattern_copy (pattern) };

  change.pattern->format = NULL;
  ask (self, change);
}

void
life_bookmarks_rename (LifeBookmarks *self, const char *id, const char *name)
{
  ask (self, (Change){ RENAME, g_strdup (id), g_strdup (name) });
}

void
life_bookmarks_remove (LifeBookmarks *self, const char *id)
{
  ask (self, (Change){ REMOVE, g_strdup (id) });
}

void
life_bookmarks_restore (LifeBookmarks *self, const char *id)
{
  ask (self, (Change){ RESTORE, g_strdup (id) });
}

gboolean
life_bookmarks_is_busy (LifeBookmarks *self)
{
  return self->working != NULL;
}
