#include "ui/sidebar/life-browser-row.h"

#include "engine/base/life-abridge.h"
#include "ui/sidebar/life-pattern-row.h"

#include <glib/gi18n.h>

struct _LifeBrowserRow
{
  GtkBox parent_instance;

  LifeCollection *collection;
  guint position;
  gboolean names_folder;
  char *path;
  char *reason; /* why it cannot be run */
  LifeBoard *board;
  GtkWidget *thumbnail;
  GtkLabel *subtitle;
};

G_DEFINE_FINAL_TYPE (LifeBrowserRow, life_browser_row, GTK_TYPE_BOX)

static void
life_browser_row_finalize (GObject *object)
{
  g_clear_pointer (&LIFE_BROWSER_ROW (object)->board, life_board_unref);
  g_object_unref (LIFE_BROWSER_ROW (object)->collection);
  g_free (LIFE_BROWSER_ROW (object)->path);
  g_free (LIFE_BROWSER_ROW (object)->reason);

  G_OBJECT_CLASS (life_browser_row_parent_class)->finalize (object);
}

/* Setting a tooltip's text asks the display where the pointer is, too slowly for 200 rows. */
static gboolean
life_browser_row_query_tooltip (
  GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *path = life_abridge_name (LIFE_BROWSER_ROW (widget)->path);
  g_autofree char *text = g_strjoin ("\n", path, LIFE_BROWSER_ROW (widget)->reason, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
life_browser_row_class_init (LifeBrowserRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_browser_row_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = life_browser_row_query_tooltip;

  g_signal_new ("seen", LIFE_TYPE_BROWSER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("stamp", LIFE_TYPE_BROWSER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, LIFE_TYPE_BOARD);
}

static void
life_browser_row_init (LifeBrowserRow *self)
{
}

static LifeBoard *
dup_board (gpointer data)
{
  LifeBrowserRow *self = data;

  return self->board != NULL ? life_board_ref (self->board) : NULL;
}

static LifeBoard *
on_seen (gpointer self)
{
  g_signal_emit_by_name (self, "seen");
  return dup_board (self);
}

void
life_browser_row_stamp (LifeBrowserRow *self)
{
  if (self->board != NULL)
    g_signal_emit_by_name (self, "stamp", self->board);
}

/* One line each, so that a row keeps its height when its file has been read. */
static GtkLabel *
add_label (GtkBox *box, const char *text, PangoEllipsizeMode ellipsize, const char *const *classes)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize", ellipsize,
                  "single-line-mode", TRUE, "max-width-chars", 1, "css-classes", classes, NULL);

  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

GtkWidget *
life_browser_row_new (LifeCollection *collection, guint position, gboolean names_folder)
{
  LifeBrowserRow *self = g_object_new (LIFE_TYPE_BROWSER_ROW, "has-tooltip", TRUE, NULL);
  const LifeCollectionFile *file = life_collection_get (collection, position);
  g_autofree char *base = g_path_get_basename (file->name);
  g_autofree char *name = life_abridge_name (base);
  g_autofree char *size = g_format_size (file->size);
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, "margin-start", 9, NULL);

  self->collection = g_object_ref (collection);
  self->position = position;
  self->names_folder = names_folder;
  self->path = g_strdup (file->name);
  self->thumbnail = life_thumbnail_new (on_seen, self);
  add_label (texts, name, PANGO_ELLIPSIZE_MIDDLE, (const char *[]){ NULL });
  self->subtitle =
    add_label (texts, size, PANGO_ELLIPSIZE_END, (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (GTK_BOX (self), self->thumbnail);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (texts));
  return GTK_WIDGET (self);
}

LifeCollection *
life_browser_row_get_collection (LifeBrowserRow *self)
{
  return self->collection;
}

guint
life_browser_row_get_position (LifeBrowserRow *self)
{
  return self->position;
}

static GtkWidget *
create_warning (void)
{
  GtkWidget *image =
    g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "margin-end", 5, NULL);

  gtk_widget_add_css_class (image, "warning");
  gtk_accessible_update_property (GTK_ACCESSIBLE (image), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Life cannot run this file"), -1);
  return image;
}

static GtkWidget *
create_stamp_button (LifeBrowserRow *self)
{
  GtkWidget *button = life_pattern_row_new_stamp_button (self->path);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (life_browser_row_stamp), self);
  gtk_widget_set_focusable (button, FALSE);
  return button;
}

void
life_browser_row_show (LifeBrowserRow *self, const LifePattern *pattern, const GError *error)
{
  g_autofree char *folders = g_path_get_dirname (self->path);
  g_autofree char *folder =
    !self->names_folder || g_str_equal (folders, ".") ? NULL : g_path_get_basename (folders);
  g_autofree char *text =
    error != NULL ? g_strdup (error->message) : life_pattern_row_summarize (pattern->board);
  g_autofree char *whole = g_strjoin (" · ", text, folder, NULL);
  g_autofree char *subtitle = life_abridge_name (whole);

  gtk_label_set_text (self->subtitle, subtitle);
  gtk_box_append (GTK_BOX (self), error != NULL ? create_warning () : create_stamp_button (self));
  if (error != NULL)
    {
      self->reason = g_steal_pointer (&text);
      return;
    }
  self->board = life_board_ref (pattern->board);
  life_thumbnail_set_board (LIFE_THUMBNAIL (self->thumbnail), self->board);
  life_pattern_row_make_draggable (GTK_WIDGET (self), dup_board, self);
}
