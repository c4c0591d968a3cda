#include "ui/common/life-dialogs.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-error.h"
#include "engine/formats/life-format.h"
#include "ui/common/life-wrapping.h"

#include <glib/gi18n.h>

/* A message's body that is longer than this scrolls, so that the buttons stay on the screen. */
#define BODY_CHARACTERS 320
#define BODY_LINES 8
#define SCROLLED_HEIGHT 180
#define SCROLLED_CHARACTERS_MAX 4000
#define HEADING_CHARACTERS_MAX 80

/* Of up to four bytes each, which a file's name has room for. */
#define FILE_NAME_CHARACTERS 60

typedef struct
{
  GWeakRef widget;
  LifeFileChosen chosen;
  LifeResponseFunc answered;
} Caller;

static Caller *
caller_new (GtkWidget *widget, LifeFileChosen chosen, LifeResponseFunc answered)
{
  Caller *caller = g_new0 (Caller, 1);

  g_weak_ref_init (&caller->widget, widget);
  caller->chosen = chosen;
  caller->answered = answered;
  return caller;
}

static void
caller_free (gpointer data, GClosure *closure)
{
  g_weak_ref_clear (&((Caller *) data)->widget);
  g_free (data);
}

static GtkWindow *
get_window (GtkWidget *widget)
{
  return (GtkWindow *) gtk_widget_get_root (widget);
}

static void
forget_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

void
life_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);

  /* The click that closes a dialog keeps it alive, and GTK 4.8 would use a parent freed by then. */
  g_signal_connect (dialog, "unrealize", G_CALLBACK (forget_parent), NULL);
  gtk_window_present (dialog);
}

/* Where the last file was chosen, for the next chooser to start from. */
static GFile *last_folder;

static void
on_file_response (GtkNativeDialog *chooser, int response, Caller *caller)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&caller->widget);
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser)) : NULL;

  if (file != NULL)
    {
      g_clear_object (&last_folder);
      last_folder = g_file_get_parent (file);
    }
  if (widget != NULL)
    caller->chosen (widget, file);
}

/* Choosers are used again and never freed. In GTK 4.8, a list in which a file was dragged outlives
 * its chooser, and calls it whenever the folder changes: see tests/toolkit/chooser-freed.c. */
static GQueue idle_choosers[GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER + 1];

static void
release_chooser (gpointer chooser)
{
  g_signal_handlers_disconnect_matched (chooser, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_file_response,
                                        NULL);
  gtk_native_dialog_hide (chooser);
  g_queue_push_head (&idle_choosers[gtk_file_chooser_get_action (chooser)], chooser);
}

/* The chooser is the widget's until its next one, or its end. */
static GtkFileChooser *
take_chooser (GtkWidget *widget,
              const char *title,
              GtkFileChooserAction action,
              LifeFileChosen chosen)
{
  GtkNativeDialog *previous = g_object_get_data (G_OBJECT (widget), "life-file-chooser");

  /* A script can ask for a second while one is open. Whoever waits for that must hear of its end.
   */
  if (previous != NULL && gtk_native_dialog_get_visible (previous))
    g_signal_emit_by_name (previous, "response", GTK_RESPONSE_CANCEL);
  g_object_set_data (G_OBJECT (widget), "life-file-chooser", NULL);

  GtkFileChooser *chooser = g_queue_pop_head (&idle_choosers[action]);

  if (chooser == NULL)
    chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (NULL, NULL, action, NULL, NULL));
  g_object_set (chooser, "title", title, "transient-for", get_window (widget), "modal", TRUE, NULL);
  if (last_folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, last_folder, NULL);
  g_signal_connect_data (chooser, "response", G_CALLBACK (on_file_response),
                         caller_new (widget, chosen, NULL), caller_free, 0);
  g_object_set_data_full (G_OBJECT (widget), "life-file-chooser", chooser, release_chooser);
  return chooser;
}

static void
add_filters (GtkFileChooser *chooser)
{
  g_autoptr (GtkFileFilter) patterns = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) archives = gtk_file_filter_new ();

  gtk_file_filter_set_name (patterns, _ ("Patterns"));
  gtk_file_filter_add_suffix (patterns, "gz");
  gtk_file_filter_add_suffix (patterns, "txt");
  gtk_file_filter_add_suffix (patterns, "zip");
  for (const LifeFormat *const *format = life_formats (); *format != NULL; format++)
    for (const char *const *extension = (*format)->extensions; *extension != NULL; extension++)
      gtk_file_filter_add_suffix (patterns, *extension);
  gtk_file_filter_set_name (everything, _ ("All Files"));
  gtk_file_filter_add_pattern (everything, "*");
  gtk_file_filter_set_name (archives, _ ("ZIP Archives"));
  gtk_file_filter_add_suffix (archives, "zip");

  gtk_file_chooser_add_filter (chooser, patterns);
  gtk_file_chooser_add_filter (chooser, everything);
  gtk_file_chooser_add_filter (chooser, archives);
}

/* place is that of the filter to start with. */
static void
open_file (GtkWidget *widget, const char *title, guint place, LifeFileChosen chosen)
{
  GtkFileChooser *chooser = take_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen);
  g_autoptr (GListModel) filters = gtk_file_chooser_get_filters (chooser);

  if (g_list_model_get_n_items (filters) == 0)
    add_filters (chooser);

  g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, place);

  gtk_file_chooser_set_filter (chooser, filter);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
life_dialog_open (GtkWidget *widget, LifeFileChosen chosen)
{
  open_file (widget, _ ("Open a Pattern"), 0, chosen);
}

void
life_dialog_open_any (GtkWidget *widget, const char *title, LifeFileChosen chosen)
{
  open_file (widget, title, 1, chosen);
}

void
life_dialog_open_archive (GtkWidget *widget, LifeFileChosen chosen)
{
  open_file (widget, _ ("Browse a ZIP Archive"), 2, chosen);
}

void
life_dialog_open_folder (GtkWidget *widget, LifeFileChosen chosen)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
    take_chooser (widget, _ ("Browse a Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, chosen)));
}

void
life_dialog_save (GtkWidget *widget,
                  const char *title,
                  const char *suggested_name,
                  LifeFileChosen chosen)
{
  GtkFileChooser *chooser = take_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
  g_autofree char *name = strlen (suggested_name) > NAME_MAX
                            ? life_abridge (suggested_name, FILE_NAME_CHARACTERS, 1)
                            : g_strdup (suggested_name);

  gtk_file_chooser_set_current_name (chooser, g_strdelimit (name, "/\n", '-'));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static GtkWidget *
scrolled_body_new (const char *body)
{
  g_autofree char *text = life_abridge (body, SCROLLED_CHARACTERS_MAX, G_MAXUINT);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "max-width-chars", 40, "xalign", 0.0F, "yalign", 0.0F, NULL);

  life_wrapping_set_text (label, text);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "propagate-natural-width",
                       TRUE, "min-content-height", SCROLLED_HEIGHT, NULL);
}

static AdwMessageDialog *
message_new (GtkWindow *parent, const char *heading, const char *body, const char *close_label)
{
  g_autofree char *line = life_abridge (heading, HEADING_CHARACTERS_MAX, 1);
  g_autofree char *brief = life_abridge (body, BODY_CHARACTERS, BODY_LINES);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, line, NULL));

  if (g_str_equal (brief, body))
    adw_message_dialog_set_body (dialog, body);
  else
    adw_message_dialog_set_extra_child (dialog, scrolled_body_new (body));
  adw_message_dialog_add_response (dialog, "cancel", close_label);
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (dialog, "cancel");
  return dialog;
}

static void
on_message_response (AdwMessageDialog *dialog, const char *response, Caller *caller)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&caller->widget);

  if (widget != NULL)
    caller->answered (widget, response);
}

static AdwMessageDialog *
question_new (GtkWindow *parent,
              const char *heading,
              const char *body,
              const char *close_label,
              const LifeResponse *answers)
{
  AdwMessageDialog *dialog = message_new (parent, heading, body, close_label);

  for (const LifeResponse *answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
  return dialog;
}

void
life_dialog_ask (GtkWidget *widget,
                 const char *heading,
                 const char *body,
                 const LifeResponse *answers,
                 LifeResponseFunc answered)
{
  AdwMessageDialog *dialog =
    question_new (get_window (widget), heading, body, _ ("_Cancel"), answers);

  g_signal_connect_data (dialog, "response", G_CALLBACK (on_message_response),
                         caller_new (widget, NULL, answered), caller_free, 0);
  life_dialog_present (GTK_WINDOW (dialog), get_window (widget));
}

void
life_dialog_ask_alone (const char *heading,
                       const char *body,
                       const LifeResponse *answers,
                       void (*answered) (gpointer data, const char *response),
                       gpointer data)
{
  AdwMessageDialog *dialog = question_new (NULL, heading, body, _ ("_Reopen Life"), answers);

  g_signal_connect_swapped (dialog, "response", G_CALLBACK (answered), data);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
life_dialog_tell (GtkWidget *widget, const char *heading, const char *body)
{
  life_dialog_present (GTK_WINDOW (message_new (get_window (widget), heading, body, _ ("_Close"))),
                       get_window (widget));
}

void
life_dialog_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  g_autofree char *body = life_error_describe (error);

  if (!life_error_is_cancel (error))
    life_dialog_tell (widget, heading, body);
}
