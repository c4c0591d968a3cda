#include "ui/board/life-about-card.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-prose.h"
#include "engine/base/life-signal.h"
#include "ui/common/life-wrapping.h"
#include "ui/workarounds/life-wheel.h"

/* In characters. Details has the rest. */
#define LINE_MAX_LENGTH 300
#define NOTICES_MAX_LENGTH 1000
#define COMMENTS_MAX_LENGTH 8000

struct _LifeAboutCard
{
  GtkWidget parent_instance;

  GtkWidget *about_box;
  GtkScrolledWindow *about_scroller;
  GtkWidget *about_texts;
  GtkLabel *about_name;
  GtkLabel *about_author;
  GtkLabel *about_notices;
  GtkLabel *about_comments;
  GtkWidget *about_nothing;
};

G_DEFINE_FINAL_TYPE (LifeAboutCard, life_about_card, GTK_TYPE_WIDGET)

/* Text that stays the same keeps its selection and its place. */
static gboolean
show_text (LifeAboutCard *self, GtkLabel *label, const char *text, guint max_length)
{
  g_autofree char *abridged = life_abridge (text != NULL ? text : "", max_length, G_MAXUINT);
  g_autofree char *flowed = life_prose_reflow (abridged);
  g_autofree char *markup = life_prose_mark_links (flowed);

  if (!g_str_equal (markup, gtk_label_get_label (label)))
    {
      life_wrapping_set_markup (label, markup);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->about_scroller), 0);
    }
  gtk_widget_set_visible (GTK_WIDGET (label), *flowed != '\0');
  return *flowed != '\0';
}

static char *
join_notices (const GPtrArray *notices)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notices->len; i++)
    g_string_append_printf (text, "%s\n\n", (const char *) notices->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
show_notes (LifeAboutCard *self, GParamSpec *pspec, LifeDocument *document)
{
  const LifePattern *pattern = life_document_get_snapshot (document)->pattern;
  g_autofree char *notices = join_notices (pattern->notices);
  gboolean has_text = show_text (self, self->about_name, pattern->name, LINE_MAX_LENGTH);

  has_text |= show_text (self, self->about_author, pattern->author, LINE_MAX_LENGTH);
  has_text |= show_text (self, self->about_notices, notices, NOTICES_MAX_LENGTH);
  has_text |= show_text (self, self->about_comments, pattern->comments, COMMENTS_MAX_LENGTH);
  gtk_widget_set_visible (self->about_nothing, !has_text);
}

static GtkSizeRequestMode
life_about_card_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
measure_height (gpointer widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

/* A scrolled window does not ask its child how high it is at a given width. */
static void
life_about_card_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  LifeAboutCard *self = LIFE_ABOUT_CARD (widget);

  gtk_widget_measure (self->about_box, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    *natural = *minimum + MAX (0, measure_height (self->about_texts, for_size) -
                                    measure_height (self->about_scroller, -1));
}

static void
life_about_card_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (LIFE_ABOUT_CARD (widget)->about_box, width, height, baseline, NULL);
}

static void
life_about_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_ABOUT_CARD);

  G_OBJECT_CLASS (life_about_card_parent_class)->dispose (object);
}

static void
life_about_card_class_init (LifeAboutCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_about_card_dispose;
  widget_class->get_request_mode = life_about_card_get_request_mode;
  widget_class->measure = life_about_card_measure;
  widget_class->size_allocate = life_about_card_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-about-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeAboutCard, about_box);
  gtk_widget_class_bind_template_child (widget_class, LifeAboutCard, about_scroller);
  gtk_widget_class_bind_template_child (widget_class, LifeAboutCard, about_texts);
  gtk_widget_class_bind_template_child (widget_class, LifeAboutCard, about_name);
  gtk_widget_class_bind_template_child (widget_class, LifeAboutCard, about_author);
  gtk_widget_class_bind_template_child (widget_class, LifeAboutCard, about_notices);
  gtk_widget_class_bind_template_child (widget_class, LifeAboutCard, about_comments);
  gtk_widget_class_bind_template_child (widget_class, LifeAboutCard, about_nothing);
}

static void
life_about_card_init (LifeAboutCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_wheel_pass_on (GTK_WIDGET (self->about_scroller));
}

void
life_about_card_set_document (LifeAboutCard *self, LifeDocument *document)
{
  life_signal_follow (document, "notify::title", show_notes, self);
  show_notes (self, NULL, document);
}
