#include "ui/sidebar/life-sidebar.h"

#include "engine/base/life-file-name.h"
#include "engine/base/life-signal.h"
#include "engine/bookmarks/life-bookmarks.h"
#include "ui/sidebar/life-bookmark-notices.h"
#include "ui/sidebar/life-browser.h"
#include "ui/sidebar/life-lesson-list.h"
#include "ui/sidebar/life-sidebar-row.h"

#include <glib/gi18n.h>

/* Rows are added this many at a time, so that the first frame waits only for those it shows. */
#define ROWS_AT_ONCE 12

struct _LifeSidebar
{
  AdwBin parent_instance;

  GtkWidget *switcher;
  GtkEditable *search_entry;
  GtkStack *pages;
  LifeBrowser *browser;
  LifeLessonList *lesson_list;
  GtkListBox *pattern_list;

  GSimpleAction *page_action;
  LifeDocument *document;
  LifeBookmarks *bookmarks;
  int first_bookmark;      /* its position in the list */
  GList *classics;         /* that have no row yet */
  gboolean prefers_folder; /* whenever it is not teaching */
  gboolean is_teaching;
  gboolean is_searching; /* from Ctrl+F until something is chosen, or the search is stopped */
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

/* A board that came from neither the sidebar nor a file is the user's own. */
static void
mark_current (LifeSidebar *self)
{
  const char *source = life_document_get_source (self->document);
  LifeSidebarRow *row;

  if (source == NULL && life_document_get_file (self->document) == NULL)
    source = LIFE_CUSTOM_ID;
  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    life_sidebar_show_current_row (GTK_LIST_BOX_ROW (row),
                                   g_strcmp0 (life_sidebar_row_get_id (row), source) == 0);
  gtk_list_box_invalidate_filter (self->pattern_list);
}

static void
add_classics (LifeSidebar *self)
{
  for (int i = 0; i < ROWS_AT_ONCE && self->classics != NULL; i++)
    {
      gtk_list_box_append (self->pattern_list,
                           life_sidebar_row_new_for_entry (self->classics->data));
      self->classics = g_list_delete_link (self->classics, self->classics);
    }
  mark_current (self);
}

/* Just before a layout, since the list misses clicks while it has rows without a place. */
static gboolean
add_classics_for_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LifeSidebar *self = LIFE_SIDEBAR (widget);

  if (gdk_frame_clock_get_frame_counter (clock) > 1)
    add_classics (self);
  return self->classics != NULL;
}

static void
add_entries (LifeSidebar *self, gboolean are_examples)
{
  for (const LifeEntry *entry = life_library_get_inputs (); entry->id != NULL; entry++)
    if (entry->is_example == are_examples)
      gtk_list_box_insert (self->pattern_list, life_sidebar_row_new_for_entry (entry),
                           self->first_bookmark++);
}

/* The examples come and go, so they come last. */
static void
add_inputs (LifeSidebar *self)
{
  add_entries (self, FALSE);
  gtk_list_box_insert (self->pattern_list, life_sidebar_row_new_custom (), self->first_bookmark++);
  add_entries (self, TRUE);
}

static gboolean
has_focus (gpointer widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

/* The focus of a row that goes passes to the one that takes its place. */
static void
update_bookmarks (LifeSidebar *self, guint position, guint removed, guint added)
{
  int first = self->first_bookmark + (int) position;

  for (guint i = 0; i < added; i++)
    {
      g_autoptr (LifeBookmark) bookmark =
        g_list_model_get_item (G_LIST_MODEL (self->bookmarks), position + i);

      gtk_list_box_insert (self->pattern_list, life_sidebar_row_new_for_bookmark (bookmark),
                           first + (int) (removed + i));
    }
  for (guint i = 0; i < removed; i++)
    {
      if (has_focus (get_row (self, first)))
        gtk_widget_grab_focus (GTK_WIDGET (get_row (self, first + 1)));
      gtk_list_box_remove (self->pattern_list, GTK_WIDGET (get_row (self, first)));
    }
  mark_current (self);
}

/* Without the lessons' inputs, the user's own board stands alone and needs no heading. */
static void
update_header (GtkListBoxRow *list_row, GtkListBoxRow *before, gpointer data)
{
  LifeSidebarRow *row = LIFE_SIDEBAR_ROW (list_row);
  const char *heading = life_sidebar_row_get_heading (row);
  gboolean begins =
    before == NULL ||
    !g_str_equal (life_sidebar_row_get_heading (LIFE_SIDEBAR_ROW (before)), heading);
  gboolean is_own =
    !LIFE_SIDEBAR (data)->is_teaching && life_sidebar_row_get_section (row) == LIFE_SECTION_INPUT;

  life_sidebar_head_row (list_row, begins && !is_own ? heading : NULL);
}

static gboolean
shows_lessons (LifeSidebar *self)
{
  return self->is_teaching && !self->is_searching;
}

static gboolean
is_match (GtkListBoxRow *list_row, gpointer data)
{
  LifeSidebar *self = data;
  LifeSidebarRow *row = LIFE_SIDEBAR_ROW (list_row);
  const char *id = life_sidebar_row_get_id (row),
             *search = gtk_editable_get_text (self->search_entry);

  if (!self->is_teaching && life_sidebar_row_get_section (row) == LIFE_SECTION_INPUT &&
      !g_str_equal (id, LIFE_CUSTOM_ID))
    return FALSE;
  if (*search != '\0' || g_strcmp0 (id, life_document_get_source (self->document)) == 0)
    return life_sidebar_row_matches (row, search);
  if (life_sidebar_row_is_example (row))
    return shows_lessons (self) &&
           g_str_equal (id, life_lesson_list_get_lesson (self->lesson_list)->input);
  return !shows_lessons (self) || life_sidebar_row_get_section (row) != LIFE_SECTION_LIBRARY;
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
filter (LifeSidebar *self)
{
  /* A search must not miss the rows that are still to come. */
  while (*gtk_editable_get_text (self->search_entry) != '\0' && self->classics != NULL)
    add_classics (self);
  if (shows_folder (self))
    life_browser_search (self->browser, gtk_editable_get_text (self->search_entry));
  gtk_widget_set_visible (self->switcher, !self->is_teaching);
  gtk_widget_set_visible (GTK_WIDGET (self->lesson_list), shows_lessons (self));
  gtk_widget_set_visible (GTK_WIDGET (self->search_entry), !shows_lessons (self));
  gtk_list_box_invalidate_filter (self->pattern_list);
}

void
life_sidebar_set_teaching (LifeSidebar *self, gboolean is_teaching)
{
  self->is_teaching = is_teaching;
  self->is_searching = FALSE;
  if (is_teaching)
    gtk_editable_set_text (self->search_entry, "");
  const char *page = self->prefers_folder && !is_teaching ? "folder" : "library";

  gtk_stack_set_visible_child_name (self->pages, page);
  g_simple_action_set_state (self->page_action, g_variant_new_string (page));
  filter (self);
  gtk_list_box_invalidate_headers (self->pattern_list);
}

/* What was looked for on the one page is seldom on the other. */
static void
prefer_folder (LifeSidebar *self, gboolean prefers_folder)
{
  self->prefers_folder = prefers_folder;
  gtk_editable_set_text (self->search_entry, "");
  life_sidebar_set_teaching (self, self->is_teaching);
  announce_change (self);
}

static void
choose_page (LifeSidebar *self, GVariant *name)
{
  prefer_folder (self, g_str_equal (g_variant_get_string (name, NULL), "folder"));
}

void
life_sidebar_browse (LifeSidebar *self, GFile *place)
{
  life_browser_open (self->browser, place, NULL);
  prefer_folder (self, TRUE);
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
  if (self->prefers_folder)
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
    prefer_folder (self, TRUE);
}

static void
announce_choice (LifeSidebar *self)
{
  life_sidebar_set_teaching (self, self->is_teaching);
  g_signal_emit (self, signals[CHOSEN], 0);
}

/* Gives the keys, Space above all, back to the view. */
static void
stop_search (LifeSidebar *self)
{
  gtk_editable_set_text (self->search_entry, "");
  if (has_focus (self->search_entry))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  life_sidebar_set_teaching (self, self->is_teaching);
}

static LifeSidebarRow *
find_first_match (LifeSidebar *self)
{
  LifeSidebarRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (is_match (GTK_LIST_BOX_ROW (row), self))
      break;
  return row;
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
open_pattern (LifeSidebar *self, const char *id)
{
  g_autoptr (LifePattern) pattern = dup_pattern (self, id);

  if (g_str_equal (id, LIFE_CUSTOM_ID))
    life_document_load_own (self->document);
  else if (pattern != NULL)
    life_document_load (self->document, pattern, id);
  else
    return;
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
  else if (row != NULL && *gtk_editable_get_text (self->search_entry) != '\0')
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
  self->is_searching = TRUE;
  filter (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
  gtk_editable_select_region (self->search_entry, 0, -1);
}

static void
add_bookmark (gpointer owner, gpointer unused)
{
  LifeSidebar *self = owner;
  g_autoptr (LifePattern) pattern = life_document_dup_pattern (self->document);

  /* The title has the name of a library pattern in the user's language. */
  if (life_document_get_file (self->document) == NULL)
    {
      g_free (pattern->name);
      pattern->name = g_strdup (life_document_get_title (self->document));
    }
  else if (pattern->name == NULL)
    pattern->name = life_file_name_get_stem (life_document_get_title (self->document));
  life_bookmarks_add (self->bookmarks, pattern);
}

static void
activate_bookmark (LifeSidebar *self)
{
  life_queue_add (life_document_get_queue (self->document), self, add_bookmark, NULL, NULL);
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

/* Tab leaves a list after one row. The arrow keys move within it. */
static gboolean
life_sidebar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LifeSidebar *self = LIFE_SIDEBAR (widget);
  GtkWidget *patterns = GTK_WIDGET (self->pattern_list),
            *row = gtk_widget_get_focus_child (patterns);
  GtkWidget *top =
    shows_lessons (self) ? GTK_WIDGET (self->lesson_list) : GTK_WIDGET (self->search_entry);
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (direction == GTK_DIR_TAB_BACKWARD && !has_focus (self) && !shows_folder (self))
    return gtk_widget_child_focus (top, GTK_DIR_TAB_FORWARD);
  if (is_tab && has_focus (self->lesson_list))
    return direction == GTK_DIR_TAB_FORWARD && gtk_widget_child_focus (patterns, direction);
  if (row == NULL || !is_tab)
    return GTK_WIDGET_CLASS (life_sidebar_parent_class)->focus (widget, direction);
  return gtk_widget_child_focus (row, direction) ||
         (direction == GTK_DIR_TAB_BACKWARD && gtk_widget_child_focus (top, GTK_DIR_TAB_FORWARD));
}

static void
life_sidebar_dispose (GObject *object)
{
  LifeSidebar *self = LIFE_SIDEBAR (object);

  g_clear_pointer (&self->classics, g_list_free);
  g_clear_object (&self->page_action);
  g_clear_object (&self->document);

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
  g_type_ensure (LIFE_TYPE_LESSON_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, search_entry);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, lesson_list);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, pattern_list);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, switcher);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, pages);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, browser);
  gtk_widget_class_bind_template_callback (widget_class, announce_change);
  gtk_widget_class_bind_template_callback (widget_class, announce_choice);
  gtk_widget_class_bind_template_callback (widget_class, announce_stamp);
  gtk_widget_class_bind_template_callback (widget_class, filter);
  gtk_widget_class_bind_template_callback (widget_class, handle_search_key);
  gtk_widget_class_bind_template_callback (widget_class, open_first_match);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
}

static void
life_sidebar_init (LifeSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->pattern_list, update_header, self, NULL);
  gtk_list_box_set_filter_func (self->pattern_list, is_match, self, NULL);
}

static void
add_action (LifeSidebar *self,
            GActionMap *actions,
            const char *name,
            const GVariantType *parameter,
            GCallback activate)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, parameter);

  life_signal_follow (action, "activate", activate, self);
  g_action_map_add_action (actions, G_ACTION (action));
}

static void
add_actions (LifeSidebar *self, GActionMap *actions)
{
  const GVariantType *id = G_VARIANT_TYPE_STRING;

  add_action (self, actions, "bookmark", NULL, G_CALLBACK (activate_bookmark));
  add_action (self, actions, "load-pattern", id, G_CALLBACK (activate_load));
  add_action (self, actions, "stamp-pattern", id, G_CALLBACK (activate_stamp));
  add_action (self, actions, "remove-bookmark", id, G_CALLBACK (activate_remove));
  add_action (self, actions, "restore-bookmark", id, G_CALLBACK (activate_restore));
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
  life_bookmark_notices_attach (self->search_entry);
}

static void
mark_file (LifeSidebar *self)
{
  life_browser_mark (self->browser, life_document_get_file (self->document),
                     life_document_get_source (self->document));
}

GtkWidget *
life_sidebar_new (LifeDocument *document, LifeWalkthrough *walkthrough, GActionMap *actions)
{
  LifeSidebar *self = g_object_new (LIFE_TYPE_SIDEBAR, NULL);

  self->document = g_object_ref (document);
  life_signal_follow (self->browser, "opened", life_document_load_snapshot, document);
  life_lesson_list_set_walkthrough (self->lesson_list, walkthrough);
  life_signal_follow (walkthrough, "notify::strategy", filter, self);
  life_signal_follow (document, "notify::source", mark_current, self);
  life_signal_follow (document, "notify::file", mark_current, self);
  life_signal_follow (document, "notify::source", mark_file, self);

  add_actions (self, actions);
  add_inputs (self);
  add_bookmarks (self);

  self->classics = life_library_list_by_heading ();
  gtk_widget_add_tick_callback (GTK_WIDGET (self), add_classics_for_frame, NULL, NULL);
  add_classics (self);
  return GTK_WIDGET (self);
}

void
life_sidebar_bind_settings (LifeSidebar *self, GSettings *settings)
{
  g_settings_bind (settings, "finished-lessons", self->lesson_list, "finished",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY);
}
