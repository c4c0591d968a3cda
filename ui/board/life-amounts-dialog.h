#pragma once

#include <adwaita.h>

#define LIFE_AMOUNTS_MAX 4

/* Asks for a few whole numbers, and takes only those within their bounds. */
#define LIFE_TYPE_AMOUNTS_DIALOG (life_amounts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeAmountsDialog, life_amounts_dialog, LIFE, AMOUNTS_DIALOG, AdwWindow)

typedef struct
{
  const char *label; /* with a mnemonic; NULL past the last */
  gint64 least;
  gint64 most;
  gint64 preset; /* which an empty field means too */
} LifeAmount;

/* Static, with texts that are still to be translated. */
typedef struct
{
  const char *title;
  const char *verb;
  const char *hint;
  void (*accept) (GtkWidget *widget, const gint64 *numbers);
  LifeAmount amounts[LIFE_AMOUNTS_MAX];
} LifeAmountsForm;

/* Over the window of widget. accept is skipped if widget is gone by then. */
void life_amounts_dialog_present (GtkWidget *widget, const LifeAmountsForm *form);
