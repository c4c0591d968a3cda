#pragma once

#include "engine/editor/life-editor.h"

#include <adwaita.h>

/* The choices for a new soup search, and the button that starts it. */
#define LIFE_TYPE_SOUP_FORM (life_soup_form_get_type ())
G_DECLARE_FINAL_TYPE (LifeSoupForm, life_soup_form, LIFE, SOUP_FORM, AdwBin)

/* Its board has the rule. */
void life_soup_form_set_editor (LifeSoupForm *self, LifeEditor *editor);
