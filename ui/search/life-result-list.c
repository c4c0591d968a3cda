/* The model only says how many rows there are, and each row shows the result at its position. So an
 * update changes some labels, and neither the scrolling nor the focus. */

#include "ui/search/life-result-list.h"

#include "engine/base/life-signal.h"
#include "ui/common/life-widget-style.h"
#include "ui/sidebar/life-thumbnail.h"

#define HOLD_MS 1500

#define SHOWN_KEY "life-shown-key"

struct _LifeResultList
{
  AdwBin parent_instance;

  GtkListView *view;
  GtkStringList *model;
  GPtrArray *items; /* the GtkListItems that are bound */
  guint32 event_time;
  guint hold; /* a timer, while rows keep their places */

  GArray *results;
  GArray *held_back; /* the same in their proper order, or NULL */
  char *chosen;
  LifeResultPicture picture;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (LifeResultList, life_result_list, ADW_TYPE_BIN)

static void
result_clear (gpointer data)
{
  LifeResult *result = data;

  g_free (result->key);
  g_free (result->title);
  g_free (result->subtitle);
}

GArray *
life_results_new (void)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (LifeResult));

  g_array_set_clear_func (results, result_clear);
  return results;
}

void
life_results_add (GArray *results, LifeResult result)
{
  g_array_append_val (results, result);
}

static LifeBoard *
dup_picture (gpointer row)
{
  LifeResultList *self = LIFE_RESULT_LIST (gtk_widget_get_ancestor (row, LIFE_TYPE_RESULT_LIST));

  return self->picture (self->data, g_object_get_data (row, SHOWN_KEY));
}

static void
show_result (gpointer item, gpointer list)
{
  LifeResultList *self = list;
  guint position = gtk_list_item_get_position (item);

  if (position >= self->results->len)
    return;

  const LifeResult *result = &g_array_index (self->results, LifeResult, position);
  GtkWidget *row = gtk_list_item_get_child (item), *texts = gtk_widget_get_last_child (row);

  if (g_strcmp0 (g_object_get_data (G_OBJECT (row), SHOWN_KEY), result->key) != 0)
    {
      g_object_set_data_full (G_OBJECT (row), SHOWN_KEY, g_strdup (result->key), g_free);
      life_thumbnail_set_source (LIFE_THUMBNAIL (gtk_widget_get_first_child (row)), dup_picture,
                                 row);
    }
  life_label_update (gtk_widget_get_first_child (texts), result->title);
  life_label_update (gtk_widget_get_last_child (texts), result->subtitle);
  life_widget_set_css_class (row, "chosen", g_strcmp0 (result->key, self->chosen) == 0);
}

static void
set_up_item (LifeResultList *self, GtkListItem *item)
{
  GtkWidget *row = life_thumbnail_new_with_texts (NULL, NULL, "", "");
  GtkWidget *texts = gtk_widget_get_last_child (row);

  gtk_widget_add_css_class (row, "result");
  gtk_widget_add_css_class (gtk_widget_get_last_child (texts), "numeric");
  gtk_list_item_set_child (item, row);
}

static void
bind_item (LifeResultList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item), *texts = gtk_widget_get_last_child (row);

  gtk_accessible_update_relation (
    GTK_ACCESSIBLE (gtk_widget_get_parent (row)), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
    gtk_widget_get_first_child (texts), gtk_widget_get_last_child (texts), NULL, -1);
  g_ptr_array_add (self->items, item);
  show_result (item, self);
}

static void
unbind_item (LifeResultList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
show (LifeResultList *self, GArray *results)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->model));
  g_autoptr (GPtrArray) blanks = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GArray) earlier = self->results;

  self->results = g_array_ref (results);
  while (n_rows + blanks->len < results->len)
    g_ptr_array_add (blanks, (gpointer) "");
  if (n_rows != results->len)
    gtk_string_list_splice (self->model, MIN (n_rows, results->len),
                            n_rows - MIN (n_rows, results->len),
                            (const char *const *) blanks->pdata);
  g_ptr_array_foreach (self->items, show_result, self);
}

static void
add_copy (GArray *results, const LifeResult *result)
{
  life_results_add (results, (LifeResult){ g_strdup (result->key), g_strdup (result->title),
                                           g_strdup (result->subtitle) });
}

/* The rows stay, with their latest texts, and the new ones come after them. */
static GArray *
keep_order (LifeResultList *self, GArray *results)
{
  g_autoptr (GHashTable) unplaced = g_hash_table_new (g_str_hash, g_str_equal);
  const LifeResult *old = (LifeResult *) self->results->data, *new = (LifeResult *) results->data;
  GArray *kept = life_results_new ();

  for (guint i = 0; i < results->len; i++)
    g_hash_table_insert (unplaced, new[i].key, (gpointer) & new[i]);
  for (guint i = 0; i < self->results->len; i++)
    {
      gpointer latest;

      add_copy (kept, g_hash_table_steal_extended (unplaced, old[i].key, NULL, &latest) ? latest
                                                                                        : &old[i]);
    }
  for (guint i = 0; i < results->len; i++)
    if (g_hash_table_contains (unplaced, new[i].key))
      add_copy (kept, &new[i]);
  return kept;
}

void
life_result_list_update (LifeResultList *self, GArray *results)
{
  g_autoptr (GArray) held_back = g_steal_pointer (&self->held_back);
  g_autoptr (GArray) kept = self->hold != 0 ? keep_order (self, results) : NULL;

  if (kept != NULL)
    self->held_back = g_array_ref (results);
  show (self, kept != NULL ? kept : results);
}

void
life_result_list_replace (LifeResultList *self, GArray *results)
{
  g_autoptr (GArray) none = life_results_new ();

  g_clear_pointer (&self->held_back, g_array_unref);
  g_clear_pointer (&self->chosen, g_free);
  show (self, none);
  if (results != NULL)
    show (self, results);
}

static void
let_go (gpointer list)
{
  LifeResultList *self = list;

  self->hold = 0;
  if (self->held_back != NULL)
    life_result_list_update (self, self->held_back);
}

static gboolean
hold (LifeResultList *self, GdkEvent *event)
{
  /* After each layout GTK makes up a motion, which has no time of its own. */
  if (gdk_event_get_time (event) == self->event_time || gdk_event_get_time (event) == 0)
    return GDK_EVENT_PROPAGATE;

  self->event_time = gdk_event_get_time (event);
  g_clear_handle_id (&self->hold, g_source_remove);
  self->hold = g_timeout_add_once (HOLD_MS, let_go, self);
  return GDK_EVENT_PROPAGATE;
}

static void
choose (LifeResultList *self, guint position)
{
  g_free (self->chosen);
  self->chosen = g_strdup (g_array_index (self->results, LifeResult, position).key);
  g_ptr_array_foreach (self->items, show_result, self);
  g_signal_emit_by_name (self, "chosen");
}

const char *
life_result_list_get_chosen (LifeResultList *self)
{
  return self->chosen;
}

void
life_result_list_set_up (LifeResultList *self,
                         const char *accessible_name,
                         LifeResultPicture picture,
                         gpointer data)
{
  self->picture = picture;
  self->data = data;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  accessible_name, -1);
}

static void
life_result_list_finalize (GObject *object)
{
  LifeResultList *self = LIFE_RESULT_LIST (object);

  g_clear_handle_id (&self->hold, g_source_remove);
  g_ptr_array_unref (self->items);
  g_array_unref (self->results);
  g_clear_pointer (&self->held_back, g_array_unref);
  g_free (self->chosen);

  G_OBJECT_CLASS (life_result_list_parent_class)->finalize (object);
}

static void
life_result_list_class_init (LifeResultListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_result_list_finalize;

  g_signal_new ("chosen", LIFE_TYPE_RESULT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
life_result_list_init (LifeResultList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->items = g_ptr_array_new ();
  self->results = life_results_new ();
  self->model = gtk_string_list_new (NULL);
  life_signal_follow (factory, "setup", set_up_item, self);
  life_signal_follow (factory, "bind", bind_item, self);
  life_signal_follow (factory, "unbind", unbind_item, self);

  self->view = GTK_LIST_VIEW (gtk_list_view_new (
    GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->model))), factory));
  gtk_list_view_set_single_click_activate (self->view, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "navigation-sidebar");
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "pattern-list");
  life_signal_follow (self->view, "activate", choose, self);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, "focusable", FALSE, "child", self->view, NULL));

  GtkEventController *input = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (input, GTK_PHASE_CAPTURE);
  life_signal_follow (input, "event", hold, self);
  gtk_widget_add_controller (GTK_WIDGET (self), input);
}
