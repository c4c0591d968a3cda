/* Stands in for the desktop's file chooser, and answers at once.
 *
 * Usage: file-portal CHOICE_FILE
 *
 * The file holds the name to choose in the current folder, or nothing to cancel. A request for a
 * folder gets the current one. Prints a line once it can be called. */

#include <gio/gio.h>

#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define ARGUMENTS "<arg type='s'/><arg type='s'/><arg type='a{sv}'/><arg type='o' direction='out'/>"
#define CHOSEN 0
#define CANCELLED 1

static const char description[] =
  "<node><interface name='org.freedesktop.portal.FileChooser'>"
  "<method name='OpenFile'>" ARGUMENTS "</method>"
  "<method name='SaveFile'>" ARGUMENTS "</method>"
  "<property name='version' type='u' access='read'/>"
  "</interface><interface name='org.freedesktop.portal.Inhibit'>"
  "<method name='CreateMonitor'>"
  "<arg type='s'/><arg type='a{sv}'/><arg type='o' direction='out'/></method>"
  "</interface></node>";

static GVariant *
choose (const char *choice_file, gboolean wants_folder)
{
  g_autofree char *name = NULL;

  if (!g_file_get_contents (choice_file, &name, NULL, NULL) || *name == '\0')
    return g_variant_new_parsed ("(%u, {'uris': <@as []>})", CANCELLED);

  g_autoptr (GFile) file = g_file_new_for_path (wants_folder ? "." : name);
  g_autofree char *uri = g_file_get_uri (file);

  return g_variant_new_parsed ("(%u, {'uris': <[%s]>})", CHOSEN, uri);
}

static void
on_call (GDBusConnection *bus,
         const char *sender,
         const char *path,
         const char *interface,
         const char *method,
         GVariant *arguments,
         GDBusMethodInvocation *invocation,
         gpointer choice_file)
{
  g_autoptr (GVariant) options = g_variant_get_child_value (arguments, 2);
  g_autofree char *caller = g_strdelimit (g_strdup (sender + 1), ".", '_');
  const char *token = "none";
  gboolean wants_folder = FALSE;

  g_variant_lookup (options, "handle_token", "&s", &token);
  g_variant_lookup (options, "directory", "b", &wants_folder);

  g_autofree char *request = g_strdup_printf (PORTAL_PATH "/request/%s/%s", caller, token);

  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(o)", request));
  g_dbus_connection_emit_signal (bus, sender, request, "org.freedesktop.portal.Request", "Response",
                                 choose (choice_file, wants_folder), NULL);
}

/* GTK warns of a portal that cannot tell it when the session ends. */
static void
on_monitor_call (GDBusConnection *bus,
                 const char *sender,
                 const char *path,
                 const char *interface,
                 const char *method,
                 GVariant *arguments,
                 GDBusMethodInvocation *invocation,
                 gpointer data)
{
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(o)", PORTAL_PATH "/monitor"));
}

/* GTK asks no older portal for a folder. */
static GVariant *
get_version (GDBusConnection *bus,
             const char *sender,
             const char *path,
             const char *interface,
             const char *property,
             GError **error,
             gpointer data)
{
  return g_variant_new_uint32 (3);
}

static void
announce (GDBusConnection *bus, const char *name, gpointer data)
{
  g_print ("Serving %s\n", name);
}

int
main (int argc, char **argv)
{
  static const GDBusInterfaceVTable chooser = { on_call, get_version },
                                    monitor = { on_monitor_call };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (description, NULL);
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);

  g_return_val_if_fail (argc == 2 && bus != NULL, EXIT_FAILURE);
  g_dbus_connection_register_object (bus, PORTAL_PATH, node->interfaces[0], &chooser, argv[1], NULL,
                                     NULL);
  g_dbus_connection_register_object (bus, PORTAL_PATH, node->interfaces[1], &monitor, NULL, NULL,
                                     NULL);
  g_bus_own_name_on_connection (bus, "org.freedesktop.portal.Desktop", 0, announce, NULL, NULL,
                                NULL);

  /* The end of the bus ends this program. */
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
