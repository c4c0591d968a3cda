#pragma once

#include "engine/document/life-document.h"

#include <adwaita.h>

#define LIFE_TYPE_DETAILS_DIALOG (life_details_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeDetailsDialog, life_details_dialog, LIFE, DETAILS_DIALOG, AdwWindow)

/* Shows and edits the name, author, comments, generation and position of a paused document. */
void life_details_dialog_present (GtkWindow *parent, LifeDocument *document);
