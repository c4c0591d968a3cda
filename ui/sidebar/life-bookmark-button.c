#include "ui/sidebar/life-bookmark-button.h"

#include "engine/base/life-signal.h"
#include "engine/bookmarks/life-bookmarks.h"
#include "ui/common/life-fields.h"

#include <glib/gi18n.h>

struct _LifeBookmarkButton
{
  GtkWidget parent_instance;

  GtkMenuButton *menu_button;
  GtkPopover *rename_popover;
  GtkEditable *name_entry;
  GtkWidget *rename_button;

  LifeBookmark *bookmark;
};

G_DEFINE_FINAL_TYPE (LifeBookmarkButton, life_bookmark_button, GTK_TYPE_WIDGET)

static const char *
get_id (GtkWidget *widget)
{
  return life_bookmark_get_id (LIFE_BOOKMARK_BUTTON (widget)->bookmark);
}

static const char *
get_name (LifeBookmarkButton *self)
{
  return life_bookmark_get_pattern (self->bookmark)->name;
}

static char *
dup_typed_name (LifeBookmarkButton *self)
{
  return g_strstrip (
    life_room_unfold (LIFE_ENTRY_ROOM, get_name (self), gtk_editable_get_text (self->name_entry)));
}

static void
check_name (LifeBookmarkButton *self)
{
  g_autofree char *name = dup_typed_name (self);

  gtk_widget_set_sensitive (self->rename_button, *name != '\0');
}

static void
finish_renaming (LifeBookmarkButton *self)
{
  g_autofree char *name = dup_typed_name (self);

  gtk_popover_popdown (self->rename_popover);
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_LIST_BOX_ROW));
  life_bookmarks_rename (life_bookmarks_get_default (), get_id (GTK_WIDGET (self)), name);
}

static void
activate_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LifeBookmarkButton *self = LIFE_BOOKMARK_BUTTON (widget);
  g_autofree char *name = life_room_fold (LIFE_ENTRY_ROOM, get_name (self));

  gtk_menu_button_popdown (self->menu_button);
  gtk_editable_set_text (self->name_entry, name);
  gtk_popover_popup (self->rename_popover);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  life_bookmarks_remove (life_bookmarks_get_default (), get_id (widget));
}

static void
activate_stamp (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.stamp-pattern", "s", get_id (widget));
}

static void
open_menu (LifeBookmarkButton *self)
{
  gtk_menu_button_popup (self->menu_button);
}

static gboolean
handle_key (LifeBookmarkButton *self, guint key, guint code, GdkModifierType modifiers)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->rename_popover)))
    return FALSE;
  if (key == GDK_KEY_F2)
    return gtk_widget_activate_action (GTK_WIDGET (self), "bookmark.rename", NULL);
  if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete)
    return gtk_widget_activate_action (GTK_WIDGET (self), "bookmark.remove", NULL);
  if (key != GDK_KEY_Menu && !(key == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK))
    return FALSE;

  open_menu (self);
  return TRUE;
}

static void
life_bookmark_button_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_BOOKMARK_BUTTON);
  g_clear_object (&LIFE_BOOKMARK_BUTTON (object)->bookmark);

  G_OBJECT_CLASS (life_bookmark_button_parent_class)->dispose (object);
}

static void
life_bookmark_button_class_init (LifeBookmarkButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_bookmark_button_dispose;

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-bookmark-button.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeBookmarkButton, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LifeBookmarkButton, rename_popover);
  gtk_widget_class_bind_template_child (widget_class, LifeBookmarkButton, name_entry);
  gtk_widget_class_bind_template_child (widget_class, LifeBookmarkButton, rename_button);
  gtk_widget_class_bind_template_callback (widget_class, check_name);
  gtk_widget_class_bind_template_callback (widget_class, finish_renaming);

  gtk_widget_class_install_action (widget_class, "bookmark.stamp", NULL, activate_stamp);
  gtk_widget_class_install_action (widget_class, "bookmark.rename", NULL, activate_rename);
  gtk_widget_class_install_action (widget_class, "bookmark.remove", NULL, activate_remove);
}

static void
life_bookmark_button_init (LifeBookmarkButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
life_bookmark_button_new (LifeBookmark *bookmark)
{
  LifeBookmarkButton *self = g_object_new (LIFE_TYPE_BOOKMARK_BUTTON, NULL);
  g_autofree char *name = life_abridge_name (life_bookmark_get_pattern (bookmark)->name);
  g_autofree char *label =
    /* Translators: %s is the name of a bookmark. */
    g_strdup_printf (_ ("Menu for %s"), name);

  self->bookmark = g_object_ref (bookmark);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->menu_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  return GTK_WIDGET (self);
}

void
life_bookmark_button_serve (LifeBookmarkButton *self, GtkWidget *row)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  life_signal_follow (keys, "key-pressed", handle_key, self);
  gtk_widget_add_controller (row, keys);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  life_signal_follow (click, "released", open_menu, self);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
}
