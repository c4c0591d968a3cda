#include "ui/files/life-recent-files.h"

#include "engine/base/life-abridge.h"

#include <glib/gi18n.h>

#define NAME_LENGTH 50
#define MAX_SHOWN 10

void
life_recent_files_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  GtkRecentData data = { .mime_type = (char *) "text/plain",
                         .app_name = (char *) LIFE_APP_ID,
                         .app_exec = (char *) "life %u" };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
append_file (GMenu *menu, GtkRecentInfo *info)
{
  g_autofree char *name = life_abridge (gtk_recent_info_get_display_name (info), NAME_LENGTH, 1);
  g_autoptr (GString) label = g_string_new (name);

  /* A lone underscore would make a mnemonic. */
  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

  g_menu_item_set_action_and_target (item, "win.open-uri", "s", gtk_recent_info_get_uri (info));
  g_menu_append_item (menu, item);
}

static void
build_menu (GtkMenuButton *button, gpointer data)
{
  g_autolist (GtkRecentInfo) infos =
    g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), newest_first);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) recent = g_menu_new ();
  guint shown = 0;

  for (GList *link = infos; link != NULL && shown < MAX_SHOWN; link = link->next)
    if (gtk_recent_info_has_application (link->data, LIFE_APP_ID))
      {
        append_file (recent, link->data);
        shown++;
      }

  g_menu_append (menu, _ ("_Open File…"), "win.open");
  g_menu_append (menu, _ ("Open from the _Clipboard"), "win.open-clipboard");
  g_menu_append (menu, _ ("_Reopen Closed Tab"), "win.reopen-tab");
  g_menu_append (menu, _ ("Browse a _Folder…"), "win.open-folder");
  g_menu_append (menu, _ ("Browse a _ZIP Archive…"), "win.open-archive");
  if (shown > 0)
    g_menu_append_section (menu, _ ("Recent Files"), G_MENU_MODEL (recent));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
life_recent_files_attach (GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, NULL, NULL);
}
