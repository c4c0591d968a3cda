#include "ui/practice/life-draft-buffer.h"

#include "engine/base/life-job.h"
#include "engine/practice/life-drafts.h"
#include "ui/common/life-dialogs.h"
#include "ui/practice/life-source-buffer.h"

#include <glib/gi18n.h>

#define STORING_MILLISECONDS 300
#define RETRYING_MILLISECONDS 1000

struct _LifeDraftBuffer
{
  GtkSourceBuffer parent_instance;

  LifeDraft draft;

  /* The worker has the next two while it stores. */
  char *stored;
  char *storing;
  GApplication *application; /* held, like the buffer, from a change until it is stored */
  gboolean has_failed;
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE (LifeDraftBuffer, life_draft_buffer, GTK_SOURCE_TYPE_BUFFER)

static gboolean
store (gpointer data, LifeProgress *progress, GError **error)
{
  LifeDraftBuffer *self = data;

  return life_draft_store (self->draft, self->storing, self->stored, error);
}

static void start_storing (gpointer data);

/* Takes a reference. */
static void
on_last_answer (gpointer data, const char *response)
{
  LifeDraftBuffer *self = data;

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
keep_trying (LifeDraftBuffer *self, const GError *error)
{
  if (gtk_application_get_windows (GTK_APPLICATION (self->application)) != NULL)
    {
      g_timeout_add_once (RETRYING_MILLISECONDS, start_storing, g_object_ref (self));
      return;
    }

  g_autofree char *name = life_toolchain_name_file (self->draft.toolchain);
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
  LifeDraftBuffer *self = owner;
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
  LifeDraftBuffer *self = data;

  g_object_get (self, "text", &self->storing, NULL);
  g_object_unref (life_job_start_writing (self, store, on_stored, self, g_object_unref));
}

static void
on_draft_changed (LifeDraftBuffer *self)
{
  if (self->application != NULL)
    return;
  self->application = g_application_get_default ();
  g_application_hold (self->application);
  g_timeout_add_once (STORING_MILLISECONDS, start_storing, g_object_ref (self));
}

static GSList *buffers; /* without references */

GtkTextBuffer *
life_draft_buffer_dup (LifeDraft draft, GError **error)
{
  for (GSList *link = buffers; link != NULL; link = link->next)
    {
      LifeDraft other = LIFE_DRAFT_BUFFER (link->data)->draft;

      if (other.challenge == draft.challenge && other.toolchain == draft.toolchain)
        return g_object_ref (link->data);
    }

  char *text = life_draft_load (draft, error);

  if (text == NULL)
    return NULL;

  GtkTextBuffer *self = g_object_new (LIFE_TYPE_DRAFT_BUFFER, NULL);

  life_source_buffer_fill (self, draft.toolchain, text);
  LIFE_DRAFT_BUFFER (self)->draft = draft;
  LIFE_DRAFT_BUFFER (self)->stored = text;
  g_signal_connect (self, "changed", G_CALLBACK (on_draft_changed), NULL);
  buffers = g_slist_prepend (buffers, self);
  return self;
}

static void
life_draft_buffer_finalize (GObject *object)
{
  LifeDraftBuffer *self = LIFE_DRAFT_BUFFER (object);

  buffers = g_slist_remove (buffers, self);
  g_free (self->stored);

  G_OBJECT_CLASS (life_draft_buffer_parent_class)->finalize (object);
}

static void
life_draft_buffer_class_init (LifeDraftBufferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_draft_buffer_finalize;

  failed_signal = g_signal_new ("failed", LIFE_TYPE_DRAFT_BUFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
life_draft_buffer_init (LifeDraftBuffer *self)
{
}
