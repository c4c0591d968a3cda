#pragma once

#include "engine/practice/life-challenge.h"

#include <adwaita.h>

/* Checks the solutions of a class, and shows their results as they arrive.
 *
 * Signals:
 *   opened (LifeSubmission, const LifeChallenge *)   a row that has a source was activated */
#define LIFE_TYPE_CLASS_PAGE (life_class_page_get_type ())
G_DECLARE_FINAL_TYPE (LifeClassPage, life_class_page, LIFE, CLASS_PAGE, AdwBin)

GtkWidget *life_class_page_new (void);

/* Drops what it has shown, or is still checking. Without a challenge, it keeps its own. */
void
life_class_page_check (LifeClassPage *self, GFile *folder_or_zip, const LifeChallenge *challenge);
