#include "ui/export/life-exported-notice.h"

#include "engine/base/life-file.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWindow *window = GTK_WINDOW (source);
  g_autoptr (GError) error = NULL;

  if (!gtk_show_uri_full_finish (window, result, &error) &&
      gtk_widget_get_mapped (GTK_WIDGET (window)))
    life_dialog_show_error (GTK_WIDGET (window), _ ("Could Not Open the Exported File"), error);
}

static void
open_file (GtkWindow *window, GVariant *parameter, GAction *action)
{
  gtk_show_uri_full (window, g_object_get_data (G_OBJECT (action), "uri"), GDK_CURRENT_TIME, NULL,
                     on_opened, NULL);
}

void
life_exported_notice_show (GtkWindow *window, GFile *file)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) open = g_simple_action_new ("open", NULL);
  g_autofree char *name = life_file_get_display_name (file);
  g_autofree char *text = g_strdup_printf (_ ("Exported “%s”"), name);

  g_object_set_data_full (G_OBJECT (open), "uri", g_file_get_uri (file), g_free);
  g_signal_connect_object (open, "activate", G_CALLBACK (open_file), window, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (open));
  gtk_widget_insert_action_group (GTK_WIDGET (window), "exported", G_ACTION_GROUP (actions));
  life_notify_with_action (GTK_WIDGET (window), text, _ ("_Open"), "exported.open");
}
