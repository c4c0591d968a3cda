/* Starts the real program, and reads it through AT-SPI as a screen reader would. */

#include "tests/support/life-test-input.h"
#include "tests/support/life-test.h"

#include <atspi/atspi.h>

#define WINDOW_PATH "/org/example/Life/window/1"

/* What a window of the program holds. */
typedef struct
{
  GString *texts;
  GString *faults;
  guint controls;
  gboolean skimming;        /* past the long list of patterns */
  GHashTable *menu_buttons; /* by name */
} Reading;

static AtspiAccessible *application;
static gulong main_window;

static void
reading_clear (Reading *reading)
{
  g_string_free (reading->texts, TRUE);
  g_string_free (reading->faults, TRUE);
  g_hash_table_unref (reading->menu_buttons);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static gboolean
is_control (AtspiRole role)
{
  switch (role)
    {
    case ATSPI_ROLE_CHECK_BOX:
    case ATSPI_ROLE_CHECK_MENU_ITEM:
    case ATSPI_ROLE_COMBO_BOX:
    case ATSPI_ROLE_ENTRY:
    case ATSPI_ROLE_LINK:
    case ATSPI_ROLE_LIST_ITEM:
    case ATSPI_ROLE_MENU_ITEM:
    case ATSPI_ROLE_PAGE_TAB:
    case ATSPI_ROLE_PUSH_BUTTON:
    case ATSPI_ROLE_RADIO_BUTTON:
    case ATSPI_ROLE_RADIO_MENU_ITEM:
    case ATSPI_ROLE_SLIDER:
    case ATSPI_ROLE_SPIN_BUTTON:
    case ATSPI_ROLE_TEXT:
    case ATSPI_ROLE_TOGGLE_BUTTON:
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
is_meaningless (AtspiRole role)
{
  return role == ATSPI_ROLE_INVALID || role == ATSPI_ROLE_UNKNOWN || role == ATSPI_ROLE_FILLER;
}

/* Older versions of GTK give the name of the widget's type for want of another. */
static gboolean
is_name (const char *name)
{
  return name != NULL && *name != '\0' &&
         !g_regex_match_simple ("^(Gtk|Adw|Life(?!History))[A-Z]\\w*$", name, 0, 0);
}

static gboolean
has_state (AtspiAccessible *node, AtspiStateType state)
{
  g_autoptr (GObject) states = G_OBJECT (atspi_accessible_get_state_set (node));

  return atspi_state_set_contains (ATSPI_STATE_SET (states), state);
}

static GObject *
get_child (AtspiAccessible *node, int index)
{
  return (GObject *) atspi_accessible_get_child_at_index (node, index, NULL);
}

/* The newest GTK gives a menu item no name of its own, only the label that names it. */
static char *
read_own_name_or_label (AtspiAccessible *node, AtspiRole role)
{
  char *name = atspi_accessible_get_name (node, NULL);
  g_autoptr (GArray) relations =
    is_control (role) && !is_name (name) ? atspi_accessible_get_relation_set (node, NULL) : NULL;

  for (guint i = 0; relations != NULL && i < relations->len; i++)
    {
      g_autoptr (GObject) object = g_array_index (relations, GObject *, i);
      AtspiRelation *relation = ATSPI_RELATION (object);

      if (atspi_relation_get_relation_type (relation) == ATSPI_RELATION_LABELLED_BY &&
          atspi_relation_get_n_targets (relation) > 0)
        {
          g_autoptr (GObject) label = G_OBJECT (atspi_relation_get_target (relation, 0));

          g_free (name);
          name = atspi_text_get_text (ATSPI_TEXT (label), 0, -1, NULL);
        }
    }
  return name;
}

/* A menu button is a button within a button, and GTK names only one of the two. */
static char *
read_name (AtspiAccessible *node, AtspiRole role, Reading *reading)
{
  char *name = read_own_name_or_label (node, role);
  g_autoptr (GObject) inner = role == ATSPI_ROLE_PUSH_BUTTON ? get_child (node, 0) : NULL;

  if (inner == NULL || !is_control (atspi_accessible_get_role (ATSPI_ACCESSIBLE (inner), NULL)))
    return name;
  if (!is_name (name))
    {
      g_free (name);
      name = atspi_accessible_get_name (ATSPI_ACCESSIBLE (inner), NULL);
    }
  if (name != NULL)
    g_hash_table_insert (reading->menu_buttons, g_strdup (name), g_object_ref (node));
  return name;
}

/* Libadwaita 1.2 builds its About and Preferences windows around a leaflet, and leaves their back
 * buttons, tabs and text fields unnamed. Only the rows in them are the program's own. */
static gboolean
is_stock_part (AtspiRole role, const char *path)
{
  return role != ATSPI_ROLE_LIST_ITEM && strstr (path, "'AdwLeaflet'") != NULL;
}

static void
read_node (AtspiAccessible *node, const char *parent_path, Reading *reading)
{
  AtspiRole role = atspi_accessible_get_role (node, NULL);
  g_autofree char *name = read_name (node, role, reading);
  g_autofree char *role_name = atspi_role_get_name (role);
  g_autofree char *path = name != NULL && *name != '\0'
                            ? g_strdup_printf ("%s > %s '%s'", parent_path, role_name, name)
                            : g_strdup (parent_path);

  if (is_name (name))
    g_string_append_printf (reading->texts, "%s\n", name);
  if (is_control (role) && !is_name (name) && !is_stock_part (role, path))
    g_string_append_printf (reading->faults, "a %s has no name: %s\n", role_name, path);
  /* A tab of libadwaita 1.2 can be given a name, but no role. */
  if (is_meaningless (role) && has_state (node, ATSPI_STATE_FOCUSABLE) &&
      !(is_name (name) && g_str_has_suffix (parent_path, "'AdwTabBox'")))
    g_string_append_printf (reading->faults, "takes the focus, but has no role: %s\n", path);
  reading->controls += is_control (role);

  /* The parts that GTK builds a control from are not the program's to name. A row's and a
   * tab's are. */
  if (is_control (role) && role != ATSPI_ROLE_LIST_ITEM && role != ATSPI_ROLE_PAGE_TAB)
    return;
  if (role == ATSPI_ROLE_LABEL || (reading->skimming && g_strcmp0 (name, "Patterns") == 0))
    return;
  for (int i = 0, n = atspi_accessible_get_child_count (node, NULL); i < n; i++)
    {
      g_autoptr (GObject) child = get_child (node, i);

      if (child != NULL)
        read_node (ATSPI_ACCESSIBLE (child), path, reading);
    }
}

static int
count_windows (void)
{
  return atspi_accessible_get_child_count (application, NULL);
}

static Reading
read_child (AtspiAccessible *parent, int index, gboolean skimming)
{
  Reading reading = { g_string_new (NULL), g_string_new (NULL), 0, skimming,
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref) };
  g_autoptr (GObject) child = get_child (parent, index);

  if (child != NULL)
    read_node (ATSPI_ACCESSIBLE (child), "", &reading);
  return reading;
}

/* The first reading of the top window whose texts match. A reading takes thousands of calls. */
static Reading
read_until (const char *regex, gboolean skimming)
{
  gint64 deadline = g_get_monotonic_time () + LIFE_TEST_PATIENCE;

  while (life_test_spin (deadline))
    {
      Reading reading = read_child (application, count_windows () - 1, skimming);

      if (g_regex_match_simple (regex, reading.texts->str, G_REGEX_CASELESS | G_REGEX_DOTALL, 0))
        return reading;
      reading_clear (&reading);
    }
  g_error ("Nothing reads like “%s”", regex);
}

static void
judge (const Reading *reading)
{
  g_assert_cmpuint (reading->controls, >, 0);
  if (reading->faults->len > 0)
    {
      g_printerr ("%s", reading->faults->str);
      g_test_fail ();
    }
}

/* action is a detailed name, such as "view::board". */
static void
activate (const char *action)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;
  gboolean of_application = g_str_has_prefix (action, "app.");
  GVariantBuilder targets = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));

  g_action_parse_detailed_name (strchr (action, '.') + 1, &name, &target, NULL);
  if (target != NULL)
    g_variant_builder_add (&targets, "v", target);

  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
    bus, LIFE_APP_ID, of_application ? "/org/example/Life" : WINDOW_PATH, "org.gtk.Actions",
    "Activate", g_variant_new ("(sava{sv})", name, &targets, NULL), NULL, G_DBUS_CALL_FLAGS_NONE,
    G_MAXINT, NULL, &error);

  g_assert_no_error (error);
}

/* To the main window, which has to have the focus back if a dialog had it. */
static void
press (const char *key)
{
  life_assert_eventually (life_test_get_key_window () == main_window);
  life_test_send_key (key);
}

/* An open popover is the second child of its button. */
static gboolean
is_open (AtspiAccessible *button)
{
  return atspi_accessible_get_child_count (button, NULL) > 1;
}

static void
check_popover (AtspiAccessible *button)
{
  g_autoptr (GObject) inner = get_child (button, 0);

  atspi_action_do_action (ATSPI_ACTION (inner), 0, NULL);
  life_assert_eventually (is_open (button));

  g_auto (Reading) reading = read_child (button, 1, FALSE);

  judge (&reading);
  press ("Escape");
  life_assert_eventually (!is_open (button));
}

/* Once it reads like regex. Also the popovers of the menu buttons in menus, which may be NULL. */
static void
check_top_window (const char *regex, const char *const *menus)
{
  g_auto (Reading) reading = read_until (regex, TRUE);

  judge (&reading);
  for (; menus != NULL && *menus != NULL; menus++)
    {
      AtspiAccessible *button = g_hash_table_lookup (reading.menu_buttons, *menus);

      if (button != NULL)
        check_popover (button);
      else
        g_test_fail_printf ("There is no menu button named %s", *menus);
    }
}

static void
test_walkthrough (void)
{
  check_top_window ("0 / 26",
                    (const char *[]){ "Main Menu", "Change Rows, Columns and Edges", NULL });

  for (int step = 0; step < 9; step++)
    activate ("win.step-forward");
  check_top_window ("Cell \\(1, 0\\) is born.*dead with 3 live neighbors", NULL);
}

static void
test_sidebar (void)
{
  activate ("win.load-pattern::library:glider");
  activate ("win.bookmark");

  g_auto (Reading) reading = read_until ("^(?=.*Menu for Glider).*Stamp Duoplet", FALSE);
  AtspiAccessible *menu = g_hash_table_lookup (reading.menu_buttons, "Menu for Glider");

  judge (&reading);
  g_assert_nonnull (menu);
  check_popover (menu);
}

static void
test_board (void)
{
  activate ("win.input::input:block");
  activate ("win.open-in-board");

  check_top_window ("Close Tab.*Random Fill", (const char *[]){ "Main Menu", "Open", NULL });
  for (int i = 0; i < 4; i++)
    {
      press ("Left");
      press ("Up");
    }
  check_top_window ("row 0, column 0: dead", NULL);
  press ("Right");
  press ("Down");
  check_top_window ("row 1, column 1: alive", NULL);

  press ("ctrl+a");
  check_top_window ("Behavior of the Selection",
                    (const char *[]){ "Selection Menu", "Random Fill", "Step 1", NULL });
}

static void
test_practice (void)
{
  activate ("win.view::practice");
  check_top_window ("Run Tests", NULL);
  press ("F5");
  check_top_window ("leaves the board as it was.*Replay of Your Code", NULL);
}

static gboolean
dialog_has_keys (void)
{
  gulong window = life_test_get_key_window ();

  return window != 0 && window != main_window;
}

static void
test_dialog (gconstpointer action)
{
  activate (g_str_equal (action, "win.check-answer") ? "win.view::practice" : "win.view::board");
  activate (action);
  life_assert_eventually (count_windows () == 2);
  check_top_window ("^(?!.*Main Menu)", NULL);
  life_assert_eventually (dialog_has_keys ());
  life_test_send_key ("Escape");
  life_assert_eventually (count_windows () == 1);
}

static void
test_unsaved (void)
{
  activate ("win.view::board");
  activate ("win.fill-random");
  press ("ctrl+w");
  check_top_window ("Save Changes", NULL);
}

/* The first item of the answer, or NULL. */
static GVariant *
ask (GDBusConnection *bus,
     const char *name,
     const char *path,
     const char *interface,
     const char *method)
{
  g_autoptr (GVariant) answer = g_dbus_connection_call_sync (
    bus, name, path, interface, method, NULL, NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, NULL);

  return answer != NULL ? g_variant_get_child_value (answer, 0) : NULL;
}

static gboolean
offers_cache (GDBusConnection *bus)
{
  g_autoptr (GVariant) programs = ask (bus, ATSPI_DBUS_NAME_REGISTRY, ATSPI_DBUS_PATH_ROOT,
                                       ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetChildren");
  const char *name;

  if (programs == NULL || g_variant_n_children (programs) == 0)
    return FALSE;
  g_variant_get_child (programs, 0, "(&s&o)", &name, NULL);

  g_autoptr (GVariant) items =
    ask (bus, name, "/org/a11y/atspi/cache", ATSPI_DBUS_INTERFACE_CACHE, "GetItems");

  return items != NULL;
}

/* libatspi warns if it finds a program that offers no cache yet. */
static void
wait_for_cache (void)
{
  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) address =
    ask (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress");
  g_autoptr (GDBusConnection) bus = g_dbus_connection_new_for_address_sync (
    g_variant_get_string (address, NULL),
    G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
    NULL, NULL, NULL);

  life_assert_eventually (offers_cache (bus));
}

static gboolean
find_application (void)
{
  AtspiAccessible *desktop = atspi_get_desktop (0);

  atspi_accessible_clear_cache (desktop);
  if (atspi_accessible_get_child_count (desktop, NULL) > 0)
    application = atspi_accessible_get_child_at_index (desktop, 0, NULL);
  g_object_unref (desktop);
  return application != NULL;
}

int
main (int argc, char **argv)
{
  static const char *const dialogs[] = {
    "win.check-answer", "win.export",    "win.compare", "win.go-to-generation",
    "win.details",      "win.shortcuts", "app.about",
  };

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/accessibility/walkthrough", test_walkthrough);
  g_test_add_func ("/accessibility/board", test_board);
  g_test_add_func ("/accessibility/sidebar", test_sidebar);
  g_test_add_func ("/accessibility/practice", test_practice);
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      g_autofree char *path = g_strconcat ("/accessibility/dialogs/", dialogs[i], NULL);

      g_test_add_data_func (path, dialogs[i], test_dialog);
    }
  g_test_add_func ("/accessibility/dialogs/unsaved", test_unsaved);

  /* The cell cursor would follow a pointer over the window. */
  life_test_send_move (G_MAXINT16, G_MAXINT16);

  g_autofree char *executable = g_test_build_filename (G_TEST_BUILT, "..", "app", "life", NULL);
  g_autoptr (GSubprocess) program =
    g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, executable, NULL);

  g_assert_nonnull (program);

  life_assert_eventually (life_test_get_key_window () != 0);
  main_window = life_test_get_key_window ();
  wait_for_cache ();
  atspi_init ();
  life_assert_eventually (find_application ());
  atspi_accessible_set_cache_mask (application, ATSPI_CACHE_NONE);

  int status = g_test_run ();

  g_subprocess_force_exit (program);
  return status;
}
