#include "ui/practice/life-code-editor.h"

#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-fields.h"
#include "ui/common/life-notify.h"
#include "ui/common/life-theme.h"
#include "ui/practice/life-draft-buffer.h"
#include "ui/practice/life-indenter.h"
#include "ui/practice/life-long-lines.h"
#include "ui/practice/life-source-buffer.h"
#include "ui/workarounds/life-text-view.h"

#include <glib/gi18n.h>

#define LIT_MARK "lit"

struct _LifeCodeEditor
{
  AdwBin parent_instance;

  GtkWidget *file_bar;
  GtkLabel *file_label;
  GtkLabel *file_note;
  GtkCheckButton *rerun_button;
  GtkWidget *adopt_button;
  GtkWidget *fold_bar;
  GtkWidget *break_button;
  GtkTextView *text_view;

  LifeCodeKind kind;
  LifeDraft draft;
  GtkTextBuffer *buffer; /* the view shows another, with its start, if this does not fit */
  GSignalGroup *buffer_signals;
  GSignalGroup *draft_signals;
  gboolean is_editable;

  GFileMonitor *monitor; /* NULL unless a file is shown */
  LifeProgress *reading;
};

enum
{
  SWITCHED,
  SAVED,
  EDITED,
  CLOSED,
  ADOPT,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LifeCodeEditor, life_code_editor, ADW_TYPE_BIN)

static GtkTextBuffer *
get_shown_buffer (LifeCodeEditor *self)
{
  return gtk_text_view_get_buffer (self->text_view);
}

LifeCodeKind
life_code_editor_get_kind (LifeCodeEditor *self)
{
  return self->kind;
}

LifeDraft
life_code_editor_get_draft (LifeCodeEditor *self)
{
  return self->draft;
}

char *
life_code_editor_dup_text (LifeCodeEditor *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void
on_changed (LifeCodeEditor *self)
{
  g_signal_emit (self, signals[EDITED], 0);
}

static void
on_failed (GtkWidget *self, const GError *error)
{
  g_autofree char *body = g_strdup_printf (
    /* Translators: the cause, such as a full disk. */
    _ ("%s\n\nLife keeps trying. Meanwhile, Save writes a copy wherever you choose."),
    error->message);

  life_dialog_tell (self, _ ("Your Draft Could Not Be Kept"), body);
}

static void
show_text (LifeCodeEditor *self)
{
  g_autofree char *text = life_code_editor_dup_text (self);
  LifeRoom room = { G_MAXSIZE, LIFE_TEXT_VIEW_ROOM.line_length }; /* reading limits the length */
  gboolean fits = life_room_holds (room, text);
  g_autofree char *start = life_room_fold (room, text);
  g_autoptr (GtkTextBuffer) shown =
    fits ? g_object_ref (self->buffer) : life_source_buffer_new (self->draft.toolchain, start);

  life_long_lines_watch (GTK_SOURCE_BUFFER (shown));
  gtk_text_view_set_buffer (self->text_view, shown);
  gtk_text_view_set_editable (self->text_view, fits && self->is_editable);
  gtk_widget_set_visible (self->fold_bar, !fits);
  gtk_widget_set_visible (self->break_button, self->is_editable);
}

static void
break_lines (LifeCodeEditor *self)
{
  life_long_lines_break (self->buffer);
  show_text (self);
}

/* Takes monitor. */
static void
show_buffer (LifeCodeEditor *self,
             LifeCodeKind kind,
             LifeDraft draft,
             GtkTextBuffer *buffer,
             GFileMonitor *monitor)
{
  life_code_editor_light (self, 0, FALSE);
  life_progress_abandon (&self->reading);
  g_clear_object (&self->monitor);
  self->monitor = monitor;
  self->kind = kind;
  self->draft = draft;
  self->is_editable = LIFE_IS_DRAFT_BUFFER (buffer);
  g_set_object (&self->buffer, buffer);
  life_long_lines_watch (GTK_SOURCE_BUFFER (buffer));
  show_text (self);
  g_signal_group_set_target (self->buffer_signals, buffer);
  g_signal_group_set_target (self->draft_signals, self->is_editable ? buffer : NULL);
  gtk_widget_set_visible (self->file_bar, kind != LIFE_CODE_DRAFT);
  gtk_widget_set_visible (GTK_WIDGET (self->rerun_button), kind == LIFE_CODE_FILE);
  gtk_widget_set_visible (self->adopt_button, kind == LIFE_CODE_ATTEMPT);
  gtk_check_button_set_active (self->rerun_button, FALSE);
  g_signal_emit (self, signals[SWITCHED], 0);
}

void
life_code_editor_show_draft (LifeCodeEditor *self, LifeDraft draft)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkTextBuffer) buffer = life_draft_buffer_dup (draft, &error);

  /* Read-only, since typing would replace the draft that could not be read. */
  if (buffer == NULL)
    buffer = life_source_buffer_new (draft.toolchain, error->message);
  show_buffer (self, LIFE_CODE_DRAFT, draft, buffer, NULL);
}

void
life_code_editor_show_text (
  LifeCodeEditor *self, LifeCodeKind kind, LifeDraft draft, const char *title, const char *text)
{
  g_autoptr (GtkTextBuffer) buffer = life_source_buffer_new (draft.toolchain, text);
  g_autofree char *short_title = life_abridge_name (title);

  gtk_label_set_text (self->file_label, short_title);
  gtk_label_set_text (self->file_note, _ ("Read-only"));
  show_buffer (self, kind, draft, buffer, NULL);
}

void
life_code_editor_retarget (LifeCodeEditor *self, LifeDraft draft)
{
  g_return_if_fail (self->kind != LIFE_CODE_DRAFT);

  self->draft = draft;
  g_signal_emit (self, signals[SWITCHED], 0);
}

void
life_code_editor_replace_text (LifeCodeEditor *self, const char *text)
{
  GtkTextIter start, end;

  if (!self->is_editable)
    return;

  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (self->buffer);
  show_text (self);
}

static void
close_file (LifeCodeEditor *self)
{
  g_signal_emit (self, signals[CLOSED], 0);
}

static void
adopt (LifeCodeEditor *self)
{
  g_signal_emit (self, signals[ADOPT], 0);
}

typedef struct
{
  GFile *file;
  gboolean is_again;
  char *text;
} SourceReading;

static void
source_reading_free (gpointer data)
{
  g_autofree SourceReading *reading = data;

  g_object_unref (reading->file);
  g_free (reading->text);
}

static gboolean
read_source (gpointer data, LifeProgress *progress, GError **error)
{
  SourceReading *reading = data;
  g_autoptr (GInputStream) stream = life_file_open (reading->file, progress, error);

  reading->text = stream != NULL ? life_source_read (stream, progress, error) : NULL;
  return reading->text != NULL;
}

static void start_reading (LifeCodeEditor *self, GFile *file, gboolean is_again);

static void
on_file_changed (LifeCodeEditor *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    start_reading (self, file, TRUE);
  else if (event == G_FILE_MONITOR_EVENT_DELETED)
    gtk_label_set_text (self->file_note, _ ("The file is gone. This was its text."));
}

static void
show_file (LifeCodeEditor *self, const SourceReading *reading, GError **error)
{
  g_autofree char *name = life_file_get_display_name (reading->file);
  const LifeToolchain *toolchain = life_toolchain_for_filename (name);
  GFileMonitor *monitor = g_file_monitor_file (reading->file, G_FILE_MONITOR_NONE, NULL, error);

  if (monitor == NULL)
    return;
  toolchain = toolchain != NULL ? toolchain : self->draft.toolchain;

  g_autoptr (GtkTextBuffer) buffer = life_source_buffer_new (toolchain, reading->text);
  g_autofree char *title = life_abridge_name (name);

  life_signal_follow (monitor, "changed", on_file_changed, self);
  gtk_label_set_text (self->file_label, title);
  show_buffer (self, LIFE_CODE_FILE, (LifeDraft){ self->draft.challenge, toolchain }, buffer,
               monitor);
}

static void
on_source_read (gpointer owner, gpointer data, const GError *error)
{
  LifeCodeEditor *self = owner;
  const SourceReading *reading = data;
  g_autoptr (GError) failure = NULL;

  g_clear_object (&self->reading);
  if (error == NULL)
    gtk_label_set_text (self->file_note, _ ("Read-only here. Change it in your own editor."));
  if (error == NULL && !reading->is_again)
    show_file (self, reading, &failure);
  else if (error == NULL)
    {
      gtk_text_buffer_set_text (self->buffer, reading->text, -1);
      show_text (self);
      if (gtk_check_button_get_active (self->rerun_button))
        g_signal_emit (self, signals[SAVED], 0);
    }
  if (error != NULL && reading->is_again)
    life_notify (owner, error->message);
  else if (error != NULL || failure != NULL)
    life_dialog_show_error (owner, _ ("The Solution Could Not Be Opened"),
                            error != NULL ? error : failure);
}

static void
start_reading (LifeCodeEditor *self, GFile *file, gboolean is_again)
{
  SourceReading reading = { g_object_ref (file), is_again };

  life_progress_abandon (&self->reading);
  self->reading = life_job_start (self, read_source, on_source_read,
                                  g_memdup2 (&reading, sizeof reading), source_reading_free);
}

void
life_code_editor_open (LifeCodeEditor *self, GFile *file)
{
  start_reading (self, file, FALSE);
}

static gboolean
on_drop (LifeCodeEditor *self, const GValue *value)
{
  life_code_editor_open (self, g_value_get_object (value));
  return TRUE;
}

void
life_code_editor_light (LifeCodeEditor *self, guint line, gboolean is_fault)
{
  GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER (get_shown_buffer (self));
  g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();
  LifeColor color =
    is_fault ? life_theme_get_palette ()->wrong : life_theme_get_palette ()->highlight;
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (get_shown_buffer (self), &start, &end);
  gtk_source_buffer_remove_source_marks (buffer, &start, &end, LIT_MARK);
  if (line == 0)
    return;

  gtk_source_mark_attributes_set_background (
    attributes, &(GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue, 0.25F });
  gtk_source_view_set_mark_attributes (GTK_SOURCE_VIEW (self->text_view), LIT_MARK, attributes, 0);
  gtk_text_buffer_get_iter_at_line (get_shown_buffer (self), &start, (int) line - 1);
  gtk_text_view_scroll_mark_onscreen (
    self->text_view,
    GTK_TEXT_MARK (gtk_source_buffer_create_source_mark (buffer, NULL, LIT_MARK, &start)));
}

static gboolean
life_code_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LIFE_CODE_EDITOR (widget)->text_view));
}

static void
life_code_editor_dispose (GObject *object)
{
  LifeCodeEditor *self = LIFE_CODE_EDITOR (object);

  life_progress_abandon (&self->reading);
  g_clear_object (&self->monitor);
  g_clear_object (&self->buffer_signals);
  g_clear_object (&self->draft_signals);
  g_clear_object (&self->buffer);

  G_OBJECT_CLASS (life_code_editor_parent_class)->dispose (object);
}

static void
life_code_editor_class_init (LifeCodeEditorClass *klass)
{
  static const char *const names[N_SIGNALS] = { "switched", "saved", "edited", "closed", "adopt" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_code_editor_dispose;
  widget_class->grab_focus = life_code_editor_grab_focus;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], LIFE_TYPE_CODE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  gtk_source_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-code-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeCodeEditor, file_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeCodeEditor, file_label);
  gtk_widget_class_bind_template_child (widget_class, LifeCodeEditor, file_note);
  gtk_widget_class_bind_template_child (widget_class, LifeCodeEditor, rerun_button);
  gtk_widget_class_bind_template_child (widget_class, LifeCodeEditor, adopt_button);
  gtk_widget_class_bind_template_child (widget_class, LifeCodeEditor, fold_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeCodeEditor, break_button);
  gtk_widget_class_bind_template_child (widget_class, LifeCodeEditor, text_view);
  gtk_widget_class_bind_template_callback (widget_class, adopt);
  gtk_widget_class_bind_template_callback (widget_class, break_lines);
  gtk_widget_class_bind_template_callback (widget_class, close_file);
}

static void
life_code_editor_init (LifeCodeEditor *self)
{
  GtkEventController *drop =
    GTK_EVENT_CONTROLLER (gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY));
  g_autoptr (GtkSourceIndenter) indenter = g_object_new (LIFE_TYPE_INDENTER, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_source_view_set_indenter (GTK_SOURCE_VIEW (self->text_view), indenter);
  life_text_view_keep_drawn (self->text_view);
  life_fields_guard_text_view (self->text_view);

  /* Before the text view, which would insert the file's name. */
  gtk_event_controller_set_propagation_phase (drop, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drop);

  gtk_widget_set_direction (GTK_WIDGET (self->text_view), GTK_TEXT_DIR_LTR);
  self->buffer_signals = g_signal_group_new (GTK_TYPE_TEXT_BUFFER);
  self->draft_signals = g_signal_group_new (LIFE_TYPE_DRAFT_BUFFER);
  g_signal_group_connect_swapped (self->draft_signals, "failed", G_CALLBACK (on_failed), self);
  g_signal_group_connect_swapped (self->buffer_signals, "changed", G_CALLBACK (on_changed), self);
}
