#include "ui/sidebar/life-sidebar.h"

#include "engine/base/life-signal.h"
#include "engine/bookmarks/life-bookmarks.h"
#include "engine/collection/life-search-text.h"
#include "ui/common/life-actions.h"
#include "ui/sidebar/life-bookmark-notices.h"
#include "ui/sidebar/life-browser.h"
#include "ui/sidebar/life-sidebar-row.h"

/* Rows are added this many at a time, so that the first frame waits only for those it shows. */
#define ROWS_AT_ONCE 12

struct _LifeSidebar
{
  AdwBin parent_instance;

  GtkEditable *search_entry;
  GtkStack *pages;
  LifeBrowser *browser;
  GtkListBox *pattern_list;

  GSimpleAction *page_action;
  LifeTabs *tabs;
  LifeBookmarks *bookmarks;
  GPtrArray *bookmark_rows;
  GList *classics; /* that have no row yet */
  int n_classics;  /* that have one */
};

enum
{
  CHANGED,
  CHOSEN,
  STAMP,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LifeSidebar, life_sidebar, ADW_TYPE_BIN)

static LifeSidebarRow *
get_row (LifeSidebar *self, int position)
{
  return LIFE_SIDEBAR_ROW (gtk_list_box_get_row_at_index (self->pattern_list, position));
}

static const char *
get_search (LifeSidebar *self)
{
  return gtk_editable_get_text (self->search_entry);
}

static void
mark_row (LifeSidebar *self, LifeSidebarRow *row)
{
  const char *source = life_document_get_source (life_tabs_get_document (self->tabs));

  life_sidebar_show_current_row (GTK_LIST_BOX_ROW (row),
                                 g_strcmp0 (life_sidebar_row_get_id (row), source) == 0);
}

static void
mark_current (LifeSidebar *self)
{
  LifeDocument *document = life_tabs_get_document (self->tabs);
  LifeSidebarRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    mark_row (self, row);
  life_browser_mark (self->browser, life_document_get_file (document),
                     life_document_get_source (document));
}

static GtkWidget *
add_row (LifeSidebar *self, GtkWidget *row, int order)
{
  g_autofree char *search = life_search_fold (get_search (self));

  life_sidebar_row_set_order (LIFE_SIDEBAR_ROW (row), order);
  life_sidebar_row_search (LIFE_SIDEBAR_ROW (row), search);
  mark_row (self, LIFE_SIDEBAR_ROW (row));
  gtk_list_box_append (self->pattern_list, row);
  return row;
}

static void
add_classics (LifeSidebar *self)
{
  for (int i = 0; i < ROWS_AT_ONCE && self->classics != NULL; i++)
    {
      add_row (self, life_sidebar_row_new_for_entry (self->classics->data), self->n_classics++);
      self->classics = g_list_delete_link (self->classics, self->classics);
    }
}

/* Just before a layout, since the list misses clicks while it has rows without a place. */
static gboolean
add_classics_for_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LifeSidebar *self = LIFE_SIDEBAR (widget);

  add_classics (self);
  return self->classics != NULL;
}

static gboolean
has_focus (gpointer widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

/* Its focus passes to the row that takes its place. */
static void
remove_row (LifeSidebar *self, GtkListBoxRow *row)
{
  LifeSidebarRow *next = get_row (self, gtk_list_box_row_get_index (row) + 1);

  if (has_focus (row) && next != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (next));
  gtk_list_box_remove (self->pattern_list, GTK_WIDGET (row));
}

/* Bookmarks come before the classics. A new row comes after the one that it replaces. */
static void
update_bookmarks (LifeSidebar *self, guint position, guint removed, guint added)
{
  GPtrArray *rows = self->bookmark_rows;

  for (guint i = 0; i < added; i++)
    {
      g_autoptr (LifeBookmark) bookmark =
        g_list_model_get_item (G_LIST_MODEL (self->bookmarks), position + i);

      g_ptr_array_insert (rows, (int) (position + removed + i),
                          add_row (self, life_sidebar_row_new_for_bookmark (bookmark), -1));
    }
  for (guint i = 0; i < rows->len; i++)
    life_sidebar_row_set_order (rows->pdata[i], (int) i - (int) rows->len);
  gtk_list_box_invalidate_sort (self->pattern_list);
  for (guint i = 0; i < removed; i++)
    remove_row (self, g_ptr_array_steal_index (rows, position));
}

/* What a search finds is in the order of its names, and so has no headings. */
static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  const char *heading = life_sidebar_row_get_heading (LIFE_SIDEBAR_ROW (row));
  gboolean begins =
    before == NULL ||
    !g_str_equal (life_sidebar_row_get_heading (LIFE_SIDEBAR_ROW (before)), heading);

  life_sidebar_head_row (row, begins && *get_search (self) == '\0' ? heading : NULL);
}

static gboolean
is_match (GtkListBoxRow *row, gpointer unused)
{
  return life_sidebar_row_is_match (LIFE_SIDEBAR_ROW (row));
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer unused)
{
  return life_sidebar_row_compare (LIFE_SIDEBAR_ROW (a), LIFE_SIDEBAR_ROW (b));
}

static gboolean
shows_folder (LifeSidebar *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->browser);
}

static void
announce_change (LifeSidebar *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
announce_stamp (LifeSidebar *self, LifeBoard *board)
{
  g_signal_emit (self, signals[STAMP], 0, board);
}

static void
filter_library (LifeSidebar *self)
{
  g_autofree char *search = life_search_fold (get_search (self));
  LifeSidebarRow *row;

  /* A search must not miss the rows that are still to come. */
  while (*search != '\0' && self->classics != NULL)
    add_classics (self);
  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    life_sidebar_row_search (row, search);
  gtk_list_box_invalidate_sort (self->pattern_list);
  gtk_list_box_invalidate_filter (self->pattern_list);
  gtk_adjustment_set_value (gtk_list_box_get_adjustment (self->pattern_list), 0);
}

/* The library follows out of sight too, since a bookmark may be added to it there. */
static void
filter (LifeSidebar *self)
{
  if (shows_folder (self))
    life_browser_search (self->browser, get_search (self));
  filter_library (self);
}

/* What was looked for on the one page is seldom on the other. */
static void
show_page (LifeSidebar *self, const char *name)
{
  gtk_editable_set_text (self->search_entry, "");
  gtk_stack_set_visible_child_name (self->pages, name);
  g_simple_action_set_state (self->page_action, g_variant_new_string (name));
  announce_change (self);
}

static void
choose_page (LifeSidebar *self, GVariant *name)
{
  if (gtk_stack_get_child_by_name (self->pages, g_variant_get_string (name, NULL)) != NULL)
    show_page (self, g_variant_get_string (name, NULL));
}

void
life_sidebar_browse (LifeSidebar *self, GFile *place)
{
  life_browser_open (self->browser, place, NULL);
  show_page (self, "folder");
}

void
life_sidebar_capture (LifeSidebar *self, GHashTable *choices)
{
  GFile *place = life_browser_get_place (self->browser);
  const char *path = life_browser_get_path (self->browser);

  if (place != NULL)
    g_hash_table_insert (choices, g_strdup ("folder"), g_file_get_uri (place));
  if (path != NULL)
    g_hash_table_insert (choices, g_strdup ("folder-file"), g_uri_escape_string (path, "/", FALSE));
  if (shows_folder (self))
    g_hash_table_insert (choices, g_strdup ("sidebar-page"), g_strdup ("folder"));
}

void
life_sidebar_restore (LifeSidebar *self, GHashTable *choices)
{
  const char *uri = g_hash_table_lookup (choices, "folder");
  g_autoptr (GFile) place = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  g_autofree char *path =
    g_uri_unescape_string (g_hash_table_lookup (choices, "folder-file"), NULL);

  if (place != NULL)
    life_browser_open (self->browser, place, path);
  if (g_strcmp0 (g_hash_table_lookup (choices, "sidebar-page"), "folder") == 0)
    show_page (self, "folder");
}

static void
announce_choice (LifeSidebar *self)
{
  g_signal_emit (self, signals[CHOSEN], 0);
}

/* Gives the keys, Space above all, back to the view. */
static void
stop_search (LifeSidebar *self)
{
  gtk_editable_set_text (self->search_entry, "");
  if (has_focus (self->search_entry))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
}

static LifeSidebarRow *
find_first_match (LifeSidebar *self)
{
  LifeSidebarRow *row = get_row (self, 0);

  return row != NULL && life_sidebar_row_is_match (row) ? row : NULL;
}

static gboolean
handle_search_key (LifeSidebar *self, guint key)
{
  if (shows_folder (self))
    return key == GDK_KEY_Down && life_browser_choose_first (self->browser);

  LifeSidebarRow *row = key == GDK_KEY_Down ? find_first_match (self) : NULL;

  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

/* NULL if nothing has that id. */
static LifePattern *
dup_pattern (LifeSidebar *self, const char *id)
{
  const LifeEntry *entry = life_library_find (id);
  LifeBookmark *bookmark = life_bookmarks_find (self->bookmarks, id);

  if (entry != NULL)
    return life_entry_dup_pattern (entry);
  return bookmark != NULL ? life_pattern_copy (life_bookmark_get_pattern (bookmark)) : NULL;
}

static void
preview (LifeSidebar *self, const LifeSnapshot *snapshot)
{
  life_tabs_preview (self->tabs, snapshot);
}

static void
open_pattern (LifeSidebar *self, const char *id)
{
  g_autoptr (LifePattern) pattern = dup_pattern (self, id);

  if (pattern == NULL)
    return;

  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, id, NULL);

  preview (self, snapshot);
  announce_choice (self);
}

static void
open_row (LifeSidebar *self, LifeSidebarRow *row)
{
  open_pattern (self, life_sidebar_row_get_id (row));
}

static void
open_first_match (LifeSidebar *self)
{
  LifeSidebarRow *row = find_first_match (self);

  if (shows_folder (self))
    life_browser_choose_first (self->browser);
  else if (row != NULL && *get_search (self) != '\0')
    open_row (self, row);
}

static void
activate_load (LifeSidebar *self, GVariant *id)
{
  open_pattern (self, g_variant_get_string (id, NULL));
}

static void
activate_stamp (LifeSidebar *self, GVariant *id)
{
  g_autoptr (LifePattern) pattern = dup_pattern (self, g_variant_get_string (id, NULL));

  if (pattern != NULL)
    announce_stamp (self, pattern->board);
}

void
life_sidebar_search (LifeSidebar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
  gtk_editable_select_region (self->search_entry, 0, -1);
}

static void
activate_remove (LifeSidebar *self, GVariant *id)
{
  life_bookmarks_remove (self->bookmarks, g_variant_get_string (id, NULL));
}

static void
activate_restore (LifeSidebar *self, GVariant *ids)
{
  g_auto (GStrv) each = g_strsplit (g_variant_get_string (ids, NULL), " ", -1);

  for (char **id = each; *id != NULL; id++)
    life_bookmarks_restore (self->bookmarks, *id);
}

/* Tab leaves the list after one row. The arrow keys move within it. */
static gboolean
life_sidebar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LifeSidebar *self = LIFE_SIDEBAR (widget);
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->pattern_list));
  gboolean is_back = direction == GTK_DIR_TAB_BACKWARD;

  if (is_back && !has_focus (self) && !shows_folder (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
  if (row == NULL || (!is_back && direction != GTK_DIR_TAB_FORWARD))
    return GTK_WIDGET_CLASS (life_sidebar_parent_class)->focus (widget, direction);
  return gtk_widget_child_focus (row, direction) ||
         (is_back && gtk_widget_grab_focus (GTK_WIDGET (self->search_entry)));
}

static void
life_sidebar_dispose (GObject *object)
{
  LifeSidebar *self = LIFE_SIDEBAR (object);

  g_clear_pointer (&self->classics, g_list_free);
  g_clear_object (&self->page_action);
  g_clear_pointer (&self->bookmark_rows, g_ptr_array_unref);
  g_clear_object (&self->tabs);

  G_OBJECT_CLASS (life_sidebar_parent_class)->dispose (object);
}

static void
life_sidebar_class_init (LifeSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_sidebar_dispose;
  widget_class->focus = life_sidebar_focus;

  signals[CHANGED] = g_signal_new ("changed", LIFE_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[CHOSEN] = g_signal_new ("chosen", LIFE_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[STAMP] = g_signal_new ("stamp", LIFE_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, LIFE_TYPE_BOARD);

  g_type_ensure (LIFE_TYPE_BROWSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, search_entry);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, pattern_list);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, pages);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, browser);
  gtk_widget_class_bind_template_callback (widget_class, announce_change);
  gtk_widget_class_bind_template_callback (widget_class, announce_choice);
  gtk_widget_class_bind_template_callback (widget_class, announce_stamp);
  gtk_widget_class_bind_template_callback (widget_class, filter);
  gtk_widget_class_bind_template_callback (widget_class, handle_search_key);
  gtk_widget_class_bind_template_callback (widget_class, open_first_match);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
  gtk_widget_class_bind_template_callback (widget_class, preview);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
}

static void
life_sidebar_init (LifeSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->pattern_list, update_header, self, NULL);
  gtk_list_box_set_filter_func (self->pattern_list, is_match, NULL, NULL);
  gtk_list_box_set_sort_func (self->pattern_list, compare_rows, NULL, NULL);
  self->bookmark_rows = g_ptr_array_new ();
}

static void
add_actions (LifeSidebar *self, GActionMap *actions)
{
  life_action_add (actions, "load-pattern", "s", activate_load, self);
  life_action_add (actions, "stamp-pattern", "s", activate_stamp, self);
  life_action_add (actions, "remove-bookmark", "s", activate_remove, self);
  life_action_add (actions, "restore-bookmark", "s", activate_restore, self);
  self->page_action = g_simple_action_new_stateful ("sidebar-page", G_VARIANT_TYPE_STRING,
                                                    g_variant_new_string ("library"));
  life_signal_follow (self->page_action, "change-state", choose_page, self);
  g_action_map_add_action (actions, G_ACTION (self->page_action));
}

static void
add_bookmarks (LifeSidebar *self)
{
  self->bookmarks = life_bookmarks_get_default ();
  update_bookmarks (self, 0, 0, g_list_model_get_n_items (G_LIST_MODEL (self->bookmarks)));

  life_signal_follow (self->bookmarks, "items-changed", update_bookmarks, self);
  life_bookmark_notices_attach (GTK_WIDGET (self));
}

/* Only once it is put into the window, since a first launch shows the lessons. */
static void
fill_library (LifeSidebar *self)
{
  if (self->bookmarks != NULL)
    return;

  add_bookmarks (self);
  self->classics = life_library_list_by_heading ();
  gtk_widget_add_tick_callback (GTK_WIDGET (self), add_classics_for_frame, NULL, NULL);
}

LifeSidebar *
life_sidebar_new (LifeTabs *tabs, GActionMap *actions)
{
  LifeSidebar *self = g_object_new (LIFE_TYPE_SIDEBAR, NULL);

  self->tabs = g_object_ref (tabs);
  life_signal_follow (tabs, "described", mark_current, self);
  add_actions (self, actions);
  g_signal_connect (self, "notify::root", G_CALLBACK (fill_library), NULL);
  return self;
}
