#include "ui/common/life-fields.h"

#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

#define GUARD_KEY "life-guard"

/* A paste first deletes the selection, before anybody can see what will take its place. */
typedef struct
{
  GtkWidget *field;
  char *replaced;
  GSignalGroup *buffer_signals; /* these two only for a text view */
  gboolean is_user_acting;
} Guard;

static void
guard_free (gpointer data)
{
  g_autofree Guard *self = data;

  g_free (self->replaced);
  g_clear_object (&self->buffer_signals);
}

static Guard *
guard_new (GtkWidget *field)
{
  Guard *self = g_new0 (Guard, 1);

  self->field = field;
  g_object_set_data_full (G_OBJECT (field), GUARD_KEY, self, guard_free);
  return self;
}

static void
set_replaced (Guard *self, char *text)
{
  g_free (self->replaced);
  self->replaced = text;
}

/* Returns the text to put back. */
static char *
refuse (Guard *self, gpointer target)
{
  g_signal_stop_emission_by_name (target, "insert-text");
  gtk_widget_error_bell (self->field);
  life_notify (self->field, _ ("That text is too long for this field"));
  return self->replaced != NULL ? g_steal_pointer (&self->replaced) : g_strdup ("");
}

static void
on_entry_delete (GtkEditable *entry, int start, int end, Guard *self)
{
  set_replaced (self, gtk_editable_get_chars (entry, start, end));
}

static void
on_entry_changed (GtkEditable *entry, Guard *self)
{
  set_replaced (self, NULL);
}

static void
on_entry_insert (GtkEditable *entry, const char *text, int length, int *position, Guard *self)
{
  g_autofree char *result = g_strdup_printf ("%s%.*s", gtk_editable_get_text (entry), length, text);

  if (life_room_holds (LIFE_ENTRY_ROOM, result))
    return;

  g_autofree char *replaced = refuse (self, entry);

  if (*replaced != '\0')
    gtk_editable_insert_text (entry, replaced, -1, position);
}

static gboolean
on_realize (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_TEXT (widget) && g_object_get_data (G_OBJECT (widget), GUARD_KEY) == NULL)
    {
      Guard *self = guard_new (widget);

      g_signal_connect (widget, "delete-text", G_CALLBACK (on_entry_delete), self);
      g_signal_connect (widget, "insert-text", G_CALLBACK (on_entry_insert), self);
      g_signal_connect (widget, "changed", G_CALLBACK (on_entry_changed), self);
    }
  return TRUE;
}

void
life_fields_guard_entries (void)
{
  g_autoptr (GTypeClass) owner_of_signal = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (owner_of_signal)), 0,
                              on_realize, NULL, NULL);
}

/* Undo and redo are no such action, and must never be refused. */
static void
on_action_begun (GtkTextBuffer *buffer, Guard *self)
{
  self->is_user_acting = TRUE;
}

static void
on_action_ended (GtkTextBuffer *buffer, Guard *self)
{
  self->is_user_acting = FALSE;
  set_replaced (self, NULL);
}

static void
on_buffer_delete (GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end, Guard *self)
{
  if (self->is_user_acting)
    set_replaced (self, gtk_text_iter_get_text (start, end));
}

static gboolean
has_room (const GtkTextIter *place, const char *text, int length)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (gtk_text_iter_get_buffer (place), &start, &end);

  g_autofree char *before = gtk_text_iter_get_text (&start, place);
  g_autofree char *after = gtk_text_iter_get_text (place, &end);
  g_autofree char *result = g_strdup_printf ("%s%.*s%s", before, length, text, after);

  return life_room_holds (LIFE_TEXT_VIEW_ROOM, result);
}

static void
on_buffer_insert (
  GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length, Guard *self)
{
  if (!self->is_user_acting || has_room (place, text, length))
    return;

  g_autofree char *replaced = refuse (self, buffer);

  self->is_user_acting = FALSE;
  gtk_text_buffer_insert (buffer, place, replaced, -1);
}

void
life_fields_guard_text_view (GtkTextView *view)
{
  Guard *self = guard_new (GTK_WIDGET (view));
  GSignalGroup *signals = self->buffer_signals = g_signal_group_new (GTK_TYPE_TEXT_BUFFER);

  g_signal_group_connect (signals, "begin-user-action", G_CALLBACK (on_action_begun), self);
  g_signal_group_connect (signals, "end-user-action", G_CALLBACK (on_action_ended), self);
  g_signal_group_connect (signals, "delete-range", G_CALLBACK (on_buffer_delete), self);
  g_signal_group_connect (signals, "insert-text", G_CALLBACK (on_buffer_insert), self);
  g_object_bind_property (view, "buffer", signals, "target", G_BINDING_SYNC_CREATE);
}
