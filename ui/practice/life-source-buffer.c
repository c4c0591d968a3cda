#include "ui/practice/life-source-buffer.h"

#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/practice/life-drafts.h"
#include "ui/common/life-dialogs.h"

#include <glib/gi18n.h>

#define STORING_MILLISECONDS 300
#define RETRYING_MILLISECONDS 1000

struct _LifeSourceBuffer
{
  GtkSourceBuffer parent_instance;

  const LifeToolchain *toolchain;

  /* The worker has the next two while it stores. */
  char *stored; /* NULL unless this is a draft */
  char *storing;
  GApplication *application; /* held, like the buffer, from a change until it is stored */
  gboolean has_failed;
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE (LifeSourceBuffer, life_source_buffer, GTK_SOURCE_TYPE_BUFFER)

static gboolean
store (gpointer data, LifeProgress *progress, GError **error)
{
  LifeSourceBuffer *self = data;

  return life_draft_store (self->toolchain, self->storing, self->stored, error);
}

static void start_storing (gpointer data);

/* Takes a reference. */
static void
on_last_answer (gpointer data, const char *response)
{
  LifeSourceBuffer *self = data;

  if (g_str_equal (response, "discard"))
    {
      g_application_release (g_steal_pointer (&self->application));
      g_object_unref (self);
      return;
    }
  g_application_activate (self->application);
  g_timeout_add_once (RETRYING_MILLISECONDS, start_storing, self);
}

/* The text now exists only here, so the application must not end unasked. */
static void
keep_trying (LifeSourceBuffer *self, const GError *error)
{
  if (gtk_application_get_windows (GTK_APPLICATION (self->application)) != NULL)
    {
      g_timeout_add_once (RETRYING_MILLISECONDS, start_storing, g_object_ref (self));
      return;
    }

  g_autofree char *name = life_toolchain_name_file (self->toolchain);
  g_autofree char *body = g_strdup_printf (
    /* Translators: a name such as solution.py, and the cause, such as a full disk. */
    _ ("Your draft “%s” could not be kept: %s\n\nReopen Life to save a copy from Practice."), name,
    error->message);

  life_dialog_ask_alone (
    _ ("Quit and Lose the Draft?"), body,
    (const LifeResponse[]){ { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } },
    on_last_answer, g_object_ref (self));
}

static void
on_stored (gpointer owner, gpointer data, const GError *error)
{
  LifeSourceBuffer *self = owner;
  g_autofree char *attempt = g_steal_pointer (&self->storing), *text = NULL;

  if (error == NULL)
    {
      g_free (self->stored);
      self->stored = g_strdup (attempt);
    }
  else if (!self->has_failed)
    g_signal_emit (self, failed_signal, 0, error);
  self->has_failed = error != NULL;

  g_object_get (self, "text", &text, NULL);
  if (error != NULL)
    keep_trying (self, error);
  else if (!g_str_equal (text, attempt))
    g_timeout_add_once (STORING_MILLISECONDS, start_storing, g_object_ref (self));
  else
    g_application_release (g_steal_pointer (&self->application));
}

/* Takes a reference. */
static void
start_storing (gpointer data)
{
  LifeSourceBuffer *self = data;

  g_object_get (self, "text", &self->storing, NULL);
  g_object_unref (life_job_start_writing (self, store, on_stored, self, g_object_unref));
}

static void
on_draft_changed (LifeSourceBuffer *self)
{
  if (self->application != NULL)
    return;
  self->application = g_application_get_default ();
  g_application_hold (self->application);
  g_timeout_add_once (STORING_MILLISECONDS, start_storing, g_object_ref (self));
}

static void
follow_theme (GtkSourceBuffer *self)
{
  const char *id =
    adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "Adwaita-dark" : "Adwaita";

  gtk_source_buffer_set_style_scheme (self, gtk_source_style_scheme_manager_get_scheme (
                                              gtk_source_style_scheme_manager_get_default (), id));
}

GtkTextBuffer *
life_source_buffer_new (const LifeToolchain *toolchain, const char *text)
{
  g_autofree char *name = life_toolchain_name_file (toolchain);
  GtkSourceLanguage *language = gtk_source_language_manager_guess_language (
    gtk_source_language_manager_get_default (), name, NULL);
  GtkTextBuffer *self = g_object_new (LIFE_TYPE_SOURCE_BUFFER, "language", language, NULL);

  LIFE_SOURCE_BUFFER (self)->toolchain = toolchain;
  gtk_text_buffer_begin_irreversible_action (self);
  gtk_text_buffer_set_text (self, text, -1);
  gtk_text_buffer_end_irreversible_action (self);
  follow_theme (GTK_SOURCE_BUFFER (self));
  life_signal_follow (adw_style_manager_get_default (), "notify::dark", follow_theme, self);
  return self;
}

static GHashTable *drafts; /* by toolchain, without references */

GtkTextBuffer *
life_source_buffer_dup_draft (const LifeToolchain *toolchain, GError **error)
{
  if (drafts == NULL)
    drafts = g_hash_table_new (NULL, NULL);
  if (g_hash_table_contains (drafts, toolchain))
    return g_object_ref (g_hash_table_lookup (drafts, toolchain));

  char *text = life_draft_load (toolchain, error);

  if (text == NULL)
    return NULL;

  GtkTextBuffer *self = life_source_buffer_new (toolchain, text);

  LIFE_SOURCE_BUFFER (self)->stored = text;
  g_signal_connect (self, "changed", G_CALLBACK (on_draft_changed), NULL);
  g_hash_table_insert (drafts, (gpointer) toolchain, self);
  return self;
}

static void
life_source_buffer_finalize (GObject *object)
{
  LifeSourceBuffer *self = LIFE_SOURCE_BUFFER (object);

  if (self->stored != NULL)
    g_hash_table_remove (drafts, self->toolchain);
  g_free (self->stored);

  G_OBJECT_CLASS (life_source_buffer_parent_class)->finalize (object);
}

static void
life_source_buffer_class_init (LifeSourceBufferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_source_buffer_finalize;

  failed_signal = g_signal_new ("failed", LIFE_TYPE_SOURCE_BUFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
life_source_buffer_init (LifeSourceBuffer *self)
{
}
