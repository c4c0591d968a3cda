#include "ui/board/life-text-bar.h"

#include "engine/base/life-signal.h"
#include "ui/board/life-board-actions.h"
#include "ui/paint/life-lettering.h"

struct _LifeTextBar
{
  GtkBox parent_instance;

  GtkEntry *words;
  GtkSpinButton *letter_size;
  GtkLabel *refusal;

  LifeCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (LifeTextBar, life_text_bar, GTK_TYPE_BOX)

static gboolean
has_ghost (LifeTextBar *self)
{
  return life_editor_get_ghost (life_canvas_get_editor (self->canvas)) != NULL;
}

static void
drop_ghost (LifeTextBar *self)
{
  if (has_ghost (self))
    life_editor_cancel (life_canvas_get_editor (self->canvas));
}

static void
show_ghost (LifeTextBar *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->words));
  int size = gtk_spin_button_get_value_as_int (self->letter_size);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeBoard) cells = *text != '\0' ? life_lettering_draw (text, size, &error) : NULL;

  gtk_label_set_text (self->refusal, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), error != NULL);
  if (cells == NULL)
    {
      drop_ghost (self);
      return;
    }
  life_canvas_center_idle_cursor (self->canvas);
  life_board_actions_show_ghost (self->canvas, cells);
}

static void
place (LifeTextBar *self, gboolean keeps_ghost)
{
  if (!has_ghost (self))
    show_ghost (self);
  if (has_ghost (self))
    life_editor_place (life_canvas_get_editor (self->canvas), keeps_ghost);
}

static void
place_ghost (LifeTextBar *self)
{
  place (self, FALSE);
}

static gboolean
place_copy (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  place (LIFE_TEXT_BAR (widget), TRUE);
  return TRUE;
}

/* Letters are commands on the canvas, so the tool must not look as if it still took them. A
 * selection would stay over the words while they run. */
static void
on_placed (LifeTextBar *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || has_ghost (self))
    return;

  life_editor_select (life_canvas_get_editor (self->canvas), (LifeRect){ 0 });
  g_object_set (self->canvas, "tool", "draw", NULL);
}

static gboolean
life_text_bar_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (LIFE_TEXT_BAR (widget)->words);
}

static void
life_text_bar_class_init (LifeTextBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = life_text_bar_grab_focus;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, GDK_SHIFT_MASK, place_copy, NULL);
  gtk_widget_class_set_css_name (widget_class, "textbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-text-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeTextBar, words);
  gtk_widget_class_bind_template_child (widget_class, LifeTextBar, letter_size);
  gtk_widget_class_bind_template_child (widget_class, LifeTextBar, refusal);
  gtk_widget_class_bind_template_callback (widget_class, show_ghost);
  gtk_widget_class_bind_template_callback (widget_class, place_ghost);
}

static void
life_text_bar_init (LifeTextBar *self)
{
  gtk_widget_hide (GTK_WIDGET (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->letter_size, LIFE_LETTERING_SIZE_MIN, LIFE_LETTERING_SIZE_MAX);
  gtk_spin_button_set_value (self->letter_size, LIFE_LETTERING_SIZE_DEFAULT);
}

GtkWidget *
life_text_bar_new (LifeCanvas *canvas)
{
  LifeTextBar *self = g_object_new (LIFE_TYPE_TEXT_BAR, NULL);

  self->canvas = canvas;
  life_signal_follow (life_canvas_get_editor (canvas), "placed", on_placed, self);
  return GTK_WIDGET (self);
}

void
life_text_bar_set_open (LifeTextBar *self, gboolean is_open)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (is_open)
    {
      gtk_widget_show (widget);
      gtk_widget_grab_focus (GTK_WIDGET (self->words));
      show_ghost (self);
    }
  else if (gtk_widget_get_visible (widget))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
      gtk_widget_hide (widget);
      drop_ghost (self);
    }
}
