#pragma once

#include <gtksourceview/gtksource.h>

/* Starts a new line under the one before it, or further in after a colon or an opening brace. */
#define LIFE_TYPE_INDENTER (life_indenter_get_type ())
G_DECLARE_FINAL_TYPE (LifeIndenter, life_indenter, LIFE, INDENTER, GObject)
