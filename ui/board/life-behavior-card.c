#include "ui/board/life-behavior-card.h"

#include "engine/base/life-signal.h"
#include "engine/simulation/life-identifier.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

struct _LifeBehaviorCard
{
  AdwBin parent_instance;

  GtkLabel *behavior_title;
  GtkWidget *findings;
  GtkLabel *behavior_summary;
  GtkLabel *behavior_name;
  GtkLabel *behavior_details;
  GtkLabel *apgcode;
  GtkButton *look_button;

  LifeIdentifier *identifier;
};

G_DEFINE_FINAL_TYPE (LifeBehaviorCard, life_behavior_card, ADW_TYPE_BIN)

static void
show_line (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* The last findings stay, dimmed, until there are new ones: the card does not jump as one draws. */
static void
update_findings (LifeBehaviorCard *self)
{
  const LifeIdentity *identity = life_identifier_get_identity (self->identifier);
  const GError *error = life_identifier_get_error (self->identifier);
  gboolean done = life_identifier_get_state (self->identifier) == LIFE_IDENTIFIER_DONE;
  g_autofree char *summary = life_identity_summarize (identity);
  g_autofree char *name = life_identity_describe_name (identity);
  g_autofree char *details = life_identity_explain (identity);

  show_line (self->behavior_summary, done ? summary : _ ("Looking…"));
  show_line (self->behavior_name, name);
  show_line (self->behavior_details, error != NULL ? error->message : details);
  show_line (self->apgcode, identity->apgcode);
  gtk_widget_set_sensitive (self->findings, done);
}

static void
update_button (LifeBehaviorCard *self)
{
  const LifeIdentity *identity = life_identifier_get_identity (self->identifier);
  LifeIdentifierState state = life_identifier_get_state (self->identifier);
  gboolean has_looked = state != LIFE_IDENTIFIER_CHECKING || identity->cycle.searched > 0;

  gtk_widget_set_visible (GTK_WIDGET (self->look_button),
                          has_looked && identity->behavior == LIFE_BEHAVIOR_UNKNOWN);
  gtk_button_set_label (self->look_button, state == LIFE_IDENTIFIER_SEARCHING ? _ ("Stop Looking")
                                                                              : _ ("Look Further"));
}

static void
update (LifeBehaviorCard *self)
{
  update_findings (self);
  update_button (self);
}

static void
look_further_or_stop (LifeBehaviorCard *self)
{
  if (life_identifier_get_state (self->identifier) == LIFE_IDENTIFIER_SEARCHING)
    life_identifier_stop (self->identifier);
  else
    life_identifier_search (self->identifier);
}

static void
copy_apgcode (LifeBehaviorCard *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_label (self->apgcode));
  life_notify (GTK_WIDGET (self), _ ("Copied the apgcode"));
}

static void
life_behavior_card_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (life_behavior_card_parent_class)->map (widget);
  life_identifier_set_active (LIFE_BEHAVIOR_CARD (widget)->identifier, TRUE);
}

static void
life_behavior_card_unmap (GtkWidget *widget)
{
  life_identifier_set_active (LIFE_BEHAVIOR_CARD (widget)->identifier, FALSE);
  GTK_WIDGET_CLASS (life_behavior_card_parent_class)->unmap (widget);
}

static void
life_behavior_card_finalize (GObject *object)
{
  g_object_unref (LIFE_BEHAVIOR_CARD (object)->identifier);

  G_OBJECT_CLASS (life_behavior_card_parent_class)->finalize (object);
}

static void
life_behavior_card_class_init (LifeBehaviorCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_behavior_card_finalize;
  widget_class->map = life_behavior_card_map;
  widget_class->unmap = life_behavior_card_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-behavior-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeBehaviorCard, behavior_title);
  gtk_widget_class_bind_template_child (widget_class, LifeBehaviorCard, findings);
  gtk_widget_class_bind_template_child (widget_class, LifeBehaviorCard, behavior_summary);
  gtk_widget_class_bind_template_child (widget_class, LifeBehaviorCard, behavior_name);
  gtk_widget_class_bind_template_child (widget_class, LifeBehaviorCard, behavior_details);
  gtk_widget_class_bind_template_child (widget_class, LifeBehaviorCard, apgcode);
  gtk_widget_class_bind_template_child (widget_class, LifeBehaviorCard, look_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_apgcode);
  gtk_widget_class_bind_template_callback (widget_class, look_further_or_stop);
}

static void
life_behavior_card_init (LifeBehaviorCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
life_behavior_card_new (LifeSimulation *simulation)
{
  LifeBehaviorCard *self = g_object_new (LIFE_TYPE_BEHAVIOR_CARD, NULL);

  self->identifier = life_identifier_new (simulation);
  life_signal_follow (self->identifier, "changed", update, self);
  return GTK_WIDGET (self);
}

void
life_behavior_card_set_area (LifeBehaviorCard *self, LifeRect area)
{
  gtk_label_set_label (self->behavior_title, life_rect_is_empty (area)
                                               ? _ ("Behavior")
                                               : _ ("Behavior of the Selection"));
  life_identifier_set_area (self->identifier, area);
}
