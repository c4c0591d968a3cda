#include "ui/sidebar/life-file-list.h"

#include "engine/base/life-signal.h"
#include "ui/sidebar/life-folder-row.h"
#include "ui/sidebar/life-row-reader.h"

#include <glib/gi18n.h>

/* No row of a file is lower. */
#define ROW_HEIGHT_MIN 44
#define FIRST_ROWS_MIN 20

/* In milliseconds. */
#define TYPING_PAUSE 500

struct _LifeFileList
{
  AdwBin parent_instance;

  GtkListView *file_list;
  GtkSingleSelection *selection;

  LifeCollectionItem *top;
  GtkTreeListModel *tree;
  GArray *found;       /* the files of the flat list, or NULL while that is not on show */
  GListStore *results; /* the items of the first of those, or of all */
  guint completing;
  guint marked;
  gboolean is_updating;
  guint scrolling;
  int frames_to_wait;
  LifeRowReader *row_reader;
};

G_DEFINE_FINAL_TYPE (LifeFileList, life_file_list, ADW_TYPE_BIN)

/* The tree wraps each item in a row. The folder holds the item in either case. */
static LifeCollectionItem *
unwrap (gpointer entry)
{
  if (!GTK_IS_TREE_LIST_ROW (entry))
    return entry;

  LifeCollectionItem *item = gtk_tree_list_row_get_item (entry);

  g_object_unref (item);
  return item;
}

static gboolean
is_folder (gpointer entry)
{
  return life_collection_item_get_children (unwrap (entry)) != NULL;
}

static GListModel *
dup_children (gpointer item, gpointer data)
{
  GListModel *children = life_collection_item_get_children (item);

  return children != NULL ? g_object_ref (children) : NULL;
}

static void
on_stamp (LifeFileList *self, LifeBoard *board)
{
  g_signal_emit_by_name (self, "stamp", board);
}

static GtkWidget *
create_file_row (LifeFileList *self, LifeCollectionItem *item)
{
  GtkWidget *row =
    life_browser_row_new (life_collection_item_get_collection (item),
                          life_collection_item_get_position (item), self->found != NULL);

  life_signal_follow (row, "seen", life_row_reader_add, self->row_reader);
  life_signal_follow (row, "stamp", on_stamp, self);
  return row;
}

static void
bind_row (LifeFileList *self, GtkListItem *list_item)
{
  gpointer entry = gtk_list_item_get_item (list_item);
  GtkWidget *row =
    is_folder (entry) ? life_folder_row_new (entry) : create_file_row (self, unwrap (entry));

  /* The focus stays on the list's own row, where the keys of the table below reach it. */
  if (GTK_IS_TREE_LIST_ROW (entry))
    row = g_object_new (GTK_TYPE_TREE_EXPANDER, "child", row, "indent-for-icon", FALSE, "list-row",
                        entry, "focusable", FALSE, NULL);
  g_object_set_data (G_OBJECT (row), "life-list-item", list_item);
  gtk_list_item_set_child (list_item, row);
}

static GtkWidget *
get_row (GtkListItem *list_item)
{
  GtkWidget *child = gtk_list_item_get_child (list_item);

  return GTK_IS_TREE_EXPANDER (child) ? gtk_tree_expander_get_child (GTK_TREE_EXPANDER (child))
                                      : child;
}

static void
unbind_row (LifeFileList *self, GtkListItem *list_item)
{
  life_row_reader_remove (self->row_reader, get_row (list_item));
  gtk_list_item_set_child (list_item, NULL);
}

/* For a child of the list, which may be NULL. */
static GtkListItem *
get_list_item (GtkWidget *child)
{
  GtkWidget *content = child != NULL ? gtk_widget_get_first_child (child) : NULL;

  return content != NULL ? g_object_get_data (G_OBJECT (content), "life-list-item") : NULL;
}

static GtkListItem *
get_focused (GtkWidget *list)
{
  return get_list_item (gtk_widget_get_focus_child (list));
}

static void
focus_row (LifeFileList *self, guint place)
{
  GtkWidget *list = GTK_WIDGET (self->file_list);

  gtk_widget_activate_action (list, "list.scroll-to-item", "u", place);
  for (GtkWidget *child = gtk_widget_get_first_child (list); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (get_list_item (child) != NULL &&
        gtk_list_item_get_position (get_list_item (child)) == place)
      gtk_widget_grab_focus (child);
}

static void
go_to_row (LifeFileList *self, guint place)
{
  gtk_single_selection_set_selected (self->selection, place);
  focus_row (self, place);
}

static void
on_selection_changed (LifeFileList *self)
{
  gpointer entry = gtk_single_selection_get_selected_item (self->selection);

  if (entry == NULL || self->is_updating || is_folder (entry))
    return;

  self->marked = life_collection_item_get_position (unwrap (entry));
  g_signal_emit_by_name (self, "selected", self->marked);
}

static void
on_activated (LifeFileList *self, guint place)
{
  g_autoptr (GObject) entry = g_list_model_get_item (G_LIST_MODEL (self->selection), place);

  gtk_single_selection_set_selected (self->selection, place);
  if (is_folder (entry))
    gtk_tree_list_row_set_expanded (GTK_TREE_LIST_ROW (entry),
                                    !gtk_tree_list_row_get_expanded (GTK_TREE_LIST_ROW (entry)));
  else
    g_signal_emit_by_name (self, "chosen");
}

/* Opens the folders that lead to it. */
static GtkTreeListRow *
dup_tree_row (LifeFileList *self, LifeCollectionItem *item)
{
  LifeCollectionItem *parent = life_collection_item_get_parent (item);

  if (parent == self->top)
    return gtk_tree_list_model_get_child_row (self->tree, life_collection_item_get_index (item));

  g_autoptr (GtkTreeListRow) folder = dup_tree_row (self, parent);

  gtk_tree_list_row_set_expanded (folder, TRUE);
  return gtk_tree_list_row_get_child_row (folder, life_collection_item_get_index (item));
}

static guint
count_results (LifeFileList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->results));
}

static guint
find_row (LifeFileList *self, guint position)
{
  if (position == LIFE_COLLECTION_NOWHERE ||
      gtk_single_selection_get_model (self->selection) == NULL)
    return GTK_INVALID_LIST_POSITION;
  if (self->found == NULL)
    {
      g_autoptr (GtkTreeListRow) row =
        dup_tree_row (self, life_collection_item_find (self->top, position));

      return gtk_tree_list_row_get_position (row);
    }
  for (guint i = 0; i < count_results (self); i++)
    if (g_array_index (self->found, guint, i) == position)
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static void
select_marked (LifeFileList *self)
{
  self->is_updating = TRUE;
  gtk_single_selection_set_selected (self->selection, find_row (self, self->marked));
  self->is_updating = FALSE;
}

/* A list that is asked to scroll before its rows are laid out stops short, and shows too few. */
static gboolean
scroll_to_selected (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  LifeFileList *self = data;
  guint place = gtk_single_selection_get_selected (self->selection);

  if (!gtk_widget_get_mapped (list) || self->frames_to_wait-- > 0)
    return G_SOURCE_CONTINUE;

  if (place != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", place);
  self->scrolling = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_soon (LifeFileList *self)
{
  self->frames_to_wait = 1;
  if (self->scrolling == 0)
    self->scrolling =
      gtk_widget_add_tick_callback (GTK_WIDGET (self->file_list), scroll_to_selected, self, NULL);
}

static void
add_results (LifeFileList *self, guint count)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (guint i = count_results (self); i < MIN (count, self->found->len); i++)
    g_ptr_array_add (items,
                     life_collection_item_find (self->top, g_array_index (self->found, guint, i)));
  g_list_store_splice (self->results, count_results (self), 0, items->pdata, items->len);
}

/* GTK makes 200 rows for each new model, which is too slow for each letter of a search. So the flat
 * list ends just out of sight, until the typing pauses or the focus comes to it. */
static void
complete_results (gpointer data)
{
  LifeFileList *self = data;

  g_clear_handle_id (&self->completing, g_source_remove);
  if (self->found == NULL || count_results (self) == self->found->len)
    return;

  add_results (self, G_MAXUINT);
  select_marked (self);
}

static void
show_model (LifeFileList *self, gpointer model)
{
  gboolean had_focus = get_focused (GTK_WIDGET (self->file_list)) != NULL;

  self->is_updating = TRUE;
  gtk_single_selection_set_model (self->selection, model);
  select_marked (self);
  if (model == NULL || g_list_model_get_n_items (model) == 0)
    return;

  if (had_focus)
    {
      complete_results (self);

      guint place = gtk_single_selection_get_selected (self->selection);

      focus_row (self, place != GTK_INVALID_LIST_POSITION ? place : 0);
    }
  if (had_focus || self->found == NULL)
    scroll_soon (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self->file_list), "list.scroll-to-item", "u", 0);
}

static void
forget_results (LifeFileList *self)
{
  g_clear_handle_id (&self->completing, g_source_remove);
  g_clear_pointer (&self->found, g_array_unref);
  g_clear_object (&self->results);
}

/* An archive often has everything in one folder, which would only be in the way. */
static void
open_lone_folders (LifeFileList *self)
{
  GListModel *rows = G_LIST_MODEL (self->tree);

  for (guint i = 0; g_list_model_get_n_items (rows) == i + 1; i++)
    {
      g_autoptr (GtkTreeListRow) row = g_list_model_get_item (rows, i);

      gtk_tree_list_row_set_expanded (row, TRUE);
    }
}

void
life_file_list_set_top (LifeFileList *self, LifeCollectionItem *top)
{
  self->marked = LIFE_COLLECTION_NOWHERE;
  show_model (self, NULL);
  life_row_reader_stop (self->row_reader);
  forget_results (self);
  g_clear_object (&self->tree);
  g_set_object (&self->top, top);
  if (top == NULL)
    return;

  self->tree =
    gtk_tree_list_model_new (dup_children (top, NULL), FALSE, FALSE, dup_children, NULL, NULL);
  open_lone_folders (self);
}

void
life_file_list_show_tree (LifeFileList *self)
{
  if (gtk_single_selection_get_model (self->selection) == G_LIST_MODEL (self->tree))
    return;

  forget_results (self);
  show_model (self, self->tree);
}

void
life_file_list_show_files (LifeFileList *self, GArray *positions)
{
  if (self->found != NULL && self->found->len == positions->len &&
      (positions->len == 0 ||
       memcmp (self->found->data, positions->data, positions->len * sizeof (guint)) == 0))
    return;

  int height = gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));

  forget_results (self);
  self->found = g_array_ref (positions);
  self->results = g_list_store_new (LIFE_TYPE_COLLECTION_ITEM);
  add_results (self, MAX (height / ROW_HEIGHT_MIN, FIRST_ROWS_MIN));
  self->completing = g_timeout_add_once (TYPING_PAUSE, complete_results, self);
  show_model (self, self->results);
}

void
life_file_list_mark (LifeFileList *self, guint position)
{
  guint before = gtk_single_selection_get_selected (self->selection);

  /* While that file was being read, the arrow keys may have gone on to a folder. */
  if (position == self->marked && get_focused (GTK_WIDGET (self->file_list)) != NULL)
    return;

  self->marked = position;
  select_marked (self);
  if (gtk_single_selection_get_selected (self->selection) != before)
    scroll_soon (self);
}

gboolean
life_file_list_select_first (LifeFileList *self)
{
  GListModel *rows = G_LIST_MODEL (self->selection);

  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    {
      g_autoptr (GObject) entry = g_list_model_get_item (rows, i);

      if (!is_folder (entry))
        {
          go_to_row (self, i);
          return TRUE;
        }
      gtk_tree_list_row_set_expanded (GTK_TREE_LIST_ROW (entry), TRUE);
    }
  return FALSE;
}

static gboolean
stamp_focused (GtkWidget *list, guint key, GdkModifierType modifiers)
{
  GtkListItem *item = get_focused (list);

  if (item != NULL && LIFE_IS_BROWSER_ROW (get_row (item)))
    life_browser_row_stamp (LIFE_BROWSER_ROW (get_row (item)));
  return item != NULL;
}

static gboolean
enter_or_leave (GtkWidget *list, guint key, GdkModifierType modifiers)
{
  LifeFileList *self = LIFE_FILE_LIST (gtk_widget_get_ancestor (list, LIFE_TYPE_FILE_LIST));
  gboolean enters = (key == GDK_KEY_Right) != (gtk_widget_get_direction (list) == GTK_TEXT_DIR_RTL);

  if (self->found != NULL || get_focused (list) == NULL)
    return FALSE;

  GtkTreeListRow *row = gtk_list_item_get_item (get_focused (list));
  g_autoptr (GtkTreeListRow) next =
    enters ? gtk_tree_list_row_get_child_row (row, 0) : gtk_tree_list_row_get_parent (row);

  if (is_folder (row) && gtk_tree_list_row_get_expanded (row) != enters)
    gtk_tree_list_row_set_expanded (row, enters);
  else if (next != NULL)
    go_to_row (self, gtk_tree_list_row_get_position (next));
  return TRUE;
}

const LifeKey life_browser_keys[] = {
  { N_ ("Folder") },
  { N_ ("Close or open a folder"), "Left Right", .func = enter_or_leave },
  { N_ ("Stamp a file, after reaching it with Ctrl and the arrow keys"), "<Control>Return",
    .func = stamp_focused },

  /* A row would take this for itself. */
  { NULL, "space", "win.play" },
  { NULL },
};

/* Tab leaves the list after one row. The arrow keys move within it. */
static gboolean
life_file_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL &&
      (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return GTK_WIDGET_CLASS (life_file_list_parent_class)->focus (widget, direction);
}

static void
life_file_list_dispose (GObject *object)
{
  LifeFileList *self = LIFE_FILE_LIST (object);

  self->is_updating = TRUE;
  forget_results (self);
  G_OBJECT_CLASS (life_file_list_parent_class)->dispose (object);
  life_row_reader_stop (self->row_reader);
}

static void
life_file_list_finalize (GObject *object)
{
  LifeFileList *self = LIFE_FILE_LIST (object);

  g_clear_object (&self->tree);
  g_clear_object (&self->top);
  g_object_unref (self->row_reader);

  G_OBJECT_CLASS (life_file_list_parent_class)->finalize (object);
}

static void
life_file_list_class_init (LifeFileListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_file_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = life_file_list_finalize;
  widget_class->focus = life_file_list_focus;

  g_signal_new ("selected", LIFE_TYPE_FILE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("chosen", LIFE_TYPE_FILE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("stamp", LIFE_TYPE_FILE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, LIFE_TYPE_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-file-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeFileList, file_list);
  gtk_widget_class_bind_template_child (widget_class, LifeFileList, selection);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, complete_results);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
life_file_list_init (LifeFileList *self)
{
  self->marked = LIFE_COLLECTION_NOWHERE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (
    life_keys_attach (life_browser_keys, GTK_WIDGET (self->file_list)), GTK_PHASE_CAPTURE);
  self->row_reader = life_row_reader_new (self->file_list);
}
