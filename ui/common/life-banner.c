#include "ui/common/life-banner.h"

struct _LifeBanner
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (LifeBanner, life_banner, ADW_TYPE_BIN)

static void
life_banner_class_init (LifeBannerClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "lifebanner");
}

static void
life_banner_init (LifeBanner *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* Most windows never show one, so it is filled only when needed. */
static void
fill (LifeBanner *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);

  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "hexpand", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "focus-on-click", FALSE,
                               "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (box, GTK_WIDGET (self->label));
  gtk_box_append (box, GTK_WIDGET (self->button));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

void
life_banner_show (LifeBanner *self, const char *text, const char *label, const char *action)
{
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  if (text == NULL)
    return;

  if (self->label == NULL)
    fill (self);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->button), label != NULL);
  if (label != NULL)
    g_object_set (self->button, "label", label, "action-name", action, NULL);
}
