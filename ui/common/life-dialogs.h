#pragma once

#include <adwaita.h>

/* Message dialogs, which newer toolkits replace, are used in this file only.
 * Each is modal to the window of widget. A callback gets widget back, and is skipped if widget is
 * gone by then. Texts are plain, never markup. */

/* response is the id of an answer, or "cancel". */
typedef void (*LifeResponseFunc) (GtkWidget *widget, const char *response);

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance; /* the suggested one is the default */
} LifeResponse;

/* Shows any dialog of our own over parent, and ends it along with parent. */
void life_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* answers ends with a NULL id. Cancel is added in front. */
void life_dialog_ask (GtkWidget *widget,
                      const char *heading,
                      const char *body,
                      const LifeResponse *answers,
                      LifeResponseFunc answered);

/* The same with child below the body. */
void life_dialog_ask_with_child (GtkWidget *widget,
                                 const char *heading,
                                 const char *body,
                                 GtkWidget *child,
                                 const LifeResponse *answers,
                                 LifeResponseFunc answered);

/* The same when no window is left. "cancel" is then offered as reopening Life. */
void life_dialog_ask_alone (const char *heading,
                            const char *body,
                            const LifeResponse *answers,
                            void (*answered) (gpointer data, const char *response),
                            gpointer data);

void life_dialog_tell (GtkWidget *widget, const char *heading, const char *body);

/* In the file manager. It is made if need be. */
void life_dialog_open_folder (GtkWidget *widget, const char *path);

/* Shows nothing for a cancel. */
void life_dialog_show_error (GtkWidget *widget, const char *heading, const GError *error);
