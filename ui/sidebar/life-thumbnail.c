#include "ui/sidebar/life-thumbnail.h"

#include "engine/base/life-signal.h"
#include "ui/common/life-theme.h"
#include "ui/paint/grid/life-grid-painter.h"

#define SIZE 36
#define MARGIN 3
#define CELL_SIZE_MAX 8

struct _LifeThumbnail
{
  GtkDrawingArea parent_instance;

  LifeBoardSource source; /* NULL once it has been asked */
  gpointer data;
  LifeBoard *board;
};

G_DEFINE_FINAL_TYPE (LifeThumbnail, life_thumbnail, GTK_TYPE_DRAWING_AREA)

static gboolean
is_in_view (GtkWidget *widget, GtkWidget *scroller)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, scroller, &bounds) && bounds.origin.y > -SIZE &&
         bounds.origin.y < (float) gtk_widget_get_height (scroller);
}

/* GTK draws the rows that are out of view too, and keeps the result while it scrolls. */
static void
fetch_board_if_seen (LifeThumbnail *self)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *scrolling = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));

  g_signal_handlers_disconnect_by_data (scrolling, self);
  if (!is_in_view (GTK_WIDGET (self), scroller))
    {
      life_signal_follow (scrolling, "notify", gtk_widget_queue_draw, self);
      return;
    }

  if (self->board == NULL)
    self->board = self->source (self->data);
  self->source = NULL;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  LifeThumbnail *self = LIFE_THUMBNAIL (area);
  LifeViewport viewport =
    life_viewport_fit (life_board_get_box (self->board),
                       life_rule_has (life_board_get_rule (self->board), LIFE_FEATURE_HEXAGONAL),
                       width - 2 * MARGIN, height - 2 * MARGIN, CELL_SIZE_MAX);
  guint32 ground = life_rule_get_look (life_board_get_rule (self->board), LIFE_STATE_DEAD)->color;

  if (ground != 0)
    {
      life_set_source_color (cr, life_color_from_rgb (ground));
      life_add_rounded_rectangle (cr, 0, 0, width, height, 2 * MARGIN);
      cairo_fill (cr);
    }
  cairo_translate (cr, MARGIN, MARGIN);
  life_paint_grid (cr, self->board, &viewport,
                   &(LifeGridStyle){ .palette = life_theme_get_palette (), .transparent = TRUE });
}

static void
life_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LifeThumbnail *self = LIFE_THUMBNAIL (widget);

  if (self->source != NULL)
    fetch_board_if_seen (self);
  if (self->board != NULL)
    GTK_WIDGET_CLASS (life_thumbnail_parent_class)->snapshot (widget, snapshot);
}

static void
life_thumbnail_dispose (GObject *object)
{
  LifeThumbnail *self = LIFE_THUMBNAIL (object);

  g_clear_pointer (&self->board, life_board_unref);

  G_OBJECT_CLASS (life_thumbnail_parent_class)->dispose (object);
}

static void
life_thumbnail_class_init (LifeThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = life_thumbnail_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = life_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
life_thumbnail_init (LifeThumbnail *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "pattern-thumbnail");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  life_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
life_thumbnail_new (LifeBoardSource source, gpointer data)
{
  LifeThumbnail *self = g_object_new (LIFE_TYPE_THUMBNAIL, "content-width", SIZE, "content-height",
                                      SIZE, "valign", GTK_ALIGN_CENTER, NULL);

  self->source = source;
  self->data = data;
  return GTK_WIDGET (self);
}

/* GTK warns if such a label is narrower than its ellipsis. */
static GtkWidget *
create_label (const char *text, const char *const *css_classes)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                       "width-chars", 3, "max-width-chars", 3, "css-classes", css_classes, NULL);
}

GtkWidget *
life_thumbnail_new_with_texts (LifeBoardSource source,
                               gpointer data,
                               const char *title,
                               const char *subtitle)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, "margin-start", 9, NULL);

  gtk_box_append (texts, create_label (title, (const char *[]){ NULL }));
  if (subtitle != NULL)
    gtk_box_append (texts,
                    create_label (subtitle, (const char *[]){ "caption", "dim-label", NULL }));
  gtk_box_append (box, life_thumbnail_new (source, data));
  gtk_box_append (box, GTK_WIDGET (texts));
  return GTK_WIDGET (box);
}

void
life_thumbnail_set_source (LifeThumbnail *self, LifeBoardSource source, gpointer data)
{
  self->source = source;
  self->data = data;
  life_thumbnail_set_board (self, NULL);
}

void
life_thumbnail_set_board (LifeThumbnail *self, LifeBoard *board)
{
  life_board_assign (&self->board, board);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
