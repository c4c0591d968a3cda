#include "ui/window/life-opening.h"

#include "engine/base/life-signal.h"
#include "engine/collection/life-collection.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-chooser.h"
#include "ui/files/life-clipboard.h"
#include "ui/files/life-recent-files.h"

#include <glib/gi18n.h>

#define QUEUE_KEY "life-opening-queue"

/* file may be NULL. */
static LifeWindow *
find_window_for (LifeWindow *self, GFile *file)
{
  for (GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link != NULL; link = link->next)
    if (LIFE_IS_WINDOW (link->data) &&
        life_tabs_find_file (life_window_get_tabs (link->data), file) != NULL)
      return link->data;
  return self;
}

static void
on_imported (GtkWidget *self, const LifeSnapshot *snapshot)
{
  LifeWindow *window = find_window_for (LIFE_WINDOW (self), snapshot->file);

  life_tabs_open (life_window_get_tabs (window), snapshot);
  life_window_show_view (window, "board");
  gtk_window_present (GTK_WINDOW (window));
  life_import_tell_notices (GTK_WIDGET (window), snapshot->pattern);
  if (snapshot->file != NULL)
    life_recent_files_add (snapshot->file);
}

static void
browse (GtkWidget *self, GFile *place)
{
  if (place == NULL)
    return;

  life_window_browse (LIFE_WINDOW (self), place);
  life_recent_files_add (place);
}

static void
open_in_turn (gpointer self, gpointer file)
{
  LifeQueue *queue = g_object_get_data (self, QUEUE_KEY);

  life_queue_hold (queue);
  life_signal_follow (life_import_file (self, file, on_imported), "finished", life_queue_release,
                      queue);
}

/* One at a time, so that the tabs are in the order of the files. */
void
life_opening_start (LifeWindow *self, GFile *file)
{
  if (life_collection_suits (file))
    browse (GTK_WIDGET (self), file);
  else
    life_queue_add (g_object_get_data (G_OBJECT (self), QUEUE_KEY), self, open_in_turn,
                    g_object_ref (file), g_object_unref);
}

static void
open_folder (GtkWidget *self)
{
  life_chooser_open_folder (self, _ ("Browse a Folder"), browse);
}

static void
open_archive (GtkWidget *self)
{
  life_chooser_open_archive (self, _ ("Browse a ZIP Archive"), browse);
}

static void
on_file_chosen (GtkWidget *self, GFile *file)
{
  if (file != NULL)
    life_opening_start (LIFE_WINDOW (self), file);
}

static void
open_file (GtkWidget *self)
{
  life_chooser_open (self, on_file_chosen);
}

static void
open_uri (LifeWindow *self, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  life_opening_start (self, file);
}

static void
open_clipboard (GtkWidget *self)
{
  life_clipboard_paste (self, on_imported);
}

static void
new_tab (LifeWindow *self)
{
  life_tabs_add_blank (life_window_get_tabs (self));
  life_window_show_view (self, "board");
}

static void
reopen_tab (LifeWindow *self)
{
  life_tabs_reopen (life_window_get_tabs (self));
  life_window_show_view (self, "board");
}

static void
enable_reopening (GSimpleAction *action, LifeTabs *tabs)
{
  g_simple_action_set_enabled (action, life_tabs_can_reopen (tabs));
}

static gboolean
on_drop (LifeWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    life_import_start (GTK_WIDGET (self), NULL, g_value_get_string (value),
                       _ ("Opening the pattern"), _ ("Could Not Open the Dropped Text"),
                       on_imported);
  else
    for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      life_opening_start (self, link->data);
  return TRUE;
}

static void
add_actions (LifeWindow *self)
{
  GSimpleAction *reopening = life_action_add (self, "reopen-tab", NULL, reopen_tab, self);

  life_signal_follow (life_window_get_tabs (self), "changed", enable_reopening, reopening);
  enable_reopening (reopening, life_window_get_tabs (self));
  life_action_add (self, "new-tab", NULL, new_tab, self);
  life_action_add (self, "open-folder", NULL, open_folder, self);
  life_action_add (self, "open-archive", NULL, open_archive, self);
  life_action_add (self, "open-uri", "s", open_uri, self);
  life_action_add (self, "open-clipboard", NULL, open_clipboard, self);
  life_action_add (life_window_get_common_actions (self), "open", NULL, open_file, self);
}

void
life_opening_attach (LifeWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_object_set_data_full (G_OBJECT (self), QUEUE_KEY, life_queue_new (), g_object_unref);
  add_actions (self);
  gtk_drop_target_set_gtypes (drop, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
