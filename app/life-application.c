#include "app/life-application.h"

#include "app/life-locale.h"
#include "app/life-script-places.h"
#include "app/life-session.h"
#include "engine/base/life-signal.h"
#include "engine/session/life-soup-session.h"
#include "ui/common/life-chooser.h"
#include "ui/files/life-recent-rules.h"
#include "ui/window/life-opening.h"
#include "ui/window/life-shortcuts.h"
#include "ui/window/life-window.h"
#include "ui/workarounds/life-popovers.h"
#include "ui/workarounds/life-tooltips.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <malloc.h>
#include <stdlib.h>

#define STYLE_PATH "/org/example/Life/style/"

struct _LifeApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  LifeSession *session;
};

G_DEFINE_FINAL_TYPE (LifeApplication, life_application, ADW_TYPE_APPLICATION)

static GSettings *
open_settings (void)
{
  g_autofree char *folder = life_locate ("../data", "../share/glib-2.0/schemas");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own =
    g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;
  g_autoptr (GSettingsSchema) schema =
    source != NULL ? g_settings_schema_source_lookup (source, LIFE_APP_ID, TRUE) : NULL;

  g_clear_pointer (&own, g_settings_schema_source_unref);
  if (schema == NULL)
    g_error ("The settings schema %s is not installed", LIFE_APP_ID);
  return g_settings_new_full (schema, NULL, NULL);
}

static void
apply_theme (GSettings *settings)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_enum (settings, "theme"));
}

static void
load_styles (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (STYLE_PATH, 0, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      g_autofree char *path = g_strconcat (STYLE_PATH, *name, NULL);

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
    gtk_application_get_active_window (self), "application-name", _ ("Life"), "application-icon",
    LIFE_APP_ID, "version", LIFE_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
    _ ("Learn, draw, run and trade patterns of Conway’s Game of Life."), "translator-credits",
    _ ("translator-credits"), "destroy-with-parent", TRUE, NULL);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_session_quit (LIFE_APPLICATION (self)->session);
}

/* A second signal ends the program at once. */
static gboolean
on_terminated (gpointer self)
{
  life_session_quit (LIFE_APPLICATION (self)->session);
  return G_SOURCE_REMOVE;
}

/* Closing a terminal may send this twice, so the second must not end the program. */
static gboolean
on_hung_up (gpointer self)
{
  on_terminated (self);
  return G_SOURCE_CONTINUE;
}

static void
handle_signals (LifeApplication *self)
{
  struct sigaction hangup;

  g_unix_signal_add (SIGTERM, on_terminated, self);
  g_unix_signal_add (SIGINT, on_terminated, self);

  /* Under nohup it stays ignored. */
  if (sigaction (SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
    g_unix_signal_add (SIGHUP, on_hung_up, self);

  /* A write past a limit on file sizes then fails like any other. */
  (void) signal (SIGXFSZ, SIG_IGN);
}

static void
life_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "about", on_about }, { "quit", on_quit } };
  LifeApplication *self = LIFE_APPLICATION (application);

  g_set_application_name (_ ("Life"));
  G_APPLICATION_CLASS (life_application_parent_class)->startup (application);

  self->settings = open_settings ();
  g_signal_connect (self->settings, "changed::theme", G_CALLBACK (apply_theme), NULL);
  apply_theme (self->settings);
  life_chooser_bind_settings (self->settings);
  life_recent_rules_bind_settings (self->settings);
  life_script_places_init ();
  load_styles ();
  life_tooltips_let_clicks_through ();
  life_popovers_mute_while_closed ();

  g_autoptr (GAction) theme = g_settings_create_action (self->settings, "theme");

  g_action_map_add_action (G_ACTION_MAP (self), theme);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  life_keys_set_accelerators (life_application_keys, GTK_APPLICATION (self));
  life_keys_set_accelerators (life_pattern_keys, GTK_APPLICATION (self));

  self->session = life_session_new (GTK_APPLICATION (self));
  life_signal_follow (self, "query-end", life_session_flush, self->session);
  handle_signals (self);
}

/* On logging out, GTK ends the main loop with the windows still open. */
static void
life_application_shutdown (GApplication *application)
{
  life_session_finish (LIFE_APPLICATION (application)->session);
  life_soup_session_finish_default ();

  G_APPLICATION_CLASS (life_application_parent_class)->shutdown (application);
}

static void
life_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (life_application_parent_class)->window_added (application, window);

  if (!LIFE_IS_WINDOW (window))
    return;

  life_opening_attach (LIFE_WINDOW (window));
  life_window_bind_settings (LIFE_WINDOW (window), LIFE_APPLICATION (application)->settings);
}

static void
life_application_activate (GApplication *application)
{
  life_session_launch (LIFE_APPLICATION (application)->session, NULL, 0);
}

static void
life_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  life_session_launch (LIFE_APPLICATION (application)->session, files, n_files);
}

static int
life_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("life %s\n", LIFE_VERSION);
  return EXIT_SUCCESS;
}

static void
life_application_finalize (GObject *object)
{
  g_clear_object (&LIFE_APPLICATION (object)->session);
  g_clear_object (&LIFE_APPLICATION (object)->settings);

  G_OBJECT_CLASS (life_application_parent_class)->finalize (object);
}

static void
life_application_class_init (LifeApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_application_finalize;
  application_class->handle_local_options = life_application_handle_local_options;
  application_class->startup = life_application_startup;
  application_class->shutdown = life_application_shutdown;
  application_class->activate = life_application_activate;
  application_class->open = life_application_open;
  GTK_APPLICATION_CLASS (klass)->window_added = life_application_window_added;
}

static void
life_application_init (LifeApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

static void
tune_heap (void)
{
#ifdef M_ARENA_MAX
  /* With a heap for each worker thread, what history frees in one is not used again in the others,
   * and memory outgrows the budget. */
  mallopt (M_ARENA_MAX, 1);

  /* Small blocks would be merged only later, and all at once: after a worker had freed a large
   * board, the main thread would wait for that. */
  mallopt (M_MXFAST, 0);

  /* Each frame takes several images. Fetching their pages from the system anew costs a third of the
   * frames of a large window. */
  mallopt (M_MMAP_THRESHOLD, 32 << 20);
  mallopt (M_TRIM_THRESHOLD, 64 << 20);
#endif
}

LifeApplication *
life_application_new (void)
{
  tune_heap ();
  return g_object_new (LIFE_TYPE_APPLICATION, "application-id", LIFE_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}

GSettings *
life_application_get_settings (LifeApplication *self)
{
  return self->settings;
}
