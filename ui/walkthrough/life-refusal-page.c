#include "ui/walkthrough/life-refusal-page.h"

#include "engine/walkthrough/trace/life-narration.h"

struct _LifeRefusalPage
{
  AdwBin parent_instance;

  AdwStatusPage *status;
  GtkWidget *board_button;
};

G_DEFINE_FINAL_TYPE (LifeRefusalPage, life_refusal_page, ADW_TYPE_BIN)

gboolean
life_refusal_page_show (LifeRefusalPage *self, LifeTrace *trace)
{
  g_autoptr (GError) error = NULL;

  if (life_trace_check_features (trace, &error))
    return FALSE;

  g_auto (LifeNarration) narration = life_narrate (trace, 0);
  g_autofree char *text = g_markup_printf_escaped ("%s.\n%s", error->message, narration.text);

  adw_status_page_set_description (self->status, text);
  return TRUE;
}

static gboolean
life_refusal_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LIFE_REFUSAL_PAGE (widget)->board_button);
}

static void
life_refusal_page_class_init (LifeRefusalPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = life_refusal_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-refusal-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeRefusalPage, status);
  gtk_widget_class_bind_template_child (widget_class, LifeRefusalPage, board_button);
}

static void
life_refusal_page_init (LifeRefusalPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
