#include "ui/export/life-export-preview.h"

#include "engine/base/life-job.h"
#include "ui/export/life-export-sample.h"

struct _LifeExportPreview
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkPicture *picture;
  GtkLabel *text;
  GtkLabel *refusal;
  GtkLabel *caption;
  GtkSpinner *spinner;
  GtkWidget *loss_box;
  GtkLabel *loss;

  LifeProgress *job;   /* one at a time, since a sample may take much memory */
  LifeExport *waiting; /* for the job to end */
  GPtrArray *frames;
  guint frame;
  guint first_delay;
  guint delay;
  guint timer;
  gboolean refused;
};

typedef struct
{
  LifeExport *export;
  LifeExportSample *sample;
} Sampling;

G_DEFINE_FINAL_TYPE (LifeExportPreview, life_export_preview, ADW_TYPE_BIN)

static GParamSpec *refused_property;

static void
set_refused (LifeExportPreview *self, gboolean refused)
{
  self->refused = refused;
  g_object_notify_by_pspec (G_OBJECT (self), refused_property);
}

static void
show_next_frame (gpointer data)
{
  LifeExportPreview *self = data;

  gtk_picture_set_paintable (self->picture, self->frames->pdata[self->frame]);
  self->timer =
    g_timeout_add_once (self->frame == 0 ? self->first_delay : self->delay, show_next_frame, self);
  self->frame = (self->frame + 1) % self->frames->len;
}

static void
stop_playing (LifeExportPreview *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->frames, g_ptr_array_unref);
  self->frame = 0;
}

static void
play (LifeExportPreview *self, const LifeExportSample *sample)
{
  gboolean motion;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &motion,
                NULL);
  self->frames = g_ptr_array_ref (sample->frames);
  self->first_delay = sample->first_delay;
  self->delay = sample->delay;
  if (motion && self->frames->len > 1)
    show_next_frame (self);
  else
    gtk_picture_set_paintable (self->picture, self->frames->pdata[0]);
}

static void
show_sample (LifeExportPreview *self, const Sampling *sampling, const GError *error)
{
  const LifeExportSample *sample = sampling->sample;

  stop_playing (self);
  set_refused (self, error != NULL);
  gtk_label_set_text (self->caption,
                      error == NULL && sample->caption != NULL ? sample->caption : "");

  if (error != NULL)
    gtk_label_set_text (self->refusal, error->message);
  else if (sample->text != NULL)
    gtk_label_set_text (self->text, sample->text);
  else
    play (self, sample);

  gtk_stack_set_visible_child_name (self->stack, error != NULL          ? "refusal"
                                                 : sample->text != NULL ? "text"
                                                                        : "picture");
}

static gboolean
take_sample (gpointer data, LifeProgress *progress, GError **error)
{
  Sampling *sampling = data;

  sampling->sample = life_export_sample_new (sampling->export, progress, error);
  return sampling->sample != NULL;
}

static void
sampling_free (gpointer data)
{
  g_autofree Sampling *sampling = data;

  life_export_unref (sampling->export);
  g_clear_pointer (&sampling->sample, life_export_sample_free);
}

static void start_next_job (LifeExportPreview *self);

static void
on_sampled (gpointer self, gpointer sampling, const GError *error)
{
  if (!life_error_is_cancel (error))
    show_sample (self, sampling, error);
  start_next_job (self);
}

static void
start_next_job (LifeExportPreview *self)
{
  g_clear_object (&self->job);
  gtk_spinner_set_spinning (self->spinner, self->waiting != NULL);
  if (self->waiting == NULL)
    return;

  Sampling *sampling = g_new0 (Sampling, 1);

  sampling->export = g_steal_pointer (&self->waiting);
  self->job = life_job_start (self, take_sample, on_sampled, sampling, sampling_free);
}

void
life_export_preview_show (LifeExportPreview *self, LifeExport *export)
{
  g_autofree char *loss = life_export_describe_loss (export, LIFE_PARTS_ALL);

  gtk_label_set_text (self->loss, loss != NULL ? loss : "");
  gtk_widget_set_visible (self->loss_box, loss != NULL);
  set_refused (self, FALSE);

  g_clear_pointer (&self->waiting, life_export_unref);
  self->waiting = life_export_ref (export);
  if (self->job != NULL)
    life_progress_cancel (self->job);
  else
    start_next_job (self);
}

static void
life_export_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, LIFE_EXPORT_PREVIEW (object)->refused);
}

static void
life_export_preview_dispose (GObject *object)
{
  LifeExportPreview *self = LIFE_EXPORT_PREVIEW (object);

  stop_playing (self);
  life_progress_abandon (&self->job);
  g_clear_pointer (&self->waiting, life_export_unref);

  G_OBJECT_CLASS (life_export_preview_parent_class)->dispose (object);
}

static void
life_export_preview_class_init (LifeExportPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = life_export_preview_get_property;
  object_class->dispose = life_export_preview_dispose;

  refused_property =
    g_param_spec_boolean ("refused", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, refused_property);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-export-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeExportPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, LifeExportPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, LifeExportPreview, text);
  gtk_widget_class_bind_template_child (widget_class, LifeExportPreview, refusal);
  gtk_widget_class_bind_template_child (widget_class, LifeExportPreview, caption);
  gtk_widget_class_bind_template_child (widget_class, LifeExportPreview, spinner);
  gtk_widget_class_bind_template_child (widget_class, LifeExportPreview, loss_box);
  gtk_widget_class_bind_template_child (widget_class, LifeExportPreview, loss);
}

static void
life_export_preview_init (LifeExportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* A pattern's text is never mirrored. */
  gtk_widget_set_direction (GTK_WIDGET (self->text), GTK_TEXT_DIR_LTR);
}
