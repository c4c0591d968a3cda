#include "ui/common/life-dialogs.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-error.h"
#include "engine/base/life-folder.h"
#include "engine/base/life-signal.h"
#include "ui/common/life-wrapping.h"

#include <glib/gi18n.h>

/* A message's body that is longer than this scrolls, so that the buttons stay on the screen. */
#define BODY_CHARACTERS 320
#define BODY_LINES 8
#define SCROLLED_HEIGHT 180
#define SCROLLED_CHARACTERS_MAX 4000
#define HEADING_CHARACTERS_MAX 80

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
life_dialog_ask_with_child (GtkWidget *widget,
                            const char *heading,
                            const char *body,
                            GtkWidget *child,
                            const LifeResponse *answers,
                            LifeResponseFunc answered)
{
  AdwMessageDialog *dialog =
    question_new (get_window (widget), heading, body, _ ("_Cancel"), answers);

  if (child != NULL)
    adw_message_dialog_set_extra_child (dialog, child);
  life_signal_follow (dialog, "response", answered, widget);
  life_dialog_present (GTK_WINDOW (dialog), get_window (widget));

  /* The child would have the focus, and take Enter. */
  if (child != NULL)
    gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}

void
life_dialog_ask (GtkWidget *widget,
                 const char *heading,
                 const char *body,
                 const LifeResponse *answers,
                 LifeResponseFunc answered)
{
  life_dialog_ask_with_child (widget, heading, body, NULL, answers, answered);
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

void
life_dialog_open_folder (GtkWidget *widget, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GError) error = NULL;

  if (life_folder_make (path, &error))
    gtk_show_uri (get_window (widget), uri, GDK_CURRENT_TIME);
  else
    life_dialog_show_error (widget, _ ("Could Not Open the Folder"), error);
}
