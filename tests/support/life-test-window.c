#include "tests/support/life-test-window.h"

#include "app/life-application.h"
#include "ui/window/life-window.h"

#include <gdk/x11/gdkx.h>
#include <locale.h>

typedef gboolean (*Matcher) (GtkWidget *widget, gconstpointer wanted);

static GtkApplication *application;

/* Lets the window handle what the X server holds for it, and lay itself out again. */
static void
settle (void)
{
  for (int round = 0; round < 3; round++)
    {
      gint64 until = g_get_monotonic_time () + 8 * G_TIME_SPAN_MILLISECOND;

      gdk_display_sync (gdk_display_get_default ());
      while (life_test_spin (until))
        ;

      /* On a busy machine that time can pass with nothing done. A board in play is never done. */
      for (int i = 0; i < 10 && g_main_context_iteration (NULL, FALSE); i++)
        ;
    }
}

static void
on_exited (GObject *process, GAsyncResult *result, gpointer exited)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  *(gboolean *) exited = TRUE;
}

/* Keeps the main loop running meanwhile, since the program may be waiting for the window. */
static void
run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
    g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error);
  gboolean exited = FALSE;

  g_assert_no_error (error);
  g_subprocess_wait_check_async (process, NULL, on_exited, &exited);
  life_assert_eventually (exited);
  settle ();
}

void
life_test_xdotool (const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  g_auto (GStrv) argv = NULL;
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (command, format, arguments);
  va_end (arguments);

  g_assert_true (g_shell_parse_argv (command->str, NULL, &argv, NULL));
  run ((const char *const *) argv);
}

static gulong
get_xid (gpointer native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

/* Until the next frame, a widget that has just appeared or changed has no true place. */
void
life_test_wait_for_frame (GtkWidget *widget)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  gboolean painted = FALSE;
  gulong handler =
    g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (life_test_set_flag), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  life_assert_eventually (painted || !gtk_widget_get_mapped (widget));
  g_signal_handler_disconnect (clock, handler);
}

static void
activate (GtkWindow *window)
{
  life_assert_eventually (gtk_widget_get_mapped (GTK_WIDGET (window)));
  life_test_wait_for_frame (GTK_WIDGET (window));
  life_test_xdotool ("windowactivate --sync %lu", get_xid (window));
  life_test_wait_for_keys (window);
}

void
life_test_window_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  g_test_init (argc, argv, NULL);
  setlocale (LC_ALL, "");

  application = GTK_APPLICATION (life_application_new ());
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, NULL);
}

GtkWindow *
life_test_window_open (void)
{
  GSettings *settings = life_application_get_settings (LIFE_APPLICATION (application));
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    if (!g_str_equal (*key, "theme"))
      g_settings_reset (settings, *key);

  GtkWindow *window = GTK_WINDOW (life_window_new (application, NULL));

  gtk_window_present (window);
  activate (window);
  return window;
}

static GtkWindow *
get_dialog (GtkWindow *window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_widget_get_mapped (link->data))
      return link->data;
  return NULL;
}

GtkWindow *
life_test_find_dialog (GtkWindow *window)
{
  life_assert_eventually (get_dialog (window) != NULL);
  activate (get_dialog (window));
  return get_dialog (window);
}

void
life_test_choose_file (GtkWindow *window, const char *path)
{
  g_autoptr (GtkWindow) parent = g_object_ref (window);
  g_autoptr (GtkWidget) chooser = g_object_ref (GTK_WIDGET (life_test_find_dialog (window)));

  /* Pasted, since the chooser's completion races with typing. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (chooser), path);
  life_test_keys ("ctrl+l");
  life_assert_eventually (GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (chooser))));
  life_test_keys ("ctrl+a ctrl+v");
  life_assert_eventually (g_str_equal (
    gtk_editable_get_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (chooser)))), path));
  life_assert_eventually (
    gtk_widget_get_sensitive (gtk_window_get_default_widget (GTK_WINDOW (chooser))));
  life_test_keys ("Return");
  life_assert_eventually (!gtk_widget_get_mapped (chooser));
  if (get_dialog (parent) == NULL && gtk_widget_get_mapped (GTK_WIDGET (parent)))
    gtk_window_present (parent);
}

static void
destroy_with_dialogs (GtkWindow *window)
{
  while (get_dialog (window) != NULL)
    destroy_with_dialogs (get_dialog (window));
  gtk_window_destroy (window);
}

void
life_test_window_close (GtkWindow *window)
{
  LifeDocument *document = life_test_get_document (window);

  /* GTK holds on to the widget under the pointer. */
  life_test_xdotool ("mousemove 1919 1199");
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  g_object_add_weak_pointer (G_OBJECT (document), (gpointer *) &document);
  destroy_with_dialogs (window);
  life_assert_eventually (window == NULL);
  life_assert_eventually (document == NULL);
}

LifeDocument *
life_test_get_document (GtkWindow *window)
{
  return life_window_get_document (LIFE_WINDOW (window));
}

LifeSimulation *
life_test_get_simulation (GtkWindow *window)
{
  return life_document_get_simulation (life_test_get_document (window));
}

LifeBoard *
life_test_get_board (GtkWindow *window)
{
  return life_simulation_get_board (life_test_get_simulation (window));
}

static GtkWidget *
search (GtkWidget *widget, Matcher matches, gconstpointer wanted)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, wanted))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, matches, wanted);
  return found;
}

static gboolean
is_popover (GtkWidget *widget, gconstpointer wanted)
{
  return GTK_IS_POPOVER (widget);
}

/* What lies on top comes first: the newest window, and in it an open popover. */
static GtkWidget *
search_everywhere (Matcher matches, gconstpointer wanted)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;

  for (guint i = g_list_model_get_n_items (toplevels); i > 0 && found == NULL; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (toplevels, i - 1);
      GtkWidget *popover = search (window, is_popover, NULL);

      found = popover != NULL ? search (popover, matches, wanted) : NULL;
      if (found == NULL)
        found = search (window, matches, wanted);
    }
  return found;
}

static GtkWidget *
wait_for (Matcher matches, gconstpointer wanted, const char *description)
{
  gint64 deadline = g_get_monotonic_time () + LIFE_TEST_PATIENCE;
  GtkWidget *found;

  while ((found = search_everywhere (matches, wanted)) == NULL)
    if (!life_test_spin (deadline))
      {
        life_test_screenshot ("not-found");
        g_error ("No window shows “%s”", description);
      }
  return found;
}

static gboolean
is_named (GtkWidget *widget, gconstpointer name)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0 ||
         g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0 ||
         (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), name));
}

static gboolean
is_of_type (GtkWidget *widget, gconstpointer type)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), *(const GType *) type);
}

static gboolean
contains_text (GtkWidget *widget, gconstpointer text)
{
  const char *shown = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                      : GTK_IS_INSCRIPTION (widget)
                        ? gtk_inscription_get_text (GTK_INSCRIPTION (widget))
                        : NULL;

  return shown != NULL && strstr (shown, text) != NULL;
}

GtkWidget *
life_test_find (const char *id_or_text)
{
  return wait_for (is_named, id_or_text, id_or_text);
}

GtkWidget *
life_test_find_type (GType type)
{
  return wait_for (is_of_type, &type, g_type_name (type));
}

gboolean
life_test_shows (const char *text)
{
  return search_everywhere (contains_text, text) != NULL;
}

void
life_test_keys (const char *keys)
{
  life_test_xdotool ("key --delay 8 %s", keys);
}

void
life_test_type (const char *text)
{
  run ((const char *[]){ "xdotool", "type", "--delay", "4", "--", text, NULL });
}

static char *
describe_move (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget), left, top;
  Display *display = gdk_x11_display_get_xdisplay (gtk_widget_get_display (widget));
  graphene_point_t point;
  double shadow_x, shadow_y;
  Window child;

  g_assert_true (
    gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (x, y), &point));
  gtk_native_get_surface_transform (native, &shadow_x, &shadow_y);
  XTranslateCoordinates (display, get_xid (native), DefaultRootWindow (display), 0, 0, &left, &top,
                         &child);
  return g_strdup_printf ("mousemove %d %d", left + (int) ((point.x + shadow_x) * scale),
                          top + (int) ((point.y + shadow_y) * scale));
}

void
life_test_point (GtkWidget *widget, double x, double y)
{
  life_test_wait_for_frame (widget);

  g_autofree char *move = describe_move (widget, x, y);

  life_test_xdotool ("%s", move);
}

void
life_test_click_at (GtkWidget *widget, double x, double y, int button)
{
  /* GTK 4.8 can lose a click that follows a single leap, which no hand makes. */
  life_test_point (widget, x + 1, y);

  g_autofree char *move = describe_move (widget, x, y);

  life_test_xdotool ("%s mousedown %d mouseup %d", move, button, button);
}

void
life_test_click (const char *id_or_text)
{
  g_autoptr (GtkWidget) widget = g_object_ref (life_test_find (id_or_text));

  life_test_wait_for_frame (widget);
  life_test_click_at (widget, gtk_widget_get_width (widget) / 2.0,
                      gtk_widget_get_height (widget) / 2.0, GDK_BUTTON_PRIMARY);
}

void
life_test_drag (GtkWidget *widget, double x, double y, double to_x, double to_y, int button)
{
  life_test_point (widget, x, y);
  life_test_xdotool ("mousedown %d", button);
  life_test_point (widget, to_x, to_y);
  life_test_xdotool ("mouseup %d", button);
}

void
life_test_resize (GtkWindow *window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  int scale = gdk_surface_get_scale_factor (surface);

  life_test_xdotool ("windowmove %lu 0 0 windowsize %lu %d %d", get_xid (window), get_xid (window),
                     width * scale, height * scale);
  life_assert_eventually (gdk_surface_get_width (surface) == width &&
                          gdk_surface_get_height (surface) == height);
  life_test_wait_for_frame (GTK_WIDGET (window));
  settle ();
}

GdkTexture *
life_test_render (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  g_assert_nonnull (node);
  return gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                      node, NULL);
}

void
life_test_screenshot (const char *name)
{
  const char *folder = g_getenv ("LIFE_SCREENSHOTS");

  if (folder == NULL)
    return;

  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, name);

  for (int i = 0; i < 10; i++)
    settle ();
  run ((const char *[]){ "import", "-window", "root", "-trim", "+repage", path, NULL });
}

static gboolean
has_input_focus (GtkWindow *window)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  Window focus, root, parent = None, *children = NULL;
  unsigned int n_children;
  int revert;

  /* GTK passes the focus on to a child window of its own. */
  XGetInputFocus (display, &focus, &revert);
  gdk_x11_display_error_trap_push (gdk_display_get_default ());
  if (focus > PointerRoot && XQueryTree (display, focus, &root, &parent, &children, &n_children))
    XFree (children);
  gdk_x11_display_error_trap_pop_ignored (gdk_display_get_default ());
  return focus == get_xid (window) || parent == get_xid (window);
}

void
life_test_wait_for_keys (GtkWindow *window)
{
  life_assert_eventually (has_input_focus (window) && gtk_window_is_active (window));
  life_test_wait_for_frame (GTK_WIDGET (window));
  settle ();
}
